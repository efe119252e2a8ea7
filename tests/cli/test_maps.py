import json

import pygame
import pytest

from hullwalker.cli.main import main
from tests.tiled.drafts import COLOURS, FOREST, HILL, Drafts, field, layer, objects, properties, unit


@pytest.fixture
def drafts(tmp_path):
    return Drafts(tmp_path)


def run(*arguments):
    return main(["map", *map(str, arguments)])


def test_list_gives_the_shipped_maps(capsys):
    assert run("list", "--json") == 0
    listed = {entry["id"]: entry for entry in json.loads(capsys.readouterr().out)}
    assert (listed["mirror-square"]["grid"], listed["mirror-square"]["sides"]) == ("square", 2)
    assert run("list") == 0
    assert listed["mirror-hex"]["title"] in capsys.readouterr().out


def test_check_reports_cells_and_units_in_tileds_terms(drafts, capsys):
    path = drafts.write(layer([[FOREST, HILL]]), objects(unit(), unit(15, unit="anvil", side=2)))
    assert run("check", path, "--json") == 0
    assert json.loads(capsys.readouterr().out) == {
        "ok": True,
        "title": "draft",
        "grid": "square",
        "cells": [
            {"col": 0, "row": 0, "terrain": "forest", "height": 0},
            {"col": 1, "row": 0, "terrain": "open", "height": 2},
        ],
        "units": [
            {"unit": "kestrel", "side": 1, "col": 0, "row": 0},
            {"unit": "anvil", "side": 2, "col": 1, "row": 0},
        ],
        "problems": [],
    }


def test_check_answers_in_json_even_when_there_is_no_such_map(capsys):
    assert run("check", "nowhere.tmx", "--json") == 1
    report = json.loads(capsys.readouterr().out)
    assert not report["ok"]
    assert "nowhere.tmx" in report["problems"][0]["message"]


def test_check_prints_a_designers_text_as_it_is(drafts, capsys):
    assert run("check", drafts.write(properties(title="[/bold] :smile:"), field())) == 0
    assert "[/bold] :smile:" in capsys.readouterr().out
    assert run("check", drafts.write(properties(weather="[red]"), field())) == 1
    assert 'error: draft.tmx: no weather "[red]"' in capsys.readouterr().out


def test_render_draws_the_tiles_plain_or_as_a_battlefield(drafts, tmp_path):
    path = drafts.write(layer([[HILL]]))
    assert run("render", path, tmp_path / "plain.png", "--plain") == 0
    plain = pygame.image.load(tmp_path / "plain.png")
    assert (plain.size, plain.get_at((7, 7))) == ((50, 50), COLOURS[HILL])
    assert run("render", path, tmp_path / "battle.png") == 0
    assert pygame.image.load(tmp_path / "battle.png").size != plain.size


def test_render_refuses_a_broken_map_and_writes_nothing(drafts, tmp_path, capsys):
    assert run("render", drafts.write(), tmp_path / "out.png", "--plain") == 1
    assert "map check" in capsys.readouterr().err
    assert not (tmp_path / "out.png").exists()


def test_render_says_when_it_cannot_write(drafts, tmp_path, capsys):
    assert run("render", drafts.write(field()), tmp_path / "land.png" / "out.png", "--plain") == 2
    assert "cannot write" in capsys.readouterr().err


def test_render_never_writes_over_a_map(drafts):
    path = drafts.write(field())
    before = path.read_bytes()
    assert run("render", path, path, "--plain") == 2
    assert path.read_bytes() == before
