"""The two grids as the rules see them: regular, unbounded and in whole numbers.

A square cell is `(x, y)`; a hex cell is axial `(q, r)`, a cube coordinate less its redundant third.
Facings count clockwise.
"""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import Literal

Cell = tuple[int, int]
Arc = Literal["front", "side", "rear"]
GridKind = Literal["hex", "square"]


class Grid(ABC):
    kind: GridKind
    steps: tuple[Cell, ...]
    """The offset of the adjoining cell at each facing."""
    edges: tuple[Cell, ...]
    """Those steps that cross an edge, not a corner."""

    @abstractmethod
    def distance(self, start: Cell, end: Cell) -> int: ...

    @abstractmethod
    def dot(self, first: Cell, second: Cell) -> int:
        """The dot product of two offsets on the regular grid, times a constant that keeps it whole."""

    @abstractmethod
    def _rotated_once(self, offset: Cell) -> Cell: ...

    @property
    def hull_turn(self) -> int:
        """The facing steps in a turn that maps the grid onto itself: 60° on hexes, 90° on squares."""
        return len(self.steps) // len(self.edges)

    def rotated(self, offset: Cell, facing: int) -> Cell:
        """An offset turned from facing 0 to a facing that is a multiple of `hull_turn`."""
        for _ in range(facing // self.hull_turn):
            offset = self._rotated_once(offset)
        return offset

    def steps_between(self, first: int, second: int) -> int:
        return min(self.turned(first, -second), self.turned(second, -first))

    @property
    def facings(self) -> range:
        return range(len(self.steps))

    def ahead(self, cell: Cell, facing: int) -> Cell:
        step = self.steps[facing]
        return cell[0] + step[0], cell[1] + step[1]

    def around(self, cell: Cell) -> list[Cell]:
        return [(cell[0] + x, cell[1] + y) for x, y in self.steps]

    def turned(self, facing: int, steps: int) -> int:
        return (facing + steps) % len(self.steps)

    def is_diagonal(self, facing: int) -> bool:
        return self.steps[facing] not in self.edges

    def facings_toward(self, start: Cell, end: Cell) -> tuple[int, ...]:
        """The facing that points most nearly at `end`; two, if the line runs between them."""
        return _facings_toward(self, _offset(start, end))

    def arc(self, cell: Cell, facing: int, other: Cell) -> Arc:
        """Where `other` lies, seen from a unit on `cell`."""
        return _arc(self, facing, _offset(cell, other))

    def is_to_the_right(self, cell: Cell, facing: int, other: Cell) -> bool:
        return _cross(self.steps[facing], _offset(cell, other)) > 0

    def in_wedge(self, apex: Cell, through: Cell, cell: Cell) -> bool:
        """Whether a cell lies within 30° of the line from `apex` through another."""
        axis, offset = _offset(apex, through), _offset(apex, cell)
        dot = self.dot(axis, offset)
        return dot > 0 and 4 * dot * dot >= 3 * self.dot(axis, axis) * self.dot(offset, offset)

    def within(self, centre: Cell, radius: int) -> list[Cell]:
        span = range(-radius, radius + 1)
        box = ((centre[0] + x, centre[1] + y) for y in span for x in span)
        return [cell for cell in box if self.distance(centre, cell) <= radius]

    def lanes(self, start: Cell, end: Cell) -> tuple[tuple[Cell, ...], ...]:
        """The cells between two centres, as offsets from `start`.

        A line that runs along an edge or through a corner has two lanes, one a hair to each side of it.
        """
        return _lanes(self, _offset(start, end))


class _Hexes(Grid):
    kind = "hex"
    steps = edges = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))

    def distance(self, start: Cell, end: Cell) -> int:
        q, r = end[0] - start[0], end[1] - start[1]
        return (abs(q) + abs(r) + abs(q + r)) // 2

    def dot(self, first: Cell, second: Cell) -> int:
        return first[0] * (2 * second[0] + second[1]) + first[1] * (2 * second[1] + second[0])

    def _rotated_once(self, offset: Cell) -> Cell:
        return -offset[1], offset[0] + offset[1]


class _Squares(Grid):
    kind = "square"
    steps = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
    edges = steps[::2]

    def distance(self, start: Cell, end: Cell) -> int:
        x, y = abs(end[0] - start[0]), abs(end[1] - start[1])
        return x + y // 2 if x > y else y + x // 2

    def dot(self, first: Cell, second: Cell) -> int:
        return first[0] * second[0] + first[1] * second[1]

    def _rotated_once(self, offset: Cell) -> Cell:
        return -offset[1], offset[0]


HEXES: Grid = _Hexes()
SQUARES: Grid = _Squares()


def _offset(start: Cell, end: Cell) -> Cell:
    return end[0] - start[0], end[1] - start[1]


def _cross(first: Cell, second: Cell) -> int:
    return first[0] * second[1] - first[1] * second[0]


@lru_cache(maxsize=16384)
def _facings_toward(grid: Grid, offset: Cell) -> tuple[int, ...]:
    # The signed square of the cosine orders the steps as the cosine does. Halving is exact in floats.
    closeness = [(dot := grid.dot(step, offset)) * abs(dot) / grid.dot(step, step) for step in grid.steps]
    return tuple(facing for facing in grid.facings if closeness[facing] == max(closeness))


@lru_cache(maxsize=32768)
def _arc(grid: Grid, facing: int, offset: Cell) -> Arc:
    # cos 60° is a half, so comparing squares decides the boundary cells exactly.
    step = grid.steps[facing]
    dot = grid.dot(step, offset)
    lengths = grid.dot(step, step) * grid.dot(offset, offset)
    if dot >= 0 and 4 * dot * dot >= lengths:
        return "front"
    return "rear" if dot < 0 and 4 * dot * dot > lengths else "side"


@lru_cache(maxsize=8192)
def _lanes(grid: Grid, offset: Cell) -> tuple[tuple[Cell, ...], ...]:
    left, right = _walk(grid, offset, -1), _walk(grid, offset, 1)
    return (left,) if left == right else (left, right)


def _walk(grid: Grid, end: Cell, lean: int) -> tuple[Cell, ...]:
    """Follow the line from the origin to `end`, leaving each cell by the first edge that it meets."""
    onward = [step for step in grid.edges if grid.dot(step, end) > 0]
    onward.sort(key=lambda step: -lean * _cross(end, step) / grid.dot(step, end))
    cells = [(0, 0)]
    while (cell := cells[-1]) != end:
        x, y = min(onward, key=lambda s: (grid.dot(s, s) + 2 * grid.dot(cell, s)) / grid.dot(s, end))
        cells.append((cell[0] + x, cell[1] + y))
    return tuple(cells[1:-1])
