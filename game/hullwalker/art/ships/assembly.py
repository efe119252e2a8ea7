"""Puts a ship's model together, a piece at a time. A piece is those cells of a section that move as one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from pygame import Vector2, Vector3

from hullwalker.art.palette import EMBER, INK
from hullwalker.art.ships import anatomy, fittings, sides, wake
from hullwalker.art.ships.builds import Build, build_of
from hullwalker.art.ships.deck import deck
from hullwalker.art.ships.lines import Lines, Stretch, spot
from hullwalker.art.ships.look import DeckCell, HullLook
from hullwalker.art.ships.mounts import TRAINED, mount, stump
from hullwalker.art.ships.parts import Glow, Layer, Part
from hullwalker.art.ships.polygons import triples
from hullwalker.content.terms import SectionName
from hullwalker.grid.geometry import Cell, Grid
from hullwalker.grid.layout import Point

Piece = tuple[SectionName, Cell]
"""Its section, and how far it slides in the conversion at hand."""

_TRAINING = {"port": -40, "starboard": 40}


class Assembly:
    """`tile` is a cell's corners in the ship's own space, and `slides` has an entry for each berth."""

    def __init__(self, look: HullLook, grid: Grid, tile: Sequence[Point], slides: Sequence[Cell]) -> None:
        self._look, self._grid, self._build = look, grid, build_of(look)
        self._tile = [Vector2(corner) for corner in tile]
        self._cells = {cell.offset: cell for cell in look.cells}
        self._lines = Lines(grid, self._cells, self._build)
        self.pieces = {
            cell.offset: (cell.section, slide) for cell, slide in zip(look.cells, slides, strict=True)
        }
        self._nose = max(self._cells, key=lambda cell: (spot(grid, cell).x, -abs(cell[1])))
        self._parts: dict[Piece, list[Part]] = {}
        self._is_converting = any(slide != (0, 0) for slide in slides)
        engines = [cell for cell in look.cells if cell.mount == "engine" and "core" not in look.lost]
        self._is_running = any(not cell.wrecked and cell.section not in look.lost for cell in engines)

    def parts(self, piece: Piece) -> list[Part]:
        if piece not in self._parts:
            self._parts[piece] = list(self._made(piece))
        return self._parts[piece]

    def _made(self, piece: Piece) -> Iterator[Part]:
        cells = {cell: spot(self._grid, at) for at, cell in self._cells.items() if self.pieces[at] == piece}
        for loop in self._lines.outlines(self.pieces, piece):
            outline = [station.at for stretch in loop for station in stretch.stations]
            yield deck(outline, cells, self._tile, self._build)
            for index, (before, stretch, after) in enumerate(triples(loop)):
                if stretch.beyond in self._cells:
                    yield from self._seam(before, stretch, after)
                else:
                    yield from self._side(stretch, index)
        for cell, centre in cells.items():
            yield from (part.placed(centre) for part in _mount(cell._replace(offset=(0, 0)), self._build))

    def _seam(self, before: Stretch, stretch: Stretch, after: Stretch) -> Iterator[Part]:
        is_torn = self._cells[stretch.beyond].section in self._look.lost
        if not is_torn and not self._is_converting:
            return
        opening = [] if before.beyond in self._cells else before.stations[-1:]
        for first, second in pairwise([*opening, *stretch.stations, after.stations[0]]):
            if first.at.distance_to(second.at) > 0.01:
                yield sides.bulkhead(first, second, self._build, EMBER if is_torn else self._build.fire)
                yield from sides.tear(first.at, second.at, self._build) if is_torn else ()

    def _side(self, stretch: Stretch, index: int) -> Iterator[Part]:
        build, cell, station = self._build, self._cells[stretch.cell], stretch.stations[1]
        yield from sides.plating(stretch.stations, build)
        yield from fittings.trimming(stretch.stations, index, build)
        if build.afloat:
            yield from wake.wash(stretch.stations, build)
            return
        x, y = stretch.cell
        if stretch.beyond == (x - 1, y) and cell.section == "stern":
            yield from fittings.drive(station.at, 0.33 if y == 0 else 0.26, build, self._is_running)
        elif stretch.beyond == (x + 1, y) and build.livery == "brood" and stretch.cell == self._nose:
            yield from anatomy.head(station.at, build)
        elif size := self._fin_size(stretch):
            yield from fittings.fin(station, size, build)

    def _fin_size(self, stretch: Stretch) -> float:
        """The stern and each side have a fin on their outermost row; the Brood, a leg on all its cells."""
        (x, y), section = stretch.cell, self._cells[stretch.cell].section
        outboard = 1 if y > 0 else -1
        step = max(self._grid.edges, key=lambda edge: (edge[1] * outboard, spot(self._grid, edge).x))
        if y == 0 or section in ("bow", "core") or stretch.beyond != (x + step[0], y + step[1]):
            return 0
        fellows = [at for at, cell in self._cells.items() if cell.section == section]
        if self._build.livery == "brood":
            return 1.15 if abs(y) == max(at[1] * outboard for at in fellows) else 0
        row = sorted(at for at in fellows if at[1] * outboard == max(each[1] * outboard for each in fellows))
        if section == "stern":
            return 1.25 if stretch.cell == row[0] else 0
        return 0.85 if stretch.cell == row[len(row) // 2] else 0


@lru_cache(maxsize=48)
def _mount(cell: DeckCell, build: Build) -> list[Part]:
    if cell.mount is None:
        return []
    turn = _TRAINING.get(cell.section, 0) if cell.mount in TRAINED else 0
    shade = Part(Layer.SCARS - 0.05, Vector3(), glows=[Glow(Vector3(), 0.5, INK)])
    model = stump(build) if cell.wrecked else mount(cell.mount, build)
    return [shade, *(part.placed(Vector2(), turn) for part in model)]
