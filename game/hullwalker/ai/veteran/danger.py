"""The fire that a unit invites by where and how it ends its activation."""

from collections.abc import Callable, Sequence
from math import fsum

from msgspec.structs import replace

from hullwalker.ai.veteran.cannonry import lanes_for
from hullwalker.ai.veteran.guesses import NO_COVER, Guard, guard_of
from hullwalker.ai.veteran.outlook import Outlook
from hullwalker.ai.veteran.pieces import Piece
from hullwalker.battle.components import Position
from hullwalker.battle.lines import can_see
from hullwalker.battle.ships.decks import Deck, deck_ridden, deck_under, decks
from hullwalker.battle.ships.screens import dome_over
from hullwalker.battle.stance import Stance
from hullwalker.battle.systems.conditions import is_fast
from hullwalker.battle.world import World
from hullwalker.content.rules import Condition
from hullwalker.content.terrain import Cover
from hullwalker.grid.geometry import Cell

_UNSEEN = 0.6
"""What an enemy counts for when it must first find a line of sight."""
_SPARED = 0.7
"""How much it discounts fire that would otherwise have fallen on a friend."""
_OPENING = {"front": 0, "side": 1, "rear": 3}
"""How badly it wants each arc turned away from an enemy."""


class Threat:
    """One enemy's next attack, as it bears on one unit."""

    def __init__(self, outlook: Outlook, enemy: Piece, piece: Piece) -> None:
        self.enemy, self._piece, self._menace = enemy, piece, outlook.menace(enemy)
        self.mark = outlook.face(enemy, piece.cell)
        """What the unit would hit, if it fired back."""
        friends = [friend for friend in outlook.nearest_foes(enemy, 3) if friend is not piece]
        self._elsewhere = max([0.0, *[outlook.blow(enemy, friend) for friend in friends]])

    def cost(self, points: float) -> float:
        loss = self._piece.loss(points)
        return self._menace * (loss - _SPARED * min(loss, self._elsewhere))


class Danger:
    def __init__(self, outlook: Outlook, piece: Piece, enemies: Sequence[Piece]) -> None:
        self._outlook, self._field = outlook, outlook.world.field
        self.threats = [Threat(outlook, enemy, piece) for enemy in enemies]
        self.lanes, self._hulls = lanes_for(outlook, piece), decks(outlook.world)

    def openings(self, cell: Cell) -> list[float]:
        """For each facing, how much of its back it would show; above all, to the nearest."""
        grid = self._field.grid
        enemies = [threat.enemy for threat in self.threats]
        weights = [(enemy.cell, enemy.worth / (1 + grid.distance(cell, enemy.cell))) for enemy in enemies]
        return [
            fsum([_OPENING[grid.arc(cell, facing, there)] * weight for there, weight in weights])
            for facing in grid.facings
        ]

    def at(self, end: Stance) -> Callable[[Guard], float]:
        """What ending so is likely to cost, by the guard that it is left with."""
        world, grid, guess = self._outlook.world, self._field.grid, self._outlook.guess
        deck, dome = (
            (deck_under(world, end), dome_over(world, end)) if end.cell in self._hulls else (None, None)
        )
        lines, swept = [], self.lanes.get(end.cell, 0)
        for threat in self.threats:
            enemy = threat.enemy
            distance, can_flank = enemy.closing_from(grid.distance(enemy.cell, end.cell))
            if distance <= enemy.range and enemy.dome == dome and not enemy.carries(end):
                from_rear = can_flank or grid.arc(end.cell, end.facing, enemy.cell) == "rear"
                cover = self._cover(enemy, end, deck)
                seen = 1 if can_see(world, enemy.stance, end) else _UNSEEN
                lines.append((threat.cost, seen, enemy.battery, (distance, from_rear, cover)))
        return lambda guard: (
            swept + fsum([cost(seen * guess(battery, guard, *line)) for cost, seen, battery, line in lines])
        )

    def _cover(self, enemy: Piece, end: Stance, deck: Deck | None) -> Cover:
        if deck is None:
            return self._field.sight.shelter(enemy.cell, end.cell, end.airborne).cover
        theirs = deck_ridden(self._outlook.world, enemy.stance)
        return NO_COVER if theirs and theirs.ship == deck.ship else self._field.rules.ships.deck.cover


def resting_guard(world: World, end: Stance) -> Guard:
    """Its guard once its activation is over, and passing conditions have come and gone."""
    effects = [effect for effect in end.effects if not isinstance(effect, Condition) or effect.lasting]
    if is_fast(world, end.activation, Position(end.cell, end.facing)):
        effects.append(world.rules.conditions["fast"])
    return guard_of(replace(end.in_mode(end.mode), effects=tuple(effects)))
