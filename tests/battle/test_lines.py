"""Sections 10 and 12: who may fire at whom, where there are hulls."""

import pytest

from hullwalker.battle import refusals
from hullwalker.battle.components import Sensors
from hullwalker.battle.events import Damaged, Fired
from hullwalker.battle.lines import can_see
from hullwalker.battle.plans import next_of_a_broadside, targets_for
from hullwalker.battle.shots import Shot
from hullwalker.battle.stance import acting
from hullwalker.content.terrain import Cover
from hullwalker.dice.pool import Pool
from tests.sandbox import DEVASTATING, HIT, MISS, names, only


@pytest.fixture
def foe(space):
    return space.ship("crucible", side=2)


def test_a_shot_strikes_the_first_hull_cell_on_its_line_and_its_range_runs_to_that_one(space, foe):
    kestrel = space.place("kestrel", (19, 8), mode="hybrid")
    shot = space.shot(kestrel, space.section(foe, "bow"))
    assert space.grid.distance((19, 8), shot.line.target.cell) == shot.distance == 5
    assert only(Fired, space.fire(kestrel, space.section(foe, "bow"), *MISS)).cell == shot.line.target.cell


def test_a_section_behind_another_cannot_be_hit(space, foe):
    kestrel = space.place("kestrel", (10, 4), mode="hybrid")
    assert isinstance(space.shot(kestrel, space.section(foe, "port")), Shot)
    for hidden in ("core", "starboard"):
        assert space.shot(kestrel, space.section(foe, hidden)) == refusals.HullInTheWay()


def test_mounts_can_be_picked_out_only_from_the_hull(space, foe):
    kestrel = space.place("kestrel", (10, 6), mode="hybrid")
    flak = space.mount(foe, "Flak", space.section(foe, "port"))
    assert space.shot(kestrel, flak) == refusals.OnlyFromTheHull()
    assert flak not in [target.unit for target in targets_for(space.world, space.stance(kestrel))]


def test_a_ship_dodges_with_piloting_alone(space):
    foe, kestrel = (
        space.ship("crucible", side=2, pilot="veteran"),
        space.place("kestrel", (10, 4), mode="hybrid"),
    )
    assert space.shot(kestrel, space.section(foe, "port")).dodge.pool == Pool(5)


def test_a_ship_ignores_shaken_criticals_and_leftover_points(space, foe):
    kestrel, port = space.place("kestrel", (10, 4), mode="hybrid"), space.section(foe, "port")
    space.knock_out(foe, "Ward emitter")
    events = space.fire(kestrel, port, *HIT, *DEVASTATING, "core")
    assert names(events)[-3:] == ["damage_rolled", "damaged", "battered"]
    space.next_round()
    assert only(Damaged, space.fire(kestrel, port, *HIT, *DEVASTATING, "core")) == Damaged(port, "core", 4)
    assert (space.points(foe), space.conditions(foe)) == (10, ["capital"])


def test_a_deck_stands_two_high_and_blocks_all_sight_but_its_own(downs):
    ship = downs.ship("crucible")
    north, south = downs.place("bastion", (10, 4)), downs.place("bastion", (10, 12))
    flyer, walker = downs.place("kestrel", (11, 4), mode="hybrid"), downs.place("skitter", (10, 7))
    sees_south = [
        can_see(downs.world, downs.stance(unit), downs.stance(south)) for unit in (north, flyer, walker, ship)
    ]
    assert sees_south == [False, True, True, True]


def test_each_mount_fires_once_within_its_arc_at_no_cost_in_tempo(space):
    ship, target = space.ship("crucible"), space.enemy("bastion", (11, 3))
    port, starboard = (space.section(ship, name) for name in ("port", "starboard"))
    gun, flak = space.mount(ship, "Gun", port), space.mount(ship, "Flak", port)
    assert space.shot(ship, target, weapon=space.mount(ship, "Gun", starboard)) == refusals.OutOfBearing()
    before = space.shot(ship, target, weapon=flak).attack
    assert "tempo_locked" not in names(space.fire(ship, target, *MISS, weapon=gun))
    assert space.shot(ship, target, weapon=gun) == refusals.RateExceeded(1)
    assert space.shot(ship, target, weapon=flak).attack == before


def test_a_mounts_range_runs_from_its_own_cell(space):
    ship, target = space.ship("crucible"), space.enemy("bastion", (20, 8))
    shot = space.shot(ship, target, weapon=space.mount(ship, "Gun", space.section(ship, "bow")))
    assert shot.distance == {"hex": 20 - 14, "square": 20 - 13}[space.grid.kind]


def test_a_lost_mount_stops_working(space):
    ship, target = space.ship("crucible"), space.enemy("bastion", (20, 8))
    space.knock_out(ship, "Gun")
    assert space.shot(ship, target, weapon=space.mount(ship, "Gun")) == refusals.MountIsDead()


