import pytest
from msgspec.structs import replace

from hullwalker.battle import refusals
from hullwalker.battle.commands import Boost, Convert
from hullwalker.battle.components import Armament
from hullwalker.content.units import Hardpoint
from hullwalker.dice.pool import Pool
from tests.sandbox import EAST, WEST


@pytest.mark.parametrize(
    ("distances", "difficulty", "dice", "called"),
    [((1,), 5, 8, 7), ((2, 3), 10, 8, 7), ((4, 6), 15, 7, 5), ((7, 9), 20, 6, 3)],
)
def test_range_sets_the_difficulty_the_pool_and_the_price_of_a_called_shot(
    board, distances, difficulty, dice, called
):
    for distance in distances:
        field = board()
        duel = field.place("kestrel", mode="walker"), field.enemy("bastion", (distance, 0))
        assert field.shot(*duel).contest.difficulty == difficulty
        assert field.shot(*duel).attack.pool == Pool(dice)
        assert field.shot(*duel, called="drive").attack.pool == Pool(called)


def test_nothing_fires_beyond_long_range_or_without_sight(board):
    field = board(".#..........")
    kestrel = field.place("kestrel", mode="walker")
    assert field.shot(kestrel, field.enemy("bastion", (10, 0))) == refusals.OutOfRange(10, 9)
    assert field.shot(kestrel, field.enemy("bastion", (4, 0))) == refusals.OutOfSight()


def test_units_do_not_block_sight(board):
    field = board("....")
    kestrel, _ = field.place("kestrel", mode="walker"), field.enemy("bulwark", (1, 0))
    assert field.check(field.order(kestrel, field.enemy("rifles", (2, 0)))) is None


def test_a_pool_under_one_die_cannot_fire(field):
    duel = field.place("kestrel", mode="walker"), field.enemy("bastion", (9, 0))
    assert field.shot(*duel, called="drive", shots=3).attack.pool == Pool(1)
    assert field.shot(*duel, called="drive", shots=4) == refusals.PoolTooSmall()


@pytest.mark.parametrize(
    ("target", "part"), [("bastion", "core"), ("bastion", "wings"), ("bastion", "pack"), ("dart", "head")]
)
def test_a_called_shot_needs_a_part_that_is_there_on_a_target_no_smaller(field, target, part):
    kestrel, target = field.place("kestrel", mode="walker"), field.enemy(target, (2, 0))
    field.lose(target, "pack")
    assert field.shot(kestrel, target, called=part) == refusals.CannotCall()


@pytest.mark.parametrize(
    ("shooter", "weapon", "target", "caps"),
    [
        ("rifles", "rifle", "rifles", (6, 6, 6, 6)),
        ("rifles", "rifle", "dart", (6, 5, 3, 6)),
        ("rifles", "rifle", "bastion", (6, 2, 1, 6)),
        ("dart", "pulse-gun", "rifles", (4, 5, 6, 4)),
        ("dart", "pulse-gun", "bastion", (6, 4, 4, 6)),
        ("rifles", "rocket-tube", "rifles", (3, 3, 6, 1)),
        ("rifles", "rocket-tube", "dart", (4, 4, 6, 4)),
        ("bastion", "machine-gun", "rifles", (6, 6, 6, 6)),
    ],
)
def test_caps_follow_the_weapons_scale_and_the_targets(field, shooter, weapon, target, caps):
    contest = field.shot(field.place(shooter), field.enemy(target, (2, 0)), weapon=weapon).contest
    assert (contest.attack.cap, contest.dodge.cap, contest.damage.cap, contest.body.cap) == caps


def test_a_capital_weapon_cannot_target_a_striker(field, content):
    bastion = field.place("bastion")
    gun = replace(content.weapons["cannon"], scale="capital")
    field.put(field.weapon(bastion), Armament(gun, Hardpoint("cannon")))
    assert field.shot(bastion, field.enemy("dart", (2, 0))) == refusals.TooSmallToTarget()


@pytest.mark.parametrize(("facing", "dodge", "body"), [(WEST, 4, 8), ((0, 1), 4, 8), (EAST, 3, 7)])
def test_from_the_rear_the_target_has_a_die_less_dodge_and_body(board, facing, dodge, body):
    field = board()
    shot = field.shot(field.place("bulwark"), field.enemy("bastion", (4, 0), facing=facing))
    assert (shot.dodge.pool, shot.body.pool) == (Pool(dodge), Pool(body))


@pytest.mark.parametrize(
    ("chassis", "mode", "weapon", "moved", "boosted"),
    [
        ("kestrel", "walker", "rail-carbine", 0, 0),
        ("kestrel", "jet", "rail-carbine", -1, -2),
        ("kestrel", "walker", "crest-laser", -1, -2),
        ("anvil", "jet", "autocannon", 0, -1),
    ],
)
def test_the_hardpoint_sets_the_price_of_moving_and_boosting(field, chassis, mode, weapon, moved, boosted):
    unit, target = field.place(chassis, mode=mode), field.enemy("bastion", (3, 0))
    field.advance(unit, 1)
    assert dict(field.shot(unit, target, weapon=weapon).attack.modifiers).get("moved", 0) == moved
    field.do(Boost(unit))
    modifiers = dict(field.shot(unit, target, weapon=weapon).attack.modifiers)
    assert (modifiers.get("moved", 0), modifiers.get("boosted", 0)) == (0, boosted)


def test_a_hand_weapon_with_no_stowed_mount_needs_hands(field):
    dart, target = field.place("dart", mode="bike"), field.enemy("bastion", (2, 0))
    assert field.shot(dart, target, weapon="lance") == refusals.NeedsHands()
    field.do(Convert(dart, "suit"))
    assert field.check(field.order(dart, target, weapon="lance")) is None


def test_a_hardpoint_works_only_in_the_modes_that_it_lists(field, content):
    dart, target = field.place("dart", mode="bike"), field.enemy("bastion", (2, 0))
    field.put(field.weapon(dart), Armament(content.weapons["lance"], Hardpoint("lance", modes=("suit",))))
    assert field.shot(dart, target) == refusals.WrongMode("bike")


@pytest.mark.parametrize(
    ("chassis", "mode", "weapon", "refusal"),
    [
        ("kestrel", "walker", "crest-laser", None),
        ("kestrel", "jet", "rail-carbine", refusals.OutOfArc()),
        ("bulwark", "walker", "beam-cannon", None),
        ("bulwark", "walker", "machine-gun", refusals.OutOfArc()),
    ],
)
def test_only_hands_and_turrets_fire_all_round(board, chassis, mode, weapon, refusal):
    field = board()
    unit, behind = field.place(chassis, (2, 0), mode=mode), field.enemy("bastion", (0, 0))
    assert field.check(field.order(unit, behind, weapon=weapon)) == refusal


def test_with_both_arms_gone_it_fires_only_to_the_front(field):
    kestrel, behind = field.place("kestrel", (2, 0), mode="walker"), field.enemy("bastion", (0, 0))
    field.lose(kestrel, "left arm", "right arm")
    assert field.shot(kestrel, behind, weapon="crest-laser") == refusals.OutOfArc()
