import pytest

from hullwalker.battle import refusals
from hullwalker.battle.commands import Aim, Boost, Convert, Evade, PlanTempo
from hullwalker.battle.events import (
    ActivationEnded,
    ActivationStarted,
    Aimed,
    ControlChecked,
    Fired,
    TempoLocked,
    TurnStarted,
)
from hullwalker.battle.skills import dodge_of
from hullwalker.dice.pool import Pool
from tests.sandbox import MISS, PASS, only


@pytest.fixture
def duel(field):
    """A walker that attacks with 7D and dodges with 6D, and a tank at medium range."""
    return field.place("kestrel", mode="walker"), field.enemy("bastion", (5, 0))


def dodge(field, unit):
    return dodge_of(field.stance(unit)).pool


@pytest.mark.parametrize("shots", [1, 2, 3, 4])
def test_each_action_beyond_the_first_costs_a_die_from_every_shot_and_dodge(field, duel, shots):
    kestrel, bastion = duel
    events = field.fire(kestrel, bastion, *MISS * shots, shots=shots)
    assert only(TempoLocked, events) == TempoLocked(kestrel, shots)
    assert [event.attack.roll.pool for event in events if isinstance(event, Fired)] == [
        Pool(8 - shots)
    ] * shots
    field.end(kestrel)
    assert dodge(field, kestrel) == Pool(7 - shots)


def test_tempo_lasts_until_the_next_activation_starts(field, duel):
    kestrel, _ = duel
    field.do(Boost(kestrel))
    field.do(Boost(kestrel))
    field.next_round()
    assert dodge(field, kestrel) == Pool(5)
    field.move(kestrel, 1)
    assert dodge(field, kestrel) == Pool(6)


def test_there_is_no_fifth_action(field, duel):
    kestrel, bastion = duel
    field.do(Boost(kestrel))
    assert field.check(field.order(kestrel, bastion, shots=4)) == refusals.TooManyActions(4)


def test_tempo_locks_at_the_actions_so_far_counting_the_one_that_rolls(field, duel):
    kestrel, bastion = duel
    field.do(Boost(kestrel))
    assert only(TempoLocked, field.fire(kestrel, bastion, *MISS)) == TempoLocked(kestrel, 2)
    for command in (Boost(kestrel), Aim(kestrel), PlanTempo(kestrel, 3), field.order(kestrel, bastion)):
        assert field.check(command) == refusals.TempoIsLocked(2)


def test_a_control_check_locks_tempo_at_one_at_least(hexes):
    field = hexes(".m..")
    car, target = field.place("sprint", mode="car"), field.enemy("rifles", (3, 0))
    assert only(TempoLocked, field.advance(car, 1, dice=[PASS])) == TempoLocked(car, 1)
    assert field.check(field.order(car, target, weapon="pulse-gun")) is None
    assert field.check(field.order(car, target, weapon="pulse-gun", shots=2)) == refusals.TempoIsLocked(1)


def test_a_planned_tempo_weighs_on_checks(hexes):
    field = hexes(".m")
    car = field.place("sprint", mode="car")
    field.do(PlanTempo(car, 3))
    assert only(ControlChecked, field.advance(car, 1, dice=[PASS])).throw.roll.pool == Pool(5)


def test_a_planned_tempo_leaves_room_for_more_and_unused_actions_still_cost(field, duel):
    kestrel, bastion = duel
    field.do(PlanTempo(kestrel, 3))
    assert only(Fired, field.fire(kestrel, bastion, *MISS)).attack.roll.pool == Pool(5)
    field.do(Boost(kestrel))
    field.end(kestrel)
    assert dodge(field, kestrel) == Pool(4)


def test_a_plan_that_never_locks_costs_nothing(field, duel):
    kestrel, _ = duel
    field.do(PlanTempo(kestrel, 4))
    field.end(kestrel)
    assert dodge(field, kestrel) == Pool(6)


def test_a_plan_lies_between_the_actions_taken_and_four(field, duel):
    kestrel, _ = duel
    field.do(Boost(kestrel))
    field.do(Boost(kestrel))
    refused = [field.check(PlanTempo(kestrel, tempo)) for tempo in (1, 2, 4, 5)]
    assert refused == [refusals.TempoTooLow(2), None, None, refusals.TooManyActions(4)]


def test_boost_adds_half_the_speed_rounded_up_at_most_twice(field):
    bulwark = field.place("bulwark")
    for move in (5, 7):
        field.do(Boost(bulwark))
        assert field.move_left(bulwark) == move
    assert field.check(Boost(bulwark)) == refusals.NoMoreBoosts(2)


def test_aim_ends_the_activation_and_adds_a_die_to_the_first_shot_next_time(field, duel):
    kestrel, bastion = duel
    events = field.do(Aim(kestrel))
    assert events == [ActivationStarted(kestrel), Aimed(kestrel), ActivationEnded(kestrel), TurnStarted(2)]
    field.next_round()
    assert [shot.attack.pool for shot in field.burst(kestrel, bastion, shots=2).shots] == [Pool(7), Pool(6)]


def test_aim_adds_two_dice_with_a_scope(field):
    bastion, target = field.place("bastion"), field.enemy("bulwark", (6, 0))
    field.do(Aim(bastion))
    field.next_round()
    assert field.shot(bastion, target).attack.modifiers == (("aimed", 2),)


@pytest.mark.parametrize(
    "spoil", [lambda field, unit: field.advance(unit, 1), lambda field, _: field.next_round()]
)
def test_moving_or_waiting_spoils_the_aim(field, duel, spoil):
    kestrel, bastion = duel
    field.do(Aim(kestrel))
    field.next_round()
    spoil(field, kestrel)
    assert field.shot(kestrel, bastion).attack.modifiers == ()


def test_evading_adds_the_dodge_to_the_difficulty_until_its_next_activation(field, duel):
    kestrel, bastion = duel
    field.do(Evade(kestrel))
    field.end(kestrel)
    assert only(Fired, field.fire(bastion, kestrel, 26, 12)).bar == 15 + 12
    field.next_round()
    assert field.shot(bastion, kestrel).contest.evading
    field.end(kestrel)
    assert not field.shot(bastion, kestrel).contest.evading


def test_evading_leaves_half_the_move_and_nothing_else(field, duel):
    kestrel, bastion = duel
    field.advance(kestrel, 1)
    field.do(Evade(kestrel))
    assert field.move_left(kestrel) == 1
    others = (
        Boost(kestrel),
        Aim(kestrel),
        Evade(kestrel),
        Convert(kestrel, "jet"),
        field.order(kestrel, bastion),
    )
    assert {field.check(command) for command in others} == {refusals.IsEvading()}


@pytest.mark.parametrize(
    "before",
    [
        lambda field, unit: field.advance(unit, 3),
        lambda field, unit: field.do(Boost(unit)),
        lambda field, unit: field.do(Convert(unit, "jet")),
    ],
)
def test_it_cannot_evade_after_a_long_move_an_action_or_a_convert(field, duel, before):
    kestrel, _ = duel
    before(field, kestrel)
    assert field.check(Evade(kestrel)) == refusals.CannotEvade()
