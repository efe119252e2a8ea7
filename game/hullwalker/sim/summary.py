"""What a series of games comes to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil
from statistics import fmean

from msgspec import Struct

from hullwalker.sim.games import Game

DRAW = "draw"


class Times(Struct, frozen=True):
    """Milliseconds for an activation."""

    mean: float = 0
    p95: float = 0
    max: float = 0


def wins_of(games: Sequence[Game], sides: Iterable[int]) -> dict[str, int]:
    """By each side's number, and then the draws."""
    winners = Counter(game.winner for game in games)
    return {str(side): winners[side] for side in sides} | {DRAW: winners[None]}


def times_of(games: Sequence[Game], side: int) -> Times:
    times = sorted(time for game in games for time in game.think_ms[side])
    if not times:  # beaten before it had a turn
        return Times()
    return Times(round(fmean(times), 2), round(times[ceil(len(times) * 0.95) - 1], 2), round(times[-1], 2))
