"""What lies behind a board in space: a nebula, stars, and a planet off its lower right corner."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from hullwalker.art.ground.shapes import Shape, disc, pressed
from hullwalker.art.ground.textures import cover, texture
from hullwalker.art.ground.zoom import Chunk, Decal, Pixel
from hullwalker.art.palette import Colour

PLANET_SHARE = 0.9
"""How much of its picture's width the planet takes; the rest is its glow."""

# In cell widths.
_NEBULA_SIZE = Vector2(40, 25)
_NEBULA_START = Vector2(-8, -7)
_PLANET_RADIUS = 10
_PLANET_FROM_CORNER = Vector2(0.4, 7.2)
_PATCH = 4

_MOST_STARS_IN_A_PATCH = 150
_PIXELS_TO_A_STAR = 1000
_STAR_REACH = 12
_STAR_COLOURS: tuple[Colour, ...] = ((196, 210, 255), (236, 238, 255), (255, 224, 200))
_MAGNITUDES = ((0.5, 90), (0.6, 140), (0.8, 170), (1.1, 220), (1.5, 255))
"""Radius and alpha."""
_RARITY = 7


class Sky:
    def __init__(self, board: Rect, cell_width: int) -> None:
        # The clouds are soft, so they are kept small, and enlarged a chunk at a time.
        self._step = step = 2 if cell_width < 40 else 4 if cell_width <= 120 else 8
        self._patch = _PATCH * cell_width
        self._nebula = pygame.transform.smoothscale(texture("nebula"), _NEBULA_SIZE * cell_width / step)
        self._nebula_corner = (board.topleft + _NEBULA_START * cell_width) // step
        self._radius = _PLANET_RADIUS * cell_width
        self._centre = board.bottomright + _PLANET_FROM_CORNER * cell_width
        side = 2 * self._radius / PLANET_SHARE / step
        self._planet = pygame.transform.smoothscale(texture("planet"), (side, side))

    def paint(self, chunk: Chunk) -> None:
        area, step = chunk.area, self._step
        # Enlarging runs from the first pixel to the last, so one more makes the next chunk join.
        view = Rect(area.x // step, area.y // step, area.width // step + 1, area.height // step + 1)
        small = Surface(view.size, depth=32)
        cover(small, view.move(-self._nebula_corner), self._nebula, 0)
        small.blit(self._planet, self._planet.get_rect(center=self._centre // step - view.topleft))
        pygame.transform.smoothscale(small, area.size, chunk.surface)
        chunk.surface.fblits(self._stars(area), pygame.BLEND_PREMULTIPLIED)

    def _stars(self, area: Rect) -> Iterator[tuple[Surface, Pixel]]:
        """Each patch of sky seeds its own, so zooming in adds stars and moves none."""
        near, patch = area.inflate(2 * _STAR_REACH, 2 * _STAR_REACH), self._patch
        count = min(_MOST_STARS_IN_A_PATCH, patch * patch // _PIXELS_TO_A_STAR)
        cols = range(near.left // patch, near.right // patch + 1)
        for col, row in product(cols, range(near.top // patch, near.bottom // patch + 1)):
            draw = Random(f"{col} {row}").random
            for index in range(count):
                x, y, size = int(draw() * patch) + col * patch, int(draw() * patch) + row * patch, draw()
                if near.collidepoint(x, y) and self._centre.distance_to((x, y)) > self._radius + _STAR_REACH:
                    magnitude = int(size**_RARITY * (len(_MAGNITUDES) - 0.7))
                    image, (right, down) = _star(magnitude, _STAR_COLOURS[index % len(_STAR_COLOURS)])
                    yield image, (x + right - area.x, y + down - area.y)


@cache
def _star(magnitude: int, colour: Colour) -> Decal:
    radius, alpha = _MAGNITUDES[magnitude]
    shapes: list[Shape] = []
    if radius > 1:
        shapes += [((*colour, glow), disc(radius * reach)) for reach, glow in ((3.4, 8), (2.2, 24))]
    if magnitude == len(_MAGNITUDES) - 1:
        flare = [Vector2(1 if turn % 90 else 8, 0).rotate(turn) for turn in range(0, 360, 45)]
        shapes.append(((*colour, 90), flare))
    return pressed([*shapes, ((*colour, alpha), disc(radius))], 1)
