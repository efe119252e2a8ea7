"""Section 16: volleys and point defence."""

import pytest

from hullwalker.battle import refusals
from hullwalker.battle.commands import Attack, Evade
from hullwalker.battle.components import Ammo, Armament, Dome
from hullwalker.battle.events import Fired, Intercepted
from hullwalker.battle.plans import bursts_at
from hullwalker.battle.shots import Shot
from hullwalker.battle.stance import acting
from hullwalker.dice.pool import Pool, Roll
from tests.sandbox import HIT, MISS, NONE, SEA, names, only


@pytest.fixture
def launcher(field):
    """A tank with 12 missiles, which it can loose 6 at a time, of guidance 7D."""
    tank = field.place("bastion")
    field.arm(tank, "heavy-missiles", volley=6, ammo=12)
    return tank


@pytest.mark.parametrize("distance", [4, 16])
def test_a_volley_rolls_its_guidance_against_15_at_any_range_with_no_tempo_or_hardpoint_cost(
    field, launcher, distance
):
    target = field.enemy("skitter", (distance, 0))
    stance = acting(field.world, launcher).boosted().after_actions().having(cells=3)
    *_, burst = bursts_at(field.world, stance, field.stance(target), lead=field.weapon(launcher))
    contest = burst.shots[0].contest
    assert (contest.attack, contest.difficulty, contest.missiles) == (Roll(Pool(7)), 15, 6)


def test_it_is_one_action_and_one_roll_and_each_missile_that_arrives_is_a_hit(field, launcher):
    events = field.fire(launcher, field.enemy("skitter", (5, 0)), *HIT, *NONE * 3, missiles=3)
    assert (only(Fired, events).missiles, names(events).count("damage_rolled")) == (3, 3)
    assert (field.stance(launcher).tempo, field.world.get(field.weapon(launcher), Ammo)) == (1, Ammo(9))


def test_it_is_up_to_the_launchers_size_and_what_is_left(field, launcher):
    target = field.enemy("skitter", (5, 0))
    for missiles in (0, 7):
        assert field.shot(launcher, target, missiles=missiles) == refusals.OutOfAmmo()
    field.put(field.weapon(launcher), Ammo(2))
    assert field.shot(launcher, target).contest.missiles == 2


def test_it_is_an_order_of_its_own_and_picks_no_part(field, launcher):
    target = field.enemy("skitter", (5, 0))
    weapons = field.weapon(launcher), field.weapon(launcher, "machine-gun")
    assert field.check(Attack(launcher, target, weapons)) == refusals.VolleyIsAlone()
    assert field.shot(launcher, target, called="pack") == refusals.CannotCall()


def test_dodge_cover_and_caps_apply(hexes):
    field = hexes(".....f")
    tank, dart = field.enemy("bastion", (0, 0)), field.place("dart", (5, 0), mode="suit")
    field.arm(tank, "heavy-missiles")
    field.do(Evade(dart))
    contest = field.shot(tank, dart).contest
    assert (contest.attack.cap, contest.dodge.cap, contest.evading, contest.cover.pool) == (
        4,
        4,
        True,
        Pool(2),
    )


def test_it_has_a_least_range(field, launcher):
    assert field.shot(launcher, field.enemy("skitter", (3, 0))) == refusals.TooClose(4)


def test_an_indirect_weapon_needs_only_a_friend_who_sees_the_target(hexes):
    field = hexes("..#....", "..#....")
    tank, target = field.place("bastion"), field.enemy("skitter", (5, 0))
    field.arm(tank, "heavy-missiles")
    assert field.shot(tank, target) == refusals.OutOfSight()
    field.place("rifles", (6, 1))
    assert isinstance(field.shot(tank, target), Shot)


@pytest.mark.parametrize(
    ("defence", "dice", "stopped"),
    [(19, (), 0), (20, (), 1), (24, (), 1), (25, (2,), 3), (30, (1, 2), 4), (30, (6, 6), 6)],
)
def test_point_defence_stops_one_missile_and_1d_more_for_every_5_over(
    field, launcher, defence, dice, stopped
):
    kestrel = field.enemy("kestrel", (5, 0), mode="walker")
    events = field.fire(launcher, kestrel, 20, 0, defence, *dice, *NONE * (6 - stopped))
    intercepted = only(Intercepted, events)
    assert (intercepted.throw.roll, intercepted.stopped) == (Roll(Pool(4 + 3)), stopped)
    assert field.world.get(field.weapon(kestrel), Ammo) == Ammo(19)


def test_it_fires_once_a_round_and_not_at_a_volley_that_misses(field, launcher):
    kestrel = field.enemy("kestrel", (5, 0), mode="walker")
    others = [field.place("bastion", (0, y)) for y in (1, 2)]
    for tank in others:
        field.arm(tank, "heavy-missiles", volley=1)
    assert "intercepted" not in names(field.fire(launcher, kestrel, *MISS))
    field.wait_for(others[0])
    assert "intercepted" in names(field.fire(others[0], kestrel, 20, 0, 20))
    assert field.shot(others[1], kestrel).contest.defence is None
    field.next_round()
    assert field.shot(others[1], kestrel).contest.defence is not None


def test_it_uses_the_best_weapon_that_can_fire(field, launcher):
    kestrel = field.enemy("kestrel", (5, 0), mode="walker")
    field.put(field.weapon(kestrel), Ammo(0))
    defence = field.shot(launcher, kestrel).contest.defence
    assert field.world.get(defence.weapon, Armament).weapon.name == "Crest laser"
    field.lose(kestrel, "head")
    assert field.shot(launcher, kestrel).contest.defence is None


def test_a_ships_flak_defends_all_its_sections_but_not_through_its_dome(hexes):
    field = hexes(*SEA)
    ship, foe = field.ship("tidewall"), field.ship("sovereign", (24, 8), side=2)
    stern = field.section(foe, "stern")
    assert field.shot(ship, stern, weapon="heavy-missiles").contest.defence.roll == Roll(Pool(4 + 2))
    field.put(field.mount(foe, "Barrier emitter"), Dome(up=True, ordered_up=True))
    assert field.shot(ship, stern, weapon="heavy-missiles").contest.defence is None
