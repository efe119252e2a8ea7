from math import atan2, degrees

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hullwalker.grid.layout import Layout

LABELS = st.tuples(st.integers(-300, 300), st.integers(-300, 300))
STAGGERS = [("x", False), ("x", True), ("y", False), ("y", True)]
every_stagger = pytest.mark.parametrize(("stagger", "even"), STAGGERS)


@st.composite
def sizes(draw):
    """Width, height and side: squashed, odd, and as far as diamonds and bricks."""
    width, height = draw(st.integers(8, 140)), draw(st.integers(8, 140))
    return width, height, draw(st.integers(0, min(width, height)))


def tiled_box(width, height, side, stagger, even, col, row):
    """The corner and size of a hex's box, as Tiled lays it out."""
    if stagger == "y":
        corner, size = tiled_box(height, width, side, "x", even, row, col)
        return corner[::-1], size[::-1]
    cap, half = (width - side) // 2, height // 2
    return (col * (cap + side), (2 * row + ((col & 1) ^ even)) * half), (2 * cap + side, 2 * half)


@every_stagger
@given(sizes(), LABELS)
def test_hexes_keep_their_labels_and_lie_where_tiled_puts_them(stagger, even, size, label):
    layout = Layout(size[0], size[1], stagger, even, size[2])
    cell = layout.cell(*label)
    assert layout.label(cell) == label
    assert (layout.box_corner(cell), layout.box_size) == tiled_box(*size, stagger, even, *label)


@pytest.mark.parametrize(("stagger", "even"), [*STAGGERS, (None, False)])
@given(sizes(), LABELS)
def test_a_pixel_just_inside_an_outline_picks_that_cell(stagger, even, size, label):
    layout = Layout(size[0], size[1], stagger, even, size[2])
    cell = layout.cell(*label)
    (x, y), corners = layout.centre(cell), layout.outline(cell)
    picked = {layout.cell_at(x + (right - x) * 0.99, y + (down - y) * 0.99) for right, down in corners}
    assert picked == {layout.cell_at(x, y)} == {cell}


@pytest.fixture(
    params=[
        Layout(64, 64),
        *(Layout(*((64, 56) if axis == "x" else (56, 64)), axis, even, 32) for axis, even in STAGGERS),
    ]
)
def regular(request):
    return request.param


def test_each_edge_of_an_outline_is_shared_with_the_neighbour_across_it(regular):
    corners = regular.outline((2, 3))
    for index, (x, y) in enumerate(regular.grid.edges):
        shared = set(corners) & set(regular.outline((2 + x, 3 + y)))
        assert shared == {corners[index], corners[(index + 1) % len(corners)]}


def test_a_heading_points_at_the_cell_ahead(regular):
    x, y = regular.centre((2, 3))
    for facing in regular.grid.facings:
        right, down = regular.centre(regular.grid.ahead((2, 3), facing))
        assert degrees(atan2(down - y, right - x)) % 360 == pytest.approx(regular.heading(facing), abs=1)
        assert regular.facing_nearest(regular.heading(facing) - 20) == facing
