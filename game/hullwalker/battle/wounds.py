"""From a damage margin to points on a part. The dice and the forecast both use these."""

from collections.abc import Sequence

from hullwalker.battle.field import Field
from hullwalker.battle.stance import Stance
from hullwalker.content.rules import Grade
from hullwalker.content.terms import PARTS_OF_KIND, Angle, Part

Locations = dict[Part, int]
"""The parts that a hit may fall on, with their weights."""


def grade_of(grades: Sequence[Grade], margin: int) -> int:
    """How many grades a margin reaches: 0 does nothing, and `n` is `grades[n - 1]`."""
    return sum(margin >= grade.margin for grade in grades)


def points_of(grades: Sequence[Grade]) -> tuple[int, ...]:
    """The points of each grade, numbered as `grade_of` numbers them."""
    return (0, *[grade.points for grade in grades])


def surge_would_save(points: Sequence[int], grade: int, endurance: int) -> bool:
    """Whether a grade wrecks a unit that `endurance` points wreck, and one grade less does not."""
    return points[grade] >= endurance > points[grade - 1]


def usable_surge(stance: Stance) -> int:
    return 0 if stance.prevented_from("surge") else stance.crew.surge


def angle_of(field: Field, shooter: Stance, target: Stance) -> Angle:
    near = field.grid.distance(shooter.cell, target.cell) <= field.rules.shooting.steep_within
    if near and shooter.airborne != target.airborne:
        return "top" if shooter.airborne else "bottom"
    return field.grid.arc(target.cell, target.facing, shooter.cell)


def locations(field: Field, target: Stance, shooter: Stance | None = None) -> Locations:
    """Where a hit may fall. Of a pair, a side shot takes the nearer; any other, either."""
    if target.mode.hit_table is None:
        return {"core": 1}
    angle = angle_of(field, shooter, target) if shooter else "front"
    weights: Locations = {}
    for kind, weight in sorted(field.content.hit_tables[target.mode.hit_table][angle].items()):
        parts = PARTS_OF_KIND[kind]
        if shooter and angle == "side" and len(parts) == 2:
            parts = (parts[field.grid.is_to_the_right(target.cell, target.facing, shooter.cell)],)
        weights |= dict.fromkeys(parts, weight * 2 // len(parts))
    return weights
