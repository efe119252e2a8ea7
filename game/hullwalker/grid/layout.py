"""Where cells lie in Tiled's terms: columns, rows and pixels."""

from math import floor
from typing import Literal

from msgspec import Struct

from hullwalker.grid.geometry import HEXES, SQUARES, Cell, Grid

Point = tuple[float, float]


class Layout(Struct, frozen=True):
    """A map's tile size and, on hexes, its side length and stagger. Pixels are the map's own."""

    tile_width: int
    tile_height: int
    stagger: Literal["x", "y"] | None = None
    """None for squares; `x` for flat-topped hexes; `y` for pointed ones."""
    even: bool = False
    side: int = 0

    @property
    def grid(self) -> Grid:
        return HEXES if self.stagger else SQUARES

    def cell(self, col: int, row: int) -> Cell:
        """The cell that Tiled's status bar calls `col, row`."""
        if self.stagger == "x":
            return col, row - (col + self.even) // 2
        if self.stagger == "y":
            return col - (row + self.even) // 2, row
        return col, row

    def label(self, cell: Cell) -> tuple[int, int]:
        """The column and row of a cell."""
        q, r = cell
        if self.stagger == "x":
            return q, r + (q + self.even) // 2
        if self.stagger == "y":
            return q + (r + self.even) // 2, r
        return cell

    def heading(self, facing: int) -> int:
        """A facing in degrees, clockwise from east, on the regular grid."""
        return facing * 360 // len(self.grid.steps) + (30 if self.stagger == "x" else 0)

    def facing_nearest(self, degrees: float) -> int:
        return min(self.grid.facings, key=lambda f: abs((self.heading(f) - degrees + 180) % 360 - 180))

    @property
    def box_size(self) -> tuple[int, int]:
        if not self.stagger:
            return self.tile_width, self.tile_height
        cap, half = self._cap_and_half()
        return self._flip(2 * cap + self.side, 2 * half)

    def box_corner(self, cell: Cell) -> tuple[int, int]:
        """The top left of a cell's bounding box."""
        if not self.stagger:
            return cell[0] * self.tile_width, cell[1] * self.tile_height
        cap, half = self._cap_and_half()
        along, across = self._flip(*cell)
        return self._flip(along * (cap + self.side), (2 * across + along + self.even) * half)

    def centre(self, cell: Cell) -> Point:
        (x, y), (width, height) = self.box_corner(cell), self.box_size
        return x + width / 2, y + height / 2

    def outline(self, cell: Cell) -> list[Point]:
        """A cell's corners, clockwise. `grid.edges[i]` crosses between corners `i` and `i + 1`."""
        (x, y), (width, height) = self.box_corner(cell), self.box_size
        if not self.stagger:
            corners = [(width, 0), (width, height), (0, height), (0, 0)]
        else:
            cap, half = self._cap_and_half()
            far = cap + self.side
            if self.stagger == "x":
                corners = [(width, half), (far, height), (cap, height), (0, half), (cap, 0), (far, 0)]
            else:
                corners = [(width, cap), (width, far), (half, height), (0, far), (0, cap), (half, 0)]
        return [(x + right, y + down) for right, down in corners]

    def cell_at(self, x: float, y: float) -> Cell:
        """The cell whose outline holds a pixel. On squashed hexes that is not always the nearest centre."""
        if not self.stagger:
            return floor(x / self.tile_width), floor(y / self.tile_height)
        cap, half = self._cap_and_half()
        along, across = (x, y) if self.stagger == "x" else (y, x)
        line, depth = divmod(along, cap + self.side)
        rise = (across / half - line - self.even) % 2
        if depth < cap * abs(rise - 1):  # in a corner of the box, which belongs to the line before
            line -= 1
        return self._flip(int(line), floor((across / half - line - self.even) / 2))

    def _cap_and_half(self) -> tuple[int, int]:
        along, across = self._flip(self.tile_width, self.tile_height)
        return (along - self.side) // 2, across // 2

    def _flip(self, first: int, second: int) -> tuple[int, int]:
        """Pointed hexes are flat-topped ones with the axes swapped."""
        return (second, first) if self.stagger == "y" else (first, second)
