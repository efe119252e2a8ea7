"""Heights and the board's edge. Both are drawn on a sheet of their own, from the lowest level up."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache

import pygame
from pygame import Surface

from hullwalker.art.ground import banks
from hullwalker.art.ground.colours import BACKDROP
from hullwalker.art.ground.shapes import Shape, corners_of, pressed
from hullwalker.art.ground.survey import Survey, scatter
from hullwalker.art.ground.zoom import Chunk, Decal, Zoom
from hullwalker.grid.geometry import Cell
from hullwalker.grid.layout import Layout

_VARIANTS = 2
_REMEMBERED_BANKS = 384
_CLEAR = (0, 0, 0, 0)


@lru_cache(_REMEMBERED_BANKS)
def _shapes(bank: banks.Bank, layout: Layout, native: bool) -> list[Shape]:
    return (banks.bank_shapes if native else banks.overlay_shapes)(bank, corners_of(layout))


class Heights:
    def __init__(self, survey: Survey, zoom: Zoom, native: bool) -> None:
        self._survey = survey
        self._native = native
        self._decal = lru_cache(_REMEMBERED_BANKS)(
            lambda bank: pressed(_shapes(bank, zoom.layout, native), zoom.unit)
        )

    def paint(self, chunk: Chunk) -> None:
        high = {cell: height for cell in chunk.cells if (height := self._survey.heights.get(cell))}
        if not high:
            return
        sheet = Surface(chunk.area.size, pygame.SRCALPHA)
        for level in sorted(set(high.values())):
            cells = sorted((cell for cell in high if high[cell] == level), key=lambda c: chunk.cells[c][1])
            chunk.stamp(((cell, self._decal(bank)) for cell in cells for bank in self._banks(cell)), sheet)
            for cell in cells:
                chunk.flood(cell, banks.lift(level) if self._native else _CLEAR, sheet)
        chunk.surface.blit(sheet, special_flags=pygame.BLEND_PREMULTIPLIED)

    def _banks(self, cell: Cell) -> Iterator[banks.Bank]:
        survey = self._survey
        height = survey.heights[cell]
        drops = [
            height - survey.heights.get(other, 0) if other in survey.terrain else 0
            for other in survey.beside(cell)
        ]
        for edge, drop in enumerate(drops):
            if drop > 0:
                juts = drops[edge - 1] > 0, drops[(edge + 1) % len(drops)] > 0
                yield banks.Bank(edge, drop, juts, height, survey.bed(cell), scatter(cell, _VARIANTS))


class Slab:
    """Cuts the ground off at the board's edge, and gives the board a thickness."""

    def __init__(self, survey: Survey, zoom: Zoom) -> None:
        self._survey = survey
        corners = corners_of(zoom.layout)
        self._side = cache(lambda edge, top: pressed(banks.slab_shapes(edge, top, corners), zoom.unit))
        self._brink = cache(lambda edge, top: pressed(banks.brink_shapes(edge, top, corners), zoom.unit))

    def paint(self, chunk: Chunk) -> None:
        survey = self._survey
        cells = [cell for cell in chunk.cells if cell in survey.terrain]
        if len(cells) == len(chunk.cells):
            return
        edges = [
            (cell, edge, survey.water(cell) or survey.bed(cell))
            for cell in sorted(cells, key=lambda cell: chunk.cells[cell][1])
            for edge, other in enumerate(survey.beside(cell))
            if other not in survey.terrain
        ]

        def along_edges(decal: Callable[[int, str], Decal]) -> Iterator[tuple[Cell, Decal]]:
            return ((cell, decal(edge, top)) for cell, edge, top in edges)

        sheet = Surface(chunk.area.size, pygame.SRCALPHA)
        sheet.fill(BACKDROP)
        chunk.stamp(along_edges(self._side), sheet)
        for cell in cells:
            chunk.flood(cell, _CLEAR, sheet)
        chunk.surface.blit(sheet)
        chunk.stamp(along_edges(self._brink))
