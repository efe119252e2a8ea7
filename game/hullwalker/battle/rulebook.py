"""Which system answers each command, and which rules react to each moment."""

from collections.abc import Callable
from typing import Any

from hullwalker.battle import commands, events, refusals
from hullwalker.battle.commands import Command, UnitCommand
from hullwalker.battle.components import Inside, Outcome
from hullwalker.battle.play import Play, Reaction
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.systems import (
    actions,
    attack,
    blasts,
    conditions,
    conversion,
    damage,
    flight,
    movement,
    turns,
    victory,
    weapons,
)
from hullwalker.battle.systems.ships import (
    barriers,
    boarding,
    breakage,
    cannon,
    charges,
    hangars,
    landing,
    sailing,
    siege,
    strays,
)
from hullwalker.battle.world import BATTLE, World

_Check = Callable[[World, Any], Refusal | None]
_Execute = Callable[[Play, Any], None]

_SYSTEMS: dict[type[Command], tuple[_Check, _Execute]] = {
    commands.Move: (movement.check_move, movement.move),
    commands.Convert: (conversion.check_convert, conversion.convert),
    commands.Attack: (attack.check_attack, attack.attack),
    commands.Bombard: (blasts.check_bombard, blasts.bombard),
    commands.Boost: (actions.check_boost, actions.boost),
    commands.Aim: (actions.check_aim, actions.aim),
    commands.Evade: (actions.check_evade, actions.evade),
    commands.Reload: (weapons.check_reload, weapons.reload),
    commands.PlanTempo: (actions.check_plan_tempo, actions.plan_tempo),
    commands.Activate: (turns.always_allowed, turns.nothing_more),
    commands.EndActivation: (turns.always_allowed, turns.end_activation),
    commands.Pass: (turns.check_pass, turns.pass_turn),
    commands.Concede: (victory.check_concede, victory.concede),
    commands.Skim: (landing.check_skim, landing.skim),
    commands.Land: (landing.check_land, landing.land),
    commands.SetCharge: (charges.check_set_charge, charges.set_charge),
    commands.Defuse: (charges.check_defuse, charges.defuse),
    commands.Raid: (boarding.check_raid, boarding.raid),
    commands.Launch: (hangars.check_launch, hangars.launch),
    commands.Recover: (hangars.check_recover, hangars.recover),
    commands.OrderDome: (barriers.check_order_dome, barriers.order_dome),
    commands.DeployCannon: (cannon.check_deploy_cannon, cannon.deploy_cannon),
    commands.ChargeCannon: (cannon.check_charge_cannon, cannon.charge_cannon),
    commands.Punch: (siege.check_punch, siege.punch),
}

_FROM_INSIDE = (commands.Raid, commands.Activate, commands.EndActivation)

# Reactions to one moment run in this order.
REACTIONS: tuple[Reaction[Any], ...] = (
    Reaction(events.RoundStarted, attack.forget_point_defence),
    Reaction(events.RoundStarted, barriers.recover_barriers),
    Reaction(events.ActivationStarted, siege.withdraw_gangway),
    Reaction(events.ActivationStarted, cannon.fire_cannon),
    Reaction(events.Battered, flight.lose_lift),
    Reaction(events.Battered, barriers.overload_dome),
    Reaction(events.MountLost, breakage.lose_passengers),
    Reaction(events.SectionLost, breakage.lose_footing),
    Reaction(events.Wrecked, breakage.founder),
    Reaction(events.Wrecked, strays.spill_into_the_deck),
    Reaction(events.ActivationEnded, flight.stall),
    Reaction(events.ActivationEnded, landing.end_skim),
    Reaction(events.ActivationEnded, sailing.drift),
    Reaction(events.ActivationEnded, sailing.refill_capacitor),
    Reaction(events.ActivationEnded, siege.go_on_refitting),
    Reaction(events.ActivationEnded, barriers.revive_mounts),
    Reaction(events.ActivationEnded, conditions.reward_speed),
    Reaction(events.ActivationEnded, conditions.wear_off),
    Reaction(events.RoundEnded, damage.count_down_overloads),
    Reaction(events.RoundEnded, charges.detonate),
    Reaction(events.RoundEnded, cannon.recharge),
    Reaction(events.RoundEnded, hangars.mend),
    Reaction(events.RoundEnded, victory.score_objectives),
)


def check(world: World, command: Command) -> Refusal | None:
    """Why a command cannot be carried out, if it cannot. Changes nothing."""
    if world.has(BATTLE, Outcome):
        return refusals.BattleIsOver()
    if isinstance(command, UnitCommand) and (refusal := turns.check_turn(world, command.unit)):
        return refusal
    if (
        isinstance(command, UnitCommand)
        and world.has(command.unit, Inside)
        and not isinstance(command, _FROM_INSIDE)
    ):
        return refusals.IsInside()
    return _SYSTEMS[type(command)][0](world, command)


def execute(play: Play, command: Command) -> None:
    """Carry out a command that `check` allows."""
    if isinstance(command, UnitCommand):
        turns.activate(play, command.unit)
    # An activation's start can change things: a main cannon may leave the command with no target.
    if len(play.events) <= 1 or check(play.world, command) is None:
        _SYSTEMS[type(command)][1](play, command)
    turns.carry_on(play)
