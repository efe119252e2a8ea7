"""The fire that a unit invites by where and how it ends its activation."""

from collections.abc import Callable, Sequence
from math import fsum

from msgspec.structs import replace

from hullwalker.ai.veteran.guesses import Guard, guard_of
from hullwalker.ai.veteran.outlook import Outlook, Piece
from hullwalker.battle.components import Position
from hullwalker.battle.shots import can_see
from hullwalker.battle.stance import Stance
from hullwalker.battle.systems.conditions import is_fast
from hullwalker.battle.world import World
from hullwalker.content.rules import Condition
from hullwalker.grid.geometry import Cell

_UNSEEN = 0.6
"""What an enemy counts for when it must first find a line of sight."""
_OPENING = {"front": 0, "side": 1, "rear": 3}
"""How badly it wants each arc turned away from an enemy."""


class Danger:
    def __init__(self, outlook: Outlook, piece: Piece, enemies: Sequence[Piece]) -> None:
        self._outlook, self._piece, self._world = outlook, piece, outlook.world
        self._enemies = [(enemy, outlook.menace(enemy)) for enemy in enemies]

    def opening(self, cell: Cell, facing: int) -> float:
        """How much of its back it shows, above all to the nearest."""
        grid = self._world.grid
        return fsum(
            _OPENING[grid.arc(cell, facing, enemy.cell)] * enemy.worth / (1 + grid.distance(cell, enemy.cell))
            for enemy, _ in self._enemies
        )

    def at(self, end: Stance) -> Callable[[Guard], float]:
        """What ending so is likely to cost, by the guard that it is left with."""
        field, grid, guess = self._world.field, self._world.grid, self._outlook.guess
        lines = []
        for enemy, menace in self._enemies:
            distance = grid.distance(enemy.cell, end.cell)
            closest = max(1, distance - enemy.stride)
            from_rear = distance < enemy.stride or grid.arc(end.cell, end.facing, enemy.cell) == "rear"
            cover = field.sight.shelter(enemy.cell, end.cell, end.airborne).cover
            weight = menace if can_see(field, enemy.stance, end) else menace * _UNSEEN
            lines.append((weight, enemy.battery, closest, from_rear, cover))

        def cost(guard: Guard) -> float:
            points = [weight * guess(battery, guard, *line) for weight, battery, *line in lines]
            return self._piece.point_worth * fsum(points)

        return cost


def resting_guard(world: World, end: Stance) -> Guard:
    """Its guard once its activation is over, and passing conditions have come and gone."""
    effects = [effect for effect in end.effects if not isinstance(effect, Condition) or effect.lasting]
    if is_fast(world, end.activation, Position(end.cell, end.facing)):
        effects.append(world.rules.conditions["fast"])
    return guard_of(replace(end.in_mode(end.mode), effects=tuple(effects)))
