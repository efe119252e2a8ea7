"""What hangs on a hull: drives, fins, armour and lights."""

from collections.abc import Iterator

from pygame import Vector2, Vector3

from hullwalker.art.palette import Colour
from hullwalker.art.ships import anatomy
from hullwalker.art.ships.builds import SHOULDERS, Build
from hullwalker.art.ships.lines import Station
from hullwalker.art.ships.parts import (
    Facet,
    Glow,
    Layer,
    Part,
    block,
    flat,
    lamp,
    level,
    loft,
    mixed,
    raised,
    tube,
)
from hullwalker.art.ships.polygons import oblong, outward, oval, rounded

_WHITE: Colour = (255, 255, 255)
_RED: Colour = (255, 70, 60)
_GREEN: Colour = (70, 255, 130)


def drive(at: Vector2, size: float, build: Build, running: bool) -> Iterator[Part]:
    """An engine and its flame, astern of the deck's edge at `at`."""
    root = raised(at, -0.34)
    nozzle = anatomy.sac(root, size, build) if build.livery == "brood" else _bell(root, size, build, running)
    # Their depth is taken beside the hull's plating, so that it hides them or they hide it.
    yield nozzle._replace(anchor=raised(at - (0.8, 0), -0.12))
    for step in range(14 if running else 0):
        centre, fade = root - (0.95 + step * size * 0.42, 0, 0), 1 - step / 15
        core = Glow(centre, size * 0.85 * fade, mixed(build.fire, _WHITE, fade))
        glows = [Glow(centre, size * 1.5 * fade**0.7, build.fire), core]
        yield Part(Layer.FLANK, raised(centre.xy, -0.12), glows=glows)


def _bell(root: Vector3, size: float, build: Build, running: bool) -> Part:
    stops = ((0, 0.9), (0.5, 1), (0.62, 1), (0.7, 0.72), (1, 0.98), (1.001, 0.8))
    paints = build.paints("metal", "team", "dark", "dark", "metal", "glass")
    bell = tube(Layer.FLANK, paints, root, root - (0.85, 0, 0), *((s, r * size) for s, r in stops), sides=10)
    fire = bell.facets[-1]._replace(colour=mixed(build.fire, _WHITE, 0.7), lit=False)
    return bell.marked(fire) if running else bell


def fin(root: Station, size: float, build: Build) -> Iterator[Part]:
    """The large shape that breaks the outline, on the side that `root` flares to."""
    side = 1 if root.flare.y > 0 else -1
    shape = {"meridian": _wing, "foundry": _outrigger, "brood": anatomy.leg}[build.livery]
    yield from (part.placed(root.out(0.8)) for part in shape(side, size, build))


def _wing(side: int, size: float, build: Build) -> Iterator[Part]:
    def rib(span: float, fore: float, aft: float) -> list[Vector3]:
        y, z = side * span * size, -0.12 - span * size * 0.1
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


def trimming(stations: list[Station], index: int, build: Build) -> Iterator[Part]:
    """The small things along one cell's edge."""
    station, away = stations[1], outward(stations[0].out(1), stations[2].out(1))
    if build.livery == "brood":
        yield from anatomy.scale(station, away, index, build)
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
            *(raised(stations[0].out(each.flare), each.z) for each in strakes),
        ]
        if index % 2:
            yield Part(Layer.SHOULDER + 0.5, joint[0], [Facet(joint, build.paint("metal"), width=0.012)])
        elif index % 4:
            yield lamp(
                raised(station.out(0.2), 0), 0.085, build.paint("accent") if build.afloat else build.fire
            )
