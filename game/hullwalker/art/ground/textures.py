"""Baked textures that repeat across the board and hide the repetition of its tiles."""

from functools import cache

import pygame
from pygame import Rect, Surface

from hullwalker.storage.places import shipped

_CELLS_ACROSS = 7
_CELLS_DOWN = 5


@cache
def texture(name: str) -> Surface:
    loaded = pygame.image.load(shipped("assets") / "props" / f"{name}.png")
    return loaded.convert(Surface((1, 1), pygame.SRCALPHA))


def stretched(name: str, cell_width: float) -> Surface:
    """One repeat of a texture that grows with the cells."""
    size = round(_CELLS_ACROSS * cell_width), round(_CELLS_DOWN * cell_width)
    return pygame.transform.smoothscale(texture(name), size)


def cover(surface: Surface, area: Rect, pattern: Surface, blend: int) -> None:
    """Repeat `pattern` over a surface that shows `area`, so that neighbouring areas join."""
    across = range(-(area.x % pattern.width), area.width, pattern.width)
    down = range(-(area.y % pattern.height), area.height, pattern.height)
    surface.fblits([(pattern, (x, y)) for x in across for y in down], blend)
