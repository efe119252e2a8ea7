import json
import sys

import pytest
from msgspec.structs import replace

from hullwalker.errors import UserError
from hullwalker.workshop.kit.folder import MANIFEST, furnish


@pytest.fixture
def roster(content):
    return lambda **units: replace(content, units={name: content.units[each] for name, each in units.items()})


@pytest.fixture
def folder(tmp_path, roster):
    furnish(tmp_path / "river", roster(dart="dart"))
    return tmp_path / "river"


def project_in(folder):
    return json.loads((folder / "river.tiled-project").read_text())


def save(folder, project):
    (folder / "river.tiled-project").write_text(json.dumps(project))


def named(entries, name):
    return next(entry for entry in entries if entry["name"] == name)


def test_a_folder_that_is_up_to_date_is_left_alone(folder, roster):
    save(folder, project_in(folder))
    assert furnish(folder, roster(dart="dart"))[1:] == ([], [])


def test_a_new_roster_replaces_and_adds_but_deletes_nothing(folder, roster):
    picture = folder / "tilesets/units/dart.png"
    before = picture.read_bytes()
    furnish(folder, roster(dart="rifles"))
    assert picture.read_bytes() != before
    furnish(folder, roster(sprint="sprint"))
    assert {path.name for path in folder.glob("templates/side-4/*")} == {"dart.tx", "sprint.tx"}
    assert named(project_in(folder)["propertyTypes"], "Roster")["values"] == ["", "sprint"]


def test_an_edited_file_is_kept_every_time_and_a_deleted_one_comes_back(folder, roster):
    edited, deleted = folder / "tilesets/units/dart.png", folder / "templates/side-1/dart.tx"
    edited.write_bytes(b"mine")
    deleted.unlink()
    for _ in range(2):
        assert furnish(folder, roster(dart="rifles")).kept == [edited]
    assert edited.read_bytes() == b"mine"
    assert deleted.exists()


def test_the_designers_share_of_the_project_is_kept(folder, roster):
    project = project_in(folder)
    types = project["propertyTypes"]
    project["extensionsPath"] = "mine"
    project["commands"][0] |= {"command": "/old/python", "shortcut": "F9"}
    project["commands"] += [{"name": "Zip", "command": program} for program in ("zip", "tar")]
    types.append({"id": 40, "name": "Note", "type": "class", "members": []})
    types.remove(named(types, "Weather"))
    named(types, "Roster")["values"].append("homebrew")
    named(named(types, "Unit")["members"], "pilot")["value"] = "ace"
    named(types, "Unit")["members"].append({"name": "motto", "type": "string", "value": ""})
    save(folder, project)

    furnish(folder, roster(dart="dart", sprint="sprint"))

    after = project_in(folder)
    assert after["extensionsPath"] == "mine"
    assert [command["command"] for command in after["commands"]] == [sys.executable, "zip", "tar"]
    assert after["commands"][0]["shortcut"] == "F9"
    for name in ("Note", "Unit"):
        assert named(after["propertyTypes"], name) == named(types, name)
    assert named(after["propertyTypes"], "Roster")["values"] == ["", "dart", "homebrew", "sprint"]
    assert len({custom["id"] for custom in after["propertyTypes"]}) == len(types) + 1


def test_a_playtest_that_runs_something_else_is_kept(folder, roster):
    project = project_in(folder)
    project["commands"][0] |= {"command": "play.sh", "arguments": "%mapfile"}
    save(folder, project)
    furnish(folder, roster(dart="dart"))
    assert project_in(folder) == project


def test_without_its_manifest_no_file_is_replaced(folder, roster):
    (folder / MANIFEST).unlink()
    assert folder / "tilesets/units/dart.png" in furnish(folder, roster(dart="rifles")).kept


@pytest.mark.parametrize("name", ["river.tiled-project", MANIFEST])
@pytest.mark.parametrize("text", ["{", "[]", '{"commands": [3], "hashes": 3}'])
def test_a_damaged_file_is_named_and_kept(folder, roster, name, text):
    (folder / name).write_text(text)
    with pytest.raises(UserError, match=name):
        furnish(folder, roster(dart="dart"))
    assert (folder / name).read_text() == text
