"""The fixed vocabulary of the rules."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

Scale = Literal["trooper", "striker", "mecha", "capital"]
SCALES: tuple[Scale, ...] = get_args(Scale)
SCALE_RANK: dict[Scale, int] = {scale: rank for rank, scale in enumerate(SCALES)}

PartKind = Literal["core", "head", "arm", "leg", "wings", "drive", "pack"]
Part = Literal["core", "head", "left arm", "right arm", "left leg", "right leg", "wings", "drive", "pack"]
PARTS_OF_KIND: dict[PartKind, tuple[Part, ...]] = {
    "core": ("core",),
    "head": ("head",),
    "arm": ("left arm", "right arm"),
    "leg": ("left leg", "right leg"),
    "wings": ("wings",),
    "drive": ("drive",),
    "pack": ("pack",),
}
KIND_OF_PART: dict[Part, PartKind] = {part: kind for kind, parts in PARTS_OF_KIND.items() for part in parts}

Angle = Literal["front", "side", "rear", "top", "bottom"]
Fitting = Literal["hand", "integrated", "reinforced"]
Ability = Literal["attack", "boost", "convert", "surge", "hands", "aim", "evade", "land"]
UnitTrait = Literal["sapper", "boarder", "drones", "giant-crew", "guards"]
SectionName = Literal["bow", "port", "starboard", "stern", "core"]
Bearing = Literal["front", "port", "starboard", "rear"]
Mission = Literal["board", "sabotage", "havoc", "rescue", "capture"]
Spread = Literal["focused", "dispersed"]
Weather = Literal["clear", "rain", "snow", "fog", "dust"]

Count = Annotated[int, Meta(ge=0, le=10_000)]
Positive = Annotated[int, Meta(ge=1, le=10_000)]


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """Data read from a file. A misspelt field is an error, never a silent default."""
