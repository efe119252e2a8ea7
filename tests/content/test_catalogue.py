import pytest
from msgspec.structs import replace

from hullwalker.content.units import Hardpoint


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"parts": {"pack": 3}, "hardpoints": ()}, "parts: it needs a core"),
        ({"rig": ""}, "rig: it needs one, unless it is a ship"),
        ({"modes": ()}, "modes: it needs at least one"),
        ({"hardpoints": (Hardpoint("catapult"),)}, 'hardpoints: no weapon "catapult"'),
        ({"hardpoints": (Hardpoint("cannon", part="left arm"),)}, 'hardpoints: it has no part "left arm"'),
        ({"hardpoints": (Hardpoint("cannon", modes=("jet",)),)}, 'hardpoints: it has no mode "jet"'),
    ],
)
def test_what_a_chassis_lacks_is_named_with_its_field(content, change, fault):
    assert list(content.faults_of(replace(content.units["bastion"], **change))) == [fault]


def test_a_mode_needs_a_known_gait_and_hit_table(content):
    bastion = content.units["bastion"]
    odd = replace(bastion, modes=(replace(bastion.modes[0], gait="hops", hit_table="frog"),))
    assert list(content.faults_of(odd)) == ['modes: no gait "hops"', 'modes: no hit table "frog"']


def test_two_modes_cannot_share_a_name(content):
    bastion = content.units["bastion"]
    assert list(content.faults_of(replace(bastion, modes=bastion.modes * 2))) == [
        "modes: two have the same name"
    ]
