import os
import subprocess
import sys

import pytest

from hullwalker.battle.sight import Sight
from hullwalker.errors import UserError
from hullwalker.tiled.reader import read_map
from hullwalker.workshop.generator.biomes import BIOMES
from hullwalker.workshop.generator.generate import DEFAULT_SIZE, LEAST_SIZE, draft_map, generate_map

SIZES = [DEFAULT_SIZE, LEAST_SIZE, (15, 11), (20, 14), (17, 12), (14, 31), (44, 10), (37, 29)]


@pytest.fixture(
    scope="module", params=[(b, grid) for b in BIOMES for grid in ("hex", "square")], ids="-".join
)
def reports(request, tmp_path_factory, content):
    """What the game reads from maps of one biome and grid, in every size and with a new seed for each."""
    path, made = tmp_path_factory.mktemp("maps") / "map.tmx", []
    for seed, size in enumerate(SIZES * 2):
        generate_map(path, seed, *request.param, size)
        made.append(read_map(path, content))
    return made


@pytest.fixture
def scenarios(reports):
    return [report.scenario for report in reports]


def camps(scenario):
    return [area.cells for area in sorted(scenario.deployments, key=lambda area: area.side)]


def reachable(scenario, content, start, gait):
    sites = {site.cell: site for site in scenario.board.sites}
    found, frontier = {start}, [start]
    for q, r in frontier:
        for x, y in scenario.board.layout.grid.edges:
            site = sites.get((q + x, r + y))
            if site and site.cell not in found and abs(site.height - sites[q, r].height) <= 1:
                terrain = content.terrain[site.terrain]
                if terrain.has_room_for("mecha") and (gait == "hover" or gait in terrain.costs):
                    found.add(site.cell)
                    frontier.append(site.cell)
    return found


def test_the_game_reads_them_without_complaint(reports):
    for report in reports:
        assert report.problems == ()
        assert report.scenario.description
        assert len({objective.name for objective in report.scenario.objectives}) == 3


def test_a_half_turn_only_swaps_the_sides(scenarios):
    for scenario in scenarios:
        sites = {site.cell: (site.terrain, site.height) for site in scenario.board.sites}
        q, r = (low + high for low, high in zip(min(sites), max(sites), strict=True))
        twin = {cell: (q - cell[0], r - cell[1]) for cell in sites}
        assert {twin[cell]: site for cell, site in sites.items()} == sites
        west, east = camps(scenario)
        assert {twin[cell] for cell in west} == set(east)
        objectives = {frozenset(objective.cells) for objective in scenario.objectives}
        assert {frozenset(twin[cell] for cell in cells) for cells in objectives} == objectives


def test_no_two_areas_overlap(scenarios):
    for scenario in scenarios:
        cells = [cell for area in scenario.objectives + scenario.deployments for cell in area.cells]
        assert len(cells) == len(set(cells))


def test_every_gait_gets_from_each_camp_to_every_objective(scenarios, content):
    for scenario in scenarios:
        goals = {cell for objective in scenario.objectives for cell in objective.cells}
        for gait in ("hover",) if scenario.environment == "space" else ("legs", "wheels", "tracks"):
            for camp in camps(scenario):
                assert goals | set(camp) <= reachable(scenario, content, camp[0], gait), scenario.title


def test_legs_can_stand_on_every_objective(scenarios, content):
    for scenario in scenarios:
        terrain = {site.cell: content.terrain[site.terrain] for site in scenario.board.sites}
        assert all("legs" in terrain[cell].costs for area in scenario.objectives for cell in area.cells)


def test_the_camps_are_mostly_hidden_from_each_other(scenarios, content):
    for scenario in scenarios:
        sites, (west, east) = scenario.board.sites, camps(scenario)
        terrain = {site.cell: content.terrain[site.terrain] for site in sites}
        heights = {site.cell: site.height for site in sites}
        sight = Sight(scenario.board.layout.grid, content.rules.sight, terrain, heights)
        clear = [sight.is_clear(start, 1, end, 1) for start in west for end in east]
        assert sum(clear) < len(clear) / 4, scenario.title


@pytest.mark.parametrize("biome", BIOMES)
def test_seeds_give_different_landscapes(biome):
    drafts = [draft_map(seed, biome, "hex", DEFAULT_SIZE) for seed in range(-3, 4)]
    assert len({tuple(draft.features.items()) for draft in drafts}) == len(drafts)


def test_another_process_writes_the_same_bytes(tmp_path):
    script = (
        "from pathlib import Path; import sys; from hullwalker.workshop.generator.generate import *\n"
        "for biome in BIOMES: generate_map(Path(sys.argv[1], biome + '.tmx'), 7, biome, 'hex')"
    )
    subprocess.run(
        [sys.executable, "-c", script, tmp_path], env=os.environ | {"PYTHONHASHSEED": "1"}, check=True
    )
    for biome in BIOMES:
        generate_map(tmp_path / "again.tmx", 7, biome, "hex")
        assert (tmp_path / "again.tmx").read_bytes() == (tmp_path / f"{biome}.tmx").read_bytes()


def test_an_unknown_biome_writes_nothing(tmp_path):
    with pytest.raises(UserError, match='did you mean "coast"'):
        generate_map(tmp_path / "new" / "map.tmx", 1, "cost", "hex")
    assert not (tmp_path / "new").exists()
