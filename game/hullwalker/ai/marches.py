"""How far it is to somewhere by a real path, over any number of activations."""

from collections.abc import Iterable
from heapq import heappop, heappush

from hullwalker.ai.opponents import Thinking
from hullwalker.battle.field import Field
from hullwalker.battle.stance import Stance
from hullwalker.battle.ways import POINT
from hullwalker.grid.geometry import Cell

_BARRED = 1000 * POINT
"""The price of a step that cannot be taken. With no way through, a march leads to the nearest bank."""

_CELLS_TO_A_PAUSE = 60
_IN_MIND = 4
"""How many of the nearest goals a flyer chooses between."""


class March:
    """A search back from the goals toward a unit, which goes on only as far as it is asked."""

    def __init__(
        self, field: Field, stance: Stance, goals: Iterable[Cell], *, straight: bool = False
    ) -> None:
        self._field, self._distance, self._start = field, field.grid.distance, stance.cell
        self._ways_out_of = field.ways(stance.mode.gait, stance.scale).out_of
        self._frontier = sorted((self._guess(goal), 0, goal) for goal in goals)
        self._straight, self._nearest = (
            straight or stance.airborne,
            [goal for _, _, goal in self._frontier[:_IN_MIND]],
        )
        self.costs: dict[Cell, int] = {}
        """From each surveyed cell to the nearest goal, in quarter points."""

    def survey(self, cells: Iterable[Cell]) -> Thinking[None]:
        for cell in cells:
            if self._straight:  # nothing is in its way
                self.costs[cell] = min([self._distance(cell, goal) for goal in self._nearest]) * POINT
            while cell not in self.costs and self._frontier:
                _, cost, reached = heappop(self._frontier)
                if reached not in self.costs:
                    self._settle(reached, cost)
                    if len(self.costs) % _CELLS_TO_A_PAUSE == 0:
                        yield
            self.costs.setdefault(cell, _BARRED)

    def _settle(self, cell: Cell, cost: int) -> None:
        self.costs[cell] = cost
        around = self._field.grid.around(cell)
        for facing, before in enumerate(around):
            if before not in self.costs and before in self._field.terrain:
                way = self._ways_out_of(before)[facing - len(around) // 2]
                total = cost + (way.cost + way.climb + way.drop * 2 * POINT if way else _BARRED)
                heappush(self._frontier, (total + self._guess(before), total, before))

    def _guess(self, cell: Cell) -> int:
        return self._distance(cell, self._start) * POINT
