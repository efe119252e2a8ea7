"""Damage: the margin, the part that it falls on, and the criticals that follow."""

from msgspec import Struct

from hullwalker.battle import events
from hullwalker.battle.components import Overloading, Parts, Position
from hullwalker.battle.occupancy import neighbours
from hullwalker.battle.play import Play
from hullwalker.battle.stance import stance_of
from hullwalker.battle.systems.actions import spend_surge
from hullwalker.battle.systems.conditions import afflict
from hullwalker.battle.systems.wrecks import wreck
from hullwalker.battle.wounds import Locations, grade_of, locations, points_of, surge_would_save, usable_surge
from hullwalker.content.terms import Part, Scale
from hullwalker.dice.pool import Pool, Roll


class Wound(Struct, frozen=True):
    """What a hit leaves to be dealt with after the last of its burst."""

    conditions: tuple[str, ...] = ()
    critical: bool = False


def take_hit(play: Play, unit: int, damage: Roll, body: Roll, where: Locations) -> Wound:
    grades, points = play.rules.grades, points_of(play.rules.grades)
    dealt, resisted = play.dice.throw(damage), play.dice.throw(body)
    grade = 0 if damage.void else grade_of(grades, dealt.total - resisted.total)
    play.emit(events.DamageRolled(unit, dealt, resisted, grades[grade - 1].name if grade else None))
    if not grade:
        return Wound()

    stance, part = stance_of(play.world, unit), play.dice.weighted(where)
    shield = 0 if part == "core" else stance.parts.get(part, 0)
    if usable_surge(stance) and surge_would_save(points, grade, stance.parts["core"] + shield):
        spend_surge(play, unit, to_survive=True)
        grade -= 1
        if not grade:
            return Wound()
    lose_points(play, unit, part if shield else "core", points[grade])
    return Wound(grades[grade - 1].conditions, grades[grade - 1].critical and points[grade] > shield)


def lose_points(play: Play, unit: int, part: Part, points: int) -> None:
    """What the part cannot take goes to the core."""
    left = dict(play.world.get(unit, Parts).left)
    taken = min(points, left[part])
    left[part] -= taken
    overflow = min(points - taken, left["core"])
    left["core"] -= overflow
    play.world.update(unit, Parts, left=left)
    play.emit(events.Damaged(unit, part, taken, overflow))
    if part != "core" and not left[part]:
        play.emit(events.PartLost(unit, part))
    if not left["core"]:
        wreck(play, unit)


def suffer(play: Play, unit: int, wounds: list[Wound]) -> None:
    """The conditions, criticals and falls that follow the last hit."""
    afflict(play, unit, dict.fromkeys(name for wound in wounds for name in wound.conditions))
    for wound in wounds:
        if wound.critical and play.world.has(unit, Position):
            _roll_critical(play, unit)
    if play.world.has(unit, Position):
        play.emit(events.Battered(unit))


def batter(play: Play, unit: int, damage: Pool, scale: Scale) -> None:
    """Damage with no attacker: a collision, a fall or an explosion."""
    if not play.world.has(unit, Position):
        return
    stance, caps = stance_of(play.world, unit), play.rules.caps
    dealt = Roll(damage, caps.damage[scale][stance.scale])
    body = Roll(stance.body, caps.resist[scale][stance.scale])
    suffer(play, unit, [take_hit(play, unit, dealt, body, locations(play.world.field, stance))])


def _roll_critical(play: Play, unit: int) -> None:
    index = play.dice.below(len(play.rules.criticals))
    critical = play.rules.criticals[index]
    play.emit(events.CriticalRolled(unit, index + 1, critical.name))
    if critical.overload and not play.world.has(unit, Overloading):
        rounds = play.dice.die() + 1
        play.world.put(unit, Overloading(rounds, critical.overload))
        play.emit(events.OverloadCounted(unit, rounds))
    afflict(play, unit, critical.conditions)


def count_down_overloads(play: Play, _: events.RoundEnded) -> None:
    world = play.world
    for unit, overload in world.each(Overloading):
        if not world.has(unit, Overloading):  # wrecked by the one before
            continue
        if overload.rounds > 1:
            world.update(unit, Overloading, rounds=overload.rounds - 1)
            play.emit(events.OverloadCounted(unit, overload.rounds - 1))
            continue
        stance = stance_of(world, unit)
        play.emit(events.Exploded(unit))
        wreck(play, unit)
        for other in neighbours(world, stance):
            batter(play, other.unit, overload.damage, stance.scale)
