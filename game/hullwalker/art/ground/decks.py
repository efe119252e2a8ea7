"""A station's decks: plates, with a kerb at every open edge and a girder under it."""

from functools import cache

from pygame import Vector2

from hullwalker.art.ground.colours import DECK, mixed
from hullwalker.art.ground.shapes import (
    SQUASH,
    Shape,
    corners_of,
    direction,
    disc,
    edges_of,
    pressed,
    ribbon,
    shifted,
)
from hullwalker.art.ground.survey import Survey, scatter
from hullwalker.art.ground.zoom import Chunk, Zoom
from hullwalker.art.palette import INK

PLATES = 4
_STEEL = (168, 180, 198)
_SEAM = mixed(DECK, INK, 0.5)
_MARKING = (164, 150, 112)
_PORTHOLE = (232, 206, 150)
_FASCIA_DEPTH = 13
_TRUSS_DEPTH = 27
_BAYS = 4


class Decks:
    def __init__(self, survey: Survey, zoom: Zoom) -> None:
        self._survey = survey
        corners = corners_of(zoom.layout)
        ends = edges_of(corners)
        self._plate = cache(lambda variant: pressed(plate_shapes(variant, corners), zoom.unit))
        self._girder = cache(lambda edge: pressed(_girder(*ends[edge]), zoom.unit))
        self._kerb = cache(lambda edge: pressed(_kerb(*ends[edge]), zoom.unit))
        self._faces_us = [start.x > end.x for start, end in ends]

    def paint(self, chunk: Chunk) -> None:
        survey = self._survey
        cells = sorted(filter(survey.is_deck, chunk.cells), key=lambda cell: chunk.cells[cell][1])
        edges = [
            (cell, edge)
            for cell in cells
            for edge, other in enumerate(survey.beside(cell))
            if not survey.is_deck(other)
        ]
        chunk.stamp((cell, self._girder(edge)) for cell, edge in edges if self._faces_us[edge])
        for cell in cells:
            chunk.flood(cell, _SEAM)
        chunk.stamp((cell, self._plate(scatter(cell, PLATES))) for cell in cells)
        chunk.stamp((cell, self._kerb(edge)) for cell, edge in edges)


def plate_shapes(variant: int, corners: list[Vector2]) -> list[Shape]:
    """A frame of bolted panels, round a middle that is plain, split, a grating or a landing mark."""

    def inset(share: float) -> list[Vector2]:
        return [corner * share for corner in corners]

    shapes: list[Shape] = [(_SEAM, corners)]
    for index, (start, end) in enumerate(edges_of(corners)):
        first, last = start.lerp(end, 0.012), start.lerp(end, 0.988)
        tone = mixed(DECK, _STEEL, 0.05 * ((index * 2 + variant) % 3))
        shapes.append((tone, [first * 0.98, last * 0.98, last * 0.66, first * 0.66]))
        bolts = (start.lerp(end, share) * 0.76 for share in (0.15, 0.85))
        shapes += [(_SEAM, shifted(disc(1.2, SQUASH), *bolt)) for bolt in bolts]
    shapes += [
        (mixed(DECK, _STEEL, 0.3), inset(0.63)),
        (mixed(DECK, INK, 0.1), shifted(inset(0.61), 0.5, 0.6)),
    ]
    if variant == 1:
        shapes.append((_SEAM, ribbon(inset(0.62)[:: len(corners) // 2], 1)))
    elif variant == 2:
        shapes += [(_SEAM, ribbon([Vector2(-19, y), Vector2(19, y)], 2.4)) for y in range(-10, 11, 4)]
    elif variant == 3:
        rings = ((mixed(DECK, _STEEL, 0.45), 22), (mixed(DECK, INK, 0.22), 19.5), (DECK, 8))
        shapes += [(colour, disc(radius, SQUASH)) for colour, radius in rings]
    return shapes


def _girder(start: Vector2, end: Vector2) -> list[Shape]:
    shade = 0.42 + 0.22 * direction(*(end - start)).y
    face, strut = mixed(DECK, INK, shade), mixed(DECK, INK, shade - 0.14)

    def at(share: float, depth: float) -> Vector2:
        return start.lerp(end, share) + Vector2(0, depth)

    def band(first: float, last: float, top: float, bottom: float) -> list[Vector2]:
        return [at(first, top), at(last, top), at(last, bottom), at(first, bottom)]

    zigzag = [at(index / _BAYS, _TRUSS_DEPTH if index % 2 else _FASCIA_DEPTH) for index in range(_BAYS + 1)]
    shapes: list[Shape] = [(strut, ribbon(zigzag[index : index + 2], 2)) for index in range(_BAYS)]
    shapes += [(strut, band(0, 1, _TRUSS_DEPTH - 1, _TRUSS_DEPTH + 2)), (face, band(0, 1, 0, _FASCIA_DEPTH))]
    shapes += [(strut, band(share, share + 0.06, 0, _TRUSS_DEPTH)) for share in (0, 0.94)]
    lamps = ((0.22, _PORTHOLE), (0.38, INK), (0.54, _PORTHOLE), (0.7, INK))
    return shapes + [(colour, band(share, share + 0.08, 6, 9)) for share, colour in lamps]


def _kerb(start: Vector2, end: Vector2) -> list[Shape]:
    def stripe(share: float) -> list[Vector2]:
        outer = [start.lerp(end, share + step) * 0.96 for step in (0, 0.09)]
        return outer + [start.lerp(end, share + step) * 0.87 for step in (0.13, 0.04)]

    shapes: list[Shape] = [(_SEAM, [start, end, end * 0.86, start * 0.86])]
    shapes += [(_MARKING, stripe(0.05 + 0.19 * index)) for index in range(5)]
    return [*shapes, (_STEEL, ribbon([start, end], 2.4))]
