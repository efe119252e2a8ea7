"""Section 13: wards, the dome and deflectors."""

import pytest

from hullwalker.battle import refusals
from hullwalker.battle.commands import ChargeCannon, Land, Launch, OrderDome, Recover, Skim
from hullwalker.battle.components import Deflector, Disabled, Dome, MainCannon, Wards
from hullwalker.battle.events import DamageRolled, DomeOverloaded, MountLost, Screened
from hullwalker.battle.ships.decks import footprint
from hullwalker.battle.shots import Shot
from hullwalker.battle.systems.ships.barriers import overload_area
from tests.sandbox import HIT, MISS, PASS, names, only

UP = Dome(up=True, ordered_up=True)


def soaked(events):
    return [event.soaked for event in events if isinstance(event, Screened)]


def gunner(field, at=(10, 4), side=1):
    return field.place("kestrel", at, side=side, mode="hybrid")


# Wards


def test_a_disc_takes_8_off_the_damage_total(space):
    foe = space.ship("crucible", side=2)
    events = space.fire(gunner(space), space.section(foe, "port"), *HIT, 40, 28, "core")
    assert (soaked(events), only(DamageRolled, events).grade) == ([8], "light")


def test_three_discs_block_two_hits_each_and_are_whole_again_next_round(space):
    foe = space.ship("crucible", side=2)
    first, second, port = gunner(space), gunner(space, (11, 4)), space.section(foe, "port")
    assert soaked(space.fire(first, port, *(*HIT, 20, 30) * 3, *MISS, shots=4)) == [8] * 3
    space.wait_for(second)
    assert soaked(space.fire(second, port, *(*HIT, 20, 30) * 4, shots=4)) == [8] * 3
    space.next_round()
    assert space.world.get(space.mount(foe, "Ward emitter"), Wards) == Wards(6)


def test_without_the_emitter_there_are_no_wards(space):
    foe = space.ship("crucible", side=2)
    space.knock_out(foe, "Ward emitter")
    assert space.shot(gunner(space), space.section(foe, "port")).contest.screen is None


@pytest.mark.parametrize("name", ["crucible", "hive"])
def test_weapons_under_mecha_scale_neither_meet_nor_drain_a_barrier(space, name):
    foe, dart = space.ship(name, side=2), space.place("dart", (10, 4), mode="suit")
    assert space.shot(dart, space.section(foe, "port"), weapon="pulse-gun").contest.screen is None


# The dome


@pytest.fixture
def domed(space):
    """An enemy ship with its dome up, and the emitter."""
    foe = space.ship("sovereign", side=2)
    space.put(space.mount(foe, "Barrier emitter"), UP)
    return foe, space.mount(foe, "Barrier emitter")


def test_an_order_raises_or_drops_it_as_the_next_round_starts(space):
    ship, foe = space.ship("sovereign"), gunner(space, side=2)

    def barrier():
        return space.shot(foe, space.section(ship, "port")).contest.screen.kind

    assert space.check(OrderDome(ship, up=False)) == refusals.AlreadySo()
    seen = []
    for up in (True, False):
        space.do(OrderDome(ship, up))
        seen.append(barrier())
        assert "dome_changed" in names(space.next_round())
        seen.append(barrier())
    assert seen == ["wards", "dome", "dome", "wards"]


def test_a_ship_needs_the_emitter_for_it(space):
    assert space.check(OrderDome(space.ship("crucible"), up=True)) == refusals.NoWorking("dome")


def test_it_absorbs_the_damage_total_of_every_hit_in_place_of_the_discs(space, domed):
    foe, emitter = domed
    events = space.fire(gunner(space), space.section(foe, "port"), *HIT, 70, 0, *HIT, 30, 0, shots=2)
    assert "damaged" not in names(events)
    assert (space.world.get(emitter, Dome).load, space.world.get(emitter, Wards)) == (100, Wards(6))


def test_it_stops_a_small_weapon_without_being_loaded(space, domed):
    foe, emitter = domed
    dart = space.place("dart", (10, 4), mode="suit")
    events = space.fire(dart, space.section(foe, "port"), *HIT, 70, 0, weapon="pulse-gun")
    assert "damaged" not in names(events)
    assert space.world.get(emitter, Dome).load == 0


@pytest.mark.parametrize("up", [True, False])
def test_it_sheds_30_a_round_up_or_down(space, domed, up):
    _, emitter = domed
    space.put(emitter, Dome(up, up, load=50))
    loads = [space.next_round() and space.world.get(emitter, Dome).load for _ in range(2)]
    assert loads == [20, 0]


