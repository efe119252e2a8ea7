"""Houses, towers and fortifications. Each is built facing south about its own foot."""

from collections.abc import Callable
from random import Random

import numpy as np

from hullwalker.art.ground.colours import mixed
from hullwalker.art.model.solids import Paint, Solid, ball, box, cylinder, rotation, wedge
from hullwalker.art.palette import Colour
from scenery.fields import blend, ramp
from scenery.plot import Plot

_GLASS = Paint((58, 78, 106))
_LAMP = Paint((255, 220, 146), glows=True)
_DOOR = Paint((96, 68, 54))
_STEEL = Paint((176, 184, 192))
_PLASTER = ((232, 224, 204), (216, 200, 170), (204, 210, 210), (224, 208, 190))
_ROOFS = ((164, 108, 88), (98, 112, 134), (150, 96, 78), (92, 120, 118), (168, 130, 98))
_CONCRETE = ((196, 200, 206), (156, 172, 192), (206, 194, 174), (172, 150, 138))
_CLAY = ((240, 226, 198), (226, 196, 154), (244, 238, 224), (214, 172, 130))
_CLOTH = ((70, 136, 146), (176, 96, 76), (214, 170, 84), (96, 110, 156))

# Each lot is a centre, a width and a depth. The last lies in front, and is cleared for a unit.
_LOTS = {
    "hex": (
        [(-0.72, 0.62, 1.05, 0.95), (0.78, 0.45, 1.0, 1.05), (-0.05, -0.78, 1.4, 0.8)],
        [(0.1, 0.85, 1.3, 0.85), (-0.85, -0.35, 0.95, 1.0), (0.75, -0.6, 1.0, 0.95)],
    ),
    "square": (
        [(-0.9, 0.85, 1.25, 1.25), (0.8, 0.9, 1.4, 1.15), (-0.95, -0.95, 1.1, 1.1), (0.7, -0.95, 1.5, 1.05)],
        [(-0.6, 0.9, 1.8, 1.2), (1.05, 0.7, 1.0, 1.4), (-0.75, -0.95, 1.5, 1.1), (0.9, -1.05, 1.1, 0.95)],
    ),
}
# Seen square on, a building would show only its front; leaning its plan shows a side too.
_LEAN = np.array([[1, 0.26, 0], [0, 1, 0], [0, 0, 1]])

Builder = Callable[[Random, float, float, float], list[Solid]]
"""From a width, a depth and a height."""


def village(plot: Plot) -> None:
    _pave(plot, (170, 164, 146))
    _build(plot, _house, (_house, _belfry, _house, _silo)[plot.variant % 4], (0.7, 1.25))


def town(plot: Plot) -> None:
    _pave(plot, (150, 154, 160))
    _build(plot, _office, _office, (0.9, 2.1))


def adobe(plot: Plot) -> None:
    plot.ink = (78, 54, 50)
    _pave(plot, (182, 152, 116))
    _build(plot, _clay_house, (_clay_house, _domed, _clay_house, _wind_tower)[plot.variant % 4], (0.7, 1.4))


