"""Everything that a side can order. A unit's first command starts its activation."""

from msgspec import Struct

from hullwalker.content.terms import Part
from hullwalker.grid.geometry import Cell

Waypoint = tuple[Cell, int]
"""A cell and a facing: one step or one turn on from the waypoint before."""


class Command(Struct, frozen=True, tag=True):
    pass


class UnitCommand(Command, frozen=True):
    unit: int


class SideCommand(Command, frozen=True):
    side: int


class Move(UnitCommand, frozen=True):
    path: tuple[Waypoint, ...]
    surge: bool = False
    """Spend surge on the first control check."""


class Convert(UnitCommand, frozen=True):
    mode: str


class Attack(UnitCommand, frozen=True):
    target: int
    weapons: tuple[int, ...]
    """A weapon for each shot of the burst."""
    called: Part | None = None
    surge: bool = False
    """Spend surge on the first shot."""


class Boost(UnitCommand, frozen=True):
    pass


class Aim(UnitCommand, frozen=True):
    pass


class Evade(UnitCommand, frozen=True):
    pass


class Reload(UnitCommand, frozen=True):
    weapon: int


class PlanTempo(UnitCommand, frozen=True):
    tempo: int


class EndActivation(UnitCommand, frozen=True):
    pass


class Pass(SideCommand, frozen=True):
    pass


class Concede(SideCommand, frozen=True):
    pass
