"""Fights one battle to its end, and notes how it went."""

from collections import Counter
from collections.abc import Mapping
from time import perf_counter

from msgspec import Struct

from hullwalker.ai.driver import take_activation
from hullwalker.battle.battle import Battle
from hullwalker.battle.field import Field

_ALWAYS_COUNTED = ("converted", "hull_landed", "mount_lost")


class Game(Struct, frozen=True):
    seed: int
    winner: int | None
    rounds: int
    digest: str
    events: dict[str, int]
    """How often each event happened, by name."""
    think_ms: dict[int, list[float]]
    """For each side, the time that it took over each activation, its commands included."""


def fight(field: Field, sides: Mapping[int, str], seed: int) -> Game:
    with Battle.start(field, seed) as battle:
        return play_out(battle, sides)


def play_out(battle: Battle, sides: Mapping[int, str]) -> Game:
    think_ms: dict[int, list[float]] = {side: [] for side in sides}
    while not (outcome := battle.outcome):
        side, began = battle.turn.side, perf_counter()
        for _ in take_activation(battle, sides[side]):
            pass
        think_ms[side].append((perf_counter() - began) * 1000)
    events = dict.fromkeys(_ALWAYS_COUNTED, 0) | Counter(event.name for event in battle.log)
    return Game(battle.seed, outcome.winner, battle.turn.round, battle.digest(), events, think_ms)
