import pytest

from hullwalker.battle import refusals
from hullwalker.battle.commands import Boost, Convert
from hullwalker.battle.components import Overloading, Wreck
from hullwalker.battle.events import (
    Damaged,
    DamageRolled,
    Exploded,
    OverloadCounted,
    PartLost,
    Surged,
    Wrecked,
)
from hullwalker.battle.skills import dodge_of
from hullwalker.dice.pool import Pool, Roll
from tests.sandbox import DEVASTATING, GLANCING, HEAVY, HIT, LIGHT, NONE, SEVERE, names, only

STUNNED, WOUNDED, JAMMED, WEAPONS_DEAD, DRAINED, OVERLOAD = range(1, 7)


@pytest.fixture
def duel(field):
    """The anvil has a core of 6, a head of 2, and one point of surge."""
    return field.place("kestrel", mode="walker"), field.enemy("anvil", (5, 0), mode="walker")


def suffer_critical(field, duel, *dice):
    """Returns when it is the victim's turn."""
    kestrel, anvil = duel
    events = field.fire(kestrel, anvil, *HIT, *SEVERE, "left leg", *dice)
    field.wear(anvil, {"core": 6, "left leg": 3})
    field.end(kestrel)
    return events


def wait_out_an_activation(field, unit):
    field.end(unit)
    field.wait_for(unit)


@pytest.mark.parametrize(
    ("margins", "grade", "points", "conditions"),
    [
        ((0, 3), "glancing", 1, []),
        ((4, 8), "light", 2, []),
        ((9, 12), "heavy", 3, ["shaken"]),
        ((13, 15), "severe", 4, ["shaken"]),
        ((16, 60), "devastating", 6, ["shaken"]),
    ],
)
def test_the_margin_gives_the_grade(hexes, margins, grade, points, conditions):
    for margin in margins:
        field = hexes()
        kestrel, bulwark = field.place("kestrel", mode="walker"), field.enemy("bulwark", (5, 0))
        field.wear(bulwark, {"pack": 9})
        events = field.fire(kestrel, bulwark, *HIT, 20 + margin, 20, "pack")
        assert only(DamageRolled, events).grade == grade
        assert only(Damaged, events) == Damaged(bulwark, "pack", points)
        assert field.conditions(bulwark) == conditions


def test_a_margin_under_zero_does_nothing(field, duel):
    assert names(field.fire(*duel, *HIT, *NONE))[-2:] == ["damage_rolled", "battered"]


def test_what_a_part_cannot_take_goes_to_the_core(field, duel):
    _, anvil = duel
    events = field.fire(*duel, *HIT, *HEAVY, "head", *HIT, *LIGHT, "head", shots=2)
    assert [event for event in events if isinstance(event, Damaged | PartLost)] == [
        Damaged(anvil, "head", 2, overflow=1),
        PartLost(anvil, "head"),
        Damaged(anvil, "core", 2),
    ]
    assert field.stance(anvil).parts["core"] == 3


def test_a_hit_on_a_part_that_it_never_had_goes_to_the_core(field):
    kestrel, sprint = field.place("kestrel", mode="walker"), field.enemy("sprint", (5, 0), mode="walker")
    assert only(Damaged, field.fire(kestrel, sprint, *HIT, *LIGHT, "pack")) == Damaged(sprint, "core", 2)


def test_losing_the_core_wrecks_it_and_frees_its_cell(field):
    kestrel, skitter = field.place("kestrel", mode="walker"), field.enemy("skitter", (2, 0), pilot="green")
    field.enemy("rifles", (9, 0))
    assert field.fire(kestrel, skitter, *HIT, *SEVERE, "core")[-2:] == [
        Damaged(skitter, "core", 3),
        Wrecked(skitter, excess=1),
    ]
    assert field.world.get(skitter, Wreck) == Wreck((2, 0), 3)
    assert field.cost(kestrel, (2, 0)) == 2


@pytest.mark.parametrize(("core", "grade", "left"), [(3, HEAVY, 1), (1, GLANCING, 1), (5, DEVASTATING, 1)])
def test_surge_is_spent_when_one_grade_less_would_not_wreck_it(field, duel, core, grade, left):
    _, anvil = duel
    field.wear(anvil, {"core": core})
    critical = [STUNNED] * (grade == DEVASTATING)
    assert only(Surged, field.fire(*duel, *HIT, *grade, "core", *critical)) == Surged(anvil, to_survive=True)
    assert (field.stance(anvil).parts["core"], field.stance(anvil).crew.surge) == (left, 0)


