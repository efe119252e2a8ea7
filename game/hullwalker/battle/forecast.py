"""The exact odds of what the dice are about to do."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from math import prod

from msgspec import Struct

from hullwalker.battle.shots import Contest
from hullwalker.battle.skills import ControlCheck, control_check
from hullwalker.battle.stance import Stance
from hullwalker.battle.strides import Stride
from hullwalker.battle.systems.attack import Burst
from hullwalker.battle.world import World
from hullwalker.battle.wounds import points_of, surge_would_save, usable_surge
from hullwalker.content.rules import Grade
from hullwalker.dice.odds import added, certain, chance_to_reach, chances_of_margins, raised_to, spread_of
from hullwalker.dice.pool import Roll


class Odds(Struct, frozen=True):
    """One shot's chances."""

    hit: float
    grades: tuple[float, ...]
    """The chance of each grade, from a hit that does nothing upward. They sum to `hit`."""
    points: float
    """The mean points that it does."""

    @property
    def harm(self) -> float:
        return sum(self.grades[1:])


class Forecast(Struct, frozen=True):
    """A whole burst's chances, without the falls and criticals that may follow it."""

    shots: tuple[Odds, ...]
    hit: float
    """That at least one shot hits."""
    harm: float
    """That at least one does a point of damage."""
    points: float


@lru_cache(maxsize=16384)
def odds_of(contest: Contest, grades: tuple[Grade, ...]) -> Odds:
    hit, clean = _hit_chances(
        contest.attack, contest.dodge, contest.difficulty, contest.evading, contest.cover
    )
    margins = tuple(grade.margin for grade in grades)
    in_the_open = _grade_chances(contest.damage, contest.body, margins)
    covered = _grade_chances(contest.damage, contest.covered_body, margins)
    chances = tuple(clean * a + max(0, hit - clean) * b for a, b in zip(in_the_open, covered, strict=True))
    mean = sum(chance * points for chance, points in zip(chances, points_of(grades), strict=True))
    return Odds(hit, chances, mean)


def forecast(burst: Burst) -> Forecast:
    shots = tuple(odds_of(shot.contest, burst.target.rules.grades) for shot in burst.shots)
    return Forecast(
        shots,
        hit=1 - prod(1 - odds.hit for odds in shots),
        harm=1 - prod(1 - odds.harm for odds in shots),
        points=sum(odds.points for odds in shots),
    )


def chance_to_wreck(burst: Burst) -> float:
    """Costs far more than `forecast`: it follows every part through every shot."""
    target, total = burst.target, sum(burst.locations.values())
    shields = sorted(
        (target.parts[part], weight / total)
        for part, weight in burst.locations.items()
        if part != "core" and target.parts.get(part)
    )
    shots = tuple(odds.grades for odds in forecast(burst).shots)
    points = points_of(target.rules.grades)
    return _chance_to_wreck(shots, points, target.parts["core"], usable_surge(target), tuple(shields))


def chance_to_pass(check: ControlCheck) -> float:
    return float(spread_of(check.roll)[check.difficulty :].sum())


def checks_along(
    world: World, stance: Stance, route: Stride, *, surge: bool = False
) -> Iterator[ControlCheck]:
    for stride in route.trail():
        if stride.risk:
            yield control_check(world, stance.at(stride.cell, stride.facing), stride.risk, surge=surge)
            surge = False


def chance_to_lose_control(world: World, stance: Stance, route: Stride, *, surge: bool = False) -> float:
    return 1 - prod(chance_to_pass(check) for check in checks_along(world, stance, route, surge=surge))


@lru_cache(maxsize=8192)
def _hit_chances(
    attack: Roll, dodge: Roll, difficulty: int, evading: bool, cover: Roll
) -> tuple[float, float]:
    """The chances of a hit, and of one that is clear of the cover."""
    if attack.void:
        return 0.0, 0.0
    dodged = spread_of(dodge)
    bar = added(dodged, certain(difficulty)) if evading else raised_to(dodged, difficulty)
    rolled = spread_of(attack)
    return chance_to_reach(rolled, bar), chance_to_reach(rolled, added(bar, spread_of(cover)))


@lru_cache(maxsize=2048)
def _grade_chances(damage: Roll, body: Roll, margins: tuple[int, ...]) -> list[float]:
    reached = [0.0] * len(margins)
    if not damage.void:
        reached = chances_of_margins(spread_of(damage), spread_of(body), margins)
    return [max(0.0, this - higher) for this, higher in zip([1.0, *reached], [*reached, 0.0], strict=True)]


_Shields = tuple[tuple[int, float], ...]
"""The points and the chance of being hit of each part that stands before the core; sorted, so that
states which differ only in which arm was hit are one state."""


@lru_cache(maxsize=512)
def _chance_to_wreck(
    shots: tuple[Sequence[float], ...], points: tuple[int, ...], core: int, surge: int, shields: _Shields
) -> float:
    @cache
    def results(fired: int, endurance: int, surge: int) -> tuple[float, list[tuple[int, int, float]]]:
        """For a hit where `endurance` points wreck: that chance, and else (points, surge left, chance)."""
        wrecks, survivals = 0.0, []
        for grade, chance in enumerate(shots[fired][1:], start=1):
            if points[grade] < endurance:
                survivals.append((points[grade], surge, chance))
            elif surge and surge_would_save(points, grade, endurance):
                survivals.append((points[grade - 1], surge - 1, chance))
            else:
                wrecks += chance
        return wrecks, survivals

    wrecked = 0.0
    alive: dict[tuple[int, int, _Shields], float] = {(core, surge, shields): 1.0}
    for fired, grades in enumerate(shots):
        is_last, harmless = fired == len(shots) - 1, 1 - sum(grades[1:])
        before, alive = alive, {state: chance * harmless for state, chance in alive.items()}
        for (core, surge, shields), chance in before.items():
            bare = 1 - sum([share for _, share in shields])
            for index, (left, share) in enumerate((*shields, (0, bare))):
                wrecks, survivals = results(fired, core + left, surge)
                wrecked += chance * share * wrecks
                others = shields[:index] + shields[index + 1 :]
                for dealt, surge_left, likelihood in () if is_last else survivals:
                    if dealt < left:
                        state = core, surge_left, tuple(sorted((*others, (left - dealt, share))))
                    else:
                        state = core + left - dealt, surge_left, others
                    alive[state] = alive.get(state, 0.0) + chance * share * likelihood
    return wrecked
