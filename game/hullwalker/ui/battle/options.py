"""The buttons and keys that every unit has."""

from functools import partial

from hullwalker.battle.commands import (
    Aim,
    Boost,
    Convert,
    EndActivation,
    Evade,
    Pass,
    PlanTempo,
    Reload,
)
from hullwalker.battle.components import Armament, Turn
from hullwalker.battle.forecast import chance_to_pass
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.rulebook import check
from hullwalker.battle.shots import fitting_in_use
from hullwalker.battle.skills import control_check
from hullwalker.battle.stance import halved
from hullwalker.battle.systems.actions import check_actions, check_surge
from hullwalker.battle.systems.flight import STALL, would_stall
from hullwalker.battle.systems.weapons import check_ready, weapons_of
from hullwalker.battle.world import BATTLE
from hullwalker.content.units import Mode
from hullwalker.ui.battle import words
from hullwalker.ui.battle.commander import Commander
from hullwalker.ui.battle.option import Option, ordering
from hullwalker.ui.battle.planning.planner import Planner
from hullwalker.ui.battle.ship_options import ship_options


def turn_options(commander: Commander) -> list[Option]:
    """Those that need no unit."""
    undo_refusal = None if commander.director.can_undo else "Nothing to undo since the last roll"
    options = [
        Option("Undo", "Take back the last order, if it rolled no dice.", commander.undo, undo_refusal, "Z")
    ]
    command = Pass(commander.world.get(BATTLE, Turn).side)
    if not check(commander.world, command):
        tip = "Let the next side go first. The winner of the initiative may, once a round."
        options.append(ordering(commander, "Pass", tip, command, "P"))
    return options


def action_options(commander: Commander, planner: Planner) -> list[Option]:
    unit, stance, rules = planner.unit, planner.stance, planner.world.rules
    boost = f"An action: {halved(stance.speed)} more move. A click in a boost ring does it for you."
    aim = f"Ends the activation: +{rules.shooting.aim}D on its first shot next time, if it stays still."
    evade = "Its only action, at half move: its dodge adds to a shot's difficulty. It scores no objective."
    options = [
        ordering(commander, "Boost", boost, Boost(unit), "B"),
        ordering(commander, "Aim", aim, Aim(unit), "F"),
        ordering(commander, "Evade", evade, Evade(unit), "V"),
    ]
    if (weapon := planner.to_reload()) is not None:
        tip = f"An action: reload the {planner.world.get(weapon, Armament).weapon.name.lower()}."
        options.append(ordering(commander, "Reload", tip, Reload(unit, weapon), "R"))
    surge = (
        f"Spend a point ({stance.crew.surge} left) on a wild die for the next attack or control check. "
        "A point that is kept may save the unit from a wrecking hit."
    )
    toggle = partial(setattr, planner, "surge", not planner.surge)
    return [*options, Option("Surge", surge, toggle, check_surge(stance), "G", planner.surging)]


def end_option(commander: Commander, planner: Planner) -> Option:
    world, stance = planner.world, planner.stance
    option = ordering(commander, "End", "End this unit's activation.", EndActivation(planner.unit), "Space")
    if not would_stall(world, stance):
        return option
    falls = words.percent(1 - chance_to_pass(control_check(world, stance, STALL)))
    tip = f"It has flown under {stance.gait.stalls_under} cells: end now, and it falls {falls} of the time."
    return option._replace(tip=tip, risky=True)


def mode_option(commander: Commander, planner: Planner, mode: Mode) -> Option:
    if mode == planner.stance.mode:
        return Option(mode.name, words.mode_summary(mode), lambda: None, chosen=True)
    price = "Free, once an activation." if planner.stance.converts_freely else "Costs an action."
    if planner.stance.hull:
        price = "It takes this go and the next, with no moving or firing."
    tip = f"Convert. {price}\n{words.mode_summary(mode)}"
    return ordering(commander, mode.name, tip, Convert(planner.unit, mode.name))


def weapon_option(planner: Planner, weapon: int) -> Option:
    world, stance = planner.world, planner.previewed
    armament = world.get(weapon, Armament)
    fitting = fitting_in_use(stance, armament)
    refusal = (
        fitting
        if isinstance(fitting, Refusal)
        else check_ready(world, stance, weapon) or check_actions(stance)
    )
    chosen = weapon == (planner.burst.order.weapons[0] if planner.burst else planner.lead)
    lead = partial(setattr, planner, "lead", None if planner.lead == weapon else weapon)
    if armament.weapon.aims_at_a_cell:
        lead, chosen = partial(planner.toggle_pick, weapon), planner.pick == weapon
    return Option(
        f"weapon {weapon}", words.weapon_summary(world.rules, armament), lead, refusal, chosen=chosen
    )


def tempo_option(commander: Commander, planner: Planner, tempo: int) -> Option:
    tip = f"Plan tempo {tempo}, to keep actions in hand after the first roll.\n{words.TEMPO}"
    return ordering(commander, f"tempo {tempo}", tip, PlanTempo(planner.unit, tempo))


def keyed_options(commander: Commander) -> dict[str, Option]:
    """By the name of the key, those on buttons and those that only a key has."""
    options = [*turn_options(commander), Option("Next", "", commander.select_next, key="Tab")]
    if planner := commander.planning:
        options += [
            *ship_options(commander, planner),
            *action_options(commander, planner),
            end_option(commander, planner),
        ]
        options += [
            Option("Convert", "", commander.next_mode, key="C"),
            _next_weapon(planner, -1, "Q"),
            _next_weapon(planner, 1, "E"),
        ]
        for shots in range(1, planner.world.rules.actions.most + 1):
            options.append(Option("Burst", "", partial(setattr, planner, "shots", shots), key=str(shots)))
    return {option.key.lower(): option for option in options}


def _next_weapon(planner: Planner, step: int, key: str) -> Option:
    def choose() -> None:
        weapons = [weapon for weapon, _ in weapons_of(planner.world, planner.unit)]
        usable = {
            weapon: option for weapon in weapons if not (option := weapon_option(planner, weapon)).refusal
        }
        if order := list(usable)[::step]:
            present = next((index for index, weapon in enumerate(order) if usable[weapon].chosen), -1)
            planner.lead = planner.pick = None
            weapon_option(planner, order[(present + 1) % len(order)]).act()

    return Option("Weapon", "", choose, key=key)
