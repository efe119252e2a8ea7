"""Sections 10 and 12: what a moving ship carries, and what it pushes aside."""

import pytest

from hullwalker.battle.commands import Skim
from hullwalker.battle.events import Collided, DamageRolled, Sailed
from hullwalker.battle.occupancy import can_end
from hullwalker.dice.pool import Pool, Roll
from tests.sandbox import DOWNS, NONE, PASS, SEA, WEST, marked, names, only


def test_walkers_of_either_side_ride_along(space):
    ship = space.ship("crucible")
    friend, foe = space.place("skitter", (9, 7)), space.enemy("skitter", (13, 8))
    sailed = only(Sailed, space.advance(ship, 1))
    assert sailed.riders == ((friend, (10, 7), 0), (foe, (14, 8), space.facing(WEST)))
    assert (space.cell(friend), space.cell(foe)) == ((10, 7), (14, 8))


@pytest.mark.parametrize("way", [1, -1])
def test_walkers_keep_their_place_on_the_deck_through_a_full_circle_of_turns(space, way):
    ship, grid = space.ship("sovereign"), space.grid
    walkers = [space.place("skitter", (9, 7)), space.enemy("skitter", (16, 8)), space.enemy("rifles", (6, 8))]

    def aboard():
        heading = space.stance(ship).facing
        return [(space.deck(unit), grid.turned(space.stance(unit).facing, -heading)) for unit in walkers]

    start, on_deck, visited = [space.cell(unit) for unit in walkers], aboard(), set()
    for _ in grid.edges:
        space.wait_for(ship)
        space.move(ship, way * grid.hull_turn)
        assert aboard() == on_deck
        visited.add(space.cell(walkers[1]))
        space.next_round()
    assert [space.cell(unit) for unit in walkers] == start
    assert visited == {(10 + 6 * x, 8 + 6 * y) for x, y in grid.edges}


def test_a_skimmer_rides_with_it(space):
    ship, kestrel = space.ship("crucible", side=2), space.place("kestrel", (10, 6), mode="hybrid")
    space.do(Skim(kestrel, (10, 7)), PASS)
    space.wait_for(ship)
    space.advance(ship, 3)
    assert space.cell(kestrel) == (13, 7)


@pytest.mark.parametrize(("side", "mode"), [(1, "walker"), (2, "walker"), (2, "hybrid")])
def test_a_unit_in_the_way_is_pushed_to_the_nearest_free_cell_in_a_collision(downs, side, mode):
    ship, kestrel = downs.ship("sovereign"), downs.place("kestrel", (17, 8), side=side, mode=mode)
    events = downs.advance(ship, 1, dice=NONE)
    assert only(Collided, events).unit == kestrel
    assert only(DamageRolled, events).damage.roll == Roll(Pool(6))
    assert only(DamageRolled, events).body.roll.cap == 4, "at the ship's scale"
    assert downs.cell(kestrel) == {"hex": (17, 7), "square": (16, 7)}[downs.grid.kind]


def test_a_pushed_unit_with_nowhere_to_go_is_wrecked(hexes):
    field = hexes(*marked(SEA, ".", (17, 8)))
    ship, tank = field.ship("sovereign"), field.place("bastion", (17, 8))
    for island in ((0, 40), (3, 40)):
        field.enemy("bastion", island)
    field.advance(ship, 1)
    assert not field.is_on_the_board(tank)


def test_without_an_engine_it_drifts_one_cell_and_cannot_turn(space):
    ship = space.ship("crucible")
    space.knock_out(ship, "Engine")
    assert not space.can_move(ship, (11, 8))
    assert not space.can_move(ship, space.grid.hull_turn)
    assert "sailed" in names(space.end(ship))
    assert space.cell(ship) == (11, 8)


def test_it_does_not_drift_into_a_wall(board):
    field = board(*marked(DOWNS, "#", (17, 8)))
    ship = field.ship("sovereign")
    field.knock_out(ship, "Engine")
    assert "sailed" not in names(field.end(ship))


def test_flyers_cross_a_hull_but_do_not_stop_over_it(space):
    space.ship("crucible", side=2)
    kestrel = space.place("kestrel", (10, 6), mode="hybrid")
    assert space.cost(kestrel, (10, 10)) == 4
    assert not can_end(space.world, space.stance(kestrel), (10, 8))
