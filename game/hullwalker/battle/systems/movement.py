"""Moving, one cell or one turn at a time."""

from hullwalker.battle import refusals
from hullwalker.battle.commands import Move
from hullwalker.battle.components import Position
from hullwalker.battle.events import Afflicted, Moved, PartLost
from hullwalker.battle.occupancy import can_end
from hullwalker.battle.play import Play
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.ships.helm import mover_for
from hullwalker.battle.stance import acting, adopt, stance_of
from hullwalker.battle.strides import Stride, after
from hullwalker.battle.systems.actions import check_surge
from hullwalker.battle.systems.control import displace, jump_down, lose_control, roll_control
from hullwalker.battle.systems.ships.sailing import sail
from hullwalker.battle.world import World


def check_move(world: World, command: Move) -> Refusal | None:
    stance = acting(world, command.unit)
    end = mover_for(world, stance).follow(command.path)
    if end is None or not command.path:
        return refusals.NoSuchPath()
    if not can_end(world, stance, end.cell):
        return refusals.CannotStopThere()
    return check_surge(stance) if command.surge else None


def move(play: Play, command: Move) -> None:
    world, unit, surge = play.world, command.unit, command.surge
    start = stance_of(world, unit)
    mover = mover_for(world, start)
    for stride in (mover.follow(command.path) or mover.start).trail():
        if start.hull:
            sail(play, after(stance_of(world, unit), stride))
            continue
        adopt(world, after(stance_of(world, unit), stride))
        play.emit(Moved(unit, stride.cell, stride.facing))
        is_hurt = stride.drop > 0 and _jump_hurts(play, unit, stride.drop)
        if not world.has(unit, Position):
            return
        failed_by = 0
        if stride.risk:
            surge = surge and not check_surge(stance_of(world, unit))  # a jump may have used it up
            failed_by, surge = roll_control(play, unit, stride.risk, surge=surge), False
        if is_hurt or failed_by:
            _fall_back(play, unit, stride)
            if failed_by:
                lose_control(play, unit, failed_by)
            return


def _jump_hurts(play: Play, unit: int, levels: int) -> bool:
    """Jump, and tell whether that shook or maimed the unit: then the rest of its path may not be open."""
    before = len(play.events)
    jump_down(play, unit, levels)
    return any(isinstance(event, Afflicted | PartLost) for event in play.events[before:])


def _fall_back(play: Play, unit: int, stopped: Stride) -> None:
    """A unit stopped where it cannot end goes back to the last cell of its path where it can."""
    stance, stride = stance_of(play.world, unit), stopped
    while stride.before and not can_end(play.world, stance, stride.cell):
        stride = stride.before
    if stride is not stopped:
        displace(play, unit, stride.cell, stride.facing)
