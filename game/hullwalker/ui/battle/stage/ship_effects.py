"""The large effects: missiles, a main cannon's beam, and a section drifting away."""

from math import pi, sin

import pygame
from pygame import Surface, Vector2

from hullwalker.art.ships.look import HullLook
from hullwalker.content.terms import SectionName
from hullwalker.ui.battle.stage.camera import Camera
from hullwalker.ui.battle.stage.effects import Effect, glow
from hullwalker.ui.portraits import shipyard_for
from hullwalker.ui.theme import Colour

_TRAIL = 14
_SMOKE = (226, 228, 236)


def missile(start: Vector2, end: Vector2, seconds: float, bend: float) -> Effect:
    """It curves out to one side by `bend` of the way, trailing smoke."""
    aside = (end - start).rotate(90) * bend

    def paint(surface: Surface, camera: Camera, progress: float) -> None:
        size = camera.cell_width
        for puff in reversed(range(_TRAIL)):
            if (along := progress - puff * 0.022) > 0:
                point = camera.pixel(start.lerp(end, along) + aside * sin(pi * along))
                pygame.draw.aacircle(surface, _SMOKE, point, size * 0.05 * (1 - puff / _TRAIL))
                if not puff:
                    glow(surface, point, size * 0.22, (255, 170, 70))

    return Effect(seconds, paint)


def lance(start: Vector2, end: Vector2, width: float, colour: Colour) -> Effect:
    """A main cannon: light gathers at the muzzle, then a beam `width` cells wide swells and dies."""

    def paint(surface: Surface, camera: Camera, progress: float) -> None:
        muzzle, size = camera.pixel(start), camera.cell_width
        glow(surface, muzzle, size * 1.5 * min(progress / 0.3, (1 - progress) / 0.4, 1), colour)
        if progress < 0.3:
            return
        tip = muzzle.lerp(camera.pixel(end), min(1, (progress - 0.3) * 9))
        swell = min(1, (progress - 0.3) * 8, (1 - progress) * 3) * (1 + 0.08 * sin(progress * 70))
        for gone in range(0, round(muzzle.distance_to(tip)), size // 2):
            glow(surface, muzzle.move_towards(tip, gone), size * (0.5 + width * 0.6) * swell, colour)
        for share, shade in ((1, colour), (0.7, pygame.Color(colour).lerp("white", 0.6)), (0.4, "white")):
            thickness = max(1, round(size * width * 0.6 * share * swell))
            pygame.draw.aaline(surface, shade, muzzle, tip, thickness)
            for point in (muzzle, tip):
                pygame.draw.aacircle(surface, shade, point, thickness / 2)

    return Effect(1.5, paint)


def breaking_away(
    look: HullLook, section: SectionName, turn: float, pivot: Vector2, drift: Vector2
) -> Effect:
    def paint(surface: Surface, camera: Camera, progress: float) -> None:
        image, offset = shipyard_for(camera.layout).hull(look, turn, camera.cell_width, only=section)
        fading = image.copy()
        fading.set_alpha(round(255 * min(1, (1 - progress) * 2)))
        surface.blit(fading, camera.pixel(pivot + drift * (1 - (1 - progress) ** 2)) + offset)

    return Effect(2.2, paint)