def test_no_fire_crosses_it_either_way(space, domed):
    foe, _ = domed
    guard, outside, boarder = space.enemy("skitter", (10, 7)), gunner(space), space.place("skitter", (11, 7))
    port = space.section(foe, "port")
    assert space.shot(outside, guard) == space.shot(guard, outside) == refusals.DomeInTheWay()
    assert space.shot(foe, outside, weapon=space.mount(foe, "Gun", port)) == refusals.DomeInTheWay()
    assert not space.shot(outside, port).contest.strays
    assert isinstance(space.shot(guard, boarder), Shot)
    assert space.shot(boarder, port).contest.screen is None


def test_nothing_skims_or_lands_through_it(space, domed):
    kestrel = gunner(space, (10, 6))
    assert (
        space.check(Skim(kestrel, (10, 7))) == space.check(Land(kestrel, (10, 7))) == refusals.DomeInTheWay()
    )


def test_under_it_nothing_is_launched_or_recovered_and_the_cannon_does_not_charge(space):
    ship = space.ship("sovereign")
    inside, outside = space.place("anvil", carrier=ship), space.place("anvil", (5, 8))
    space.put(space.mount(ship, "Barrier emitter"), UP)
    space.put(space.mount(ship, "Main cannon"), MainCannon(deployed=True))
    for command in (Launch(ship, inside), Recover(ship, outside), ChargeCannon(ship, "focused")):
        assert space.check(command) == refusals.DomeInTheWay()


def test_the_blast_of_an_overload_is_300_150_75_37(space, domed):
    foe, _ = domed
    area = overload_area(space.world, foe, 300)
    assert [area.get((x, 8)) for x in range(16, 22)] == [None, 300, 150, 75, 37, None]
    assert area.keys().isdisjoint(footprint(space.world, foe).values())


def test_at_299_it_holds(space, domed):
    foe, emitter = domed
    space.put(emitter, Dome(up=True, ordered_up=True, load=270))
    assert "dome_overloaded" not in names(space.fire(gunner(space), space.section(foe, "port"), *HIT, 29, 0))


def test_at_300_it_overloads_on_all_around_and_spares_the_ship_and_its_walkers(space, domed):
    foe, emitter = domed
    space.put(emitter, Dome(up=True, ordered_up=True, load=270))
    around = [space.place("bastion", (x, 8), side=side) for x, side in ((17, 1), (18, 2), (19, 1), (20, 2))]
    space.enemy("skitter", (16, 8))
    dead = space.mount(foe, "Engine"), space.mount(foe, "Hangar")
    events = space.fire(gunner(space, (10, 1)), space.section(foe, "port"), *HIT, 30, 0, *dead, *[999] * 4)
    assert only(DomeOverloaded, events) == DomeOverloaded(foe, 300)
    _, *blast = (event for event in events if isinstance(event, DamageRolled))
    assert [(hit.unit, hit.damage.total) for hit in blast] == list(
        zip(around, (300, 150, 75, 37), strict=True)
    )
    assert only(MountLost, events).unit == emitter
    assert tuple(mount for mount, _ in space.world.each(Disabled)) == tuple(sorted(dead))


def test_a_dead_mount_works_again_after_the_ships_next_activation(space):
    ship = space.ship("sovereign")
    space.put(space.mount(ship, "Engine"), Disabled())
    assert not space.can_move(ship, (11, 8))
    space.next_round()
    assert space.can_move(ship, *space.ahead(ship, 3))


# Deflectors


def test_each_sections_deflector_soaks_20_a_round(space):
    hive, kestrel = space.ship("hive", side=2), gunner(space, (10, 3))
    port = space.section(hive, "port")
    assert soaked(space.fire(kestrel, port, *(*HIT, 15, 30) * 3, shots=3)) == [15, 5]
    assert sorted(each.left for _, each in space.world.each(Deflector)) == [0, 20, 20, 20, 20]
    space.next_round()
    assert soaked(space.fire(kestrel, port, *HIT, 35, 30)) == [20]


@pytest.mark.parametrize("approach", [Skim, Land])
def test_a_section_cannot_be_skimmed_until_that_is_used_up_or_its_emitter_is_lost(space, approach):
    hive, kestrel = space.ship("hive", side=2), gunner(space, (10, 5))
    deflector, order = space.mount(hive, "Deflector", space.section(hive, "port")), approach(kestrel, (10, 6))
    space.put(deflector, Deflector(1))
    assert space.check(order) == refusals.DeflectorInTheWay()
    space.put(deflector, Deflector(0))
    assert space.check(order) is None
    space.put(deflector, Deflector(20))
    space.lose(deflector, "core")
    assert "waved_off" not in names(space.do(order, PASS))
