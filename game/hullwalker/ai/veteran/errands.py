"""Where a unit is wanted: the objectives that it could hold, and the way to its next goal."""

from collections.abc import Iterable, Sequence

from hullwalker.ai.marches import March
from hullwalker.ai.opponents import Thinking
from hullwalker.ai.veteran.outlook import Outlook, Piece
from hullwalker.battle.components import Hold, Waiting
from hullwalker.battle.occupancy import others_in
from hullwalker.battle.stance import enemies_of
from hullwalker.battle.systems.victory import can_hold
from hullwalker.battle.ways import POINT
from hullwalker.grid.geometry import Cell
from hullwalker.scenario.scenario import Objective

_BACKUP = 0.25
"""What holding counts for when a friend already does."""
_RELIEF = 0.7
"""The same, when that friend has yet to go and may be wanted elsewhere."""
_HUNT = 0.2
"""The enemy's draw as a goal, beside an objective of one point."""
_HASTE = 0.1
"""What each cell nearer adds to that, as a share of the goal's prize."""
_PULL = 1.5
"""The worth of each cell nearer the goal, for a unit that costs 100."""


class Errand:
    def __init__(self, outlook: Outlook, piece: Piece) -> None:
        self._outlook, self._piece = outlook, piece
        world, stance = outlook.world, piece.stance
        modes = [stance.in_mode(mode) for mode in stance.modes]
        holds = any(mode.gait.holds for mode in modes)
        needs = [(self._need(hold.objective), hold.objective.cells) for _, hold in world.each(Hold) if holds]
        self.prizes: dict[Cell, float] = {}
        """The worth of holding each objective's cells at this round's end."""
        for need, cells in needs:
            for cell in cells:
                self.prizes[cell] = self.prizes.get(cell, 0) + need * outlook.victory_point
        need, goal = max(
            [*needs, (_HUNT, [enemy.cell for enemy in enemies_of(world, stance.side)])], key=self._draw
        )
        usable = [mode for mode in modes if not any(map(stance.has_lost, mode.gait.needs))]
        nimblest = max(usable or modes, key=lambda mode: (mode.airborne, mode.gait.holds))
        self._march = March(world.field, nimblest, goal)
        self._pull = (_PULL * piece.worth / 100 + _HASTE * need * outlook.victory_point) / POINT

    def survey(self, cells: Iterable[Cell]) -> Thinking[None]:
        return self._march.survey(cells)

    def progress(self, cell: Cell) -> float:
        """The worth of being on a surveyed cell, by how near it is to the goal."""
        return -self._pull * self._march.costs[cell]

    def leads_on(self, cell: Cell, facing: int) -> bool:
        costs = self._march.costs
        return costs.get(self._outlook.world.grid.ahead(cell, facing), costs[cell]) < costs[cell]

    def _need(self, objective: Objective) -> float:
        world, side = self._outlook.world, self._outlook.side
        present = [
            other for cell in objective.cells for other in others_in(world, self._piece.stance.unit, cell)
        ]
        friends = [other for other in present if other.side == side and can_hold(other)]
        if not friends:
            return objective.points
        settled = any(not world.has(friend.unit, Waiting) for friend in friends)
        return objective.points * (_BACKUP if settled else _RELIEF)

    def _draw(self, goal: tuple[float, Sequence[Cell]]) -> float:
        need, cells = goal
        distance = min(self._outlook.world.grid.distance(self._piece.cell, cell) for cell in cells)
        turns = distance / max(1, *[mode.speed for mode in self._piece.stance.modes])
        return need / (1 + turns)
