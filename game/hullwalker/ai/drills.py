"""What any captain does: launch what the ship carries, and fire all that bears."""

from collections.abc import Callable
from math import fsum

from hullwalker.ai.opponents import Orders
from hullwalker.battle import rulebook
from hullwalker.battle.commands import Bombard, Launch
from hullwalker.battle.forecast import odds_of
from hullwalker.battle.impacts import Impact
from hullwalker.battle.lines import at_the_muzzle
from hullwalker.battle.plans import next_of_a_broadside, targets_for
from hullwalker.battle.ships.decks import target_of
from hullwalker.battle.stance import Stance, acting
from hullwalker.battle.systems.blasts import Bombardment, build_bombardment
from hullwalker.battle.systems.ships.hangars import passengers
from hullwalker.battle.systems.weapons import check_ready, weapons_of
from hullwalker.battle.world import World

PointWorth = Callable[[Stance], float]
"""What a point of damage to a unit, a section or a mount is worth."""

_AIMS_IN_MIND = 4


def launches(world: World, ship: int) -> Orders:
    for passenger in passengers(world, ship):
        if not rulebook.check(world, Launch(ship, passenger)):
            yield Launch(ship, passenger)


def broadside(world: World, ship: int, worth_of: PointWorth) -> Orders:
    for weapon, armament in weapons_of(world, ship):
        if armament.weapon.aims_at_a_cell:
            yield best_bombardment(world, acting(world, ship), weapon, worth_of)[1]
    while order := next_of_a_broadside(world, acting(world, ship), worth_of):
        target = target_of(world, order.target)
        if target is None or worth_of(target) <= 0:
            return
        yield order


def best_bombardment(
    world: World, ship: Stance, weapon: int, worth_of: PointWorth
) -> tuple[float, Bombard | None]:
    """The aim that does most harm to enemies and least to friends, with its worth."""
    armament = dict(weapons_of(world, ship.unit))[weapon]
    best: tuple[float, Bombard | None] = 0, None
    if check_ready(world, ship, weapon):
        return best
    muzzle, distance = at_the_muzzle(world, ship, armament).cell, world.grid.distance
    cells = sorted(
        (target.cell for target in targets_for(world, ship)), key=lambda cell: distance(muzzle, cell)
    )
    reached = [
        cell
        for cell in cells
        if armament.weapon.minimum <= distance(muzzle, cell) <= armament.weapon.ranges[-1]
    ]
    for cell in reached[:_AIMS_IN_MIND]:
        order = Bombard(ship.unit, weapon, cell)
        if isinstance(built := build_bombardment(world, ship, order), Bombardment):
            worth = worth_of_impacts(ship, built.impacts, worth_of)
            best = max(best, (worth, order), key=lambda option: option[0])
    return best


def worth_of_impacts(source: Stance, impacts: list[Impact], worth_of: PointWorth) -> float:
    """Harm to friends counts against it."""
    signed = ((-1 if impact.target.side == source.side else 1, impact) for impact in impacts)
    return fsum(sign * mean_points(impact) * worth_of(impact.target) for sign, impact in signed)


def mean_points(impact: Impact) -> float:
    """Rounded, since numpy's last digits differ by processor. No more than a unit or a mount has left."""
    points = round(odds_of(impact.contest, impact.target.rules.grades).points, 3)
    return points if impact.contest.times > 1 else min(points, sum(impact.target.parts.values()))
