"""A battle waiting to be fought: board, forces and objectives."""

from typing import Literal

from msgspec import Struct

from hullwalker.content.terms import Weather
from hullwalker.grid.geometry import Cell
from hullwalker.scenario.board import Board

MOST_SIDES = 4
MOST_UNITS = 400


class Placement(Struct, frozen=True):
    """A unit as it starts."""

    unit: str
    side: int
    cell: Cell
    facing: int = 0
    mode: str | None = None
    """None for its first mode that suits the cell."""
    pilot: str = "regular"
    call_sign: str = ""
    key: bool = False
    inside: int | None = None
    """The index, among the scenario's units, of the ship in whose hangar it starts."""
    captives: int = 0
    """How many a ship holds, for boarders to rescue."""


class Objective(Struct, frozen=True):
    """An area to hold."""

    cells: tuple[Cell, ...]
    name: str = ""
    points: int = 1
    side: int | None = None
    """The only side that may score it; None for any."""


class Deployment(Struct, frozen=True):
    """An area in which a side with no units of its own sets up."""

    cells: tuple[Cell, ...]
    side: int = 1


class Scenario(Struct, frozen=True):
    title: str
    board: Board
    units: tuple[Placement, ...] = ()
    objectives: tuple[Objective, ...] = ()
    description: str = ""
    rounds: int = 10
    environment: Literal["ground", "space"] = "ground"
    weather: Weather = "clear"
    turns: Literal["units", "sides"] = "units"
    side_names: dict[int, str] = {}
    deployments: tuple[Deployment, ...] = ()
    budget: int | None = None
    """Points for each force that the game fills; None to let it choose."""

    @property
    def sides(self) -> tuple[int, ...]:
        return tuple(sorted({placement.side for placement in self.units}))

    def side_name(self, side: int) -> str:
        return self.side_names.get(side) or f"Side {side}"
