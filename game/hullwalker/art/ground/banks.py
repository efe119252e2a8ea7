"""The shapes of one edge of a cell that stands above its neighbour: a slope, a cliff or the board's side."""

from itertools import pairwise
from random import Random
from typing import NamedTuple

from pygame import Vector2

from hullwalker.art.ground.colours import BACKDROP, TERRAIN_COLOURS, mixed
from hullwalker.art.ground.shapes import SQUASH, Shape, direction, ribbon, shifted
from hullwalker.art.palette import Colour

_SHADE = (24, 34, 56)
_SUNLIGHT = (255, 248, 206)
_SUN = Vector2(-0.9, -0.44)
_LIFT = (16, 14, 6)
_FACET = 13
_SLAB_DEPTH = 34

# For each bed: the earth of its slopes, and the rock of its cliffs.
_FACES: dict[str, tuple[Colour, Colour]] = {
    "open": ((166, 152, 98), (196, 182, 160)),
    "sand": ((232, 176, 118), (222, 150, 104)),
    "ice": ((166, 194, 216), (146, 166, 194)),
    "void": ((70, 74, 100), (92, 94, 116)),
}


class Bank(NamedTuple):
    edge: int
    drop: int
    juts: tuple[bool, bool]
    """At each end, whether it turns a corner of the high cell."""
    height: int
    bed: str
    variant: int


def lift(height: int) -> tuple[int, int, int, int]:
    """The light that is added to high ground, as a premultiplied colour."""
    return _LIFT[0] * height, _LIFT[1] * height, _LIFT[2] * height, height


def bank_shapes(bank: Bank, corners: list[Vector2]) -> list[Shape]:
    rim, waist, foot = _contours(bank, corners)
    random = Random(bank.variant)
    is_cliff = bank.drop > 1
    top = _lifted(TERRAIN_COLOURS[bank.bed], bank.height)
    face = _FACES[bank.bed][is_cliff]
    shade = 0.22 - 0.2 * _outward(bank.edge, corners).dot(_SUN)
    shapes = _shadow(rim, foot, bank.drop)
    shapes.append((mixed(face, _SHADE, shade + 0.3), rim + shifted(foot, 0, 1)[::-1]))
    for upper, lower, depth in ((waist, foot, 0.1), (rim, waist, -0.04)):
        for (a, b), (c, d) in zip(pairwise(upper), pairwise(lower), strict=True):
            for facet in ([a, b, c], [b, d, c]):
                tone = shade + depth + random.uniform(-1, 1) * (0.17 if is_cliff else 0.08)
                shapes.append((mixed(face, _SHADE, max(tone, 0)), facet))
    lip = [rim[-1] * 0.8, rim[0] * 0.8, *rim]
    return [*shapes, (top, lip), (mixed(top, _SUNLIGHT, 0.5), ribbon(rim, 1.5))]


def overlay_shapes(bank: Bank, corners: list[Vector2]) -> list[Shape]:
    """The same edge in light and shade alone, to lie over someone else's tiles."""
    rim, _, foot = _contours(bank, corners)
    face = (*_SHADE, 170 if bank.drop > 1 else 100), rim + foot[::-1]
    return [*_shadow(rim, foot, bank.drop), face, ((*_SUNLIGHT, 200), ribbon(rim, 1.6))]


def slab_shapes(edge: int, terrain: str, corners: list[Vector2]) -> list[Shape]:
    """The side of the board: its surface cut through, then soil, then rock."""
    ends = [corners[edge], corners[(edge + 1) % len(corners)]]
    crust = TERRAIN_COLOURS[terrain]
    shade = 0.24 - 0.22 * _outward(edge, corners).dot(_SUN)
    strata = [
        (0, crust),
        (13 if terrain == "water" else 5, (126, 98, 74)),
        (17, (104, 84, 72)),
        (24, (78, 76, 86)),
    ]
    return [
        (mixed(colour, BACKDROP, shade), shifted(ends, 0, depth) + shifted(ends, 0, _SLAB_DEPTH)[::-1])
        for depth, colour in strata
    ]


def brink_shapes(edge: int, terrain: str, corners: list[Vector2]) -> list[Shape]:
    ends = [corners[edge], corners[(edge + 1) % len(corners)]]
    return [(mixed(TERRAIN_COLOURS[terrain], _SUNLIGHT, 0.22), ribbon(ends, 2.4))]


def _lifted(colour: Colour, height: int) -> Colour:
    red, green, blue = (min(255, value + light * height) for value, light in zip(colour, _LIFT, strict=True))
    return red, green, blue


def _outward(edge: int, corners: list[Vector2]) -> Vector2:
    """On the ground, not on the screen."""
    along = corners[(edge + 1) % len(corners)] - corners[edge]
    return direction(along.y / SQUASH, -along.x)


def _contours(bank: Bank, corners: list[Vector2]) -> tuple[list[Vector2], ...]:
    """Ragged lines along the top, the middle and the bottom. Their ends meet those of the next edge."""
    random = Random(bank.variant * 8 + bank.edge)
    ends = corners[bank.edge], corners[(bank.edge + 1) % len(corners)]
    first, last = (
        direction(end.x, end.y / SQUASH) * 1.15 if juts else _outward(bank.edge, corners)
        for end, juts in zip(ends, bank.juts, strict=True)
    )
    run, fall = (11, 10) if bank.drop == 1 else (8, 15 + 4 * bank.drop)
    pieces = max(2, round(ends[0].distance_to(ends[1]) / _FACET))

    def point(index: int, down: float) -> Vector2:
        wander = random.uniform if 0 < index < pieces else min
        share = (index + wander(0, 0.6)) / pieces
        out = first.lerp(last, share)
        reach = 2 + run * down + wander(0, 4.5)
        sink = fall * min(1, 0.7 + 0.7 * out.y) * down * (1 + wander(0, 0.25))
        return ends[0].lerp(ends[1], share) + Vector2(out.x * reach, out.y * reach * SQUASH + max(sink, 0))

    return tuple([point(index, down) for index in range(pieces + 1)] for down in (0, 0.45, 1))


def _shadow(rim: list[Vector2], foot: list[Vector2], drop: int) -> list[Shape]:
    away = direction(*(rim[0] + rim[-1]))
    length = (4 if drop == 1 else 7) * (1 + max(away.x, 0))
    return [
        ((*_SHADE, alpha), rim + shifted(foot, *(away * length * share))[::-1])
        for share, alpha in ((1, 20), (0.66, 42), (0.33, 66))
    ]
