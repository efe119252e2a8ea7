import pytest

from hullwalker.battle import refusals
from hullwalker.battle.commands import Attack, Convert
from hullwalker.battle.components import Ammo
from hullwalker.battle.events import (
    ActivationStarted,
    Battered,
    Damaged,
    DamageRolled,
    Fired,
    Surged,
    TempoLocked,
)
from hullwalker.dice.pool import Pool, Roll
from hullwalker.dice.roller import Throw
from tests.sandbox import DEVASTATING, HEAVY, HIT, LIGHT, MISS, NONE, names, only


@pytest.fixture
def duel(field):
    """A walker and a tank at medium range, where the difficulty is 15."""
    return field.place("kestrel", mode="walker"), field.enemy("bastion", (5, 0))


def test_one_shot_from_the_order_to_the_damage(field, duel):
    kestrel, bastion = duel
    attack, dodge = Throw(Roll(Pool(7)), total=24), Throw(Roll(Pool(4)), total=12)
    assert field.fire(kestrel, bastion, 24, 12, 33, 28, "pack") == [
        ActivationStarted(kestrel),
        TempoLocked(kestrel, 1),
        Fired(kestrel, bastion, field.weapon(kestrel), attack, dodge, bar=15, hit=True),
        DamageRolled(bastion, Throw(Roll(Pool(9)), total=33), Throw(Roll(Pool(8)), total=28), "light"),
        Damaged(bastion, "pack", 2),
        Battered(bastion),
    ]


@pytest.mark.parametrize(
    ("attack", "dodge", "bar", "hit"),
    [(15, 3, 15, True), (14, 3, 15, False), (22, 22, 22, True), (21, 22, 22, False)],
)
def test_the_bar_is_the_higher_of_difficulty_and_dodge_and_a_tie_hits(field, duel, attack, dodge, bar, hit):
    fired = only(Fired, field.fire(*duel, attack, dodge, *NONE * hit))
    assert (fired.bar, fired.hit) == (bar, hit)


@pytest.mark.parametrize(("attack", "through", "body"), [(21, True, 8 + 2), (22, False, 8)])
def test_a_hit_under_bar_plus_cover_meets_the_covers_strength_too(board, attack, through, body):
    field = board(".....f")
    kestrel, bastion = field.place("kestrel", mode="walker"), field.enemy("bastion", (5, 0))
    events = field.fire(kestrel, bastion, attack, 0, 7, *NONE)
    assert only(Fired, events).cover.roll == Roll(Pool(2), wild=0)
    assert only(Fired, events).through_cover == through
    assert only(DamageRolled, events).body.roll.pool == Pool(body)


def test_it_attacks_only_enemies_on_the_board_with_its_own_weapons(field, duel):
    kestrel, bastion = duel
    friend = field.place("skitter", (1, 0))
    for target in (friend, kestrel, 1, 999):
        assert field.check(field.order(kestrel, target)) == refusals.NotAnEnemy()
    for weapons in ((), (field.weapon(bastion),), (999,)):
        assert field.check(Attack(kestrel, bastion, weapons)) == refusals.NoSuchWeapon()


def test_a_burst_may_mix_weapons(field):
    kestrel, bastion = field.place("kestrel", mode="walker"), field.enemy("bastion", (2, 0))
    weapons = field.weapon(kestrel, "rail-carbine"), field.weapon(kestrel, "crest-laser")
    events = field.do(Attack(kestrel, bastion, weapons), *MISS, *MISS)
    assert [event.attack.roll.pool for event in events if isinstance(event, Fired)] == [Pool(7), Pool(6)]


def test_every_shot_of_a_burst_meets_the_target_as_it_stood(field):
    kestrel, skitter = field.place("kestrel", mode="walker"), field.enemy("skitter", (5, 0))
    events = field.fire(kestrel, skitter, *HIT, *HEAVY, "left leg", *MISS, shots=2)
    assert [event.dodge.roll.pool for event in events if isinstance(event, Fired)] == [Pool(5), Pool(5)]
    assert names(events)[-3:] == ["fired", "afflicted", "battered"]


def test_criticals_follow_the_last_shot(field, duel):
    events = field.fire(*duel, *HIT, *DEVASTATING, "pack", *MISS, 1, shots=2)
    assert names(events)[-5:] == ["fired", "afflicted", "critical_rolled", "afflicted", "battered"]


def test_shots_left_when_the_target_is_wrecked_are_kept_for_another(field, duel):
    kestrel, bastion = duel
    skitter = field.enemy("skitter", (2, 0), pilot="green")
    field.fire(kestrel, skitter, *HIT, *HEAVY, "core", shots=3)
    assert field.world.get(field.weapon(kestrel), Ammo) == Ammo(19)
    assert field.check(field.order(kestrel, bastion, shots=2)) is None
    assert field.check(field.order(kestrel, bastion, shots=3)) == refusals.TempoIsLocked(3)


def test_a_called_shot_lands_on_the_part_named(field, duel):
    assert field.burst(*duel, called="drive").locations == {"drive": 1}
    assert only(Damaged, field.fire(*duel, *HIT, *LIGHT, "drive", called="drive")).part == "drive"


def test_surge_buys_a_wild_die_on_the_first_shot(field, duel):
    kestrel, bastion = duel
    events = field.fire(kestrel, bastion, *MISS * 2, shots=2, surge=True)
    rolls = [event.attack.roll for event in events if isinstance(event, Fired)]
    assert rolls == [Roll(Pool(7), wild=2), Roll(Pool(6))]
    assert only(Surged, events) == Surged(kestrel, to_survive=False)
    field.next_round()
    assert field.check(field.order(kestrel, bastion, surge=True)) == refusals.NoSurge()


def test_a_weapons_rate_is_not_renewed_by_converting(field):
    sprint, bastion = field.place("sprint", mode="walker"), field.enemy("bastion", (2, 0))
    field.fire(sprint, bastion, *MISS * 3, weapon="pulse-gun", shots=3)
    field.do(Convert(sprint, "car"))
    assert field.check(field.order(sprint, bastion, weapon="pulse-gun", shots=2)) == refusals.RateExceeded(4)