def fort(plot: Plot) -> None:
    """A blockhouse that fills its cell."""
    stone = mixed((196, 178, 152), (180, 170, 156), plot.random.random())
    sides, radius, yaw = (6, 1.9, 0) if plot.grid == "hex" else (4, 2.45, 45)
    solids = [
        cylinder(
            Paint(mixed(stone, (60, 62, 76), dark)),
            (0, 0, low),
            (0, 0, high),
            radius * foot,
            radius * top,
            sides,
        )
        for low, high, foot, top, dark in (
            (0, 0.4, 1, 0.9, 0.25),
            (0.4, 1.3, 0.88, 0.82, 0),
            (1.3, 1.48, 0.88, 0.88, 0),
            (1.48, 1.5, 0.74, 0.74, 0.3),
        )
    ]
    solids = [solid.moved(turn=rotation(yaw=yaw)) for solid in solids]
    rim = solids[2].rings[1] * (0.92, 0.92, 1)
    for start, end in zip(rim, np.roll(rim, 1, axis=0), strict=True):
        for x, y, z in np.linspace(start, end, 16 // sides, endpoint=False):
            solids.append(_block(Paint(stone), 0.36, 0.36, z, z + 0.28).moved((x, y, 0)))
    hatch = _block(_DOOR, 0.5, 0.5, 1.5, 1.58).moved((plot.random.uniform(-0.5, 0.5), 0.2, 0))
    plot.standing = [*solids, hatch]


def _pave(plot: Plot, colour: Colour) -> None:
    slabs = blend(colour, mixed(colour, (90, 90, 96), 0.2), ramp(plot.noise(6), -1, 2))
    plot.coat(mixed(colour, (40, 46, 60), 0.5), np.roll(ramp(plot.depth, 1.5, 3), 2, axis=1))
    plot.coat(mixed(colour, (255, 250, 230), 0.25), ramp(plot.depth, 2, 3))
    plot.coat(slabs, ramp(plot.depth, 4.5, 5.5))


def _build(plot: Plot, usual: Builder, landmark: Builder, heights: tuple[float, float]) -> None:
    """The tallest stands at the back, where it hides the least of the others."""
    lots = _LOTS[plot.grid][plot.variant // 2 % 2]
    flip = -1 if plot.variant % 3 == 1 else 1
    turn = rotation(yaw=-30) if plot.grid == "hex" else _LEAN
    for index, (x, y, width, depth) in enumerate(lots):
        height = (
            heights[1] + (heights[0] - heights[1]) * index / (len(lots) - 1) + plot.random.uniform(-0.15, 0.2)
        )
        built = (usual if index else landmark)(plot.random, width, depth, height)
        plot.standing += [solid.moved((x * flip, y, 0), turn) for solid in built]
        if y < 0:
            built = [_block(built[0].paint, width, depth, 0, 0.14)]
        plot.cleared += [solid.moved((x * flip, y, 0), turn) for solid in built]


def _block(paint: Paint, width: float, depth: float, low: float, high: float) -> Solid:
    return box(paint, [(0, 0, low, width, depth), (0, 0, high, width, depth)], chamfer=0)


def _windows(random: Random, width: float, depth: float, height: float) -> list[Solid]:
    """Each passes right through the building, and shows on both sides."""
    panes = []
    for z in np.arange(0.24, height - 0.26, 0.42):
        for x in np.linspace(-width / 2, width / 2, round(width / 0.36) + 2)[1:-1]:
            paint = _LAMP if random.random() < 0.18 else _GLASS
            panes.append(_block(paint, 0.13, depth + 0.03, z, z + 0.19).moved((x, 0, 0)))
        for y in (-depth / 5, depth / 5):
            panes.append(_block(_GLASS, width + 0.03, 0.14, z, z + 0.19).moved((0, y, 0)))
    return [*panes, _block(_DOOR, 0.2, 0.06, 0, 0.42).moved((0, -depth / 2, 0))]


def _house(random: Random, width: float, depth: float, height: float) -> list[Solid]:
    plaster, tiles = Paint(random.choice(_PLASTER)), Paint(random.choice(_ROOFS))
    end_on = width < 1.3 and random.random() < 0.5
    half, length = (width / 2, depth / 2) if end_on else (depth / 2, width / 2)
    ridge, eaves = height + half * 0.85, half + 0.09
    gable = [(-half, height), (half, height), (0, ridge)]
    roof = [
        (-eaves, height - 0.08),
        (0, ridge),
        (eaves, height - 0.08),
        (eaves, height),
        (0, ridge + 0.09),
        (-eaves, height),
    ]
    return [
        _block(plaster, width, depth, 0, height),
        wedge(plaster, gable, (-length, length), "y" if end_on else "x"),
        wedge(tiles, roof, (-length - 0.07, length + 0.07), "y" if end_on else "x"),
        _block(plaster, 0.15, 0.15, height, ridge + 0.16).moved((width / 4, depth / 6, 0)),
        *_windows(random, width, depth, height),
    ]


def _belfry(random: Random, width: float, depth: float, height: float) -> list[Solid]:
    side, top = min(width, depth) * 0.75, height + 0.55
    spire = box(Paint(_ROOFS[3]), [(0, 0, top, side + 0.14, side + 0.14), (0, 0, top + 0.75, 0.03, 0.03)], 0)
    return [_block(Paint(_PLASTER[0]), side, side, 0, top), spire, *_windows(random, side, side, top)]


def _silo(random: Random, width: float, depth: float, height: float) -> list[Solid]:
    radius, top = min(width, depth) / 2, height + random.uniform(0.3, 0.5)
    hoops = [
        cylinder(Paint(_ROOFS[1]), (0, 0, z), (0, 0, z + 0.05), radius + 0.02) for z in (0.5, 1, top - 0.1)
    ]
    return [
        cylinder(_STEEL, (0, 0, 0), (0, 0, top), radius),
        ball(_STEEL, (0, 0, top), (radius, radius, 0.32)),
        *hoops,
    ]


def _office(random: Random, width: float, depth: float, height: float) -> list[Solid]:
    concrete = Paint(random.choice(_CONCRETE))
    solids = [
        _block(concrete, width, depth, 0, height),
        _block(Paint((104, 112, 128)), width - 0.16, depth - 0.16, height, height + 0.02),
        _block(concrete, 0.36, 0.3, height, height + 0.2).moved((random.uniform(-0.2, 0.2), 0.1, 0)),
    ]
    if random.random() < 0.4:
        return solids + _windows(random, width, depth, height)
    for z in np.arange(0.24, height - 0.22, 0.32):
        solids.append(_block(_GLASS, width + 0.03, depth + 0.03, z, z + 0.15))
        if random.random() < 0.6:
            solids.append(
                _block(_LAMP, 0.2, depth + 0.06, z, z + 0.14).moved((random.uniform(-0.3, 0.3), 0, 0))
            )
    return solids


def _clay_house(random: Random, width: float, depth: float, height: float) -> list[Solid]:
    clay = random.choice(_CLAY)
    solids = [
        _block(Paint(clay), width, depth, 0, height),
        _block(Paint(mixed(clay, (150, 104, 76), 0.4)), width - 0.2, depth - 0.2, height, height + 0.02),
        *_windows(random, width, depth, height),
    ]
    corner = (random.choice((-1, 1)) * (width / 2 - 0.36), depth / 2 - 0.38, 0)
    cloth = Paint(random.choice(_CLOTH))
    extras = [
        _block(Paint(clay), 0.5, 0.5, height, height + 0.36).moved(corner),
        cylinder(_STEEL, (0, 0, height), (0, 0, height + 0.3), 0.17).moved(corner),
        _block(cloth, 0.42, 0.5, height, height + 0.05).moved((-corner[0], -0.1, 0)),
        box(
            cloth,
            [(0, -depth / 2 - 0.34, 0.44, width * 0.7, 0.04), (0, -depth / 2, 0.6, width * 0.7, 0.04)],
            0,
            "y",
        ),
    ]
    return solids + random.sample(extras, 2)


def _domed(random: Random, width: float, depth: float, height: float) -> list[Solid]:
    radius = min(width, depth) * 0.44
    dome = ball(
        Paint(random.choice([(92, 160, 162), _CLAY[2]])),
        (0, 0, height + 0.08),
        (radius, radius, radius * 1.15),
        12,
    )
    return [_block(Paint(_CLAY[0]), width, depth, 0, height), dome, *_windows(random, width, depth, height)]


def _wind_tower(random: Random, width: float, depth: float, height: float) -> list[Solid]:
    clay, top = Paint(_CLAY[1]), height + 0.75
    vents = [_block(_DOOR, 0.08, 0.58, top - 0.45, top - 0.12).moved((x, 0, 0)) for x in (-0.15, 0, 0.15)]
    tower = [_block(clay, 0.55, 0.55, 0, top), _block(clay, 0.66, 0.66, top, top + 0.08), *vents]
    return _clay_house(random, width, depth, height * 0.7) + tower
