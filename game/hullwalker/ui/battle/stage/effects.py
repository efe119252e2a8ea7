"""Tracers, beams, sparks, explosions and floating words. They only decorate: nothing waits on them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from random import Random

import pygame
from pygame import Surface, Vector2

from hullwalker.ui import theme
from hullwalker.ui.battle.stage.camera import Camera
from hullwalker.ui.battle.stage.marks import outlined
from hullwalker.ui.theme import Colour

Painter = Callable[[Surface, Camera, float], None]
"""Draws an effect that is some fraction of the way through its life."""

_HOT: Colour = (255, 246, 214)
_FIRE = ((255, 248, 206), (255, 190, 66), (238, 96, 36), (70, 58, 62))
_scatter = Random(0)


@dataclass(eq=False)
class Effect:
    seconds: float
    paint: Painter
    in_front: bool = False
    age: float = 0


def tracer(start: Vector2, end: Vector2, seconds: float, heavy: bool) -> Effect:
    def paint(surface: Surface, camera: Camera, progress: float) -> None:
        muzzle, mark, size = camera.pixel(start), camera.pixel(end), camera.cell_width
        glow(surface, muzzle, size * 0.34 * (1 - progress), (255, 170, 70))
        for lag in (0,) if heavy else (0, 0.22, 0.44):
            ahead = progress * (1 if heavy else 1.44) - lag
            if 0 < ahead <= 1:
                tip = muzzle.lerp(mark, ahead)
                tail = tip.move_towards(muzzle, size * (0.55 if heavy else 0.3))
                pygame.draw.aaline(surface, theme.AMBER, tail, tip, max(2, size // (18 if heavy else 36)))
                pygame.draw.aaline(surface, _HOT, tail.lerp(tip, 0.4), tip, max(1, size // 45))
                glow(surface, tip, size * (0.24 if heavy else 0.12), (255, 170, 70))

    return Effect(seconds, paint)


def beam(start: Vector2, end: Vector2, seconds: float, colour: Colour) -> Effect:
    def paint(surface: Surface, camera: Camera, progress: float) -> None:
        muzzle, size = camera.pixel(start), camera.cell_width
        tip = muzzle.lerp(camera.pixel(end), min(1, progress * 4))
        strength = min(1, 2.5 * (1 - progress))
        pygame.draw.aaline(surface, colour, muzzle, tip, max(1, round(size / 12 * strength)))
        pygame.draw.aaline(surface, (255, 255, 255), muzzle, tip, max(1, round(size / 30 * strength)))
        for point in (muzzle, tip):
            glow(surface, point, size * 0.36 * strength, colour)

    return Effect(seconds, paint)


def sparks(spot: Vector2, colour: Colour = theme.AMBER) -> Effect:
    rays = [Vector2(_scatter.uniform(0.5, 1), 0).rotate(_scatter.uniform(0, 360)) for _ in range(10)]

    def paint(surface: Surface, camera: Camera, progress: float) -> None:
        centre, reach = camera.pixel(spot), camera.cell_width * 0.5
        for ray in rays:
            inner, outer = ray * reach * progress, ray * reach * (0.3 + 0.7 * progress)
            pygame.draw.aaline(surface, colour, centre + inner, centre + outer, 2)
        glow(surface, centre, reach * 0.6 * (1 - progress), colour)

    return Effect(0.25, paint)


def explosion(spot: Vector2, size: float) -> Effect:
    """`size` is its radius, in cell widths."""
    puffs = [
        (
            Vector2(_scatter.uniform(0.1, 0.75), 0).rotate(_scatter.uniform(0, 360)),
            _scatter.uniform(0.25, 0.45),
        )
        for _ in range(11)
    ]

    def paint(surface: Surface, camera: Camera, progress: float) -> None:
        radius = size * camera.cell_width
        centre = camera.pixel(spot) - (0, radius * 0.5 * progress**2)
        spread = 1 - (1 - progress) ** 3
        for layer in reversed(range(len(_FIRE))):
            # The hotter a layer, the smaller it is and the sooner it burns out.
            share = (layer + 2) / (len(_FIRE) + 1)
            life = min(1, progress * 8, (share - progress) * 3)
            for offset, bulk in puffs if life > 0 else ():
                place = centre + offset * radius * spread * share
                pygame.draw.aacircle(surface, _FIRE[layer], place, bulk * radius * share * life)
        glow(surface, centre, radius * 2 * (1 - progress), (200, 104, 30))

    return Effect(0.35 + size * 0.7, paint)


def ripple(spot: Vector2, colour: Colour) -> Effect:
    """A ring that spreads along the ground."""

    def paint(surface: Surface, camera: Camera, progress: float) -> None:
        width = camera.cell_width * (0.5 + 0.9 * progress)
        ring = pygame.Rect(0, 0, width, width * 0.6).move_to(center=camera.pixel(spot))
        pygame.draw.ellipse(surface, colour, ring, max(1, round(5 * (1 - progress))))

    return Effect(0.45, paint)


def caption(spot: Vector2, words: str, colour: Colour, line: int, *, large: bool = False) -> Effect:
    """Words that rise from a unit. `line` keeps those of one moment from overlapping."""

    def paint(surface: Surface, camera: Camera, progress: float) -> None:
        size = max(16, camera.cell_width // 5)
        image = outlined(words, size * 3 // 2 if large else size, colour).copy()
        image.set_alpha(round(255 * min(1, (1 - progress) * 4)))
        rise = camera.cell_width * (0.42 + 0.2 * progress) + line * size * 1.35
        surface.blit(image, image.get_rect(center=camera.pixel(spot) - (0, rise)))

    return Effect(1.3, paint, in_front=True)


def glow(surface: Surface, centre: Vector2, radius: float, colour: Colour) -> None:
    if radius >= 4:
        image = _glow(round(radius / 4) * 4, colour)
        surface.blit(image, image.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=64)
def _glow(radius: int, colour: Colour) -> Surface:
    image = Surface((2 * radius, 2 * radius))
    for ring in range(radius, 0, -1 - radius // 40):
        brightness = (1 - ring / radius) ** 2
        pygame.draw.circle(image, [round(channel * brightness) for channel in colour], (radius, radius), ring)
    return image
