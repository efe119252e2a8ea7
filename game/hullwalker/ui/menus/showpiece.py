"""The title screen's machines: a kestrel that converts, and the enemy behind it."""

from itertools import pairwise

import pygame
from pygame import Vector2

from hullwalker.art.look import BLEND_STEPS, Look
from hullwalker.art.studio import Studio
from hullwalker.ui import theme
from hullwalker.ui.menus.backdrop import floor_hex, floor_offset, stage_centre
from hullwalker.ui.pen import Pen

_MODES = ("walker", "hybrid", "jet")
_CONVERSIONS = tuple(pairwise((*_MODES, *_MODES[-2::-1])))
_HEADING = 128
_HERO_WIDTH = 380
_EXTRAS = ((Look("anvil", 2, "walker", 120), (1, -3)), (Look("skitter", 2, "pod", 60), (-1, -2)))
_EXTRA_WIDTH = 140
_HAZE = (120, 128, 156)
_WIDEST_IN_MOTION = 440
"""In pixels. Wider ones are slow to draw and to load, and motion hides the enlargement."""
_HOLD_SECONDS = 2.4
_STEP_SECONDS = 0.05


class Showpiece:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._step = 0
        self._wait = _HOLD_SECONDS
        self._prefetched: tuple[Look, int] | None = None

    def update(self, seconds: float) -> bool:
        """It waits for each picture, so that it never skips."""
        if not self._studio.busy:
            self._wait -= seconds
        if self._wait > 0:
            return False
        self._step += 1
        self._wait = _STEP_SECONDS if self._step % BLEND_STEPS else _HOLD_SECONDS
        return True

    def draw(self, pen: Pen) -> None:
        centre, look = stage_centre(pen), _look_at(self._step)
        for extra, cell in _EXTRAS:
            self._stand(pen, extra, centre + floor_offset(*cell), round(_EXTRA_WIDTH * pen.scale), _HAZE)
        _light_cell(pen, centre)
        width = round(_HERO_WIDTH * pen.scale)
        self._stand(pen, look, centre, width)
        for index, mode in enumerate(_MODES, start=-1):
            colour = theme.CYAN if mode in (look.mode, look.toward) else theme.OFF
            at = centre.x + index * 96, centre.y + 112
            pen.text(mode.upper(), at, 15, colour, bold=True, anchor="center")
        if not look.blend and self._prefetched != (look, width):
            self._prefetched = look, width
            coming = [_look_at(self._step + ahead) for ahead in range(1, BLEND_STEPS + 1)]
            self._studio.prefetch(coming[-1:], width)
            self._studio.prefetch(coming[:-1], min(width, _WIDEST_IN_MOTION))

    def _stand(self, pen: Pen, look: Look, at: Vector2, width: int, tint: theme.Colour | None = None) -> None:
        drawn = min(width, _WIDEST_IN_MOTION) if look.blend else width
        if sprite := self._studio.sprite(look, drawn):
            factor = width / drawn
            for image, offset in ((sprite.shadow, sprite.shadow_offset), (sprite.image, sprite.offset)):
                sized = pygame.transform.smoothscale_by(image, factor)
                if tint:
                    sized.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
                pen.surface.blit(sized, at * pen.scale + Vector2(offset) * factor)


def _look_at(step: int) -> Look:
    conversion, blend = divmod(step, BLEND_STEPS)
    mode, toward = _CONVERSIONS[conversion % len(_CONVERSIONS)]
    return Look("kestrel", 1, mode, _HEADING, toward=toward, blend=blend).settled()


def _light_cell(pen: Pen, centre: Vector2) -> None:
    red, green, blue, _ = pygame.Color(theme.BACKDROP).lerp(theme.CYAN, 0.3)
    for share, colour in ((0.97, theme.CYAN), (0.93, (red, green, blue))):
        pen.shape([(x, y) for x, y in floor_hex(centre, share)], colour)
