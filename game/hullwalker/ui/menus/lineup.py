"""A side's machines as a grid of portraits."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from hullwalker.art.palette import SIDE_COLOURS
from hullwalker.art.studio import Studio
from hullwalker.ui import theme
from hullwalker.ui.pen import Pen
from hullwalker.ui.portraits import Likeness, picture_of

_SIZES = (104, 88, 76, 64, 52)
_LABEL = 18
_GAP = 6
_BURNT = (96, 84, 84)


class Figure(NamedTuple):
    portrait: Likeness
    label: str
    number: int = 1
    wrecked: bool = False


def draw_lineup(pen: Pen, studio: Studio, box: Rect, figures: Sequence[Figure], most: int) -> None:
    """As large as `most` would fit, so that sides match. With too many, the last place counts the rest."""
    places = _places(box, next((size for size in _SIZES if len(_places(box, size)) >= most), _SIZES[-1]))
    if len(places) < len(figures):
        last = places.pop()
        rest = sum(figure.number for figure in figures[len(places) :])
        pen.text(f"+{rest}", last.center, 17, theme.DIM, bold=True, anchor="center")
    for place, figure in zip(places, figures, strict=False):
        _draw_figure(pen, studio, place, figure)


def side_colour(side: int) -> theme.Colour:
    """Light enough to read on a dark plate."""
    red, green, blue, _ = pygame.Color(SIDE_COLOURS[side]).lerp(theme.TEXT, 0.25)
    return red, green, blue


def _places(box: Rect, size: int) -> list[Rect]:
    return [
        Rect(x, y, size, size)
        for y in range(box.top, box.bottom - size - _LABEL + 1, size + _LABEL + _GAP)
        for x in range(box.left, box.right - size + 1, size + _GAP)
    ]


def _draw_figure(pen: Pen, studio: Studio, place: Rect, figure: Figure) -> None:
    colour = SIDE_COLOURS[figure.portrait.side]
    red, green, blue, _ = pygame.Color(theme.BACKDROP).lerp(colour, 0.04 if figure.wrecked else 0.16)
    pen.panel(place, theme.EDGE_OFF if figure.wrecked else colour, (red, green, blue, 255), cut=6)
    if image := picture_of(studio, figure.portrait, round((place.width - 8) * pen.scale)):
        if figure.wrecked:
            image = pygame.transform.grayscale(image)
            image.fill(_BURNT, special_flags=pygame.BLEND_RGB_MULT)
        pen.image(image, place.center, "center")
    if figure.wrecked:
        pen.text("WRECK", place.center, 13, theme.RED, bold=True, anchor="center")
    if figure.number > 1:
        badge = Rect(place.right - 25, place.top, 25, 19)
        pen.fill(badge, side_colour(figure.portrait.side))
        times = f"\N{MULTIPLICATION SIGN}{figure.number}" if figure.number < 10 else str(figure.number)
        pen.text(times, badge.center, 14, theme.INK, bold=True, anchor="center")
    shade = theme.OFF if figure.wrecked else theme.DIM
    pen.text(
        figure.label,
        (place.centerx, place.bottom + 2),
        13,
        shade,
        anchor="midtop",
        width=place.width + _GAP - 2,
    )
