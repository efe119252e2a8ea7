"""Puts something tall between the camps, so that no battle opens with a volley."""

from collections import Counter

from hullwalker.grid.geometry import Cell
from hullwalker.workshop.generator.canvas import Canvas

_STANDS = {"forest": 1, "building": 2, "wall": 2}
_MECHA_EYE = 1


def screen_camps(canvas: Canvas, spared: list[Cell], terrain: str, height: int) -> None:
    """Build on the cell that cuts most lines of sight, and again, until only spared cells are left to."""
    free = canvas.points.keys() - {*spared, *canvas.only(canvas.points, "road", "water")}
    lines = [
        [(start[0] + x, start[1] + y) for x, y in lane]
        for start in canvas.camp
        for end in canvas.camp
        for lane in canvas.grid.lanes(start, canvas.twin(end))
    ]
    while True:
        lines = [line for line in lines if not any(_blocks(canvas, cell) for cell in line)]
        crossings = Counter(cell for line in lines for cell in line if cell in free)
        if not crossings:
            return
        canvas.paint([max(crossings, key=crossings.__getitem__)], terrain, height)


def _blocks(canvas: Canvas, cell: Cell) -> bool:
    if cell not in canvas.points:
        return True
    return canvas.height[cell] + _STANDS.get(canvas.terrain[cell], 0) > _MECHA_EYE
