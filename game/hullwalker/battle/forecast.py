"""The exact odds of what the dice are about to do."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache, lru_cache
from math import prod
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from hullwalker.battle.chances import Blow, Course, blows, courses
from hullwalker.battle.contests import Contest
from hullwalker.battle.ships.screens import Screen
from hullwalker.battle.skills import ControlCheck, control_check
from hullwalker.battle.stance import Stance
from hullwalker.battle.strides import Stride
from hullwalker.battle.systems.attack import Burst
from hullwalker.battle.world import World
from hullwalker.battle.wounds import points_of, surge_would_save, usable_surge
from hullwalker.content.rules import Grade
from hullwalker.dice.odds import chance_to_make

S = TypeVar("S", bound=Hashable)


class Odds(Struct, frozen=True):
    """One shot's chances; of a volley, its first missile's."""

    hit: float
    grades: tuple[float, ...]
    """The chance of each grade, from a hit that does nothing upward. They sum to `hit`."""
    points: float
    """The mean points that it does, with all its missiles."""

    @property
    def harm(self) -> float:
        return sum(self.grades[1:])


class Forecast(Struct, frozen=True):
    """A whole burst's chances, without the falls, criticals and stray shots that may follow it."""

    shots: tuple[Odds, ...]
    hit: float
    """That at least one shot hits."""
    harm: float
    """That at least one does a point of damage."""
    points: float


@lru_cache(maxsize=16384)
def odds_of(contest: Contest, grades: tuple[Grade, ...]) -> Odds:
    chances = [0.0] * (len(grades) + 1)
    for course in courses(contest):
        for _, blow in blows(contest, course, contest.screen, grades) if course.hits else ():
            chances = [so_far + course.chance * more for so_far, more in zip(chances, blow, strict=True)]
    if contest.missiles > 1:
        return Odds(sum(chances), tuple(chances), _harm_and_points((contest,), grades)[1])
    mean = sum(chance * points for chance, points in zip(chances, points_of(grades), strict=True))
    return Odds(sum(chances), tuple(chances), mean * contest.times)


def forecast(burst: Burst) -> Forecast:
    contests, grades = tuple(shot.contest for shot in burst.shots), burst.target.rules.grades
    shots = tuple(_odds_after(contests[:fired], contest, grades) for fired, contest in enumerate(contests))
    if any(contest.screen or contest.missiles for contest in contests):  # one hit changes the next one's odds
        harm, points = _harm_and_points(contests, grades)
    else:
        harm, points = 1 - prod(1 - odds.harm for odds in shots), sum(odds.points for odds in shots)
    return Forecast(shots, 1 - prod(1 - odds.hit for odds in shots), harm, points)


def chance_to_wreck(burst: Burst) -> float:
    """Costs far more than `forecast`: it follows every part through every shot."""
    target, total = burst.target, sum(burst.locations.values())
    shields = sorted(
        (target.parts[part], weight / total)
        for part, weight in burst.locations.items()
        if part != "core" and target.parts.get(part)
    )
    start = target.parts["core"], usable_surge(target), tuple(shields)
    return _chance_to_wreck(tuple(shot.contest for shot in burst.shots), target.rules.grades, start)


def chance_to_pass(check: ControlCheck) -> float:
    return chance_to_make(check.roll, check.difficulty)


def checks_along(
    world: World, stance: Stance, route: Stride, *, surge: bool = False
) -> Iterator[ControlCheck]:
    for stride in route.trail():
        if stride.risk:
            yield control_check(world, stance.at(stride.cell, stride.facing), stride.risk, surge=surge)
            surge = False


def chance_to_lose_control(world: World, stance: Stance, route: Stride, *, surge: bool = False) -> float:
    return 1 - prod(chance_to_pass(check) for check in checks_along(world, stance, route, surge=surge))


_Chances = dict[tuple[Screen | None, S], float]
_Strike = Callable[[S, Blow, bool], Iterable[tuple[S, float]]]
"""From a state, a blow and whether it is the last: where each damaging grade leads, with its chance."""


