"""Turns a scenario's sides, objectives and units into entities."""

from collections import Counter

from hullwalker.battle.components import (
    Activation,
    Ammo,
    Armament,
    Captives,
    Conditions,
    Crew,
    Hangar,
    Hardpoints,
    Hold,
    Inside,
    Key,
    Modes,
    Parts,
    Position,
    Standing,
    Stats,
    Traits,
)
from hullwalker.battle.occupancy import can_end, nearest_free_cell
from hullwalker.battle.ships.decks import working
from hullwalker.battle.ships.fitting_out import fit_out
from hullwalker.battle.ships.helm import fits
from hullwalker.battle.stance import Stance, adopt, stance_of
from hullwalker.battle.systems.ships.hangars import passengers
from hullwalker.battle.world import BATTLE, World
from hullwalker.content.terms import PARTS_OF_KIND
from hullwalker.content.units import Hardpoint
from hullwalker.errors import UserError
from hullwalker.scenario.scenario import Placement


def muster(world: World) -> None:
    scenario = world.field.scenario
    if len(scenario.sides) < 2:
        raise UserError(
            f'"{scenario.title}" needs Unit objects of at least two sides before it can be played'
        )
    world.put(BATTLE)
    for side in scenario.sides:
        world.put(side, Standing())
    for objective in scenario.objectives:
        world.spawn(Hold(objective))
    numbers: Counter[str] = Counter()
    call_signs, units = [], world.field.content.units
    for placement in scenario.units:
        numbers[placement.unit] += 1
        call_signs.append(placement.call_sign or f"{units[placement.unit].name} {numbers[placement.unit]}")
    entities: dict[int, int] = {}
    # Ships go first, so that the others can stand on them and in them.
    for index, placement in sorted(
        enumerate(scenario.units), key=lambda entry: not units[entry[1].unit].ship
    ):
        carrier = None if placement.inside is None else entities.get(placement.inside)
        entities[index] = deploy(world, placement, call_signs[index], carrier)


def deploy(world: World, placement: Placement, call_sign: str, carrier: int | None = None) -> int:
    content = world.field.content
    chassis, pilot = content.units[placement.unit], content.pilots[placement.pilot]
    mode = placement.mode or chassis.modes[0].name
    points = {part: chassis.parts[kind] for kind in sorted(chassis.parts) for part in PARTS_OF_KIND[kind]}
    unit = world.spawn(
        Stats(placement.unit, call_sign, placement.side, chassis.scale, chassis.cost),
        Crew(pilot, pilot.surge),
        Modes(chassis.modes, mode),
        Parts(points, points),
        Position(placement.cell, placement.facing),
        Activation(placement.cell, (mode,)),
        Conditions(),
    )
    world.put(unit, Hardpoints(tuple(_arm(world, hardpoint) for hardpoint in chassis.hardpoints)))
    if placement.key:
        world.put(unit, Key())
    if chassis.traits:
        world.put(unit, Traits(chassis.traits))
    if placement.captives:
        world.put(unit, Captives(placement.captives))
    if chassis.ship:
        fit_out(world, unit, chassis.ship)
    stance = stance_of(world, unit)
    world.remove(unit, Position)  # until it has a place, a hull would hide those that it overlaps
    if stance.hull:
        stance = _find_berth(world, stance)
    elif carrier is not None and (hangars := _hangars_open_to(world, stance, carrier)):
        world.put(unit, Inside(carrier, hangars[len(passengers(world, carrier)) % len(hangars)]))
    else:
        stance = _find_room(world, stance, placement)
    adopt(world, stance.refreshed().at_rest())
    return unit


def _arm(world: World, hardpoint: Hardpoint) -> int:
    weapon = world.field.content.weapons[hardpoint.weapon]
    entity = world.spawn(Armament(weapon, hardpoint))
    if weapon.ammo:
        world.put(entity, Ammo(weapon.ammo))
    return entity


def _hangars_open_to(world: World, stance: Stance, carrier: int) -> list[int]:
    is_friendly = world.get(carrier, Stats).side == stance.side
    return [hangar for hangar, _ in working(world, carrier, Hangar)] if is_friendly else []


def _find_berth(world: World, ship: Stance) -> Stance:
    """The nearest cell at which a hull fits, facing along the grid."""
    facing = ship.facing - ship.facing % world.grid.hull_turn
    for cell in world.field.outward_from(ship.cell):
        if fits(world, ship.at(cell, facing)):
            return ship.at(cell, facing)
    raise UserError(f'"{world.field.scenario.title}" has no room for {world.get(ship.unit, Stats).call_sign}')


def _find_room(world: World, stance: Stance, placement: Placement) -> Stance:
    """The first mode that suits the cell; failing that, the nearest free cell."""
    options = [stance] if placement.mode else [stance.in_mode(mode) for mode in stance.modes]
    for option in options:
        if can_end(world, option, option.cell):
            return option
    for option in options:
        if cell := nearest_free_cell(world, option):
            return option.at(cell, option.facing)
    title = world.field.scenario.title
    raise UserError(f'"{title}" has no free cell on which a {placement.unit} can stand')
