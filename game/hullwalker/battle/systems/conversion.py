"""Converting between modes."""

from hullwalker.battle import refusals
from hullwalker.battle.commands import Convert
from hullwalker.battle.components import Skimming
from hullwalker.battle.events import Converted
from hullwalker.battle.occupancy import can_end
from hullwalker.battle.play import Play
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.ships.decks import decks
from hullwalker.battle.stance import Stance, acting, adopt, stance_of
from hullwalker.battle.systems.actions import check_actions
from hullwalker.battle.systems.ships.siege import begin_refit, check_refit
from hullwalker.battle.world import World
from hullwalker.content.units import Mode


def check_converting(world: World, stance: Stance, mode: Mode) -> Refusal | None:
    if mode == stance.mode:
        return refusals.AlreadyInMode(mode.name)
    if stance.activation.evading:
        return refusals.IsEvading()
    for kind in world.rules.gaits[mode.gait].needs:
        if stance.has_lost(kind):
            return refusals.NeedsPart(kind)
    if refusal := stance.prevented_from("convert"):
        return refusal
    if stance.hull:
        return check_refit(world, stance, mode)
    converted, over_a_hull = stance.in_mode(mode), stance.cell in decks(world)
    if over_a_hull and stance.airborne and not converted.airborne:
        return refusals.MustLand()
    taking_off = over_a_hull and converted.airborne
    if not (taking_off or can_end(world, converted, stance.cell)):
        return refusals.NoRoomFor(mode.name)
    return None if stance.converts_freely else check_actions(stance)


def check_convert(world: World, command: Convert) -> Refusal | None:
    stance = acting(world, command.unit)
    mode = stance.mode_named(command.mode)
    return check_converting(world, stance, mode) if mode else refusals.NoSuchMode(command.mode)


def convert(play: Play, command: Convert) -> None:
    stance = stance_of(play.world, command.unit)
    if stance.hull:
        begin_refit(play, command)
    elif mode := stance.mode_named(command.mode):
        adopt(play.world, stance.converted(mode))
        if not play.rules.gaits[mode.gait].airborne:
            play.world.remove(command.unit, Skimming)
        play.emit(Converted(command.unit, stance.mode.name, mode.name))
