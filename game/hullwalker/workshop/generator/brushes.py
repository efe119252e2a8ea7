"""The shapes that recipes paint with."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from hullwalker.grid.geometry import Cell
from hullwalker.grid.layout import Point
from hullwalker.workshop.generator.canvas import Canvas, gap

T = TypeVar("T")
_PLAIN = ("open", "sand")


def some(canvas: Canvas, places: Iterable[T], odds: float) -> list[T]:
    return [place for place in places if canvas.luck.chance(odds)]


def blob(canvas: Canvas, centre: Point, radius: float) -> list[Cell]:
    """A disc with a ragged edge."""
    swell = canvas.luck.noise(2)
    points = ((cell, canvas.points[cell]) for cell in canvas.disc(centre, radius * 1.3))
    return [cell for cell, point in points if gap(centre, point) < radius * (0.8 + swell(point) / 2)]


def patches(canvas: Canvas, cells: list[Cell], share: float, grain: float, outward: float = 0) -> list[Cell]:
    """A share of some cells, in clumps, with their hearts first. `outward` draws them to the board's edge."""
    # Clumps grow a little with the area, or a large map would look speckled.
    swell = canvas.luck.noise(grain * min(2, 1 + len(cells) / 1000))

    def depth(cell: Cell) -> float:
        x, y = point = canvas.points[cell]
        inland = min(canvas.reach[0] - abs(x), canvas.reach[1] - abs(y))
        return swell(point) - outward / (1 + inland)

    return sorted(cells, key=depth)[: round(len(cells) * share)]


def spots(canvas: Canvas, spacing: float) -> list[Point]:
    """Points spread loosely over the western half, so that a larger map has more of everything."""
    across, down = max(1, round(canvas.reach[0] / spacing)), max(1, round(canvas.rows / spacing))
    return [
        (
            -canvas.reach[0] * (col + canvas.luck.between(0.2, 0.8)) / across,
            canvas.reach[1] * (2 * (row + canvas.luck.between(0.2, 0.8)) / down - 1),
        )
        for col in range(across)
        for row in range(down)
    ]


def outskirts(canvas: Canvas, spacing: float, *taken: Point) -> list[Point]:
    """Spots well away from the camp and from other places. A small map has none."""
    places = canvas.points[canvas.gate], *taken
    return [spot for spot in spots(canvas, spacing) if all(gap(spot, place) > 9 for place in places)]


def flank(canvas: Canvas, least: float, most: float) -> Point:
    """A place on the wing that the camp is further from, between two shares of the way to the west edge."""
    y = canvas.wing * min(canvas.reach) * canvas.luck.between(0.58, 0.72)
    return -canvas.reach[0] * canvas.luck.between(least, most), y


def meander(canvas: Canvas, lean: float, sway: float) -> Callable[[float], float]:
    """For each y, the x of a line that winds through the centre, leaning away from the flanks."""
    swell = canvas.luck.noise(4)
    slope = canvas.luck.between(0, lean) * canvas.wing * min(1, canvas.reach[0] / canvas.reach[1])
    return lambda y: slope * y + sway * (swell((0, y)) - swell((0, -y)))


def course(canvas: Canvas, line: Callable[[float], float]) -> list[Cell]:
    """An unbroken chain of cells along a meander, from the centre to the north edge."""
    cells = canvas.disc((0, 0), 0.75)
    for row in range(1, canvas.rows // 2 + 1):
        goal = line(-row), -row
        while cells[-1] != (end := canvas.cell_at(goal)):
            onward = canvas.beside(cells[-1])
            cells.append(min((gap(canvas.points[cell], canvas.points[end]), cell) for cell in onward)[1])
    return cells


def village(canvas: Canvas, centre: Point, radius: float) -> None:
    """Houses round a green, spread thinly, since a huddle of them is drawn as towers."""
    green = canvas.disc(centre, 1.15)
    plots = [cell for cell in canvas.only(canvas.disc(centre, radius), *_PLAIN) if cell not in green]
    for plot in patches(canvas, plots, 0.75, grain=1.5):
        if len(canvas.only(canvas.rim([plot]), "building")) < 2:
            canvas.paint([plot], "building")


def vacant(canvas: Canvas, cells: Iterable[Cell]) -> list[Cell]:
    """Plain ground with no house beside it."""
    plain = canvas.only(cells, *_PLAIN)
    return [cell for cell in plain if not canvas.only(canvas.beside(cell), "building")]
