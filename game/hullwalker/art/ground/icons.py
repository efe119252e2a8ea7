"""Small badges that say what a cell is, for maps whose tiles do not."""

from pygame import Vector2

from hullwalker.art.ground.colours import TERRAIN_COLOURS, mixed
from hullwalker.art.ground.shapes import Shape, disc, pressed, ribbon, shifted
from hullwalker.art.ground.zoom import Decal
from hullwalker.art.palette import INK

_RADIUS = 14
_SMALLEST_SCALE = 0.65
_BELOW_CENTRE = 12


def _shape(*numbers: float) -> list[Vector2]:
    return [Vector2(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


_WAVE = ribbon(_shape(-9, 1, -4.5, -2, 0, 1, 4.5, -2, 9, 1), 2.2)
_BRICK = _shape(-4, -2, 3, -2, 3, 2, -4, 2)
_GLYPHS: dict[str, list[list[Vector2]]] = {
    "road": [ribbon(_shape(x, -8, 2 * x, 8), 2) for x in (-3.5, 3.5)] + [ribbon(_shape(0, -3, 0, 4), 1.5)],
    "sand": [shifted(disc(1.8), x, y) for x, y in ((0, -5), (-4, 0), (4, 0), (-7, 5), (0, 5), (7, 5))],
    "mud": [shifted(disc(7, 0.45), -2, 4), shifted(disc(5, 0.45), 3, -4)],
    "ice": [ribbon([Vector2(0, 9).rotate(a), Vector2(0, -9).rotate(a)], 1.8) for a in (0, 60, 120)],
    "rough": [_shape(-9, 5, -6, -4, -1, -6, 2, 5), _shape(4, 5, 4, 0, 7, -1, 10, 5)],
    "forest": [_shape(0, -10, 5, -2, 3, -2, 8, 5, 1, 5, 1, 9, -1, 9, -1, 5, -8, 5, -3, -2, -5, -2)],
    "building": [_shape(0, -9, 9, -1, 6, -1, 6, 7, 2, 7, 2, 1, -2, 1, -2, 7, -6, 7, -6, -1, -9, -1)],
    "wall": [shifted(_BRICK, x, y) for x, y in ((0, -6), (-4.5, 0), (4.5, 0), (0, 6))],
    "shallows": [_WAVE],
    "water": [shifted(_WAVE, 0, y) for y in (-5, 0, 5)],
    "void": [_shape(0, -9, 2, -2, 9, 0, 2, 2, 0, 9, -2, 2, -9, 0, -2, -2)],
    "debris": [_shape(-8, -2, -2, -8, -1, 0), _shape(2, -4, 9, -1, 4, 3), _shape(-5, 4, 2, 4, -1, 9)],
}


def icon_of(terrain: str, scale: float) -> Decal | None:
    """Open ground has none."""
    if terrain not in _GLYPHS:
        return None
    colour = mixed(TERRAIN_COLOURS[terrain], (255, 255, 255), 0.55)
    shapes: list[Shape] = [((*INK, 215), disc(_RADIUS)), *((colour, glyph) for glyph in _GLYPHS[terrain])]
    lowered = [(colour, shifted(polygon, 0, _BELOW_CENTRE)) for colour, polygon in shapes]
    return pressed(lowered, max(scale, _SMALLEST_SCALE))
