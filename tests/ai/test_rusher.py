import pytest

from hullwalker.battle.components import Armament
from hullwalker.scenario.scenario import Placement

WEST = 4
DEAD_END = [
    "..........",
    ".######...",
    "......#...",
    "......#...",
    "......#...",
    ".######...",
    "..........",
]


@pytest.mark.parametrize("unit", ["skitter", "bastion", "sprint"])
def test_it_finds_its_way_out_of_a_dead_end(drill, unit):
    field = drill("rusher", DEAD_END, Placement(unit, 1, (5, 3)), Placement("bulwark", 2, (7, 3))).play(7)
    assert field.events("fired")


def test_with_no_way_across_it_goes_to_the_bank(drill):
    field = drill(
        "rusher",
        ["......~~..."],
        Placement("skitter", 1, (0, 0)),
        Placement("anvil", 2, (10, 0), mode="walker"),
    )
    assert field.play().hero.cell == (5, 0)


def test_it_picks_the_weapon_for_the_scale(drill):
    field = drill(
        "rusher", ["...."], Placement("bastion", 1, (0, 0)), Placement("bulwark", 2, (3, 0), WEST)
    ).play()
    assert {field.world.get(shot.weapon, Armament).weapon.scale for shot in field.events("fired")} == {
        "mecha"
    }


def test_it_reloads_and_so_keeps_firing(drill):
    targets = [Placement("bulwark", 2, (x, 0), WEST) for x in (10, 11, 12)]
    field = drill("rusher", ["...~~~~~~~..."], Placement("bulwark", 1, (2, 0)), *targets).play(4)
    assert len(field.events("fired")) >= 4


def test_it_neither_converts_nor_stalls(drill):
    units = Placement("kestrel", 1, (5, 6), mode="jet"), Placement("bulwark", 2, (7, 6))
    field = drill("rusher", ["." * 13] * 13, *units).play(2)
    assert not field.events("converted")
    assert field.hero.activation.cells >= 3


def test_its_ship_launches_what_it_carries_and_fires_all_that_bears(drill):
    field = drill(
        "rusher",
        ["_" * 32] * 11,
        Placement("sovereign", 1, (4, 5)),
        Placement("marines", 1, (4, 5), inside=0),
        Placement("crucible", 2, (25, 5), WEST),
    ).play()
    assert len(field.events("launched")) == 1
    assert {shot.weapon for shot in field.events("fired")} >= {*field.mounts(field.units[0], "Gun")}
