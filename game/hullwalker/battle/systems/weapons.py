"""Whether a weapon is there, loaded and willing; and reloading it."""

from hullwalker.battle import refusals
from hullwalker.battle.commands import Reload
from hullwalker.battle.components import Ammo, Armament, Capacitor, Hardpoints, Unloaded
from hullwalker.battle.events import Reloaded
from hullwalker.battle.play import Play
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.ships.decks import is_working
from hullwalker.battle.stance import Stance, acting
from hullwalker.battle.systems.actions import check_actions, take_action
from hullwalker.battle.world import World
from hullwalker.content.terms import KIND_OF_PART


def weapons_of(world: World, unit: int) -> list[tuple[int, Armament]]:
    return [(weapon, world.get(weapon, Armament)) for weapon in world.get(unit, Hardpoints).weapons]


def check_intact(world: World, stance: Stance, weapon: int) -> Refusal | None:
    """A weapon is lost with its part, but a hand weapon passes to the other hand."""
    if weapon not in world.get(stance.unit, Hardpoints).weapons:
        return refusals.NoSuchWeapon()
    if stance.hull:
        return None if is_working(world, weapon) else refusals.MountIsDead()
    hardpoint = world.get(weapon, Armament).hardpoint
    if hardpoint.fitting == "hand" and KIND_OF_PART[hardpoint.part] == "arm":
        return refusals.NeedsPart("arms") if stance.has_lost("arm") else None
    return None if stance.parts[hardpoint.part] else refusals.NeedsPart(hardpoint.part)


def check_ready(world: World, stance: Stance, weapon: int, shots: int = 1) -> Refusal | None:
    """Whether a weapon can fire this many more times in this activation."""
    if refusal := stance.prevented_from("attack") or check_intact(world, stance, weapon):
        return refusal
    ammo, armament = world.find(weapon, Ammo), world.get(weapon, Armament)
    if ammo and ammo.rounds < shots:
        return refusals.OutOfAmmo()
    if armament.weapon.draw * shots > (world.find(stance.unit, Capacitor) or Capacitor(0, 0)).charge:
        return refusals.CapacitorLow()
    if stance.activation.fired.count(weapon) + shots > armament.weapon.rate:
        return refusals.RateExceeded(armament.weapon.rate)
    if world.has(weapon, Unloaded) or (shots > 1 and _reloads(world, armament)):
        return refusals.NeedsReload()
    return None


def having_fired(shooter: Stance, weapon: int) -> Stance:
    so_far = shooter.activation
    return shooter.having(actions=so_far.actions + 1, fired=(*so_far.fired, weapon))


def discharge(world: World, unit: int, weapon: int, rounds: int = 1) -> None:
    armament = world.get(weapon, Armament)
    if ammo := world.find(weapon, Ammo):
        world.put(weapon, Ammo(ammo.rounds - rounds))
    if _reloads(world, armament):
        world.put(weapon, Unloaded())
    if armament.weapon.draw:
        world.update(unit, Capacitor, charge=world.get(unit, Capacitor).charge - armament.weapon.draw)


def check_reload(world: World, command: Reload) -> Refusal | None:
    stance = acting(world, command.unit)
    if refusal := check_intact(world, stance, command.weapon):
        return refusal
    if world.find(command.weapon, Ammo) == Ammo(0):
        return refusals.OutOfAmmo()
    return check_actions(stance) if world.has(command.weapon, Unloaded) else refusals.AlreadyLoaded()


def reload(play: Play, command: Reload) -> None:
    take_action(play, command.unit)
    play.world.remove(command.weapon, Unloaded)
    play.emit(Reloaded(command.unit, command.weapon))


def _reloads(world: World, armament: Armament) -> bool:
    return any(world.rules.traits[trait].reloads for trait in armament.weapon.traits)
