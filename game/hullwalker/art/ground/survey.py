"""What each cell looks like, given what lies around it. Nothing here depends on the zoom."""

from collections import Counter
from functools import lru_cache

from hullwalker.art.ground.colours import TERRAIN_COLOURS
from hullwalker.content.catalogue import Content
from hullwalker.content.terrain import Terrain
from hullwalker.grid.geometry import Cell
from hullwalker.scenario.board import Board

WATERS = ("shallows", "water")
_BEDS = ("open", "sand", "ice", "void")
_ADRIFT = (None, "void", "debris", "wall")
_REMEMBERED_CELLS = 8192


def scatter(cell: Cell, choices: int) -> int:
    """A choice that looks random from cell to cell, and is always the same for one."""
    stirred = (cell[0] * 73856093 ^ cell[1] * 19349663) & 0xFFFFFFFF
    return ((stirred ^ stirred >> 13) * 1274126177 >> 16) % choices


def lookalike(name: str, terrain: Terrain) -> str:
    """The terrain that this one is drawn as: itself, or for a player's own, one that plays like it."""
    if name in TERRAIN_COLOURS:
        return name
    if terrain.solid:
        return "wall"
    if terrain.stands:
        return "forest"
    return "rough" if terrain.cover.dice else "open"


class Survey:
    def __init__(self, board: Board, content: Content, in_space: bool = False) -> None:
        looks = {name: lookalike(name, terrain) for name, terrain in content.terrain.items()}
        self.in_space = in_space
        self.layout = board.layout
        self.grid = board.layout.grid
        self.terrain = {site.cell: looks[site.terrain] for site in board.sites}
        self.heights = {site.cell: site.height for site in board.sites if site.height}
        counts = Counter(self.terrain.values())
        counts["void"] += counts["debris"]
        self.usual_bed = max(_BEDS, key=counts.__getitem__)
        """The commonest plain ground."""
        self.bed = lru_cache(_REMEMBERED_CELLS)(self._bed)
        self.water = lru_cache(_REMEMBERED_CELLS)(self._water)
        self.is_far_out = lru_cache(_REMEMBERED_CELLS)(self._is_far_out)

    def beside(self, cell: Cell) -> list[Cell]:
        """The cells across each edge, in the order of `Layout.outline`."""
        return [(cell[0] + x, cell[1] + y) for x, y in self.grid.edges]

    def terrain_around(self, cell: Cell) -> list[str | None]:
        return [self.terrain.get(other) for other in self.grid.around(cell)]

    def is_deck(self, cell: Cell) -> bool:
        """In space, whatever can be stood on is a station, and so is a wall between two such cells."""
        terrain = self.terrain.get(cell)
        if not self.in_space or terrain != "wall":
            return self.in_space and terrain not in _ADRIFT
        return sum(other not in _ADRIFT for other in self.terrain_around(cell)) >= 2

    def road_exits(self, cell: Cell) -> tuple[int, ...]:
        """The facings by which a road leaves a cell."""
        around = self.terrain_around(cell)
        exits = [
            facing
            for facing, terrain in enumerate(around)
            if terrain == "road" and not self._cuts_a_corner(facing, around)
        ]
        if len(exits) == 1:
            # A road that ends at the edge of the board runs off it.
            onward = [self.grid.turned(exits[0], len(around) // 2 + bend) for bend in (0, 1, -1)]
            exits += [f for f in onward if around[f] is None and not self.grid.is_diagonal(f)][:1]
        return tuple(sorted(exits))

    def _cuts_a_corner(self, facing: int, around: list[str | None]) -> bool:
        flanks = around[facing - 1], around[self.grid.turned(facing, 1)]
        return self.grid.is_diagonal(facing) and "road" in flanks

    def _bed(self, cell: Cell) -> str:
        """The plain ground under whatever is on a cell."""
        terrain = self.terrain[cell]
        if terrain in _BEDS:
            return terrain
        if terrain == "debris":
            return "void"
        around = self.terrain_around(cell)
        return max(_BEDS, key=lambda bed: around.count(bed) + 1.5 * (bed == self.usual_bed))

    def _water(self, cell: Cell) -> str | None:
        """Which of the `WATERS` lies on a cell, runs under its bridge, or goes on there beyond the board."""
        terrain = self.terrain.get(cell)
        if terrain not in (None, "road"):
            return terrain if terrain in WATERS else None
        around = [other for other in self.terrain_around(cell) if other]
        wet = [other for other in around if other in WATERS]
        is_wet = self._is_bridge(cell) if terrain else 2 * len(wet) > len(around)
        return max(WATERS, key=wet.count) if is_wet else None

    def _is_far_out(self, cell: Cell) -> bool:
        return all(self.terrain.get(other, "water") == "water" for other in (cell, *self.beside(cell)))

    def _is_bridge(self, cell: Cell) -> bool:
        """Going round it, two stretches of water lie between the roads, or the road ends in one."""
        ring = [
            other in WATERS
            for facing, other in enumerate(self.terrain_around(cell))
            if other == "road" or (other in WATERS and not self.grid.is_diagonal(facing))
        ]
        stretches = sum(wet and not ring[index - 1] for index, wet in enumerate(ring))
        return stretches >= 2 or sum(ring) >= len(self.grid.edges) - 1
