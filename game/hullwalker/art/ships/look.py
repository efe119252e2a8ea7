"""What a picture of a ship shows."""

from typing import NamedTuple

from msgspec import Struct

from hullwalker.content.catalogue import Content
from hullwalker.content.terms import SectionName
from hullwalker.content.units import Chassis
from hullwalker.grid.geometry import Cell, Grid

_SLIDES: dict[SectionName, tuple[float, float]] = {
    "port": (0, 0.5),
    "starboard": (0, 0.5),
    "stern": (0.2, 0.7),
    "core": (0.3, 0.8),
    "bow": (0.45, 1),
}
"""When each section starts and stops moving, in a conversion."""


class DeckCell(NamedTuple):
    offset: Cell
    section: SectionName
    mount: str | None
    """The mount's look."""
    wrecked: bool = False


class HullLook(Struct, frozen=True, cache_hash=True):
    faction: str
    side: int
    cells: tuple[DeckCell, ...]
    """The whole plan in berth order, lost sections included."""
    lost: frozenset[SectionName] = frozenset()
    afloat: bool = False


def look_of(chassis: Chassis, content: Content, grid: Grid, side: int, mode: str) -> HullLook:
    """An undamaged ship."""
    assert chassis.ship
    looks = {letter: content.mounts[name].look for letter, name in chassis.ship.mounts.items()}
    cells = tuple(
        DeckCell(berth.offset, berth.section, looks[berth.mount] if berth.mount else None)
        for berth in chassis.ship.decks[mode].berths(grid)
    )
    afloat = any(each.name == mode and each.gait == "keel" for each in chassis.modes)
    return HullLook(chassis.faction, side, cells, afloat=afloat)


def travelled(section: SectionName, progress: float) -> float:
    """The share of its way that a cell of this section has slid, and any walker with it."""
    start, stop = _SLIDES[section]
    share = min(1, max(0, (progress - start) / (stop - start)))
    return share * share * (3 - 2 * share)
