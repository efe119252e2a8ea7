import json

import pytest

from hullwalker.cli.main import main

SHOT = ["odds", "--attack", "7D", "--dodge", "6D", "--difficulty", "10", "--damage", "9D", "--body", "8D"]


@pytest.fixture
def odds(capsys):
    def run(options=""):
        assert main([*SHOT, *options.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_the_grades_are_chances_per_attack_and_sum_to_the_hit(odds):
    found = odds()
    assert list(found["grades"]) == ["none", "glancing", "light", "heavy", "severe", "devastating"]
    assert sum(found["grades"].values()) == pytest.approx(found["hit"])


def test_a_case_small_enough_to_work_by_hand(odds):
    """One die reaches 4 half the time. Against no body, 1 to 3 on one die of damage is glancing."""
    found = odds("--attack 1D --dodge 0D --difficulty 4 --damage 1D --body 0D")
    assert (found["hit"], found["grades"]["glancing"]) == pytest.approx((1 / 2, 1 / 4))


def test_evading_lowers_the_hit_and_cover_only_the_harm(odds):
    plain, covered = odds(), odds("--cover 2D --cover-strength 2D")
    assert odds("--evading")["hit"] < plain["hit"] == covered["hit"]
    assert covered["grades"]["none"] > plain["grades"]["none"]


def test_where_the_caps_forbid_targeting_all_is_zero(odds):
    found = odds("--weapon Capital --target trooper --difficulty 0")
    assert {found["hit"], *found["grades"].values()} == {0}


def test_where_the_caps_forbid_damage_every_hit_does_nothing(odds):
    found = odds("--weapon trooper --target capital --body 0D")
    assert found["grades"]["none"] == found["hit"] > 0


def test_the_table_shows_the_same_numbers(odds, capsys):
    found = odds()
    main(SHOT)
    rows = [line.split()[:2] for line in capsys.readouterr().out.splitlines()]
    assert rows == [
        [name, f"{chance:.1%}"] for name, chance in {"hit": found["hit"], **found["grades"]}.items()
    ]


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("--attack", "seven"),
        ("--attack", "7D\n+"),
        ("--dodge", "-1D"),
        ("--damage", "9999D"),
        ("--body", ""),
        ("--cover", ""),
        ("--cover-strength", "2"),
        ("--difficulty", "hard"),
        ("--difficulty", "-1"),
        ("--difficulty", "99999999999"),
        ("--weapon", "huge"),
        ("--target", "big\nship"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_option(capsys, option, value):
    assert main([*SHOT, f"{option}={value}", "--json"]) == 2
    printed = capsys.readouterr()
    (line,) = printed.err.splitlines()
    assert option in line
    assert printed.out == ""
