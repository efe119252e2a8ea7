"""The nebula and the planet that lie behind a board in space."""

import numpy as np
from pygame import Surface

from hullwalker.art.ground.sky import PLANET_SHARE
from hullwalker.art.model.solids import Floats
from scenery.fields import blend, image_of, noise, ramp

_SKY = (640, 400)
_PLANET = (480, 480)
_SUN = np.array([-0.56, -0.68, -0.47])
"""Beyond the planet and to its upper left, so that only a crescent is lit."""


def nebula() -> Surface:
    """A band of violet and slate cloud, crossed by dust. It repeats without a seam."""
    x, y = np.indices(_SKY) / np.array(_SKY)[:, None, None]
    band = np.cos((x + y - 0.93) * 2 * np.pi) + 0.3 * _clouds(110, seed=10)
    gas, dust = _swirled(_clouds(90, seed=20), 7), _swirled(_clouds(60, seed=30), 9)
    glow = _eased(band + 0.42 * gas, -0.9, 2.3)
    hue = blend((32, 56, 90), (60, 44, 92), _eased(noise(_SKY, 130, 41, 1) + 0.3 * gas, -1.1, 1.1))
    colour = blend((8, 11, 24), hue, glow)
    colour = blend(colour, (112, 88, 124), _eased(band + 0.6 * gas, 1.1, 3.2) * 0.5)
    colour = blend(colour, (10, 11, 25), _eased(dust, 0, 1.9) * 0.72)
    return image_of(colour, np.ones(_SKY))


def planet() -> Surface:
    """A banded giant with a thin, bright atmosphere."""
    x, y = (np.indices(_PLANET) + 0.5 - _PLANET[0] / 2) / (_PLANET[0] / 2 * PLANET_SHARE)
    out = np.hypot(x, y)
    z = np.sqrt((1 - out**2).clip(0))
    light = _eased(np.stack([x, y, z], axis=-1) @ _SUN, -0.3, 1.05)
    latitude = 0.9 * y - 0.38 * x + 0.2 * z + 0.005 * noise(_PLANET, 9, 50, 0.5)
    belts = np.interp(latitude, np.linspace(-1.1, 1.1, 300), _clouds(9, seed=60)[:300, 0])
    colour = blend((7, 10, 22), blend((22, 38, 80), (66, 90, 132), _eased(belts, -1.5, 1.8)), light)
    sunward = _eased((x * _SUN[0] + y * _SUN[1]) / out, -0.4, 0.95)
    colour = blend(colour, (150, 186, 232), np.exp(-np.abs(out - 1) / 0.017) * sunward * 0.85)
    colour = blend(colour, (96, 132, 204), ramp(out, 1, 1.012) * sunward)
    halo = np.exp(-(out - 1).clip(0) / 0.026) * ramp(out, 1 / PLANET_SHARE, 1) * sunward * 0.5
    image = image_of(colour, out)
    np.asarray(image.get_view("a"))[:] = np.maximum(ramp(out, 1.005, 0.998), halo) * 255  # finer than usual
    return image


def _clouds(grain: float, seed: int) -> Floats:
    field = np.sum([noise(_SKY, grain / 2**step, seed + step, 1) * 0.66**step for step in range(6)], axis=0)
    standard: Floats = field / field.std()
    return standard


def _swirled(field: Floats, reach: float) -> Floats:
    x, y = np.indices(_SKY) + np.array([noise(_SKY, 56, seed, 1) * reach for seed in (70, 71)])
    swirled: Floats = field[x.round().astype(int) % _SKY[0], y.round().astype(int) % _SKY[1]]
    return swirled


def _eased(field: Floats, low: float, high: float) -> Floats:
    share = ramp(field, low, high)
    return share * share * (3 - 2 * share)
