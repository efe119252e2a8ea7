"""Where a unit is wanted: the objectives that it could hold, and the way to its next goal."""

from collections.abc import Iterable, Sequence

from hullwalker.ai.marches import March
from hullwalker.ai.opponents import Thinking
from hullwalker.ai.veteran.lures import Lures
from hullwalker.ai.veteran.outlook import Outlook
from hullwalker.ai.veteran.pieces import Piece
from hullwalker.battle.components import Hold, Waiting
from hullwalker.battle.occupancy import others_in
from hullwalker.battle.ships.decks import deck_under, decks
from hullwalker.battle.stance import roll_call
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
_RAID = 0.15
"""What the best thing to do on a hull counts for as a goal."""
_AS_GOOD = 0.9
"""The share of that which makes another cell as good a goal."""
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
        self.lures = Lures(outlook, piece)
        enemies = [enemy.cell for enemy in roll_call(world) if enemy.side != stance.side]
        hunt, raids = (_HUNT, enemies), self._raids()
        usable = [mode for mode in modes if not any(map(stance.has_lost, mode.gait.needs))]
        nimblest = max(usable or modes, key=lambda mode: (mode.airborne, mode.gait.holds))
        self._aboard = not nimblest.airborne and deck_under(world, stance) is not None
        need, goal = max((raids or [hunt]) if self._aboard else [*needs, hunt, *raids], key=self._draw)
        self._march = March(world.field, nimblest, goal, straight=self._aboard)
        self._pull = (_PULL * piece.worth / 100 + _HASTE * need * outlook.victory_point) / POINT

    def allows(self, cell: Cell) -> bool:
        """A walker that cannot fly back does not step off into the void."""
        world = self._outlook.world
        return not self._aboard or cell in decks(world) or not world.field.terrain[cell].drift

    def survey(self, cells: Iterable[Cell]) -> Thinking[None]:
        return self._march.survey(cells)

    def progress(self, cell: Cell) -> float:
        """The worth of being on a surveyed cell, by how near it is to the goal."""
        return -self._pull * self._march.costs[cell]

    def leads_on(self, cell: Cell, facing: int) -> bool:
        costs = self._march.costs
        return costs.get(self._outlook.world.grid.ahead(cell, facing), costs[cell]) < costs[cell]

    def _raids(self) -> list[tuple[float, Sequence[Cell]]]:
        """The best places on a hull, on foot and in the air."""
        raids: list[tuple[float, Sequence[Cell]]] = []
        for lures in filter(None, (self.lures.on_foot, self.lures.skimming)):
            best = max(lures.values())
            cells = [cell for cell, lure in lures.items() if lure >= _AS_GOOD * best]
            raids.append((_RAID * best / self._outlook.victory_point, cells))
        return raids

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
