import json
import os
import shutil
import subprocess
import sys

import pytest

from hullwalker.cli.main import main
from hullwalker.storage.places import shipped


def sim(capsys, *arguments):
    assert main(["sim", *arguments, "--jobs", "1", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_json_has_wins_times_and_each_game(capsys):
    report = sim(capsys, "mirror-hex", "--sides", "rusher,rusher", "--games", "3", "--seed", "7")
    games = report["games"]
    winners = [game["winner"] for game in games]
    assert report["wins"] == {"1": winners.count(1), "2": winners.count(2), "draw": winners.count(None)}
    assert {side: list(times) for side, times in report["think_ms"].items()} == {
        side: ["mean", "p95", "max"] for side in "12"
    }
    assert [game["seed"] for game in games] == [7, 8, 9]
    assert len({game["digest"] for game in games}) == 3
    for game in games:
        assert game["events"]["round_started"] == game["rounds"]
        assert game["events"]["converted"] == 0 or game["events"]["part_lost"]


def test_a_game_depends_on_its_seed_alone(capsys):
    """Not on the games before it, the number of jobs or the hash seed."""
    sides = ["mirror-square", "--sides", "veteran,random"]
    command = [sys.executable, "-m", "hullwalker", "sim", *sides, "--games", "3", "--jobs", "2", "--json"]
    output = subprocess.run(
        command, env=os.environ | {"PYTHONHASHSEED": "5"}, capture_output=True, check=True
    )
    assert (
        json.loads(output.stdout)["games"][1:] == sim(capsys, *sides, "--games", "2", "--seed", "2")["games"]
    )


def test_the_table_names_sides_and_players(capsys):
    assert main(["sim", "mirror-hex", "--sides", "rusher,random", "--games", "1"]) == 0
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert [row[:3] for row in rows[2:4]] == [["West", "Wing", "rusher"], ["East", "Wing", "random"]]


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        ("mirror-hex --games 0", "--games"),
        ("mirror-hex --games 999999999", "--games"),
        ("mirror-hex --games many", "--games"),
        ("mirror-hex --jobs 0", "--jobs"),
        ("mirror-hex --sides human,veteran", "human"),
        ("mirror-hex --sides veteran", "2 sides"),
        ("nowhere", "no map"),
    ],
)
def test_bad_input_gets_one_line(capsys, arguments, fault):
    assert main(["sim", *arguments.split(), "--json"]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert fault in err


def test_a_map_with_one_side_gets_an_opponent(capsys, tmp_path):
    path = shutil.copytree(shipped("maps"), tmp_path / "maps") / "mirror-hex.tmx"
    text = path.read_text(encoding="utf-8")
    path.write_text(
        text.replace('"side" type="int" value="2"', '"side" type="int" value="1"'), encoding="utf-8"
    )
    assert set(sim(capsys, str(path), "--games", "1", "--sides", "rusher,rusher")["think_ms"]) == {"1", "2"}
