"""Finds the nearest face at every pixel, for all faces in one pass of array arithmetic."""

from typing import NamedTuple

import numpy as np

from hullwalker.art.model.mesh import Ints, Mesh
from hullwalker.art.model.solids import Floats

# A pixel holds its depth above its face's number, so that one `maximum` picks both.
_FACE_BITS = 20
_DEPTH_STEPS = 1024


class Raster(NamedTuple):
    packed: Ints
    """Indexed by row and column; 0 where there is nothing."""
    origin: Floats
    """Where the model's origin lies, as column, row and depth."""


def face_of(packed: Ints) -> Ints:
    return packed & ((1 << _FACE_BITS) - 1)


def depth_of(packed: Ints) -> Floats:
    """In pixels toward the viewer."""
    return packed / (_DEPTH_STEPS << _FACE_BITS)


def rasterise(mesh: Mesh, view: Floats, margin: int, block: int = 1) -> Raster:
    """`view` maps the model to pixels rightward, downward and toward the viewer.

    The raster's size, and the origin's place in it, are multiples of `block`.
    """
    points = mesh.points @ view.T
    origin = np.ceil((margin - points.min(axis=0)) / block) * block
    points += origin
    width, height, _ = (np.ceil((points.max(axis=0) + margin) / block) * block).astype(int)
    toward = np.cross(view[1], view[0])
    facing = mesh.normals @ toward > 0
    face, row, column, depth = _crossings(points, mesh.edges[:, facing[mesh.edges[0]]])

    # Sorted so, crossings come in pairs: where a row enters a face, and where it leaves.
    order = np.argsort((face * height + row) * width + column)
    enter, leave = order[::2], order[1::2]
    first, span, step = _pixels_between(column[enter], column[leave])
    slope = (depth[leave] - depth[enter]) / np.maximum(column[leave] - column[enter], 1)
    start = _packed(depth[enter] + slope * (first + 0.5 - column[enter])) + face[enter]

    packed = np.zeros(height * width, np.int64)
    pixels = np.repeat(row[enter] * width + first, span) + step
    np.maximum.at(packed, pixels, np.repeat(start, span) + np.repeat(_packed(slope), span) * step)
    return Raster(packed.reshape(height, width), origin)


def _crossings(points: Floats, edges: Ints) -> tuple[Ints, Ints, Floats, Floats]:
    """The face, row, column and depth of each place where an edge crosses the middle of a row."""
    face, first, second = edges
    falls = points[first, 1] < points[second, 1]
    top, bottom = points[np.where(falls, first, second)].T, points[np.where(falls, second, first)].T
    first_row, rows, step = _pixels_between(top[1], bottom[1])
    slope = (bottom - top) / np.maximum(bottom[1] - top[1], 1e-9)
    start = top + slope * (first_row + 0.5 - top[1])
    column, depth = (np.repeat(start[axis], rows) + np.repeat(slope[axis], rows) * step for axis in (0, 2))
    return np.repeat(face, rows), np.repeat(first_row, rows) + step, column, depth


def _pixels_between(low: Floats, high: Floats) -> tuple[Ints, Ints, Ints]:
    """For runs of pixel centres: the first of each, how many it has, and 0, 1, 2... along each in turn."""
    first = np.ceil(low - 0.5).astype(np.int64)
    count = np.maximum(np.ceil(high - 0.5).astype(np.int64) - first, 0)
    return first, count, np.arange(count.sum()) - np.repeat(count.cumsum() - count, count)


def _packed(depth: Floats) -> Ints:
    return (depth * _DEPTH_STEPS).astype(np.int64) << _FACE_BITS
