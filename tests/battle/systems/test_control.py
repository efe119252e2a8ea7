import pytest

from hullwalker.battle import refusals
from hullwalker.battle.commands import Boost, Move
from hullwalker.battle.events import (
    ActivationEnded,
    Afflicted,
    Collided,
    ControlChecked,
    Damaged,
    DamageRolled,
    Displaced,
    LostControl,
    Surged,
    TurnStarted,
)
from hullwalker.dice.pool import Pool, Roll
from tests.sandbox import NONE, PASS, names, only

MIRE = ("....", ".m..", "....")


def drive_into_mud(field, *dice):
    car = field.place("sprint", (0, 1), mode="car")
    return car, field.advance(car, 2, dice=dice)


def test_a_check_is_piloting_and_maneuver_against_fifteen(board):
    field = board(*MIRE)
    car, events = drive_into_mud(field, 15)
    check = only(ControlChecked, events)
    assert (check.throw.roll, check.difficulty) == (Roll(Pool(7)), 15)
    assert field.cell(car) == (2, 1)


def test_each_hazardous_cell_takes_its_own_check(board):
    field = board(".mf")
    events = field.advance(field.place("sprint", mode="car"), 2, dice=[PASS, PASS])
    assert [event.cause for event in events if isinstance(event, ControlChecked)] == ["mud", "forest"]


@pytest.mark.parametrize("chassis", ["skitter", "bastion"])
def test_mud_and_forest_trouble_only_wheels(board, chassis):
    field = board(".mf")
    assert "control_checked" not in names(field.advance(field.place(chassis), 2))


@pytest.mark.parametrize(("chassis", "mode"), [("sprint", "car"), ("sprint", "walker"), ("bastion", "tank")])
def test_ice_takes_a_check_only_when_boosting(board, chassis, mode):
    field = board(".ii")
    unit = field.place(chassis, mode=mode)
    field.advance(unit, 1)
    field.do(Boost(unit))
    assert only(ControlChecked, field.advance(unit, 1, dice=[PASS])).difficulty == 18


@pytest.mark.parametrize(("weather", "difficulty"), [("rain", 17), ("snow", 17), ("fog", 15), ("dust", 15)])
def test_rain_and_snow_add_two(hexes, weather, difficulty):
    _, events = drive_into_mud(hexes(*MIRE, weather=weather), PASS)
    assert only(ControlChecked, events).difficulty == difficulty


@pytest.mark.parametrize(("side", "difficulty"), [(1, 15), (2, 18)])
def test_an_enemy_beside_it_adds_three(board, side, difficulty):
    field = board(*MIRE)
    field.place("rifles", (1, 2), side=side)
    assert only(ControlChecked, drive_into_mud(field, PASS)[1]).difficulty == difficulty


def test_losing_control_adds_five_in_the_next_activation_only(hexes):
    field = hexes(".mmm")
    car = field.place("sprint", mode="car")
    field.advance(car, 1, dice=[14])
    difficulties = []
    for _ in range(2):
        field.next_round()
        difficulties.append(only(ControlChecked, field.advance(car, 1, dice=[PASS])).difficulty)
    assert difficulties == [20, 15]


def test_losing_control_adds_nothing_to_checks_in_the_same_activation(field):
    jet = field.place("kestrel", mode="jet")
    for difficulty in (15, 20, 20):
        field.move(jet, 1, dice=[difficulty + 1])
        assert only(ControlChecked, field.end(jet, PASS)).difficulty == difficulty
        field.next_round()


def test_surge_buys_a_wild_die_on_the_first_check_only(hexes):
    field = hexes(".mm")
    car = field.place("sprint", mode="car")
    events = field.move(car, (1, 0), (2, 0), dice=[PASS, PASS], surge=True)
    rolls = [event.throw.roll for event in events if isinstance(event, ControlChecked)]
    assert rolls == [Roll(Pool(8), wild=2), Roll(Pool(7))]
    assert only(Surged, events) == Surged(car, to_survive=False)
    assert field.check(Move(car, field.path(car, 1), surge=True)) == refusals.NoSurge()


@pytest.mark.parametrize("total", [14, 12])
def test_failing_by_up_to_three_stops_it_shaken_and_it_may_still_act(board, total):
    field = board(*MIRE)
    target = field.enemy("rifles", (3, 1))
    car, events = drive_into_mud(field, total)
    assert events[-3:] == [
        LostControl(car, "stops short"),
        Afflicted(car, "unsteady"),
        Afflicted(car, "shaken"),
    ]
    assert (field.cell(car), field.move_left(car)) == ((1, 1), 0)
    assert field.check(field.order(car, target, weapon="pulse-gun")) is None


@pytest.mark.parametrize(("total", "way"), [(11, -1), (10, 1)])
def test_failing_by_four_or_five_skids_it_to_the_front_left_or_right(board, total, way):
    field = board(*MIRE)
    car, events = drive_into_mud(field, total, way)
    cell = field.grid.ahead((1, 1), field.grid.turned(0, way))
    assert events[-3:] == [Displaced(car, cell, 0), ActivationEnded(car), TurnStarted(2)]


def test_failing_by_six_spins_it_any_way(board):
    field = board(*MIRE)
    car, events = drive_into_mud(field, 9, field.facing((0, -1)), 3)
    assert events[-3:] == [Displaced(car, (1, 0), 3), ActivationEnded(car), TurnStarted(2)]


def test_failing_by_seven_also_costs_a_core_point(board):
    car, events = drive_into_mud(board(*MIRE), 8, 0, 3)
    assert events[-4:-1] == [Displaced(car, (2, 1), 3), Damaged(car, "core", 1), ActivationEnded(car)]


@pytest.mark.parametrize(("boosts", "dice"), [(0, 6), (1, 8), (2, 10)])
def test_skidding_into_a_wall_is_a_collision_that_grows_with_boosts(hexes, boosts, dice):
    field = hexes(".m", ".#")
    car = field.place("sprint", mode="car")
    for _ in range(boosts):
        field.do(Boost(car))
    events = field.advance(car, 1, dice=[11, 1, *NONE])
    assert only(Collided, events) == Collided(car, (1, 1))
    assert only(DamageRolled, events).damage.roll == Roll(Pool(dice))
    assert field.cell(car) == (1, 0)


def test_a_collision_with_a_unit_strikes_both_at_the_skidders_scale(hexes):
    field = hexes(".m", "..")
    bike, bastion = field.place("dart", mode="bike"), field.place("bastion", (1, 1))
    events = field.advance(bike, 1, dice=[11, 1, *NONE, *NONE])
    struck = [(event.unit, event.damage.roll.cap) for event in events if isinstance(event, DamageRolled)]
    assert struck == [(bike, 6), (bastion, 4)]


def test_stopped_in_a_friends_cell_it_goes_back_along_its_path(board):
    field = board("..m.")
    car, _ = field.place("sprint", mode="car"), field.place("skitter", (2, 0))
    assert only(Displaced, field.advance(car, 3, dice=[14])) == Displaced(car, (1, 0), 0)
