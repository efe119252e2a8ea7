from collections import Counter
from itertools import product

import pytest

from hullwalker.battle.field import Field
from hullwalker.tiled.reader import read_map
from hullwalker.tiled.shelf import open_map, shipped_maps

MIRRORS = ["mirror-hex", "mirror-square"]
PLACES = ["ford", "caravan-wells"]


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
