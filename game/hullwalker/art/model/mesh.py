"""Many solids as a few flat arrays, so that numpy can work on all their faces at once."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hullwalker.art.model.solids import Floats, Solid, corners_of

Ints = NDArray[np.int64]


class Mesh(NamedTuple):
    points: Floats
    edges: Ints
    """Three rows: each edge's face, its first point and its second."""
    normals: Floats
    """For each face, pointing outward."""
    owners: Ints
    """For each face, its solid."""


def mesh_of(solids: Sequence[Solid], turn: Floats) -> Mesh:
    skins = [_skin(*solid.rings.shape[:2]) for solid in solids]
    sizes = np.array([(skin[0, -1] + 1, skin[1].max() + 1) for skin in skins])
    starts = (sizes.cumsum(axis=0) - sizes).T[[0, 1, 1]]
    edges = np.hstack(skins) + np.repeat(starts, [skin.shape[1] for skin in skins], axis=1)
    points = corners_of(solids) @ turn.T
    owners = np.repeat(np.arange(len(solids)), sizes[:, 0])
    return Mesh(points, edges, _outward_normals(points, edges, owners), owners)


@cache
def _skin(rings: int, corners: int) -> Ints:
    """The edges of a solid's two ends and its sides, all wound the same way."""
    last = (rings - 1) * corners
    faces = [list(range(corners))[::-1], list(range(last, last + corners))]
    for low in range(0, last, corners):
        for corner in range(corners):
            here, beside = low + corner, low + (corner + 1) % corners
            faces.append([here, beside, beside + corners, here + corners])
    return np.array(
        [(number, face[i - 1], face[i]) for number, face in enumerate(faces) for i in range(len(face))]
    ).T


def _outward_normals(points: Floats, edges: Ints, owners: Ints) -> Floats:
    face, first, second = edges
    starts = np.flatnonzero(np.diff(face, prepend=-1))
    areas = np.add.reduceat(np.cross(points[first], points[second]), starts)
    # A solid that is mirrored, or wound backward, has a negative volume.
    volumes = np.bincount(owners, (areas * points[first[starts]]).sum(axis=1))
    lengths = np.linalg.norm(areas, axis=1) + 1e-12
    normals: Floats = areas * (np.sign(volumes)[owners] / lengths)[:, None]
    return normals
