import pytest

from hullwalker.battle.components import Armament, Parts
from hullwalker.scenario.scenario import Placement
from hullwalker.sim.games import fight

WEST = 4
PLAIN = ["." * 12] * 7


def test_it_flies_to_an_objective_and_converts_to_hold_it(drill):
    rows = ["..~~~~~*" + "." * 22]
    field = drill(
        "veteran", rows, Placement("kestrel", 1, (0, 0), mode="walker"), Placement("rifles", 2, (29, 0))
    )
    field.play()
    assert [event.after for event in field.events("converted")] == ["jet", "walker"]
    assert field.events("scored")


def test_it_boosts_when_there_is_far_to_go(drill):
    rows = ["." * 10 + "*" + "." * 19]
    field = drill("veteran", rows, Placement("skitter", 1, (0, 0)), Placement("rifles", 2, (29, 0))).play()
    assert field.events("boosted")
    assert field.events("scored")


def test_it_gets_behind_an_enemy_and_keeps_its_own_back_away(drill):
    units = Placement("kestrel", 1, (3, 3), mode="walker"), Placement("bulwark", 2, (6, 3), WEST)
    field = drill("veteran", PLAIN, *units).play()
    hero, grid = field.hero, field.world.grid
    assert field.events("fired")
    assert grid.arc((6, 3), WEST, hero.cell) == "rear"
    assert grid.arc(hero.cell, hero.facing, (6, 3)) == "front"


def test_it_takes_cover_when_all_else_is_equal(drill):
    rows = ["..~~~.", "..~~~.", ".T~~~.", "..~~~.", "..~~~."]
    field = drill(
        "veteran", rows, Placement("skitter", 1, (1, 1)), Placement("bulwark", 2, (5, 2), WEST)
    ).play()
    assert field.hero.cell in {(1, 2), (0, 2)}


@pytest.mark.parametrize("unit", ["rifles", "dart", "bastion"])
def test_it_picks_the_weapon_for_the_scale(drill, unit):
    field = drill("veteran", [".~."], Placement(unit, 1, (0, 0)), Placement("bulwark", 2, (2, 0))).play()
    assert field.world.get(field.events("fired")[0].weapon, Armament).weapon.scale == "mecha"


@pytest.mark.parametrize("weak", [1, 2])
def test_it_finishes_off_the_weakest(drill, weak):
    pair = [Placement("bulwark", 2, (3, y), WEST) for y in (0, 2)]
    field = drill("veteran", ["~~~.", ".~~~", "~~~."], Placement("bastion", 1, (0, 1)), *pair)
    left = field.world.get(field.units[weak], Parts).left | {"core": 1}
    field.edit(lambda world: world.update(field.units[weak], Parts, left=left))
    assert field.play().events("fired")[0].target == field.units[weak]


def test_with_no_objective_it_hunts_round_a_wall(drill):
    rows = ["......#.....", "......#.....", "......#.....", "......#.....", "............"]
    field = drill(
        "veteran", rows, Placement("bastion", 1, (0, 0)), Placement("anvil", 2, (11, 0), mode="walker")
    )
    assert field.play(4).events("fired")


def test_a_cornered_jet_converts_rather_than_stall(drill):
    units = Placement("kestrel", 1, (0, 0), WEST, mode="jet"), Placement("bulwark", 2, (11, 6))
    field = drill("veteran", PLAIN, *units).play()
    assert field.events("converted")
    assert not field.events("control_checked")


@pytest.mark.parametrize(("other", "least"), [("random", 9), ("rusher", 7)])
def test_it_wins_most_of_ten_from_either_seat(fields, other, least):
    wins = 0
    for seed in range(10):
        seat, field = 1 + seed % 2, fields["mirror-hex" if seed < 6 else "mirror-square"]
        wins += fight(field, {seat: "veteran", 3 - seat: other}, seed).winner == seat
    assert wins >= least
