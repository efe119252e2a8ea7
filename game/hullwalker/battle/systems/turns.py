"""Rounds, initiative, and whose unit goes next."""

from collections import Counter
from itertools import groupby

from hullwalker.battle import events, refusals
from hullwalker.battle.commands import Activate, EndActivation, Pass
from hullwalker.battle.components import Activation, Boarder, Outcome, Position, Stats, Turn, Waiting
from hullwalker.battle.play import Play
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.skills import wits_of
from hullwalker.battle.stance import adopt, roll_call, stance_of
from hullwalker.battle.systems.victory import decide_on_points, judge, sides_in
from hullwalker.battle.world import BATTLE, World
from hullwalker.dice.pool import Roll


def ready_units(world: World) -> list[int]:
    """The units that may be given an order now."""
    turn = world.get(BATTLE, Turn)
    if world.has(BATTLE, Outcome):
        return []
    if turn.active is not None:
        return [turn.active]
    return [unit for unit, _ in world.each(Waiting) if world.get(unit, Stats).side == turn.side]


def is_in_play(world: World, unit: int) -> bool:
    return world.has(unit, Position) or world.has(unit, Boarder)


def check_turn(world: World, unit: int) -> Refusal | None:
    turn = world.get(BATTLE, Turn)
    if not is_in_play(world, unit):
        return refusals.NotOnTheBoard()
    if world.get(unit, Stats).side != turn.side:
        return refusals.NotItsTurn()
    if turn.active == unit:
        return None
    if not world.has(unit, Waiting):
        return refusals.AlreadyActivated()
    return None if turn.active is None else refusals.AnotherIsActive()


def activate(play: Play, unit: int) -> None:
    """Start a unit's activation, unless it has started."""
    world = play.world
    if world.has(unit, Waiting):
        world.remove(unit, Waiting)
        world.update(BATTLE, Turn, active=unit)
        adopt(world, stance_of(world, unit).refreshed())
        play.emit(events.ActivationStarted(unit))


def always_allowed(_world: World, _command: Activate | EndActivation) -> None:
    """No state is a dead end."""


def nothing_more(_play: Play, _command: Activate) -> None:
    """Any command to a unit has activated it by now."""


def end_activation(play: Play, command: EndActivation) -> None:
    play.world.update(command.unit, Activation, over=True)


def check_pass(world: World, command: Pass) -> Refusal | None:
    turn = world.get(BATTLE, Turn)
    if command.side != turn.side:
        return refusals.NotItsTurn()
    if turn.active is not None:
        return refusals.AnotherIsActive()
    may_pass = turn.may_pass and turn.side == turn.order[0] and len(_waiting(world)) > 1
    return None if may_pass else refusals.NoPass()


def pass_turn(play: Play, command: Pass) -> None:
    play.world.update(BATTLE, Turn, may_pass=False, activations=0)
    play.emit(events.Passed(command.side))


def carry_on(play: Play) -> None:
    """After a command: close an activation that is over, and move on until someone has a choice to make."""
    world = play.world
    active = world.get(BATTLE, Turn).active
    judge(play)
    if active is not None and _is_finished(world, active) and not world.has(BATTLE, Outcome):
        _close_activation(play, active)
        judge(play)
    turn = world.get(BATTLE, Turn)
    if world.has(BATTLE, Outcome) or turn.active is not None:
        return
    waiting = _waiting(world)
    if not waiting:
        _end_round(play, turn.round)
    elif not turn.activations or turn.side not in waiting:
        later = turn.order.index(turn.side) + 1
        _give_turn(play, next(side for side in turn.order[later:] + turn.order[:later] if side in waiting))


def start_round(play: Play, number: int) -> None:
    world = play.world
    for stance in roll_call(world):
        world.put(stance.unit, Waiting())
    order = tuple(_roll_initiative(play, sides_in(world)))
    world.put(BATTLE, Turn(number, order, order[0], activations=0, may_pass=True))
    play.emit(events.RoundStarted(number, order))
    _give_turn(play, order[0])


def _is_finished(world: World, unit: int) -> bool:
    return world.get(unit, Activation).over or not is_in_play(world, unit)


def _close_activation(play: Play, unit: int) -> None:
    world = play.world
    if not world.get(unit, Activation).locked:  # a plan that was never used costs nothing
        world.update(unit, Activation, planned_tempo=0)
    play.emit(events.ActivationEnded(unit))
    if is_in_play(world, unit):
        adopt(world, stance_of(world, unit).at_rest())
    world.update(BATTLE, Turn, active=None, activations=world.get(BATTLE, Turn).activations - 1)


def _end_round(play: Play, number: int) -> None:
    play.emit(events.RoundEnded(number))
    judge(play)
    if play.world.has(BATTLE, Outcome):
        return
    if number >= play.world.field.scenario.rounds:
        decide_on_points(play)
    else:
        start_round(play, number + 1)


def _give_turn(play: Play, side: int) -> None:
    waiting = _waiting(play.world)
    own = waiting.pop(side)
    if play.world.field.scenario.turns == "sides":
        activations = own
    else:
        activations = 2 if own >= 2 * max(waiting.values(), default=1) else 1
    play.world.update(BATTLE, Turn, side=side, activations=activations)
    play.emit(events.TurnStarted(side))


def _waiting(world: World) -> Counter[int]:
    return Counter(world.get(unit, Stats).side for unit, _ in world.each(Waiting))


def _roll_initiative(play: Play, sides: list[int]) -> list[int]:
    """Sides by their best pilot's roll of wits, highest first. Those that tie roll again."""
    if len(sides) == 1:
        return sides
    totals = {}
    for side in sides:
        wits = max(wits_of(stance) for stance in roll_call(play.world) if stance.side == side)
        throw = play.dice.throw(Roll(wits if wits.dice else wits.plus(1)))  # no dice would tie for ever
        totals[side] = throw.total
        play.emit(events.InitiativeRolled(side, throw))
    ranked = groupby(sorted(sides, key=lambda side: -totals[side]), key=totals.get)
    return [side for _, tied in ranked for side in _roll_initiative(play, list(tied))]
