"""Taking a unit out of the battle."""

from hullwalker.battle.components import Overloading, Position, Waiting, Wreck
from hullwalker.battle.events import Wrecked
from hullwalker.battle.play import Play
from hullwalker.battle.world import World


def withdraw(world: World, unit: int) -> None:
    world.remove(unit, Position, Waiting, Overloading)


def wreck(play: Play, unit: int) -> None:
    position = play.world.get(unit, Position)
    withdraw(play.world, unit)
    play.world.put(unit, Wreck(position.cell, position.facing))
    play.emit(Wrecked(unit))
