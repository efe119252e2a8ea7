"""Taking a unit, a section or a mount out of the battle."""

from hullwalker.battle.components import (
    Boarder,
    Hull,
    Inside,
    Mounted,
    Overloading,
    Parts,
    Position,
    Section,
    Skimming,
    Waiting,
    Wreck,
)
from hullwalker.battle.events import MountLost, SectionLost, Wrecked
from hullwalker.battle.play import Play
from hullwalker.battle.ships.decks import cells_of, is_whole, mounts_of, section_of
from hullwalker.battle.stance import place_of
from hullwalker.battle.world import World


def withdraw(world: World, unit: int) -> None:
    world.remove(unit, Position, Waiting, Overloading, Skimming, Inside, Boarder)


def wreck(play: Play, unit: int, excess: int = 0) -> None:
    place = place_of(play.world, unit)
    withdraw(play.world, unit)
    play.world.put(unit, Wreck(place.cell, place.facing))
    play.emit(Wrecked(unit, excess))


def destroy(play: Play, entity: int, excess: int = 0) -> None:
    """A ship's own entity is its core section, so losing that wrecks it."""
    world = play.world
    if world.has(entity, Mounted):
        lose_mount(play, entity)
    elif (section := world.find(entity, Section)) and section.ship != entity:
        cells, hull = cells_of(world, entity), world.get(section.ship, Hull)
        for mount in mounts_of(hull):
            if section_of(world, mount) == entity and is_whole(world, mount):
                lose_mount(play, mount)
        world.update(section.ship, Hull, lost=(*hull.lost, entity))
        play.emit(SectionLost(entity, tuple(cells)))
    else:
        wreck(play, entity, excess)


def lose_mount(play: Play, mount: int) -> None:
    play.world.update(mount, Parts, left={"core": 0})
    play.emit(MountLost(mount))
