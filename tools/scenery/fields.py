"""Noise and soft shapes as arrays, indexed by x and then y, as pygame has them."""

from math import radians, sin

import numpy as np
import pygame
from numpy.typing import ArrayLike
from pygame import Surface

from hullwalker.art.model.render import GROUND_ELEVATION
from hullwalker.art.model.solids import Floats
from hullwalker.grid.layout import Layout

SQUASH = sin(radians(GROUND_ELEVATION))


def noise(size: tuple[int, int], grain: float, seed: int, squash: float = SQUASH) -> Floats:
    """Blotches about `grain` pixels wide, which repeat without a seam. Its standard deviation is 1."""
    across, down = np.fft.fftfreq(size[0])[:, None], np.fft.fftfreq(size[1]) * squash
    white = np.fft.fft2(np.random.default_rng(seed).standard_normal(size))
    field = np.fft.ifft2(white * np.exp(-(across**2 + down**2) * grain**2 * 2)).real
    standard: Floats = (field - field.mean()) / field.std()
    return standard


def depth_inside(layout: Layout, size: tuple[int, int], rounding: float = 4, scale: float = 1) -> Floats:
    """Pixels inward from the outline of a cell that lies in the middle of `size`."""
    corners = (np.array(layout.outline((0, 0))) - layout.centre((0, 0))) * scale + np.array(size) / 2
    along = np.roll(corners, -1, axis=0) - corners
    inward = along[:, ::-1] * (-1, 1) / np.linalg.norm(along, axis=1)[:, None]
    pixels = np.moveaxis(np.indices(size), 0, -1)[:, :, None] + 0.5
    depths = ((pixels - corners) * inward).sum(axis=-1)
    least: Floats = -rounding * np.log(np.exp(-depths / rounding).sum(axis=-1))
    return least


def ramp(field: Floats, low: float, high: float) -> Floats:
    """0 where the field is at `low`, and 1 where it is at `high`."""
    return np.clip((field - low) / (high - low), 0, 1)


def blend(first: ArrayLike, second: ArrayLike, share: Floats) -> Floats:
    colours: Floats = np.asarray(first) * (1 - share[..., None]) + np.asarray(second) * share[..., None]
    return colours


def image_of(colour: ArrayLike, opacity: Floats) -> Surface:
    surface = Surface(opacity.shape, pygame.SRCALPHA)
    pygame.surfarray.pixels3d(surface)[:] = np.asarray(colour).round().clip(0, 255)
    # A few steps of opacity look as smooth as 256, and pack far smaller.
    pygame.surfarray.pixels_alpha(surface)[:] = np.round(opacity * 51) * 5
    return surface
