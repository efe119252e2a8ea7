"""A machine's skeleton, the solids that it carries, and a pose for each mode. See docs/rigs.md."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, field

from hullwalker.content.terms import Part, Record

Material = Literal["hull", "team", "dark", "metal", "accent", "glass", "glow"]
Livery = Literal["meridian", "foundry", "brood"]
Axis = Literal["x", "y", "z"]

Distance = Annotated[float, Meta(ge=-20, le=20)]
Size = Annotated[float, Meta(ge=0, le=20)]
Degrees = Annotated[float, Meta(ge=-360, le=360)]
Share = Annotated[float, Meta(ge=0, le=1)]
Sides = Annotated[int, Meta(ge=3, le=32)]
Vector = tuple[Distance, Distance, Distance]


class _Shape(Record, frozen=True, kw_only=True, tag_field="shape", tag=str.lower):
    paint: Material
    mirrored: bool = False
    """Has a twin on the other side of its bone."""


class Box(_Shape, frozen=True):
    slices: Annotated[tuple[tuple[Distance, Distance, Distance, Size, Size], ...], Meta(min_length=2)]
    axis: Axis = "z"
    chamfer: Share = 0.3


class Wedge(_Shape, frozen=True):
    outline: Annotated[tuple[tuple[Distance, Distance], ...], Meta(min_length=3)]
    span: tuple[Distance, Distance]
    axis: Axis = "z"


class Cylinder(_Shape, frozen=True):
    ends: tuple[Vector, Vector]
    radius: Size
    tip: Size | None = None
    """The radius at the second end, if it differs."""
    sides: Sides = 10

    def __post_init__(self) -> None:
        if self.ends[0] == self.ends[1]:
            raise ValueError("a cylinder's ends must differ")


class Ball(_Shape, frozen=True):
    at: Vector
    radii: tuple[Size, Size, Size]
    sides: Sides = 10


Shape = Box | Wedge | Cylinder | Ball


class Bone(Record, frozen=True):
    solids: tuple[Shape, ...] = ()
    like: str | None = None
    """An earlier bone, whose solids this one carries too."""
    parent: str | None = None
    at: Vector = (0, 0, 0)
    part: Part = "core"
    """When this is lost the bone is gone, with all that hangs from it."""
    paired: bool = False
    """Describes the left one of two: `left NAME` and `right NAME`."""
    moves: tuple[Share, Share] = (0, 1)
    """When it starts and stops, in a conversion toward a later pose."""

    def __post_init__(self) -> None:
        if self.moves[0] >= self.moves[1]:
            raise ValueError("a bone must start to move before it stops")


class Joint(Record, frozen=True):
    turn: tuple[Degrees, Degrees, Degrees] = (0, 0, 0)
    shift: Vector = (0, 0, 0)
    size: Annotated[float, Meta(ge=0.1, le=2)] = 1


class Pose(Record, frozen=True):
    elevation: Annotated[float, Meta(ge=0, le=90)] = 40
    """Of the camera."""
    lift: Share = 0
    """Above the ground, in cell widths."""
    swing: Annotated[float, Meta(ge=0, le=45)] = 0
    """How many degrees it turns toward the viewer when seen from the side."""
    bones: dict[str, Joint] = field(default_factory=dict)


class Rig(Record, frozen=True):
    livery: Livery
    cell: Annotated[float, Meta(ge=2, le=100)]
    """A cell's width, in the rig's own units."""
    bones: dict[str, Bone]
    """Each after its parent."""
    poses: Annotated[dict[str, Pose], Meta(min_length=1)]
    wreck: Pose | None = None
    """How it lies when wrecked. Without this, it keels over in the pose that it had."""

    def solids_on(self, bone: Bone) -> tuple[Shape, ...]:
        return bone.solids + (self.bones[bone.like].solids if bone.like else ())

    def __post_init__(self) -> None:
        for fault in self._faults():
            raise ValueError(fault)

    def _faults(self) -> Iterator[str]:
        known: set[str] = set()
        for name, bone in self.bones.items():
            if bone.parent and bone.parent not in known:
                yield f"bone '{name}' must come after its parent, '{bone.parent}'"
            if not bone.paired and bone.parent and f"left {bone.parent}" in known:
                yield f"bone '{name}' must be paired, or hang from the left or right '{bone.parent}'"
            if bone.like and bone.like not in known & self.bones.keys():
                yield f"bone '{name}' must come after '{bone.like}', which it is like"
            known |= {name, f"left {name}", f"right {name}"} if bone.paired else {name}
        for mode, pose in [*self.poses.items(), ("wreck", self.wreck or Pose())]:
            for name in sorted(pose.bones.keys() - known):
                yield f"pose '{mode}' moves '{name}', which is not a bone"
        if not any(bone.solids and not bone.parent and bone.part == "core" for bone in self.bones.values()):
            yield "a bone of the core, with no parent, must carry a solid"
