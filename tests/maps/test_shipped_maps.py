from collections import Counter
from itertools import product

import pytest

from hullwalker.battle.field import Field
from hullwalker.tiled.reader import read_map
from hullwalker.tiled.shelf import open_map, shipped_maps

MIRRORS = ["mirror-hex", "mirror-square"]
PLACES = ["ford", "caravan-wells"]
SHIP_BATTLES = ["hull-assault", "carrier-raid", "broadside"]


@pytest.fixture(params=MIRRORS + PLACES)
def field(request, content):
    return Field(open_map(request.param, content)[0], content)


def starting_mode(field, unit):
    chassis = field.content.units[unit.unit]
    return next(mode for mode in chassis.modes if unit.mode in (None, mode.name)), chassis.scale


@pytest.mark.parametrize("name", shipped_maps())
def test_it_reads_without_a_warning_on_our_own_tiles(content, name):
    report = read_map(shipped_maps()[name], content)
    assert not report.problems
    assert report.picture.native


@pytest.mark.parametrize("name", MIRRORS)
def test_a_mirror_map_is_the_same_after_a_half_turn(content, name):
    scenario, _ = open_map(name, content)
    sites, grid = scenario.board.sites, scenario.board.layout.grid

    def opposite(cell):
        return tuple(a + b - c for a, b, c in zip(sites[0].cell, sites[-1].cell, cell, strict=True))

    ground = {site.cell: (site.terrain, site.height) for site in sites}
    assert {opposite(cell): what for cell, what in ground.items()} == ground
    (objective,) = scenario.objectives
    assert set(map(opposite, objective.cells)) == set(objective.cells)
    half = len(grid.steps) // 2
    assert {(u.unit, u.mode, u.side, u.cell, u.facing) for u in scenario.units} == {
        (u.unit, u.mode, 3 - u.side, opposite(u.cell), grid.turned(u.facing, half)) for u in scenario.units
    }


def test_the_forces_cost_about_the_same(field):
    costs = Counter()
    for unit in field.scenario.units:
        costs[unit.side] += field.content.units[unit.unit].cost
    assert costs[1] == pytest.approx(costs[2], rel=0.1)


def test_the_sides_start_far_apart_and_out_of_sight(field):
    def eye(unit):
        mode, scale = starting_mode(field, unit)
        return unit.cell, field.sight.eye_level(unit.cell, scale, field.rules.gaits[mode.gait].airborne)

    forces = ([unit for unit in field.scenario.units if unit.side == side] for side in (1, 2))
    for first, second in product(*forces):
        assert field.grid.distance(first.cell, second.cell) >= 12
        assert not field.sight.is_clear(*eye(first), *eye(second))


def test_every_unit_can_stand_where_it_starts(field):
    for unit in field.scenario.units:
        mode, scale = starting_mode(field, unit)
        assert field.ways(mode.gait, scale).can_stand(unit.cell)


def test_a_walker_can_reach_every_objective_from_every_start(field):
    ways = field.ways("legs", "mecha")
    wanted = {cell for objective in field.scenario.objectives for cell in objective.cells}
    for unit in field.scenario.units:
        reached, edge = set(), {unit.cell}
        while edge:
            reached |= edge
            edge = {way.cell for cell in edge for way in ways.out_of(cell) if way} - reached
        assert wanted
        assert wanted <= reached


def hulls_of(scenario, content):
    """Each ship's cells, by its placement."""
    grid, hulls = scenario.board.layout.grid, {}
    for unit in scenario.units:
        chassis = content.units[unit.unit]
        if chassis.ship:
            berths = chassis.ship.decks[unit.mode or chassis.modes[0].name].berths(grid)
            offsets = (grid.rotated(berth.offset, unit.facing) for berth in berths)
            hulls[unit] = {(unit.cell[0] + x, unit.cell[1] + y) for x, y in offsets}
    return hulls


@pytest.mark.parametrize("name", SHIP_BATTLES)
def test_every_ship_has_clear_way_and_no_enemy_dead_ahead(content, name):
    scenario, _ = open_map(name, content)
    grid, hulls = scenario.board.layout.grid, hulls_of(scenario, content)
    clear = {site.cell for site in scenario.board.sites if site.terrain in ("void", "debris", "water")}
    assert hulls
    for ship, hull in hulls.items():
        x, y = grid.steps[ship.facing]
        assert {(q + x * step, r + y * step) for q, r in hull for step in range(7)} <= clear
        line = {(ship.cell[0] + x * step, ship.cell[1] + y * step) for step in range(40)}
        assert all(line.isdisjoint(cells) for other, cells in hulls.items() if other.side != ship.side)


@pytest.mark.parametrize("name", SHIP_BATTLES)
def test_those_who_walk_start_on_land_or_on_their_own_ship(content, name):
    scenario, _ = open_map(name, content)
    hulls = hulls_of(scenario, content)
    land = {site.cell for site in scenario.board.sites if "legs" in content.terrain[site.terrain].costs}
    for unit in scenario.units:
        mode = next(mode for mode in content.units[unit.unit].modes if unit.mode in (None, mode.name))
        if mode.gait == "legs" and unit.inside is None:
            assert unit.cell in land.union(*(hull for ship, hull in hulls.items() if ship.side == unit.side))
