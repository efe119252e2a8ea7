"""Objectives, points, and who is left."""

from fractions import Fraction

from msgspec import Struct

from hullwalker.battle import refusals
from hullwalker.battle.commands import Concede
from hullwalker.battle.components import Hold, Hull, Key, Outcome, Prize, Standing, Stats, Wreck
from hullwalker.battle.events import BattleEnded, RoundEnded, Scored, SideOut
from hullwalker.battle.occupancy import occupants
from hullwalker.battle.play import Play
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.stance import Stance, roll_call
from hullwalker.battle.systems.wrecks import withdraw, wreck
from hullwalker.battle.world import BATTLE, World
from hullwalker.scenario.scenario import Objective


class Score(Struct, frozen=True):
    objectives: int
    wrecks: int

    @property
    def total(self) -> int:
        return self.objectives + self.wrecks


def sides_in(world: World) -> list[int]:
    return [side for side, standing in world.each(Standing) if not standing.out]


def score_of(world: World, side: int) -> Score:
    enemies = [(unit, stats.cost) for unit, stats in world.each(Stats) if _first_side(world, unit) != side]
    fielded = sum(cost for _, cost in enemies)
    wrecked = sum(cost * _share_lost(world, unit) for unit, cost in enemies)
    shares = int(wrecked * world.rules.wreck_shares // fielded) if fielded else 0
    return Score(world.get(side, Standing).objective_points, shares)


def can_hold(stance: Stance) -> bool:
    return stance.gait.holds and not stance.activation.evading


def sides_holding(world: World, objective: Objective) -> list[int]:
    """Every side with a unit that holds an objective. It scores only when there is one."""
    present = (stance for cell in objective.cells for stance in occupants(world).get(cell, ()))
    return sorted({stance.side for stance in present if can_hold(stance)} - _bereft_sides(world))


def score_objectives(play: Play, _: RoundEnded) -> None:
    world = play.world
    for entity, hold in world.each(Hold):
        match sides_holding(world, hold.objective):
            case [side] if hold.objective.side in (None, side):
                points = world.get(side, Standing).objective_points + hold.objective.points
                world.update(side, Standing, objective_points=points)
                play.emit(Scored(side, entity, hold.objective.points))


def check_concede(world: World, command: Concede) -> Refusal | None:
    return None if command.side in sides_in(world) else refusals.SideIsOut()


def concede(play: Play, command: Concede) -> None:
    _put_out(play, command.side, "conceded")


def judge(play: Play) -> None:
    """Put out the sides that are beaten, and end the battle unless two remain."""
    world = play.world
    present = {stance.side for stance in roll_call(world)}
    bereft = _bereft_sides(world)
    for side in sides_in(world):
        if side not in present:
            _put_out(play, side, "lost every unit")
        elif side in bereft:
            _put_out(play, side, "lost a key unit")
    remaining = sides_in(world)
    if len(remaining) < 2:
        _end(play, remaining, on_points=False)
        return
    beaten = [stance for stance in roll_call(world) if stance.side not in remaining]
    for stance in sorted(beaten, key=lambda stance: stance.hull is not None):
        if stance.hull:  # scuttled, with whatever that does to those aboard
            wreck(play, stance.unit)
        else:
            withdraw(world, stance.unit)
    if beaten:
        judge(play)


def decide_on_points(play: Play) -> None:
    totals = {side: score_of(play.world, side).total for side in sides_in(play.world)}
    _end(play, [side for side, total in totals.items() if total == max(totals.values())], on_points=True)


def _bereft_sides(world: World) -> set[int]:
    return {_first_side(world, unit) for unit, _ in world.each(Key) if _share_lost(world, unit) == 1}


def _first_side(world: World, unit: int) -> int:
    prize = world.find(unit, Prize)
    return prize.taken_from if prize else world.get(unit, Stats).side


def _share_lost(world: World, unit: int) -> Fraction:
    """A ship is lost a section at a time."""
    if world.has(unit, Wreck) or world.has(unit, Prize):
        return Fraction(1)
    hull = world.find(unit, Hull)
    return Fraction(len(hull.lost), len(set(hull.sections))) if hull else Fraction(0)


def _put_out(play: Play, side: int, reason: str) -> None:
    play.world.update(side, Standing, out=reason)
    play.emit(SideOut(side, reason))


def _end(play: Play, leaders: list[int], *, on_points: bool) -> None:
    winner = leaders[0] if len(leaders) == 1 else None
    play.world.put(BATTLE, Outcome(winner, on_points))
    play.emit(BattleEnded(winner))
