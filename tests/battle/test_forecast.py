"""What the preview says is what the dice do."""

from collections import Counter
from itertools import takewhile

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from hullwalker.battle.commands import Boost, Evade, Move
from hullwalker.battle.contests import capped_contest
from hullwalker.battle.events import (
    Battered,
    ControlChecked,
    CriticalRolled,
    DamageRolled,
    Fired,
    LostControl,
    Wrecked,
)
from hullwalker.battle.forecast import (
    chance_to_lose_control,
    chance_to_pass,
    chance_to_wreck,
    checks_along,
    forecast,
    odds_of,
)
from hullwalker.battle.stance import acting
from hullwalker.battle.strides import Mover
from hullwalker.battle.systems.attack import build_burst
from hullwalker.content.terms import SCALES
from tests.battle.frequencies import TRIALS, assert_likely, trials
from tests.dice.oracle import die_of, pools
from tests.sandbox import EAST


@settings(max_examples=25)
@given(
    st.sampled_from(SCALES),
    st.sampled_from(SCALES),
    st.tuples(*[pools(5)] * 6),
    st.integers(0, 20),
    st.booleans(),
)
def test_the_odds_of_a_shot_agree_with_icepool(content, weapon, target, dice, difficulty, evading):
    caps = {
        roll: getattr(content.rules.caps, roll)[weapon][target]
        for roll in ("hit", "dodge", "damage", "resist")
    }
    attack, dodge, damage, body, cover, strength = dice
    bar = die_of(dodge, caps["dodge"]).map(
        lambda total: total + difficulty if evading else max(total, difficulty)
    )
    over = die_of(attack, caps["hit"]) - bar
    can_fire, can_hurt = attack.dice and caps["hit"], damage.dice and caps["damage"]
    hit = float(over.probability(">=", 0)) if can_fire else 0
    clean = float((over - die_of(cover, wild=0)).probability(">=", 0)) if can_fire else 0

    def grades(against):
        margin = (
            die_of(damage, caps["damage"]) - die_of(against, caps["resist"])
            if can_hurt
            else icepool.Die([-1])
        )
        grade = margin.map(lambda by: sum(by >= least for least in (0, 4, 9, 13, 16)))
        return [float(grade.probability(index)) for index in range(6)]

    expected = [
        clean * a + (hit - clean) * b for a, b in zip(grades(body), grades(body + strength), strict=True)
    ]
    terms = dict(zip(("attack", "dodge", "damage", "body", "cover", "cover_strength"), dice, strict=True))
    contest = capped_contest(
        content.rules.caps, weapon, target, difficulty=difficulty, evading=evading, **terms
    )
    odds = odds_of(contest, content.rules.grades)
    assert [odds.hit, *odds.grades] == pytest.approx([hit, *expected], abs=1e-7)


def burst_through_forest(hexes):
    field = hexes(".....f")
    kestrel, skitter = field.place("kestrel", mode="walker"), field.enemy("skitter", (5, 0), pilot="green")
    return field, field.order(kestrel, skitter, shots=3)


def surge_at_a_bike_under_caps(hexes):
    field = hexes("..r")
    bastion, dart = field.place("bastion"), field.enemy("dart", (2, 0), mode="suit")
    return field, field.order(bastion, dart, surge=True)


def at_an_evading_tank(hexes):
    field = hexes()
    bastion, kestrel = field.place("bastion"), field.enemy("kestrel", (3, 0), mode="walker")
    field.wear(bastion, {"core": 2})
    field.do(Evade(bastion))
    field.end(bastion)
    return field, field.order(kestrel, bastion, shots=2)


def from_behind_at_a_battered_ace(hexes):
    field = hexes()
    kestrel = field.place("kestrel", mode="hybrid", pilot="ace")
    sprint = field.enemy("sprint", (3, 0), mode="walker", facing=EAST, pilot="ace")
    field.wear(sprint, {"core": 2, "left arm": 0, "right leg": 1})
    return field, field.order(kestrel, sprint, shots=4)


def called_shots_that_overflow(hexes):
    field = hexes()
    kestrel, skitter = field.place("kestrel", mode="walker"), field.enemy("skitter", (2, 0))
    return field, field.order(kestrel, skitter, shots=2, called="drive")


def mixed_scales_at_a_squad(hexes):
    field = hexes("..B")
    bastion, rifles = field.place("bastion"), field.enemy("rifles", (2, 0))
    weapons = field.weapon(bastion, "machine-gun"), field.weapon(bastion, "cannon")
    return field, replace(field.order(bastion, rifles), weapons=weapons)


@pytest.mark.parametrize(
    "position",
    [
        burst_through_forest,
        surge_at_a_bike_under_caps,
        at_an_evading_tank,
        from_behind_at_a_battered_ace,
        called_shots_that_overflow,
        mixed_scales_at_a_squad,
    ],
)
def test_real_attacks_land_as_often_as_their_previews_say(hexes, content, position):
    field, order = position(hexes)
    burst = build_burst(field.world, acting(field.world, order.unit), order)
    seen, fired = Counter(), Counter()
    for events in trials(field, order):
        shot, found = -1, set()
        for event in takewhile(lambda event: not isinstance(event, CriticalRolled | Battered), events):
            if isinstance(event, Fired):
                shot += 1
                fired[shot] += 1
                found |= {"hit", (shot, "hit")} if event.hit else set()
            elif isinstance(event, DamageRolled):
                found |= {(shot, event.grade), "harm" if event.grade else None}
            elif isinstance(event, Wrecked):
                found.add("wreck")
        seen.update(found)

    preview = forecast(burst)
    for what, chance in {"hit": preview.hit, "harm": preview.harm, "wreck": chance_to_wreck(burst)}.items():
        assert_likely(seen[what], TRIALS, chance, what)
    grades = [None, *(grade.name for grade in content.rules.grades)]
    for shot, odds in enumerate(preview.shots):
        for what, chance in [("hit", odds.hit), *zip(grades, odds.grades, strict=True)]:
            assert_likely(seen[shot, what], fired[shot], chance, (shot, what))


@pytest.mark.parametrize(
    ("chassis", "mode", "row", "waypoints", "surge"),
    [
        ("sprint", "car", ".mif", [(1, 0), (2, 0), (3, 0)], True),
        ("anvil", "jet", "....", [(1, 0), 1, 1], False),
    ],
)
def test_real_moves_lose_control_as_often_as_their_previews_say(hexes, chassis, mode, row, waypoints, surge):
    field = hexes(row, "....", weather="rain")
    unit = field.place(chassis, mode=mode)
    field.enemy("rifles", (3, 1))
    field.do(Boost(unit))
    order, stance = Move(unit, field.path(unit, *waypoints), surge), field.stance(unit)
    route = Mover(field.world, stance).follow(order.path)
    checks = list(checks_along(field.world, stance, route, surge=surge))

    lost, made, passed = 0, Counter(), Counter()
    for events in trials(field, order):
        lost += any(isinstance(event, LostControl) for event in events)
        on_course = takewhile(lambda event: not isinstance(event, LostControl), events)
        for index, event in enumerate(event for event in on_course if isinstance(event, ControlChecked)):
            assert (event.throw.roll, event.difficulty) == (checks[index].roll, checks[index].difficulty)
            made[index] += 1
            passed[index] += event.throw.total >= event.difficulty
    assert_likely(
        lost, TRIALS, chance_to_lose_control(field.world, stance, route, surge=surge), "lost control"
    )
    for index, check in enumerate(checks):
        assert_likely(passed[index], made[index], chance_to_pass(check), check.cause)
