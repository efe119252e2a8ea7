"""Launching and recovering units, and mending them between."""

from hullwalker.battle import refusals
from hullwalker.battle.commands import Launch, Recover
from hullwalker.battle.components import (
    Ammo,
    Boarder,
    Hangar,
    Hull,
    Inside,
    Mounted,
    Overloading,
    Parts,
    Position,
    Skimming,
    Unloaded,
    Waiting,
)
from hullwalker.battle.events import Launched, Recovered, RoundEnded
from hullwalker.battle.occupancy import can_end, nearest_free_cell
from hullwalker.battle.play import Play
from hullwalker.battle.refusals import Refusal, granted
from hullwalker.battle.ships.decks import cells_of, deck_of, footprint, section_of, working
from hullwalker.battle.ships.screens import dome_over, raised_dome
from hullwalker.battle.stance import Stance, acting, adopt, stance_of
from hullwalker.battle.systems.weapons import weapons_of
from hullwalker.battle.world import World
from hullwalker.grid.geometry import Cell


def passengers(world: World, ship: int) -> list[int]:
    return [unit for unit, inside in world.each(Inside) if inside.ship == ship and inside.hangar is not None]


def check_launch(world: World, command: Launch) -> Refusal | None:
    inside, ship = world.find(command.passenger, Inside), acting(world, command.unit)
    if inside is None or inside.hangar not in dict(working(world, ship.unit, Hangar)):
        return refusals.NotInAHangar()
    if raised_dome(world, ship.unit) is not None:
        return refusals.DomeInTheWay()
    if _is_busy(ship, inside.hangar):
        return refusals.HangarIsBusy(world.rules.ships.hangar_moves)
    return None if _emerging(world, command.passenger, _door(world, inside.hangar)) else refusals.DeckIsFull()


def launch(play: Play, command: Launch) -> None:
    world, inside = play.world, play.world.get(command.passenger, Inside)
    if inside.hangar is not None:
        _use(world, command.unit, inside.hangar)
        step_out(play, command.passenger, _door(world, inside.hangar))
        if not inside.spent:
            world.put(command.passenger, Waiting())


def step_out(play: Play, unit: int, door: Cell) -> None:
    """Bring a unit out of a ship, if there is room for it."""
    if stance := _emerging(play.world, unit, door):
        play.world.remove(unit, Inside, Boarder)
        adopt(play.world, stance.refreshed().at_rest())
        play.emit(Launched(unit, stance.mode.name, stance.cell, stance.facing))


def check_recover(world: World, command: Recover) -> Refusal | None:
    hangar = _hangar_for(world, acting(world, command.unit), command.passenger)
    return hangar if isinstance(hangar, Refusal) else None


def recover(play: Play, command: Recover) -> None:
    world, unit = play.world, command.passenger
    hangar = granted(_hangar_for(world, stance_of(world, command.unit), unit))
    _use(world, command.unit, hangar)
    spent = not world.has(unit, Waiting)
    world.remove(unit, Position, Waiting, Skimming, Overloading)
    world.put(unit, Inside(command.unit, hangar, spent))
    for weapon, armament in weapons_of(world, unit):
        world.remove(weapon, Unloaded)
        if armament.weapon.ammo:
            world.put(weapon, Ammo(armament.weapon.ammo))
    play.emit(Recovered(unit))


def mend(play: Play, _: RoundEnded) -> None:
    """The core first, and never a part that is lost."""
    world = play.world
    for unit, inside in world.each(Inside):
        if inside.hangar is None:
            continue
        world.update(unit, Inside, spent=False)
        for _point in range(play.rules.ships.hangar_mends):
            parts = world.get(unit, Parts)
            hurt = sorted(
                (part != "core", part) for part, left in parts.left.items() if 0 < left < parts.full[part]
            )
            for _later, part in hurt[:1]:
                world.update(unit, Parts, left=parts.left | {part: parts.left[part] + 1})


def _hangar_for(world: World, ship: Stance, passenger: int) -> int | Refusal:
    if not world.has(passenger, Position) or world.has(passenger, Hull):
        return refusals.NotByAHangar()
    stance = stance_of(world, passenger)
    near = {stance.cell, *world.grid.around(stance.cell)}
    hangars = [
        mount
        for mount, _ in working(world, ship.unit, Hangar)
        if near & {*cells_of(world, section_of(world, mount))}
    ]
    if stance.side != ship.side or not hangars:
        return refusals.NotByAHangar()
    if dome_over(world, stance) != raised_dome(world, ship.unit):
        return refusals.DomeInTheWay()
    idle = [hangar for hangar in hangars if not _is_busy(ship, hangar)]
    return idle[0] if idle else refusals.HangarIsBusy(world.rules.ships.hangar_moves)


def _emerging(world: World, unit: int, door: Cell) -> Stance | None:
    """A flyer comes out beside the hull, in its first airborne mode; any other unit steps out on deck."""
    ship, stance = stance_of(world, world.get(unit, Inside).ship), stance_of(world, unit)
    forms = [stance.in_mode(mode).at(door, ship.facing) for mode in stance.modes]
    for form in forms:
        if form.airborne and form.speed and (cell := nearest_free_cell(world, form)):
            return form.at(cell, form.facing)
    deck = sorted(deck_of(world, ship.unit), key=lambda cell: world.grid.distance(door, cell))
    on_deck = (form.at(cell, form.facing) for cell in deck for form in forms if not form.airborne)
    return next((form for form in on_deck if can_end(world, form, form.cell)), None)


def _door(world: World, hangar: int) -> Cell:
    mounted = world.get(hangar, Mounted)
    return footprint(world, mounted.ship)[mounted.berth]


def _is_busy(ship: Stance, hangar: int) -> bool:
    return ship.activation.fired.count(hangar) >= ship.rules.ships.hangar_moves


def _use(world: World, ship: int, hangar: int) -> None:
    adopt(world, stance_of(world, ship).having_used(hangar))
