"""The colours and type that every screen shares."""

from functools import cache

import fontpkg_play
import pygame

Colour = tuple[int, int, int]
Tint = tuple[int, int, int, int]

BACKDROP: Colour = (9, 14, 24)
PANEL: Tint = (10, 18, 30, 238)
PANEL_HOVERED: Tint = (20, 40, 60, 244)
PANEL_CHOSEN: Tint = (18, 62, 88, 244)
PANEL_ARMED: Tint = (62, 45, 18, 244)
EDGE: Colour = (58, 104, 130)
EDGE_OFF: Colour = (40, 54, 70)
SOCKET: Colour = (48, 58, 76)

TEXT: Colour = (226, 238, 246)
DIM: Colour = (146, 170, 190)
OFF: Colour = (98, 114, 134)
CYAN: Colour = (90, 225, 255)
AMBER: Colour = (255, 196, 84)
RED: Colour = (255, 104, 84)
GREEN: Colour = (120, 230, 150)
INK: Colour = (12, 15, 26)


def font_file(bold: bool = False) -> str:
    return str(fontpkg_play.ROOT / "files" / f"Play-{'Bold' if bold else 'Regular'}.ttf")


@cache
def font(size: int, bold: bool = False) -> pygame.Font:
    return pygame.Font(font_file(bold), size)
