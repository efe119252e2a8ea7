from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hullwalker.battle.field import Field
from hullwalker.battle.lines import can_see
from hullwalker.content.terrain import Cover
from hullwalker.scenario.scenario import Scenario
from tests.battle.chaos import random_board

BIKE, WALKER, FLYER = ("dart", "bike"), ("kestrel", "walker"), ("kestrel", "hybrid")


def sees(field, start, end, first=WALKER, second=WALKER):
    one, other = field.place(first[0], start, mode=first[1]), field.enemy(second[0], end, mode=second[1])
    return can_see(field.world, field.stance(one), field.stance(other))


@pytest.mark.parametrize(
    ("row", "first", "second", "clear"),
    [
        ("..f..", WALKER, WALKER, True),
        ("..f..", BIKE, BIKE, False),
        ("f...f", BIKE, BIKE, True),
        ("..f..", BIKE, WALKER, True),
        (".f...", BIKE, WALKER, False),
        ("...f.", BIKE, WALKER, True),
        ("..B..", WALKER, WALKER, False),
        ("..#..", WALKER, FLYER, True),
        (".#...", WALKER, FLYER, False),
        ("00100", WALKER, WALKER, True),
        ("00200", WALKER, WALKER, False),
        ("1.#..", WALKER, WALKER, True),
        ("00300", FLYER, FLYER, True),
        ("00400", FLYER, FLYER, False),
        (".. ..", FLYER, FLYER, False),
    ],
)
def test_a_cell_blocks_above_both_eyes_or_above_the_eye_beside_it(board, row, first, second, clear):
    assert sees(board(row), (0, 0), (4, 0), first, second) == clear


@pytest.mark.parametrize(
    ("rows", "clear"), [((".#", ".."), True), (("..", "#."), True), ((".#", "#."), False)]
)
def test_a_line_along_an_edge_or_through_a_corner_is_clear_if_either_side_is(board, rows, clear):
    assert sees(board(*rows), (0, 0), (1, 1)) == clear


@settings(max_examples=12)
@given(st.sampled_from(["hex", "square"]), st.randoms(use_true_random=True))
def test_sight_is_the_same_both_ways(content, grid, random):
    field = Field(Scenario("Random", random_board(random, grid, 8, 7)), content)
    eyes = [(cell, height + random.choice((0, 1, 3))) for cell, height in field.height.items()]
    for first, second in combinations(eyes, 2):
        assert field.sight.is_clear(*first, *second) == field.sight.is_clear(*second, *first)


@pytest.mark.parametrize(
    ("row", "cover"),
    [
        ("....", Cover()),
        ("...r", Cover(1, 3)),
        ("...f", Cover(2, 2)),
        ("...B", Cover(3, 4)),
        ("..#.", Cover(3, 6)),
        ("..fr", Cover(2, 2)),
        ("..rf", Cover(2, 2)),
        (".f..f", Cover()),
        ("0010", Cover(2, 4)),
        ("..1f", Cover(2, 4)),
        ("0011", Cover()),
    ],
)
def test_cover_is_the_best_of_its_own_cell_the_next_on_the_line_and_a_ridge(board, row, cover):
    assert board(row).field.sight.shelter((0, 0), (3, 0), airborne=False).cover == cover


@pytest.mark.parametrize("row", ["f.", "10"])
def test_the_attackers_own_cell_gives_the_target_no_cover(board, row):
    assert board(row).field.sight.shelter((0, 0), (1, 0), airborne=False).cover == Cover()


@pytest.mark.parametrize("rows", [(".f", "r."), (".r", "f.")])
def test_along_an_edge_or_through_a_corner_the_better_cover_counts(board, rows):
    assert board(*rows).field.sight.shelter((1, 1), (0, 0), airborne=False).name == "forest"


@pytest.mark.parametrize("rows", [(".f.", "..."), ("...", ".f.")])
def test_on_squares_a_line_may_cross_two_adjoining_cells_and_either_gives_cover(squares, rows):
    assert squares(*rows).field.sight.shelter((2, 1), (0, 0), airborne=False).name == "forest"


@pytest.mark.parametrize(("row", "cover"), [("..#f", Cover()), ("__d_", Cover()), ("___d", Cover(2, 3))])
def test_flyers_have_no_cover_but_the_debris_that_they_are_in(board, row, cover):
    assert board(row).field.sight.shelter((0, 0), (3, 0), airborne=True).cover == cover
