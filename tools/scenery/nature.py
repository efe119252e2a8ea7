"""Trees, rocks and the surface of water."""

from math import cos, sin, tau
from random import Random

import numpy as np

from hullwalker.art.ground.colours import TERRAIN_COLOURS, mixed
from hullwalker.art.model.solids import Paint, Solid, box, cylinder, rotation
from hullwalker.art.palette import Colour
from scenery.fields import blend, ramp
from scenery.plot import Plot, Spot

GRANITE = (172, 170, 164)
SANDSTONE = (190, 142, 108)
_BARK = Paint((92, 70, 54))
_NEEDLES = ((52, 122, 84), (68, 136, 80), (44, 106, 88), (60, 128, 96))
_LEAVES = ((104, 154, 76), (124, 162, 78), (88, 144, 78), (112, 156, 70), (140, 162, 84))
_FOREST_INK = (20, 48, 46)


def woods(plot: Plot) -> None:
    random = plot.random
    plot.ink = _FOREST_INK
    shade = blend(TERRAIN_COLOURS["forest"], (70, 112, 70), ramp(plot.noise(9), -1, 2))
    plot.coat(shade, ramp(plot.depth + plot.noise(10) * 3, -16, 10) * 0.92)
    broadleaf_share = (0.05, 0.3, 0.15, 0.5)[plot.variant % 4]
    for spot in plot.spots():
        tree = _broadleaf(random) if random.random() < broadleaf_share else _conifer(random)
        _plant(plot, tree, spot, random.uniform(0.85, 1.2))


def palms(plot: Plot) -> None:
    plot.ink = _FOREST_INK
    plot.coat((104, 138, 84), ramp(plot.depth + plot.noise(12) * 5, -12, 14) * 0.9)
    for index, spot in enumerate(plot.spots()):
        if index % 3 == plot.variant % 3:
            plot.low.append(lump(plot.random, _LEAVES[2], 0.36, 0.4).moved((*spot, 0)))
        else:
            _plant(plot, _palm(plot.random), spot, plot.random.uniform(0.85, 1.15))


def boulders(plot: Plot, stone: Colour) -> None:
    random = plot.random
    plot.ink = mixed(stone, (20, 22, 36), 0.75)
    spots = plot.spots(0.3)
    for x, y in random.sample(spots, len(spots) - 2):
        size = random.uniform(0.16, 0.3) if abs(x) + abs(y) < 1 else random.uniform(0.25, 0.55)
        colour = mixed(stone, (112, 108, 100), random.uniform(0, 0.35))
        plot.low.append(lump(random, colour, size, size * random.uniform(0.9, 1.4)).moved((x, y, 0)))


def crags(plot: Plot) -> None:
    random = plot.random
    plot.coat((104, 102, 96), ramp(plot.depth + plot.noise(7) * 4, -6, 10) * 0.85)
    for x, y in plot.spots(0.25):
        height = max(0.5, 2.7 - 1.1 * np.hypot(x, y + 0.1) + random.uniform(-0.4, 0.4))
        colour = mixed(GRANITE, (118, 120, 130), random.random())
        peak = lump(
            random, colour, 0.42 + height * 0.26, height, ((0, 1), (0.45, 0.85), (0.8, 0.5), (1, 0.2))
        )
        plot.standing.append(peak.moved((x * 0.88, y * 0.88, 0)))


def buttes(plot: Plot) -> None:
    random = plot.random
    plot.ink = (78, 46, 42)
    plot.coat((168, 124, 90), ramp(plot.depth + plot.noise(7) * 4, -6, 10) * 0.8)
    for x, y in plot.spots(0.25):
        beds = max(1, round(4.6 - 1.7 * np.hypot(x, y) + random.uniform(-0.8, 0.8)))
        for bed in range(beds):
            colour = mixed(SANDSTONE, (216, 182, 142), (0.1, 0.7, 0, 0.5, 0.9)[bed])
            slab = lump(random, colour, 0.5 + 0.12 * beds - 0.07 * bed, 0.46, ((0, 1), (1, 0.9)), rugged=0.08)
            plot.standing.append(slab.moved((x * 0.85, y * 0.85, bed * 0.44)))


