"""Maps drawn in letters, for the tests of automatic forces and advice."""

from tests.tiled.drafts import FOREST, HILL, PLAIN, WATER, layer, objects, properties, unit

_TILES = {".": PLAIN, "f": FOREST, "~": WATER, "^": HILL, "#": PLAIN, " ": 0}

MEADOW = ["." * 16] * 10
SEA = ["~" * 16] * 10
RIVER = ["." * 7 + "~~" + "." * 7] * 10


def sketch(drafts, rows, *things, grid=None, **values):
    """`^` is a cliff, `~` water and `#` a wall. Returns the map's path."""
    ground = layer([[_TILES[letter] for letter in row] for row in rows])
    walls = layer([[PLAIN * (letter == "#") for letter in row] for row in rows], properties(terrain="wall"))
    return drafts.write(properties(**values), ground, walls, objects(*things), **grid or {})


def piece(name, col, row, side=1, number=7, **values):
    return unit(10 * col + 5, 10 * row + 5, number=number, unit=name, side=side, **values)
