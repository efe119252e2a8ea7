import pytest

from hullwalker.battle import refusals
from hullwalker.battle.commands import Boost, EndActivation, Pass
from hullwalker.battle.components import Stats
from hullwalker.battle.events import (
    ActivationStarted,
    InitiativeRolled,
    Passed,
    RoundStarted,
    TurnStarted,
)
from hullwalker.dice.pool import Pool
from tests.sandbox import HEAVY, HIT, only


def muster_squads(field, *strengths):
    return [
        field.place("rifles", (2 * x, 2 * side), side=side)
        for side, strength in enumerate(strengths, start=1)
        for x in range(strength)
    ]


def sides_in_a_whole_round(field):
    field.next_round()
    started = [event.unit for event in field.next_round() if isinstance(event, ActivationStarted)]
    return "".join(str(field.world.get(unit, Stats).side) for unit in started)


@pytest.mark.parametrize(
    ("strengths", "order"),
    [
        ((3, 3), "121221"),
        ((3, 2), "12112"),
        ((4, 2), "112112"),
        ((2, 5), "1221222"),
        ((4, 2, 3), "123123113"),
        ((1, 1, 1, 2), "12344"),
    ],
)
def test_sides_take_turns_and_one_with_twice_as_many_waiting_activates_two(hexes, strengths, order):
    field = hexes(sides=len(strengths))
    muster_squads(field, *strengths)
    assert sides_in_a_whole_round(field) == order


def test_as_an_option_whole_sides_go_in_turn(hexes):
    field = hexes(sides=3, turns="sides")
    muster_squads(field, 3, 3, 1)
    assert sides_in_a_whole_round(field) == "1112223"


def test_each_side_rolls_its_best_pilots_wits(field):
    field.place("rifles", pilot="green")
    field.place("rifles", pilot="ace")
    field.enemy("rifles", (5, 0), pilot="veteran")
    rolled = [event for event in field.next_round() if isinstance(event, InitiativeRolled)]
    assert [(event.side, event.throw.roll.pool) for event in rolled] == [(1, Pool(4)), (2, Pool(3, 2))]


def test_a_wounded_pilots_wits_are_a_die_less(field):
    field.afflict(field.place("rifles", pilot="ace"), "wounded", "shaken")
    rolled = [event for event in field.next_round() if isinstance(event, InitiativeRolled)]
    assert rolled[0].throw.roll.pool == Pool(3)


def test_only_the_sides_that_tie_roll_again(hexes):
    field = hexes(sides=4)
    *others, last = muster_squads(field, 1, 1, 1, 1)
    for unit in others:
        field.end(unit)
    events = field.end(last, 9, 4, 9, 12, 7, 7, 3, 30)
    assert events[-2:] == [RoundStarted(2, (4, 3, 1, 2)), TurnStarted(4)]


def test_one_unit_of_the_side_to_move_goes_at_a_time_and_once_a_round(field):
    first, second, enemy = muster_squads(field, 2, 1)
    assert field.check(Boost(enemy)) == refusals.NotItsTurn()
    assert field.check(Boost(999)) == refusals.NotOnTheBoard()
    field.do(Boost(first))
    assert field.check(Boost(second)) == field.check(Pass(1)) == refusals.AnotherIsActive()
    field.end(first)
    field.end(enemy)
    assert field.check(EndActivation(first)) == refusals.AlreadyActivated()


def test_the_winner_of_the_roll_may_pass_once_a_round(field):
    _, enemy, _ = muster_squads(field, 1, 2)
    assert field.check(Pass(2)) == refusals.NotItsTurn()
    assert field.do(Pass(1)) == [Passed(1), TurnStarted(2)]
    field.end(enemy)
    field.next_round()
    assert field.check(Pass(1)) is None


def test_nobody_else_may_pass_and_nobody_twice(field):
    *_, enemy, _ = muster_squads(field, 2, 2)
    field.do(Pass(1))
    assert field.check(Pass(2)) == refusals.NoPass()
    field.end(enemy)
    assert field.check(Pass(1)) == refusals.NoPass()


def test_it_cannot_pass_when_nobody_else_is_waiting(field):
    first, _, enemy = muster_squads(field, 2, 1)
    field.end(first)
    field.end(enemy)
    assert field.check(Pass(1)) == refusals.NoPass()


def test_a_unit_wrecked_before_it_goes_loses_its_turn(hexes):
    field = hexes(sides=3)
    kestrel, victim = field.place("kestrel", mode="walker"), field.enemy("skitter", (3, 0), pilot="green")
    field.fire(kestrel, victim, *HIT, *HEAVY, "core")
    assert only(TurnStarted, field.end(kestrel)) == TurnStarted(3)
    assert only(RoundStarted, field.next_round()).order == (1, 3)


def test_a_unit_wrecked_in_its_own_activation_ends_it(hexes):
    field = hexes("40..")
    skitter, _ = field.place("skitter", pilot="green"), field.place("rifles", (3, 0))
    assert field.advance(skitter, 2, dice=[*HEAVY, "core"])[-1] == TurnStarted(2)
