"""Small smooth pictures that are laid on the board: cell tints, base rings and labels."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

import pygame
from pygame import Surface, Vector2

from hullwalker.art.palette import SIDE_COLOURS
from hullwalker.grid.layout import Layout
from hullwalker.ui import theme
from hullwalker.ui.pen import lettering
from hullwalker.ui.theme import Colour

_SMOOTHING = 2
_CORNERS_BY_SIDE = {1: 28, 2: 6, 3: 4, 4: 8}
"""Each side's base has its own shape, so that colour is never the only sign."""


class Tint(NamedTuple):
    """How a region of cells is marked."""

    colour: Colour
    fill: int
    border: int = 240
    line: int = 5
    dashed: bool = False
    pattern: Literal["", "hatch", "boost", "boosts", "flag"] = ""
    wash: Colour | None = None
    """The colour of the fill, where it is not the border's."""


@lru_cache(maxsize=384)
def cell_mark(layout: Layout, cell_width: int, tint: Tint, borders: tuple[bool, ...]) -> Surface:
    """One cell of a region, with a line along each edge that is the region's."""
    scale = cell_width / layout.tile_width * _SMOOTHING
    image = _canvas(Vector2(layout.box_size) * scale + (8, 8), tint.colour)
    middle = Vector2(image.size) / 2
    corners = [(Vector2(corner) - layout.centre((0, 0))) * scale for corner in layout.outline((0, 0))]
    inner = [middle + corner * 0.9 for corner in corners]
    pygame.draw.polygon(image, (*(tint.wash or tint.colour), tint.fill), inner)
    _draw_pattern(image, tint, cell_width * _SMOOTHING)
    for (start, end), border in zip(pairwise([*corners, corners[0]]), borders, strict=True):
        for near, far in ((0, 0.2), (0.4, 0.6), (0.8, 1)) if tint.dashed else ((0, 1),):
            if border and tint.border:
                ends = middle + start.lerp(end, near), middle + start.lerp(end, far)
                pygame.draw.line(image, (*theme.INK, tint.border // 3), *ends, tint.line + 3)
                pygame.draw.line(image, (*tint.colour, tint.border), *ends, tint.line)
    return _smoothed(image)


@lru_cache(maxsize=256)
def base_ring(layout: Layout, width: int, side: int, facing: int, edge: Colour, spent: bool) -> Surface:
    """The plate under a unit, with an arrow for its facing."""
    radius, squash = width * _SMOOTHING * 0.37, _squash(layout)
    colour, alpha = SIDE_COLOURS[side], 130 if spent else 255
    image = _canvas(Vector2(radius * 3.2, radius * 3.2 * squash), colour)

    def point(degrees: float, reach: float) -> Vector2:
        x, y = Vector2(radius * reach, 0).rotate(degrees)
        return Vector2(image.size) / 2 + (x, y * squash)

    count = _CORNERS_BY_SIDE[side]
    # The last side's corners go in and out: a star.
    rim = [
        point(360 * n / count, 1.12 - 0.35 * (side == 4 and n % 2) - 0.12 * (side == 1)) for n in range(count)
    ]
    pygame.draw.polygon(image, (*[channel // 4 for channel in colour], alpha // 2), rim)
    pygame.draw.polygon(image, (*edge, alpha), rim, 5)
    heading = layout.heading(facing)
    arrow = [point(heading - 19, 1.02), point(heading, 1.52), point(heading + 19, 1.02)]
    pygame.draw.polygon(image, (*theme.INK, alpha), arrow, 5)
    pygame.draw.polygon(image, (*edge, alpha), arrow)
    return _smoothed(image)


@lru_cache(maxsize=256)
def outlined(words: str, size: int, colour: Colour) -> Surface:
    """Words that can be read on any ground."""
    face, edge = (
        lettering(words, size, colour, True, 20 * size),
        lettering(words, size, theme.INK, True, 20 * size),
    )
    image = Surface(Vector2(face.size) + (4, 4), pygame.SRCALPHA)
    image.fblits([(edge, (x, y)) for x in (0, 2, 4) for y in (0, 2, 4)])
    image.blit(face, (2, 2))
    return image


@lru_cache(maxsize=128)
def pips(left: int, full: int, colour: Colour, cell_width: int) -> Surface:
    pip = max(4, cell_width // 16)
    bar = Surface((full * (pip + 2) + 2, pip + 4))
    bar.fill(theme.INK)
    for index in range(full):
        bar.fill(colour if index < left else theme.SOCKET, (2 + index * (pip + 2), 2, pip, pip))
    return bar


def dashes(surface: Surface, start: Vector2, end: Vector2, colour: Colour) -> None:
    for gone in range(0, round(start.distance_to(end)), 16):
        near, far = start.move_towards(end, gone), start.move_towards(end, gone + 9)
        pygame.draw.aaline(surface, theme.INK, near + (0, 1), far + (0, 1), 4)
        pygame.draw.aaline(surface, colour, near, far, 2)


def trail(surface: Surface, points: Sequence[Vector2], colour: Colour) -> None:
    for shade, width in ((theme.INK, 7), (colour, 4)):
        for start, end in pairwise(points):
            pygame.draw.aaline(surface, shade, start, end, width)
            pygame.draw.aacircle(surface, shade, end, width * 0.5 + 2)


def _draw_pattern(image: Surface, tint: Tint, width: float) -> None:
    middle, ink = Vector2(image.size) / 2, (*tint.colour, 215)
    if tint.pattern == "hatch":
        for shift in (-0.14, 0, 0.14):
            slant = Vector2(0.07, -0.11) * width
            pygame.draw.line(
                image, ink, middle + (shift * width, 0) - slant, middle + (shift * width, 0) + slant, 4
            )
    if tint.pattern == "flag":
        foot, top = middle + Vector2(-0.04, 0.08) * width, middle + Vector2(-0.04, -0.13) * width
        pennant = [top, top + Vector2(0.15, 0.055) * width, top + Vector2(0, 0.11) * width]
        pygame.draw.line(image, theme.INK, foot, top, 5)
        pygame.draw.polygon(image, theme.INK, pennant, 5)
        pygame.draw.polygon(image, tint.colour, pennant)
    for shift in {"boost": (0.0,), "boosts": (-0.035, 0.035)}.get(tint.pattern, ()):
        chevron = [
            middle + Vector2(x + shift, y) * width for x, y in ((-0.02, -0.04), (0.02, 0), (-0.02, 0.04))
        ]
        pygame.draw.lines(image, (*theme.INK, 90), False, chevron, 7)
        pygame.draw.lines(image, ink, False, chevron, 4)


def _squash(layout: Layout) -> float:
    """How much flatter than regular the map's cells are."""
    regular = {None: 1.0, "x": 3**0.5 / 2, "y": 2 / 3**0.5}[layout.stagger]
    return layout.tile_height / layout.tile_width / regular


def _canvas(size: Vector2, colour: Colour) -> Surface:
    image = Surface((round(size.x / 4) * 4, round(size.y / 4) * 4), pygame.SRCALPHA)
    image.fill((*colour, 0))  # so that smoothing does not darken the edges
    return image


def _smoothed(image: Surface) -> Surface:
    return pygame.transform.smoothscale_by(image, 1 / _SMOOTHING)
