"""Solids to pictures: `render` draws a model, and `cast_shadow` what it throws on the ground."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from hullwalker.art.model import shading
from hullwalker.art.model.mesh import mesh_of
from hullwalker.art.model.raster import Raster, face_of, rasterise
from hullwalker.art.model.solids import Floats, Solid, rotation
from hullwalker.art.palette import INK, SHADOW, Colour

GROUND_ELEVATION = 40


class Camera(NamedTuple):
    scale: float
    """Pixels to one unit of the model."""
    heading: float = 0
    """Where the model's x axis points, in degrees clockwise from east."""
    elevation: float = GROUND_ELEVATION
    """Degrees above the horizon."""

    @property
    def view(self) -> Floats:
        up, level = sin(radians(self.elevation)), cos(radians(self.elevation))
        view: Floats = np.array([[1, 0, 0], [0, -up, -level], [0, -level, up]]) * self.scale
        return view


class Finish(NamedTuple):
    outline: float = 1.4
    """In pixels."""
    ink: Colour = INK
    samples: int = 3
    """Along each side of a pixel."""


class Drawing(NamedTuple):
    image: pygame.Surface
    offset: tuple[int, int]
    """Of the image's top left from the model's origin."""


STANDARD = Finish()


def render(solids: Sequence[Solid], camera: Camera, finish: Finish = STANDARD) -> Drawing:
    samples = finish.samples
    mesh = mesh_of(solids, rotation(yaw=-camera.heading))
    view, outline = camera.view * samples, round(finish.outline * samples)
    raster = rasterise(mesh, view, margin=outline + samples, block=samples)
    covered = raster.packed > 0
    pixels = np.flatnonzero(covered)
    marks = shading.marks(mesh, raster, pixels, camera.scale * samples, reach=round(samples * 0.6))
    in_shadow = shading.shadowed(mesh, raster, pixels, view)
    faces = face_of(raster.packed.ravel()[pixels])

    rgba = _silhouette(shading.grown(covered, outline), (*finish.ink, 255))
    rgba.ravel()[pixels] = shading.colour_table(mesh, solids).take(faces * 6 + in_shadow * 3 + marks)
    return _reduced(rgba, raster, samples)


def cast_shadow(solids: Sequence[Solid], camera: Camera, slant: float = 0.7) -> Drawing:
    """A translucent shadow on the ground, at z = 0. With a `slant` of 0 it falls straight down."""
    samples = 2
    east, north = -shading.LIGHT[:2] / shading.LIGHT[2] * slant
    squash = sin(radians(GROUND_ELEVATION))
    view = np.array([[1, 0, east], [0, -squash, -squash * north], [0, 0, 1]]) * camera.scale * samples
    raster = rasterise(mesh_of(solids, rotation(yaw=-camera.heading)), view, margin=samples, block=samples)
    return _reduced(_silhouette(raster.packed > 0, SHADOW), raster, samples)


def _silhouette(mask: shading.Mask, colour: tuple[int, int, int, int]) -> NDArray[np.uint32]:
    """Clear pixels have the colour too, so that edges keep it when they are averaged."""
    clear, solid = np.array([(*colour[:3], 0), colour], np.uint8).view(np.uint32)[:, 0]
    rgba: NDArray[np.uint32] = mask * (solid - clear) + clear
    return rgba


def _reduced(rgba: NDArray[np.uint32], raster: Raster, samples: int) -> Drawing:
    height, width = rgba.shape
    large = pygame.image.frombuffer(rgba.data, (width, height), "RGBA")
    image = pygame.transform.smoothscale(large, (width // samples, height // samples))
    return Drawing(image, (-int(raster.origin[0]) // samples, -int(raster.origin[1]) // samples))
