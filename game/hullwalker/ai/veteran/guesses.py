"""Rules of thumb for shots whose line is not yet known: the enemy's reply, or fire from a hundred cells."""

from functools import lru_cache
from math import fsum
from typing import NamedTuple
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from hullwalker.ai.veteran.guns import Gun, salvos
from hullwalker.battle.contests import Contest, capped_contest
from hullwalker.battle.field import Field
from hullwalker.battle.forecast import odds_of
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.ships.screens import Screen
from hullwalker.battle.shots import band_for, fitting_in_use
from hullwalker.battle.skills import dodge_of, strain, tally
from hullwalker.battle.stance import Stance
from hullwalker.content.rules import Band, Rules
from hullwalker.content.terms import Scale
from hullwalker.content.terrain import Cover
from hullwalker.dice.pool import Pool

NO_COVER = Cover()

_BEARING = 0.6
"""The share of a ship's mounts that can bear on any one target."""


class Battery(NamedTuple):
    guns: tuple[tuple[Gun, Pool], ...]
    """Each gun, with its pool for one shot on the move. Guns count from 0, so that like units are equal."""
    mounted: bool
    """A ship's: each fires once, with no tempo."""


class Guard(NamedTuple):
    """What stands between a unit and harm."""

    scale: Scale
    dodge: Pool
    body: Pool
    evading: bool
    screen: Screen | None = None


def battery_of(stance: Stance, guns: tuple[Gun, ...]) -> Battery:
    skill = tally(stance.crew.pilot.gunnery, strain(stance, "attack")).pool
    on_the_move = stance.rules.shooting.after_moving
    pools = []
    for number, gun in enumerate(guns):
        weapon, fitting = gun.armament.weapon, fitting_in_use(stance, gun.armament)
        if not isinstance(fitting, Refusal):
            aimed = (skill + weapon.fire_control).plus(on_the_move[fitting])
            pools.append((replace(gun, weapon=number), weapon.fire_control if weapon.volley else aimed))
    return Battery(tuple(pools), mounted=stance.hull is not None)


def guard_of(stance: Stance) -> Guard:
    return Guard(stance.scale, dodge_of(stance).pool, stance.body, stance.activation.evading)


class Guesses:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.points = lru_cache(20_000)(self._points)
        self._points_in_bands = lru_cache(10_000)(self._best_salvo)

    def _points(self, battery: Battery, guard: Guard, distance: int, from_rear: bool, cover: Cover) -> float:
        """The mean points of a battery's best salvo."""
        numbers = self._rules.shooting
        bands = tuple(
            (gun, pool, band_for(numbers, gun.armament.weapon, distance))
            for gun, pool in battery.guns
            if distance <= gun.armament.weapon.ranges[-1]
        )
        if from_rear:
            guard = guard._replace(
                dodge=guard.dodge.plus(numbers.rear_dodge), body=guard.body.plus(numbers.rear_body)
            )
        return self._points_in_bands(bands, guard, cover, battery.mounted)

    def _best_salvo(
        self, bands: tuple[tuple[Gun, Pool, Band], ...], guard: Guard, cover: Cover, mounted: bool
    ) -> float:
        contests = {gun: self._contest(gun, pool, band, guard, cover) for gun, pool, band in bands}
        if mounted:
            each = [round(odds_of(contest, self._rules.grades).points, 3) for contest in contests.values()]
            return max([_BEARING * fsum(each), *each])
        options = salvos(contests, self._rules.grades, range(self._rules.actions.most))
        return max((salvo.points for salvo in options), default=0)

    def _contest(self, gun: Gun, pool: Pool, band: Band, guard: Guard, cover: Cover) -> Contest:
        weapon = gun.armament.weapon
        contest = capped_contest(
            self._rules.caps,
            weapon.scale,
            guard.scale,
            attack=pool.plus(band.dice),
            dodge=guard.dodge,
            difficulty=band.difficulty,
            damage=weapon.damage,
            body=guard.body,
            evading=guard.evading,
            cover=Pool(cover.dice),
            cover_strength=Pool(cover.strength),
        )
        return replace(contest, screen=guard.screen, certain=weapon.cone)


_GUESSES: WeakKeyDictionary[Field, Guesses] = WeakKeyDictionary()


def guesses_on(field: Field) -> Guesses:
    """They follow from the rules alone, so keeping them changes no choice."""
    if field not in _GUESSES:
        _GUESSES[field] = Guesses(field.rules)
    return _GUESSES[field]
