"""A unit's picture for a card or a token, whether it is a machine or a ship."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from hullwalker.art.look import Portrait
from hullwalker.art.ships.look import DeckCell, HullLook, look_of
from hullwalker.art.ships.yard import Shipyard
from hullwalker.art.studio import Studio
from hullwalker.battle.components import Hull, Modes, Mounted, Parts, Section, Stats
from hullwalker.battle.ships.decks import is_whole
from hullwalker.battle.world import World
from hullwalker.content.catalogue import Content
from hullwalker.grid.layout import Layout


class ShipPortrait(NamedTuple):
    look: HullLook
    layout: Layout

    @property
    def side(self) -> int:
        return self.look.side


Likeness = Portrait | ShipPortrait


@lru_cache(maxsize=2)
def shipyard_for(layout: Layout) -> Shipyard:
    return Shipyard(layout)


def picture_of(studio: Studio, likeness: Likeness, size: int) -> Surface | None:
    if isinstance(likeness, ShipPortrait):
        return shipyard_for(likeness.layout).portrait(likeness.look, size)
    return studio.portrait(likeness, size)


def portrait_of(world: World, unit: int, mode: str) -> Likeness:
    if world.has(unit, Hull):
        return ShipPortrait(hull_look(world, unit, mode), world.field.layout)
    stats = world.get(unit, Stats)
    return Portrait(
        world.field.content.units[stats.chassis].rig, stats.side, mode, lost_parts(world.get(unit, Parts))
    )


def portrait_of_chassis(content: Content, layout: Layout, unit: str, side: int) -> Likeness:
    chassis = content.units[unit]
    if chassis.ship:
        return ShipPortrait(look_of(chassis, content, layout.grid, side, chassis.modes[0].name), layout)
    return Portrait(chassis.rig, side, chassis.modes[-1].name)


def lost_parts(parts: Parts) -> frozenset[str]:
    return frozenset(part for part, left in parts.left.items() if not left and part != "core")


def hull_look(world: World, ship: int, mode: str) -> HullLook:
    hull, stats = world.get(ship, Hull), world.get(ship, Stats)
    cells = tuple(
        DeckCell(offset, world.get(section, Section).name, None)
        if mount is None
        else DeckCell(
            offset,
            world.get(section, Section).name,
            world.get(mount, Mounted).look,
            not is_whole(world, mount),
        )
        for offset, section, mount in zip(hull.plans[mode], hull.sections, hull.mounts, strict=True)
    )
    lost = frozenset(world.get(section, Section).name for section in hull.lost)
    afloat = any(each.name == mode and each.gait == "keel" for each in world.get(ship, Modes).available)
    return HullLook(world.field.content.units[stats.chassis].faction, stats.side, cells, lost, afloat)
