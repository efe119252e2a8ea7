"""Throws dice, the same way on every machine."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeVar

from msgspec import Struct

from hullwalker.dice.pool import FACES, Roll

T = TypeVar("T")


class Throw(Struct, frozen=True):
    """What a roll showed. `wild` lists the wild dice with their re-rolls, in the order thrown."""

    roll: Roll
    wild: tuple[int, ...] = ()
    plain: tuple[int, ...] = ()
    total: int = 0


class Roller:
    """Draws on `Random.random()` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random
        self.used = False

    def below(self, limit: int) -> int:
        self.used = True
        return int(self._random() * limit)

    def die(self) -> int:
        return self.below(FACES) + 1

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, weights: Mapping[T, int]) -> T:
        return self.pick([option for option, weight in weights.items() for _ in range(weight)])

    def throw(self, roll: Roll) -> Throw:
        if roll.void:
            return Throw(roll)
        wild_dice = min(roll.wild, roll.pool.dice)
        wild = []
        for _ in range(wild_dice):
            wild.append(self.die())
            while wild[-1] == FACES:
                wild.append(self.die())
        plain = [self.die() for _ in range(roll.pool.dice - wild_dice)]
        total = sum(min(face, roll.cap) for face in wild + plain) + roll.pool.pips
        return Throw(roll, tuple(wild), tuple(plain), total)
