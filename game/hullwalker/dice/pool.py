"""Pools such as `3D+2`, and the terms on which they are rolled."""

import re
from typing import ClassVar, NamedTuple, Self

FACES = 6
MOST_DICE = 60
_NOTATION = re.compile(r"\s*([0-9]{1,4})\s*D\s*(?:\+\s*([0-9]{1,2})\s*)?", re.IGNORECASE)


class Pool:
    """Six-sided dice plus pips. Equal pools are one object, which makes them cheap cache keys."""

    __slots__ = ("dice", "pips")
    _known: ClassVar[dict[tuple[int, int], Self]] = {}
    dice: int
    pips: int

    def __new__(cls, dice: int, pips: int = 0) -> Self:
        pool = cls._known.get((dice, pips))
        if pool is None:
            pool = cls._known[dice, pips] = super().__new__(cls)
            pool.dice, pool.pips = dice, pips
        return pool

    @classmethod
    def parse(cls, text: str) -> Self:
        match = _NOTATION.fullmatch(text)
        if not match:
            raise ValueError(f'"{text}" is not a dice pool; write one like 5D or 3D+2')
        if int(match[1]) > MOST_DICE:
            raise ValueError(f'"{text}" has too many dice; the limit is {MOST_DICE}D')
        return cls(int(match[1]), int(match[2] or 0))

    def plus(self, dice: int) -> "Pool":
        """This pool with whole dice added, or taken away down to none."""
        return Pool(max(0, self.dice + dice), self.pips)

    def __add__(self, other: "Pool") -> "Pool":
        return Pool(self.dice + other.dice, self.pips + other.pips)

    def __lt__(self, other: "Pool") -> bool:
        return (self.dice, self.pips) < (other.dice, other.pips)

    def __reduce__(self) -> tuple[type[Self], tuple[int, int]]:
        return type(self), (self.dice, self.pips)

    def __repr__(self) -> str:
        return f"{self.dice}D+{self.pips}" if self.pips else f"{self.dice}D"


class Roll(NamedTuple):
    """A pool about to be rolled: each die counts at most `cap`, and `wild` of them roll again on a 6."""

    pool: Pool
    cap: int = FACES
    wild: int = 1

    @property
    def void(self) -> bool:
        """Whether it totals 0 whatever the dice show."""
        return self.pool.dice < 1 or self.cap < 1
