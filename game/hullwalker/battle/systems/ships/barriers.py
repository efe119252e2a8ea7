"""Raising and dropping the dome, its overload, and each barrier's recovery between rounds."""

from hullwalker.battle import refusals
from hullwalker.battle.commands import OrderDome
from hullwalker.battle.components import Deflector, Disabled, Dome, Hull, Mounted, Position, Wards
from hullwalker.battle.contests import NO_DICE
from hullwalker.battle.events import (
    ActivationEnded,
    Battered,
    DomeChanged,
    DomeOrdered,
    DomeOverloaded,
    MountDisabled,
    RoundStarted,
)
from hullwalker.battle.impacts import caught_in, impact_on
from hullwalker.battle.play import Play
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.ships.decks import footprint, is_whole, is_working, mounts_of, target_of, working
from hullwalker.battle.systems.damage import strike
from hullwalker.battle.systems.wrecks import lose_mount
from hullwalker.battle.world import World
from hullwalker.grid.geometry import Cell


def check_order_dome(world: World, command: OrderDome) -> Refusal | None:
    domes = working(world, command.unit, Dome)
    if not domes:
        return refusals.NoWorking("dome")
    return refusals.AlreadySo() if domes[0][1].ordered_up == command.up else None


def order_dome(play: Play, command: OrderDome) -> None:
    emitter, _ = working(play.world, command.unit, Dome)[0]
    play.world.update(emitter, Dome, ordered_up=command.up)
    play.emit(DomeOrdered(command.unit, command.up))


def recover_barriers(play: Play, _: RoundStarted) -> None:
    world, numbers = play.world, play.rules.ships.barriers
    for emitter, _wards in world.each(Wards):
        world.put(emitter, Wards(numbers.discs * numbers.blocks_a_disc))
    for emitter, _deflector in world.each(Deflector):
        world.put(emitter, Deflector(numbers.deflector_soak))
    for emitter, dome in world.each(Dome):
        ship = world.get(emitter, Mounted).ship
        world.put(emitter, Dome(dome.ordered_up, dome.ordered_up, max(0, dome.load - numbers.dome_sheds)))
        if dome.up != dome.ordered_up and is_whole(world, emitter) and world.has(ship, Position):
            play.emit(DomeChanged(ship, dome.ordered_up))


def overload_area(world: World, ship: int, load: int) -> dict[Cell, int]:
    """The damage total on each cell: the whole load beside the hull, halving with each further cell."""
    reached, area = set(footprint(world, ship).values()), dict[Cell, int]()
    while load >= world.rules.ships.barriers.overload_fades_under:
        ring = {near for cell in reached for near in world.grid.around(cell)} - reached
        area |= dict.fromkeys(sorted(ring), load)
        reached, load = reached | ring, load // 2
    return area


def overload_dome(play: Play, moment: Battered) -> None:
    world, numbers = play.world, play.rules.ships.barriers
    section = target_of(world, moment.unit)
    if section is None or section.hull is None:
        return
    ship = section.hull.ship
    for emitter, dome in working(world, ship, Dome):
        if dome.load < numbers.dome_limit:
            continue
        area = overload_area(world, ship, dome.load)
        play.emit(DomeOverloaded(ship, dome.load))
        lose_mount(play, emitter)
        for _ in range(numbers.overload_kills_mounts):
            if others := [mount for mount in mounts_of(section.hull) if is_working(world, mount)]:
                world.put(mount := play.dice.pick(others), Disabled())
                play.emit(MountDisabled(mount))
        for target, cell in caught_in(world, area, ship):
            strike(play, impact_on(world, target, NO_DICE, "capital"), total=area[cell])


def revive_mounts(play: Play, moment: ActivationEnded) -> None:
    if hull := play.world.find(moment.unit, Hull):
        for mount in mounts_of(hull):
            play.world.remove(mount, Disabled)
