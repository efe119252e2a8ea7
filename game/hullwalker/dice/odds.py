"""Exact distributions of rolls. Index `n` of a spread is the chance of totalling `n`."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from hullwalker.dice.pool import FACES, Roll

Spread = NDArray[np.float64]

# A wild die rolls again without limit; runs longer than this have a chance under 1e-10.
_LONGEST_RUN = 13


def certain(total: int) -> Spread:
    spread = np.zeros(total + 1)
    spread[total] = 1.0
    return spread


def _plain_die(cap: int) -> Spread:
    return np.bincount([min(face, cap) for face in range(1, FACES + 1)]) / FACES


def _wild_die(cap: int) -> Spread:
    spread = np.zeros(cap * (_LONGEST_RUN + 1) + 1)
    for sixes in range(_LONGEST_RUN + 1):
        for face in range(1, FACES):
            spread[sixes * cap + min(face, cap)] += FACES ** -(sixes + 1)
    return spread


@lru_cache(maxsize=4096)
def spread_of(roll: Roll) -> Spread:
    """The chance of each total. The array is shared: do not write to it."""
    pool, cap, wild = roll
    if roll.void:
        return certain(0)
    rest = spread_of(Roll(pool.plus(-1), cap, max(0, wild - 1))) if pool.dice > 1 else certain(pool.pips)
    return np.convolve(rest, _wild_die(cap) if wild else _plain_die(cap))


def raised_to(spread: Spread, floor: int) -> Spread:
    """The spread of `max(total, floor)`."""
    raised = np.zeros(max(len(spread), floor + 1))
    raised[floor : len(spread)] = spread[floor:]
    raised[floor] += spread[:floor].sum()
    return raised


def added(first: Spread, second: Spread) -> Spread:
    return np.convolve(first, second)


def chances_of_margins(first: Spread, second: Spread, margins: tuple[int, ...]) -> list[float]:
    """For each margin, the chance that the first total beats the second by at least that much."""
    differences = np.convolve(first, second[::-1])
    level = len(second) - 1
    return [float(differences[max(0, level + margin) :].sum()) for margin in margins]


def chance_to_make(roll: Roll, difficulty: int) -> float:
    return float(spread_of(roll)[difficulty:].sum())


def chance_to_reach(first: Spread, second: Spread) -> float:
    return chances_of_margins(first, second, (0,))[0]
