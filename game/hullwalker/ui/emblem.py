"""The game's mark: a walker's head in a hex."""

import pygame
from pygame import Surface, Vector2

from hullwalker.ui import theme

_SMOOTHING = 3
# The right half of each shape, in hundredths of the mark's width from its centre.
_HEAD = (
    (theme.AMBER, [(0, -10), (31, -27), (21, -8), (0, 0)]),
    (theme.TEXT, [(0, -24), (11, -20), (20, -6), (20, 12), (8, 30), (0, 30)]),
    (theme.INK, [(0, 1), (17, -6), (16, 7), (4, 13), (3, 24), (0, 24)]),
    (theme.CYAN, [(0, 4), (14, -2), (13, 5), (0, 10)]),
)


def emblem(size: int) -> Surface:
    large = Surface((size * _SMOOTHING, size * _SMOOTHING), pygame.SRCALPHA)
    large.fill((*theme.CYAN, 0))
    centre, unit = Vector2(large.size) / 2, large.width / 100
    for colour, radius in ((theme.CYAN, 50), (theme.BACKDROP, 44)):
        corners = [Vector2(0, radius).rotate(60 * corner) for corner in range(6)]
        pygame.draw.polygon(large, colour, [centre + corner * unit for corner in corners])
    for colour, half in _HEAD:
        whole = [*half, *((-x, y) for x, y in reversed(half))]
        pygame.draw.polygon(large, colour, [centre + Vector2(corner) * unit for corner in whole])
    return pygame.transform.smoothscale(large, (size, size))
