"""Where tiles and objects lie, in the map's pixels."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import cos, hypot, radians, sin
from typing import NamedTuple

from hullwalker.grid.layout import Point
from hullwalker.tiled.document import MapObject, Tile


class Pose(NamedTuple):
    """How a tile's art is drawn: stretched, flipped, then turned about its centre."""

    size: Point
    centre: Point
    flip_x: bool
    flip_y: bool
    turn: float


def tile_pose(tile: Tile, box: Point, anchor: Point, *, on_hexes: bool = False) -> Pose:
    """A tile drawn in a box. Its centre counts from `anchor`, a point given as fractions of that box."""
    width, height = tile.art.cut[2:] if tile.art else tile.size
    scale_x, scale_y = box[0] / width, box[1] / height
    if tile.tileset.keeps_aspect:
        scale_x = scale_y = min(scale_x, scale_y)
    size = width * scale_x, height * scale_y
    x = (0.5 - anchor[0]) * box[0] + tile.tileset.offset[0] * scale_x
    y = (0.5 - anchor[1]) * box[1] + tile.tileset.offset[1] * scale_y
    flips = tile.flips
    if on_hexes:
        return Pose(
            size, (x, y), flips.horizontal, flips.vertical, 60 * flips.diagonal + 120 * flips.turned_120
        )
    if flips.diagonal:
        swap = (box[1] - box[0]) / 2  # keeps the bottom left corner where it was
        return Pose(size, (x + swap, y + swap), flips.vertical, not flips.horizontal, 90)
    return Pose(size, (x, y), flips.horizontal, flips.vertical, 0)


def object_pose(thing: MapObject, tile: Tile) -> Pose:
    """A tile object, with its centre counted from its position."""
    width, height = tile.size
    pose = tile_pose(tile, (thing.size[0] or width, thing.size[1] or height), tile.tileset.alignment)
    return pose._replace(centre=_turned(pose.centre, thing.rotation), turn=pose.turn + thing.rotation)


def visual_centre(thing: MapObject, shift: Point) -> Point:
    if thing.tile:
        x, y = object_pose(thing, thing.tile).centre
    else:
        x, y = _turned(_middle(thing), thing.rotation)
    return thing.position[0] + shift[0] + x, thing.position[1] + shift[1] + y


def area_test(thing: MapObject, shift: Point) -> Callable[[Point], bool] | None:
    """Whether a point is inside an object; None if the object is not an area."""
    if thing.tile or thing.shape in ("point", "polyline", "text"):
        return None
    left, top = thing.position[0] + shift[0], thing.position[1] + shift[1]
    reach = max(hypot(*corner) for corner in (thing.size, *thing.points))

    def contains(point: Point) -> bool:
        x, y = point[0] - left, point[1] - top
        return hypot(x, y) <= reach and _contains(thing, *_turned((x, y), -thing.rotation))

    return contains


def _turned(point: Point, degrees: float) -> Point:
    """Clockwise about the origin. Rounding keeps a quarter turn exact, and the same on every machine."""
    cosine, sine = round(cos(radians(degrees)), 12), round(sin(radians(degrees)), 12)
    return point[0] * cosine - point[1] * sine, point[0] * sine + point[1] * cosine


def _middle(thing: MapObject) -> Point:
    if thing.shape == "point":
        return 0, 0
    xs, ys = zip(*(thing.points or ((0, 0), thing.size)), strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def _contains(thing: MapObject, x: float, y: float) -> bool:
    if thing.shape == "polygon":
        return _in_polygon(thing.points, x, y)
    half_width, half_height = thing.size[0] / 2, thing.size[1] / 2
    if not (0 <= x < thing.size[0] and 0 <= y < thing.size[1]):
        return False
    across, down = abs(x - half_width), abs(y - half_height)
    if thing.shape == "ellipse":
        return hypot(across / half_width, down / half_height) <= 1
    if thing.shape == "capsule":
        radius = min(half_width, half_height)
        return hypot(max(across - half_width + radius, 0), max(down - half_height + radius, 0)) <= radius
    return True


def _in_polygon(corners: Sequence[Point], x: float, y: float) -> bool:
    crossings = sum(
        (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
        for (x0, y0), (x1, y1) in pairwise([*corners, *corners[:1]])
    )
    return crossings % 2 == 1
