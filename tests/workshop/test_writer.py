from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from hullwalker.errors import UserError
from hullwalker.tiled.reader import read_map
from hullwalker.workshop.writer import Draft, Marker, install_tilesets, tmx_of

LABELS = list(product(range(9), range(7)))


@pytest.fixture(params=["hex", "square"])
def plain(request):
    return Draft(request.param, (9, 7), dict.fromkeys(LABELS, "open"))


@pytest.fixture
def read_back(tmp_path, content):
    def read(draft):
        install_tilesets(tmp_path)
        (tmp_path / "map.tmx").write_bytes(tmx_of(draft))
        return read_map(tmp_path / "map.tmx", content).scenario

    return read


@pytest.mark.parametrize("environment", ["ground", "space"])
def test_every_terrain_and_height_reads_back(plain, read_back, content, environment):
    features = dict(zip(LABELS, content.terrain, strict=False))
    heights = {label: index % 5 for index, label in enumerate(LABELS)}
    properties = {"environment": environment, "title": 'A <&> "B"', "rounds": 3}
    scenario = read_back(replace(plain, features=features, heights=heights, properties=properties))
    board = scenario.board
    assert {board.layout.label(site.cell): (site.terrain, site.height) for site in board.sites} == {
        label: (features.get(label, "open"), heights[label]) for label in LABELS
    }
    assert (scenario.title, scenario.rounds, scenario.environment) == ('A <&> "B"', 3, environment)


def test_an_area_holds_just_its_cells_whatever_its_shape(plain, read_back):
    areas = [set(Random(size).sample(LABELS, size)) for size in range(1, len(LABELS) + 1, 2)]
    scenario = read_back(replace(plain, markers=[Marker("Objective", area) for area in areas]))
    assert [set(map(scenario.board.layout.label, each.cells)) for each in scenario.objectives] == areas


def test_a_unit_stands_on_its_cell(plain, read_back):
    marker = Marker("Unit", [(3, 4)], "Petrel", {"unit": "kestrel", "side": 2, "key": True})
    scenario = read_back(replace(plain, markers=[marker]))
    unit = scenario.units[0]
    assert scenario.board.layout.label(unit.cell) == (3, 4)
    assert (unit.unit, unit.side, unit.key, unit.call_sign) == ("kestrel", 2, True, "Petrel")


def test_the_seed_chooses_the_tiles(plain):
    assert tmx_of(plain) == tmx_of(replace(plain)) != tmx_of(replace(plain, seed=1))


def test_a_changed_tileset_is_left_alone(tmp_path):
    assert install_tilesets(tmp_path) == []
    (edited := tmp_path / "tilesets/hex.tsx").write_text("mine")
    assert install_tilesets(tmp_path) == [edited]
    assert edited.read_text() == "mine"


def test_a_file_in_the_way_is_a_plain_error(tmp_path):
    (tmp_path / "tilesets").write_text("mine")
    with pytest.raises(UserError, match="a file stands where a folder is needed"):
        install_tilesets(tmp_path)
