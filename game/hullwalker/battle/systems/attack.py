"""Attacking: a burst of shots at one target."""

from msgspec import Struct

from hullwalker.battle import refusals
from hullwalker.battle.commands import Attack
from hullwalker.battle.components import Armament, Position
from hullwalker.battle.events import Fired
from hullwalker.battle.play import Play
from hullwalker.battle.refusals import Refusal, RefusedError
from hullwalker.battle.shots import Contest, Shot, build_shot
from hullwalker.battle.stance import Stance, acting, adopt, stance_of
from hullwalker.battle.systems.actions import check_actions, check_surge, lock_tempo, spend_surge
from hullwalker.battle.systems.damage import Wound, suffer, take_hit
from hullwalker.battle.systems.weapons import check_ready, discharge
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
    if target is None and world.has(order.target, Position):
        target = stance_of(world, order.target)
    if target is None or target.side == shooter.side:
        return refusals.NotAnEnemy()
    if refusal := _check_means(world, shooter, order):
        return refusal
    shooter = shooter.having(planned_tempo=shooter.after_actions(len(order.weapons)).tempo, locked=True)
    shots: list[Shot] = []
    for weapon in order.weapons:
        armament, surge = world.get(weapon, Armament), order.surge and not shots
        shot = build_shot(world.field, shooter, armament, target, called=order.called, surge=surge)
        if isinstance(shot, Refusal):
            return shot
        shots.append(shot)
        shooter = _having_fired(shooter, weapon)
    where = {order.called: 1} if order.called else locations(world.field, target, shooter)
    return Burst(order, shooter, target, tuple(shots), where)


def check_attack(world: World, command: Attack) -> Refusal | None:
    burst = build_burst(world, acting(world, command.unit), command)
    return burst if isinstance(burst, Refusal) else None


def attack(play: Play, command: Attack) -> None:
    world, unit = play.world, command.unit
    burst = build_burst(world, stance_of(world, unit), command)
    if isinstance(burst, Refusal):
        raise RefusedError(burst)
    lock_tempo(play, unit, burst.shooter.tempo)
    if command.surge:
        spend_surge(play, unit)
    wounds = []
    for weapon, shot in zip(command.weapons, burst.shots, strict=True):
        if not world.has(command.target, Position):  # the rest of the burst is saved for another target
            break
        adopt(world, _having_fired(stance_of(world, unit), weapon))
        discharge(world, weapon)
        wounds.append(_shoot(play, burst, weapon, shot.contest))
    suffer(play, command.target, wounds)


def _check_means(world: World, shooter: Stance, order: Attack) -> Refusal | None:
    if not order.weapons:
        return refusals.NoSuchWeapon()
    for weapon in dict.fromkeys(order.weapons):
        if refusal := check_ready(world, shooter, weapon, order.weapons.count(weapon)):
            return refusal
    return check_actions(shooter, len(order.weapons)) or (check_surge(shooter) if order.surge else None)


def _having_fired(shooter: Stance, weapon: int) -> Stance:
    so_far = shooter.activation
    return shooter.having(actions=so_far.actions + 1, fired=(*so_far.fired, weapon))


def _shoot(play: Play, burst: Burst, weapon: int, contest: Contest) -> Wound:
    order = burst.order
    attack, dodge = play.dice.throw(contest.attack), play.dice.throw(contest.dodge)
    bar = contest.bar(dodge.total)
    hit = attack.total >= bar
    cover = play.dice.throw(contest.cover) if hit and not contest.cover.void else None
    through_cover = cover is not None and attack.total < bar + cover.total
    play.emit(Fired(order.unit, order.target, weapon, attack, dodge, bar, hit, cover, through_cover))
    if not hit:
        return Wound()
    body = contest.covered_body if through_cover else contest.body
    return take_hit(play, order.target, contest.damage, body, burst.locations)
