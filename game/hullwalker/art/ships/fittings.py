"""What hangs on a hull: drives, fins, armour, claws and lights; and the wake of a ship at sea."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from pygame import Vector2, Vector3

from hullwalker.art.palette import Colour
from hullwalker.art.ships.builds import SHOULDERS, Build
from hullwalker.art.ships.lines import Station
from hullwalker.art.ships.parts import Facet, Glow, Layer, Part, block, flat, lamp, level, loft, mixed, tube
from hullwalker.art.ships.polygons import oblong, outward, oval, rounded

_WHITE: Colour = (255, 255, 255)
_FOAM: Colour = (226, 244, 250)
_RED: Colour = (255, 70, 60)
_GREEN: Colour = (70, 255, 130)


def drive(at: Vector2, size: float, build: Build, running: bool) -> Iterator[Part]:
    """An engine bell, astern of the deck's edge at `at`."""
    x, y, z = at.x, at.y, -0.36
    stops = ((0, 0.9), (0.5, 1), (0.62, 1), (0.7, 0.72), (1, 0.98), (1.001, 0.8))
    paints = [*build.paints("metal", "team", "dark", "dark", "metal"), build.paint("glass")]
    bell = tube(
        Layer.FLANK, paints, (x, y, z), (x - 0.85, y, z), *((s, r * size) for s, r in stops), sides=10
    )
    *shell, mouth = bell.facets
    if running:
        mouth = mouth._replace(colour=mixed(build.fire, _WHITE, 0.7), lit=False)
    yield bell._replace(facets=[*shell, mouth], anchor=Vector3(x - 0.8, y, -0.17))
    for step in range(10 if running else 0):
        centre, fade = Vector3(x - 0.95 - step * size * 0.55, y, z), 1 - step / 11
        core = Glow(centre, size * 0.85 * fade, mixed(build.fire, _WHITE, 0.9 * fade))
        glows = [Glow(centre, size * 1.6 * fade**0.6, build.fire), core, core]
        yield Part(Layer.FLANK, Vector3(centre.x, y, -0.17), glows=glows)


def fin(root: Station, size: float, build: Build) -> Iterator[Part]:
    """The large shape that breaks the outline, on the side that `root` flares to."""
    side = 1 if root.flare.y > 0 else -1
    shape = {"meridian": _wing, "foundry": _outrigger, "brood": _claw}[build.livery]
    yield from (part.placed(root.out(0.8)) for part in shape(side, size, build))


def _wing(side: int, size: float, build: Build) -> Iterator[Part]:
    def rib(span: float, fore: float, aft: float) -> list[Vector3]:
        y, z = side * span * size, -0.17 - span * size * 0.1
        return [
            Vector3(x * size, y, z + up)
            for x, up in ((fore, 0), (aft * 0.7 + fore * 0.3, 0.05), (aft, 0), (aft, -0.04))
        ]

    ribs = [rib(0, 0.9, -0.55), rib(0.42, -0.15, -0.8), rib(0.62, -0.6, -0.98), rib(0.78, -1, -1.2)]
    yield loft(Layer.FLANK + 0.5, build.paints("hull", "team", "hull"), ribs)
    yield lamp(ribs[-1][0], 0.15, _GREEN if side > 0 else _RED, Layer.FLANK + 0.6)


def _outrigger(side: int, size: float, build: Build) -> Iterator[Part]:
    y, length = side * 0.24, 0.75 * size
    stops = (
        (0, 0.12),
        (0.1, 0.21),
        (0.3, 0.21),
        (0.36, 0.17),
        (0.64, 0.17),
        (0.7, 0.21),
        (0.9, 0.21),
        (1, 0.12),
    )
    paints = [*build.paints("dark", "hull", "dark"), build.fire, *build.paints("dark", "hull", "dark")]
    tank = tube(Layer.FLANK, paints, (-length, y, -0.3), (length, y, -0.3), *stops, sides=8)
    yield tank._replace(anchor=Vector3(0, side * 1.2, -0.2))
    for x in (-0.16, 0.16):
        stack = ((-0.2, 1.2), (0.2, 1), (0.26, 1.25), (0.33, 1.25), (0.331, 0.8))
        yield block(
            Layer.BODY,
            [*build.paints("dark", "team", "metal", "dark"), build.fire],
            oval(0.09, 0.09, x, side * 0.06, 8),
            *stack,
        )
        yield lamp((x, side * 0.06, 0.36), 0.2, build.fire)


