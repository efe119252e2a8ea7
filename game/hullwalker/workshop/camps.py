"""Where each side sets up: among its units, in its Deploy areas, or at an end of the board."""

from hullwalker.battle.field import Field
from hullwalker.grid.geometry import Cell, Grid
from hullwalker.workshop.travel import middle_of

_END_CELLS = 19
"""The size of an area that the game makes: a hex and the two rings around it."""


def camps_of(field: Field) -> dict[int, list[Cell]]:
    """The cells of every side. There are two sides at least, unless the board has no room for them."""
    scenario = field.scenario
    camps: dict[int, list[Cell]] = {}
    for placement in scenario.units:
        camps.setdefault(placement.side, []).append(placement.cell)
    manned = set(camps)
    for deployment in scenario.deployments:
        if deployment.side not in manned:
            camps.setdefault(deployment.side, []).extend(deployment.cells)
    if len(camps) < 2 and (ends := _ends(field)):
        camps.setdefault(next(iter(camps), 1), ends[0])
        [(side, cells)] = camps.items()
        home = middle_of(field.grid, cells)
        camps[2 if side == 1 else 1] = max(ends, key=lambda end: field.grid.distance(home, end[0]))
    return dict(sorted(camps.items()))


def _ends(field: Field) -> list[list[Cell]]:
    """An area at each end of the arena's longer axis."""
    labels = {cell: field.layout.label(cell) for cell in _arena(field)}
    if len(labels) < 2:
        return []
    cols, rows = zip(*labels.values(), strict=True)
    along = int(max(rows) - min(rows) > max(cols) - min(cols))
    centre_line = sum((rows, cols)[along]) / len(labels)

    def end(way: int) -> list[Cell]:
        tip = min(
            labels, key=lambda cell: (way * labels[cell][along], abs(labels[cell][1 - along] - centre_line))
        )
        around = sorted(
            (cell for cell in field.grid.within(tip, 4) if cell in labels),
            key=lambda cell: field.grid.distance(tip, cell),
        )
        return around[: max(1, min(_END_CELLS, len(labels) // 4))]

    return [end(1), end(-1)]


def _arena(field: Field) -> list[Cell]:
    """The largest stretch of land; or of open air, where that is more than twice as large."""
    land, air = (
        set(filter(field.ways(gait, "mecha").can_stand, field.terrain)) for gait in ("legs", "hover")
    )
    stretch = _largest_stretch(field.grid, land)
    if 2 * len(stretch) < len(air) and len(sky := _largest_stretch(field.grid, air)) > 2 * len(stretch):
        stretch = sky
    return stretch if len(stretch) > 1 else sorted(air)


def _largest_stretch(grid: Grid, cells: set[Cell]) -> list[Cell]:
    unseen = set(cells)
    largest: list[Cell] = []
    for first in sorted(cells):
        if first in unseen:
            unseen.remove(first)
            stretch = [first]
            for cell in stretch:
                beside = [other for other in grid.around(cell) if other in unseen]
                unseen.difference_update(beside)
                stretch += beside
            if len(stretch) > len(largest):
                largest = stretch
    return largest
