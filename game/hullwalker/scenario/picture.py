"""How a map looks in Tiled, with its images inside it, so that a save needs no other file.

Pixels are the map's own, as `Layout` counts them. Hidden layers are left out.
"""

from msgspec import Struct

from hullwalker.grid.layout import Layout, Point

Box = tuple[int, int, int, int]
"""Left, top, width and height."""
Colour = tuple[int, int, int, int]

WHITE: Colour = (255, 255, 255, 255)


class Image(Struct, frozen=True):
    file: bytes
    clear: Colour | None = None
    """A colour that stands for transparent."""


class Stamp(Struct, frozen=True, omit_defaults=True):
    """A piece of an image as it is drawn: cut out, stretched, flipped, then turned about its centre."""

    image: int
    cut: Box
    size: tuple[int, int]
    centre: Point
    """From the point at which it is placed."""
    flip_x: bool = False
    flip_y: bool = False
    turn: float = 0
    """Degrees clockwise."""
    tint: Colour = WHITE
    sketch: bool = False
    """A stand-in for something that the game draws itself: a tree, a road, a unit."""


class TileLayer(Struct, frozen=True, tag=True):
    """Stamps placed at the bottom left corners of cells' boxes."""

    first_col: int
    first_row: int
    stamps: tuple[int, ...]
    rows: tuple[tuple[int, ...], ...]
    """For each cell, which of this layer's `stamps` it has, counting from 1; 0 for none."""
    offset: Point = (0, 0)


class ObjectLayer(Struct, frozen=True, tag=True):
    """Stamps placed anywhere, the lowest first."""

    placed: tuple[tuple[int, Point], ...]


class ImageLayer(Struct, frozen=True, tag=True):
    stamp: int
    offset: Point = (0, 0)
    repeat_x: bool = False
    repeat_y: bool = False


Layer = TileLayer | ObjectLayer | ImageLayer


class Picture(Struct, frozen=True):
    layout: Layout
    bounds: Box
    """What Tiled exports as the map's image."""
    images: tuple[Image, ...] = ()
    stamps: tuple[Stamp, ...] = ()
    layers: tuple[Layer, ...] = ()
    """The lowest first."""
    leftward: bool = False
    upward: bool = False
    """With `leftward`, the order in which square tiles are drawn."""
    native: bool = False
    """All its ground is from the game's own tilesets, so the game adds shores, roads, trees and buildings."""
