"""One contest's dice, counted exactly: how many hits arrive, and what each does."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from hullwalker.battle.contests import CHANCE_TO_STRAY, Contest, Defence
from hullwalker.battle.ships.screens import Screen
from hullwalker.content.rules import Grade
from hullwalker.dice.odds import (
    Spread,
    added,
    certain,
    chance_to_reach,
    chances_of_margins,
    raised_to,
    spread_of,
)
from hullwalker.dice.pool import Pool, Roll

Blow = tuple[float, ...]
"""The chance of each grade, from nothing upward."""


class Course(NamedTuple):
    """One way that a contest may go: so many tries, each with these chances of a clean or a covered hit."""

    chance: float
    hits: int
    clean: float
    covered: float


@lru_cache(maxsize=4096)
def courses(contest: Contest) -> tuple[Course, ...]:
    """A shot has one course. A volley's missiles arrive or miss together, so it has one for each number."""
    hits = max(1, contest.missiles)
    if contest.certain:
        return (Course(1, hits, 1, 0),)
    if contest.attack.void:
        return (Course(1, 0, 0, 0),)
    kept = 1 - CHANCE_TO_STRAY * contest.strays
    if not contest.missiles:
        hit, clean = _hit_chances(
            contest.attack, contest.dodge, contest.difficulty, contest.evading, contest.cover
        )
        return (Course(1, 1, kept * clean, kept * max(0, hit - clean)),)
    arrivals = _volley(contest)
    arriving = [
        Course(kept * chance, count, not covered, covered) for (count, covered), chance in arrivals.items()
    ]
    return (*arriving, Course(1 - sum(course.chance for course in arriving), 0, 0, 0))


@lru_cache(maxsize=4096)
def blows(
    contest: Contest, course: Course, screen: Screen | None, grades: tuple[Grade, ...]
) -> list[tuple[Screen | None, Blow]]:
    """For each state that a try may leave the barrier in, the chance of that with each grade."""
    margins = tuple(grade.margin for grade in grades)
    in_the_open = _grade_chances(contest.damage, contest.body, screen, margins)
    covered = _grade_chances(contest.damage, contest.covered_body, screen, margins)
    return [
        (worn, tuple(course.clean * a + course.covered * b for a, b in zip(blow, covered[worn], strict=True)))
        for worn, blow in in_the_open.items()
    ]


def _bar(dodge: Roll, difficulty: int, evading: bool) -> Spread:
    return (
        added(spread_of(dodge), certain(difficulty)) if evading else raised_to(spread_of(dodge), difficulty)
    )


@lru_cache(maxsize=8192)
def _hit_chances(
    attack: Roll, dodge: Roll, difficulty: int, evading: bool, cover: Roll
) -> tuple[float, float]:
    """The chances of a hit, and of one that is clear of the cover."""
    rolled, bar = spread_of(attack), _bar(dodge, difficulty, evading)
    return chance_to_reach(rolled, bar), chance_to_reach(rolled, added(bar, spread_of(cover)))


def _volley(contest: Contest) -> dict[tuple[int, bool], float]:
    """The chance that so many missiles arrive, through the cover or not."""
    bar = _bar(contest.dodge, contest.difficulty, contest.evading)
    clear_bar = added(bar, spread_of(contest.cover))
    arrivals: dict[tuple[int, bool], float] = defaultdict(float)
    for total, chance in enumerate(spread_of(contest.attack).tolist()):
        hit, clean = float(bar[: total + 1].sum()), float(clear_bar[: total + 1].sum())
        for stopped, share in enumerate(_stopped(contest.defence, total)[: contest.missiles].tolist()):
            arrivals[contest.missiles - stopped, False] += chance * share * clean
            arrivals[contest.missiles - stopped, True] += chance * share * max(0, hit - clean)
    return arrivals


@lru_cache(maxsize=1024)
def _stopped(defence: Defence | None, volley: int) -> Spread:
    if defence is None:
        return certain(0)
    by_dice: dict[int | None, float] = defaultdict(float)
    for total, chance in enumerate(spread_of(defence.roll).tolist()):
        by_dice[defence.extra_dice(total, volley)] += chance
    spreads = {
        dice: certain(0) if dice is None else added(certain(1), spread_of(Roll(Pool(dice), wild=0)))
        for dice in by_dice
    }
    stopped = np.zeros(max(map(len, spreads.values())))
    for dice, spread in spreads.items():
        stopped[: len(spread)] += by_dice[dice] * spread
    return stopped


@lru_cache(maxsize=2048)
def _grade_chances(
    damage: Roll, body: Roll, screen: Screen | None, margins: tuple[int, ...]
) -> dict[Screen | None, Blow]:
    rolled = spread_of(damage)
    totals: dict[Screen | None, Spread] = {None: rolled}
    if screen:
        totals = defaultdict(lambda: np.zeros(len(rolled)))
        for total, chance in enumerate(rolled.tolist()):
            soaked, worn = screen.meet(total)
            totals[worn][total - soaked] += chance
    return {worn: _graded(spread, spread_of(body), margins) for worn, spread in totals.items()}


def _graded(damage: Spread, body: Spread, margins: tuple[int, ...]) -> Blow:
    """A damage total of 0 does nothing, even to a body that totals 0."""
    reached = chances_of_margins(np.concatenate(([0], damage[1:])), body, margins)
    at_least = [float(damage.sum()), *reached, 0.0]
    return tuple(max(0.0, at_least[grade] - at_least[grade + 1]) for grade in range(len(margins) + 1))
