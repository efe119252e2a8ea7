"""Water with a curving shore.

Wet cells are drawn small and blurred. The blurred alpha, with noise added, says how wet each pixel is, and a
table turns that into beach, foam or open water.
"""

from functools import cache, cached_property
from itertools import pairwise

import pygame
from pygame import Color, Rect, Surface

from hullwalker.art.ground.colours import TERRAIN_COLOURS, mixed
from hullwalker.art.ground.survey import Survey
from hullwalker.art.ground.textures import cover, stretched
from hullwalker.art.ground.zoom import Chunk, Zoom
from hullwalker.art.palette import Colour
from hullwalker.grid.geometry import Cell

_STEP = 4
"""Pixels of the ground to one of the small picture."""
_BLUR = 15
_WET = 200
"""The rest of the alpha's range is left for the noise."""
_DRY = (132, 200, 184, 0)
_OPEN_SEA = (18, 58, 104)
_WATERLINE = 122

_Stops = tuple[tuple[int, tuple[int, int, int, int]], ...]
_SHORE: _Stops = (
    (0, (170, 164, 112, 0)),
    (58, (170, 164, 112, 0)),
    (76, (214, 198, 148, 255)),
    (100, (218, 202, 154, 255)),
    (_WATERLINE - 5, (176, 166, 130, 255)),
    (_WATERLINE + 1, (240, 250, 244, 255)),
    (_WATERLINE + 8, (226, 246, 240, 220)),
    (_WATERLINE + 22, (200, 240, 232, 0)),
    (168, (214, 244, 240, 0)),
    (176, (214, 244, 240, 100)),
    (184, (214, 244, 240, 0)),
    (255, (214, 244, 240, 0)),
)
_IS_WATER = bytes(255 * (wetness >= _WATERLINE) for wetness in range(256))


class Water:
    def __init__(self, survey: Survey, zoom: Zoom) -> None:
        self._survey = survey
        self._zoom = zoom
        self._radius = max(1, round(_BLUR * zoom.unit / _STEP))
        self._noise = stretched("shore", zoom.cell_width / _STEP)

    def paint(self, chunk: Chunk) -> None:
        wet = {cell: water for cell in chunk.cells if (water := self._survey.water(cell))}
        if not wet:
            return
        margin = 2 * self._radius + 1
        area = chunk.area.inflate(2 * margin * _STEP, 2 * margin * _STEP)
        small = Surface((area.width // _STEP, area.height // _STEP), pygame.SRCALPHA)
        small.fill(_DRY)
        for cell, water in wet.items():
            colour = self._deep_colour(cell) if water == "water" else TERRAIN_COLOURS[water]
            pygame.draw.polygon(small, (*colour, _WET), self._zoom.outline(cell, area.topleft, _STEP))
        small = pygame.transform.box_blur(pygame.transform.box_blur(small, self._radius), self._radius)
        cover(small, Rect((area.x // _STEP, area.y // _STEP), small.size), self._noise, pygame.BLEND_RGBA_ADD)
        # Enlarging runs from the first pixel to the last, so one more makes the next chunk join.
        inner = small.subsurface(
            margin, margin, chunk.area.width // _STEP + 1, chunk.area.height // _STEP + 1
        )
        field = pygame.transform.smoothscale(inner, chunk.area.size)
        cover(field, chunk.area, self._swell, pygame.BLEND_RGB_ADD)
        _paint_field(chunk.surface, field)

    @cached_property
    def _swell(self) -> Surface:
        return stretched("swell", self._zoom.cell_width)

    def _deep_colour(self, cell: Cell) -> Colour:
        """It darkens by degrees away from the shore."""
        near = [cell, *self._survey.grid.around(cell)]
        return mixed(TERRAIN_COLOURS["water"], _OPEN_SEA, sum(map(self._survey.is_far_out, near)) / len(near))


def _paint_field(surface: Surface, field: Surface) -> None:
    pixels = bytearray(pygame.image.tobytes(field, "BGRA"))
    wetness = pixels[3::4]
    pixels[3::4] = wetness.translate(_IS_WATER)
    surface.blit(pygame.image.frombuffer(pixels, field.size, "BGRA"))
    for channel, table in enumerate(_shore_tables()):
        pixels[channel::4] = wetness.translate(table)
    surface.blit(pygame.image.frombuffer(pixels, field.size, "BGRA"))


@cache
def _shore_tables() -> list[bytes]:
    """The shore's blue, green, red and alpha at each wetness."""
    colours = [
        Color(first).lerp(second, (wetness - start) / (end - start))
        for (start, first), (end, second) in pairwise(_SHORE)
        for wetness in range(start, end)
    ] + [Color(_SHORE[-1][1])]
    return [bytes(colour[channel] for colour in colours) for channel in (2, 1, 0, 3)]
