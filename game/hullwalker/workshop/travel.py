"""Whether a unit could ever get from one place to another, however long it took."""

from collections.abc import Collection
from heapq import heappop, heappush

from hullwalker.battle.field import Field
from hullwalker.battle.ways import Ways
from hullwalker.content.units import Chassis
from hullwalker.grid.geometry import Cell, Grid


def flies(field: Field, chassis: Chassis) -> bool:
    return any(field.rules.gaits[mode.gait].airborne for mode in chassis.modes)


def freest_ways(field: Field, chassis: Chassis) -> Ways:
    """The ground as it is for the mode that least can stop."""
    gaits = field.rules.gaits
    gait = max(
        (mode.gait for mode in chassis.modes),
        key=lambda name: (gaits[name].airborne, gaits[name].jumps, not gaits[name].stalls_under),
    )
    return field.ways(gait, chassis.scale)


def middle_of(grid: Grid, cells: Collection[Cell]) -> Cell:
    """The one of the cells that is nearest to their mean."""
    mean = round(sum(q for q, _ in cells) / len(cells)), round(sum(r for _, r in cells) / len(cells))
    return min(cells, key=lambda cell: grid.distance(mean, cell))


class Approach:
    """The cells from which some goals can be reached. Each search builds on those before it."""

    def __init__(self, grid: Grid, goals: Collection[Cell]) -> None:
        self._grid, self._goals = grid, goals
        self._aim = middle_of(grid, goals)
        self._known: dict[Ways, dict[Cell, bool]] = {}

    def leads_from(self, start: Cell, ways: Ways) -> bool:
        if ways not in self._known:
            self._known[ways] = dict.fromkeys(self._goals, True)
        known = self._known[ways]
        if start not in known:
            known |= self._search(start, ways, known)
        return known[start]

    def _search(self, start: Cell, ways: Ways, known: dict[Cell, bool]) -> dict[Cell, bool]:
        """Nearest to the goals first, so that an open way costs its length and not the board's area."""
        came_from, frontier = {start: start}, [(0, start)]
        while frontier:
            _, cell = heappop(frontier)
            if known.get(cell):
                trail = {start: True}
                while (cell := came_from[cell]) != start:
                    trail[cell] = True
                return trail
            for way in ways.out_of(cell):
                if way and way.cell not in came_from and known.get(way.cell, True):
                    came_from[way.cell] = cell
                    heappush(frontier, (self._grid.distance(way.cell, self._aim), way.cell))
        return dict.fromkeys(came_from, False)
