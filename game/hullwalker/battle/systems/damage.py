"""Damage: the margin, the part that it falls on, and the criticals that follow."""

from collections.abc import Sequence

from msgspec import Struct

from hullwalker.battle import events
from hullwalker.battle.components import Deflector, Dome, Overloading, Parts, Position, Wards
from hullwalker.battle.contests import NO_DICE, Contest
from hullwalker.battle.impacts import Impact, impact_on
from hullwalker.battle.occupancy import neighbours
from hullwalker.battle.play import Play
from hullwalker.battle.ships.decks import target_of
from hullwalker.battle.ships.screens import Screen, as_it_is_now
from hullwalker.battle.stance import stance_of
from hullwalker.battle.systems.actions import spend_surge
from hullwalker.battle.systems.conditions import afflict
from hullwalker.battle.systems.wrecks import destroy, wreck
from hullwalker.battle.wounds import Locations, grade_of, locations, points_of, surge_would_save, usable_surge
from hullwalker.content.terms import Part, Scale
from hullwalker.dice.pool import Pool, Roll
from hullwalker.dice.roller import Throw


class Wound(Struct, frozen=True):
    """What a hit leaves to be dealt with after the last of its burst."""

    conditions: tuple[str, ...] = ()
    critical: bool = False
    excess: int = 0


def take_hit(
    play: Play,
    unit: int,
    contest: Contest,
    where: Locations,
    *,
    covered: bool = False,
    total: int | None = None,
) -> Wound:
    """Roll a contest's damage, unless its `total` is given, against the target's body."""
    grades, points = play.rules.grades, points_of(play.rules.grades)
    dealt = play.dice.throw(contest.damage) if total is None else Throw(Roll(NO_DICE), total=total)
    resisted = play.dice.throw(contest.covered_body if covered else contest.body)
    through = dealt.total - (_screen(play, unit, contest.screen, dealt.total) if contest.screen else 0)
    grade = grade_of(grades, through - resisted.total) if through > 0 else 0
    play.emit(events.DamageRolled(unit, dealt, resisted, grades[grade - 1].name if grade else None))
    stance = target_of(play.world, unit)
    if not grade or stance is None:
        return Wound()

    part = play.dice.weighted(where)
    shield = 0 if part == "core" else stance.parts.get(part, 0)
    if usable_surge(stance) and surge_would_save(points, grade, stance.parts["core"] + shield):
        spend_surge(play, unit, to_survive=True)
        grade -= 1
        if not grade:
            return Wound()
    excess = lose_points(play, unit, part if shield else "core", points[grade] * contest.times)
    if stance.hull:  # a ship ignores shaken and criticals
        return Wound(excess=excess)
    return Wound(grades[grade - 1].conditions, grades[grade - 1].critical and points[grade] > shield)


def lose_points(play: Play, unit: int, part: Part, points: int) -> int:
    """What the part cannot take goes to the core. Returns what the core cannot take either."""
    world = play.world
    left = dict(world.get(unit, Parts).left)
    taken = min(points, left[part])
    left[part] -= taken
    overflow = min(points - taken, left["core"])
    left["core"] -= overflow
    excess = points - taken - overflow
    world.update(unit, Parts, left=left)
    play.emit(events.Damaged(unit, part, taken, overflow))
    if part != "core" and not left[part]:
        play.emit(events.PartLost(unit, part))
    if not left["core"]:
        destroy(play, unit, excess)
    return excess


def suffer(play: Play, unit: int, wounds: list[Wound]) -> None:
    """The conditions, criticals, falls and overloads that follow the last hit."""
    afflict(play, unit, dict.fromkeys(name for wound in wounds for name in wound.conditions))
    for wound in wounds:
        if wound.critical and play.world.has(unit, Position):
            _roll_critical(play, unit)
    if target_of(play.world, unit):
        play.emit(events.Battered(unit))


def strike(play: Play, impact: Impact, *, total: int | None = None) -> Wound:
    """A hit that needs no roll, and all that follows it. Its target may have gone since it was worked out."""
    return strike_all(play, [impact], total=total)[0]


def strike_all(play: Play, impacts: Sequence[Impact], *, total: int | None = None) -> list[Wound]:
    """The hits of one blast land together. Falls, criticals and a dome's overload follow the last."""
    world = play.world
    wounds = [
        take_hit(play, impact.target.unit, impact.contest, locations(world.field, impact.target), total=total)
        if target_of(world, impact.target.unit)
        else Wound()
        for impact in impacts
    ]
    for impact, wound in zip(impacts, wounds, strict=True):
        suffer(play, impact.target.unit, [wound])
    return wounds


def batter(play: Play, unit: int, damage: Pool, scale: Scale) -> None:
    """Damage with no attacker, under any barrier: a collision, a fall or an explosion."""
    if target := target_of(play.world, unit):
        strike(play, impact_on(play.world, target, damage, scale, discs=None))


def _screen(play: Play, section: int, screen: Screen, total: int) -> int:
    """Let a barrier meet a damage total, and return what it takes off."""
    world = play.world
    soaked, worn = as_it_is_now(world, screen).meet(total)
    if worn.kind == "dome":
        world.update(worn.mount, Dome, load=world.get(worn.mount, Dome).load + soaked * worn.drains)
    else:
        world.put(worn.mount, Wards(worn.left) if worn.kind == "wards" else Deflector(worn.left))
    if soaked:
        play.emit(events.Screened(section, worn.kind, soaked))
    return soaked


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
        stance, is_outside = stance_of(world, unit), world.has(unit, Position)
        play.emit(events.Exploded(unit))
        wreck(play, unit)
        for other in neighbours(world, stance) if is_outside else ():
            batter(play, other.unit, overload.damage, stance.scale)
