"""Attacking: a burst of shots at one target."""

from msgspec import Struct
from msgspec.structs import replace

from hullwalker.battle import refusals
from hullwalker.battle.commands import Attack
from hullwalker.battle.components import Ammo, Armament, Defended
from hullwalker.battle.contests import Contest
from hullwalker.battle.events import Fired, Intercepted, RoundStarted
from hullwalker.battle.play import Play
from hullwalker.battle.refusals import Refusal, granted
from hullwalker.battle.ships.decks import target_of
from hullwalker.battle.shots import Shot, build_shot
from hullwalker.battle.stance import Stance, acting, adopt, stance_of
from hullwalker.battle.systems.actions import check_actions, check_surge, lock_tempo, spend_surge
from hullwalker.battle.systems.damage import Wound, suffer, take_hit
from hullwalker.battle.systems.ships.strays import Stray, goes_astray, land_stray
from hullwalker.battle.systems.weapons import check_ready, discharge, having_fired
from hullwalker.battle.world import World
from hullwalker.battle.wounds import Locations, locations


class Burst(Struct, frozen=True):
    """An Attack, worked out. Every shot meets the target as it stands now."""

    order: Attack
    shooter: Stance
    """As it will be after the last shot."""
    target: Stance
    shots: tuple[Shot, ...]
    locations: Locations


def build_burst(
    world: World, shooter: Stance, order: Attack, target: Stance | None = None
) -> Burst | Refusal:
    """Work out an order from a real or supposed stance, at a real or supposed target."""
    target = target or target_of(world, order.target)
    if target is None or target.side == shooter.side:
        return refusals.NotAnEnemy()
    if refusal := _check_means(world, shooter, order):
        return refusal
    shooter = shooter.having(planned_tempo=shooter.after_actions(len(order.weapons)).tempo, locked=True)
    shots: list[Shot] = []
    for weapon in order.weapons:
        armament, surge = world.get(weapon, Armament), order.surge and not shots
        missiles = order.missiles or most_missiles(world, weapon)
        shot = build_shot(
            world, shooter, armament, target, called=order.called, surge=surge, missiles=missiles
        )
        if isinstance(shot, Refusal):
            return shot
        shots.append(shot)
        shooter = having_fired(shooter, weapon)
    where = {order.called: 1} if order.called else locations(world.field, target, shooter)
    return Burst(order, shooter, target, tuple(shots), where)


def most_missiles(world: World, weapon: int) -> int:
    """The largest volley that a weapon can loose now; 0 for a gun."""
    size, ammo = world.get(weapon, Armament).weapon.volley, world.find(weapon, Ammo)
    return min(size, ammo.rounds) if ammo else size


def check_attack(world: World, command: Attack) -> Refusal | None:
    burst = build_burst(world, acting(world, command.unit), command)
    return burst if isinstance(burst, Refusal) else None


def attack(play: Play, command: Attack) -> None:
    world, unit = play.world, command.unit
    burst = granted(build_burst(world, stance_of(world, unit), command))
    lock_tempo(play, unit, burst.shooter.tempo)
    if command.surge and not burst.shots[0].contest.certain:
        spend_surge(play, unit)
    wounds, strays = list[Wound](), list[Stray]()
    for weapon, shot in zip(command.weapons, burst.shots, strict=True):
        if target_of(world, command.target) is None:  # the rest of the burst is saved for another target
            break
        adopt(world, having_fired(stance_of(world, unit), weapon))
        discharge(world, unit, weapon, max(1, shot.contest.missiles))
        fired = _roll_to_hit(play, command, weapon, shot)
        hits = _past_point_defence(play, burst.target, shot.contest, fired) if fired.hit else 0
        if stray := goes_astray(play, shot, fired, hits):
            strays.append(stray)
            continue
        for _ in range(hits):
            if target_of(world, command.target):
                wounds.append(
                    take_hit(play, command.target, shot.contest, burst.locations, covered=fired.through_cover)
                )
    suffer(play, command.target, wounds)
    for stray in strays:
        land_stray(play, stray)


def forget_point_defence(play: Play, _: RoundStarted) -> None:
    for unit, _defended in play.world.each(Defended):
        play.world.remove(unit, Defended)


def _check_means(world: World, shooter: Stance, order: Attack) -> Refusal | None:
    if not order.weapons:
        return refusals.NoSuchWeapon()
    for weapon in dict.fromkeys(order.weapons):
        if refusal := check_ready(world, shooter, weapon, order.weapons.count(weapon)):
            return refusal
        most = most_missiles(world, weapon)
        if most and len(order.weapons) > 1:
            return refusals.VolleyIsAlone()
        if order.missiles is not None and not 1 <= order.missiles <= most:
            return refusals.OutOfAmmo()
    return check_actions(shooter, len(order.weapons)) or (check_surge(shooter) if order.surge else None)


def _roll_to_hit(play: Play, order: Attack, weapon: int, shot: Shot) -> Fired:
    contest, target = shot.contest, shot.line.target
    fired = Fired(order.unit, order.target, weapon, None, None, 0, hit=True)
    if not contest.certain:
        attack, dodge = play.dice.throw(contest.attack), play.dice.throw(contest.dodge)
        bar = contest.bar(dodge.total)
        hit = attack.total >= bar
        cover = play.dice.throw(contest.cover) if hit and not contest.cover.void else None
        through_cover = cover is not None and attack.total < bar + cover.total
        fired = Fired(order.unit, order.target, weapon, attack, dodge, bar, hit, cover, through_cover)
    fired = replace(
        fired,
        missiles=contest.missiles,
        cell=target.cell if target.hull else None,
        dodging=shot.dodge.modifiers,
    )
    play.emit(fired)
    return fired


def _past_point_defence(play: Play, target: Stance, contest: Contest, fired: Fired) -> int:
    """How many hits arrive."""
    if contest.defence is None or fired.attack is None:
        return max(1, contest.missiles)
    defence, defender = contest.defence, target.hull.ship if target.hull else target.unit
    play.world.put(defender, Defended())
    discharge(play.world, defender, defence.weapon)
    throw = play.dice.throw(defence.roll)
    dice = defence.extra_dice(throw.total, fired.attack.total)
    stopped = 0 if dice is None else min(contest.missiles, 1 + sum(play.dice.die() for _ in range(dice)))
    play.emit(Intercepted(defender, defence.weapon, throw, stopped))
    return contest.missiles - stopped
