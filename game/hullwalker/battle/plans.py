"""What is worth firing at, and with what."""

from collections.abc import Callable

from hullwalker.battle.commands import Attack
from hullwalker.battle.components import Ammo, Armament
from hullwalker.battle.forecast import odds_of
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.ships.decks import deck_under, mounts_of, sections_of, target_of
from hullwalker.battle.shots import Shot, build_shot
from hullwalker.battle.stance import Stance, enemies_of
from hullwalker.battle.systems.actions import check_actions
from hullwalker.battle.systems.attack import Burst, build_burst, most_missiles
from hullwalker.battle.systems.weapons import check_ready, weapons_of
from hullwalker.battle.world import World
from hullwalker.content.terms import Part

_WORTH_A_SHOT = 0.02
"""Mean points under which a weapon is not added to a burst."""


def targets_for(world: World, shooter: Stance) -> list[Stance]:
    """Every enemy unit and section, and the mounts of the ship that the shooter walks on."""
    entities, deck = [], deck_under(world, shooter)
    for enemy in enemies_of(world, shooter.side):
        entities += sections_of(enemy.hull) if enemy.hull else [enemy.unit]
        if enemy.hull and deck and deck.ship == enemy.unit:
            entities += mounts_of(enemy.hull)
    return [target for entity in entities if (target := target_of(world, entity))]


def next_shot(world: World, shooter: Stance, weapon: int, target: Stance) -> Shot | Refusal:
    """One more shot with one weapon, or why there can be none."""
    if refusal := check_ready(world, shooter, weapon) or check_actions(shooter):
        return refusal
    armament, missiles = world.get(weapon, Armament), most_missiles(world, weapon)
    return build_shot(world, shooter.after_actions(), armament, target, missiles=missiles)


def weapons_by_worth(world: World, shooter: Stance, target: Stance) -> dict[int, float]:
    """The mean points of one shot from each weapon that can fire, best first."""
    worth = {}
    for weapon, _ in weapons_of(world, shooter.unit):
        if isinstance(shot := next_shot(world, shooter, weapon, target), Shot):
            worth[weapon] = round(odds_of(shot.contest, world.rules.grades).points, 6)
    return dict(sorted(worth.items(), key=lambda entry: -entry[1]))


def bursts_at(
    world: World,
    shooter: Stance,
    target: Stance,
    *,
    lead: int | None = None,
    called: Part | None = None,
    surge: bool = False,
) -> list[Burst]:
    """A burst of each length that can be fired, shortest first: from `lead`, then the best weapons."""
    worth = weapons_by_worth(world, shooter, target)
    first = lead if lead in worth else next(iter(worth), None)
    if first is not None and most_missiles(world, first):
        return _volleys(world, shooter, target, first, surge)
    bursts: list[Burst] = []
    weapons: tuple[int, ...] = ()
    for weapon in sorted(worth, key=lambda weapon: weapon != lead):
        if bursts and weapon != lead and worth[weapon] < _WORTH_A_SHOT:
            break
        while True:
            order = Attack(shooter.unit, target.unit, (*weapons, weapon), called, surge)
            burst = build_burst(world, shooter, order, target)
            if isinstance(burst, Refusal):
                break
            bursts.append(burst)
            weapons = order.weapons
    return bursts


def next_of_a_broadside(world: World, ship: Stance, worth_of: Callable[[Stance], float]) -> Attack | None:
    """One order of "fire all that bears": the mount and target that promise most, by each point's worth."""
    options = [
        (round(points * worth_of(target), 6), -target.unit, -weapon)
        for target in targets_for(world, ship)
        for weapon, points in weapons_by_worth(world, ship, target).items()
        if points >= _WORTH_A_SHOT or _wears_a_barrier(world, ship, weapon, target)
    ]
    if not options:
        return None
    _, target, weapon = max(options)
    return Attack(ship.unit, -target, (-weapon,))


def _wears_a_barrier(world: World, ship: Stance, weapon: int, target: Stance) -> bool:
    shot = next_shot(world, ship, weapon, target)
    unlimited = not world.has(weapon, Ammo)
    return unlimited and isinstance(shot, Shot) and shot.contest.screen is not None


def _volleys(world: World, shooter: Stance, target: Stance, weapon: int, surge: bool) -> list[Burst]:
    """One of each size."""
    sizes = range(1, most_missiles(world, weapon) + 1)
    orders = (Attack(shooter.unit, target.unit, (weapon,), surge=surge, missiles=size) for size in sizes)
    return [
        burst for order in orders if isinstance(burst := build_burst(world, shooter, order, target), Burst)
    ]
