"""Machines, their weapons and their pilots."""

from hullwalker.content.terms import Count, Fitting, Part, PartKind, Positive, Record, Scale
from hullwalker.dice.pool import Pool


class Pilot(Record, frozen=True):
    name: str
    gunnery: Pool
    piloting: Pool
    brawling: Pool
    wits: Pool
    surge: Count


class Weapon(Record, frozen=True):
    name: str
    scale: Scale
    ranges: tuple[Positive, Positive, Positive]
    """Where short, medium and long range end."""
    fire_control: Pool
    damage: Pool
    rate: Positive
    ammo: Positive | None = None
    traits: tuple[str, ...] = ()


class Hardpoint(Record, frozen=True):
    weapon: str
    fitting: Fitting = "integrated"
    part: Part = "core"
    turret: bool = False
    stowed: bool = False
    """A hand weapon that works as an integrated one in modes without hands."""
    modes: tuple[str, ...] = ()
    """The modes in which it works; empty for all."""


class Mode(Record, frozen=True):
    name: str
    gait: str
    speed: Count
    maneuver: Pool
    body: Pool
    hit_table: str | None = None
    """None for a unit that is all core."""
    hands: bool = False


class Chassis(Record, frozen=True):
    name: str
    faction: str
    role: str
    scale: Scale
    cost: Count
    rig: str
    parts: dict[PartKind, Positive]
    """Points; for arms and legs, of each."""
    modes: tuple[Mode, ...]
    hardpoints: tuple[Hardpoint, ...] = ()
