"""One side's reading of the battle."""

from functools import cached_property
from math import fsum

from hullwalker.ai.drills import worth_of_impacts
from hullwalker.ai.veteran.guesses import NO_COVER, Guard, guesses_on
from hullwalker.ai.veteran.pieces import Piece
from hullwalker.battle.components import Stats, Turn, Waiting
from hullwalker.battle.impacts import Impact
from hullwalker.battle.ships.decks import deck_of, target_of
from hullwalker.battle.stance import Stance, stances
from hullwalker.battle.systems.ships.cannon import Beam, charged_beams
from hullwalker.battle.systems.victory import score_of, sides_in
from hullwalker.battle.world import BATTLE, World
from hullwalker.grid.geometry import Cell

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


class Outlook:
    def __init__(self, world: World) -> None:
        turn, rounds = world.get(BATTLE, Turn), world.field.scenario.rounds
        self.world, self.side, self.rounds_left = world, turn.side, rounds - turn.round
        self.guess = guesses_on(world.field).points
        self.pieces = {stance.unit: Piece(world, stance) for stance in stances(world)}
        self._marks = dict(self.pieces)
        self._faces: dict[tuple[Piece, Cell], Piece] = {}
        fielded = sum(stats.cost for _, stats in world.each(Stats) if stats.side != turn.side)
        weight = _VICTORY_POINT + _ENDGAME / (1 + self.rounds_left)
        self.victory_point = weight * max(1, fielded) / world.rules.wreck_shares
        scores = {side: score_of(world, side).total for side in sides_in(world)}
        is_ahead = scores.pop(turn.side) > max(scores.values())
        self._caution = _CAUTION * (1 if is_ahead else 1 - _DESPERATION * turn.round / rounds)

    @cached_property
    def beams(self) -> dict[int, Beam]:
        return charged_beams(self.world)

    def mark(self, target: Stance) -> Piece:
        """The piece for a unit, a section or a mount."""
        if target.unit not in self._marks:
            self._marks[target.unit] = Piece(self.world, target)
        return self._marks[target.unit]

    def marks(self, entities: list[int]) -> list[Piece]:
        """Those that are still there to be hit."""
        return [self.mark(target) for entity in entities if (target := target_of(self.world, entity))]

    def face(self, piece: Piece, origin: Cell) -> Piece:
        """What a shot from a cell would meet: the unit itself, or a ship's nearest section."""
        if not piece.stance.hull:
            return piece
        if (piece, origin) not in self._faces:
            deck = deck_of(self.world, piece.stance.unit)
            nearest = min(deck, key=lambda cell: self.world.grid.distance(origin, cell))
            self._faces[piece, origin] = self.marks([deck[nearest].section])[0]
        return self._faces[piece, origin]

    def point_worth(self, target: Stance) -> float:
        return self.mark(target).point_worth

    def gain(self, source: Stance, impacts: list[Impact]) -> float:
        """The worth to their source of hits that need no roll."""
        return worth_of_impacts(source, impacts, self.point_worth)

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
        if shooter.carries(target.stance):
            return 0
        distance, face = self.world.grid.distance(shooter.cell, target.cell), self.face(target, shooter.cell)
        return face.loss(self.charge(shooter, face.guard, distance))

    def urgency(self, piece: Piece) -> float:
        """What hangs on a unit's going now: the harm that it can do, and the chance that it never will."""
        foes = self.nearest_foes(piece, 3)
        peril = fsum([self.blow(foe, piece) * self.menace(foe) for foe in foes]) / piece.worth
        return max((self.blow(piece, foe) for foe in foes), default=0) * (1 + peril)
