"""A hull's lines: a fair outline round a deck plan's cells, and that outline cut into pieces."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from pygame import Vector2

from hullwalker.art.ships.builds import Build
from hullwalker.art.ships.polygons import Polygon, mitres, pairs, triples
from hullwalker.grid.geometry import Cell, Grid

Edge = tuple[Cell, int]
"""A cell, and the index of one of `grid.edges`."""


class Station(NamedTuple):
    """A point on the edge of the deck."""

    at: Vector2
    flare: Vector2
    """From there to the hull's widest line."""

    def out(self, share: float) -> Vector2:
        return self.at + self.flare * share


class Stretch(NamedTuple):
    """The part of a piece's outline that passes one edge of a cell."""

    cell: Cell
    beyond: Cell
    stations: list[Station]


def spot(grid: Grid, cell: Cell) -> Vector2:
    """A cell's centre, in the ship's own space."""
    return Vector2(cell[0], 0) + Vector2(cell[1], 0).rotate(360 / len(grid.edges))


class Lines:
    """The deck's edge joins the middles of its cells' outer sides, which leaves no teeth."""

    def __init__(self, grid: Grid, cells: Collection[Cell], build: Build) -> None:
        self.grid = grid
        self.cells = cells
        self._build = build
        self._rim: dict[Edge, list[Station]] = {}
        for loop in self._loops(cells):
            stations = self._faired(loop)
            stations.append(stations[0])
            self._rim |= {edge: stations[2 * index : 2 * index + 3] for index, edge in enumerate(loop)}

    def outlines(self, pieces: Mapping[Cell, object], piece: object) -> Iterator[list[Stretch]]:
        """The loops round the cells of one piece, which meet those of the other pieces exactly."""
        for loop in self._loops([cell for cell in self.cells if pieces[cell] == piece]):
            yield [
                Stretch(edge[0], self._beyond(edge), self._rim.get(edge) or self._seam(edge, after, pieces))
                for edge, after in pairs(loop)
            ]

    def _is_prow(self, cell: Cell) -> bool:
        """Whether nothing adjoins it ahead, and it is well forward."""
        here = spot(self.grid, cell).x
        ahead = (each for each in self.grid.around(cell) if spot(self.grid, each).x > here + 0.1)
        return here > 0 and not any(each in self.cells for each in ahead)

    def _seam(self, edge: Edge, after: Edge, pieces: Mapping[Cell, object]) -> list[Station]:
        centre, halfway = spot(self.grid, edge[0]), self._middle(edge)
        along = (halfway - centre).rotate(90)
        if self.grid.kind == "square":
            points = [halfway - along, halfway + along]
        elif pieces.get(self._beyond(after)) in (None, pieces[self._beyond(edge)]):
            points = [halfway]
        else:
            points = [halfway, halfway + along / 3**0.5]
        return [Station(point, Vector2()) for point in points]

    def _faired(self, loop: list[Edge]) -> list[Station]:
        """Two stations for each edge: where it starts, and its middle."""
        build = self._build
        rim: Polygon = []
        for before, at, after in triples([self._middle(edge) for edge in loop]):
            rim += [(before + at) / 2, at.lerp((before + after) / 2, build.roundness / 4)]
        widest = [at + mitre * build.beam for at, mitre in zip(rim, mitres(rim), strict=True)]
        for index, (cell, side) in enumerate(loop):
            if side == 0 and self._is_prow(cell):
                widest[2 * index + 1].x += build.prow * (1 if cell[1] == 0 else 0.6)
        for _ in range(build.fairing):
            widest = [
                at.lerp((before + after) / 2, 0.7) if (at - before).cross(after - at) < 0 else at
                for before, at, after in triples(widest)
            ]
        return [Station(at, wide - at) for at, wide in zip(rim, widest, strict=True)]

    def _loops(self, cells: Collection[Cell]) -> Iterator[list[Edge]]:
        sides = len(self.grid.edges)
        edges = ((cell, side) for cell in cells for side in range(sides))
        left = {edge for edge in edges if self._beyond(edge) not in cells}
        while left:
            edge, loop = min(left), []
            while edge in left:
                left.remove(edge)
                loop.append(edge)
                edge = edge[0], (edge[1] + 1) % sides
                while self._beyond(edge) in cells:  # go on round the corner, from cell to cell
                    edge = self._beyond(edge), (edge[1] + sides // 2 + 1) % sides
            yield loop

    def _beyond(self, edge: Edge) -> Cell:
        return self.grid.ahead(edge[0], edge[1] * self.grid.hull_turn)

    def _middle(self, edge: Edge) -> Vector2:
        return (spot(self.grid, edge[0]) + spot(self.grid, self._beyond(edge))) / 2
