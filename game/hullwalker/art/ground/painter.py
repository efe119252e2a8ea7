"""Paints one chunk of the ground, layer by layer, at one cell width."""

from functools import cache

import pygame
from pygame import Rect, Surface

from hullwalker.art.ground.colours import BACKDROP, TERRAIN_COLOURS
from hullwalker.art.ground.decks import Decks
from hullwalker.art.ground.icons import icon_of
from hullwalker.art.ground.props import decal_of, prop_at
from hullwalker.art.ground.relief import Heights, Slab
from hullwalker.art.ground.roads import Roads
from hullwalker.art.ground.shapes import corners_of, edges_of, pressed, ribbon
from hullwalker.art.ground.sky import Sky
from hullwalker.art.ground.survey import Survey
from hullwalker.art.ground.textures import cover, stretched, texture
from hullwalker.art.ground.water import Water
from hullwalker.art.ground.zoom import Chunk, Zoom
from hullwalker.art.tiles import TilePainter

_GRID = (12, 26, 36, 44)
_GRID_ON_DARK = (150, 180, 230, 32)
_LIMIT = (150, 166, 214, 150)
_BEYOND = (3, 5, 12, 105)
_CLEAR = (0, 0, 0, 0)


class ForeignPainter:
    """Leaves someone else's tiles as they are, under the grid and the edges of heights."""

    native = False

    def __init__(self, survey: Survey, tiles: TilePainter, zoom: Zoom) -> None:
        self._survey = survey
        self._tiles = tiles
        self._zoom = zoom
        self._heights = Heights(survey, zoom, self.native)
        self._icon = cache(lambda terrain: icon_of(terrain, zoom.unit))
        corners = corners_of(zoom.layout)
        # Half of an outline: the neighbours draw the rest.
        line = ribbon(corners[: len(corners) // 2 + 1], 1.1 / zoom.unit)
        self._grid = [pressed([(colour, line)], zoom.unit) for colour in (_GRID, _GRID_ON_DARK)]
        self._floor = cache(lambda prop: decal_of(prop, "floor", zoom.cell_width))

    def paint(self, area: Rect, mark_terrain: bool) -> Surface:
        chunk = Chunk(self._zoom, area)
        terrain = {cell: self._survey.terrain[cell] for cell in chunk.cells if cell in self._survey.terrain}
        self._paint_ground(chunk)
        chunk.stamp((cell, self._grid[self._is_dark(name)]) for cell, name in terrain.items())
        if mark_terrain:
            chunk.stamp((cell, icon) for cell, name in terrain.items() if (icon := self._icon(name)))
        return chunk.surface

    def _is_dark(self, terrain: str) -> bool:
        return self._survey.in_space or (self.native and terrain in ("water", "void", "debris"))

    def _paint_ground(self, chunk: Chunk) -> None:
        chunk.surface.fill(BACKDROP)
        self._paint_tiles(chunk)
        self._heights.paint(chunk)

    def _paint_tiles(self, chunk: Chunk) -> None:
        scale = self._zoom.scale
        self._tiles.paint(chunk.surface, (chunk.area.x / scale, chunk.area.y / scale), scale, plain=False)

    def _paint_floors(self, chunk: Chunk) -> None:
        # Shadows fall to the right, onto floors that are already there.
        cells = sorted(chunk.cells, key=lambda cell: -chunk.cells[cell][0])
        chunk.stamp((cell, self._floor(prop)) for cell in cells if (prop := prop_at(self._survey, cell)))


class NativePainter(ForeignPainter):
    """On the game's own tiles, it also adds what would be tedious to paint."""

    native = True

    def __init__(self, survey: Survey, tiles: TilePainter, zoom: Zoom) -> None:
        super().__init__(survey, tiles, zoom)
        self._water = Water(survey, zoom)
        self._roads = Roads(survey, zoom)
        self._slab = Slab(survey, zoom)
        self._mottle = stretched("mottle", zoom.cell_width)

    def _paint_ground(self, chunk: Chunk) -> None:
        survey = self._survey
        cells = [cell for cell in chunk.cells if cell in survey.terrain]
        # A map with a single layer has nothing under its roads and trees.
        chunk.surface.fill(TERRAIN_COLOURS[survey.usual_bed])
        for cell in cells:
            bed = survey.bed(cell)
            if bed != survey.usual_bed and (bed != survey.terrain[cell] or bed == "void"):
                chunk.flood(cell, TERRAIN_COLOURS[bed])
        self._paint_tiles(chunk)
        self._water.paint(chunk)
        self._heights.paint(chunk)
        self._roads.paint(chunk)
        self._paint_floors(chunk)
        for pattern in (self._mottle, texture("grain")):
            cover(chunk.surface, chunk.area, pattern, pygame.BLEND_RGB_MULT)
        self._slab.paint(chunk)


class SpacePainter(ForeignPainter):
    """The sky runs on under the board and past it, so a line and a shade mark the board's limit."""

    def __init__(self, survey: Survey, tiles: TilePainter, zoom: Zoom, sky: Sky, own_tiles: bool) -> None:
        super().__init__(survey, tiles, zoom)
        self._sky = sky
        self._own_tiles = own_tiles
        self._decks = Decks(survey, zoom)
        self._water = Water(survey, zoom)
        self._roads = Roads(survey, zoom)
        lines = [ribbon(ends, max(2, 1 / zoom.unit)) for ends in edges_of(corners_of(zoom.layout))]
        self._limits = [pressed([(_LIMIT, line)], zoom.unit) for line in lines]

    def _paint_ground(self, chunk: Chunk) -> None:
        self._sky.paint(chunk)
        self._mark_limit(chunk)
        if self._own_tiles:
            self._decks.paint(chunk)
        self._paint_tiles(chunk)
        self._heights.paint(chunk)
        if self._own_tiles:
            self._water.paint(chunk)
            self._roads.paint(chunk)
            self._paint_floors(chunk)

    def _mark_limit(self, chunk: Chunk) -> None:
        survey = self._survey
        cells = [cell for cell in chunk.cells if cell in survey.terrain]
        if len(cells) == len(chunk.cells):
            return
        shade = Surface(chunk.area.size, pygame.SRCALPHA)
        shade.fill(_BEYOND)
        for cell in cells:
            chunk.flood(cell, _CLEAR, shade)
        chunk.surface.blit(shade)
        chunk.stamp(
            (cell, limit)
            for cell in cells
            for other, limit in zip(survey.beside(cell), self._limits, strict=True)
            if other not in survey.terrain
        )