def test_a_broadside_fires_each_mount_that_bears_once(space):
    ship, _ = space.ship("crucible"), space.enemy("bastion", (11, 3))
    fired = []
    while order := next_of_a_broadside(space.world, acting(space.world, ship), lambda _: 1):
        fired += order.weapons
        space.do(order, *MISS)
    assert sorted(fired) == sorted(
        space.mount(ship, name, space.section(ship, "port")) for name in ("Gun", "Flak")
    )


@pytest.mark.parametrize(("others", "dice"), [((), 1), ((1,), 2), ((3,), 3), ((2, 2), 3)])
def test_the_best_sensors_count_plus_one_for_each_that_ties(space, others, dice):
    ship, target = space.ship("crucible"), space.enemy("bastion", (20, 8))
    for name, rating in zip(("Engine", "Flak"), others, strict=False):
        space.put(space.mount(ship, name), Sensors(rating))
    assert ("sensors", dice) in space.shot(ship, target).attack.modifiers


# Hull-walking


def test_a_ships_own_mounts_cannot_fire_at_its_walkers_but_another_ships_can(space):
    ship, escort = space.ship("crucible"), space.ship("crucible", (10, 14))
    walker = space.enemy("skitter", (10, 9))
    assert space.shot(ship, walker) == refusals.TooCloseToItsHull()
    assert isinstance(
        space.shot(escort, walker, weapon=space.mount(escort, "Gun", space.section(escort, "port"))), Shot
    )


def test_an_attack_on_its_own_section_hits_without_a_roll_under_barriers_but_9d_of_body_is_14d(space, foe):
    kestrel, port = space.place("kestrel", (10, 7)), space.section(foe, "port")
    shot = space.shot(kestrel, port)
    assert (shot.body.base, shot.contest.body.pool) == (Pool(9), Pool(14))
    events = space.fire(kestrel, port, 30, 30, "core")
    assert only(Fired, events).attack is None
    assert "screened" not in names(events)
    assert space.points(port) == 9


def test_surge_is_not_spent_on_a_shot_that_needs_no_roll(space, foe):
    kestrel = space.place("kestrel", (10, 7))
    assert "surged" not in names(space.fire(kestrel, space.section(foe, "port"), 0, 30, surge=True))


def test_a_walker_cannot_fire_at_the_other_sections(space, foe):
    assert space.shot(space.place("kestrel", (10, 7)), foe) == refusals.OnlyItsOwnSection()


@pytest.mark.parametrize(("x", "band", "cost"), [(9, "short", 0), (10, "medium", 1), (11, "long", 1)])
def test_picking_out_a_mount_costs_half_the_usual_dice_and_meets_its_plain_body(space, foe, x, band, cost):
    shot = space.shot(space.place("kestrel", (x, 8)), space.mount(foe, "Engine"), weapon="crest-laser")
    assert shot.band.name == f"{band} range"
    assert dict(shot.attack.modifiers).get("picking out a mount", 0) == -cost
    assert (shot.contest.body.pool, shot.contest.screen, shot.contest.certain) == (Pool(6), None, False)


def test_a_mount_is_picked_out_only_from_its_own_or_an_adjoining_section(space, foe):
    kestrel, engine = space.place("kestrel", (10, 7)), space.mount(foe, "Engine")
    far_flak = space.mount(foe, "Flak", space.section(foe, "starboard"))
    assert space.shot(kestrel, far_flak) == refusals.OnlyFromTheHull()
    assert "mount_lost" in names(space.fire(kestrel, engine, *HIT, *DEVASTATING, "core"))
    assert space.points(space.section(foe, "stern")) == 10


def test_walkers_fire_at_their_own_and_adjoining_sections_and_at_anything_off_the_ship(space, foe):
    kestrel = space.place("kestrel", (9, 7))
    beside, on_the_core, across, off = (
        space.enemy("skitter", at) for at in ((11, 7), (11, 8), (10, 9), (9, 12))
    )
    assert space.shot(kestrel, across) == refusals.SectionsApart()
    pools = [space.shot(kestrel, target).attack.pool for target in (beside, on_the_core, off)]
    assert pools == [Pool(4 + 1), Pool(4 + 3 + 1), Pool(4 + 3)], "within one section, no fire control"
    assert space.shot(kestrel, beside).shelter.cover == Cover()


def test_from_off_the_ship_a_walker_has_cover_and_is_shot_only_by_one_who_could_hit_its_section(space, foe):
    kestrel = space.place("kestrel", (10, 4), mode="hybrid")
    near, far = space.enemy("skitter", (10, 7)), space.enemy("skitter", (10, 9))
    assert space.shot(kestrel, near).shelter.cover == Cover(dice=1, strength=4)
    assert space.shot(kestrel, far) == refusals.HullInTheWay()
