import pytest

from hullwalker.battle.battle import Battle
from hullwalker.battle.field import Field
from hullwalker.battle.stance import stances
from hullwalker.errors import UserError
from hullwalker.tiled.shelf import open_map
from hullwalker.workshop.forces import points_by_side, with_forces
from hullwalker.workshop.opening import open_to_play
from tests.tiled.drafts import HEXES, Drafts, area
from tests.workshop.sketches import MEADOW, RIVER, SEA, piece, sketch


@pytest.fixture
def filled(tmp_path, content):
    return lambda *parts, **values: open_to_play(sketch(Drafts(tmp_path), *parts, **values), content)[0]


def force(scenario, side):
    return [placement for placement in scenario.units if placement.side == side]


@pytest.mark.parametrize("grid", [None, HEXES], ids=["square", "hex"])
def test_an_empty_map_gets_equal_and_different_forces_at_opposite_ends(filled, content, grid):
    scenario = filled(MEADOW, grid=grid)
    points, layout = points_by_side(scenario, content), scenario.board.layout
    assert 250 <= points[1] == points[2] <= 300
    west, east = ({placement.unit for placement in force(scenario, side)} for side in (1, 2))
    assert west != east
    assert min(len(west), len(east)) >= 4
    assert not any(content.units[unit].ship for unit in west | east)
    for placement in scenario.units:
        col, ahead = (
            layout.label(cell)[0]
            for cell in (placement.cell, layout.grid.ahead(placement.cell, placement.facing))
        )
        assert (col < 5 and ahead > col) if placement.side == 1 else (col > 10 and ahead < col)
    assert filled(MEADOW, grid=grid) == scenario


@pytest.mark.parametrize("rows", [MEADOW, SEA, RIVER, [".."], [".#."], ["..", "  ", "~~"], ["."] * 30])
def test_every_unit_starts_where_it_was_put(filled, content, rows):
    scenario = filled(rows)
    with Battle.start(Field(scenario, content), seed=1) as battle:
        assert [stance.cell for stance in stances(battle.view(1))] == [unit.cell for unit in scenario.units]
    assert scenario.sides == (1, 2)


@pytest.mark.parametrize(("rows", "environment"), [(SEA, "ground"), (RIVER, "ground"), (MEADOW, "space")])
def test_only_flyers_come_where_others_could_not_meet(filled, content, rows, environment):
    areas = area("Deploy", 0, 0, 2, 10), area("Deploy", 14, 0, 2, 10, side=2)
    for placement in filled(rows, *areas, environment=environment).units:
        assert "hover" in {mode.gait for mode in content.units[placement.unit].modes}
        assert placement.mode != "jet"


def test_each_deploy_area_is_filled_to_the_budget(filled, content):
    corners = {1: (0, 0), 3: (12, 0), 4: (6, 7)}
    areas = [area("deploy", col, row, 4, 3, side=side) for side, (col, row) in corners.items()]
    scenario = filled(MEADOW, *areas, budget=500)
    [points] = set(points_by_side(scenario, content).values())
    assert 450 <= points <= 500
    assert scenario.sides == (1, 3, 4)
    for deployment in scenario.deployments:
        assert {placement.cell for placement in force(scenario, deployment.side)} <= set(deployment.cells)


def test_no_unit_is_put_in_a_pen_that_it_cannot_leave(filled, content):
    rows = ["...." * 4] * 3 + [".###" + "." * 12, ".#.#" + "." * 12, ".###" + "." * 12] + ["...." * 4] * 4
    units = force(filled(rows, area("Deploy", 0, 2, 5, 5)), 1)
    afoot = {
        each.cell for each in units if "hover" not in {mode.gait for mode in content.units[each.unit].modes}
    }
    assert afoot
    assert (2, 4) not in afoot


def test_a_lone_side_gets_an_opponent_of_its_own_strength_at_the_far_end(filled, content):
    scenario = filled(MEADOW, piece("kestrel", 1, 1, side=2), piece("bulwark", 1, 2, side=2))
    assert [placement.unit for placement in scenario.units[:2]] == ["kestrel", "bulwark"]
    assert 160 <= points_by_side(scenario, content)[1] <= 180
    assert all(placement.cell[0] > 10 for placement in force(scenario, 1))


def test_a_tiny_map_gets_smaller_forces(filled):
    assert len(filled(["....."] * 5).units) <= 4


def test_a_map_with_room_for_one_is_refused(filled):
    with pytest.raises(UserError, match="no room for two sides"):
        filled(["#.#"])


def test_a_map_with_its_own_forces_is_left_alone(content):
    scenario, _ = open_map("ford", content)
    assert with_forces(scenario, content) == scenario
