"""Warns of what would spoil a battle on a map that has no error."""

from collections.abc import Iterator

from msgspec.structs import replace

from hullwalker.battle.field import Field
from hullwalker.battle.muster import deploy
from hullwalker.battle.ships.decks import decks
from hullwalker.battle.world import World
from hullwalker.content.catalogue import Content
from hullwalker.errors import UserError
from hullwalker.grid.geometry import Cell
from hullwalker.scenario.scenario import Placement, Scenario
from hullwalker.tiled.problems import Place, Places, Problem
from hullwalker.workshop.forces import ROOMY, open_cells, points_by_side, recruits
from hullwalker.workshop.holding import objective_advice
from hullwalker.workshop.travel import Survey

NO_ROOM = "there is no room for two sides; paint more cells that are not walls"

_FAR_APART = 1.5


class _StrictField(Field):
    """Offers no other cell to a unit that cannot have its own, so the rules refuse it."""

    def outward_from(self, centre: Cell) -> Iterator[Cell]:
        yield centre


def advice(scenario: Scenario, places: Places, content: Content) -> Iterator[Problem]:
    field = Survey(scenario, content)
    added = recruits(field)
    filled = replace(scenario, units=(*scenario.units, *added))
    misplaced, hulls = _set_up(scenario, places, content)
    yield from misplaced
    yield from objective_advice(field, filled, hulls, places)
    yield from _cramped_areas(scenario, added, places)
    yield from _of_forces(field, filled, added, places.map)


def _set_up(scenario: Scenario, places: Places, content: Content) -> tuple[list[Problem], set[Cell]]:
    """What goes wrong in setting the map's units out, ships first; and the cells that hulls then cover."""
    units = sorted(
        zip(scenario.units, places.units, strict=True), key=lambda pair: not content.units[pair[0].unit].ship
    )
    problems = []
    with World(_StrictField(scenario, content)) as world:
        for placement, place in units:
            try:
                if placement.inside is None:
                    deploy(world, placement, placement.unit)
            except UserError:
                at = place.at_cell(*scenario.board.layout.label(placement.cell))
                problems.append(at.warning(_hindrance(world, placement)))
        return problems, set(decks(world))


def _hindrance(world: World, placement: Placement) -> str:
    field, unit, cell = world.field, placement.unit, placement.cell
    chassis = field.content.units[unit]
    if chassis.ship:
        return (
            f'the hull of "{unit}" does not fit here; move or turn it until all of it is on the board, '
            "on terrain that it can cross, and clear of other ships"
        )
    modes = [mode for mode in chassis.modes if placement.mode in (None, mode.name)]
    if cell in decks(world):
        return f'"{unit}" has no room on the hull here; move it to another section, or give it a walking mode'
    if any(field.ways(mode.gait, chassis.scale).can_stand(cell) for mode in modes):
        return f'"{unit}" has no room here, as another unit has the cell; move one of them'
    terrain = field.terrain[cell].name.lower()
    if placement.mode and len(chassis.modes) > 1:
        return f'"{unit}" cannot stand on {terrain} in mode "{placement.mode}"; move it, or change its mode'
    return f'"{unit}" cannot stand on {terrain}; move it, or paint other terrain under it'


def _cramped_areas(scenario: Scenario, added: list[Placement], places: Places) -> Iterator[Problem]:
    """A side's areas count together, and the warning names the last."""
    named = dict(zip((area.side for area in scenario.deployments), places.deployments, strict=True))
    for side, place in named.items():
        cells = {cell for area in scenario.deployments if area.side == side for cell in area.cells}
        force = [placement.cell for placement in added if placement.side == side]
        if (inside := len(cells.intersection(force))) < len(force):
            yield place.warning(
                f"the deployment area is too small: it has room for {inside} of side {side}'s {len(force)} "
                'units, so the rest start outside it; enlarge it, clear its ground, or lower the "budget"'
            )


def _of_forces(field: Survey, filled: Scenario, added: list[Placement], place: Place) -> Iterator[Problem]:
    points = points_by_side(filled, field.content)
    if len(points) < 2:
        yield place.warning(NO_ROOM)
        return
    if added and (room := open_cells(field)) < ROOMY:
        yield place.warning(
            f"the map is tiny, with {room} open cells, so it gets smaller forces; "
            f"paint at least {ROOMY} cells that are not walls"
        )
    if filled.budget and any(points[placement.side] > filled.budget for placement in added):
        yield place.warning(
            f'a "budget" of {filled.budget} buys no unit, so each side gets the cheapest; raise it'
        )
    weak, strong = min(points, key=points.__getitem__), max(points, key=points.__getitem__)
    if points[strong] > _FAR_APART * points[weak]:
        yield place.warning(
            f"the forces are far apart: side {strong} has {points[strong]} points and side {weak} has "
            f"{points[weak]}; add units to side {weak}, or take some from side {strong}"
        )
