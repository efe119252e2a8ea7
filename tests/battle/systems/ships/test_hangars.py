"""Section 10: hangars."""

import pytest

from hullwalker.battle import refusals
from hullwalker.battle.commands import Activate, Launch, Recover
from hullwalker.battle.components import Ammo, Inside, Parts, Unloaded, Waiting
from hullwalker.battle.systems.ships.hangars import passengers


@pytest.fixture
def ship(space):
    """Its hangar is at (7, 8), on the stern."""
    return space.ship("sovereign")


def test_a_flyer_is_launched_beside_the_hull_and_goes_this_round(space, ship):
    kestrel = space.place("kestrel", carrier=ship)
    assert space.check(Activate(kestrel)) == refusals.NotOnTheBoard()
    space.do(Launch(ship, kestrel))
    assert (space.deck(kestrel), space.stance(kestrel).mode.name) == (None, "jet")
    assert space.grid.distance(space.cell(kestrel), (7, 8)) <= 2
    assert space.world.has(kestrel, Waiting)


def test_a_unit_that_cannot_fly_steps_out_on_deck(space, ship):
    pod = space.place("skitter", carrier=ship)
    space.do(Launch(ship, pod))
    assert space.deck(pod).mount == space.mount(ship, "Hangar")


def test_a_passenger_is_wherever_its_ship_is(space, ship):
    pod = space.place("skitter", carrier=ship)
    space.advance(ship, 1)
    assert space.cell(pod) == (11, 8)
    space.advance(ship, 2)
    assert space.cell(pod) == (13, 8)


def test_a_hangar_launches_or_recovers_two_units_an_activation(space, ship):
    first, second = (space.place("kestrel", carrier=ship) for _ in range(2))
    outside = space.place("anvil", (5, 8))
    space.do(Launch(ship, first))
    space.do(Recover(ship, outside))
    assert space.check(Launch(ship, second)) == space.check(Recover(ship, first)) == refusals.HangarIsBusy(2)
    assert passengers(space.world, ship) == [second, outside]
    space.next_round()
    assert space.check(Launch(ship, second)) is None


def test_it_recovers_only_friends_on_or_beside_its_section(space, ship):
    far, foe, on_deck = (
        space.place("anvil", (13, 8)),
        space.enemy("anvil", (5, 8)),
        space.place("anvil", (7, 7)),
    )
    for unit in (far, foe, ship, 999):
        assert space.check(Recover(ship, unit)) == refusals.NotByAHangar()
    assert space.check(Launch(ship, on_deck)) == refusals.NotInAHangar()
    assert space.check(Recover(ship, on_deck)) is None


def test_going_through_a_hangar_gives_no_second_activation(space, ship):
    anvil = space.place("anvil", (7, 7))
    space.end(anvil)
    space.wait_for(ship)
    space.do(Recover(ship, anvil))
    space.do(Launch(ship, anvil))
    assert not space.world.has(anvil, Waiting)


def test_a_unit_inside_is_rearmed(space, ship):
    squad = space.place("rifles", (7, 7))
    tube = space.weapon(squad, "rocket-tube")
    space.put(tube, Ammo(0), Unloaded())
    space.do(Recover(ship, squad))
    assert (space.world.get(tube, Ammo), space.world.has(tube, Unloaded)) == (Ammo(3), False)


def test_it_mends_one_point_a_round_the_core_first_and_no_lost_part(space, ship):
    anvil = space.place("anvil", carrier=ship)
    space.wear(anvil, {"core": 5, "head": 0, "left leg": 2})
    mended = []
    for _ in range(3):
        space.next_round()
        left = space.world.get(anvil, Parts).left
        mended.append((left["core"], left["left leg"], left["head"]))
    assert mended == [(6, 2, 0), (6, 3, 0), (6, 3, 0)]


def test_nobody_starts_in_an_enemys_hangar_or_in_a_ship_without_one(space, ship):
    crucible = space.ship("crucible", (25, 8))
    units = space.enemy("anvil", (0, 0), carrier=ship), space.place("anvil", (2, 0), carrier=crucible)
    assert not any(space.world.has(unit, Inside) for unit in units)
