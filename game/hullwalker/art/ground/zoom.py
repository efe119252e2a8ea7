"""Where cells lie at one cell width, and the pictures that are stamped on them."""

from collections.abc import Iterable, Iterator
from math import floor
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from hullwalker.grid.geometry import Cell
from hullwalker.grid.layout import Layout, Point

Pixel = tuple[int, int]

DRAWN_WIDTH = 120
"""Sizes in this package are in pixels, for a cell of this width."""


class Decal(NamedTuple):
    image: Surface
    offset: Pixel
    """Of its top left from a cell's centre."""


class Zoom:
    def __init__(self, layout: Layout, cell_width: int) -> None:
        self.layout = layout
        self.cell_width = cell_width
        self.scale = cell_width / layout.tile_width
        self.unit = cell_width / DRAWN_WIDTH
        # Cells lie on a lattice, so three of them place all the rest, far quicker than the layout can.
        home, first, second = (Vector2(layout.centre(cell)) for cell in ((0, 0), (1, 0), (0, 1)))
        self._lattice = (*home, *(first - home), *(second - home))
        self._corners = [(x - home.x, y - home.y) for x, y in layout.outline((0, 0))]

    def centre(self, cell: Cell) -> Pixel:
        x, y = self._on_map(cell)
        return floor(x * self.scale + 0.5), floor(y * self.scale + 0.5)

    def outline(self, cell: Cell, origin: Pixel, step: int = 1) -> list[Pixel]:
        """A cell's corners on a surface whose pixels are each `step` wide."""
        (x, y), scale = self._on_map(cell), self.scale / step
        left, top = origin[0] // step, origin[1] // step
        return [(floor((x + dx) * scale) - left, floor((y + dy) * scale) - top) for dx, dy in self._corners]

    def cells_in(self, area: Rect) -> Iterator[tuple[Cell, Pixel]]:
        """The cells whose centres lie in `area`, on the board or off it, with those centres."""
        layout, scale = self.layout, self.scale
        left, top = layout.label(layout.cell_at(area.left / scale, area.top / scale))
        right, bottom = layout.label(layout.cell_at(area.right / scale, area.bottom / scale))
        for row in range(top - 1, bottom + 2):
            for col in range(left - 1, right + 2):
                cell = layout.cell(col, row)
                if area.collidepoint(centre := self.centre(cell)):
                    yield cell, centre

    def _on_map(self, cell: Cell) -> Point:
        (q, r), (x, y, x_per_q, y_per_q, x_per_r, y_per_r) = cell, self._lattice
        return x + q * x_per_q + r * x_per_r, y + q * y_per_q + r * y_per_r


class Chunk:
    """A piece of the ground while it is being painted."""

    def __init__(self, zoom: Zoom, area: Rect) -> None:
        self.zoom = zoom
        self.area = area
        self.surface = Surface(area.size, depth=32)
        width, height = (side * zoom.scale for side in zoom.layout.box_size)
        reach = area.inflate(width + zoom.cell_width * 0.8, height + zoom.cell_width * 0.8)
        self.cells = dict(zoom.cells_in(reach))
        """The centre of every cell that is near enough to show on it."""

    def stamp(self, decals: Iterable[tuple[Cell, Decal]], onto: Surface | None = None) -> None:
        """The decals' alpha must be premultiplied."""
        left, top = self.area.topleft
        placed = [
            (image, (self.cells[cell][0] + x - left, self.cells[cell][1] + y - top))
            for cell, (image, (x, y)) in decals
        ]
        (onto or self.surface).fblits(placed, pygame.BLEND_PREMULTIPLIED)

    def flood(self, cell: Cell, colour: tuple[int, ...], onto: Surface | None = None) -> None:
        """Replace a cell's pixels, alpha and all."""
        pygame.draw.polygon(onto or self.surface, colour, self.zoom.outline(cell, self.area.topleft))
