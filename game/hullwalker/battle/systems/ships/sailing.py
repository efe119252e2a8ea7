"""A ship's movement, which carries its riders and pushes aside whatever is in the way."""

from hullwalker.battle.components import Capacitor, Converting, Engine, Position
from hullwalker.battle.events import ActivationEnded, Collided, Sailed
from hullwalker.battle.occupancy import can_end
from hullwalker.battle.play import Play
from hullwalker.battle.ships.decks import deck_ridden, footprint_of, target_of, working
from hullwalker.battle.ships.helm import fits
from hullwalker.battle.stance import Stance, adopt, stance_of, stances
from hullwalker.battle.systems.control import displace_to_room
from hullwalker.battle.systems.damage import batter
from hullwalker.battle.world import World


def in_the_way(world: World, ship: Stance) -> list[Stance]:
    """The units, besides its own riders, that are where a supposed hull would lie."""
    cells = footprint_of(world, ship).values()
    return [
        other
        for other in stances(world)
        if other.cell in cells and not other.hull and not deck_ridden(world, other)
    ]


def sail(play: Play, ship: Stance) -> None:
    """Make a supposed place or mode real. Each rider keeps its berth, and turns with the ship."""
    world = play.world
    turn, berths = ship.facing - stance_of(world, ship.unit).facing, footprint_of(world, ship)
    riders = [
        (other.unit, berths[deck.berth], world.grid.turned(other.facing, turn))
        for other in stances(world)
        if (deck := deck_ridden(world, other)) and deck.ship == ship.unit
    ]
    struck = in_the_way(world, ship)
    adopt(world, ship)
    for unit, cell, facing in riders:
        world.put(unit, Position(cell, facing))
    play.emit(Sailed(ship.unit, ship.cell, ship.facing, ship.mode.name, tuple(riders)))
    pushed = [other for other in struck if not (other.airborne and can_end(world, other, other.cell))]
    for other in [other for other in pushed if displace_to_room(play, other)]:
        play.emit(Collided(other.unit, other.cell))
        batter(play, other.unit, play.rules.control.collision[0], ship.scale)


def drift(play: Play, moment: ActivationEnded) -> None:
    """Without an engine a ship drifts one cell, unless it has stopped to convert or to charge its cannon."""
    world, ship = play.world, target_of(play.world, moment.unit)
    if ship is None or not ship.hull or working(world, ship.unit, Engine) or ship.activation.cells:
        return
    stopped = ship.activation.stopped or world.has(ship.unit, Converting)
    drifted = ship.at(world.grid.ahead(ship.cell, ship.facing), ship.facing).having(cells=1)
    if not stopped and fits(world, drifted):
        sail(play, drifted)


def refill_capacitor(play: Play, moment: ActivationEnded) -> None:
    """From the speed that it did not use."""
    world = play.world
    if (capacitor := world.find(moment.unit, Capacitor)) and (ship := target_of(world, moment.unit)):
        gained = max(0, ship.speed - ship.activation.cells) * play.rules.ships.capacitor_a_cell
        world.update(moment.unit, Capacitor, charge=min(capacitor.full, capacitor.charge + gained))
