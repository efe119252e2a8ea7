"""Sets a rig's bones in a pose, or between two, and gives the solids that they carry."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from hullwalker.art.model.solids import Floats, Paint, Solid, ball, box, corners_of, cylinder, rotation, wedge
from hullwalker.content.rig import Ball, Bone, Box, Cylinder, Joint, Material, Pose, Rig, Shape, Wedge

Paints = Mapping[Material, Paint]

_MIRROR = np.diag([1.0, -1.0, 1.0])
_AT_REST = Joint()
_UNPAINTED = Paint((0, 0, 0))


class Limb(NamedTuple):
    """One bone, or one of a pair."""

    name: str
    bone: Bone
    hand: str
    """`left `, `right `, or nothing for a single bone."""

    def joint_in(self, pose: Pose) -> Floats:
        """Its turn, shift and size in one row, ready to be mixed."""
        joint = pose.bones.get(self.hand + self.name) or pose.bones.get(self.name, _AT_REST)
        return np.array([*joint.turn, *joint.shift, joint.size], float)

    @property
    def part(self) -> str:
        return self.bone.part.replace("left ", self.hand) if self.hand else self.bone.part


def eased(progress: float, start: float = 0, stop: float = 1) -> float:
    """From 0 at `start` to 1 at `stop`, gently at both ends."""
    share = min(1, max(0, (progress - start) / (stop - start)))
    return share * share * (3 - 2 * share)


def posed(
    rig: Rig, paints: Paints, lost: frozenset[str], first: Pose, second: Pose, progress: float
) -> list[Solid]:
    """The machine on its way from one pose to another, resting on the ground."""

    def joint(limb: Limb) -> Floats:
        start = limb.joint_in(first)
        return start + (limb.joint_in(second) - start) * eased(progress, *limb.bone.moves)

    return _grounded(_assembled(rig, paints, lost, joint))


def slumped(rig: Rig, paints: Paints, lost: frozenset[str], pose: Pose) -> list[Solid]:
    """The machine with every joint knocked askew, keeled over and half buried."""
    knocks = Random(len(rig.bones))

    def joint(limb: Limb) -> Floats:
        row = limb.joint_in(pose)
        if limb.bone.parent:
            row[:3] += [(knocks.random() - 0.5) * 36 for _ in range(3)]
        return row

    solids = _assembled(rig, paints, lost, joint)
    length, _, height = np.ptp(corners_of(solids), axis=0)
    keel = rotation(14, -62, 20) if height > length else rotation(12, 7, 10)
    solids = [solid.moved(turn=keel) for solid in solids]
    corners = corners_of(solids)
    middle = (corners.min(axis=0) + corners.max(axis=0)) / 2
    middle[2] = np.quantile(corners[:, 2], 0.15)
    sunk = (solid.moved(-middle) for solid in solids)
    floor = (-np.inf, -np.inf, 0)
    return [Solid(paint, np.maximum(rings, floor)) for paint, rings in sunk if rings[..., 2].max() > 0]


def _assembled(
    rig: Rig, paints: Paints, lost: frozenset[str], joint: Callable[[Limb], Floats]
) -> list[Solid]:
    frames: dict[str | None, tuple[Floats, Floats]] = {None: (np.eye(3), np.zeros(3))}
    solids = []
    for limb in _limbs(rig):
        parent = limb.bone.parent
        follows_twin = bool(parent and parent in rig.bones and rig.bones[parent].paired)
        frame = frames.get(f"{limb.hand}{parent}" if follows_twin else parent)
        if frame is None or (limb.part in lost and limb.part != "core"):
            continue
        turn, origin = frame
        if limb.hand == "right " and not follows_twin:
            turn = turn @ _MIRROR
        row = joint(limb)
        turn, origin = turn @ rotation(*row[:3]) * row[6], origin + turn @ (row[3:6] + limb.bone.at)
        frames[limb.hand + limb.name] = turn, origin
        for shape in rig.solids_on(limb.bone):
            solids += [Solid(paints[shape.paint], rings).moved(origin, turn) for rings in _rings_of(shape)]
    return solids


def _limbs(rig: Rig) -> Iterator[Limb]:
    for name, bone in rig.bones.items():
        for hand in ("left ", "right ") if bone.paired else ("",):
            yield Limb(name, bone, hand)


@lru_cache(maxsize=2048)
def _rings_of(shape: Shape) -> list[Floats]:
    match shape:
        case Box():
            solid = box(_UNPAINTED, shape.slices, shape.chamfer, shape.axis)
        case Wedge():
            solid = wedge(_UNPAINTED, shape.outline, shape.span, shape.axis)
        case Cylinder():
            solid = cylinder(_UNPAINTED, *shape.ends, shape.radius, shape.tip, shape.sides)
        case Ball():
            solid = ball(_UNPAINTED, shape.at, shape.radii, shape.sides)
    return [solid.rings, solid.rings @ _MIRROR] if shape.mirrored else [solid.rings]


def _grounded(solids: list[Solid]) -> list[Solid]:
    drop = np.array([0, 0, -corners_of(solids)[:, 2].min()])
    return [solid.moved(drop) for solid in solids]
