"""The night, and the floor of hexes, behind the menus."""

from functools import lru_cache
from math import sqrt

import pygame
from pygame import Color, Surface, Vector2

from hullwalker.ui import theme
from hullwalker.ui.pen import Pen

CELL = 250
"""A floor hex's width."""

_SQUASH = 0.42
_GLOW = (22, 62, 92)
_GLOW_SIZE = (48, 27)
_RINGS = 4


def stage_centre(pen: Pen) -> Vector2:
    """The middle of the lit hex."""
    return Vector2(pen.area.centerx + 270, pen.area.centery + 170)


def floor_offset(q: int, r: int) -> Vector2:
    return Vector2(q * 0.75, (r + q / 2) * sqrt(3) / 2 * _SQUASH) * CELL


def floor_hex(centre: Vector2, share: float = 1) -> list[Vector2]:
    corners = (Vector2(CELL / 2 * share, 0).rotate(60 * corner) for corner in range(6))
    return [centre + Vector2(x, y * _SQUASH) for x, y in corners]


def draw_backdrop(pen: Pen) -> None:
    pen.surface.blit(_backdrop(pen.surface.size))


def forget_backdrop() -> None:
    """It is as large as the window, and a battle has no use for it."""
    _backdrop.cache_clear()


@lru_cache(maxsize=1)
def _backdrop(size: tuple[int, int]) -> Surface:
    pen = Pen(Surface(size, depth=32))
    centre = stage_centre(pen)
    pygame.transform.smoothscale(_glow(pen, centre), size, pen.surface)
    for q in range(-_RINGS - 2, _RINGS + 3):
        for r in range(-2 * _RINGS, 2 * _RINGS + 1):
            offset = floor_offset(q, r)
            strength = 1 - Vector2(offset.x, offset.y / _SQUASH * (1.5 if offset.y < 0 else 1)).length() / 900
            if strength > 0:
                _light(pen, centre + offset, strength**1.5)
    return pen.surface


def _glow(pen: Pen, centre: Vector2) -> Surface:
    glow = Surface(_GLOW_SIZE, depth=32)
    pitch = Vector2(pen.area.size).elementwise() / Vector2(_GLOW_SIZE)
    for x in range(glow.width):
        for y in range(glow.height):
            away = (Vector2(x, y).elementwise() * pitch - centre + (0, 130)).length() / 420
            glow.set_at((x, y), Color(theme.BACKDROP).lerp(_GLOW, 1 / (1 + away**2) ** 2))
    return glow


def _light(pen: Pen, centre: Vector2, strength: float) -> None:
    under = pen.surface.get_rect().inflate(-2, -2)
    dark = pen.surface.get_at(pygame.Rect(centre * pen.scale, (1, 1)).clamp(under).topleft)
    for share, colour, mix in ((0.97, theme.EDGE, 0.7), (0.95, _GLOW, 0.5)):
        red, green, blue, _ = dark.lerp(colour, strength * mix)
        pen.shape([(x, y) for x, y in floor_hex(centre, share)], (red, green, blue))
