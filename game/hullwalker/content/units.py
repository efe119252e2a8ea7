"""Machines, their weapons and their pilots."""

from hullwalker.content.ships import Ship
from hullwalker.content.terms import Count, Fitting, Part, PartKind, Positive, Record, Scale, UnitTrait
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
    minimum: Count = 0
    """The least range."""
    volley: Count = 0
    """How many missiles it can loose at once. Their guidance is the fire control."""
    blast: Count | None = None
    """The radius of its blast."""
    cone: bool = False
    """It strikes everything in a wedge, out to its range."""
    draw: Count = 0
    """What a shot takes from a ship's capacitor."""

    @property
    def aims_at_a_cell(self) -> bool:
        return self.cone or self.blast is not None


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
    siege: bool = False


class Chassis(Record, frozen=True):
    name: str
    faction: str
    role: str
    scale: Scale
    cost: Count
    modes: tuple[Mode, ...]
    rig: str = ""
    """A ship has none: it is drawn from its deck plan."""
    parts: dict[PartKind, Positive] = {}
    """Points; for arms and legs, of each."""
    hardpoints: tuple[Hardpoint, ...] = ()
    traits: tuple[UnitTrait, ...] = ()
    ship: Ship | None = None
