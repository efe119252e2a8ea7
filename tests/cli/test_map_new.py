import json
import shutil
import sys
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from hullwalker.cli.main import main
from hullwalker.tiled.reader import read_map
from tests.workshop.kit.placing import place_templates


def new(*arguments):
    return main(["map", "new", *map(str, arguments)])


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new") / "Tern & ford v1.2"
    assert new(folder) == 0
    return folder


@pytest.fixture
def path(original, tmp_path):
    """The map, after it has been zipped and sent."""
    shutil.unpack_archive(shutil.make_archive(tmp_path / "sent", "zip", original), tmp_path / "else where")
    return tmp_path / "else where" / f"{original.name}.tmx"


def test_a_new_map_is_fought_on_at_once(path, capsys):
    assert main(["map", "check", str(path), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["title"], report["grid"], report["problems"]) == (path.stem, "hex", [])
    assert len(report["cells"]) == 24 * 18
    assert main(["sim", str(path), "--games", "1", "--jobs", "1", "--sides", "rusher,rusher"]) == 0


def test_the_options_shape_the_map(tmp_path, content, capsys):
    assert new(tmp_path / "belt", "--square", "--space", "--size", "9x7") == 0
    assert "Tiled 1.9 or later" in capsys.readouterr().out
    scenario = read_map(tmp_path / "belt/belt.tmx", content).scenario
    assert (scenario.board.layout.grid.kind, scenario.environment) == ("square", "space")
    assert [site.terrain for site in scenario.board.sites] == ["void"] * 63


def test_every_unit_has_a_template_for_each_side(path, content):
    placed = place_templates(path)
    report = read_map(path, content)
    assert report.problems == ()
    label = report.scenario.board.layout.label
    assert {(unit.unit, unit.side): label(unit.cell) for unit in report.scenario.units} == placed
    assert placed.keys() == {(unit, side) for unit in content.units for side in (1, 2, 3, 4)}


def test_the_map_means_the_same_without_its_project(path, content):
    place_templates(path)
    before = read_map(path, content).scenario
    path.with_suffix(".tiled-project").unlink()
    assert read_map(path, content).scenario == before


def test_the_game_takes_every_choice_of_every_drop_down(path, content):
    types = json.loads(path.with_suffix(".tiled-project").read_text())["propertyTypes"]
    enums = {custom["name"]: custom.get("values") for custom in types}
    blank = path.read_text()
    for turn in range(max(len(values or ()) for values in enums.values())):
        root = ElementTree.fromstring(blank)
        nodes = {"Battle": root, "Cells": root.find("layer")}
        for number, kind in enumerate(("Unit", "Deploy", "Objective"), 1):
            attributes = {"id": str(number), "type": kind, "x": "300", "y": "300"}
            nodes[kind] = ElementTree.SubElement(root.find("objectgroup"), "object", attributes)
        for custom in filter(lambda custom: custom["type"] == "class", types):
            properties = ElementTree.SubElement(nodes[custom["name"]], "properties")
            for member in filter(lambda member: "propertyType" in member, custom["members"]):
                choices = [choice for choice in enums[member["propertyType"]] if choice]
                value = choices[turn % len(choices)]
                ElementTree.SubElement(properties, "property", name=member["name"], value=value)
        path.write_bytes(ElementTree.tostring(root))
        modes = tuple(mode for chassis in content.units.values() for mode in chassis.modes)
        versatile = {name: replace(chassis, modes=modes) for name, chassis in content.units.items()}
        assert read_map(path, replace(content, units=versatile)).problems == ()


def test_playtest_runs_this_interpreter(path):
    (command,) = json.loads(path.with_suffix(".tiled-project").read_text())["commands"]
    assert (command["name"], command["command"], command["enabled"]) == ("Playtest", sys.executable, True)
    assert command["arguments"] == "-m hullwalker play %mapfile --watch"


def test_the_session_opens_the_project_and_the_map(path):
    session = json.loads(path.with_suffix(".tiled-session").read_text())
    assert (path.parent / session["project"]).is_file()
    assert session["openFiles"] == [path.name]


def test_a_designers_files_are_never_overwritten(path, capsys):
    mine = [path, path.parent / "templates/side-1/dart.tx"]
    for file in mine:
        file.write_text("mine")
    assert new(path.parent) == 2
    assert "--refresh" in capsys.readouterr().err
    assert new(path.parent, "--refresh") == 0
    assert "dart.tx" in capsys.readouterr().out
    assert [file.read_text() for file in mine] == ["mine", "mine"]
    assert len(list(path.parent.glob("*.tiled-project"))) == 1


@pytest.mark.parametrize("name", ["a?b", "a\nb", " ", ".hidden", "dot.", "NUL", "ford.tmx", "x" * 300])
def test_a_bad_name_is_one_line_and_makes_nothing(tmp_path, capsys, name):
    assert new(tmp_path / name) == 2
    assert capsys.readouterr().err.count("\n") == 1
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["file", "file/map"])
def test_a_file_in_the_way_is_kept(tmp_path, capsys, name):
    (tmp_path / "file").write_text("mine")
    assert new(tmp_path / name) == 2
    assert "a file stands where a folder is needed" in capsys.readouterr().err
    assert (tmp_path / "file").read_text() == "mine"


def test_refresh_needs_a_maps_folder(tmp_path, capsys):
    assert new(tmp_path, "--refresh") == 2
    assert "leave out --refresh" in capsys.readouterr().err
