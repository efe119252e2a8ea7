"""Paints a ship's parts as flat polygons, which needs no numpy and is quick enough to animate."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2, Vector3

from hullwalker.art.ground.zoom import Decal
from hullwalker.art.palette import INK, Colour
from hullwalker.art.ships.parts import Facet, Glow, Part

Placed = tuple[Sequence[Part], Vector3]
"""Parts, and how far they have slid."""

_SUN = Vector3(-0.42, 0.55, 0.72).normalize()
_SUNLIT, _SHADE = Vector3(1.08, 1.04, 0.97), Vector3(0.44, 0.48, 0.63)
_TONES = 16
_INK_WIDTH = 0.028


class View(NamedTuple):
    """A point of the ship lands on the pixel that is its dot product with each of `across` and `down`."""

    across: Vector3
    down: Vector3
    heading: float
    """Degrees clockwise from east, for the sun."""

    def scaled(self, by: float) -> "View":
        return View(self.across * by, self.down * by, self.heading)


def bounds(model: Sequence[Placed], view: View) -> Rect:
    across, down, unit = view.across, view.down, view.across.length()
    boxes = []
    for parts, slide in model:
        points = [point for part in parts for facet in part.facets for point in facet.points]
        xs, ys = list(map(across.dot, points)), list(map(down.dot, points))
        for at, radius, _ in (glow for part in parts for glow in part.glows):
            xs += across.dot(at) - radius * unit, across.dot(at) + radius * unit
            ys += down.dot(at) - radius * unit, down.dot(at) + radius * unit
        left, top = floor(min(xs) + across.dot(slide)), floor(min(ys) + down.dot(slide))
        boxes.append(Rect(left, top, ceil(max(xs) - min(xs)), ceil(max(ys) - min(ys))))
    return boxes[0].unionall(boxes).inflate(8, 8) if boxes else Rect(0, 0, 1, 1)


def paint(model: Sequence[Placed], view: View, samples: int) -> Decal:
    box = bounds(model, view)
    canvas = _Canvas(box, view, samples)
    placed = [(part, slide) for parts, slide in model for part in parts]
    for part, slide in sorted(
        placed, key=lambda each: (each[0].layer, canvas.eye.dot(each[0].anchor + each[1]))
    ):
        canvas.draw(part, slide)
    image = pygame.transform.smoothscale(canvas.surface, box.size) if samples > 1 else canvas.surface
    return Decal(image, box.topleft)


class _Canvas:
    def __init__(self, box: Rect, view: View, samples: int) -> None:
        self.surface = Surface(Vector2(box.size) * samples, pygame.SRCALPHA)
        self._across, self._down, _ = view.scaled(samples)
        self._left, self._top = box.left * samples, box.top * samples
        self._unit = self._across.length()
        self._sun = _SUN.rotate_z(-view.heading)
        self.eye = self._across.cross(self._down)
        """Toward the camera."""

    def draw(self, part: Part, slide: Vector3) -> None:
        across, down, faces_us = self._across.dot, self._down.dot, self.eye.dot
        x, y = across(slide) - self._left, down(slide) - self._top
        shown = [
            (facet, [(across(point) + x, down(point) + y) for point in facet.points])
            for facet in part.facets
            if facet.normal is None or faces_us(facet.normal) > 0
        ]
        if part.inked:
            for _, points in shown:
                pygame.draw.lines(self.surface, INK, True, points, max(2, round(_INK_WIDTH * self._unit) + 1))
        for facet, points in shown:
            if facet.width:
                pygame.draw.lines(
                    self.surface, facet.colour, False, points, max(1, round(facet.width * self._unit))
                )
            else:
                pygame.draw.polygon(self.surface, self._colour(facet), points)
        for glow in part.glows:
            self._shine(glow, across(glow.at) + x, down(glow.at) + y)

    def _colour(self, facet: Facet) -> tuple[int, ...]:
        if facet.normal is None or not facet.lit:
            return facet.colour
        return _shaded(facet.colour, round(self._sun.dot(facet.normal) * _TONES))

    def _shine(self, glow: Glow, x: float, y: float) -> None:
        radius = ceil(glow.radius * self._unit)
        self.surface.blit(_halo(glow.colour, radius), (x - radius, y - radius))


@lru_cache(maxsize=2048)
def _shaded(colour: tuple[int, ...], tone: int) -> tuple[int, ...]:
    light = _SHADE.lerp(_SUNLIT, min(1, max(0, (tone / _TONES + 0.2) / 1.05)))
    return tuple(min(255, round(channel * share)) for channel, share in zip(colour, light, strict=True))


@lru_cache(maxsize=128)
def _halo(colour: Colour, radius: int) -> Surface:
    halo = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    for reach in range(radius, 0, -1 - radius // 24):
        pygame.draw.circle(
            halo, (*colour, round(220 * (1 - reach / (radius + 1)) ** 1.6)), (radius, radius), reach
        )
    return halo
