"""Section 11: skimming and landing."""

import pytest
from msgspec.structs import replace

from hullwalker.battle import refusals
from hullwalker.battle.commands import Convert, Evade, Land, Skim
from hullwalker.battle.components import Skimming
from hullwalker.battle.events import ControlChecked, DamageRolled, HullLanded
from hullwalker.battle.ships.approach import build_landing, build_skim
from hullwalker.battle.shots import Shot
from hullwalker.dice.pool import Pool
from tests.sandbox import DOWNS, HEAVY, HIT, NONE, PASS, WEST, names, only

BESIDE, DECK = (10, 6), (10, 7)


@pytest.fixture
def foe(space):
    return space.ship("crucible", side=2)


@pytest.fixture
def kestrel(space, foe):
    """Hovering beside the ship's port side."""
    return space.place("kestrel", BESIDE, mode="hybrid")


def difficulty(build, field, unit, *, speed=0, facing=0):
    stance = field.stance(unit).refreshed().at(BESIDE, facing).having(cells=speed)
    return build(field.world, stance, DECK).check.difficulty


def test_speed_6_head_on_against_speed_5_is_a_gap_of_11_so_15(space, foe):
    jet = space.place("kestrel", (16, 6), facing=WEST, mode="jet")
    space.recall(foe, cells=5)
    space.advance(jet, 6)
    checked = only(ControlChecked, space.do(Skim(jet, DECK), 15))
    assert (checked.throw.roll.pool, checked.difficulty) == (Pool(4 + 3), 15)
    assert space.world.get(jet, Skimming).ship == foe


