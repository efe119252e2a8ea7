import pytest

from hullwalker.battle import refusals
from hullwalker.battle.commands import Boost, Concede, Evade
from hullwalker.battle.components import Outcome, Overloading
from hullwalker.battle.events import BattleEnded, Scored, SideOut, TurnStarted
from hullwalker.battle.systems.victory import Score, score_of
from hullwalker.dice.pool import Pool
from tests.sandbox import HEAVY, HIT


def wreck_a_skitter(field, **placement):
    kestrel = field.place("kestrel", mode="walker")
    skitter = field.enemy("skitter", (3, 0), pilot="green", **placement)
    return field.fire(kestrel, skitter, *HIT, *HEAVY, "core")


def scored(events):
    return [(event.side, event.points) for event in events if isinstance(event, Scored)]


def test_a_side_with_no_units_left_is_out(field):
    assert wreck_a_skitter(field)[-2:] == [SideOut(2, "lost every unit"), BattleEnded(1)]
    assert field.battle.outcome == Outcome(1, on_points=False)
    assert field.check(Concede(1)) == refusals.BattleIsOver()


def test_a_side_that_loses_a_key_unit_is_out(field):
    field.enemy("bulwark", (9, 0))
    assert wreck_a_skitter(field, key=True)[-2:] == [SideOut(2, "lost a key unit"), BattleEnded(1)]


def test_the_others_fight_on_without_a_side_that_is_out(hexes):
    field = hexes(sides=4)
    survivor = field.enemy("bulwark", (9, 0))
    assert wreck_a_skitter(field, key=True)[-1] == SideOut(2, "lost a key unit")
    assert not field.is_on_the_board(survivor)
    field.next_round()
    assert field.battle.turn.order == (1, 3, 4)


def test_a_side_may_concede_in_mid_activation_or_out_of_turn(hexes):
    field = hexes(sides=3)
    field.do(Boost(field.place("skitter")))
    assert field.do(Concede(1))[-1] == TurnStarted(2)
    assert field.check(Concede(1)) == field.check(Concede(4)) == refusals.SideIsOut()
    assert field.do(Concede(3)) == [SideOut(3, "conceded"), BattleEnded(2)]


def test_all_out_at_once_is_a_draw(field):
    for unit in (field.place("skitter"), field.enemy("skitter", (5, 0))):
        field.put(unit, Overloading(1, Pool(8)))
    assert field.next_round()[-1] == BattleEnded(None)


@pytest.mark.parametrize(
    ("chassis", "mode", "holds"),
    [
        ("kestrel", "walker", True),
        ("rifles", "foot", True),
        ("kestrel", "hybrid", False),
        ("kestrel", "jet", False),
        ("dart", "bike", False),
        ("bastion", "tank", False),
    ],
)
def test_only_a_unit_on_legs_holds_an_objective(field, chassis, mode, holds):
    field.objective((0, 0), (1, 0), points=2)
    field.place(chassis, mode=mode)
    assert scored(field.next_round()) == [(1, 2)] * holds


@pytest.mark.parametrize(("mode", "scores"), [("walker", []), ("hybrid", [(1, 1)])])
def test_an_enemy_on_legs_contests_it(field, mode, scores):
    field.objective((0, 0), (1, 0))
    field.place("rifles")
    field.enemy("anvil", (1, 0), mode=mode)
    assert scored(field.next_round()) == scores


def test_an_evading_unit_holds_nothing(field):
    field.objective((0, 0))
    field.do(Evade(field.place("rifles")))
    assert scored(field.next_round()) == []
    assert scored(field.next_round()) == [(1, 1)]


def test_an_objective_for_one_side_scores_for_no_other(field):
    field.objective((0, 0), side=2)
    field.place("rifles")
    assert scored(field.next_round()) == []


def test_a_side_that_is_out_neither_scores_nor_contests(hexes):
    field = hexes(sides=3)
    field.objective((0, 0), (1, 0))
    field.place("rifles")
    field.enemy("rifles", (1, 0))
    field.put(field.enemy("skitter", (9, 0), key=True), Overloading(1, Pool(8)))
    assert scored(field.next_round()) == [(1, 1)]


@pytest.mark.parametrize(("others", "points"), [(["skitter"], 5), (["kestrel"], 2), (["kestrel"] * 3, 0)])
def test_each_full_tenth_of_the_enemys_cost_that_is_wrecked_is_a_point(field, others, points):
    for x, chassis in enumerate(others):
        field.enemy(chassis, (x, 5))
    wreck_a_skitter(field)
    assert score_of(field.world, 1) == Score(objectives=0, wrecks=points)


def test_with_more_sides_all_enemies_are_pooled(hexes):
    field = hexes(sides=3)
    field.enemy("skitter", (9, 0))
    field.enemy("skitter", (9, 5), side=3)
    wreck_a_skitter(field)
    assert [score_of(field.world, side).wrecks for side in (1, 2, 3)] == [3, 0, 1]


@pytest.mark.parametrize(("points", "winner"), [((1, 2), 2), ((2, 1), 1), ((1, 1), None)])
def test_after_the_last_round_points_decide(hexes, points, winner):
    field = hexes(rounds=2)
    for side, worth in enumerate(points, start=1):
        field.objective((0, 3 * side), points=worth)
        field.place("rifles", (0, 3 * side), side=side)
    field.next_round()
    assert field.battle.outcome is None
    field.next_round()
    assert field.battle.outcome == Outcome(winner, on_points=True)
