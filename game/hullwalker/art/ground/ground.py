"""The ground as the window asks for it: any part, at any cell width, from a bounded cache."""

from collections import OrderedDict
from collections.abc import Iterable, Set
from functools import cached_property, lru_cache
from itertools import product
from math import ceil, floor

from pygame import Rect, Surface

from hullwalker.art.ground.colours import BACKDROP, DECK, TERRAIN_COLOURS
from hullwalker.art.ground.painter import ForeignPainter, NativePainter, SpacePainter
from hullwalker.art.ground.props import Prop, decal_of, prop_at, veiled
from hullwalker.art.ground.sky import Sky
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

    def __init__(self, board: Board, picture: Picture, content: Content, *, in_space: bool = False) -> None:
        self.mark_terrain = False
        """Whether to put an icon on each cell that is not open ground."""
        self._picture = picture
        self._survey = survey = Survey(board, content, in_space)
        self._tiles = TilePainter(picture)
        self._painter = lru_cache(_ZOOMS_KEPT)(self._painter_at)
        self._painted = lru_cache(_ZOOMS_KEPT)(self._painted_area)
        self._backdrop = Surface((CHUNK, CHUNK), depth=32)
        self._backdrop.fill(BACKDROP)
        self._last_view: tuple[Pixel, int] = (0, 0), 0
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
        self._paint_ahead(Rect(origin, surface.size), cell_width)
        while len(self._chunks) > len(corners) + SPARE_CHUNKS:
            self._chunks.popitem(last=False)

    def props(self, origin: Pixel, size: Pixel, cell_width: int, occupied: Set[Cell]) -> list[PlacedProp]:
        """What stands in view, in no order. Each sorts just behind a unit at the centre of its cell."""
        if not self._picture.native:
            return []
        view, layout = Rect((0, 0), size), self._survey.layout
        in_front = {layout.cell_at(x, y + layout.box_size[1]) for x, y in map(layout.centre, occupied)}
        placed = []
        near = view.move(origin).inflate(2 * cell_width, 2 * cell_width).clip(self._painted(cell_width))
        for corner in _chunk_corners(near):
            for cell, (x, y), prop in self._standing(corner, cell_width):
                image, (right, down) = _decal(prop, cell_width, cell in occupied, cell in in_front)
                position = x + right - origin[0], y + down - origin[1]
                if view.colliderect(position, image.size):
                    placed.append((y - origin[1] - cell_width // 12, image, position))
        return placed

    def overview(self) -> Surface:
        """One pixel for each cell, in its terrain's colour."""
        labels = [self._survey.layout.label(cell) for cell in self._survey.terrain]
        box = _box_round(labels, (1, 1))
        surface = Surface(box.size, depth=32)
        surface.fill(BACKDROP)
        colours = TERRAIN_COLOURS | ({"open": DECK} if self._survey.in_space else {})
        for (col, row), terrain in zip(labels, self._survey.terrain.values(), strict=True):
            surface.set_at((col - box.x, row - box.y), colours[terrain])
        return surface

    @cached_property
    def _box(self) -> Rect:
        layout = self._survey.layout
        return _box_round(map(layout.box_corner, self._survey.terrain), layout.box_size)

    def _painter_at(self, cell_width: int) -> ForeignPainter:
        survey, zoom = self._survey, Zoom(self._survey.layout, cell_width)
        if survey.in_space:
            sky = Sky(self.bounds(cell_width), cell_width)
            return SpacePainter(survey, self._tiles, zoom, sky, self._picture.native)
        return (NativePainter if self._picture.native else ForeignPainter)(survey, self._tiles, zoom)

    def _painted_area(self, cell_width: int) -> Rect:
        """Outside this there is only the backdrop."""
        board = self.bounds(cell_width).inflate(cell_width * 0.6, cell_width * 0.6)
        scale = cell_width / self._survey.layout.tile_width
        return board if self._picture.native else board.union([side * scale for side in self._picture.bounds])

    def _paint_ahead(self, view: Rect, cell_width: int) -> None:
        """Paint one chunk a frame in the path of a pan, so that a whole row is never due at once."""
        (x, y), last_width = self._last_view
        self._last_view = view.topleft, cell_width
        if last_width != cell_width:
            return
        ahead = view.move(CHUNK * ((view.x > x) - (view.x < x)), CHUNK * ((view.y > y) - (view.y < y)))
        for corner in _chunk_corners(
            ahead if self._survey.in_space else ahead.clip(self._painted(cell_width))
        ):
            if (corner, cell_width, self.mark_terrain) not in self._chunks:
                self._chunk(corner, cell_width)
                return

    def _chunk(self, corner: Pixel, cell_width: int) -> Surface:
        area = Rect(corner, (CHUNK, CHUNK))
        if not self._survey.in_space and not area.colliderect(self._painted(cell_width)):
            return self._backdrop
        key = corner, cell_width, self.mark_terrain
        if key not in self._chunks:
            self._chunks[key] = self._painter(cell_width).paint(area, self.mark_terrain)
        self._chunks.move_to_end(key)
        return self._chunks[key]


def _box_round(corners: Iterable[Pixel], size: Pixel) -> Rect:
    """Round boxes of one size."""
    xs, ys = zip(*corners, strict=True)
    return Rect((min(xs), min(ys)), size).union((max(xs), max(ys)), size)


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
