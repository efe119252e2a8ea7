"""Control checks, and the skids, spins and collisions that come of failing them."""

from hullwalker.battle.components import Activation, Position
from hullwalker.battle.events import Collided, ControlChecked, Displaced, Jumped, LostControl
from hullwalker.battle.occupancy import can_end, nearest_free_cell, others_in
from hullwalker.battle.play import Play
from hullwalker.battle.ships.gangways import ways_for
from hullwalker.battle.skills import ControlCheck, control_check
from hullwalker.battle.stance import Stance, stance_of
from hullwalker.battle.strides import Risk
from hullwalker.battle.systems.actions import lock_tempo, spend_surge
from hullwalker.battle.systems.conditions import afflict
from hullwalker.battle.systems.damage import batter, lose_points
from hullwalker.battle.systems.wrecks import wreck
from hullwalker.battle.ways import HALTED
from hullwalker.dice.pool import Pool
from hullwalker.grid.geometry import Cell


def roll_control(play: Play, unit: int, risk: Risk, *, surge: bool = False) -> int:
    """Make a control check, and return how much it failed by: 0 if it passed."""
    stance = stance_of(play.world, unit)
    lock_tempo(play, unit, stance.tempo)
    return roll_check(play, unit, control_check(play.world, stance, risk, surge=surge), surge=surge)


def roll_check(play: Play, unit: int, check: ControlCheck, *, surge: bool) -> int:
    if surge:
        spend_surge(play, unit)
    throw = play.dice.throw(check.roll)
    play.emit(ControlChecked(unit, check.cause, throw, check.difficulty))
    return max(0, check.difficulty - throw.total)


def lose_control(play: Play, unit: int, failed_by: int) -> None:
    world, grid = play.world, play.world.grid
    mishap = [mishap for mishap in play.rules.control.mishaps if failed_by >= mishap.failed_by][-1]
    world.update(unit, Activation, spent=HALTED, run=0, over=bool(mishap.slide or mishap.spins))
    play.emit(LostControl(unit, mishap.name))
    afflict(play, unit, ("unsteady", *mishap.conditions))
    facing = world.get(unit, Position).facing
    if mishap.spins:
        _slide(play, unit, play.dice.pick(grid.facings), play.dice.pick(grid.facings))
    elif mishap.slide:
        _slide(play, unit, grid.turned(facing, play.dice.pick(mishap.slide)), facing)
    if mishap.core_points and world.has(unit, Position):
        lose_points(play, unit, "core", mishap.core_points)


def displace(play: Play, unit: int, cell: Cell, facing: int) -> None:
    play.world.put(unit, Position(cell, facing))
    play.emit(Displaced(unit, cell, facing))


def displace_to_room(play: Play, stance: Stance) -> bool:
    """Move a unit to the nearest free cell off any hull. With none on the board, it is wrecked."""
    cell = nearest_free_cell(play.world, stance)
    if cell is None:
        wreck(play, stance.unit)
    else:
        displace(play, stance.unit, cell, stance.facing)
    return cell is not None


def jump_down(play: Play, unit: int, levels: int) -> None:
    play.emit(Jumped(unit, levels))
    batter(play, unit, Pool(levels * play.rules.movement.jump_dice), stance_of(play.world, unit).scale)


def _slide(play: Play, unit: int, direction: int, facing: int) -> None:
    world, stance = play.world, stance_of(play.world, unit)
    way = ways_for(world, stance)(stance.cell)[direction]
    if way and can_end(world, stance, way.cell):
        displace(play, unit, way.cell, facing)
        if way.drop:
            jump_down(play, unit, way.drop)
        return
    obstacle = world.grid.ahead(stance.cell, direction)
    struck = others_in(world, unit, obstacle)[:1]
    displace(play, unit, stance.cell, facing)
    play.emit(Collided(unit, obstacle))
    for victim in (stance, *struck):
        batter(play, victim.unit, play.rules.control.collision[stance.activation.boosts], stance.scale)
