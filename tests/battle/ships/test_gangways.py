"""Section 12: walking a deck, and leaving it."""

import pytest

from hullwalker.battle import refusals
from hullwalker.battle.commands import Convert
from hullwalker.battle.occupancy import can_end
from tests.sandbox import DOWNS, marked, names


def test_deck_cells_cost_one_whatever_lies_below(board):
    field = board(*["f" * 20] * 17)
    field.ship("crucible")
    assert field.cost(field.place("skitter", (8, 8)), (13, 8)) == 5


def test_a_unit_may_start_on_a_deck_in_a_mode_that_walks(space):
    space.ship("crucible")
    kestrel = space.place("kestrel", (10, 7))
    assert (space.cell(kestrel), space.stance(kestrel).mode.name) == ((10, 7), "walker")


@pytest.mark.parametrize(
    ("aboard", "newcomer", "has_room"),
    [
        ([("skitter", 1)], "skitter", True),
        ([("skitter", 1)] * 2, "skitter", False),
        ([("skitter", 1)] * 2, "rifles", False),
        ([("skitter", 1), ("dart", 1)], "rifles", True),
        ([("skitter", 1), ("dart", 1)], "skitter", False),
        ([("skitter", 1), ("skitter", 2), ("skitter", 2)], "skitter", True),
        ([("skitter", 2), ("skitter", 2), ("skitter", 3), ("rifles", 3)], "skitter", False),
        ([("skitter", 2), ("skitter", 2), ("skitter", 3), ("rifles", 3)], "rifles", True),
    ],
)
def test_a_section_holds_two_mecha_of_a_side_and_four_in_all(hexes, aboard, newcomer, has_room):
    field = hexes(*DOWNS, sides=3)
    field.ship("sovereign")
    for x, (unit, side) in enumerate(aboard, start=13):
        field.place(unit, (x, 8), side=side)
    on_the_core = field.place(newcomer, (11, 8))
    assert can_end(field.world, field.stance(on_the_core), (13, 7)) == has_room


@pytest.mark.parametrize(("height", "steps_off"), [(0, False), (1, True), (2, True), (3, True), (4, False)])
def test_a_walker_steps_onto_ground_within_one_level_of_the_deck(board, height, steps_off):
    field = board(*marked(DOWNS, str(height), (10, 6)))
    field.ship("crucible")
    assert field.can_move(field.place("skitter", (10, 7)), (10, 6)) == steps_off


def test_nobody_walks_onto_a_hull_from_the_ground(board):
    field = board(*marked(DOWNS, "2", (10, 6)))
    field.ship("crucible")
    assert not field.can_move(field.place("skitter", (10, 6)), (10, 7))


def test_a_walker_leaves_by_converting_and_acts_again_once_it_is_clear(space):
    foe, kestrel = space.ship("crucible", side=2), space.place("kestrel", (10, 7))
    port = space.section(foe, "port")
    space.do(Convert(kestrel, "hybrid"))
    assert space.shot(kestrel, port) == refusals.StillOverTheHull()
    assert space.check(Convert(kestrel, "walker")) == refusals.MustLand()
    space.move(kestrel, (10, 6))
    assert not space.shot(kestrel, port).contest.certain


def test_one_that_takes_off_and_stays_is_moved_clear(space):
    space.ship("crucible", side=2)
    kestrel = space.place("kestrel", (10, 7))
    space.do(Convert(kestrel, "hybrid"))
    assert "displaced" in names(space.end(kestrel))
    assert (space.deck(kestrel), space.cell(kestrel)[1]) == (None, 6)
