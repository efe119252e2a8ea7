"""Fills and deploys a force for each side that a map leaves empty."""

from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from hullwalker.content.catalogue import Content
from hullwalker.content.units import Chassis
from hullwalker.grid.geometry import Cell
from hullwalker.scenario.scenario import MOST_UNITS, Placement, Scenario
from hullwalker.workshop.camps import camps_of
from hullwalker.workshop.drafts import equal_forces, points_of
from hullwalker.workshop.travel import Approach, Survey, middle_of

ROOMY = 100
"""A board with fewer open cells than this gets smaller forces."""

_USUAL_BUDGET = 300
_CELLS_TO_A_UNIT = 6
_BOARDERS = frozenset({"sapper", "drones"})
"""The traits of units that have little to do without a ship to board."""


def with_forces(scenario: Scenario, content: Content) -> Scenario:
    """The same map always gets the same forces. They follow its own units, which stay as they are."""
    if len(scenario.sides) > 1 and all(area.side in scenario.sides for area in scenario.deployments):
        return scenario
    return replace(scenario, units=(*scenario.units, *recruits(Survey(scenario, content))))


def open_cells(field: Survey) -> int:
    return sum(not terrain.solid for terrain in field.terrain.values())


def recruits(field: Survey) -> list[Placement]:
    """The units that the game adds."""
    scenario, cells = field.scenario, camps_of(field)
    camps = [_Camp(field, side, cells) for side in cells if side not in scenario.sides and len(cells) > 1]
    if not camps:
        return []
    room = open_cells(field)
    most = min(
        max(1, room // (_CELLS_TO_A_UNIT * len(cells))), (MOST_UNITS - len(scenario.units)) // len(camps)
    )
    forces = equal_forces(
        _pool(field, camps),
        field.content,
        count=len(camps),
        budget=scenario.budget or _fair_budget(field, room),
        most=max(1, most),
        seed=f"{scenario.title}/{room}",
    )
    taken = {placement.cell for placement in scenario.units}
    return [unit for camp, force in zip(camps, forces, strict=True) for unit in camp.deploy(force, taken)]


def points_by_side(scenario: Scenario, content: Content) -> dict[int, int]:
    return {
        side: points_of((placement.unit for placement in scenario.units if placement.side == side), content)
        for side in scenario.sides
    }


def _fair_budget(field: Survey, room: int) -> int:
    """As much as the map's strongest side has."""
    usual = _USUAL_BUDGET * min(max(room, ROOMY // 3), ROOMY) // ROOMY
    return max(points_by_side(field.scenario, field.content).values(), default=usual)


def _pool(field: Survey, camps: list["_Camp"]) -> list[str]:
    """The units that suit every camp. Where even flyers cannot meet, they at least stand anywhere."""
    roster = {
        unit: chassis
        for unit, chassis in sorted(field.content.units.items())
        if not chassis.ship and _BOARDERS.isdisjoint(chassis.traits)
    }
    flyers = [unit for unit, chassis in roster.items() if field.flies(chassis)]
    afloat = sum(not terrain.solid and "legs" not in terrain.costs for terrain in field.terrain.values())
    candidates = flyers if field.in_space or 2 * afloat > open_cells(field) else roster
    return [unit for unit in candidates if all(camp.suits(roster[unit]) for camp in camps)] or flyers


class _Camp:
    def __init__(self, field: Survey, side: int, camps: dict[int, list[Cell]]) -> None:
        self._field, self._side = field, side
        grid, home = field.grid, middle_of(field.grid, camps[side])
        self._cells = sorted(dict.fromkeys(camps[side]), key=lambda cell: grid.distance(home, cell))
        enemies = [cell for other, cells in camps.items() if other != side for cell in cells]
        self._approach = Approach(grid, enemies)
        middles = (middle_of(grid, cells) for other, cells in camps.items() if other != side)
        self._enemy = min(middles, key=lambda cell: grid.distance(home, cell))

    def suits(self, chassis: Chassis) -> bool:
        return any(self._sets_out(chassis, cell) for cell in self._cells)

    def deploy(self, force: tuple[str, ...], taken: set[Cell]) -> Iterator[Placement]:
        """Those with the least choice of ground go first. Cells are added to `taken`."""
        roster = self._field.content.units
        for unit in sorted(force, key=lambda unit: self._field.flies(roster[unit])):
            if cell := next((cell for cell in self._spots(roster[unit], taken) if cell not in taken), None):
                taken.add(cell)
                facing = self._field.grid.facings_toward(cell, self._enemy)[0]
                yield Placement(unit, self._side, cell, facing, self._mode(roster[unit], cell))

    def _spots(self, chassis: Chassis, taken: set[Cell]) -> Iterator[Cell]:
        """The best first: with elbow room, in the camp, beside it; last, with no way to the enemy."""
        if self.suits(chassis):
            apart = (cell for cell in self._cells if taken.isdisjoint(self._field.grid.around(cell)))
            yield from (cell for cell in chain(apart, self._outward()) if self._sets_out(chassis, cell))
        yield from (cell for cell in self._outward() if self._mode(chassis, cell))

    def _outward(self) -> Iterator[Cell]:
        return chain(self._cells, self._field.outward_from(self._cells[0]))

    def _sets_out(self, chassis: Chassis, cell: Cell) -> bool:
        going = self._field.freest_going(chassis)
        return bool(self._mode(chassis, cell)) and self._approach.leads_from(cell, going)

    def _mode(self, chassis: Chassis, cell: Cell) -> str | None:
        """One that can wait there: not a jet, which would stall, and aloft only in space or of need."""
        field, gaits = self._field, self._field.rules.gaits
        modes = sorted(
            (mode for mode in chassis.modes if field.ways(mode.gait, chassis.scale).can_stand(cell)),
            key=lambda mode: (gaits[mode.gait].stalls_under, gaits[mode.gait].airborne != field.in_space),
        )
        return modes[0].name if modes else None
