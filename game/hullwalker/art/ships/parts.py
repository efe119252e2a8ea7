"""What a ship's model is made of. With no depth buffer, parts are painted by layer, then far to near."""

from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from itertools import pairwise
from typing import NamedTuple

from pygame import Color, Vector2, Vector3

from hullwalker.art.palette import Colour
from hullwalker.art.ships.polygons import Polygon, oval, pairs

Ring = list[Vector3]
Place = tuple[float, float, float] | Vector3
UP = Vector3(0, 0, 1)


class Layer(IntEnum):
    """The camera looks down, so what is higher hides what is lower."""

    SEA = auto()
    WASH = auto()
    KEEL = auto()
    FLANK = auto()
    SHOULDER = auto()
    DECK = auto()
    SCARS = auto()
    PAD = auto()
    BODY = auto()
    TOP = auto()
    LIGHTS = auto()


class Facet(NamedTuple):
    points: Ring
    colour: tuple[int, ...]
    normal: Vector3 | None = None
    """None for one that shows from every side."""
    lit: bool = False
    """Takes light and shade from the sun."""
    width: float = 0
    """Of a line along its points; 0 fills them."""


class Glow(NamedTuple):
    at: Vector3
    radius: float
    colour: Colour


class Part(NamedTuple):
    layer: float
    anchor: Vector3
    """Its depth is measured here."""
    facets: Sequence[Facet] = ()
    glows: Sequence[Glow] = ()
    inked: bool = False
    """Has a dark line round it."""

    def placed(self, at: Vector2, turn: float = 0) -> "Part":
        shift = raised(at, 0)
        facets = [
            facet._replace(
                points=[point.rotate_z(turn) + shift for point in facet.points],
                normal=facet.normal and facet.normal.rotate_z(turn),
            )
            for facet in self.facets
        ]
        glows = [glow._replace(at=glow.at.rotate_z(turn) + shift) for glow in self.glows]
        return self._replace(anchor=self.anchor.rotate_z(turn) + shift, facets=facets, glows=glows)

    def marked(self, *facets: Facet) -> "Part":
        return self._replace(facets=[*self.facets, *facets])


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue, _ = Color(first).lerp(second, share)
    return red, green, blue


def raised(at: Vector2, z: float) -> Vector3:
    return Vector3(at.x, at.y, z)


def level(polygon: Iterable[Vector2], z: float = 0) -> Ring:
    return [Vector3(x, y, z) for x, y in polygon]


def flat(colour: tuple[int, ...], polygon: Iterable[Vector2], z: float = 0, width: float = 0) -> Facet:
    return Facet(level(polygon, z), colour, width=width)


def middle(points: Ring) -> Vector3:
    return sum(points, Vector3()) / len(points)


def face(colour: Colour, points: Ring, away: Vector3, lit: bool = True) -> Facet:
    """One side of a solid, whose outside is toward `away`."""
    normal = sum((first.cross(second) for first, second in pairs(points)), UP * 1e-9).normalize()
    return Facet(points, colour, normal if normal.dot(away) >= 0 else -normal, lit)


def loft(layer: float, paints: Sequence[Colour], rings: Sequence[Ring], lit: bool = True) -> Part:
    """A skin over rings. `paints` are for each stretch in turn, then the far end; the last one repeats."""
    centres = [middle(ring) for ring in rings]
    colours = [*paints] + [paints[-1]] * len(rings)
    facets = [face(colours[0], rings[0], centres[0] - centres[1], lit)]
    for index, (near, far) in enumerate(pairwise(rings)):
        axis = centres[index].lerp(centres[index + 1], 0.5)
        for (a, b), (d, c) in zip(pairs(near), pairs(far), strict=True):
            facets.append(face(colours[index], [a, b, c, d], a + b + c + d - 4 * axis, lit))
    facets.append(face(colours[len(rings) - 1], rings[-1], centres[-1] - centres[-2], lit))
    return Part(layer, middle(centres), facets, inked=True)


def block(layer: float, paints: Sequence[Colour], plan: Polygon, *storeys: tuple[float, float]) -> Part:
    """A plan, at each storey's height and scale."""
    centre = sum(plan, Vector2()) / len(plan)
    return loft(
        layer, paints, [level((centre + (at - centre) * size for at in plan), z) for z, size in storeys]
    )


def tube(
    layer: float,
    paints: Sequence[Colour],
    start: Place,
    end: Place,
    *stops: tuple[float, float],
    sides: int = 6,
) -> Part:
    """Round, with a radius at each share of the way from `start` to `end`."""
    along = Vector3(end) - start
    across = (along.cross(UP) or Vector3(0, 1, 0)).normalize()
    over = along.cross(across).normalize()
    circle = [across * x + over * y for x, y in oval(1, 1, sides=sides)]
    return loft(
        layer, paints, [[along * share + start + at * radius for at in circle] for share, radius in stops]
    )


def bulb(layer: float, paints: Sequence[Colour], at: Place, length: float, radius: float) -> Part:
    """An egg that lies fore and aft. `paints` run from its front."""
    stops = ((0, 0.3), (0.12, 0.7), (0.36, 1), (0.62, 0.94), (0.85, 0.6), (1, 0.15))
    centre, half = Vector3(at), Vector3(length / 2, 0, 0)
    return tube(layer, paints, centre + half, centre - half, *((s, r * radius) for s, r in stops), sides=8)


def lamp(at: Place, radius: float, colour: Colour, layer: float = Layer.LIGHTS) -> Part:
    centre = Vector3(at)
    heart = Glow(centre, radius * 0.4, mixed(colour, (255, 255, 255), 0.8))
    return Part(layer, centre, glows=[Glow(centre, radius, colour), heart, heart])
