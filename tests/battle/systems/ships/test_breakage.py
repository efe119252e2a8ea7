"""Sections 10 and 12: losing a section, or the ship."""

import pytest

from hullwalker.battle import refusals
from hullwalker.battle.commands import Land, Skim
from hullwalker.battle.components import Wreck
from hullwalker.battle.events import ControlChecked, DamageRolled, MountLost, SectionLost
from hullwalker.battle.ships.decks import cells_of, decks
from hullwalker.battle.shots import Shot
from hullwalker.battle.systems.victory import score_of
from hullwalker.dice.pool import Pool
from tests.sandbox import GLANCING, HIT, NONE, PASS, names, only


def shoot_away(field, walker, *dice):
    """The walker takes the last point from the section beneath it."""
    section = field.deck(walker).section
    field.wear(section, {"core": 1})
    return field.fire(walker, section, *GLANCING, "core", *dice)


def test_a_lost_section_breaks_away_with_its_mounts_and_cells(space):
    foe, walker = space.ship("crucible", side=2), space.place("skitter", (10, 7))
    gunner, port = space.place("kestrel", (10, 4), mode="hybrid"), space.section(foe, "port")
    cells, mounts = cells_of(space.world, port), {space.mount(foe, name, port) for name in ("Flak", "Gun")}
    events = shoot_away(space, walker)
    assert only(SectionLost, events) == SectionLost(port, tuple(cells))
    assert {event.unit for event in events if isinstance(event, MountLost)} == mounts
    assert decks(space.world).keys().isdisjoint(cells)
    assert space.shot(gunner, port) == refusals.NotAnEnemy()
    assert isinstance(space.shot(gunner, foe), Shot), "the core lies open"


def test_a_lost_section_scores_as_its_share_of_the_ship(space):
    space.ship("crucible", side=2)
    shoot_away(space, space.place("skitter", (10, 7)))
    assert score_of(space.world, 1).wrecks == 10 // 5


def test_in_space_its_walkers_are_adrift_and_may_land_as_skimmers_would(space):
    foe, pod = space.ship("crucible", side=2), space.place("skitter", (9, 7))
    shoot_away(space, pod)
    assert (space.cell(pod), space.conditions(pod)) == ((9, 7), ["adrift"])
    space.next_round()
    space.recall(foe, cells=3, run=1)
    stern = {"hex": (8, 7), "square": (8, 8)}[space.grid.kind]
    assert only(ControlChecked, space.do(Land(pod, stern), PASS)).difficulty == 10 + 3
    assert space.deck(pod).ship == foe


def test_after_its_next_activation_it_has_lost_that_chance(space):
    _, pod = space.ship("crucible", side=2), space.place("skitter", (9, 7))
    shoot_away(space, pod)
    space.next_round()
    space.next_round()
    assert space.check(Land(pod, (8, 8))) == refusals.NotAFlyer()


def test_on_a_planet_a_walker_that_cannot_fly_falls(downs):
    downs.ship("crucible", side=2)
    pod = downs.place("skitter", (10, 7))
    events = shoot_away(downs, pod, *NONE)
    assert "fell" in names(events)
    assert [event.damage.roll.pool for event in events if isinstance(event, DamageRolled)][-1] == Pool(9)


@pytest.mark.parametrize(("dice", "mode"), [((15,), "hybrid"), ((14, *NONE), "walker")])
def test_one_that_can_fly_checks_to_convert(downs, dice, mode):
    downs.ship("crucible", side=2)
    kestrel = downs.place("kestrel", (10, 7))
    shoot_away(downs, kestrel, *dice)
    assert downs.stance(kestrel).mode.name == mode


def test_a_fall_into_the_sea_is_the_end(sea):
    sea.ship("tidewall", side=2)
    pod = sea.place("skitter", (10, 7))
    shoot_away(sea, pod)
    assert not sea.is_on_the_board(pod)


def test_losing_the_core_loses_the_ship_and_all_inside_it_and_sets_its_walkers_adrift(space):
    foe = space.ship("sovereign", side=2)
    passenger, guard = space.enemy("anvil", (0, 0), carrier=foe), space.enemy("skitter", (14, 8))
    skimmer, pod = space.place("kestrel", (10, 6), mode="hybrid"), space.place("skitter", (10, 8))
    space.do(Skim(skimmer, (10, 7)), PASS)
    space.wait_for(pod)
    shoot_away(space, pod)
    assert not decks(space.world)
    assert space.world.has(foe, Wreck)
    assert space.world.has(passenger, Wreck)
    assert "adrift" in space.conditions(guard)
    assert space.stance(skimmer).skimming is None


def test_units_inside_a_lost_hangar_are_wrecked(sea):
    foe = sea.ship("tidewall", side=2)
    port_side, starboard_side = (sea.enemy("anvil", (0, 0), carrier=foe) for _ in range(2))
    pod, hangar = sea.place("skitter", (11, 7)), sea.mount(foe, "Hangar", sea.section(foe, "port"))
    sea.wear(hangar, {"core": 1})
    sea.fire(pod, hangar, *HIT, *GLANCING, "core")
    assert [sea.world.has(unit, Wreck) for unit in (port_side, starboard_side)] == [True, False]
