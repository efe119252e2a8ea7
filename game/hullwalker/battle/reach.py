"""Everywhere that a unit can move to, by the safest route and then the cheapest."""

from collections.abc import Generator, Iterator
from heapq import heappop, heappush
from itertools import count

from hullwalker.battle.occupancy import can_end
from hullwalker.battle.ships.helm import mover_for
from hullwalker.battle.stance import Stance
from hullwalker.battle.strides import Mover, Stride
from hullwalker.battle.ways import HALTED
from hullwalker.battle.world import World
from hullwalker.grid.geometry import Cell

_STATES_TO_A_PAUSE = 500


class Reach:
    """The routes open to a stance. For a boost ring, pass `stance.boosted()`."""

    def __init__(self, world: World, stance: Stance, most_dangers: int = 4, *, at_once: bool = True) -> None:
        """Unless `at_once`, call `advance` until it is done: a boosting jet's search outlasts a frame."""
        self.stance = stance
        self.arrivals: dict[Cell, dict[int, Stride]] = {}
        """For each cell on which it could end, a route for each facing that it can arrive at, best first."""
        self._mover = mover_for(world, stance)
        self._work = self._find(world, most_dangers)
        while at_once and self.advance():
            pass

    def advance(self) -> bool:
        """Search for a few milliseconds' worth, and return whether there is more to do."""
        return next(self._work, False)

    def _find(self, world: World, most_dangers: int) -> Iterator[bool]:
        arrivals = yield from _search(self._mover, most_dangers)
        self.arrivals = {cell: ways for cell, ways in arrivals.items() if can_end(world, self.stance, cell)}

    def route(self, cell: Cell, facing: int | None = None) -> Stride | None:
        """The best route to a cell; with `facing`, the best that ends so."""
        arrivals = self.arrivals.get(cell)
        if arrivals is None:
            return None
        best = next(iter(arrivals.values()))
        if facing is None or facing == best.facing:
            return best
        if self._mover.steers:
            return arrivals.get(facing)
        return next(turn for turn in self._mover.turns(best) if turn.facing == facing)


def _search(mover: Mover, most_dangers: int) -> Generator[bool, None, dict[Cell, dict[int, Stride]]]:
    """Dijkstra by dangers and then cost. A riskier route is followed only where it is cheaper."""
    steers, order, settled = mover.steers, count(), count(1)
    arrivals: dict[Cell, dict[int, Stride]] = {}
    cheapest: dict[object, int] = {}
    frontier = [(0, mover.start.spent, next(order), mover.start)]
    while frontier:
        at = heappop(frontier)[-1]
        state = (at.cell, at.facing, at.run) if steers else at.cell
        if cheapest.get(state, HALTED + 1) <= at.spent:
            continue
        cheapest[state] = at.spent
        if next(settled) % _STATES_TO_A_PAUSE == 0:
            yield True
        arrivals.setdefault(at.cell, {}).setdefault(at.facing, at)
        for stride in (*mover.steps(at), *mover.turns(at)) if steers else mover.steps(at):
            state = (stride.cell, stride.facing, stride.run) if steers else stride.cell
            if stride.dangers <= most_dangers and stride.spent < cheapest.get(state, HALTED + 1):
                heappush(frontier, (stride.dangers, stride.spent, next(order), stride))
    return arrivals
