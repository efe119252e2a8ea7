"""How a map looks: its visible layers as a Picture."""

from collections.abc import Iterator
from itertools import product
from math import ceil, floor

from hullwalker.scenario.picture import (
    Box,
    Colour,
    Image,
    ImageLayer,
    Layer,
    ObjectLayer,
    Picture,
    Stamp,
    TileLayer,
)
from hullwalker.tiled.document import LARGEST_IMAGE, Art, Backdrop, Cells, Document, Objects, Tile
from hullwalker.tiled.pieces import is_unit
from hullwalker.tiled.shapes import Pose, object_pose, tile_pose
from hullwalker.tiled.values import is_yes

_BOTTOM_LEFT = (0, 1)


def read_picture(document: Document) -> Picture:
    press = _Press(document)
    layers = tuple(press.layers())
    squares = document.layout.stagger is None
    return Picture(
        layout=document.layout,
        bounds=_bounds(document),
        images=tuple(press.images),
        stamps=tuple(press.stamps),
        layers=layers,
        leftward=squares and document.render_order.startswith("left"),
        upward=squares and document.render_order.endswith("up"),
        native=press.native,
    )


class _Press:
    """Numbers each image and stamp as the layers first use it."""

    def __init__(self, document: Document) -> None:
        self.images: dict[Image, int] = {}
        self.stamps: dict[Stamp, int] = {}
        self._document = document
        shown = [
            tile for layer in document.tile_layers if layer.look.visible for tile in layer.tiles.values()
        ]
        self.native = bool(shown) and all(map(_is_ours, shown))

    def layers(self) -> Iterator[Layer]:
        for layer in self._document.layers:
            if not layer.look.visible:
                continue
            if isinstance(layer, Backdrop):
                yield self._image_layer(layer)
            elif isinstance(layer, Objects):
                yield self._object_layer(layer)
            elif layer.tiles:
                yield self._tile_layer(layer)

    def _tile_layer(self, layer: Cells) -> TileLayer:
        layout, numbers, stamps = self._document.layout, dict.fromkeys((0, *layer.tiles), 0), []
        for key, tile in layer.tiles.items():
            if tile.art:
                box = (layout.tile_width, layout.tile_height) if tile.tileset.fits_grid else tile.size
                pose = tile_pose(tile, box, _BOTTOM_LEFT, on_hexes=layout.stagger is not None)
                stamps.append(self._stamp(tile.art, pose, layer.look.tint, sketch=self._is_sketch(tile)))
                numbers[key] = len(stamps)
        rows = tuple(tuple(map(numbers.__getitem__, keys)) for keys in layer.rows)
        return TileLayer(layer.first_col, layer.first_row, tuple(stamps), rows, layer.look.offset)

    def _object_layer(self, layer: Objects) -> ObjectLayer:
        (right, down), tint, placed = layer.look.offset, layer.look.tint, []
        for thing in sorted(layer.objects, key=lambda thing: thing.position[1] if layer.sorted_by_y else 0):
            if not (thing.tile and thing.tile.art and thing.opacity):
                continue
            pose = object_pose(thing, thing.tile)
            if max(pose.size) > LARGEST_IMAGE:
                thing.place.error(
                    f"it is over the limit of {LARGEST_IMAGE} x {LARGEST_IMAGE} pixels; shrink it"
                )
            faded = *tint[:3], round(tint[3] * thing.opacity)
            stamp = self._stamp(
                thing.tile.art, pose, faded, sketch=is_unit(thing) or self._is_sketch(thing.tile)
            )
            placed.append((stamp, (thing.position[0] + right, thing.position[1] + down)))
        return ObjectLayer(tuple(placed))

    def _image_layer(self, layer: Backdrop) -> ImageLayer:
        width, height = layer.art.cut[2:]
        pose = Pose((width, height), (width / 2, height / 2), flip_x=False, flip_y=False, turn=0)
        stamp = self._stamp(layer.art, pose, layer.look.tint, sketch=False)
        return ImageLayer(stamp, layer.look.offset, layer.repeat_x, layer.repeat_y)

    def _stamp(self, art: Art, pose: Pose, tint: Colour, *, sketch: bool) -> int:
        image = self.images.setdefault(art.image, len(self.images))
        size = max(round(pose.size[0]), 1), max(round(pose.size[1]), 1)
        stamp = Stamp(image, art.cut, size, pose.centre, pose.flip_x, pose.flip_y, pose.turn, tint, sketch)
        return self.stamps.setdefault(stamp, len(self.stamps))

    def _is_sketch(self, tile: Tile) -> bool:
        """Among other people's tiles the game adds nothing, so there a sketch has to stay."""
        return self.native and _is_ours(tile) and is_yes(tile.properties.get("sketch", ""))


def _is_ours(tile: Tile) -> bool:
    return is_yes(tile.tileset.properties.get("hullwalker", ""))


def _bounds(document: Document) -> Box:
    """The cells, grown to hold image layers and then by the offsets of tile layers, hidden or not."""
    xs, ys = _edges_of_cells(document)
    for layer in document.layers:
        if isinstance(layer, Backdrop):
            (x, y), (width, height) = layer.look.offset, layer.art.cut[2:]
            xs += [] if layer.repeat_x else [floor(x), ceil(x + width)]
            ys += [] if layer.repeat_y else [floor(y), ceil(y + height)]
    rights, downs = zip((0, 0), *(layer.look.offset for layer in document.tile_layers), strict=True)
    left, top = min(xs) + floor(min(rights)), min(ys) + floor(min(downs))
    return left, top, max(xs) + ceil(max(rights)) - left, max(ys) + ceil(max(downs)) - top


def _edges_of_cells(document: Document) -> tuple[list[int], list[int]]:
    layout, (col, row, width, height) = document.layout, document.frame
    cols, rows = range(col, col + width), range(row, row + height)
    outermost = product([*cols[:2], *cols[-2:]], [*rows[:2], *rows[-2:]])  # two, for the stagger
    xs, ys = zip(*(layout.box_corner(layout.cell(*label)) for label in outermost), strict=True)
    return [min(xs), max(xs) + layout.box_size[0]], [min(ys), max(ys) + layout.box_size[1]]
