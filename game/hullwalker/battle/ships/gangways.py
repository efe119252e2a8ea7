"""How hulls change the ways on for a unit on the ground."""

from collections.abc import Callable

from hullwalker.battle.components import Gangway
from hullwalker.battle.ships.decks import Deck, decks
from hullwalker.battle.stance import Stance
from hullwalker.battle.ways import POINT, Way
from hullwalker.battle.world import World
from hullwalker.grid.geometry import Cell


def ways_for(world: World, stance: Stance) -> Callable[[Cell], tuple[Way | None, ...]]:
    """The way on from a cell at each facing. Nobody climbs onto a hull from the ground."""
    ground, hulls = world.field.ways(stance.mode.gait, stance.scale), decks(world)
    if stance.airborne or not hulls:
        return ground.out_of
    grid, height = world.grid, world.field.height

    def from_deck(start: Cell, facing: int) -> Way | None:
        end, slant = (
            grid.ahead(start, facing),
            world.rules.movement.diagonal if grid.is_diagonal(facing) else 1,
        )
        if end in hulls:
            return Way(end, round(slant * POINT)) if _joins(world, hulls[start], hulls[end]) else None
        price, level = ground.price(end), height[start] + world.rules.ships.deck_height
        return Way(end, round(price * slant * POINT)) if price and abs(height[end] - level) <= 1 else None

    def out_of(cell: Cell) -> tuple[Way | None, ...]:
        if cell in hulls:
            return tuple(from_deck(cell, facing) for facing in grid.facings)
        return tuple(way if way and way.cell not in hulls else None for way in ground.out_of(cell))

    return out_of


def _joins(world: World, start: Deck, end: Deck) -> bool:
    return start.ship == end.ship or world.find(start.ship, Gangway) == Gangway(start.section, end.ship)