@pytest.mark.parametrize(("core", "conditions"), [(2, ()), (3, ("drained",))])
def test_surge_is_no_help_if_one_grade_less_would_wreck_it_too_or_power_is_drained(
    field, duel, core, conditions
):
    _, anvil = duel
    field.wear(anvil, {"core": core})
    field.afflict(anvil, *conditions)
    events = field.fire(*duel, *HIT, *HEAVY, "core")
    assert "surged" not in names(events)
    assert only(Wrecked, events) == Wrecked(anvil, excess=3 - core)


def test_a_stunned_pilot_has_one_action_next_activation(field, duel):
    _, anvil = duel
    suffer_critical(field, duel, STUNNED)
    field.do(Boost(anvil))
    assert field.check(Boost(anvil)) == refusals.TooManyActions(1)
    wait_out_an_activation(field, anvil)
    field.do(Boost(anvil))
    assert field.check(Boost(anvil)) is None


def test_a_wound_costs_a_die_for_good_and_a_second_takes_the_unit_out(field, duel):
    kestrel, anvil = duel
    suffer_critical(field, duel, WOUNDED)
    field.next_round()
    assert field.shot(anvil, kestrel).attack.modifiers == (("wounded", -1),)
    assert dodge_of(field.stance(anvil)).modifiers == (("wounded", -1),)
    assert Wrecked(anvil) in field.fire(kestrel, anvil, *HIT, *SEVERE, "left leg", WOUNDED)


def test_jammed_gear_stops_the_next_convert_and_costs_maneuver_for_good(field, duel):
    _, anvil = duel
    suffer_critical(field, duel, JAMMED)
    assert field.check(Convert(anvil, "jet")) == refusals.Prevented("gear jammed")
    wait_out_an_activation(field, anvil)
    assert field.check(Convert(anvil, "jet")) is None
    assert dodge_of(field.stance(anvil)).pool == Pool(4 + 1 - 1)


def test_dead_weapons_come_back_after_one_activation(field, duel):
    kestrel, anvil = duel
    suffer_critical(field, duel, WEAPONS_DEAD)
    assert field.check(field.order(anvil, kestrel)) == refusals.Prevented("weapons dead")
    wait_out_an_activation(field, anvil)
    assert field.check(field.order(anvil, kestrel)) is None


def test_drained_power_ends_boosting_and_surge_for_good(field, duel):
    kestrel, anvil = duel
    suffer_critical(field, duel, DRAINED)
    wait_out_an_activation(field, anvil)
    for command in (Boost(anvil), field.order(anvil, kestrel, surge=True)):
        assert field.check(command) == refusals.Prevented("power drained")


@pytest.mark.parametrize("critical", [STUNNED, JAMMED, WEAPONS_DEAD])
def test_a_critical_for_the_next_activation_spares_the_present_one(hexes, critical):
    field = hexes("4....")
    anvil, target = field.place("anvil", mode="walker"), field.enemy("bastion", (4, 0))
    field.advance(anvil, 1, dice=[*SEVERE, "core", critical])
    commands = Convert(anvil, "jet"), field.order(anvil, target, shots=2)
    assert not any(field.check(command) for command in commands)
    field.next_round()
    assert any(field.check(command) for command in commands)


def test_an_overload_counts_down_from_a_die_plus_one(field, duel):
    _, anvil = duel
    assert only(OverloadCounted, suffer_critical(field, duel, OVERLOAD, 1)) == OverloadCounted(anvil, 2)
    assert only(OverloadCounted, field.next_round()) == OverloadCounted(anvil, 1)
    assert {Exploded(anvil), Wrecked(anvil)} <= set(field.next_round())


def test_an_explosion_does_eight_dice_to_friend_and_foe_beside_it(board):
    field = board()
    friend, bomb = field.place("bastion"), field.place("skitter", (1, 0))
    foe, bystander = field.enemy("bastion", (2, 0)), field.enemy("bastion", (3, 0))
    field.put(bomb, Overloading(1, Pool(8)))
    for unit in (friend, foe, bystander):
        field.end(unit)
    events = field.end(bomb, *NONE, *NONE)
    struck = {event.unit: event.damage.roll for event in events if isinstance(event, DamageRolled)}
    assert struck == {friend: Roll(Pool(8)), foe: Roll(Pool(8))}
