import pytest

from hullwalker.cli.sides import parse_sides
from hullwalker.errors import UserError
from hullwalker.grid.layout import Layout
from hullwalker.scenario.board import Board
from hullwalker.scenario.scenario import Placement, Scenario

THREE = Scenario(
    "Three", Board(Layout(8, 8), ()), tuple(Placement("dart", side, (0, 0)) for side in (2, 3, 4))
)


def test_the_first_side_is_human_where_there_may_be_one():
    assert parse_sides(None, THREE, allow_human=True) == {2: "human", 3: "veteran", 4: "veteran"}
    assert parse_sides(None, THREE, allow_human=False) == {2: "veteran", 3: "veteran", 4: "veteran"}


def test_case_and_spaces_do_not_matter():
    assert parse_sides(" Rusher, HUMAN ,random", THREE, allow_human=True) == {
        2: "rusher",
        3: "human",
        4: "random",
    }


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("random,random", "needs 3 names"),
        ("random,wizard,random", "no player 'wizard'; choose from random, rusher, veteran"),
        ("", "no player ''"),
        ("human,random,random", "a human cannot play here"),
    ],
)
def test_a_bad_list_is_explained(text, fault):
    with pytest.raises(UserError, match=fault):
        parse_sides(text, THREE, allow_human=False)
