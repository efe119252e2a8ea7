"""What it is worth to destroy a unit, a section or a mount."""

from math import fsum

from hullwalker.battle.components import (
    Ammo,
    Armament,
    Component,
    Deflector,
    Engine,
    Inside,
    Key,
    MainCannon,
    Mounted,
    Sensors,
    Stats,
    Turn,
    Wards,
)
from hullwalker.battle.ships.decks import deck_ridden, is_whole, mounts_of, section_of
from hullwalker.battle.stance import Stance, enemies_of, stance_of
from hullwalker.battle.world import BATTLE, World

_KEY = 4
"""How many times its cost a key unit is worth."""

# Shares of a whole ship's worth.
_CORE = 0.5
"""Less than all of it, since its mounts and its other sections count too."""
_SECTION = 0.12
_INTRUDER = 0.08
"""What an enemy on its deck is likely to do to it."""
_GUN = {"capital": 0.12, "mecha": 0.04}
_EQUIPMENT: dict[type[Component], float] = {
    MainCannon: 0.15,
    Engine: 0.05,
    Sensors: 0.02,
    Deflector: 0.04,
    Wards: 0.04,
}
_WARDS_UNDER_FIRE = 0.25
"""What wards add while there is an enemy ship, whose guns they blunt."""

_HORIZON = 4
"""With fewer rounds than this to go, a mount has less left to do."""


def full_worth(world: World, unit: int) -> int:
    return max(1, world.get(unit, Stats).cost) * (_KEY if world.has(unit, Key) else 1)


def worth_of(world: World, target: Stance) -> float:
    unit, hull = target.unit, target.hull
    if hull is None:
        deck = deck_ridden(world, target)
        intrudes = deck and stance_of(world, deck.ship).side != target.side
        return full_worth(world, unit) + (
            _INTRUDER * full_worth(world, deck.ship) if deck and intrudes else 0
        )
    if world.has(unit, Mounted):
        return _mount_worth(world, hull.ship, unit)
    if unit == hull.ship:
        return _CORE * full_worth(world, unit)
    mounts = [
        mount for mount in mounts_of(hull) if section_of(world, mount) == unit and is_whole(world, mount)
    ]
    return _SECTION * full_worth(world, hull.ship) + fsum(
        _mount_worth(world, hull.ship, mount) for mount in mounts
    )


def _mount_worth(world: World, ship: int, mount: int) -> float:
    share = fsum(share for kind, share in _EQUIPMENT.items() if world.has(mount, kind))
    if (armament := world.find(mount, Armament)) and world.find(mount, Ammo) != Ammo(0):
        share += _GUN.get(armament.weapon.scale, 0)
    if world.has(mount, Wards):
        enemies = enemies_of(world, stance_of(world, ship).side)
        share += _WARDS_UNDER_FIRE * any(enemy.hull for enemy in enemies)
    to_go = world.field.scenario.rounds - world.get(BATTLE, Turn).round + 1
    stowed = sum(full_worth(world, unit) for unit, inside in world.each(Inside) if inside.hangar == mount)
    return share * full_worth(world, ship) * min(1, to_go / _HORIZON) + stowed
