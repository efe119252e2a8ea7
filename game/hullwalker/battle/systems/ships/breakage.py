"""What becomes of those on and in a ship when it, or a part of it, is lost."""

from collections.abc import Collection

from hullwalker.battle.components import Hull, Inside, Modes, Position, Skimming, Wreck
from hullwalker.battle.events import Converted, MountLost, SectionLost, Wrecked
from hullwalker.battle.occupancy import can_end
from hullwalker.battle.play import Play
from hullwalker.battle.ships.decks import footprint_at
from hullwalker.battle.stance import Stance, adopt, stance_of, stances
from hullwalker.battle.strides import Risk
from hullwalker.battle.systems.conditions import afflict
from hullwalker.battle.systems.control import displace_to_room, roll_control
from hullwalker.battle.systems.flight import fall
from hullwalker.battle.systems.wrecks import wreck
from hullwalker.grid.geometry import Cell

_DECK_LOST = Risk("deck lost")


def lose_passengers(play: Play, moment: MountLost) -> None:
    for unit, inside in play.world.each(Inside):
        if inside.hangar == moment.unit:
            wreck(play, unit)


def lose_footing(play: Play, moment: SectionLost) -> None:
    _cast_off(play, moment.cells)


def founder(play: Play, moment: Wrecked) -> None:
    world, ship = play.world, moment.unit
    if (hull := world.find(ship, Hull)) is None:
        return
    for unit, inside in world.each(Inside):
        if inside.ship == ship:
            wreck(play, unit)
    for unit, skimming in world.each(Skimming):
        if skimming.ship == ship:
            world.remove(unit, Skimming)
    place = world.get(ship, Wreck)
    _cast_off(
        play,
        footprint_at(world.grid, hull, world.get(ship, Modes).current, place.cell, place.facing).values(),
    )


def _cast_off(play: Play, cells: Collection[Cell]) -> None:
    world = play.world
    for unit in [stance.unit for stance in stances(world) if not stance.hull and stance.cell in cells]:
        if not world.has(unit, Position):
            continue
        stance = stance_of(world, unit)
        if not (stance.airborne or world.field.in_space or _takes_to_the_air(play, stance)):
            fall(play, unit)
            continue
        if not can_end(world, stance_of(world, unit), stance.cell):
            displace_to_room(play, stance_of(world, unit))
        if not stance.airborne:
            afflict(play, unit, ["adrift"])


def _takes_to_the_air(play: Play, stance: Stance) -> bool:
    """On a planet, a walker falls unless it passes a check to convert and fly."""
    flyers = [stance.in_mode(mode) for mode in stance.modes if play.rules.gaits[mode.gait].airborne]
    able = [flyer for flyer in flyers if not any(stance.has_lost(kind) for kind in flyer.gait.needs)]
    if not able or stance.prevented_from("convert") or roll_control(play, stance.unit, _DECK_LOST):
        return False
    adopt(play.world, stance_of(play.world, stance.unit).in_mode(able[-1].mode).at_rest())
    play.emit(Converted(stance.unit, stance.mode.name, able[-1].mode.name))
    return True
