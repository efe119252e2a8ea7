"""Colours a raster: warm light, blue shade, bright creases, and dark lines where solids overlap."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from hullwalker.art.model.mesh import Ints, Mesh
from hullwalker.art.model.raster import Raster, depth_of, face_of, rasterise
from hullwalker.art.model.solids import Floats, Solid

Mask = NDArray[np.bool_]

LIGHT = np.array([-0.42, -0.55, 0.72]) / np.linalg.norm([-0.42, -0.55, 0.72])
"""Toward the sun, which stands in front of the scene, high on the left."""

_SUNLIT = np.array([1.08, 1.04, 0.96])
_SHADE = np.array([0.54, 0.58, 0.72])
_TONES = ([-0.05, 0.12, 0.4, 0.55, 0.85], [0, 0.42, 0.55, 0.85, 1])
_LIGHT_IN_SHADOW = 0.3
_OVERLAP = 0.09
"""How far one solid must stand before another, in model units, to have a line drawn round it."""


def colour_table(mesh: Mesh, solids: Sequence[Solid]) -> NDArray[np.uint32]:
    """RGBA by face, by whether it is in shadow, and by mark: none, crease or overlap."""
    paint = np.array([solid.paint.colour for solid in solids], float)[mesh.owners, None]
    glows = np.array([solid.paint.glows for solid in solids])[mesh.owners]
    light = np.interp(mesh.normals @ LIGHT, *_TONES)[:, None, None] * [[1], [_LIGHT_IN_SHADOW]]
    shade = _SHADE * (1 + 0.2 * mesh.normals[:, 2, None, None])
    plain = paint * (shade + (_SUNLIT - shade) * light)
    marked = np.stack([plain, plain * 1.12 + 12, plain * 0.42], axis=2)
    marked[glows] = paint[glows, None]
    table = np.full((*marked.shape[:3], 4), 255, np.uint8)
    table[..., :3] = marked.clip(0, 255)
    return table.view(np.uint32)[..., 0]


def marks(mesh: Mesh, raster: Raster, pixels: Ints, scale: float, reach: int) -> Ints:
    """For each of `pixels`: 1 beside a crease, 2 just behind another solid's edge, else 0."""
    packed = raster.packed.ravel()
    faces = face_of(packed[pixels])
    found = np.zeros(len(pixels), np.int64)
    row = reach * raster.packed.shape[1]
    for step in (-reach, -row, reach, row):
        beside = packed[pixels + step]
        edge = np.flatnonzero(face_of(beside) != faces)
        other = beside[edge]
        nearer = depth_of(other - packed[pixels[edge]]) > _OVERLAP * scale
        overlaps = nearer & (mesh.owners[face_of(other)] != mesh.owners[faces[edge]])
        found[edge] = np.maximum(found[edge], np.where(overlaps, 2, step < 0))
    return found


def shadowed(mesh: Mesh, raster: Raster, pixels: Ints, view: Floats) -> Mask:
    """For each of `pixels`, whether another part of the model hides it from the sun."""
    across = np.cross((0, 0, 1), LIGHT) / np.linalg.norm(LIGHT[:2])
    sun_view = np.array([across, np.cross(across, LIGHT), LIGHT]) * np.linalg.norm(view[0]) * 0.6
    sun = rasterise(mesh, sun_view, margin=6)

    packed = raster.packed.ravel()[pixels]
    row = pixels // raster.packed.shape[1]
    seen = np.array([pixels - row * raster.packed.shape[1], row, depth_of(packed)], np.float32)
    to_sun = sun_view @ np.linalg.inv(view)
    # Each point is moved a little off its face, which would otherwise shadow itself.
    clear = mesh.normals @ sun_view.T * 2 / np.linalg.norm(sun_view[0])
    shift = clear + sun.origin + to_sun @ ((0.5, 0.5, 0) - raster.origin)
    x, y, depth = to_sun.astype(np.float32) @ seen + shift.T.astype(np.float32).take(face_of(packed), axis=1)
    nearest = sun.packed.take(y.astype(np.int64) * sun.packed.shape[1] + x.astype(np.int64), mode="clip")
    hidden: Mask = depth_of(nearest) > depth + 1.5
    return hidden


def grown(mask: Mask, steps: int) -> Mask:
    """Wider by about `steps` pixels all round. Alternating a cross and a square keeps it round."""
    for step in range(steps):
        taller = mask.copy()
        taller[1:] |= mask[:-1]
        taller[:-1] |= mask[1:]
        source = taller.copy() if step % 2 else mask
        taller[:, 1:] |= source[:, :-1]
        taller[:, :-1] |= source[:, 1:]
        mask = taller
    return mask
