"""Where hulls lie, and what stands on them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from hullwalker.battle.components import Component, Disabled, Hull, Mounted, Parts, Position, Section, Stats
from hullwalker.battle.stance import Stance, stance_of
from hullwalker.battle.world import World, per_entity, per_world
from hullwalker.grid.geometry import Cell, Grid

C = TypeVar("C", bound=Component)


class Deck(Struct, frozen=True):
    """One cell of a hull."""

    ship: int
    berth: int
    section: int
    mount: int | None


def footprint_at(grid: Grid, hull: Hull, mode: str, cell: Cell, facing: int) -> dict[int, Cell]:
    """The cell of each berth that has not broken away."""
    return {
        berth: (cell[0] + x, cell[1] + y)
        for berth, (x, y) in enumerate(_turned(grid, hull.plans[mode], facing))
        if hull.sections[berth] not in hull.lost
    }


@lru_cache(maxsize=128)
def _turned(grid: Grid, plan: tuple[Cell, ...], facing: int) -> list[Cell]:
    return [grid.rotated(offset, facing) for offset in plan]


def footprint_of(world: World, ship: Stance) -> dict[int, Cell]:
    """Of a ship as it stands, or as it is supposed."""
    return footprint_at(world.grid, ship.hull, ship.mode.name, ship.cell, ship.facing) if ship.hull else {}


@per_entity
def footprint(world: World, ship: int) -> dict[int, Cell]:
    return footprint_of(world, stance_of(world, ship))


@per_entity
def deck_of(world: World, ship: int) -> dict[Cell, Deck]:
    hull = world.get(ship, Hull)
    berths = footprint(world, ship).items()
    return {cell: Deck(ship, berth, hull.sections[berth], hull.mounts[berth]) for berth, cell in berths}


@per_world
def decks(world: World) -> Mapping[Cell, Deck]:
    """Every cell of every hull on the board."""
    cells: dict[Cell, Deck] = {}
    for ship, _ in world.each(Hull):
        if world.has(ship, Position):
            cells |= deck_of(world, ship)
    return cells


def deck_under(world: World, stance: Stance) -> Deck | None:
    """The deck that a unit walks on."""
    return None if stance.airborne or stance.hull else decks(world).get(stance.cell)


def deck_ridden(world: World, stance: Stance) -> Deck | None:
    """The deck that a unit walks on or skims over."""
    deck = None if stance.hull else decks(world).get(stance.cell)
    return deck if deck and (not stance.airborne or stance.skimming == deck.ship) else None


def cells_of(world: World, section: int) -> list[Cell]:
    ship = world.get(section, Section).ship
    return [cell for cell, deck in deck_of(world, ship).items() if deck.section == section]


@per_world
def sections_beside(world: World, section: int) -> frozenset[int]:
    """Itself, and the sections of its ship that adjoin it."""
    own = deck_of(world, world.get(section, Section).ship)
    around = (cell for start in cells_of(world, section) for cell in (start, *world.grid.around(start)))
    return frozenset(own[cell].section for cell in around if cell in own)


def sections_of(hull: Hull) -> list[int]:
    return [section for section in dict.fromkeys(hull.sections) if section not in hull.lost]


def mounts_of(hull: Hull) -> list[int]:
    return [mount for mount in hull.mounts if mount is not None]


def section_of(world: World, mount: int) -> int:
    mounted = world.get(mount, Mounted)
    return world.get(mounted.ship, Hull).sections[mounted.berth]


def is_whole(world: World, piece: int) -> bool:
    return world.get(piece, Parts).left["core"] > 0


def is_working(world: World, mount: int) -> bool:
    return is_whole(world, mount) and not world.has(mount, Disabled)


def working(world: World, ship: int, kind: type[C]) -> list[tuple[int, C]]:
    """A ship's working mounts of one kind. Other units have none."""
    hull = world.find(ship, Hull)
    found = [(mount, world.find(mount, kind)) for mount in mounts_of(hull)] if hull else []
    return [(mount, part) for mount, part in found if part is not None and is_working(world, mount)]


def piece_of(world: World, entity: int) -> Section | Mounted | None:
    return world.find(entity, Section) or world.find(entity, Mounted)


def owner_of(world: World, entity: int) -> int:
    """The ship of a section or a mount; any other unit itself."""
    piece = piece_of(world, entity)
    return piece.ship if piece else entity


def side_of(world: World, entity: int) -> int:
    return world.get(owner_of(world, entity), Stats).side


@per_world
def target_of(world: World, entity: int) -> Stance | None:
    """A unit, a section or a mount as something to hit; None if it is not there to be hit."""
    if world.has(entity, Position):
        return stance_of(world, entity)
    piece = piece_of(world, entity)
    if piece is None or not world.has(piece.ship, Position) or not is_whole(world, entity):
        return None
    target = replace(stance_of(world, piece.ship), unit=entity, parts=world.get(entity, Parts).left)
    if isinstance(piece, Mounted):
        return replace(target, cell=footprint(world, piece.ship)[piece.berth], body=piece.body)
    return replace(target, cell=cells_of(world, entity)[0])
