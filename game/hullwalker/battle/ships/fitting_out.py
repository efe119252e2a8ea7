"""Turns a ship's deck plan into entities for its sections and mounts."""

from collections.abc import Iterator

from hullwalker.battle import components as has
from hullwalker.battle.components import Component
from hullwalker.battle.world import World
from hullwalker.content.ships import Mount, Ship
from hullwalker.content.units import Hardpoint


def fit_out(world: World, unit: int, ship: Ship) -> None:
    plans = {mode: plan.berths(world.grid) for mode, plan in sorted(ship.decks.items())}
    berths = next(iter(plans.values()))
    sections = {"core": unit}
    for name in dict.fromkeys(berth.section for berth in berths):
        section = sections.get(name) or sections.setdefault(name, world.spawn())
        world.put(section, has.Section(unit, name), _points(ship.points + ship.armour.get(name, 0)))
    mounts = [
        None if berth.mount is None else _mount(world, unit, ship, berth.mount, index)
        for index, berth in enumerate(berths)
    ]
    hull = has.Hull(
        unit,
        tuple(sections[berth.section] for berth in berths),
        tuple(mounts),
        {mode: tuple(berth.offset for berth in plan) for mode, plan in plans.items()},
    )
    weapons = tuple(mount for mount in mounts if mount is not None and world.has(mount, has.Armament))
    world.put(unit, hull, has.Hardpoints(weapons), has.Conditions((has.Affliction("capital", None),)))
    world.update(unit, has.Crew, surge=0)
    if ship.capacitor:
        world.put(unit, has.Capacitor(ship.capacitor, ship.capacitor))


def _mount(world: World, unit: int, ship: Ship, letter: str, berth: int) -> int:
    content = world.field.content
    mount = content.mounts[ship.mounts[letter]]
    entity = world.spawn(has.Mounted(unit, berth, mount.name, mount.look, mount.body), _points(mount.points))
    world.put(entity, *_equipment(world, mount))
    if mount.weapon:
        weapon = content.weapons[mount.weapon]
        arcs = tuple(
            (mode, plan.arcs[letter]) for mode, plan in sorted(ship.decks.items()) if letter in plan.arcs
        )
        world.put(
            entity, has.Armament(weapon, Hardpoint(mount.weapon, "reinforced", turret=True), berth, arcs)
        )
        if weapon.ammo:
            world.put(entity, has.Ammo(weapon.ammo))
    return entity


def _equipment(world: World, mount: Mount) -> Iterator[Component]:
    numbers = world.rules.ships.barriers
    options = (
        (mount.engine, has.Engine()),
        (mount.sensors, has.Sensors(mount.sensors)),
        (mount.hangar, has.Hangar()),
        (mount.cannon, has.MainCannon()),
        (mount.wards, has.Wards(numbers.discs * numbers.blocks_a_disc)),
        (mount.dome, has.Dome()),
        (mount.deflector, has.Deflector(numbers.deflector_soak)),
    )
    return (component for fitted, component in options if fitted)


def _points(points: int) -> has.Parts:
    return has.Parts({"core": points}, {"core": points})
