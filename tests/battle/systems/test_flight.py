import pytest

from hullwalker.battle.commands import Boost, Convert
from hullwalker.battle.events import ControlChecked, Converted, DamageRolled, Displaced, Fell, Wrecked
from hullwalker.dice.pool import Pool
from tests.sandbox import HIT, LIGHT, MISS, NONE, PASS, names, only


def shoot_off_wings(field, at, *dice, mode="hybrid"):
    kestrel, anvil = field.place("kestrel", mode="walker"), field.enemy("anvil", at, mode=mode)
    return anvil, field.fire(kestrel, anvil, *HIT, *LIGHT, "wings", *dice)


@pytest.mark.parametrize(("cells", "dice"), [(2, [15]), (3, [])])
def test_a_jet_that_flies_under_three_cells_must_check(board, cells, dice):
    field = board()
    jet = field.place("kestrel", mode="jet")
    field.advance(jet, cells)
    assert names(field.end(jet, *dice)).count("control_checked") == len(dice)
    assert field.stance(jet).airborne


def test_cells_walked_do_not_count_as_flown(field):
    kestrel = field.place("kestrel", mode="jet")
    field.do(Convert(kestrel, "walker"))
    field.advance(kestrel, 3)
    field.do(Convert(kestrel, "jet"))
    assert only(ControlChecked, field.end(kestrel, PASS)).cause == "flying too slowly"


@pytest.mark.parametrize(("first", "last"), [("jet", "hybrid"), ("walker", "jet")])
def test_it_need_not_check_unless_it_starts_and_ends_as_a_jet(field, first, last):
    kestrel = field.place("kestrel", mode=first)
    field.do(Convert(kestrel, last))
    assert names(field.end(kestrel)) == ["activation_ended", "turn_started"]


def test_a_stalled_jet_falls_for_nine_dice_and_lands_on_its_legs(field):
    jet = field.place("kestrel", mode="jet")
    events = field.end(jet, 14, *NONE)
    assert events[4:7] == [Fell(jet), Converted(jet, "jet", "walker"), Displaced(jet, (0, 0), 0)]
    assert only(DamageRolled, events).damage.roll.pool == Pool(9)


def test_a_fall_over_water_ends_on_the_nearest_shore_by_row_then_column(board):
    field = board("W.W", ".W.", "W.W")
    jet = field.place("kestrel", (1, 1), mode="jet")
    field.end(jet, 0, *NONE)
    assert field.cell(jet) == (1, 0)


def test_a_fall_with_no_ground_in_or_beside_its_cell_wrecks_it(board):
    field = board("WW.")
    jet = field.place("kestrel", mode="jet")
    assert only(Wrecked, field.end(jet, 0)) == Wrecked(jet)


def test_in_space_a_jet_may_stand_still(board):
    field = board("__", environment="space")
    assert "control_checked" not in names(field.end(field.place("kestrel", mode="jet")))


@pytest.mark.parametrize("mode", ["jet", "hybrid"])
def test_a_flyer_that_loses_its_wings_lands_on_a_check(field, mode):
    anvil, events = shoot_off_wings(field, (3, 0), 15, mode=mode)
    assert events[-2:] == [Converted(anvil, mode, "walker"), Displaced(anvil, (3, 0), 3)]
    assert "fell" not in names(events)


def test_a_wingless_flyer_that_fails_its_check_falls(field):
    anvil, events = shoot_off_wings(field, (3, 0), 14, *NONE)
    assert only(Fell, events) == Fell(anvil)
    assert field.stance(anvil).mode.name == "walker"


def test_passing_the_check_is_no_help_with_nowhere_to_land(board):
    anvil, events = shoot_off_wings(board(".WWWW"), (3, 0), PASS)
    assert only(Wrecked, events) == Wrecked(anvil)


def test_in_space_a_wingless_flyer_converts_unharmed(board):
    field = board("____", environment="space")
    anvil, events = shoot_off_wings(field, (3, 0))
    assert only(Converted, events) == Converted(anvil, "hybrid", "walker")


def test_the_check_to_land_bears_the_tempo_of_its_last_activation(field):
    anvil, kestrel = field.place("anvil", mode="hybrid"), field.enemy("kestrel", (3, 0), mode="walker")
    field.do(Boost(anvil))
    field.do(Boost(anvil))
    field.end(anvil)
    events = field.fire(kestrel, anvil, *HIT, *LIGHT, "wings", PASS)
    assert only(ControlChecked, events).throw.roll.pool == Pool(4 + 2 - 1)


def test_the_fall_waits_for_the_last_shot_of_the_burst(field):
    kestrel, anvil = field.place("kestrel", mode="walker"), field.enemy("anvil", (3, 0), mode="jet")
    events = field.fire(kestrel, anvil, *HIT, *LIGHT, "wings", *MISS, PASS, shots=2)
    assert names(events)[-5:] == ["fired", "battered", "control_checked", "converted", "displaced"]