def _follow(
    contests: tuple[Contest, ...], grades: tuple[Grade, ...], start: S, strike: _Strike[S]
) -> _Chances[S]:
    """The chance of each state of the target, and of its barrier, after a burst."""

    def hit(before: _Chances[S], contest: Contest, course: Course, is_last: bool) -> _Chances[S]:
        after: _Chances[S] = defaultdict(float)
        for (screen, state), chance in before.items():
            after[screen, state] += chance * (1 - course.clean - course.covered)
            for worn, blow in blows(contest, course, screen if contest.screen else None, grades):
                for outcome, share in ((state, blow[0]), *strike(state, blow, is_last)):
                    after[worn or screen, outcome] += chance * share
        return after

    states: _Chances[S] = {
        (next((contest.screen for contest in contests if contest.screen), None), start): 1.0
    }
    for fired, contest in enumerate(contests, start=1):
        before, states = states, defaultdict(float)
        for course in courses(contest):
            branch = before
            for landed in range(1, course.hits + 1):
                branch = hit(branch, contest, course, (fired, landed) == (len(contests), course.hits))
            for key, chance in branch.items():
                states[key] += chance * course.chance
    return states


def _odds_after(earlier: tuple[Contest, ...], contest: Contest, grades: tuple[Grade, ...]) -> Odds:
    """A shot's odds against whatever the earlier ones may leave of a barrier."""
    if not (contest.screen and any(each.screen for each in earlier)):
        return odds_of(contest, grades)
    screens = _follow(earlier, grades, None, lambda same, blow, _: [(same, sum(blow[1:]))])
    cases = [
        (odds_of(replace(contest, screen=screen), grades), chance) for (screen, _), chance in screens.items()
    ]
    mixed = tuple(
        sum(odds.grades[grade] * chance for odds, chance in cases) for grade in range(len(grades) + 1)
    )
    return Odds(sum(mixed), mixed, sum(odds.points * chance for odds, chance in cases))


@lru_cache(maxsize=2048)
def _harm_and_points(contests: tuple[Contest, ...], grades: tuple[Grade, ...]) -> tuple[float, float]:
    def strike(so_far: int, blow: Blow, _: bool) -> list[tuple[int, float]]:
        return [(so_far + grade.points, chance) for grade, chance in zip(grades, blow[1:], strict=True)]

    totals = [(points, chance) for (_, points), chance in _follow(contests, grades, 0, strike).items()]
    return sum(chance for points, chance in totals if points), sum(
        points * chance for points, chance in totals
    )


_Health = tuple[int, int, tuple[tuple[int, float], ...]]
"""Core points, surge, and for each other part its points and its chance of being hit. The parts are sorted,
so that states which differ only in which arm was hit are one state."""

_WRECKED: _Health = (0, 0, ())


@lru_cache(maxsize=512)
def _chance_to_wreck(contests: tuple[Contest, ...], grades: tuple[Grade, ...], start: _Health) -> float:
    points = points_of(grades)

    @cache
    def results(blow: Blow, endurance: int, surge: int) -> tuple[float, list[tuple[int, int, float]]]:
        """For a hit where `endurance` points wreck: that chance, and else (points, surge left, chance)."""
        wrecks, survivals = 0.0, []
        for grade, chance in enumerate(blow[1:], start=1):
            if points[grade] < endurance:
                survivals.append((points[grade], surge, chance))
            elif surge and surge_would_save(points, grade, endurance):
                survivals.append((points[grade - 1], surge - 1, chance))
            else:
                wrecks += chance
        return wrecks, survivals

    def strike(health: _Health, blow: Blow, is_last: bool) -> list[tuple[_Health, float]]:
        core, surge, shields = health
        wrecked, outcomes = 0.0, list[tuple[_Health, float]]()
        for index, (left, share) in enumerate((*shields, (0, 1 - sum([share for _, share in shields])))):
            wrecks, survivals = results(blow, core + left, surge)
            wrecked += share * wrecks
            others = shields[:index] + shields[index + 1 :]
            for dealt, surge_left, chance in () if is_last else survivals:
                if dealt < left:
                    outcomes.append(
                        ((core, surge_left, tuple(sorted((*others, (left - dealt, share))))), share * chance)
                    )
                else:
                    outcomes.append(((core + left - dealt, surge_left, others), share * chance))
        return [(_WRECKED, wrecked), *outcomes]

    ends = _follow(contests, grades, start, strike).items()
    return sum(chance for (_, health), chance in ends if health == _WRECKED)
