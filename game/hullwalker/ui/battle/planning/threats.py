"""Who could hurt whom: from one supposed place, and all over the board."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from msgspec.structs import replace

from hullwalker.battle.components import Armament, Inside, Mounted
from hullwalker.battle.forecast import odds_of
from hullwalker.battle.lines import at_the_muzzle, check_line
from hullwalker.battle.plans import next_shot, targets_for
from hullwalker.battle.reach import Reach
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.ships.decks import sections_of
from hullwalker.battle.shots import Shot, fitting_in_use
from hullwalker.battle.stance import Stance, enemies_of
from hullwalker.battle.strides import after
from hullwalker.battle.systems.conversion import check_converting
from hullwalker.battle.systems.weapons import check_intact, weapons_of
from hullwalker.battle.world import World
from hullwalker.grid.geometry import Cell

_WORTH_SHOWING = 0.02


class Exchange(NamedTuple):
    """The chances that one shot each way does damage; None where there is no shot."""

    target: int
    outgoing: float | None
    incoming: float | None


def exchanges(world: World, stance: Stance) -> list[Exchange]:
    """With all that a stance could hit or be hit by as they stand. Of a ship's sections, only the best."""
    if world.has(stance.unit, Inside):
        return []
    shots = {target.unit: _best_harm(world, stance, target) for target in targets_for(world, stance)}
    both_ways = [Exchange(mount, harm, None) for mount, harm in shots.items() if world.has(mount, Mounted)]
    resting = stance.at_rest()
    for enemy in enemies_of(world, stance.side):
        target = max(sections_of(enemy.hull), key=lambda part: shots[part] or 0) if enemy.hull else enemy.unit
        incoming = None if stance.hull else _best_harm(world, enemy.refreshed(), resting)
        if incoming is not None or not enemy.hull or (shots[target] or 0) >= _WORTH_SHOWING:
            both_ways.append(Exchange(target, shots[target], incoming))
    return [exchange for exchange in both_ways if (exchange.outgoing, exchange.incoming) != (None, None)]


def _best_harm(world: World, shooter: Stance, target: Stance) -> float | None:
    # Ships are long, so only between other units does distance rule a weapon out at once.
    distance = 0 if shooter.hull or target.hull else world.grid.distance(shooter.cell, target.cell)
    in_range = [
        weapon for weapon, arm in weapons_of(world, shooter.unit) if distance <= arm.weapon.ranges[-1]
    ]
    shots = [
        shot for weapon in in_range if isinstance(shot := next_shot(world, shooter, weapon, target), Shot)
    ]
    return max((odds_of(shot.contest, world.rules.grades).harm for shot in shots), default=None)


class Threat:
    """Where enemies can get to without boosting or risk, and where they could then fire on a unit."""

    def __init__(self, world: World, victim: Stance, enemies: list[Stance]) -> None:
        self.reach: set[Cell] = set()
        self.fire: Counter[Cell] = Counter()
        """How many of them could fire on each cell."""
        self._world, self._victim = world, replace(victim, hull=None)
        self._work = (None for enemy in enemies for _ in self._add(enemy.refreshed()))

    def extend(self, cells: int = 40) -> bool:
        """Work out some more of it, and return whether there was any."""
        return len(list(islice(self._work, cells))) > 0

    def _add(self, enemy: Stance) -> Iterator[None]:
        world, firing = self._world, list[tuple[Stance, Armament]]()
        forms = [
            enemy,
            *[
                enemy.converted(mode)
                for mode in enemy.modes
                if not (enemy.hull or check_converting(world, enemy, mode))
            ],
        ]
        for form in forms:
            arrivals = Reach(world, form, most_dangers=0).arrivals
            self.reach |= set() if enemy.hull else arrivals.keys()
            arms = [
                armament
                for weapon, armament in weapons_of(world, enemy.unit)
                if not check_intact(world, form, weapon)
                and not isinstance(fitting_in_use(form, armament), Refusal)
            ]
            firing += [
                (after(form, end), arm) for ends in arrivals.values() for end in ends.values() for arm in arms
            ]
            yield
        distance = world.grid.distance
        farthest = max(
            (
                distance(enemy.cell, at_the_muzzle(world, at, arm).cell) + arm.weapon.ranges[-1]
                for at, arm in firing
            ),
            default=0,
        )
        for cell in takewhile(
            lambda cell: distance(cell, enemy.cell) <= farthest, world.field.outward_from(enemy.cell)
        ):
            victim = self._victim.at(cell, self._victim.facing)
            if any(check_line(world, at, arm, victim) is None for at, arm in firing):
                self.fire[cell] += 1
            yield
