"""Flat shapes in a ship's own space: x ahead, y to starboard, and 1 from a cell to the next.

Polygons run clockwise as seen from above.
"""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from pygame import Vector2

Polygon = list[Vector2]
_Item = TypeVar("_Item")


def pairs(loop: Sequence[_Item]) -> Iterator[tuple[_Item, _Item]]:
    """Each with the next, all the way round."""
    return zip(loop, [*loop[1:], *loop[:1]], strict=True)


def triples(loop: Sequence[_Item]) -> Iterator[tuple[_Item, _Item, _Item]]:
    """Each between its neighbours."""
    return zip([*loop[-1:], *loop[:-1]], loop, [*loop[1:], *loop[:1]], strict=True)


def area(polygon: Polygon) -> float:
    """Negative for a hole."""
    return sum(first.cross(second) for first, second in pairs(polygon)) / 2


def outward(first: Vector2, second: Vector2) -> Vector2:
    return Vector2(1, 0).rotate((second - first).as_polar()[1] - 90)


def mitres(polygon: Polygon) -> list[Vector2]:
    """How each corner moves when every side moves out by 1."""
    normals = [(outward(before, at), outward(at, after)) for before, at, after in triples(polygon)]
    return [(first + second) / max(0.5, 1 + first.dot(second)) for first, second in normals]


def grown(polygon: Polygon, by: float) -> Polygon:
    return [corner + mitre * by for corner, mitre in zip(polygon, mitres(polygon), strict=True)]


def simplified(polygon: Polygon) -> Polygon:
    """Without the corners that turn nothing."""
    distinct = [corner for corner, after in pairs(polygon) if corner.distance_to(after) > 1e-4]
    return [at for before, at, after in triples(distinct) if abs((at - before).cross(after - at)) > 1e-4]


def rounded(polygon: Polygon, radius: float) -> Polygon:
    """With every corner cut off."""
    return [
        at.move_towards(beside, min(radius, at.distance_to(beside) / 3))
        for before, at, after in triples(polygon)
        for beside in (before, after)
    ]


def clipped(polygon: Polygon, window: Polygon) -> Polygon:
    """What lies inside a convex window."""
    for start, end in pairs(window):
        side, kept = end - start, []
        for (first, near), (second, far) in pairs([(at, side.cross(at - start)) for at in polygon]):
            if near >= 0:
                kept.append(first)
            if near * far < 0:
                kept.append(first.lerp(second, near / (near - far)))
        polygon = kept
    return polygon


def oval(length: float, width: float, x: float = 0, y: float = 0, sides: int = 12) -> Polygon:
    """`length` and `width` are its radii."""
    spokes = (Vector2(1, 0).rotate(360 * (side + 0.5) / sides) for side in range(sides))
    return [Vector2(x + spoke.x * length, y + spoke.y * width) for spoke in spokes]


def oblong(aft: float, fore: float, port: float, starboard: float) -> Polygon:
    return [Vector2(aft, port), Vector2(fore, port), Vector2(fore, starboard), Vector2(aft, starboard)]


def symmetric(*starboard: tuple[float, float]) -> Polygon:
    """A shape from its starboard half, given from fore to aft."""
    return [*map(Vector2, starboard), *(Vector2(x, -y) for x, y in reversed(starboard) if y)]
