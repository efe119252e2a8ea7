import json

import pygame
import pytest

from hullwalker.errors import UserError
from hullwalker.tiled.reader import read_map
from hullwalker.tiled.shelf import find_map, open_map, shipped_maps
from tests.tiled.drafts import field, layer, objects, properties, unit


def test_the_maps_properties_set_the_scenario(drafts):
    values = properties(
        title="Ford",
        description="One\nTwo",
        rounds=6,
        environment="Space",
        weather="fog",
        turns="sides",
        Side_2="Red",
    )
    scenario = drafts.scenario(values, field())
    assert (scenario.title, scenario.description, scenario.rounds) == ("Ford", "One\nTwo", 6)
    assert (scenario.environment, scenario.weather, scenario.turns) == ("space", "fog", "sides")
    assert scenario.side_names == {2: "Red"}


def test_the_title_defaults_to_the_files_name(drafts):
    assert drafts.scenario(field()).title == "draft"


def test_one_run_lists_every_problem_with_errors_first(drafts):
    bad_ground = layer([[1]], properties(terrain="lava"))
    report = drafts.read(properties(light="night", rounds=0), bad_ground, objects(unit(unit="x", side=5)))
    assert [problem.severity for problem in report.problems] == ["error"] * 4 + ["warning"]
    assert (report.scenario, report.picture) == (None, None)


def test_text_is_safe_to_hand_to_a_font(drafts, content):
    ground = {"type": "tilelayer", "width": 1, "height": 1, "data": [1]}
    land = {"firstgid": 1, "image": "land.png", "tilewidth": 10, "tileheight": 10}
    values = [{"name": "title", "value": "Брод\0\ud800\t2"}, {"name": "side-1", "value": "x" * 10_000}]
    data = {"tilewidth": 10, "tileheight": 10, "layers": [ground], "tilesets": [land], "properties": values}
    scenario = read_map(drafts.file("odd.tmj", json.dumps(data)), content).scenario
    assert (scenario.title, len(scenario.side_names[1])) == ("Брод 2", 80)
    pygame.font.init()
    assert pygame.Font().render(scenario.title, True, "white").width > 0


@pytest.mark.parametrize("map_id", shipped_maps())
def test_shipped_maps_have_no_problems(map_id, content):
    report = read_map(find_map(map_id), content)
    assert report.problems == ()
    assert report.picture.native


def test_a_misspelt_map_gets_a_suggestion():
    with pytest.raises(UserError, match='did you mean "mirror-hex"'):
        find_map("miror-hex")


@pytest.mark.parametrize("name", ["", ".", "x" * 5000, "a\0b"], ids=["empty", "folder", "long", "nul"])
def test_what_is_not_a_file_is_no_map(name):
    with pytest.raises(UserError, match="no map"):
        find_map(name)


def test_opening_a_broken_map_points_to_the_checker(drafts, content):
    with pytest.raises(UserError, match=r"^draft.tmx: the map has no cells.*map check.*$"):
        open_map(drafts.write(), content)
