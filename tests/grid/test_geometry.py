from itertools import product
from math import atan2, degrees, dist, sqrt

import pytest

from hullwalker.grid.geometry import HEXES, SQUARES

ORIGIN = (0, 0)
NEARBY = [cell for cell in product(range(-6, 7), repeat=2) if cell != ORIGIN]


@pytest.fixture(params=[HEXES, SQUARES], ids=lambda grid: grid.kind)
def grid(request):
    return request.param


def centre(grid, cell):
    """On the regular grid, with y running down."""
    return (cell[0] + cell[1] / 2, cell[1] * sqrt(3) / 2) if grid is HEXES else cell


def bearing(grid, facing, cell):
    """Degrees clockwise of a facing, from -180 to 180."""
    x, y = centre(grid, cell)
    return round((degrees(atan2(y, x)) - facing * 360 / len(grid.facings) + 180) % 360 - 180, 6)


def test_hexes_have_six_facings_and_squares_eight_in_clockwise_order(grid):
    assert len(grid.facings) == {"hex": 6, "square": 8}[grid.kind]
    assert {bearing(grid, facing, grid.ahead(ORIGIN, facing)) for facing in grid.facings} == {0}


@pytest.mark.parametrize(("cell", "distance"), [((1, 1), 1), ((2, -2), 3), ((-5, 3), 6), ((0, 4), 4)])
def test_on_squares_every_second_diagonal_counts_double(cell, distance):
    assert SQUARES.distance(ORIGIN, cell) == SQUARES.distance(cell, ORIGIN) == distance


def test_on_hexes_distance_is_the_fewest_steps():
    within = {ORIGIN}
    for steps in range(1, 7):
        ring = {cell for inner in within for cell in HEXES.around(inner)} - within
        assert {HEXES.distance(ORIGIN, cell) for cell in ring} == {steps}
        within |= ring


def test_within_sixty_degrees_is_front_and_beyond_a_hundred_and_twenty_is_rear(grid):
    assert grid.arc(ORIGIN, 2, ORIGIN) == "front"
    for facing, cell in product(grid.facings, NEARBY):
        angle = bearing(grid, facing, cell)
        assert grid.arc(ORIGIN, facing, cell) == (
            "front" if abs(angle) <= 60 else "rear" if abs(angle) > 120 else "side"
        )
        assert grid.is_to_the_right(ORIGIN, facing, cell) == (0 < angle < 180)


def test_the_facings_toward_a_cell_are_those_that_point_most_nearly_at_it(grid):
    for cell in NEARBY:
        off = [abs(bearing(grid, facing, cell)) for facing in grid.facings]
        assert grid.facings_toward(ORIGIN, cell) == tuple(f for f in grid.facings if off[f] == min(off))


def cells_under(grid, end, shift):
    """The cells whose centres are nearest to points along a line, shifted a hair to one side."""
    x, y = centre(grid, end)
    cells = [ORIGIN]
    for step in range(1000):
        along = step / 1000
        point = x * along - y * shift, y * along + x * shift
        edgewise = [(cells[-1][0] + q, cells[-1][1] + r) for q, r in (ORIGIN, *grid.edges)]
        nearest = min(edgewise, key=lambda cell: dist(point, centre(grid, cell)))
        cells += [nearest] * (nearest != cells[-1])
    return tuple(cells[1:-1])


@pytest.mark.parametrize(
    "end", [(1, 0), (4, 0), (1, 1), (3, 3), (3, 1), (-2, 1), (4, 1), (-5, 2), (2, -4), (-3, -4)]
)
def test_lanes_are_the_cells_that_the_line_crosses(grid, end):
    assert set(grid.lanes(ORIGIN, end)) == {cells_under(grid, end, shift) for shift in (-1e-3, 1e-3)}


def test_lanes_are_the_same_from_either_end(grid):
    for x, y in NEARBY:
        back = {tuple((x + q, y + r) for q, r in reversed(lane)) for lane in grid.lanes((x, y), ORIGIN)}
        assert back == set(grid.lanes(ORIGIN, (x, y)))


@pytest.mark.parametrize("grid", [HEXES, SQUARES])
def test_a_hulls_turn_takes_each_step_to_the_one_so_many_facings_on(grid):
    for facing in grid.facings[:: grid.hull_turn]:
        assert [grid.rotated(step, facing) for step in grid.steps] == [
            *grid.steps[facing:],
            *grid.steps[:facing],
        ]


@pytest.mark.parametrize(("grid", "widths"), [(HEXES, [1, 3, 3, 5]), (SQUARES, [1, 3, 3, 3])])
def test_a_wedge_spreads_30_degrees_to_each_side(grid, widths):
    wedge = [cell for cell in grid.within((0, 0), 4) if grid.in_wedge((0, 0), (1, 0), cell)]
    assert [sum(grid.distance((0, 0), cell) == ring for cell in wedge) for ring in range(5)] == [0, *widths]
