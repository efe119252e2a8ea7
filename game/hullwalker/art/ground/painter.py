"""Paints one chunk of the ground, layer by layer, at one cell width."""

from functools import cache

import pygame
from pygame import Rect, Surface

from hullwalker.art.ground.colours import BACKDROP, TERRAIN_COLOURS
from hullwalker.art.ground.icons import icon_of
from hullwalker.art.ground.props import decal_of, prop_at
from hullwalker.art.ground.relief import Heights, Slab
from hullwalker.art.ground.roads import Roads
from hullwalker.art.ground.shapes import corners_of, pressed, ribbon
from hullwalker.art.ground.survey import Survey
from hullwalker.art.ground.textures import cover, stretched, texture
from hullwalker.art.ground.water import Water
from hullwalker.art.ground.zoom import Chunk, Zoom
from hullwalker.art.tiles import TilePainter

_GRID = (12, 26, 36, 44)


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
        self._grid = pressed([(_GRID, ribbon(corners[: len(corners) // 2 + 1], 1.1 / zoom.unit))], zoom.unit)

    def paint(self, area: Rect, mark_terrain: bool) -> Surface:
        chunk = Chunk(self._zoom, area)
        terrain = {cell: self._survey.terrain[cell] for cell in chunk.cells if cell in self._survey.terrain}
        self._paint_ground(chunk)
        chunk.stamp((cell, self._grid) for cell in terrain)
        if mark_terrain:
            chunk.stamp((cell, icon) for cell, name in terrain.items() if (icon := self._icon(name)))
        return chunk.surface

    def _paint_ground(self, chunk: Chunk) -> None:
        chunk.surface.fill(BACKDROP)
        self._paint_tiles(chunk)
        self._heights.paint(chunk)

    def _paint_tiles(self, chunk: Chunk) -> None:
        scale = self._zoom.scale
        self._tiles.paint(chunk.surface, (chunk.area.x / scale, chunk.area.y / scale), scale, plain=False)


class NativePainter(ForeignPainter):
    """On the game's own tiles, it also adds what would be tedious to paint."""

    native = True

    def __init__(self, survey: Survey, tiles: TilePainter, zoom: Zoom) -> None:
        super().__init__(survey, tiles, zoom)
        self._water = Water(survey, zoom)
        self._roads = Roads(survey, zoom)
        self._slab = Slab(survey, zoom)
        self._mottle = stretched("mottle", zoom.cell_width)
        self._floor = cache(lambda prop: decal_of(prop, "floor", zoom.cell_width))

    def _paint_ground(self, chunk: Chunk) -> None:
        survey = self._survey
        cells = [cell for cell in chunk.cells if cell in survey.terrain]
        # A map with a single layer has nothing under its roads and trees.
        chunk.surface.fill(TERRAIN_COLOURS[survey.usual_bed])
        for cell in cells:
            if (bed := survey.bed(cell)) not in (survey.terrain[cell], survey.usual_bed):
                chunk.flood(cell, TERRAIN_COLOURS[bed])
        self._paint_tiles(chunk)
        self._water.paint(chunk)
        self._heights.paint(chunk)
        self._roads.paint(chunk)
        # Shadows fall to the right, onto floors that are already there.
        cells.sort(key=lambda cell: -chunk.cells[cell][0])
        chunk.stamp((cell, self._floor(prop)) for cell in cells if (prop := prop_at(survey, cell)))
        for pattern in (self._mottle, texture("grain")):
            cover(chunk.surface, chunk.area, pattern, pygame.BLEND_RGB_MULT)
        self._slab.paint(chunk)
