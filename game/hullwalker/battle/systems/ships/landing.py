"""Skimming a hull, landing on it, and leaving it again."""

from hullwalker.battle.commands import Land, Skim
from hullwalker.battle.components import Activation, Position, Skimming
from hullwalker.battle.events import (
    ActivationEnded,
    Collided,
    Converted,
    HullLanded,
    Moved,
    Skimmed,
    WavedOff,
)
from hullwalker.battle.occupancy import can_end
from hullwalker.battle.play import Play
from hullwalker.battle.refusals import Refusal, granted
from hullwalker.battle.ships.approach import Approach, build_landing, build_skim
from hullwalker.battle.ships.decks import decks
from hullwalker.battle.stance import acting, adopt, stance_of
from hullwalker.battle.systems.actions import take_action
from hullwalker.battle.systems.control import displace_to_room, roll_check
from hullwalker.battle.systems.damage import batter
from hullwalker.battle.world import World


def check_skim(world: World, command: Skim) -> Refusal | None:
    approach = build_skim(world, acting(world, command.unit), command.cell, surge=command.surge)
    return approach if isinstance(approach, Refusal) else None


def skim(play: Play, command: Skim) -> None:
    world, unit = play.world, command.unit
    approach = granted(build_skim(world, stance_of(world, unit), command.cell, surge=command.surge))
    if _closes(play, command, approach):
        world.put(unit, Skimming(approach.ship))
        play.emit(Skimmed(unit, approach.ship))


def check_land(world: World, command: Land) -> Refusal | None:
    approach = build_landing(world, acting(world, command.unit), command.cell, surge=command.surge)
    return approach if isinstance(approach, Refusal) else None


def land(play: Play, command: Land) -> None:
    world, stance = play.world, stance_of(play.world, command.unit)
    approach = granted(build_landing(world, stance, command.cell, surge=command.surge))
    if _closes(play, command, approach):
        world.remove(stance.unit, Skimming)
        if approach.arrival.mode != stance.mode:
            play.emit(Converted(stance.unit, stance.mode.name, approach.arrival.mode.name))
        play.emit(HullLanded(stance.unit, approach.ship))


def end_skim(play: Play, moment: ActivationEnded) -> None:
    """A skim lasts until the end of the next activation. No other flyer may stay over a hull."""
    world, unit = play.world, moment.unit
    if (skimming := world.find(unit, Skimming)) and skimming.fresh:
        world.update(unit, Skimming, fresh=False)
    else:
        _peel_off(play, unit)


def _closes(play: Play, command: Skim | Land, approach: Approach) -> bool:
    """Take the action and its check. On success the unit is where it meant to be."""
    world, unit, check = play.world, command.unit, approach.check
    stance = take_action(play, unit, rolls=check is not None)
    failed_by = roll_check(play, unit, check, surge=command.surge) if check else 0
    if not failed_by:
        adopt(world, approach.arrival)
        play.emit(Moved(unit, command.cell, stance.facing))
        return True
    _peel_off(play, unit)
    if failed_by <= play.rules.ships.approach.wave_off:
        play.emit(WavedOff(unit))
    else:
        world.update(unit, Activation, over=True)
        play.emit(Collided(unit, command.cell))
        for victim in (unit, decks(world)[command.cell].section):
            batter(play, victim, play.rules.control.collision[stance.activation.boosts], stance.scale)
    return False


def _peel_off(play: Play, unit: int) -> None:
    world = play.world
    world.remove(unit, Skimming)
    if (
        world.has(unit, Position)
        and (stance := stance_of(world, unit)).airborne
        and not can_end(world, stance, stance.cell)
    ):
        displace_to_room(play, stance)
