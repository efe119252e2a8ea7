"""The shapes that models are built from."""

from collections.abc import Sequence
from math import cos, pi, radians, sin
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hullwalker.art.palette import Colour
from hullwalker.content.rig import Axis

Floats = NDArray[np.float64]
Vector = tuple[float, float, float]
Slice = tuple[float, float, float, float, float]
"""A box's cross-section: the x, y and z of its centre, then its two sizes, in the order x, y, z."""

_ACROSS: dict[Axis, list[int]] = {"x": [1, 2], "y": [0, 2], "z": [0, 1]}
_BALL_RINGS = (-80, -50, -17, 17, 50, 80)


class Paint(NamedTuple):
    colour: Colour
    glows: bool = False
    """Keeps its full colour in the shade."""


class Solid(NamedTuple):
    """A skin stretched over two or more rings, each with the same number of corners."""

    paint: Paint
    rings: Floats
    """Indexed by ring, corner and axis."""

    def moved(self, shift: ArrayLike = (0, 0, 0), turn: Floats | None = None) -> "Solid":
        """Turned about the origin, then shifted. `turn` may also scale or mirror."""
        turned = self.rings if turn is None else self.rings @ turn.T
        return Solid(self.paint, turned + np.asarray(shift))


def rotation(roll: float = 0, pitch: float = 0, yaw: float = 0) -> Floats:
    """Degrees about x, then y, then z: they raise the left side, dip the nose and turn it left."""
    (cx, sx), (cy, sy), (cz, sz) = ((cos(a), sin(a)) for a in map(radians, (roll, pitch, yaw)))
    return np.array(
        [
            [cz * cy, cz * sy * sx - sz * cx, cz * sy * cx + sz * sx],
            [sz * cy, sz * sy * sx + cz * cx, sz * sy * cx - cz * sx],
            [-sy, cy * sx, cy * cx],
        ]
    )


def box(paint: Paint, slices: Sequence[Slice], chamfer: float = 0.3, axis: Axis = "z") -> Solid:
    """A box that tapers from slice to slice along `axis`. `chamfer`, from 0 to 1, cuts its corners."""
    k = 1 - chamfer
    half = [(1, k), (k, 1), (-k, 1), (-1, k)] if chamfer else [(1, 1), (-1, 1)]
    corners = np.array(half + [(-a, -b) for a, b in half]) / 2
    table = np.array(slices, float)
    rings = np.repeat(table[:, None, :3], len(corners), axis=1)
    rings[..., _ACROSS[axis]] += corners * table[:, None, 3:]
    return Solid(paint, rings)


def wedge(
    paint: Paint, outline: Sequence[tuple[float, float]], span: tuple[float, float], axis: Axis = "z"
) -> Solid:
    """A flat outline, given in the other two axes, that is as thick as `span` along `axis`."""
    rings = np.empty((2, len(outline), 3))
    rings[..., "xyz".index(axis)] = np.array(span)[:, None]
    rings[..., _ACROSS[axis]] = outline
    return Solid(paint, rings)


def cylinder(
    paint: Paint, start: Vector, end: Vector, radius: float, end_radius: float | None = None, sides: int = 10
) -> Solid:
    """With an `end_radius`, a cone."""
    along = np.subtract(end, start) / np.linalg.norm(np.subtract(end, start))
    across = np.cross(along, (0, 1, 0) if abs(along[1]) < 0.9 else (1, 0, 0))
    across /= np.linalg.norm(across)
    circle = _circle(sides) @ np.array([across, np.cross(along, across)])
    far_radius = radius if end_radius is None else end_radius
    return Solid(paint, np.array([circle * radius + start, circle * far_radius + end]))


def ball(paint: Paint, centre: Vector, radii: Vector, sides: int = 10) -> Solid:
    circle = _circle(sides)
    rings = [np.c_[circle * cos(tilt), np.full(sides, sin(tilt))] for tilt in map(radians, _BALL_RINGS)]
    return Solid(paint, np.array(rings) * radii + centre)


def _circle(sides: int) -> Floats:
    angles = np.arange(sides) * 2 * pi / sides
    return np.stack([np.cos(angles), np.sin(angles)], axis=1)


def corners_of(solids: Sequence[Solid]) -> Floats:
    return np.concatenate([solid.rings.reshape(-1, 3) for solid in solids])
