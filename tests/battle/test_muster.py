import pytest

from hullwalker.battle.battle import Battle
from hullwalker.battle.components import Stats
from hullwalker.battle.field import Field
from hullwalker.errors import UserError
from hullwalker.scenario.scenario import Placement, Scenario
from tests.sandbox import board_of, names


def start(content, row, *units):
    return Battle.start(Field(Scenario("Trial", board_of("square", [row]), units), content), seed=1)


def test_a_battle_opens_with_the_first_round_and_numbers_its_unnamed_units(content):
    units = (
        Placement("dart", 1, (0, 0)),
        Placement("dart", 4, (1, 0)),
        Placement("dart", 4, (2, 0), call_sign="Moth"),
    )
    with start(content, "...", *units) as battle:
        assert names(battle.log)[-2:] == ["round_started", "turn_started"]
        assert sorted(battle.turn.order) == [1, 4]
        assert [stats.call_sign for _, stats in battle.view(1).each(Stats)] == ["Dart 1", "Dart 2", "Moth"]
        assert not battle.can_undo


def test_a_unit_starts_in_its_first_mode_that_suits_the_cell(board):
    field = board("w.")
    assert [field.stance(field.place("sprint", (x, 0))).mode.name for x in (0, 1)] == ["walker", "car"]


def test_a_unit_that_cannot_stand_on_its_cell_takes_the_nearest_by_row_then_column(squares):
    field = squares("##.#", ".#.#", "#.#.")
    assert [field.cell(field.place("skitter", (1, 1))) for _ in range(5)] == [
        (2, 0),
        (0, 1),
        (2, 1),
        (1, 2),
        (3, 2),
    ]


def test_one_side_alone_is_refused(content):
    with pytest.raises(UserError, match="at least two sides"):
        start(content, "..", Placement("dart", 1, (0, 0)))


def test_a_board_with_no_room_is_refused(content):
    with pytest.raises(UserError, match="no free cell on which a bastion can stand"):
        start(content, ".W", Placement("dart", 1, (0, 0)), Placement("bastion", 2, (1, 0)))
