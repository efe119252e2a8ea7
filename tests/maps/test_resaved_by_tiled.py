"""Real Tiled opens each map and saves it again, and the game reads the same board."""

import json
import os
import shutil
import subprocess

import pytest

from hullwalker.cli.main import main
from hullwalker.storage.places import shipped
from hullwalker.tiled.shelf import shipped_maps
from tests.workshop.kit.placing import place_templates

pytestmark = pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")


@pytest.fixture
def assert_survives_tiled(tmp_path, capsys):
    settings = {f"XDG_{kind}_HOME": str(tmp_path / "tiled") for kind in ("CONFIG", "DATA", "CACHE")}
    environment = os.environ | settings | {"QT_QPA_PLATFORM": "offscreen"}

    def checked(path):
        capsys.readouterr()
        assert main(["map", "check", str(path), "--json"]) == 0
        report = json.loads(capsys.readouterr().out)
        return report | {"problems": len(report["problems"])}  # they name the file

    def compare(path):
        before = checked(path)
        for form, suffix in (("json", ".tmj"), ("tmx", ".tmx")):
            saved = path.with_name("resaved" + suffix)
            subprocess.run(["tiled", "--export-map", form, path, saved], env=environment, check=True)
            assert checked(saved.replace(path.with_suffix(suffix))) == before

    return compare


@pytest.mark.parametrize("name", shipped_maps())
def test_a_shipped_map(name, tmp_path, assert_survives_tiled):
    assert_survives_tiled(shutil.copytree(shipped("maps"), tmp_path / "maps") / f"{name}.tmx")


@pytest.mark.parametrize(("grid", "options"), [("hex", []), ("square", ["--space"])])
def test_a_new_map_blank_and_with_every_template(grid, options, tmp_path, assert_survives_tiled):
    assert main(["map", "new", str(tmp_path / "my map"), f"--{grid}", *options]) == 0
    assert_survives_tiled(path := tmp_path / "my map/my map.tmx")
    place_templates(path, grid)
    assert_survives_tiled(path)


@pytest.mark.parametrize("grid", ["hex", "square"])
@pytest.mark.parametrize("biome", ["farmland", "city", "coast", "wasteland", "asteroid-field"])
def test_a_generated_map(biome, grid, tmp_path, assert_survives_tiled):
    path = tmp_path / "random.tmx"
    assert main(["map", "generate", "--seed", "1", "--biome", biome, f"--{grid}", str(path)]) == 0
    assert_survives_tiled(path)
