import pytest

from hullwalker.content.rig import Rig
from hullwalker.content.terms import PARTS_OF_KIND
from hullwalker.errors import UserError
from hullwalker.storage.files import read_record
from hullwalker.storage.rigs import shipped_rig

RIG = """
livery = "brood"
cell = 4
[bones.body]
solids = [{ shape = "cylinder", paint = "hull", ends = [[0, 0, 0], [0, 0, 1]], radius = 1 }]
[bones.leg]
parent = "body"
paired = true
moves = [0, 0.5]
[bones.claw]
parent = "left leg"
like = "body"
[poses.pod.bones]
"right leg" = { turn = [0, 10, 0] }
"""


def test_every_unit_has_a_pose_for_each_mode_and_bones_only_for_its_own_parts(content):
    for chassis in content.units.values():
        if chassis.ship:  # drawn from its deck plan
            assert not chassis.rig
            continue
        rig = shipped_rig(chassis.rig)
        assert list(rig.poses) == [mode.name for mode in chassis.modes]
        parts = {part for kind in chassis.parts for part in PARTS_OF_KIND[kind]}
        assert {bone.part for bone in rig.bones.values()} <= parts


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ('parent = "body"', 'parent = "claw"', "'leg' must come after its parent, 'claw'"),
        ('parent = "left leg"', 'parent = "leg"', "'claw' must be paired"),
        ('like = "body"', 'like = "left leg"', "'claw' must come after 'left leg'"),
        ('"right leg" =', "tail =", "pose 'pod' moves 'tail'"),
        ("[0, 0.5]", "[0.5, 0.5]", "start to move before it stops"),
        ("[0, 0, 1]", "[0, 0, 0]", "ends must differ"),
        ("[bones.body]", '[bones.body]\npart = "pack"', "a bone of the core"),
        ('"hull"', '"chrome"', "chrome"),
        ("radius = 1", "radius = nan", "radius"),
    ],
)
def test_a_faulty_rig_is_explained(tmp_path, right, wrong, complaint):
    file = tmp_path / "mite.toml"
    file.write_text(RIG.replace(right, wrong))
    with pytest.raises(UserError, match=rf"^mite\.toml: .*{complaint}"):
        read_record(file, Rig)
