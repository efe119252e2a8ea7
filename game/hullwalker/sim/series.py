"""Fights a series of battles, on as many processes as it is given."""

import signal
from collections.abc import Iterator, Mapping
from functools import partial
from multiprocessing import get_context

from hullwalker.battle.field import Field
from hullwalker.content.catalogue import Content
from hullwalker.scenario.scenario import Scenario
from hullwalker.sim.games import Game, fight

_MOST_PROCESSES = 60
"""Windows cannot wait on many more."""

_field: Field
"""A worker's own. Its games share it, and so all that has been worked out about the ground."""


def fight_series(field: Field, sides: Mapping[int, str], seeds: range, jobs: int) -> Iterator[Game]:
    """A game for each seed, in order. The number of jobs changes nothing but the time."""
    processes = min(jobs, len(seeds), _MOST_PROCESSES)
    if processes == 1:
        yield from (fight(field, sides, seed) for seed in seeds)
        return
    with get_context("spawn").Pool(processes, _start_worker, (field.scenario, field.content)) as pool:
        yield from pool.imap(partial(_fight_in_worker, sides), seeds)


def _start_worker(scenario: Scenario, content: Content) -> None:
    global _field
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops the pool
    _field = Field(scenario, content)


def _fight_in_worker(sides: Mapping[int, str], seed: int) -> Game:
    return fight(_field, sides, seed)
