"""The game's mark: a jet in a hex."""

import pygame
from pygame import Surface, Vector2

from hullwalker.ui import theme

_SMOOTHING = 3
# The right half of each shape, in hundredths of the mark's width from its centre.
_JET = (
    (theme.AMBER, [(0, 18), (6, 18), (0, 38)]),
    (theme.CYAN, [(0, -2), (12, 0), (32, -14), (30, 0), (12, 16), (0, 16)]),
    (theme.TEXT, [(0, -37), (6, -20), (10, 10), (18, 24), (7, 20), (0, 20)]),
    (theme.INK, [(0, -22), (3, -12), (0, -4)]),
)


def emblem(size: int) -> Surface:
    large = Surface((size * _SMOOTHING, size * _SMOOTHING), pygame.SRCALPHA)
    large.fill((*theme.CYAN, 0))
    centre, unit = Vector2(large.size) / 2, large.width / 100
    for colour, radius in ((theme.CYAN, 50), (theme.BACKDROP, 44)):
        corners = [Vector2(0, radius).rotate(60 * corner) for corner in range(6)]
        pygame.draw.polygon(large, colour, [centre + corner * unit for corner in corners])
    for colour, half in _JET:
        whole = [*half, *((-x, y) for x, y in reversed(half))]
        pygame.draw.polygon(large, colour, [centre + Vector2(corner) * unit for corner in whole])
    return pygame.transform.smoothscale(large, (size, size))
