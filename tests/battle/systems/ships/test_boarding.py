"""Section 15: boarding."""

import pytest

from hullwalker.battle import refusals
from hullwalker.battle.commands import Boost, Raid
from hullwalker.battle.components import Boarder, Traits, Waiting, Wreck
from hullwalker.battle.events import Raided
from hullwalker.battle.skills import dodge_of
from hullwalker.battle.systems.ships.boarding import build_struggle
from hullwalker.battle.systems.victory import score_of
from hullwalker.dice.pool import Pool
from tests.sandbox import GLANCING, names, only

DECK = (10, 7)
WIN, LOSS = (15, 15), (14, 15)
"""The boarders' total, then the crew's."""


def boarded(field, name="sovereign", squad="marines", **placement):
    """A ship, and a squad that is inside it and about to act."""
    foe, unit = field.ship(name, side=2, **placement), field.place(squad, DECK)
    field.do(Raid(unit, "board"), *WIN)
    field.next_round()
    return foe, unit


def pools(field, unit, mission, mount=None):
    struggle = build_struggle(field.world, field.stance(unit).refreshed(), Raid(unit, mission, mount))
    return struggle.boarders.pool, struggle.crew.pool


def test_a_squad_on_an_enemy_hull_boards_with_its_brawling_against_the_crews(space):
    space.ship("sovereign", side=2, pilot="green")
    squad = space.place("rifles", DECK, pilot="ace")
    raided = only(Raided, space.do(Raid(squad, "board"), *WIN))
    assert (raided.throw.roll.pool, raided.crew.roll.pool, raided.success) == (Pool(5), Pool(3), True)
    assert not space.is_on_the_board(squad)
    assert space.battle.outcome is None, "boarders keep their side in the battle"


def test_only_troopers_board_and_only_from_an_enemy_deck(space):
    space.ship("sovereign", side=2)
    dart, outside = space.place("dart", DECK), space.place("marines", (10, 6))
    assert space.check(Raid(dart, "board")) == refusals.CannotBoard()
    assert space.check(Raid(outside, "board")) == refusals.NotOnAnEnemyHull()
    assert space.check(Raid(outside, "havoc")) == refusals.NotInside()


def test_inside_each_activation_is_one_roll_for_one_mission(space):
    _, squad = boarded(space)
    assert space.check(Boost(squad)) == space.check(Raid(squad, "board")) == refusals.IsInside()
    assert "activation_ended" in names(space.do(Raid(squad, "havoc"), *WIN))


def test_a_failure_costs_the_squad_a_point_even_its_last(space):
    _, squad = boarded(space)
    space.wear(squad, {"core": 2})
    space.do(Raid(squad, "havoc"), *LOSS)
    assert space.points(squad) == 1
    space.next_round()
    space.do(Raid(squad, "havoc"), *LOSS)
    assert space.world.has(squad, Wreck)


def test_sabotage_loses_a_mount_of_its_choice(space):
    foe, squad = boarded(space)
    cannon = space.mount(foe, "Main cannon")
    space.do(Raid(squad, "sabotage", cannon), *WIN)
    assert space.points(cannon) == 0
    space.next_round()
    for mount in (cannon, None, foe):
        assert space.check(Raid(squad, "sabotage", mount)) == refusals.MountIsDead()


def test_havoc_takes_1d_from_everything_until_the_ship_has_gone_again(space):
    foe, squad = boarded(space)
    target = space.place("bastion", (18, 8))

    def skills():
        return (
            space.shot(foe, target).attack.pool,
            dodge_of(space.stance(foe)).pool,
            pools(space, squad, "havoc")[1],
        )

    calm = skills()
    space.do(Raid(squad, "havoc"), *WIN)
    assert skills() == tuple(pool.plus(-1) for pool in calm)
    space.next_round()
    assert skills() == calm


def test_a_rescue_frees_a_captive_where_the_scenario_has_one(space):
    _, squad = boarded(space, captives=1)
    space.do(Raid(squad, "rescue"), *WIN)
    assert score_of(space.world, 1).objectives == 3
    space.next_round()
    assert space.check(Raid(squad, "rescue")) == refusals.NoCaptives()


@pytest.mark.parametrize(("name", "needed"), [("sovereign", 3), ("crucible", 6)])
def test_the_third_capture_takes_the_ship_or_the_sixth_from_giants(space, name, needed):
    foe, squad = boarded(space, name)
    space.enemy("rifles", (0, 0))
    for _ in range(needed):
        assert space.stance(foe).side == 2
        space.wait_for(squad)
        space.do(Raid(squad, "capture"), *WIN)
    assert space.stance(foe).side == 1
    assert space.is_on_the_board(squad)
    assert not space.world.has(foe, Waiting)
    assert score_of(space.world, 1).wrecks == 9, "a prize counts as lost"


def test_those_in_a_captured_ships_hangar_are_lost(space):
    foe, squad = boarded(space)
    passenger = space.enemy("anvil", (0, 0), carrier=foe)
    space.put(squad, Boarder(captures=2))
    space.do(Raid(squad, "capture"), *WIN)
    assert space.world.has(passenger, Wreck)
    assert space.battle.outcome.winner == 1


def test_boarders_go_down_with_the_ship(space):
    foe, squad = boarded(space)
    pod = space.place("skitter", (10, 8))
    space.wear(foe, {"core": 1})
    space.fire(pod, foe, *GLANCING, "core")
    assert space.world.has(squad, Wreck)


def test_a_giant_crew_has_2_more_against_entry_and_small_boarders_2_more_on_the_other_missions(space):
    foe, squad = boarded(space, "crucible", captives=1)
    assert pools(space, space.place("marines", DECK), "board") == (Pool(4), Pool(4, 2))
    assert pools(space, squad, "capture") == (Pool(4), Pool(4))
    for mission in ("sabotage", "havoc", "rescue"):
        assert pools(space, squad, mission, space.mount(foe, "Engine")) == (Pool(4, 2), Pool(4))


@pytest.mark.parametrize(("name", "refusal"), [("crucible", None), ("sovereign", refusals.CannotBoard())])
def test_giants_board_only_ships_built_for_giants(space, name, refusal):
    space.ship(name, side=2)
    giant = space.place("bulwark", DECK)
    assert space.check(Raid(giant, "board")) == refusals.CannotBoard()
    space.put(giant, Traits(("boarder",)))
    assert space.check(Raid(giant, "board")) == refusal


def test_drones_have_2_more_until_their_first_failure_which_costs_no_point(space):
    _, husks = boarded(space, squad="husks")
    seen = []
    for _ in range(2):
        space.wait_for(husks)
        raided = only(Raided, space.do(Raid(husks, "havoc"), *LOSS))
        seen.append((raided.throw.roll.pool, space.points(husks)))
    assert seen == [(Pool(4, 2), 3), (Pool(4), 2)]


def test_guards_add_1d_against_sabotage_and_rescue(space):
    hive, squad = boarded(space, "hive", captives=1)
    missions = ("sabotage", "rescue", "havoc", "capture")
    crews = [pools(space, squad, mission, space.mount(hive, "Engine"))[1].dice for mission in missions]
    assert crews == [5, 5, 4, 4]
