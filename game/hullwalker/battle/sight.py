"""Who sees whom, and what they shelter behind."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from hullwalker.content import rules
from hullwalker.content.terms import Scale
from hullwalker.content.terrain import Cover, Terrain
from hullwalker.grid.geometry import Cell, Grid

_REMEMBERED = 50_000

Raised = tuple[tuple[Cell, int], ...]
"""Cells on which something besides the terrain stands, with how high."""


class Shelter(Struct, frozen=True, order=True):
    cover: Cover
    name: str


NO_SHELTER = Shelter(Cover(), "")


class Sight:
    def __init__(
        self, grid: Grid, numbers: rules.Sight, terrain: Mapping[Cell, Terrain], height: Mapping[Cell, int]
    ) -> None:
        self._grid, self._numbers, self._terrain, self._height = grid, numbers, terrain, height
        self.is_clear = lru_cache(_REMEMBERED)(self._is_clear)
        self.shelter = lru_cache(_REMEMBERED)(self._shelter)

    def eye_level(self, cell: Cell, scale: Scale, airborne: bool) -> int:
        return self._height[cell] + (self._numbers.airborne_eye if airborne else self._numbers.eye[scale])

    def _is_clear(self, start: Cell, start_eye: int, end: Cell, end_eye: int, raised: Raised = ()) -> bool:
        """Whether two eyes see each other. A line along an edge is clear if either side is."""
        overlay = dict(raised)

        def blocks(cell: Cell) -> bool:
            if cell not in self._terrain:
                return True
            top = self._height[cell] + max(self._terrain[cell].stands, overlay.get(cell, 0))
            if top > start_eye:
                return top > end_eye or self._grid.distance(cell, start) == 1
            return top > end_eye and self._grid.distance(cell, end) == 1

        return any(
            not any(blocks((start[0] + x, start[1] + y)) for x, y in lane)
            for lane in self._grid.lanes(start, end)
        )

    def _shelter(self, attacker: Cell, target: Cell, airborne: bool) -> Shelter:
        """The best cover that a target has from an attacker."""
        own = self._terrain[target]
        options = [Shelter(own.cover, own.name.lower())] if own.covers_flyers or not airborne else []
        if not airborne:
            for cell in self._crossed_beside(target, attacker):
                options.append(Shelter(self._terrain[cell].cover, self._terrain[cell].name.lower()))
                if self._height[cell] > self._height[target]:
                    options.append(Shelter(self._numbers.ridge, "ridge"))
        return max((option for option in options if option.cover.dice), default=NO_SHELTER)

    def _crossed_beside(self, start: Cell, end: Cell) -> list[Cell]:
        """The cells between that adjoin `start`. On squares, one lane may cross two of them."""
        steps = {
            step for lane in self._grid.lanes(start, end) for step in lane[:2] if step in self._grid.steps
        }
        return [cell for x, y in steps if (cell := (start[0] + x, start[1] + y)) in self._terrain]
