"""What lost parts do, and that no unit is ever stuck, whatever it has lost and wherever it stands."""

import pytest

from hullwalker.battle import refusals
from hullwalker.battle.commands import Boost, Convert
from hullwalker.battle.components import Position
from hullwalker.battle.occupancy import can_end
from hullwalker.battle.reach import Reach
from hullwalker.battle.skills import dodge_of
from hullwalker.battle.stance import acting
from hullwalker.content.terms import PARTS_OF_KIND
from hullwalker.storage.content import shipped_content
from tests.battle.chaos import machines, modes_of
from tests.sandbox import LETTERS, names

EVERY_MODE = modes_of(shipped_content(), machines)


@pytest.mark.parametrize(
    ("chassis", "lost", "speeds"),
    [
        ("kestrel", ["left leg"], {"jet": 9, "hybrid": 6, "walker": 2}),
        ("kestrel", ["left leg", "right leg"], {"jet": 9, "hybrid": 6, "walker": 0}),
        ("kestrel", ["head", "left arm", "right arm"], {"jet": 9, "hybrid": 6, "walker": 4}),
        ("dart", ["right leg"], {"bike": 5, "suit": 2}),
        ("dart", ["drive"], {"bike": 3, "suit": 3}),
        ("bastion", ["drive", "pack"], {"tank": 2}),
        ("skitter", ["drive", "pack"], {"pod": 5}),
    ],
)
def test_a_lost_part_slows_only_the_gaits_that_use_it(field, chassis, lost, speeds):
    unit = field.place(chassis)
    field.lose(unit, *lost)
    stance = field.stance(unit)
    assert {mode.name: stance.in_mode(mode).speed for mode in stance.modes} == speeds


def test_a_lost_head_costs_a_die_to_attack_and_a_lost_leg_one_to_dodge(field):
    kestrel, target = field.place("kestrel", mode="walker"), field.enemy("bastion", (5, 0))
    field.lose(kestrel, "head", "left leg")
    assert field.shot(kestrel, target).attack.modifiers == (("head lost", -1),)
    assert dodge_of(field.stance(kestrel)).modifiers == (("leg lost", -1),)


def test_with_both_legs_lost_it_can_only_turn_until_it_converts(field):
    sprint = field.place("sprint", mode="walker")
    field.lose(sprint, "left leg", "right leg")
    assert field.can_move(sprint, 3)
    assert not field.can_move(sprint, (1, 0))
    assert field.check(Boost(sprint)) == refusals.CannotMove()
    field.do(Convert(sprint, "car"))
    assert field.can_move(sprint, *field.ahead(sprint, 6))


def losses_of(chassis):
    """Nothing, each part alone, each pair, and everything but the core."""
    groups = [PARTS_OF_KIND[kind] for kind in chassis.parts if kind != "core"]
    parts = [part for group in groups for part in group]
    return sorted({(), *groups, *((part,) for part in parts), tuple(parts)})


@pytest.mark.parametrize(("chassis", "mode"), EVERY_MODE)
def test_on_any_terrain_with_any_loss_it_can_step_out_unless_its_gait_is_gone(board, content, chassis, mode):
    """Each terrain lies in a row of its own, with more of the same ahead of it."""
    rows = [row for letter in LETTERS for row in (letter * 2, "")]
    field = board(*rows)
    unit = field.place(chassis, mode=mode)
    whole = field.stance(unit)
    for lost in losses_of(content.units[chassis]):
        field.wear(unit, whole.parts | dict.fromkeys(lost, 0))
        has_gait = "wings" not in lost if whole.airborne else True
        if whole.mode.gait == "legs":
            has_gait = not {"left leg", "right leg"} <= set(lost)
        for y in range(0, len(rows), 2):
            stance = acting(field.world, unit).at((0, y), 0)
            if can_end(field.world, stance, stance.cell):
                reach = Reach(field.world, stance, most_dangers=1)
                assert ((1, y) in reach.arrivals) == has_gait, (rows[y], lost)


@pytest.mark.parametrize("environment", ["ground", "space"])
@pytest.mark.parametrize(("chassis", "mode"), EVERY_MODE)
def test_stripped_to_its_core_on_any_terrain_it_still_gets_through_a_round(hexes, chassis, mode, environment):
    field = hexes(*LETTERS, environment=environment, rounds=len(LETTERS) + 1)
    unit = field.place(chassis, mode=mode)
    field.lose(unit, *(part for part in field.stance(unit).parts if part != "core"))
    for y in range(len(LETTERS)):
        if can_end(field.world, field.stance(unit), (0, y)):
            field.put(unit, Position((0, y), 0))
            assert "activation_ended" in names(field.next_round())
            assert (field.cell(unit), field.stance(unit).mode.name) == ((0, y), mode)
