"""Signs that the typeface lacks. Each is about 12 units across, drawn round a centre."""

import pygame
from pygame import Rect, Vector2

from hullwalker.ui import theme
from hullwalker.ui.pen import Pen, Point
from hullwalker.ui.theme import Colour


def draw_sight(pen: Pen, centre: Point) -> None:
    middle = Vector2(centre) * pen.scale
    pygame.draw.aacircle(pen.surface, theme.AMBER, middle, 5.5 * pen.scale, round(1.2 * pen.scale))
    pygame.draw.aacircle(pen.surface, theme.AMBER, middle, 2 * pen.scale)


def draw_warning(pen: Pen, centre: Point) -> None:
    x, y = centre
    pen.shape([(x - 5.5, y + 4), (x - 0.5, y - 6), (x + 4.5, y + 4)], theme.RED)
    pen.fill(Rect(x - 1, y - 3, 2, 4), theme.INK)
    pen.fill(Rect(x - 1, y + 2, 2, 2), theme.INK)


def draw_swatch(colour: Colour, pen: Pen, centre: Point) -> None:
    pen.fill(Rect(0, 0, 12, 9).move_to(center=centre), colour)
