"""The bursts worth considering against one target."""

from hullwalker.battle.commands import Attack
from hullwalker.battle.components import Armament
from hullwalker.battle.forecast import odds_of
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.shots import Shot, build_shot
from hullwalker.battle.stance import Stance
from hullwalker.battle.systems.actions import check_actions
from hullwalker.battle.systems.attack import Burst, build_burst
from hullwalker.battle.systems.weapons import check_ready, weapons_of
from hullwalker.battle.world import World
from hullwalker.content.terms import Part

_WORTH_A_SHOT = 0.02
"""Mean points under which a weapon is not added to a burst."""


def next_shot(world: World, shooter: Stance, weapon: int, target: Stance) -> Shot | Refusal:
    """One more shot with one weapon, or why there can be none."""
    refusal = check_ready(world, shooter, weapon) or check_actions(shooter)
    return refusal or build_shot(world.field, shooter.after_actions(), world.get(weapon, Armament), target)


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
