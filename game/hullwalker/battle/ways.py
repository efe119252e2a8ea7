"""What the ground costs one gait at one scale, before any other unit is counted."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from hullwalker.content.rules import Rules
from hullwalker.content.terms import Scale
from hullwalker.content.terrain import Hazard, Terrain
from hullwalker.grid.geometry import Cell, Grid

POINT = 4
"""Moves are counted in quarter points, so that a diagonal step along a road is a whole number."""

HALTED = 100_000
"""More move than any unit has: having spent this, it goes no further."""


class Way(Struct, frozen=True, gc=False):
    """A step into an adjoining cell."""

    cell: Cell
    cost: int
    climb: int = 0
    """The cost of climbing, which reversing does not double."""
    drop: int = 0
    """The levels of a cliff jumped down."""
    hazard: Hazard | None = None
    drift: bool = False


class Ways:
    def __init__(
        self,
        grid: Grid,
        rules: Rules,
        terrain: Mapping[Cell, Terrain],
        height: Mapping[Cell, int],
        gait: str,
        scale: Scale,
        *,
        in_space: bool,
    ) -> None:
        self._grid, self._numbers, self._terrain, self._height = grid, rules.movement, terrain, height
        self._gait_id, self._gait, self._scale, self._in_space = gait, rules.gaits[gait], scale, in_space
        self.out_of = lru_cache(8192)(self._out_of)

    def price(self, cell: Cell) -> float | None:
        """The move points to enter a cell, or None if it is impassable."""
        terrain = self._terrain.get(cell)
        if terrain is None:
            return None
        if self._gait.over_all:
            return None if terrain.solid else 1
        if self._gait.airborne:
            return terrain.air_cost
        if self._in_space and terrain.drift and self._scale != "capital":  # a sea ship keeps to water
            return 1
        return terrain.costs.get(self._gait_id) if terrain.has_room_for(self._scale) else None

    def can_stand(self, cell: Cell) -> bool:
        return self.price(cell) is not None and self._terrain[cell].has_room_for(self._scale)

    def _out_of(self, cell: Cell) -> tuple[Way | None, ...]:
        """The way on from a cell at each facing."""
        return tuple(self.way(cell, facing) for facing in self._grid.facings)

    def way(self, start: Cell, facing: int) -> Way | None:
        grid, numbers = self._grid, self._numbers
        end = grid.ahead(start, facing)
        price = self.price(end)
        if price is None:
            return None
        if grid.is_diagonal(facing):
            if all(self.price(grid.ahead(start, grid.turned(facing, by))) is None for by in (-1, 1)):
                return None
            price *= numbers.diagonal
        cost, terrain = round(price * POINT), self._terrain[end]
        if self._gait.airborne:
            return Way(end, cost)
        if self._in_space and terrain.drift:
            return Way(end, cost, drift=True)
        rise = self._height[end] - self._height[start]
        if rise >= numbers.cliff or (-rise >= numbers.cliff and not self._gait.jumps):
            return None
        return Way(
            end,
            cost,
            climb=max(0, rise) * numbers.climb * POINT,
            drop=-rise if -rise >= numbers.cliff and not self._in_space else 0,
            hazard=terrain.hazard if terrain.hazard and self._gait_id in terrain.hazard.gaits else None,
        )
