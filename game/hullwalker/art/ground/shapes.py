"""Flat shapes about a cell's centre, pressed once into smooth decals."""

from collections.abc import Sequence
from math import ceil, floor, hypot

import pygame
from pygame import Color, Surface, Vector2

from hullwalker.art.ground.zoom import DRAWN_WIDTH, Decal
from hullwalker.grid.layout import Layout

Shape = tuple[tuple[int, ...], Sequence[Vector2]]
"""A colour and a polygon. It replaces what is under it, even if it is translucent."""

SQUASH = 0.64
"""How much shorter the camera makes a length that runs away from it."""
_SAMPLES = 3


def corners_of(layout: Layout) -> list[Vector2]:
    centre, scale = layout.centre((0, 0)), DRAWN_WIDTH / layout.tile_width
    return [(Vector2(corner) - centre) * scale for corner in layout.outline((0, 0))]


def edges_of(corners: list[Vector2]) -> list[tuple[Vector2, Vector2]]:
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


def direction(x: float, y: float) -> Vector2:
    """Of length 1, or else 0: Tiled allows a hexagon whose sides have no length."""
    return Vector2(x, y) / (hypot(x, y) or 1)


def alongside(path: Sequence[Vector2], distance: float, squash: float = 1) -> list[Vector2]:
    """The path, moved to its right. With `squash`, the distance is measured on the ground."""
    moved = []
    for index, point in enumerate(path):
        along = path[min(index + 1, len(path) - 1)] - path[max(index - 1, 0)]
        across = direction(-along.y / squash, along.x) * distance
        moved.append(point + Vector2(across.x, across.y * squash))
    return moved


def ribbon(path: Sequence[Vector2], width: float, squash: float = 1) -> list[Vector2]:
    return alongside(path, width / 2, squash) + alongside(path, -width / 2, squash)[::-1]


def disc(radius: float, squash: float = 1) -> list[Vector2]:
    rim = (Vector2(radius, 0).rotate(angle) for angle in range(0, 360, 15))
    return [Vector2(x, y * squash) for x, y in rim]


def shifted(points: Sequence[Vector2], x: float, y: float) -> list[Vector2]:
    return [point + Vector2(x, y) for point in points]


def pressed(shapes: Sequence[Shape], scale: float) -> Decal:
    points = [point for _, polygon in shapes for point in polygon]
    xs, ys = [point.x for point in points], [point.y for point in points]
    corner = floor(min(xs) * scale), floor(min(ys) * scale)
    size = ceil(max(xs) * scale) - corner[0] + 1, ceil(max(ys) * scale) - corner[1] + 1
    large = Surface((size[0] * _SAMPLES, size[1] * _SAMPLES), pygame.SRCALPHA)
    zoom, shift = scale * _SAMPLES, Vector2(corner) * _SAMPLES
    for colour, polygon in shapes:
        pygame.draw.polygon(large, Color(colour).premul_alpha(), [point * zoom - shift for point in polygon])
    return Decal(pygame.transform.smoothscale(large, size), corner)
