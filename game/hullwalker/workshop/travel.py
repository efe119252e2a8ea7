"""Whether a unit could ever get from one place to another, however long it took."""

from collections.abc import Collection
from functools import cache
from heapq import heappop, heappush

from hullwalker.battle.field import Field
from hullwalker.battle.ways import Ways
from hullwalker.content.catalogue import Content
from hullwalker.content.terms import Scale
from hullwalker.content.units import Chassis
from hullwalker.grid.geometry import Cell, Grid
from hullwalker.scenario.scenario import Scenario


class Going(Ways):
    """The ground for one gait, and the parts of it that have been found to have no way out."""

    def __init__(self, field: Field, gait: str, scale: Scale) -> None:
        super().__init__(
            field.grid, field.rules, field.terrain, field.height, gait, scale, in_space=field.in_space
        )
        self._pockets: dict[Cell, set[Cell]] = {}

    def trail(self, start: Cell, goals: set[Cell], aim: Cell) -> list[Cell]:
        """The cells of some way to a goal; none if there is no way.

        Those nearest to `aim` are tried first, so that an open way costs its length and not the board's area.
        """
        if start in self._pockets and self._pockets[start].isdisjoint(goals):
            return []
        came_from: dict[Cell, Cell] = {}
        seen, frontier = {start}, [(0, start)]
        while frontier:
            _, cell = heappop(frontier)
            if cell in goals:
                return _way_back(cell, came_from)
            for facing, beside in enumerate(self._grid.around(cell)):
                if beside in seen or not self.way(cell, facing):
                    continue
                if (pocket := self._pockets.get(beside)) and pocket.isdisjoint(goals):
                    seen |= pocket
                else:
                    seen.add(beside)
                    came_from[beside] = cell
                    heappush(frontier, (self._grid.distance(beside, aim), beside))
        self._pockets |= dict.fromkeys((start, *came_from), seen)
        return []


class Survey(Field):
    """A field that remembers its searches."""

    def __init__(self, scenario: Scenario, content: Content) -> None:
        super().__init__(scenario, content)
        self.going = cache(lambda gait, scale: Going(self, gait, scale))

    def flies(self, chassis: Chassis) -> bool:
        return any(self.rules.gaits[mode.gait].airborne for mode in chassis.modes)

    def freest_going(self, chassis: Chassis) -> Going:
        """That of the mode which least can stop."""
        gaits = self.rules.gaits
        gait = max(
            (mode.gait for mode in chassis.modes),
            key=lambda name: (gaits[name].airborne, gaits[name].jumps, not gaits[name].stalls_under),
        )
        return self.going(gait, chassis.scale)


class Approach:
    """The cells from which some goals can be reached. Each search builds on those before it."""

    def __init__(self, grid: Grid, goals: Collection[Cell]) -> None:
        self._aim = middle_of(grid, goals)
        self._leading = cache(lambda _going: set(goals))

    def leads_from(self, start: Cell, going: Going) -> bool:
        leading = self._leading(going)
        leading.update(going.trail(start, leading, self._aim))
        return start in leading


def middle_of(grid: Grid, cells: Collection[Cell]) -> Cell:
    """The one of the cells that is nearest to their mean."""
    mean = round(sum(q for q, _ in cells) / len(cells)), round(sum(r for _, r in cells) / len(cells))
    return min(cells, key=lambda cell: grid.distance(mean, cell))


def _way_back(end: Cell, came_from: dict[Cell, Cell]) -> list[Cell]:
    cells = [end]
    while cells[-1] in came_from:
        cells.append(came_from[cells[-1]])
    return cells
