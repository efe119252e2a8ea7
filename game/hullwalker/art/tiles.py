"""Draws a map's Picture: any part of it at any scale, or all of it as Tiled exports it."""

from collections.abc import Iterator
from functools import cache, lru_cache
from io import BytesIO
from math import ceil, floor, hypot
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from hullwalker.grid.layout import Point
from hullwalker.scenario.picture import WHITE, Image, ImageLayer, ObjectLayer, Picture, Stamp, TileLayer

_PIECE = 256
"""A larger stamp is cut up, so that a backdrop is scaled only where it shows."""
_SCALED_PIECES = 1024

_Placed = tuple[int, float, float]


class _Piece(NamedTuple):
    surface: Surface
    corner: Point
    """From the point at which its stamp is placed."""
    size: tuple[int, int]
    solid: bool


def render_plain(picture: Picture) -> Surface:
    """The whole map on a transparent ground, as `tmxrasterizer` draws it."""
    left, top, width, height = picture.bounds
    surface = Surface((width, height), pygame.SRCALPHA)
    TilePainter(picture).paint(surface, (left, top), 1, plain=True)
    return surface


class TilePainter:
    """Images are decoded, and tiles cut and scaled, when they first show."""

    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        sheet = cache(lambda index: _decoded(picture.images[index]))
        self._pieces = cache(lambda index: _cut_up(picture.stamps[index], sheet(picture.stamps[index].image)))
        self._scaled = lru_cache(_SCALED_PIECES)(lambda surface, size: _scaled(surface, size, picture.native))
        self._reaches = [_reach(stamp) for stamp in picture.stamps]

    def paint(self, surface: Surface, origin: Point, scale: float, *, plain: bool) -> None:
        """Draw over `surface` the part of the map whose top left is the map pixel `origin`.

        Unless `plain`, sketches and unit tokens are left out. Calls whose origins lie whole surface
        pixels apart join exactly.
        """
        view = FRect(*origin, surface.width / scale, surface.height / scale).inflate(4 / scale, 4 / scale)
        corner = _snap(origin[0] * scale), _snap(origin[1] * scale)
        stamps = self._picture.stamps
        for layer in self._picture.layers:
            bleed = 0
            if isinstance(layer, TileLayer):
                placed = self._tiles_in(layer, view)
                # Scaled hexes no longer interlock, so each is drawn a pixel too large.
                bleed = 1 if self._picture.layout.stagger and scale != 1 else 0
            elif isinstance(layer, ObjectLayer):
                placed = self._objects_in(layer, view)
            else:
                placed = self._copies_in(layer, view)
            wanted = (place for place in placed if plain or not stamps[place[0]].sketch)
            surface.fblits(self._blits(wanted, Rect(corner, surface.size), scale, bleed))

    def _blits(
        self, placed: Iterator[_Placed], window: Rect, scale: float, bleed: int
    ) -> Iterator[tuple[Surface, tuple[int, int]]]:
        """Both edges of a piece snap to the same pixels as its neighbours', which leaves no seam."""
        for stamp, x, y in placed:
            for surface, (right, down), (width, height), solid in self._pieces(stamp):
                map_x, map_y, extra = _snap(x + right), _snap(y + down), bleed * solid
                left, top = _snap(map_x * scale) - extra, _snap(map_y * scale) - extra
                size = (
                    _snap((map_x + width) * scale) + extra - left,
                    _snap((map_y + height) * scale) + extra - top,
                )
                if window.colliderect((left, top), size):
                    yield self._scaled(surface, size), (left - window.x, top - window.y)

    def _tiles_in(self, layer: TileLayer, view: FRect) -> Iterator[_Placed]:
        layout = self._picture.layout
        home = layout.box_corner(layout.cell(0, 0))
        pitch_x = (layout.box_corner(layout.cell(2, 0))[0] - home[0]) / 2
        pitch_y = (layout.box_corner(layout.cell(0, 2))[1] - home[1]) / 2
        reach = max(self._reaches[index] for index in layer.stamps) + max(layout.box_size)
        near = view.move(-layer.offset[0], -layer.offset[1]).inflate(2 * reach, 2 * reach)
        cols = _within(near.left / pitch_x, near.right / pitch_x, layer.first_col, len(layer.rows[0]))
        rows = _within(near.top / pitch_y, near.bottom / pitch_y, layer.first_row, len(layer.rows))
        for row, line in self._lines(cols, rows):
            x, y = layout.box_corner(layout.cell(line.start, row))
            x_of_col_0, bottom = x - line.start * pitch_x + layer.offset[0], y + layout.box_size[1]
            tiles = layer.rows[row - layer.first_row]
            for col in line:
                if tile := tiles[col - layer.first_col]:
                    yield layer.stamps[tile - 1], x_of_col_0 + col * pitch_x, bottom + layer.offset[1]

    def _lines(self, cols: range, rows: range) -> Iterator[tuple[int, range]]:
        """Runs of cells that lie level with each other, in the order in which they are drawn."""
        picture = self._picture
        for row in rows[::-1] if picture.upward else rows:
            if picture.layout.stagger == "x":
                upper = (cols.start + picture.layout.even) % 2
                yield row, cols[upper::2]
                yield row, cols[1 - upper :: 2]
            else:
                yield row, cols[::-1] if picture.leftward else cols

    def _objects_in(self, layer: ObjectLayer, view: FRect) -> Iterator[_Placed]:
        for stamp, (x, y) in layer.placed:
            reach = self._reaches[stamp]
            if view.colliderect(x - reach, y - reach, 2 * reach, 2 * reach):
                yield stamp, x, y

    def _copies_in(self, layer: ImageLayer, view: FRect) -> Iterator[_Placed]:
        (x, y), (width, height) = layer.offset, self._picture.stamps[layer.stamp].size
        across = range(floor((view.left - x) / width), ceil((view.right - x) / width))
        down = range(floor((view.top - y) / height), ceil((view.bottom - y) / height))
        for row in down if layer.repeat_y else [0]:
            for col in across if layer.repeat_x else [0]:
                yield layer.stamp, x + col * width, y + row * height


