"""Ways across a canvas: for roads, and for the promise that every unit can reach every objective."""

from collections.abc import Callable
from heapq import heappop, heappush

from hullwalker.grid.geometry import Cell
from hullwalker.workshop.generator.canvas import CENTRE, Canvas

FIRM = ("open", "road", "sand", "mud", "rough", "forest")
"""What legs, wheels and tracks can all cross."""
WATERS = ("shallows", "water")

_TURN = 0.35
_PAVING = {"road": 0.6, "open": 1, "sand": 1, "shallows": 3, "water": 3.5, "building": 6, "wall": 6}


def road(canvas: Canvas, start: Cell, end: Cell) -> list[Cell]:
    """Lay a road that joins others cleanly, keeps to level ground and bridges what it must."""

    def cost(cell: Cell, onto: Cell) -> float:
        terrain = canvas.terrain[onto]
        is_crowding = terrain != "road" and len(canvas.only(canvas.beside(onto), "road")) > 1
        is_at_edge = len(canvas.beside(onto)) < len(canvas.grid.edges)
        return _PAVING.get(terrain, 1.5) + 4 * is_crowding + 2 * is_at_edge + 2 * _climb(canvas, cell, onto)

    cells = _cheapest(canvas, start, end, cost)
    canvas.paint(cells, "road")
    return cells


def highway(canvas: Canvas) -> list[Cell]:
    """A road from camp to camp through the centre. Returns its western half."""
    bend = canvas.cell_at((-canvas.reach[0] / 2, canvas.points[canvas.gate][1] * canvas.luck.between(0, 1.2)))
    hub = min((canvas.grid.distance(bend, cell), cell) for cell in canvas.disc(CENTRE, 0.75))[1]
    return road(canvas, canvas.gate, bend) + road(canvas, bend, hub)[1:]


def connect(canvas: Canvas, goals: list[list[Cell]]) -> list[Cell]:
    """Bridge, breach and ramp as little as will join the camps to each goal. Returns the cells relied on."""

    def cost(cell: Cell, onto: Cell) -> float:
        return 1 + 30 * (canvas.terrain[onto] not in FIRM) + 10 * (_climb(canvas, cell, onto) > 1)

    relied_on = list(canvas.camp)
    for goal in goals:
        way = _cheapest(canvas, canvas.gate, goal[0], cost) + goal
        canvas.paint(canvas.only(way, *WATERS), "road")
        canvas.paint(canvas.only(way, "wall", "building"), "rough")
        relied_on += way
    relied_on = canvas.with_twins(relied_on)
    _cut_ramps(canvas, relied_on + canvas.only(canvas.points, "road"))
    return relied_on


def _cut_ramps(canvas: Canvas, cells: list[Cell]) -> None:
    """Lower cells until no two that adjoin have a cliff between them."""
    ramp = dict.fromkeys(cells)
    for level in range(max(canvas.height.values())):
        feet = [cell for cell in ramp if canvas.height[cell] == level]
        above = [cell for foot in feet for cell in canvas.beside(foot) if canvas.height[cell] > level]
        canvas.paint([cell for cell in above if cell in ramp], height=level + 1)


def _climb(canvas: Canvas, cell: Cell, onto: Cell) -> int:
    return abs(canvas.height[onto] - canvas.height[cell])


def _cheapest(canvas: Canvas, start: Cell, end: Cell, cost: Callable[[Cell, Cell], float]) -> list[Cell]:
    """A*, with a dislike of turning. It crosses only edges, so no way squeezes between two corners."""
    came_from: dict[Cell, Cell] = {}
    frontier = [(0.0, 0.0, start, start)]
    while end not in came_from:
        _, spent, cell, before = heappop(frontier)
        if cell in came_from:
            continue
        came_from[cell] = before
        straight_on = 2 * cell[0] - before[0], 2 * cell[1] - before[1]
        for onto in canvas.beside(cell):
            if onto not in came_from:
                total = spent + cost(cell, onto) + _TURN * (onto != straight_on)
                heappush(frontier, (total + canvas.grid.distance(onto, end), total, onto, cell))
    way = [end]
    while way[-1] != start:
        way.append(came_from[way[-1]])
    return way[::-1]