def test_the_gap_goes_by_the_headings(space, foe, kestrel):
    """At speed 7 against 3: the difference is 4, and the sum 10."""
    space.recall(foe, cells=3)
    alongside, crossing, head_on = 10 + 4 // 2, 10 + 4, 10 + 10 // 2
    expected = {
        "hex": [alongside] * 2 + [crossing, head_on],
        "square": [alongside] * 2 + [crossing] + [head_on] * 2,
    }
    half_circle = range(len(space.grid.steps) // 2 + 1)
    found = [difficulty(build_skim, space, kestrel, speed=7, facing=facing) for facing in half_circle]
    assert found == expected[space.grid.kind]
    assert difficulty(build_skim, space, kestrel, speed=3, facing=2) == 10
    assert difficulty(build_skim, space, kestrel, speed=3, facing=half_circle[-1]) == 10 + 3


def test_a_ships_speed_and_turn_are_those_of_its_latest_activation(space):
    foe = space.ship("crucible", (10, 5), side=2, facing=(0, 1))
    kestrel = space.place("kestrel", (25, 2), mode="hybrid")
    space.wait_for(foe)
    space.move(foe, *space.ahead(foe, 3), -space.grid.hull_turn)
    space.next_round()
    assert difficulty(build_skim, space, kestrel) == 10 + 3 // 2 + 5
    space.next_round()
    assert difficulty(build_skim, space, kestrel) == 10


def test_having_evaded_adds_3(space, kestrel):
    space.do(Evade(kestrel))
    assert space.check(Skim(kestrel, DECK)) == refusals.IsEvading()
    space.next_round()
    assert only(ControlChecked, space.do(Skim(kestrel, DECK), PASS)).difficulty == 13


def test_the_usual_modifiers_of_a_control_check_do_not_count(hexes):
    field = hexes(*DOWNS, weather="rain")
    field.ship("crucible", side=2)
    kestrel, _ = field.place("kestrel", BESIDE, mode="hybrid"), field.enemy("skitter", (10, 5))
    field.afflict(kestrel, "unsteady")
    assert difficulty(build_skim, field, kestrel) == 10


def test_only_a_flyer_skims_only_an_enemy_and_only_from_beside_it(space, foe, kestrel):
    space.ship("hive", (25, 8))
    walker, escort = space.place("kestrel", (11, 6), mode="walker"), space.place("kestrel", (25, 5))
    assert space.check(Skim(walker, (11, 7))) == refusals.NotAFlyer()
    assert space.check(Skim(escort, (25, 6))) == refusals.NotAnEnemy()
    for cell in ((10, 8), (10, 5), (99, 99)):
        assert space.check(Skim(kestrel, cell)) == refusals.NotBesideAHull()


@pytest.mark.parametrize("approach", [Skim, Land])
def test_failing_by_up_to_5_waves_it_off(space, kestrel, approach):
    assert names(space.do(approach(kestrel, DECK), 5))[-2:] == ["control_checked", "waved_off"]
    assert (space.cell(kestrel), space.stance(kestrel).mode.name) == (BESIDE, "hybrid")
    assert space.check(approach(kestrel, DECK)) == refusals.TempoIsLocked(1)


@pytest.mark.parametrize("approach", [Skim, Land])
def test_failing_by_more_it_collides_with_the_hull(space, foe, kestrel, approach):
    events = space.do(approach(kestrel, DECK), 4, *NONE, *NONE)
    hits = [(event.unit, event.damage.roll.pool) for event in events if isinstance(event, DamageRolled)]
    assert hits == [(kestrel, Pool(6)), (space.section(foe, "port"), Pool(6))]
    assert (space.cell(kestrel), space.battle.turn.active) == (BESIDE, None)


def test_a_skimmer_may_stop_over_the_hull_and_the_ship_cannot_fire_at_it(space, foe, kestrel):
    flak = space.mount(foe, "Flak", space.section(foe, "port"))
    assert isinstance(space.shot(foe, kestrel, weapon=flak), Shot)
    space.do(Skim(kestrel, DECK), PASS)
    space.move(kestrel, (10, 8), (11, 8))
    assert space.shot(foe, kestrel, weapon=flak) == refusals.TooCloseToItsHull()


def test_its_attacks_on_the_section_below_hit_without_a_roll_and_pass_under_barriers(space, foe, kestrel):
    space.do(Skim(kestrel, DECK), PASS)
    space.next_round()
    contest = space.shot(kestrel, space.section(foe, "port")).contest
    assert (contest.certain, contest.screen, contest.body.pool) == (True, None, Pool(9))
    assert space.shot(kestrel, space.mount(foe, "Sensors")) == refusals.OnlyFromTheHull()


def test_a_skim_ends_with_its_next_activation_and_it_goes_off_the_hull(space, kestrel):
    space.do(Skim(kestrel, DECK), PASS)
    space.next_round()
    assert space.cell(kestrel) == DECK
    space.end(kestrel)
    assert (space.deck(kestrel), space.cell(kestrel)[1], space.stance(kestrel).skimming) == (None, 6, None)


@pytest.mark.parametrize(("roll", "stays"), [(10, True), (9, False)])
def test_a_skim_can_be_renewed_and_ends_at_once_if_that_fails(space, kestrel, roll, stays):
    space.do(Skim(kestrel, DECK), PASS)
    space.next_round()
    space.do(Skim(kestrel, DECK), roll)
    assert (space.cell(kestrel) == DECK) == stays
    space.end(kestrel)
    assert (space.cell(kestrel) == DECK) == stays


def test_a_skim_ends_when_the_skimmer_comes_to_ground(downs):
    downs.ship("crucible", side=2)
    kestrel = downs.place("kestrel", BESIDE, mode="hybrid")
    downs.do(Skim(kestrel, DECK), PASS)
    downs.move(kestrel, BESIDE)
    downs.do(Convert(kestrel, "walker"))
    assert downs.stance(kestrel).skimming is None


def test_a_jet_that_skims_does_not_stall(downs):
    downs.ship("crucible", side=2)
    jet = downs.place("kestrel", BESIDE, mode="jet")
    downs.do(Skim(jet, DECK), PASS)
    assert "control_checked" not in names(downs.end(jet))


def test_in_space_a_skimmer_that_loses_its_wings_over_mid_deck_drifts_clear(space, foe, kestrel):
    gunner = space.enemy("kestrel", (10, 12), mode="hybrid")
    space.do(Skim(kestrel, DECK), PASS)
    space.move(kestrel, (10, 8))
    space.wait_for(gunner)
    space.fire(gunner, kestrel, *HIT, *HEAVY, "wings")
    assert (space.deck(kestrel), space.stance(kestrel).mode.name) == (None, "walker")


def test_landing_adds_the_thrust_that_it_needs(space, foe, kestrel):
    space.recall(foe, cells=3)
    assert difficulty(build_landing, space, kestrel, speed=3) == 10
    assert difficulty(build_landing, space, kestrel, speed=9) == 10 + 6 // 2 + 6
    assert difficulty(build_landing, space, kestrel, speed=3, facing=1) == 10 + 1
    assert difficulty(build_landing, space, kestrel, speed=1, facing=2) == 10 + 2 + 2 + 2


def test_a_skimmer_lands_against_10_plus_thrust(space, foe, kestrel):
    space.recall(foe, cells=3, run=1)
    space.do(Skim(kestrel, DECK), PASS)
    assert difficulty(build_landing, space, kestrel, speed=1, facing=2) == 10 + 2 + 2


def test_it_converts_as_part_of_landing_and_moves_no_further(space, foe, kestrel):
    events = space.do(Land(kestrel, DECK), 10)
    assert names(events)[-3:] == ["moved", "converted", "hull_landed"]
    assert only(HullLanded, events) == HullLanded(kestrel, foe)
    landed = space.stance(kestrel)
    assert (landed.cell, landed.mode.name, landed.tempo, landed.move_left) == (DECK, "walker", 1, 0)
    assert (landed.body, landed.maneuver) == (Pool(7), Pool(2)), "the lower of its two modes"


def test_it_lands_on_a_free_cell_outside_the_core_section(space, kestrel):
    space.enemy("rifles", (9, 7))
    space.do(Skim(kestrel, DECK), PASS)
    space.next_round()
    assert space.check(Land(kestrel, (10, 8))) == refusals.NotOnTheCore()
    assert space.check(Land(kestrel, (9, 7))) == refusals.DeckIsFull()
    assert space.check(Land(kestrel, (11, 7))) is None


def test_it_needs_a_mode_with_legs_and_gear_that_works(space, kestrel):
    stance = space.stance(kestrel)
    assert build_landing(space.world, replace(stance, modes=stance.modes[:2]), DECK) == refusals.NoLegs()
    space.afflict(kestrel, "jammed")
    assert space.check(Land(kestrel, DECK)) == refusals.Prevented("gear jammed")


def test_on_a_friendly_ship_it_needs_no_roll(space):
    space.ship("crucible")
    jet = space.place("kestrel", BESIDE, facing=WEST, mode="jet")
    assert "hull_landed" in names(space.do(Land(jet, DECK)))
    assert not space.stance(jet).activation.locked
