"""What stands below the deck's edge: plating, the bulkheads between pieces, and torn metal."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from pygame import Vector2, Vector3

from hullwalker.art.palette import EMBER, INK, SOOT, Colour
from hullwalker.art.ships.builds import SHOULDERS, Build
from hullwalker.art.ships.lines import Station
from hullwalker.art.ships.parts import UP, Facet, Layer, Part, face, flat, lamp, level, mixed, raised, tube
from hullwalker.art.ships.polygons import outward

_WHITE: Colour = (255, 255, 255)
_FLAME: Colour = (255, 206, 96)


def frame(station: Station, build: Build) -> list[Vector3]:
    """The hull's cross-section, from the deck's edge down."""
    return [raised(station.at, 0), *(raised(station.out(each.flare), each.z) for each in build.strakes)]


def plating(stations: list[Station], build: Build) -> Iterator[Part]:
    """The hull along one cell's edge."""
    if (
        outward(stations[0].at, stations[1].at).dot(outward(stations[1].at, stations[2].at)) > 0.999
        and (stations[0].flare + stations[2].flare).distance_to(stations[1].flare * 2) < 0.02
    ):
        stations = stations[::2]
    for first, second in pairwise(stations):
        yield from _panel(first, second, build)


def _panel(first: Station, second: Station, build: Build) -> Iterator[Part]:
    near, far = frame(first, build), frame(second, build)
    away = raised(outward(first.out(1), second.out(1)), 0)
    shoulder, flank = [], []
    for index, strake in enumerate(build.strakes):
        corners = [near[index], far[index], far[index + 1], near[index + 1]]
        if index < SHOULDERS:
            shoulder.append(face(build.paint(strake.paint), corners, UP))
            continue
        flank.append(plate := face(build.paint(strake.paint), corners, away))
        if strake.ports:
            flank += _ports(plate, build)
    chine = [near[SHOULDERS], far[SHOULDERS]]
    rib = Facet(near[SHOULDERS:], mixed(build.paint("dark"), INK, 0.3), flank[0].normal, width=0.012)
    keel = Facet([near[-1], far[-1]], INK, flank[-1].normal, width=0.03)
    anchor = chine[0].lerp(chine[1], 0.5)
    yield Part(Layer.FLANK, anchor, [*flank, rib, keel])
    yield Part(Layer.SHOULDER, anchor, [*shoulder, Facet(chine, INK, width=0.022)])


def _ports(plate: Facet, build: Build) -> Iterator[Facet]:
    a, b, c, d = plate.points
    count = max(1, round(a.distance_to(b) * 5))
    colour = mixed(build.fire, _WHITE, 0.25)
    for index in range(count):
        shares = (index + 0.25) / count, (index + 0.75) / count
        start, end = ((a.lerp(b, share), d.lerp(c, share)) for share in shares)
        corners = [
            top.lerp(foot, z) for (top, foot), z in ((start, 0.3), (end, 0.3), (end, 0.6), (start, 0.6))
        ]
        yield Facet(corners, colour, plate.normal)


def bulkhead(first: Station, second: Station, build: Build, light: Colour) -> Part:
    """The wall of a seam that has opened, with the lights of the decks inside."""
    near, far = frame(first, build), frame(second, build)
    away = raised(outward(first.at, second.at), 0)
    ends = [
        Facet([*ribs, raised(ribs[0].xy, ribs[-1].z)], mixed(SOOT, INK, 0.3))
        for station, ribs in ((first, near), (second, far))
        if station.flare
    ]
    top, depth = level([first.at, second.at]), UP * near[-1].z
    wall = face(build.paint("dark"), [*top, top[1] + depth, top[0] + depth], away)
    floors = [
        Facet(
            [top[0].lerp(top[1], share) + depth * down for share in shares], colour, wall.normal, width=width
        )
        for down in (0.25, 0.5, 0.75)
        for shares, colour, width in (((0, 1), INK, 0.06), ((0.6 - down / 2, 0.95 - down / 2), light, 0.025))
    ]
    return Part(Layer.KEEL, top[0].lerp(top[1], 0.5), [*ends, wall, *floors])


def tear(start: Vector2, end: Vector2, build: Build) -> Iterator[Part]:
    """A ragged, burning lip where a section has broken away."""
    chance = Random(f"{start.x:.2f} {start.y:.2f}")
    away, steps = outward(start, end), max(2, round(start.distance_to(end) * 9))
    line = [start.lerp(end, step / steps) for step in range(steps + 1)]
    lip = [
        start,
        *(at + away * chance.uniform(0.01, 0.07 + step % 2 * 0.16) for step, at in enumerate(line[1:-1], 1)),
        end,
    ]
    scorch = [at - away * chance.uniform(0.06, 0.24) for at in reversed(line)]
    halfway = raised(start.lerp(end, 0.5), 0)
    yield Part(Layer.SCARS, halfway, [flat(SOOT, lip + scorch)])
    yield Part(Layer.PAD, halfway, [flat(EMBER, lip, width=0.055), flat(_FLAME, lip, width=0.02)])
    root = halfway - UP * chance.uniform(0.15, 0.5)
    tip = root + raised(away.rotate(chance.uniform(-35, 35)), chance.uniform(-0.3, 0.3)) * chance.uniform(
        0.25, 0.5
    )
    girder = [build.paint("metal"), EMBER, _FLAME]
    yield tube(
        Layer.FLANK,
        girder,
        root,
        tip,
        (0, 0.04),
        (0.7, 0.03),
        (1, 0.02),
        sides=4,
    )
    yield lamp(raised(chance.choice(lip), -0.03), chance.uniform(0.12, 0.3), (255, 120, 40))
