"""What grows on a Brood hull, where others have fittings."""

from collections.abc import Iterator
from itertools import pairwise

from pygame import Vector2, Vector3

from hullwalker.art.ships.builds import Build
from hullwalker.art.ships.lines import Station
from hullwalker.art.ships.parts import Layer, Part, bulb, lamp, loft, mixed, tube

_LIMB = (
    (0, -0.05, -0.25, 0.15),
    (0.1, 0.5, 0.02, 0.13),
    (0.45, 0.9, -0.04, 0.1),
    (0.95, 1.05, -0.22, 0.06),
    (1.5, 0.9, -0.5, 0.005),
)
"""The x, y, z and radius of each joint."""
_SCALE = ((-0.1, 0.17, 0.02), (0.1, 0.34, 0.03), (0.38, 0.2, -0.05), (0.74, 0.01, -0.14))
"""How far out each rib lies, half its width, and its height."""


def leg(side: int, size: float, build: Build, reach: float = -1) -> Iterator[Part]:
    """It curls aft, or ahead with a `reach` of 1."""
    for index, (near, far) in enumerate(pairwise(_LIMB)):
        start, end = (Vector3(x * reach, y * side, z) * size for x, y, z, _ in (near, far))
        paints = (
            build.paints("dark") if index == 0 else build.paints("team" if index == 1 else "hull", "dark")
        )
        stops = (-0.08, near[3] * size), (0.88, far[3] * size * 1.1), (1, far[3] * size * 0.8)
        yield tube(Layer.FLANK + 0.5, paints, start, end, *stops, sides=5)


def head(prow: Vector2, build: Build) -> Iterator[Part]:
    layer = Layer.SHOULDER + 0.6
    yield bulb(layer, build.paints("hull", "dark", "team", "metal"), (prow.x + 0.5, prow.y, -0.3), 1.3, 0.42)
    for side in (-1, 1):
        yield from (part.placed(prow + (0.1, side * 0.3), -side * 36) for part in leg(side, 1.3, build, 1))
        for x, y, z in ((0.92, 0.14, -0.05), (0.72, 0.24, 0)):
            yield lamp((prow.x + x, prow.y + side * y, z), 0.17, build.fire)


def scale(station: Station, away: Vector2, index: int, build: Build) -> Iterator[Part]:
    """One of the overlapping plates round the rim, swept aft."""
    ribs = [
        [Vector3(out, -half, z - 0.07), Vector3(out, 0, z + 0.03), Vector3(out, half, z - 0.07)]
        for out, half, z in _SCALE
    ]
    shell = mixed(build.paint("dark"), build.team, 0.35 + index % 2 * 0.25)
    paints = [mixed(shell, build.paint("dark"), 0.5), shell, build.paint("hull")]
    plate = loft(Layer.SHOULDER + 0.5 + index % 2 / 20, paints, ribs)
    if away.x < 0.9:
        yield plate.placed(station.out(0.3), (away - (0.7 * abs(away.y), 0)).as_polar()[1])


def sac(root: Vector3, size: float, build: Build) -> Part:
    paints = [*build.paints("dark", "dark", "metal"), build.fire, build.paint("dark")]
    return bulb(Layer.FLANK, paints, root - (0.5, 0, 0), 1.2, size * 1.15)
