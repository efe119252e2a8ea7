"""The ground of a map."""

from msgspec import Struct

from hullwalker.grid.geometry import Cell
from hullwalker.grid.layout import Layout


class Site(Struct, frozen=True, array_like=True, gc=False):
    cell: Cell
    terrain: str
    height: int = 0


class Board(Struct, frozen=True):
    layout: Layout
    sites: tuple[Site, ...]
    """Every cell that is on the board, by row and then column."""
