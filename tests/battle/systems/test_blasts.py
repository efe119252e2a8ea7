"""Section 16's blasts, and the vents of section 14."""

import pytest

from hullwalker.battle import refusals
from hullwalker.battle.commands import Bombard
from hullwalker.battle.components import Capacitor, Deflector, Dome
from hullwalker.battle.events import Bombarded, DamageRolled
from hullwalker.battle.stance import acting
from hullwalker.battle.systems.blasts import build_bombardment
from hullwalker.dice.pool import Pool, Roll
from tests.sandbox import DOWNS, NONE, PASS, names, only


def mortar_on(field, at=(0, 4), **changes):
    tank = field.place("bastion", at)
    field.arm(tank, "deck-mortar", **changes)
    return lambda cell: Bombard(tank, field.weapon(tank), cell)


def preview(field, order):
    return build_bombardment(field.world, acting(field.world, order.unit), order)


def hits(events):
    return {
        hit.unit: (hit.damage.roll.pool.dice, hit.body.roll.pool.dice)
        for hit in events
        if isinstance(hit, DamageRolled)
    }


def test_it_hits_everyone_in_its_radius_with_2d_less_for_each_ring(board):
    field = board()
    at = mortar_on(field, blast=2)
    centre, friend, outer, _ = (
        field.place("bastion", (x, 4), side=side) for x, side in ((6, 2), (7, 1), (8, 2), (9, 2))
    )
    assert hits(field.do(at((6, 4)), PASS, *NONE * 3)) == {centre: (9, 8), friend: (7, 8), outer: (5, 8)}


def test_there_is_no_dodge_even_for_one_who_evades(field):
    at, kestrel = mortar_on(field), field.enemy("kestrel", (5, 4), mode="hybrid")
    field.recall(kestrel, evading=True)
    assert hits(field.do(at((5, 4)), 10, *NONE)).keys() == {kestrel}


@pytest.mark.parametrize(("x", "difficulty", "scatter"), [(5, 10, 1), (9, 15, 2), (13, 20, 3)])
def test_a_miss_scatters_1_2_or_3_cells_by_range(board, x, difficulty, scatter):
    field = board()
    bombarded = only(Bombarded, field.do(mortar_on(field)((x, 4)), difficulty - 1, field.facing((0, 1))))
    assert (bombarded.difficulty, bombarded.cell) == (difficulty, (x, 4 + scatter))


def test_it_may_scatter_off_the_board(field):
    assert only(Bombarded, field.do(mortar_on(field)((13, 0)), 0, field.facing((0, -1)))).cells == ()


def test_cover_adds_its_strength(board):
    field = board(".....fr")
    at = mortar_on(field, (0, 0))
    in_forest, in_rough = field.enemy("bastion", (5, 0)), field.enemy("bastion", (6, 0))
    assert hits(field.do(at((5, 0)), PASS, *NONE * 2)) == {in_forest: (9, 8 + 2), in_rough: (7, 8 + 3)}


def test_it_aims_at_a_cell_of_the_board_and_a_gun_does_not(field):
    at, target = mortar_on(field), field.enemy("bastion", (5, 4))
    tank = at((5, 4)).unit
    assert field.shot(tank, target) == refusals.AimsAtACell()
    assert field.check(Bombard(tank, field.weapon(tank, "machine-gun"), (5, 4))) == refusals.AimsAtAUnit()
    assert field.check(at((5, -1))) == refusals.OutOfSight()
    assert field.check(at((2, 4))) == refusals.TooClose(3)
    assert field.check(at((14, 4))) == refusals.OutOfRange(14, 13)


def test_it_hits_each_section_once_and_the_walkers_there_behind_the_decks_cover(downs):
    foe, pod = downs.ship("crucible", side=2), downs.enemy("skitter", (10, 7))
    events = downs.do(mortar_on(downs, (10, 2))((10, 7)), PASS, *NONE * 3)
    assert hits(events) == {pod: (9, 6 + 4), downs.section(foe, "port"): (9, 9), foe: (7, 9)}


def test_a_dome_takes_all_of_a_blast_before_it_bursts(hexes):
    field = hexes(*DOWNS)
    foe, _ = field.ship("sovereign", side=2), field.enemy("skitter", (10, 7))
    field.put(field.mount(foe, "Barrier emitter"), Dome(up=True, ordered_up=True, load=290))
    dead = field.mount(foe, "Engine"), field.mount(foe, "Hangar")
    events = field.do(mortar_on(field, (10, 0))((10, 7)), PASS, *(30, 0) * 2, *dead)
    assert "damaged" not in names(events)
    assert names(events).count("screened") == 2


def test_a_ships_blast_spares_its_own_hull_and_those_on_it(sea):
    ship, _ = sea.ship("tidewall"), sea.enemy("skitter", (10, 7))
    assert preview(sea, Bombard(ship, sea.mount(ship, "Mortar"), (10, 7))).impacts == []


# A hive's vents


@pytest.fixture
def vent(space):
    """An order for the bow's vent, which is at (12, 8)."""
    hive = space.ship("hive")
    return Bombard(hive, space.mount(hive, "Vent", space.section(hive, "bow")), (14, 8))


def test_a_vent_is_a_cone_4_long_of_8d_at_mecha_scale_that_needs_no_roll(space, vent):
    inside = {space.enemy("bastion", (16, 8)), space.place("bastion", (15, 9))}
    space.enemy("bastion", (17, 8))
    space.enemy("bastion", (13, 10))
    events = space.do(vent, *NONE * 2)
    assert hits(events).keys() == inside
    assert {hit.damage.roll for hit in events if isinstance(hit, DamageRolled)} == {Roll(Pool(8))}
    assert preview(space, vent) == refusals.RateExceeded(1)


def test_each_spends_4_from_a_capacitor_of_12(space, vent):
    space.do(vent)
    assert space.world.get(vent.unit, Capacitor) == Capacitor(8, 12)
    space.next_round()
    space.put(vent.unit, Capacitor(3, 12))
    assert space.check(vent) == refusals.CapacitorLow()


@pytest.mark.parametrize(("charge", "cells", "after"), [(0, 4, 0), (0, 1, 6), (9, 1, 12)])
def test_speed_that_it_does_not_use_refills_the_capacitor_2_a_cell(space, vent, charge, cells, after):
    space.put(vent.unit, Capacitor(charge, 12))
    space.advance(vent.unit, cells)
    space.end(vent.unit)
    assert space.world.get(vent.unit, Capacitor).charge == after


def test_where_its_deflector_is_down_a_vent_has_half_the_length_and_1d_less(space, vent):
    space.put(space.mount(vent.unit, "Deflector", space.section(vent.unit, "bow")), Deflector(0))
    area = preview(space, vent).area
    assert (area.get((14, 8)), area.get((15, 8))) == (Pool(7), None)