def shallows(plot: Plot) -> None:
    """Light plays on the bottom, and a few stones break the surface."""
    inside = ramp(plot.depth, 2, 24)
    plot.coat((214, 246, 236), ramp(np.abs(plot.noise(15, 0.5)), 0.16, 0.02) * inside * 0.3)
    plot.ink = (60, 104, 112)
    for x, y in plot.random.sample(plot.spots(0.3), 3):
        size = plot.random.uniform(0.1, 0.22)
        plot.low.append(lump(plot.random, (176, 180, 168), size, size * 0.6).moved((x * 0.6, y * 0.6, 0)))


def lump(
    random: Random,
    colour: Colour,
    radius: float,
    height: float,
    profile: tuple[tuple[float, float], ...] = ((0, 0.9), (0.5, 1), (1, 0.5)),
    rugged: float = 0.16,
) -> Solid:
    """A faceted stone or bush. `profile` gives its width at each share of its height."""
    turn = random.uniform(0, tau)
    angles = turn + (np.arange(7) + [random.uniform(-0.3, 0.3) for _ in range(7)]) * tau / 7
    circle = np.c_[np.cos(angles), np.sin(angles), np.zeros(7)] * radius
    circle *= [[1 + random.uniform(-rugged, rugged)] for _ in range(7)]
    lean = np.array([random.uniform(-rugged, rugged) * height, random.uniform(-rugged, rugged), height])
    return Solid(Paint(colour), np.array([circle * width + lean * share for share, width in profile]))


def _plant(plot: Plot, tree: list[Solid], spot: Spot, size: float) -> None:
    """Trees behind a unit stay; those beside it and before it shrink to saplings at the cell's rim."""
    x, y = spot
    turn = rotation(yaw=plot.random.uniform(0, 360))
    plot.standing += [solid.moved((x, y, 0), turn * size) for solid in tree]
    if y > 0.6:
        plot.cleared += [solid.moved((x, y, 0), turn * size) for solid in tree]
    elif abs(x) > 1.1:
        plot.cleared += [solid.moved((x * 1.12, y, 0), turn * size * 0.65) for solid in tree]


def _conifer(random: Random) -> list[Solid]:
    colour = random.choice(_NEEDLES)
    tiers = [
        cylinder(Paint(mixed(colour, (150, 190, 110), z * 0.2)), (0, 0, z), (0, 0, z + 0.72), radius, 0.03, 7)
        for z, radius in ((0.25, 0.52), (0.62, 0.41), (0.98, 0.28))
    ]
    return [cylinder(_BARK, (0, 0, 0), (0, 0, 0.3), 0.07, sides=5), *tiers]


def _broadleaf(random: Random) -> list[Solid]:
    colour = random.choice(_LEAVES)
    rounded = ((0, 0.5), (0.3, 1), (0.7, 0.9), (1, 0.4))
    crowns = [
        lump(random, colour, radius, radius * 1.7, rounded, rugged=0.08).moved(place)
        for radius, place in (
            (0.42, (0, 0, 0.66)),
            (0.32, (0.26, 0.05, 0.42)),
            (0.3, (-0.18, 0.22, 0.45)),
            (0.3, (-0.14, -0.24, 0.42)),
        )
    ]
    return [cylinder(_BARK, (0, 0, 0), (0, 0, 0.7), 0.08, sides=5), *crowns]


def _palm(random: Random) -> list[Solid]:
    top = (0.2, 0, 1.3)
    solids = [cylinder(Paint((146, 112, 76)), (0, 0, 0), top, 0.09, 0.055, sides=6)]
    for index in range(7):
        paint = Paint(mixed(_NEEDLES[1], _LEAVES[1], random.random()))
        arch = [
            (0.72 * t, 0, 0.2 * sin(t * 4.2), 0.03 + 0.25 * cos(t * 2.9 - 1.35), 0.04)
            for t in (0, 0.3, 0.65, 1)
        ]
        frond = box(paint, arch, chamfer=0, axis="x")
        solids.append(frond.moved(top, rotation(pitch=random.uniform(-18, 12), yaw=index * 360 / 7)))
    return solids
