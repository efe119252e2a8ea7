"""Which units are in which cells, and where there is room for another."""

from hullwalker.battle.stance import Stance, stances
from hullwalker.battle.world import World, per_world
from hullwalker.content.terms import SCALE_RANK
from hullwalker.grid.geometry import Cell


@per_world
def occupants(world: World) -> dict[Cell, list[Stance]]:
    cells: dict[Cell, list[Stance]] = {}
    for stance in stances(world):
        cells.setdefault(stance.cell, []).append(stance)
    return cells


def others_in(world: World, unit: int, cell: Cell) -> list[Stance]:
    return [other for other in occupants(world).get(cell, ()) if other.unit != unit]


def can_end(world: World, stance: Stance, cell: Cell) -> bool:
    """Whether a unit could stop on a cell, which holds one mecha or two friendly smaller units."""
    if not world.field.ways(stance.mode.gait, stance.scale).can_stand(cell):
        return False
    others = others_in(world, stance.unit, cell)
    return not others or (
        len(others) < world.rules.movement.small_units_to_a_cell
        and all(other.side == stance.side and _is_small(other) for other in (stance, *others))
    )


def nearest_free_cell(world: World, stance: Stance) -> Cell | None:
    return next(
        (cell for cell in world.field.outward_from(stance.cell) if can_end(world, stance, cell)), None
    )


def neighbours(world: World, stance: Stance) -> list[Stance]:
    """The other units in and around a unit's cell."""
    cells = (stance.cell, *world.grid.around(stance.cell))
    return [other for cell in cells for other in others_in(world, stance.unit, cell)]


def _is_small(stance: Stance) -> bool:
    return SCALE_RANK[stance.scale] < SCALE_RANK["mecha"]
