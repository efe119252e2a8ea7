"""What stands on each cell: trees, buildings, rocks and walls, from the sheets in assets/props/."""

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
import pygame
from pygame import Surface

from hullwalker.art.ground.survey import Survey, scatter
from hullwalker.art.ground.zoom import Decal
from hullwalker.grid.geometry import Cell, GridKind
from hullwalker.storage.places import shipped

SHEET_CELL_WIDTH = 150
_TOWN_NEIGHBOURS = 3
_VEILED_ALPHA = 150
_ON_DECKS = {"building": "modules", "rough": "cargo", "wall": "bulkhead"}

Pose = Literal["floor", "standing", "cleared"]
"""What lies flat, shadows included; what stands; and what still stands when a unit is there."""
Frame = tuple[int, int, int, int, int, int]
"""Left, top, width and height on the sheet, then the offset from the cell's centre."""
Index = dict[str, list[dict[Pose, Frame]]]
"""For each kind of prop, the frames of each variant."""


class Prop(NamedTuple):
    grid: GridKind
    kind: str
    variant: int

    def has(self, pose: Pose) -> bool:
        return pose in _index(self.grid)[self.kind][self.variant]


def prop_at(survey: Survey, cell: Cell) -> Prop | None:
    kind = _kind_at(survey, cell)
    if kind is None:
        return None
    grid = survey.grid.kind
    return Prop(grid, kind, scatter(cell, len(_index(grid)[kind])))


def decal_of(prop: Prop, pose: Pose, cell_width: int) -> Decal:
    """A floor's alpha is premultiplied, since it is stamped on the ground."""
    left, top, width, height, x, y = _index(prop.grid)[prop.kind][prop.variant][pose]
    scale = cell_width / SHEET_CELL_WIDTH
    image = _sheet(prop.grid, prop.kind).subsurface(left, top, width, height)
    if pose == "floor":
        image = image.copy().premul_alpha()
    scaled = pygame.transform.smoothscale(image, (round(width * scale), round(height * scale)))
    return Decal(scaled, (round(x * scale), round(y * scale)))


def veiled(decal: Decal) -> Decal:
    image = decal.image.copy()
    image.fill((255, 255, 255, _VEILED_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    return Decal(image, decal.offset)


def folder_of(grid: GridKind) -> Path:
    return shipped("assets") / "props" / grid


def _kind_at(survey: Survey, cell: Cell) -> str | None:
    match survey.terrain.get(cell):
        case "building" | "rough" | "wall" as terrain if survey.in_space:
            return _ON_DECKS[terrain] if survey.is_deck(cell) else "asteroids"
        case "forest":
            return "palms" if survey.bed(cell) == "sand" else "woods"
        case "building" if survey.bed(cell) == "sand":
            return "adobe"
        case "building":
            return "town" if survey.terrain_around(cell).count("building") >= _TOWN_NEIGHBOURS else "village"
        case "wall" if "building" in survey.terrain_around(cell):
            return "fort"
        case "wall":
            return {"sand": "buttes", "void": "asteroids"}.get(survey.bed(cell), "crags")
        case "rough":
            return "sandstone" if survey.bed(cell) == "sand" else "boulders"
        case "shallows" | "debris" as terrain:
            return terrain
    return None


@cache
def _index(grid: GridKind) -> Index:
    return msgspec.json.decode((folder_of(grid) / "index.json").read_bytes(), type=Index)


@cache
def _sheet(grid: GridKind, kind: str) -> Surface:
    return pygame.image.load(folder_of(grid) / f"{kind}.png").convert(Surface((1, 1), pygame.SRCALPHA))
