"""The ground as the window asks for it: any part, at any cell width, from a bounded cache."""

from collections import OrderedDict
from collections.abc import Set
from functools import cached_property, lru_cache
from itertools import product
from math import ceil, floor

from pygame import Rect, Surface

from hullwalker.art.ground.painter import ForeignPainter, NativePainter
from hullwalker.art.ground.props import Prop, decal_of, prop_at, veiled
from hullwalker.art.ground.survey import Survey
from hullwalker.art.ground.zoom import Decal, Pixel, Zoom
from hullwalker.art.tiles import TilePainter
from hullwalker.content.catalogue import Content
from hullwalker.grid.geometry import Cell
from hullwalker.scenario.board import Board
from hullwalker.scenario.picture import Picture

CHUNK = 256
SPARE_CHUNKS = 48
"""How many are kept besides those in view."""
_ZOOMS_KEPT = 2
_PROP_LISTS_KEPT = 512
_PROP_DECALS_KEPT = 256

PlacedProp = tuple[int, Surface, Pixel]
"""Its depth, which is the y of its foot; its image; and where that goes."""


class Ground:
    """An `origin` is the top left of the view, in the map's pixels scaled to `cell_width`."""

    def __init__(self, board: Board, picture: Picture, content: Content) -> None:
        self.mark_terrain = False
        """Whether to put an icon on each cell that is not open ground."""
        self._native = picture.native
        self._survey = survey = Survey(board, content)
        tiles, painter = TilePainter(picture), NativePainter if picture.native else ForeignPainter
        self._painter = lru_cache(_ZOOMS_KEPT)(
            lambda width: painter(survey, tiles, Zoom(board.layout, width))
        )
        self._chunks: OrderedDict[tuple[Pixel, int, bool], Surface] = OrderedDict()
        self._standing = lru_cache(_PROP_LISTS_KEPT)(lambda corner, width: _standing(survey, corner, width))

    def bounds(self, cell_width: int) -> Rect:
        """The smallest box round every cell."""
        scale, box = cell_width / self._survey.layout.tile_width, self._box
        left, top = floor(box.left * scale), floor(box.top * scale)
        return Rect(left, top, ceil(box.right * scale) - left, ceil(box.bottom * scale) - top)

    def draw(self, surface: Surface, origin: Pixel, cell_width: int) -> None:
        corners = _chunk_corners(Rect(origin, surface.size))
        surface.fblits(
            [(self._chunk((x, y), cell_width), (x - origin[0], y - origin[1])) for x, y in corners]
        )
        while len(self._chunks) > len(corners) + SPARE_CHUNKS:
            self._chunks.popitem(last=False)

    def props(self, origin: Pixel, size: Pixel, cell_width: int, occupied: Set[Cell]) -> list[PlacedProp]:
        """What stands in view, in no order. Each sorts just behind a unit at the centre of its cell."""
        if not self._native:
            return []
        view, layout = Rect((0, 0), size), self._survey.layout
        in_front = {layout.cell_at(x, y + layout.box_size[1]) for x, y in map(layout.centre, occupied)}
        placed = []
        for corner in _chunk_corners(view.move(origin).inflate(2 * cell_width, 2 * cell_width)):
            for cell, (x, y), prop in self._standing(corner, cell_width):
                image, (right, down) = _decal(prop, cell_width, cell in occupied, cell in in_front)
                position = x + right - origin[0], y + down - origin[1]
                if view.colliderect(position, image.size):
                    placed.append((y - origin[1] - cell_width // 12, image, position))
        return placed

    @cached_property
    def _box(self) -> Rect:
        layout = self._survey.layout
        xs, ys = zip(*map(layout.box_corner, self._survey.terrain), strict=True)
        return Rect(
            min(xs), min(ys), max(xs) - min(xs) + layout.box_size[0], max(ys) - min(ys) + layout.box_size[1]
        )

    def _chunk(self, corner: Pixel, cell_width: int) -> Surface:
        key = corner, cell_width, self.mark_terrain
        if key not in self._chunks:
            self._chunks[key] = self._painter(cell_width).paint(
                Rect(corner, (CHUNK, CHUNK)), self.mark_terrain
            )
        self._chunks.move_to_end(key)
        return self._chunks[key]


def _chunk_corners(area: Rect) -> list[Pixel]:
    across = range(area.left // CHUNK * CHUNK, area.right, CHUNK)
    return list(product(across, range(area.top // CHUNK * CHUNK, area.bottom, CHUNK)))


def _standing(survey: Survey, corner: Pixel, cell_width: int) -> list[tuple[Cell, Pixel, Prop]]:
    cells = Zoom(survey.layout, cell_width).cells_in(Rect(corner, (CHUNK, CHUNK)))
    return [
        (cell, centre, prop)
        for cell, centre in cells
        if (prop := prop_at(survey, cell)) and prop.has("standing")
    ]


@lru_cache(_PROP_DECALS_KEPT)
def _decal(prop: Prop, cell_width: int, occupied: bool, unit_behind: bool) -> Decal:
    decal = decal_of(prop, "cleared" if occupied and prop.has("cleared") else "standing", cell_width)
    is_tall = -decal.offset[1] > cell_width * 0.58
    return veiled(decal) if unit_behind and is_tall else decal
