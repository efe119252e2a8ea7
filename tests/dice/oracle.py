"""Rolls as icepool works them out, sharing no code with the game's odds."""

from functools import cache

import icepool
from hypothesis import strategies as st

from hullwalker.dice.pool import Pool


def pools(most_dice):
    return st.builds(Pool, st.integers(0, most_dice), st.integers(0, 2))


@cache
def die_of(pool, cap=6, wild=1):
    if not pool.dice or not cap:
        return icepool.Die([0])
    plain = icepool.d6.map(lambda face: min(face, cap))
    exploding = icepool.d6.map(
        lambda face: cap + icepool.Again if face == 6 else min(face, cap), again_depth=11
    )
    wild = min(wild, pool.dice)
    return wild @ exploding + (pool.dice - wild) @ plain + pool.pips
