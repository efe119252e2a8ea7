"""Puts units inside the ships that their objects refer to."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from hullwalker.content.catalogue import Content
from hullwalker.scenario.scenario import Placement
from hullwalker.tiled.document import MapObject


class Entry(NamedTuple):
    """A unit as it was read, before every other is known."""

    thing: MapObject
    placement: Placement
    carrier_id: int | None


def stowed(entries: list[Entry], unit_ids: Collection[int], content: Content) -> Iterator[Placement]:
    """`unit_ids` also has those of units that could not be read, whose own errors say enough."""
    indices = {entry.thing.id: index for index, entry in enumerate(entries)}
    for thing, placement, carrier_id in entries:
        index = indices.get(carrier_id) if carrier_id else None
        if index is not None and (fault := _fault(placement, entries[index].placement, content)):
            thing.place.error(f"it cannot start inside object {carrier_id}: {fault}")
        elif carrier_id and carrier_id not in unit_ids:
            thing.place.error(f"it cannot start inside object {carrier_id}: no Unit has that id; pick a ship")
        yield replace(placement, inside=index)


def _fault(unit: Placement, carrier: Placement, content: Content) -> str | None:
    ship = content.units[carrier.unit].ship
    if content.units[unit.unit].ship:
        return 'a ship fits in no hangar; remove its "inside" property'
    if not ship or not any(content.mounts[name].hangar for name in ship.mounts.values()):
        return f'"{carrier.unit}" has no hangar; pick a ship that has one'
    if carrier.side != unit.side:
        return f"that ship is of side {carrier.side}; pick one of side {unit.side}"
    return None
