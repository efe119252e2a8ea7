"""Puts something tall between the camps, so that no battle opens with a volley."""

from collections import Counter

from hullwalker.grid.geometry import Cell
from hullwalker.workshop.generator.canvas import Canvas
from hullwalker.workshop.generator.routes import WATERS

_STANDS = {"forest": 1, "building": 2, "wall": 2}
_MECHA_EYE = 1
_LINES_LET_BE = 12


def screen_camps(canvas: Canvas, spared: list[Cell], terrain: str, height: int) -> None:
    """Build on the cell that cuts most lines of sight, and again, until few are left. Land is preferred."""
    free = canvas.points.keys() - {*spared, *canvas.only(canvas.points, "road")}
    lines = [
        [(start[0] + x, start[1] + y) for x, y in lane]
        for start in canvas.camp
        for end in canvas.camp
        for lane in canvas.grid.lanes(start, canvas.twin(end))
    ]
    while len(lines := [line for line in lines if _is_clear(canvas, line)]) > _LINES_LET_BE:
        worth: Counter[Cell] = Counter()
        for cell in (cell for line in lines for cell in line if cell in free):
            worth[cell] += 1 if canvas.terrain[cell] in WATERS else 5
        if not worth:
            return
        canvas.paint([max(worth, key=worth.__getitem__)], terrain, height)


def _is_clear(canvas: Canvas, line: list[Cell]) -> bool:
    return all(
        cell in canvas.points and canvas.height[cell] + _STANDS.get(canvas.terrain[cell], 0) <= _MECHA_EYE
        for cell in line
    )
