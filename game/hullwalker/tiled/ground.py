"""What a map's tile layers mean: which cells are on the board, and their terrain and height."""

from collections.abc import Collection
from typing import NamedTuple

from hullwalker.scenario.board import Board, Site
from hullwalker.tiled.document import Cells, Document, Tile, first_cell_with
from hullwalker.tiled.problems import Place
from hullwalker.tiled.values import Values, match
from hullwalker.tiled.words import nearest, quoted

_HIGHEST = 4


class Ground(NamedTuple):
    """What a tile, a layer or the map says of a cell. Terrain and height each resolve on their own."""

    terrain: str | None
    height: int | None

    def over(self, below: "Ground") -> "Ground":
        return Ground(self.terrain or below.terrain, below.height if self.height is None else self.height)


def ground_of(values: Values, terrains: Collection[str]) -> Ground:
    return Ground(values.name("terrain", terrains), values.number("height", 0, _HIGHEST))


def read_board(document: Document, bedrock: Ground, terrains: Collection[str]) -> Board:
    """`bedrock` is what the map's own properties say."""
    terrain_at: dict[tuple[int, int], str] = {}
    height_at: dict[tuple[int, int], int] = {}
    plain_terrain, plain_height = bedrock.terrain or "open", bedrock.height or 0
    for layer in document.tile_layers:
        grounds = _grounds_in(layer, terrains)
        for row, keys in enumerate(layer.rows, layer.first_row):
            for col, key in enumerate(keys, layer.first_col):
                if key:
                    terrain, height = grounds[key]
                    terrain_at[row, col] = terrain or terrain_at.get((row, col), plain_terrain)
                    if height is not None:
                        height_at[row, col] = height
    if not terrain_at:
        document.place.error("the map has no cells; paint tiles on a tile layer")
    sites = (
        Site(document.layout.cell(col, row), terrain, height_at.get((row, col), plain_height))
        for (row, col), terrain in sorted(terrain_at.items())
    )
    return Board(document.layout, tuple(sites))


def _grounds_in(layer: Cells, terrains: Collection[str]) -> dict[int, Ground]:
    values = Values(layer.properties, layer.place)
    below = ground_of(values, terrains)
    values.finish()
    by_tile: dict[tuple[str, int, str, str], Ground] = {}
    grounds = {}
    for key, tile in layer.tiles.items():
        same = tile.tileset.name, tile.id, tile.kind, str(tile.properties)  # however it is flipped
        if same not in by_tile:
            by_tile[same] = _ground_of_tile(tile, first_cell_with(key, layer), terrains).over(below)
        grounds[key] = by_tile[same]
    return grounds


def _ground_of_tile(tile: Tile, cell: Place, terrains: Collection[str]) -> Ground:
    place = cell.at("tileset", tile.tileset.name).at_tile(tile.id)
    values = Values(tile.properties, place)
    ground = ground_of(values, terrains).over(Ground(match(tile.kind, terrains), None))
    values.finish()
    if match(tile.kind, ["Unit"]):
        place.warn("a unit painted on a tile layer is only a picture; use Insert Tile on an object layer")
    elif tile.kind and not ground.terrain and (near := nearest(tile.kind, terrains)):
        place.warn(f'the class {quoted(tile.kind)} is not a terrain; did you mean "{near}"?')
    return ground
