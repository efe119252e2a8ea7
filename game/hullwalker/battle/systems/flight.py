"""What brings a flyer down: flying too slowly, or losing its wings."""

from hullwalker.battle.components import Position, Skimming
from hullwalker.battle.events import ActivationEnded, Battered, Converted, Fell
from hullwalker.battle.occupancy import can_end
from hullwalker.battle.play import Play
from hullwalker.battle.ships.decks import decks, target_of
from hullwalker.battle.stance import Stance, adopt, stance_of
from hullwalker.battle.strides import Risk
from hullwalker.battle.systems.conditions import afflict
from hullwalker.battle.systems.control import displace, displace_to_room, roll_control
from hullwalker.battle.systems.damage import batter
from hullwalker.battle.systems.wrecks import wreck
from hullwalker.battle.world import World

STALL = Risk("flying too slowly")
WINGLESS = Risk("wings lost")


def would_stall(world: World, stance: Stance) -> bool:
    """Whether a unit that ended its activation now would have to check or fall."""
    first = stance.mode_named(stance.activation.modes[0])
    if stance.skimming is not None:  # it rides with the ship
        return False
    same_gait = first is not None and first.gait == stance.mode.gait
    return same_gait and stance.activation.flown < stance.gait.stalls_under and not world.field.in_space


def stall(play: Play, moment: ActivationEnded) -> None:
    world, unit = play.world, moment.unit
    if not world.has(unit, Position) or not would_stall(world, stance_of(world, unit)):
        return
    if roll_control(play, unit, STALL):
        afflict(play, unit, ["unsteady"])
        fall(play, unit)


def lose_lift(play: Play, moment: Battered) -> None:
    """A flyer with no wings checks to convert and land. In space nothing falls."""
    world, unit = play.world, moment.unit
    stance = target_of(world, unit)
    if stance is None or not any(stance.has_lost(kind) for kind in stance.gait.needs):
        return
    if world.field.in_space:
        if not _land(play, stance) and stance.cell in decks(world):
            _drift_clear(play, stance)
    elif roll_control(play, unit, WINGLESS) or not _land(play, stance):
        fall(play, unit)


def fall(play: Play, unit: int) -> None:
    stance = stance_of(play.world, unit)
    play.emit(Fell(unit))
    if _land(play, stance):
        batter(play, unit, play.rules.control.fall, stance.scale)
    else:
        wreck(play, unit)


def _drift_clear(play: Play, stance: Stance) -> None:
    """From the middle of a hull, where there is no free cell beside it."""
    play.world.remove(stance.unit, Skimming)
    if displace_to_room(play, stance):
        _land(play, stance_of(play.world, stance.unit))


def _land(play: Play, stance: Stance) -> bool:
    """Put a flyer on the ground in or beside its cell, if it has a mode that can be there."""
    world = play.world
    grounded = [stance.in_mode(mode) for mode in stance.modes if not play.rules.gaits[mode.gait].airborne]
    for cell in world.field.outward_from(stance.cell):
        if world.grid.distance(cell, stance.cell) > 1:
            break
        for landed in grounded:
            if cell not in decks(world) and can_end(world, landed, cell):
                adopt(world, landed.at_rest())
                world.remove(stance.unit, Skimming)
                if landed.mode != stance.mode:
                    play.emit(Converted(stance.unit, stance.mode.name, landed.mode.name))
                displace(play, stance.unit, cell, stance.facing)
                return True
    return False
