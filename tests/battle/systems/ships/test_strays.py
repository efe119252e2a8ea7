"""Section 12: shots that go astray on a deck."""

import pytest

from hullwalker.battle.events import DamageRolled, Strayed
from tests.sandbox import DEVASTATING, HIT, LIGHT, NONE, names, only

CLEAR = 0
"""A roll of the deck's cover."""


@pytest.fixture
def deck_fight(space):
    """A flyer off the port side of a ship with no wards, and a pod on that section."""
    foe = space.ship("crucible", side=2)
    space.knock_out(foe, "Ward emitter")
    kestrel, pod = (
        space.place("kestrel", (10, 4), mode="hybrid"),
        space.enemy("skitter", (10, 7), pilot="green"),
    )
    return kestrel, pod, space.section(foe, "port")


def test_a_miss_at_a_walker_with_an_even_total_hits_the_section(space, deck_fight):
    kestrel, pod, port = deck_fight
    assert only(Strayed, space.fire(kestrel, pod, 8, 0, *LIGHT, "core")).unit == port
    assert space.points(port) == 8


def test_a_miss_with_an_odd_total_hits_nothing(space, deck_fight):
    kestrel, pod, _ = deck_fight
    assert "damage_rolled" not in names(space.fire(kestrel, pod, 9, 0))


@pytest.mark.parametrize(("core", "spilt"), [(1, 2), (2, 2), (3, 1)])
def test_half_the_points_left_over_from_wrecking_a_walker_go_into_the_section(space, deck_fight, core, spilt):
    kestrel, pod, port = deck_fight
    space.wear(pod, {"core": core})
    space.fire(kestrel, pod, *HIT, CLEAR, *DEVASTATING, "core")
    assert space.points(port) == 10 - spilt


@pytest.mark.parametrize("die", [1, 3, 5])
def test_on_an_odd_die_a_hit_stays_on_its_section(space, deck_fight, die):
    kestrel, _, port = deck_fight
    assert only(DamageRolled, space.fire(kestrel, port, *HIT, die, *NONE)).unit == port


@pytest.mark.parametrize("die", [2, 4, 6])
def test_on_an_even_die_it_turns_on_a_walker_friend_or_foe(space, deck_fight, die):
    kestrel, _, port = deck_fight
    friend = space.place("skitter", (11, 7))
    assert only(DamageRolled, space.fire(kestrel, port, 20, 0, die, friend, 20, *NONE)).unit == friend


def test_the_walker_may_dodge_it(space, deck_fight):
    kestrel, pod, port = deck_fight
    events = space.fire(kestrel, port, 20, 0, 2, pod, 21)
    assert (only(Strayed, events).unit, only(Strayed, events).hit) == (pod, False)
    assert "damage_rolled" not in names(events)


def test_stray_shots_land_after_their_burst(space, deck_fight):
    kestrel, pod, port = deck_fight
    events = space.fire(kestrel, port, *HIT, 2, pod, *HIT, 1, *NONE, 0, *NONE, shots=2)
    assert [event.unit for event in events if isinstance(event, DamageRolled)] == [port, pod]


def test_a_shot_from_the_deck_or_at_another_section_does_not_turn(space, deck_fight):
    _, _, port = deck_fight
    walker, ahead = space.place("kestrel", (11, 7)), space.place("kestrel", (18, 8), mode="hybrid")
    assert not space.shot(walker, port).contest.strays
    assert not space.shot(ahead, space.section(space.deck(walker).ship, "bow")).contest.strays
