import pytest

from tests.tiled.drafts import FOREST, HEXES, HILL, PLAIN, WATER, layer, properties, tag, tileset


def test_a_cell_with_no_tile_is_off_the_board(drafts):
    assert drafts.ground(layer([[PLAIN, 0], [FOREST, WATER]])) == {
        (0, 0): ("open", 0),
        (0, 1): ("forest", 0),
        (1, 1): ("water", 0),
    }


def test_terrain_comes_from_tile_then_layer_then_group_then_map(drafts):
    sand = layer([[FOREST, PLAIN, 0, 0]], properties(terrain="sand"))
    group = tag("group", properties(terrain="mud"), sand, layer([[0, 0, PLAIN, 0]], properties(terrain="")))
    ground = drafts.ground(properties(terrain="ice"), layer([[PLAIN] * 4]), group)
    assert [terrain for terrain, _ in ground.values()] == ["forest", "sand", "mud", "ice"]


def test_terrain_and_height_each_come_from_the_topmost_layer_that_gives_one(drafts):
    flattened = layer([[0, PLAIN]], properties(height=0))
    ground = drafts.ground(layer([[FOREST, FOREST]]), layer([[HILL, HILL]]), layer([[0, WATER]]), flattened)
    assert ground == {(0, 0): ("forest", 2), (1, 0): ("water", 0)}


def test_hiding_or_moving_a_layer_leaves_the_rules_alone(drafts):
    assert drafts.ground(layer([[FOREST]], visible=0, offsetx=33.5)) == {(0, 0): ("forest", 0)}


def test_names_match_in_any_case_and_numbers_may_be_text(drafts):
    assert drafts.ground(layer([[PLAIN]], properties(Terrain=" SAND ", HEIGHT="3.0"))) == {
        (0, 0): ("sand", 3)
    }


@pytest.mark.parametrize("axis", ["x", "y"])
@pytest.mark.parametrize("index", ["odd", "even"])
def test_hexes_keep_tileds_columns_and_rows(drafts, axis, index):
    rows = [[0, 0, 0], [0, PLAIN, FOREST]]
    board = drafts.scenario(layer(rows), **HEXES | {"staggeraxis": axis, "staggerindex": index}).board
    assert (board.layout.stagger, board.layout.even) == (axis, index == "even")
    assert [board.layout.label(site.cell) for site in board.sites] == [(1, 1), (2, 1)]


def test_a_misspelt_terrain_is_named_with_its_cell_and_mend(drafts):
    misspelt = tileset(tag("tile", properties(terrain="forrest"), id=1))
    assert drafts.errors(layer([[1, 1], [1, 2]]), tilesets=misspelt) == (
        'draft.tmx, layer "Ground", cell (1, 1), tileset "land", tile 1: '
        'no terrain "forrest"; did you mean "forest"?'
    )


@pytest.mark.parametrize("height", ["5", "-1", "1.5", "tall", "nan"])
def test_a_bad_height_is_refused_with_the_range(drafts, height):
    assert "from 0 to 4" in drafts.errors(layer([[PLAIN]], properties(height=height)))


def test_near_misses_get_warnings_and_other_properties_none(drafts):
    classes = tileset(tag("tile", id=0, type="Forrest"), tag("tile", id=1, type="Unit"))
    warnings = drafts.warnings(layer([[1, 2]], properties(terain="sand", music="calm")), tilesets=classes)
    assert 'did you mean "terrain"?' in warnings
    assert 'did you mean "forest"?' in warnings
    assert "object layer" in warnings
    assert "music" not in warnings


def test_a_map_needs_a_cell(drafts):
    assert "no cells" in drafts.errors(layer([[0]]))