def _snap(value: float) -> int:
    return floor(value + 0.5)


def _within(low: float, high: float, first: int, count: int) -> range:
    return range(max(floor(low), first), min(ceil(high), first + count))


def _reach(stamp: Stamp) -> float:
    """How far from where it is placed a stamp can show, along either axis."""
    return max(map(abs, stamp.centre)) + hypot(*stamp.size) / 2


def _decoded(image: Image) -> Surface:
    loaded = pygame.image.load(BytesIO(image.file))
    surface = Surface(loaded.size, pygame.SRCALPHA)
    surface.blit(loaded)
    if image.clear:
        with pygame.PixelArray(surface) as pixels:
            pixels.replace(image.clear, (0, 0, 0, 0))
    return surface


def _cut_up(stamp: Stamp, sheet: Surface) -> list[_Piece]:
    whole = _pressed(stamp, sheet)
    left, top = stamp.centre[0] - whole.width / 2, stamp.centre[1] - whole.height / 2
    boxes = [
        whole.get_rect().clip(x, y, _PIECE, _PIECE)
        for y in range(0, whole.height, _PIECE)
        for x in range(0, whole.width, _PIECE)
    ]
    return [
        _Piece(
            whole.subsurface(box), (left + box.x, top + box.y), box.size, whole.get_at(box.center).a == 255
        )
        for box in boxes
    ]


def _pressed(stamp: Stamp, sheet: Surface) -> Surface:
    surface = pygame.transform.scale(sheet.subsurface(stamp.cut), stamp.size)
    if stamp.tint != WHITE:
        surface.fill(stamp.tint, special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.rotate(pygame.transform.flip(surface, stamp.flip_x, stamp.flip_y), -stamp.turn)


def _scaled(surface: Surface, size: tuple[int, int], smooth: bool) -> Surface:
    """Other people's tiles are often pixel art, which is enlarged without blurring."""
    if size == surface.size:
        return surface
    if size[0] > surface.width and not smooth:
        return pygame.transform.scale(surface, size)
    # Smoothing mixes in the colour of transparent pixels, which would darken every edge.
    rim = (*pygame.transform.average_color(surface, consider_alpha=True)[:3], 0)
    rimmed = pygame.mask.from_surface(surface, 0).to_surface(setsurface=surface, unsetcolor=rim)
    return pygame.transform.smoothscale(rimmed, size)
