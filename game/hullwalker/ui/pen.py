"""Draws text and panels in layout units, which grow with the window."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from hullwalker.ui import theme
from hullwalker.ui.theme import Colour, Tint

Point = tuple[float, float]

SMALLEST_WINDOW = (1280, 720)
_ROOMY_WINDOW = (1600, 900)
_SMOOTHING = 3


def scale_for(size: tuple[int, int]) -> float:
    """Pixels to a layout unit: 1 up to 1600x900, and then in eighths."""
    return max(8, int(8 * min(size[0] / _ROOMY_WINDOW[0], size[1] / _ROOMY_WINDOW[1]))) / 8


class Pen:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.scale = scale_for(surface.size)
        self.area = Rect(0, 0, surface.width / self.scale, surface.height / self.scale)

    def pixels(self, rect: Rect) -> Rect:
        return Rect(*(round(value * self.scale) for value in rect))

    def units(self, pixel: Point) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def text(
        self,
        words: str,
        at: Point,
        size: int = 15,
        colour: Colour = theme.TEXT,
        *,
        bold: bool = False,
        anchor: str = "topleft",
        width: float | None = None,
    ) -> Rect:
        """One line, cut short with an ellipsis to fit `width`. Returns where it went."""
        most = None if width is None else round(width * self.scale)
        return self.image(lettering(words, round(size * self.scale), colour, bold, most), at, anchor)

    def measure(self, words: str, size: int = 15, *, bold: bool = False) -> int:
        return round(theme.font(round(size * self.scale), bold).size(words)[0] / self.scale)

    def paragraph(self, words: str, width: float, size: int = 15, colour: Colour = theme.TEXT) -> Surface:
        """Wrapped text, to measure and then draw with `image`."""
        return _paragraph(words, round(size * self.scale), colour, round(width * self.scale))

    def image(self, image: Surface, at: Point, anchor: str = "topleft") -> Rect:
        """Draw a picture that is already in pixels."""
        rect = image.get_rect(**{anchor: (round(at[0] * self.scale), round(at[1] * self.scale))})
        self.surface.blit(image, rect)
        return Rect(*(round(value / self.scale) for value in rect))

    def panel(self, rect: Rect, edge: Colour = theme.EDGE, fill: Tint = theme.PANEL, cut: int = 10) -> None:
        """The game's frame: a dark plate with two corners cut."""
        place = self.pixels(rect)
        self.surface.blit(_plate(place.size, edge, fill, round(cut * self.scale), round(self.scale)), place)

    def fill(self, rect: Rect, colour: Colour) -> None:
        self.surface.fill(colour, self.pixels(rect))

    def shape(self, points: Sequence[Point], colour: Colour) -> None:
        corners = [(x * self.scale, y * self.scale) for x, y in points]
        pygame.draw.polygon(self.surface, colour, corners)
        pygame.draw.aalines(self.surface, colour, True, corners)

    def pips(self, first: Rect, total: int, lit: int, colour: Colour) -> None:
        """A row of small bars, of which `first` is the first."""
        for index in range(total):
            self.fill(first.move(index * (first.width + 2), 0), colour if index < lit else theme.SOCKET)


@lru_cache(maxsize=1024)
def lettering(words: str, size: int, colour: Colour, bold: bool = False, most: int | None = None) -> Surface:
    font = theme.font(size, bold)
    line = " ".join(words[:400].splitlines())
    if most is not None and font.size(line)[0] > most:
        while line and font.size(line + "…")[0] > most:
            line = line[:-1]
        line = line.rstrip() + "…"
    return font.render(line if font.size(line)[0] else " ", True, colour)


@lru_cache(maxsize=128)
def _paragraph(words: str, size: int, colour: Colour, width: int) -> Surface:
    return theme.font(size).render(words[:2000] or " ", True, colour, wraplength=width)


@lru_cache(maxsize=128)
def _plate(size: tuple[int, int], edge: Colour, fill: Tint, cut: int, line: int) -> Surface:
    """Only the two cut corners need smoothing, so one is drawn large and used twice."""
    plate = Surface(size, pygame.SRCALPHA)
    plate.fill(edge)
    plate.fill(fill, plate.get_rect().inflate(-2 * line, -2 * line))
    span = (cut + line) * _SMOOTHING
    corner = Surface((span, span), pygame.SRCALPHA)
    corner.fill((*edge, 0))
    for colour, inset in ((edge, 0), (fill, line * _SMOOTHING)):
        slant = cut * _SMOOTHING + inset * 0.45
        pygame.draw.polygon(
            corner, colour, [(slant, inset), (span, inset), (span, span), (inset, span), (inset, slant)]
        )
    corner = pygame.transform.smoothscale_by(corner, 1 / _SMOOTHING)
    far = corner.get_rect(bottomright=size)
    for image, place in ((corner, corner.get_rect()), (pygame.transform.flip(corner, True, True), far)):
        plate.fill((0, 0, 0, 0), place)
        plate.blit(image, place, special_flags=pygame.BLEND_RGBA_MAX)
    return plate
