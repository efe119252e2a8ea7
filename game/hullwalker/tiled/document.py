"""A map as Tiled shows it, however it was saved. `tmx` builds it; the other modules say what it means."""

from typing import Literal

from msgspec import Struct

from hullwalker.grid.layout import Layout, Point
from hullwalker.scenario.picture import Box, Colour, Image
from hullwalker.tiled.problems import Place

LARGEST_IMAGE = 8192

Properties = dict[str, str]
"""Custom properties by folded name, with class defaults filled in and empty values left out."""
Shape = Literal["rectangle", "ellipse", "capsule", "polygon", "polyline", "point", "text"]


class Tileset(Struct, frozen=True):
    name: str
    properties: Properties
    offset: Point
    alignment: Point
    """Where a tile object's position lies in it, as fractions of its size."""
    fits_grid: bool
    keeps_aspect: bool


class Art(Struct, frozen=True):
    image: Image
    cut: Box


class Flips(Struct, frozen=True):
    horizontal: bool = False
    vertical: bool = False
    diagonal: bool = False
    """On a hex map's tile layers, a turn of 60 degrees."""
    turned_120: bool = False


class Tile(Struct, frozen=True):
    tileset: Tileset
    id: int
    kind: str
    """Its class."""
    properties: Properties
    art: Art | None
    """None if it cannot be had, which is already listed as an error."""
    flips: Flips
    size: Point
    """That of its own picture, to which the first frame of an animation is stretched."""


class Look(Struct, frozen=True):
    """How a layer is drawn, with the groups around it taken into account."""

    visible: bool
    offset: Point
    tint: Colour
    """Its opacity is in the alpha."""


class MapObject(Struct, frozen=True):
    id: int
    place: Place
    name: str
    kind: str
    """Its class."""
    properties: Properties
    shape: Shape
    position: Point
    size: Point
    rotation: float
    points: tuple[Point, ...]
    """A polygon's or polyline's corners, from its position."""
    tile: Tile | None
    opacity: float
    """0 if it is hidden."""


class Cells(Struct, frozen=True):
    """A tile layer, cropped to its tiles."""

    place: Place
    look: Look
    properties: Properties
    """With those of the groups around it, the nearest first."""
    first_col: int
    first_row: int
    rows: list[list[int]]
    """Keys into `tiles`; 0 for none."""
    tiles: dict[int, Tile]


class Objects(Struct, frozen=True):
    look: Look
    shift: Point
    """How far its objects are moved against the cells."""
    objects: list[MapObject]
    sorted_by_y: bool


class Backdrop(Struct, frozen=True):
    """An image layer."""

    look: Look
    art: Art
    repeat_x: bool
    repeat_y: bool


class Document(Struct, frozen=True):
    place: Place
    layout: Layout
    frame: Box
    """The columns and rows that Tiled exports."""
    render_order: str
    properties: Properties
    layers: list[Cells | Objects | Backdrop]
    """The lowest first."""

    @property
    def tile_layers(self) -> list[Cells]:
        return [layer for layer in self.layers if isinstance(layer, Cells)]

    @property
    def object_layers(self) -> list[Objects]:
        return [layer for layer in self.layers if isinstance(layer, Objects)]


def first_cell_with(key: int, layer: Cells) -> Place:
    row = next(index for index, keys in enumerate(layer.rows) if key in keys)
    return layer.place.at_cell(layer.first_col + layer.rows[row].index(key), layer.first_row + row)
