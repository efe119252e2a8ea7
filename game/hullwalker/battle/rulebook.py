"""Which system answers each command, and which rules react to each moment."""

from collections.abc import Callable
from typing import Any

from hullwalker.battle import commands, events, refusals
from hullwalker.battle.commands import Command, UnitCommand
from hullwalker.battle.components import Outcome
from hullwalker.battle.play import Play, Reaction
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.systems import (
    actions,
    attack,
    conditions,
    conversion,
    damage,
    flight,
    movement,
    turns,
    victory,
    weapons,
)
from hullwalker.battle.world import BATTLE, World

_Check = Callable[[World, Any], Refusal | None]
_Execute = Callable[[Play, Any], None]

_SYSTEMS: dict[type[Command], tuple[_Check, _Execute]] = {
    commands.Move: (movement.check_move, movement.move),
    commands.Convert: (conversion.check_convert, conversion.convert),
    commands.Attack: (attack.check_attack, attack.attack),
    commands.Boost: (actions.check_boost, actions.boost),
    commands.Aim: (actions.check_aim, actions.aim),
    commands.Evade: (actions.check_evade, actions.evade),
    commands.Reload: (weapons.check_reload, weapons.reload),
    commands.PlanTempo: (actions.check_plan_tempo, actions.plan_tempo),
    commands.EndActivation: (turns.check_end_activation, turns.end_activation),
    commands.Pass: (turns.check_pass, turns.pass_turn),
    commands.Concede: (victory.check_concede, victory.concede),
}

# Reactions to one moment run in this order.
REACTIONS: tuple[Reaction[Any], ...] = (
    Reaction(events.Battered, flight.lose_lift),
    Reaction(events.ActivationEnded, flight.stall),
    Reaction(events.ActivationEnded, conditions.reward_speed),
    Reaction(events.ActivationEnded, conditions.wear_off),
    Reaction(events.RoundEnded, damage.count_down_overloads),
    Reaction(events.RoundEnded, victory.score_objectives),
)


def check(world: World, command: Command) -> Refusal | None:
    """Why a command cannot be carried out, if it cannot. Changes nothing."""
    if world.has(BATTLE, Outcome):
        return refusals.BattleIsOver()
    if isinstance(command, UnitCommand) and (refusal := turns.check_turn(world, command.unit)):
        return refusal
    return _SYSTEMS[type(command)][0](world, command)


def execute(play: Play, command: Command) -> None:
    """Carry out a command that `check` allows."""
    if isinstance(command, UnitCommand):
        turns.activate(play, command.unit)
    _SYSTEMS[type(command)][1](play, command)
    turns.carry_on(play)
