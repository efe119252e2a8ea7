"""One side's reading of the battle. All worth is in the points that units cost."""

from functools import cached_property
from math import fsum

from hullwalker.ai.veteran.guesses import NO_COVER, Battery, Guard, battery_of, guard_of, guesses_on
from hullwalker.ai.veteran.guns import guns_of
from hullwalker.battle.components import Key, Stats, Turn, Waiting
from hullwalker.battle.stance import Stance, stances
from hullwalker.battle.systems.victory import score_of, sides_in
from hullwalker.battle.world import BATTLE, World

_SHIELDING = 0.4
"""The share of a unit's other parts that is shot away before its core is."""
_KEY = 4
"""How many times its cost a key unit is worth."""
_CAUTION = 0.8
"""What harm that may come counts for, beside harm dealt now."""
_DESPERATION = 0.5
"""How much of its caution a side that is not ahead has shed by the last round."""
_LATER = 0.7
"""What an enemy that has gone this round counts for."""
_VICTORY_POINT = 0.4
"""What an objective's point is worth, beside the wreckage that scores as much and also stops firing."""
_ENDGAME = 1.0
"""What is added to that in the last round, when a wreck has no more firing to stop."""
_PACE = 0.8
"""The cells that a point of speed is likely to buy."""


class Piece:
    """A unit, as it figures in plans."""

    def __init__(self, world: World, stance: Stance) -> None:
        self._world, self.stance, self.cell = world, stance, stance.cell

    @cached_property
    def worth(self) -> int:
        world, unit = self._world, self.stance.unit
        return max(1, world.get(unit, Stats).cost) * (_KEY if world.has(unit, Key) else 1)

    @cached_property
    def _point_worth(self) -> float:
        """What a point of damage to it is worth. This rises as it weakens, which focuses fire."""
        core = self.stance.parts["core"]
        return self.worth / (core + _SHIELDING * (sum(self.stance.parts.values()) - core))

    def loss(self, points: float) -> float:
        return min(self.worth, points * self._point_worth)

    @cached_property
    def guard(self) -> Guard:
        return guard_of(self.stance)

    @cached_property
    def battery(self) -> Battery:
        """In the mode that it would fight in: one with hands, if it has one."""
        stance = self.stance.refreshed()
        mode = max((stance.mode, *stance.modes), key=lambda mode: mode.hands)
        return battery_of(stance.in_mode(mode), guns_of(self._world, stance))

    @cached_property
    def range(self) -> int:
        return max((gun.armament.weapon.ranges[-1] for gun, _ in self.battery), default=0)

    @cached_property
    def _stride(self) -> int:
        return round(self.stance.speed * _PACE)

    def closing_from(self, distance: int) -> tuple[int, bool]:
        """How near it is likely to come before it fires, and whether it can get behind."""
        return max(1, distance - self._stride), distance < self._stride


class Outlook:
    def __init__(self, world: World) -> None:
        turn, rounds = world.get(BATTLE, Turn), world.field.scenario.rounds
        self.world, self.side, self.rounds_left = world, turn.side, rounds - turn.round
        self.guess = guesses_on(world.field).points
        self.pieces = {stance.unit: Piece(world, stance) for stance in stances(world)}
        fielded = sum(stats.cost for _, stats in world.each(Stats) if stats.side != turn.side)
        weight = _VICTORY_POINT + _ENDGAME / (1 + self.rounds_left)
        self.victory_point = weight * max(1, fielded) / world.rules.wreck_shares
        scores = {side: score_of(world, side).total for side in sides_in(world)}
        is_ahead = scores.pop(turn.side) > max(scores.values())
        self._caution = _CAUTION * (1 if is_ahead else 1 - _DESPERATION * turn.round / rounds)

    def menace(self, enemy: Piece) -> float:
        """What the harm that an enemy could do next counts for."""
        if self.world.has(enemy.stance.unit, Waiting):
            return self._caution
        return self._caution * _LATER if self.rounds_left else 0

    def nearest_foes(self, piece: Piece, count: int) -> list[Piece]:
        distance, side = self.world.grid.distance, piece.stance.side
        foes = [other for other in self.pieces.values() if other.stance.side != side]
        return sorted(foes, key=lambda foe: distance(piece.cell, foe.cell))[:count]

    def charge(self, shooter: Piece, guard: Guard, distance: int) -> float:
        """The points that a unit would deal in the open, having closed in from a distance."""
        return self.guess(shooter.battery, guard, *shooter.closing_from(distance), NO_COVER)

    def blow(self, shooter: Piece, target: Piece) -> float:
        """The worth of a charge on a unit as it stands."""
        distance = self.world.grid.distance(shooter.cell, target.cell)
        return target.loss(self.charge(shooter, target.guard, distance))

    def urgency(self, piece: Piece) -> float:
        """What hangs on a unit's going now: the harm that it can do, and the chance that it never will."""
        foes = self.nearest_foes(piece, 3)
        peril = fsum([self.blow(foe, piece) * self.menace(foe) for foe in foes]) / piece.worth
        return max(self.blow(piece, foe) for foe in foes) * (1 + peril)
