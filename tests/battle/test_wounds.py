import pytest

from hullwalker.battle.wounds import angle_of, locations
from tests.sandbox import EAST


@pytest.mark.parametrize(
    ("mode", "target_mode", "distance", "angle"),
    [
        ("hybrid", "walker", 3, "top"),
        ("walker", "hybrid", 3, "bottom"),
        ("hybrid", "walker", 4, "rear"),
        ("walker", "hybrid", 4, "rear"),
        ("hybrid", "hybrid", 1, "rear"),
        ("walker", "walker", 1, "rear"),
    ],
)
def test_between_air_and_ground_a_close_shot_strikes_top_or_bottom(board, mode, target_mode, distance, angle):
    field = board()
    kestrel = field.place("kestrel", mode=mode)
    anvil = field.enemy("anvil", (distance, 0), mode=target_mode, facing=EAST)
    assert angle_of(field.field, field.stance(kestrel), field.stance(anvil)) == angle


def shares(weights):
    return {part: 100 * weight / sum(weights.values()) for part, weight in weights.items()}


@pytest.mark.parametrize(("cell", "nearer"), [((3, 6), "right"), ((5, 2), "left")])
def test_a_side_shot_takes_the_nearer_of_a_pair(board, cell, nearer):
    field = board()
    kestrel, anvil = (
        field.place("kestrel", cell, mode="walker"),
        field.enemy("anvil", (4, 4), mode="walker", facing=EAST),
    )
    expected = {f"{nearer} arm": 35, f"{nearer} leg": 30, "core": 7, "head": 13, "wings": 15}
    assert shares(field.burst(kestrel, anvil).locations) == expected


def test_any_other_shot_takes_either_of_a_pair_even_if_lost(field):
    kestrel, anvil = field.place("kestrel", mode="walker"), field.enemy("anvil", (4, 0), mode="walker")
    field.lose(anvil, "left arm")
    found = shares(field.burst(kestrel, anvil).locations)
    assert found["left arm"] == found["right arm"] == 12.5


def test_damage_with_no_attacker_uses_the_front(field):
    bastion = field.stance(field.place("bastion"))
    assert shares(locations(field.field, bastion)) == {"core": 45, "drive": 20, "pack": 35}


def test_a_squad_is_all_core(field):
    assert field.burst(field.place("bastion"), field.enemy("rifles", (2, 0))).locations == {"core": 1}
