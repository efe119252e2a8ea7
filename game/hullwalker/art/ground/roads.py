"""Roads that curve from cell to cell, and bridges where they cross water."""

from itertools import combinations

from pygame import Vector2

from hullwalker.art.ground.colours import TERRAIN_COLOURS
from hullwalker.art.ground.shapes import SQUASH, Shape, alongside, disc, pressed, ribbon, shifted
from hullwalker.art.ground.survey import Survey
from hullwalker.art.ground.zoom import DRAWN_WIDTH, Chunk, Decal, Zoom

_WIDTH = 36
_POINTS = 17
_DASHES = (slice(2, 5), slice(7, 10), slice(12, 15))
_OVERLAP = 1.5
"""Each cell's road runs a little way into the next, so that no seam shows."""

_VERGE = (70, 66, 44, 46)
_SHOULDER = (176, 168, 142)
_PAINT = (220, 210, 168)
_DECK = (122, 124, 128)
_PARAPET = (222, 216, 200)
_MASONRY = (128, 124, 126)
_BRIDGE_SHADOW = (8, 24, 52, 100)

_Path = list[Vector2]


class Roads:
    def __init__(self, survey: Survey, zoom: Zoom) -> None:
        self._survey = survey
        self._zoom = zoom
        self._decals: dict[tuple[tuple[int, ...], bool], Decal] = {}

    def paint(self, chunk: Chunk) -> None:
        survey = self._survey
        roads = [cell for cell in chunk.cells if survey.terrain.get(cell) == "road"]
        roads.sort(key=lambda cell: survey.water(cell) is not None)
        chunk.stamp((cell, self._decal(survey.road_exits(cell), bool(survey.water(cell)))) for cell in roads)

    def _decal(self, exits: tuple[int, ...], bridge: bool) -> Decal:
        if (exits, bridge) not in self._decals:
            paths = self._paths(exits)
            shapes = _bridge(paths) if bridge and paths else _road(paths, dead_end=len(exits) < 2)
            self._decals[exits, bridge] = pressed(shapes, self._zoom.unit)
        return self._decals[exits, bridge]

    def _paths(self, exits: tuple[int, ...]) -> list[_Path]:
        """A curve between each two exits, the straightest first."""
        layout, grid = self._survey.layout, self._survey.grid
        home, half = Vector2(layout.centre((0, 0))), DRAWN_WIDTH / layout.tile_width / 2
        ends = {facing: (layout.centre(grid.steps[facing]) - home) * half for facing in exits}
        if len(exits) == 1:
            return [_curve(ends[exits[0]], -ends[exits[0]] * 0.01)]
        pairs = sorted(combinations(exits, 2), key=lambda pair: grid.dot(*(grid.steps[f] for f in pair)))
        return [_curve(ends[first], ends[second]) for first, second in pairs]


def _curve(start: Vector2, end: Vector2) -> _Path:
    """It leaves each end toward the cell's centre."""
    shares = [index / (_POINTS - 1) for index in range(_POINTS)]
    path = [start * (1 - share) ** 2 + end * share**2 for share in shares]
    return [start + start.normalize() * _OVERLAP, *path[1:-1], end + end.normalize() * _OVERLAP]


def _road(paths: list[_Path], dead_end: bool) -> list[Shape]:
    shapes: list[Shape] = []
    for colour, width in ((_VERGE, _WIDTH + 14), (_SHOULDER, _WIDTH + 7), (TERRAIN_COLOURS["road"], _WIDTH)):
        shapes += [(colour, ribbon(path, width, SQUASH)) for path in paths]
        if dead_end:
            shapes.append((colour, disc(width / 2 + 7, SQUASH)))
    return shapes + _dashes(paths)


def _bridge(paths: list[_Path]) -> list[Shape]:
    span, half = paths[0], _WIDTH / 2 + 3
    deck = ribbon(span, 2 * half + 4, SQUASH)
    rails = [alongside(span, side * half, SQUASH) for side in (1, -1)]
    posts = [post for rail in rails for post in rail[:: _POINTS // 4]]
    shapes: list[Shape] = [(_BRIDGE_SHADOW, shifted(deck, 4, 12))]
    shapes += [(_MASONRY, ribbon([post, post + Vector2(0, 14)], 7)) for post in posts]
    shapes += [(_MASONRY, shifted(deck, 0, 6))]
    shapes += [(_DECK, ribbon(path, 2 * half, SQUASH)) for path in paths]
    shapes += [(_MASONRY, ribbon(rail, 3)) for rail in rails]
    shapes += [(_PARAPET, ribbon(shifted(rail, 0, -3), 3)) for rail in rails]
    shapes += [(_PARAPET, ribbon([post, post - Vector2(0, 7)], 4)) for post in posts]
    return shapes + _dashes(paths)


def _dashes(paths: list[_Path]) -> list[Shape]:
    return [(_PAINT, ribbon(path[dash], 1.3)) for path in paths[:1] for dash in _DASHES]
