"""Which units are in which cells, and where there is room for another."""

from hullwalker.battle.ships.decks import Deck, deck_under, decks
from hullwalker.battle.stance import Stance, stances
from hullwalker.battle.world import World, per_world
from hullwalker.content.terms import SCALE_RANK
from hullwalker.grid.geometry import Cell


@per_world
def occupants(world: World) -> dict[Cell, list[Stance]]:
    cells: dict[Cell, list[Stance]] = {}
    for stance in stances(world):
        if not stance.hull:
            cells.setdefault(stance.cell, []).append(stance)
    return cells


def others_in(world: World, unit: int, cell: Cell) -> list[Stance]:
    return [other for other in occupants(world).get(cell, ()) if other.unit != unit]


def can_end(world: World, stance: Stance, cell: Cell) -> bool:
    """Whether a unit could stop on a cell, which holds one mecha or two friendly smaller units."""
    if stance.hull:  # its helm offers only places that fit
        return True
    if deck := decks(world).get(cell):
        if not (stance.skimming == deck.ship if stance.airborne else _section_has_room(world, stance, deck)):
            return False
    elif not world.field.ways(stance.mode.gait, stance.scale).can_stand(cell):
        return False
    others = others_in(world, stance.unit, cell)
    return not others or (
        len(others) < world.rules.movement.small_units_to_a_cell
        and all(other.side == stance.side and _is_small(other) for other in (stance, *others))
    )


def nearest_free_cell(world: World, stance: Stance) -> Cell | None:
    """Off any hull."""
    cells = world.field.outward_from(stance.cell)
    return next((cell for cell in cells if cell not in decks(world) and can_end(world, stance, cell)), None)


def walkers_on(world: World, section: int) -> list[Stance]:
    return [
        stance for stance in stances(world) if (deck := deck_under(world, stance)) and deck.section == section
    ]


def neighbours(world: World, stance: Stance) -> list[Stance]:
    """The other units in and around a unit's cell."""
    cells = (stance.cell, *world.grid.around(stance.cell))
    return [other for cell in cells for other in others_in(world, stance.unit, cell)]


def _section_has_room(world: World, stance: Stance, deck: Deck) -> bool:
    """Counted in halves, since a smaller unit is half a mecha."""
    limits = world.rules.ships.deck
    aboard = [stance, *[other for other in walkers_on(world, deck.section) if other.unit != stance.unit]]
    halves = [(other.side, 1 if _is_small(other) else 2) for other in aboard]
    own = sum(size for side, size in halves if side == stance.side)
    return own <= 2 * limits.mecha_of_a_side and sum(size for _, size in halves) <= 2 * limits.mecha_in_all


def _is_small(stance: Stance) -> bool:
    return SCALE_RANK[stance.scale] < SCALE_RANK["mecha"]
