"""Which part of the map the window shows."""

from collections.abc import Callable

from pygame import Rect, Vector2

from hullwalker.grid.geometry import Cell
from hullwalker.grid.layout import Layout, Point

CELL_WIDTHS = (48, 60, 76, 96, 120, 150)
_GLIDE_RATE = 9.0


class Camera:
    """A `spot` is in the map's pixels; a `pixel` is in the window's."""

    def __init__(self, layout: Layout, bounds: Callable[[int], Rect], size: tuple[int, int]) -> None:
        self.layout, self.size = layout, size
        self.cell_width = CELL_WIDTHS[0]
        self._bounds = bounds
        self._board = bounds(layout.tile_width)
        self._centre = Vector2(self._board.center)
        self._goal: Vector2 | None = None

    @property
    def scale(self) -> float:
        return self.cell_width / self.layout.tile_width

    @property
    def origin(self) -> tuple[int, int]:
        x, y = self._centre * self.scale - Vector2(self.size) / 2
        return round(x), round(y)

    def pixel(self, spot: Vector2 | Point) -> Vector2:
        return Vector2(spot) * self.scale - self.origin

    def pixel_of(self, cell: Cell) -> Vector2:
        return self.pixel(self.layout.centre(cell))

    def spot(self, pixel: Vector2 | Point) -> Vector2:
        return (Vector2(pixel) + self.origin) / self.scale

    def cell_at(self, pixel: Point) -> Cell:
        return self.layout.cell_at(*self.spot(pixel))

    def pan(self, pixels: Vector2) -> None:
        self._goal = None
        self._centre = _within(self._board, self._centre + pixels / self.scale)

    def zoom(self, steps: int, about: Vector2 | Point) -> None:
        """Keeps what is under `about` where it is."""
        spot = self.spot(about)
        index = CELL_WIDTHS.index(self.cell_width) + steps
        self.cell_width = CELL_WIDTHS[max(0, min(index, len(CELL_WIDTHS) - 1))]
        self.pan(self.pixel(spot) - about)

    def fit(self, area: Rect) -> bool:
        """Show the whole board within an area of the window, and return whether it fits."""
        fitting = [
            width for width in CELL_WIDTHS if area.contains(self._bounds(width).move_to(center=area.center))
        ]
        self.cell_width = max(fitting, default=CELL_WIDTHS[0])
        self.place(self._board.center, area)
        return bool(fitting)

    def place(self, spot: Vector2 | Point, area: Rect) -> None:
        """Put a spot in the middle of an area of the window."""
        self.pan(self.pixel(spot) - area.center)

    def reveal(self, spot: Vector2, area: Rect) -> None:
        """Glide just far enough to bring a spot into an area of the window; from far off, to its middle."""
        centre = self._goal or self._centre
        pixel = (spot - centre) * self.scale + Vector2(self.size) / 2
        in_sight = Rect((0, 0), self.size).inflate(self.size[0] / 2, self.size[1] / 2).collidepoint(pixel)
        inside = _within(area, pixel) if in_sight else Vector2(area.center)
        if pixel != inside:
            self._goal = centre + (pixel - inside) / self.scale

    def update(self, seconds: float) -> bool:
        if self._goal is None:
            return False
        self._centre = self._centre.lerp(self._goal, min(1, seconds * _GLIDE_RATE))
        if self._centre.distance_to(self._goal) * self.scale < 1:
            self._goal = None
        return True


def _within(area: Rect, point: Vector2) -> Vector2:
    return Vector2(min(max(point.x, area.left), area.right), min(max(point.y, area.top), area.bottom))
