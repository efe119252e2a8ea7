import pytest

from hullwalker.scenario.scenario import Objective, Placement
from tests.tiled.drafts import HEXES, area, field, objects, properties, tag, tileset, unit

TOKEN = tag("tile", properties(unit="dart", side=2), id=0, type="Unit")


def objective(*children, **attributes):
    return objects(tag("object", *children, type="Objective", **attributes))


def test_a_unit_takes_all_its_properties(drafts):
    petrel = unit(
        25, 35, "Petrel", unit=" Kestrel", side=2, facing="North", mode="JET", pilot="ace", key="yes"
    )
    assert drafts.scenario(field(), objects(petrel)).units == (
        Placement("kestrel", 2, (2, 3), facing=6, mode="jet", pilot="ace", call_sign="Petrel", key=True),
    )


def test_a_unit_faces_the_boards_centre_unless_told(drafts):
    units = drafts.scenario(field(), objects(unit(5, 25), unit(45, 45), unit(25, 5))).units
    assert [placement.facing for placement in units] == [0, 5, 2]


@pytest.mark.parametrize("name", ["south-west", "South West", "southwest", "SW"])
def test_a_compass_name_gives_the_nearest_facing(drafts, name):
    scenario = drafts.scenario(field(), objects(unit(facing=name)), **HEXES)
    assert scenario.board.layout.heading(scenario.units[0].facing) == 150


@pytest.mark.parametrize(
    ("alignment", "rotation", "cell"),
    [
        ("unspecified", 0, (2, 1)),
        ("unspecified", 90, (2, 2)),
        ("topright", 0, (1, 2)),
        ("center", 90, (2, 2)),
    ],
)
def test_a_token_stands_under_its_visual_centre(drafts, alignment, rotation, cell):
    token = tag("object", gid=1, x=21, y=21, rotation=rotation)
    scenario = drafts.scenario(field(), objects(token), tilesets=tileset(TOKEN, objectalignment=alignment))
    assert [(each.unit, each.side, each.cell) for each in scenario.units] == [("dart", 2, cell)]


def test_only_offsets_that_leave_the_tiles_behind_move_a_unit(drafts):
    inner = tag("group", objects(unit(), offsetx=10), offsety=20)
    assert drafts.scenario(tag("group", field(), inner, offsetx=30)).units[0].cell == (1, 2)


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        (
            unit(unit="kestrl"),
            'draft.tmx, layer "Things", object 7: no unit "kestrl"; did you mean "kestrel"?',
        ),
        (unit(unit=""), 'needs a "unit" property'),
        (unit(side=9), 'side is "9"; use a whole number from 1 to 4'),
        (unit(mode="tank"), "use one of: jet, hybrid, walker"),
        (unit(pilot="acee"), 'did you mean "ace"?'),
        (unit(facing="up"), "north-east"),
        (unit(key="perhaps"), "use true or false"),
        (unit(x=-5), "cell (-1, 0): it is off the board"),
    ],
)
def test_a_bad_unit_is_refused_with_the_mend(drafts, bad, words):
    assert words in drafts.errors(field(), objects(bad))


def test_there_is_a_limit_to_units(drafts):
    assert len(drafts.scenario(field(), objects(*[unit()] * 400)).units) == 400
    assert "the limit is 400" in drafts.errors(field(), objects(*[unit()] * 401))


def test_an_objective_takes_all_its_properties(drafts):
    mill = objective(properties(kind="Hold", side=2, points=3), name="Mill", x=10, y=10, width=20, height=10)
    assert drafts.scenario(field(), mill).objectives == (Objective(((1, 1), (2, 1)), "Mill", 3, 2),)


@pytest.mark.parametrize(
    ("shape", "cells"),
    [
        (objective(tag("ellipse"), x=2, y=2, width=26, height=26), {(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)}),
        (objective(tag("capsule"), x=3, y=10, width=24, height=10), {(0, 1), (1, 1), (2, 1)}),
        (objective(tag("polygon", points="0,0 22,0 0,22"), x=10, y=10), {(1, 1), (2, 1), (1, 2)}),
        (objective(x=20, y=10, width=20, height=10, rotation=90), {(1, 1), (1, 2)}),
        (objective(x=-20, y=0, width=30, height=10), {(0, 0)}),
        (objective(x=31, y=31, width=2, height=2), {(3, 3)}),
        (objective(tag("point"), x=49, y=1), {(4, 0)}),
    ],
)
def test_an_area_holds_the_centres_inside_it_or_else_the_cell_under_it(drafts, shape, cells):
    assert set(drafts.scenario(field(), shape).objectives[0].cells) == cells


@pytest.mark.parametrize(
    ("thing", "words"),
    [
        (tag("object", type="Unti"), 'did you mean "Unit"?'),
        (tag("object", properties(unit="dart")), 'set its class to "Unit"'),
        (tag("object", type="mine"), 'the class "Mine" has no effect'),
        (tag("object", properties(kind="exit"), type="Objective"), 'kind "exit" have no effect'),
        (unit(arrives=3), '"arrives" has no effect'),
        (unit(pilott="ace"), 'did you mean "pilot"?'),
    ],
)
def test_what_does_nothing_gets_a_warning(drafts, thing, words):
    assert words in drafts.warnings(field(), objects(thing))


def test_a_designers_own_objects_and_idle_defaults_pass_in_silence(drafts):
    things = objects(
        unit(arrives=1, note="x"), unit(side=2), tag("object", properties(side=9), type="Camera")
    )
    assert drafts.read(field(), things).problems == ()


def test_deploy_areas_and_the_budget_are_read(drafts):
    areas = objects(area("Deploy", 0, 0, 2, 1), area("deploy", 4, 4, side=3))
    scenario = drafts.scenario(properties(Budget="250"), field(), areas)
    assert [(each.side, each.cells) for each in scenario.deployments] == [
        (1, ((0, 0), (1, 0))),
        (3, ((4, 4),)),
    ]
    assert scenario.budget == 250
