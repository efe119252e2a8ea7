"""A board on which every stroke also lands half a turn away, so that it cannot become unfair."""

from collections.abc import Iterable
from math import ceil, sqrt

from hullwalker.grid.geometry import Cell
from hullwalker.grid.layout import Layout, Point
from hullwalker.workshop.generator.luck import Luck

CENTRE: Point = (0, 0)
_HEX_COLUMN = sqrt(3) / 2
_CAMP_COLUMNS, _CAMP_ROWS = 3, 5


class Canvas:
    """Points are measured in cells from the board's centre, east and south. Hexes are flat-topped."""

    def __init__(self, layout: Layout, size: tuple[int, int], luck: Luck) -> None:
        self.layout, self.grid, self.luck = layout, layout.grid, luck
        self.columns, self.rows = size
        self._first, self._last = layout.cell(0, 0), layout.cell(self.columns - 1, self.rows - 1)
        self._column_width = _HEX_COLUMN if layout.stagger else 1
        self.reach: Point = (self.columns - 1) / 2 * self._column_width, (self.rows - 1) / 2
        """How far the east and south edges are from the centre."""

        box = dict.fromkeys(layout.cell(col, row) for col in range(self.columns) for row in range(self.rows))
        # With an odd number of hex columns, every other one has a cell too many to turn onto itself.
        self.points = {cell: self._point(cell) for cell in box if self.twin(cell) in box}
        self.west = [cell for cell in self.points if cell <= self.twin(cell)]
        """One of each pair of twins."""
        self.terrain = dict.fromkeys(self.points, "open")
        self.height = dict.fromkeys(self.points, 0)

        self.heart = self.disc(CENTRE, 1.45)
        """The few cells in the middle, where an objective lies."""

        top = int((self.rows - _CAMP_ROWS) / 2 + luck.between(-1, 1) * min(self.rows / 4 - 1, 4))
        self.camp = [layout.cell(col, top + row) for col in range(_CAMP_COLUMNS) for row in range(_CAMP_ROWS)]
        """Where the western side deploys."""
        self.gate = layout.cell(0, top + _CAMP_ROWS // 2)
        """The middle of the camp's back edge."""
        self.wing = -1 if self.points[self.gate][1] > 0 else 1
        """The sign of y on the side that the western camp is further from."""

    def twin(self, cell: Cell) -> Cell:
        return self._first[0] + self._last[0] - cell[0], self._first[1] + self._last[1] - cell[1]

    def with_twins(self, cells: Iterable[Cell]) -> list[Cell]:
        return list(dict.fromkeys(each for cell in cells for each in (cell, self.twin(cell))))

    def paint(self, cells: Iterable[Cell], terrain: str | None = None, height: int | None = None) -> None:
        for cell in self.with_twins(cells):
            if terrain is not None:
                self.terrain[cell] = terrain
            if height is not None:
                self.height[cell] = height

    def only(self, cells: Iterable[Cell], *terrains: str) -> list[Cell]:
        return [cell for cell in cells if self.terrain[cell] in terrains]

    def beside(self, cell: Cell) -> list[Cell]:
        """The cells that share an edge with this one."""
        return [other for x, y in self.grid.edges if (other := (cell[0] + x, cell[1] + y)) in self.points]

    def rim(self, cells: Iterable[Cell]) -> list[Cell]:
        """The cells just outside an area."""
        inside = dict.fromkeys(cells)
        around = dict.fromkeys(other for cell in inside for other in self.grid.around(cell))
        return [cell for cell in around if cell in self.points and cell not in inside]

    def disc(self, centre: Point, radius: float) -> list[Cell]:
        """The cells within a radius, nearest first."""
        col, row = round((centre[0] + self.reach[0]) / self._column_width), round(centre[1] + self.reach[1])
        span = range(-ceil(radius / self._column_width) - 1, ceil(radius / self._column_width) + 2)
        box = (self.layout.cell(col + x, row + y) for x in span for y in span)
        gaps = sorted((gap(centre, self.points[cell]), cell) for cell in box if cell in self.points)
        return [cell for distance, cell in gaps if distance <= radius]

    def cell_at(self, point: Point) -> Cell:
        """The nearest cell, even to a point off the board."""
        x, y = (max(-most, min(most, value)) for value, most in zip(point, self.reach, strict=True))
        return self.disc((x, y), 1.5)[0]

    def _point(self, cell: Cell) -> Point:
        twin = self.twin(cell)
        x, y = (cell[0] - twin[0]) / 2, (cell[1] - twin[1]) / 2
        return (x * _HEX_COLUMN, y + x / 2) if self.layout.stagger else (x, y)


def gap(start: Point, end: Point) -> float:
    x, y = end[0] - start[0], end[1] - start[1]
    return sqrt(x * x + y * y)
