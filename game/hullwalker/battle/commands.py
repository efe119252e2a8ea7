"""Everything that a side can order. A unit's first command starts its activation."""

from msgspec import Struct

from hullwalker.content.terms import Mission, Part, Spread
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
    missiles: int | None = None
    """How many of a volley; None for as many as it can."""


class Bombard(UnitCommand, frozen=True):
    """Fire a blast or a cone at a cell."""

    weapon: int
    cell: Cell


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


class Activate(UnitCommand, frozen=True):
    """Start the activation and do nothing else, to see first what its start brings."""


class EndActivation(UnitCommand, frozen=True):
    pass


class Pass(SideCommand, frozen=True):
    pass


class Concede(SideCommand, frozen=True):
    pass


# Against ships


class Skim(UnitCommand, frozen=True):
    cell: Cell
    surge: bool = False


class Land(UnitCommand, frozen=True):
    cell: Cell
    surge: bool = False


class SetCharge(UnitCommand, frozen=True):
    pass


class Defuse(UnitCommand, frozen=True):
    setter: int


class Raid(UnitCommand, frozen=True):
    mission: Mission
    mount: int | None = None
    """What to sabotage."""


# Of ships


class Launch(UnitCommand, frozen=True):
    passenger: int


class Recover(UnitCommand, frozen=True):
    passenger: int


class OrderDome(UnitCommand, frozen=True):
    up: bool


class DeployCannon(UnitCommand, frozen=True):
    pass


class ChargeCannon(UnitCommand, frozen=True):
    spread: Spread


class Punch(UnitCommand, frozen=True):
    section: int
    target: int