def _claw(side: int, size: float, build: Build, curl: float = -1) -> Iterator[Part]:
    joints = [
        (0, -0.05, -0.2, 0.17),
        (0.1, 0.36, -0.08, 0.15),
        (0.42, 0.66, -0.12, 0.11),
        (0.85, 0.78, -0.26, 0.06),
        (1.3, 0.68, -0.45, 0.005),
    ]
    for index, (near, far) in enumerate(pairwise(joints)):
        start, end = ((x * size * curl, y * size * side, z) for x, y, z, _ in (near, far))
        paints = build.paints("team" if index == 1 else "hull", "dark" if index < 2 else "hull")
        yield tube(
            Layer.FLANK + 0.5, paints, start, end, (-0.08, near[3]), (0.85, far[3] * 1.1), (1, far[3] * 0.8)
        )


def mandibles(prow: Vector2, build: Build) -> Iterator[Part]:
    for side in (-1, 1):
        yield from (
            part.placed(prow + (-0.15, side * 0.42), -side * 32) for part in _claw(side, 1.15, build, 1)
        )
        yield lamp((prow.x + 0.22, prow.y + side * 0.24, -0.06), 0.2, build.fire)


def trimming(stations: list[Station], index: int, build: Build) -> Iterator[Part]:
    """The small things along one cell's edge."""
    station, away = stations[1], outward(stations[0].out(1), stations[2].out(1))
    if build.livery == "brood":
        start, end = station.out(0.35), station.out(1) + (away + (-0.7, 0)) * (0.1 + index % 2 * 0.14)
        yield tube(
            Layer.SHOULDER + 0.5,
            build.paints("hull"),
            (start.x, start.y, -0.05),
            (end.x, end.y, -0.06),
            (0, 0.07),
            (0.4, 0.1),
            (1, 0.005),
            sides=5,
        )
    elif build.livery == "foundry" and index % 2 and station.flare.length() < 0.4:
        slab = block(
            Layer.SHOULDER + 0.5,
            build.paints("metal", "hull"),
            rounded(oblong(-0.12, 0.13, -0.24, 0.24), 0.05),
            (-0.26, 1),
            (-0.02, 1),
            (0.04, 0.82),
        )
        rivets = (flat(build.paint("dark"), oval(0.022, 0.022, 0, y, 4), 0.04) for y in (-0.13, 0, 0.13))
        yield slab.marked(*rivets).placed(station.out(0.75), away.as_polar()[1])
    elif build.livery == "meridian":
        strakes = build.strakes[:SHOULDERS]
        joint = [
            *level([stations[0].at]),
            *(Vector3(*stations[0].out(each.flare), each.z) for each in strakes),
        ]
        if index % 2:
            yield Part(Layer.SHOULDER + 0.5, joint[0], [Facet(joint, build.paint("metal"), width=0.012)])
        elif index % 4:
            yield lamp(
                Vector3(*station.out(0.2), 0), 0.085, build.paint("accent") if build.afloat else build.fire
            )


def wash(stations: list[Station], build: Build) -> Iterator[Part]:
    """Foam along the waterline, and the wave that runs aft from it."""
    waterline = build.strakes[-1]
    chance = Random(f"{stations[0].at.x:.2f} {stations[0].at.y:.2f}")
    line = [station.out(waterline.flare) for station in stations]
    spread = [station.flare.normalize() for station in stations]
    for layer, reach, colour in (
        (0, 0.55, (6, 22, 52, 60)),
        (0.1, 0.3, (150, 220, 235, 80)),
        (0.2, 0.13, (*_FOAM, 220)),
    ):
        outer = [
            at + out * reach * swell
            for at, out, swell in zip(line, spread, (1, chance.uniform(0.7, 1.4), 1), strict=True)
        ]
        yield Part(Layer.SEA + layer, Vector3(), [flat(colour, line + outer[::-1], waterline.z)])
    astern = spread[1].x < -0.3
    for _ in range(9 if astern else 2):
        heading = Vector2(-1, spread[1].y * (0.15 if astern else 0.36))
        start = line[0].lerp(line[2], chance.random()) + spread[1] * chance.uniform(0.1, 0.3)
        begin, length = chance.uniform(0, 1.6 if astern else 0.5), chance.uniform(0.5, 1.1)
        streak = [
            start + heading * begin,
            start + heading * (begin + length * 0.3) + (0, 0.035),
            start + heading * (begin + length),
            start + heading * (begin + length * 0.3) - (0, 0.035),
        ]
        yield Part(Layer.WASH, Vector3(), [flat((*_FOAM, round(215 - begin * 95)), streak, waterline.z)])
