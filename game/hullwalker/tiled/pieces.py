"""What a map's objects mean: its units, objectives and deployment areas."""

from functools import cached_property

from hullwalker.content.catalogue import Content
from hullwalker.grid.geometry import Cell
from hullwalker.grid.layout import Point
from hullwalker.scenario.board import Board
from hullwalker.scenario.scenario import MOST_SIDES, MOST_UNITS, Deployment, Objective, Placement
from hullwalker.tiled.document import Document, MapObject
from hullwalker.tiled.hangars import Entry, stowed
from hullwalker.tiled.problems import Place, Places
from hullwalker.tiled.shapes import area_test, visual_centre
from hullwalker.tiled.values import Values, match, one_line
from hullwalker.tiled.words import nearest, quoted

_MOST_POINTS = 1000
_MOST_CAPTIVES = 9

_CLASSES = ("Unit", "Objective", "Deploy", "Mine", "Cache", "Message")
_KINDS = ("hold", "exit", "rescue", "destroy", "sabotage")
_IDLE_ON_UNITS = {"arrives": "1", "temper": "", "perks": "", "loadout": ""}
_IDLE_ON_OBJECTIVES = {"decisive": "", "target": ""}
_COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")
_BEARINGS = {
    spelling: 45 * index
    for index, name in enumerate(_COMPASS)
    for spelling in (name, name.replace("-", ""), "".join(word[0] for word in name.split("-")))
}


def is_unit(thing: MapObject) -> bool:
    return match(thing.kind, _CLASSES) == "Unit"


class Pieces:
    def __init__(self, document: Document, board: Board, content: Content) -> None:
        self.units: list[Placement] = []
        self.objectives: list[Objective] = []
        self.deployments: list[Deployment] = []
        self._place = document.place
        self._objective_places: list[Place] = []
        self._deployment_places: list[Place] = []
        self._entries: list[Entry] = []
        self._layout = board.layout
        self._cells = dict.fromkeys(site.cell for site in board.sites)
        self._content = content
        things = [(thing, layer.shift) for layer in document.object_layers for thing in layer.objects]
        if (count := sum(is_unit(thing) for thing, _ in things)) > MOST_UNITS:
            document.place.error(f"it has {count} units; the limit is {MOST_UNITS}; remove some")
            return
        for thing, shift in things:
            with thing.place.noting_faults():
                self._read(thing, shift)
        self.units += stowed(self._entries, {thing.id for thing, _ in things if is_unit(thing)}, content)

    @property
    def places(self) -> Places:
        units = tuple(entry.thing.place for entry in self._entries)
        return Places(self._place, units, tuple(self._objective_places), tuple(self._deployment_places))

    def _read(self, thing: MapObject, shift: Point) -> None:
        kind = match(thing.kind, _CLASSES)
        if kind == "Unit":
            self._read_unit(thing, shift)
        elif kind == "Objective":
            self._read_objective(thing, shift)
        elif kind == "Deploy":
            self._read_deployment(thing, shift)
        elif kind:
            thing.place.warn(f'the class "{kind}" has no effect in this version of the game')
        elif thing.kind and (near := nearest(thing.kind, _CLASSES)):
            thing.place.warn(f'the class {quoted(thing.kind)} has no effect; did you mean "{near}"?')
        elif not thing.kind and "unit" in thing.properties:
            thing.place.warn('it has a "unit" property but no class; set its class to "Unit"')

    def _read_unit(self, thing: MapObject, shift: Point) -> None:
        values, roster = Values(thing.properties, thing.place), self._content.units
        if "unit" not in thing.properties:
            thing.place.error(f'it needs a "unit" property, one of: {", ".join(roster)}')
        unit = values.name("unit", roster)
        chassis = [roster[unit]] if unit else roster.values()
        mode = values.name("mode", dict.fromkeys(mode.name for each in chassis for mode in each.modes))
        side = values.number("side", 1, MOST_SIDES) or 1
        compass = values.name("facing", _BEARINGS, shown=_COMPASS)
        pilot = values.name("pilot", self._content.pilots) or "regular"
        key = values.flag("key")
        carrier_id = values.reference("inside")
        captives = values.number("captives", 0, _MOST_CAPTIVES) or 0
        values.finish(_IDLE_ON_UNITS)
        cell = self._cell_under(thing, shift)
        facing = self._layout.facing_nearest(_BEARINGS[compass]) if compass else self._facing_inward(cell)
        if not unit:
            return
        if roster[unit].ship:
            facing = self._straightened(facing)
        elif captives:
            thing.place.error(f'only a ship holds captives, and "{unit}" is not one; remove the property')
        call_sign = one_line(thing.name, "name", thing.place)
        placement = Placement(unit, side, cell, facing, mode, pilot, call_sign, key, captives=captives)
        self._entries.append(Entry(thing, placement, carrier_id))

    def _read_objective(self, thing: MapObject, shift: Point) -> None:
        values = Values(thing.properties, thing.place)
        kind = values.name("kind", _KINDS) or "hold"
        if kind != "hold":
            thing.place.warn(f'objectives of kind "{kind}" have no effect in this version of the game')
            return
        side = values.number("side", 1, MOST_SIDES, or_else=("any", "0"))
        points = values.number("points", 0, _MOST_POINTS)
        values.finish(_IDLE_ON_OBJECTIVES)
        cells = self._area(thing, shift)
        name = one_line(thing.name, "name", thing.place)
        self.objectives.append(Objective(cells, name, 1 if points is None else points, side))
        self._objective_places.append(thing.place)

    def _read_deployment(self, thing: MapObject, shift: Point) -> None:
        values = Values(thing.properties, thing.place)
        side = values.number("side", 1, MOST_SIDES) or 1
        values.finish()
        self.deployments.append(Deployment(self._area(thing, shift), side))
        self._deployment_places.append(thing.place)

    def _cell_under(self, thing: MapObject, shift: Point) -> Cell:
        cell = self._layout.cell_at(*visual_centre(thing, shift))
        if cell not in self._cells:
            place = thing.place.at_cell(*self._layout.label(cell))
            raise place.fault("it is off the board; move it, or paint a tile under it")
        return cell

    def _area(self, thing: MapObject, shift: Point) -> tuple[Cell, ...]:
        contains = area_test(thing, shift)
        inside = tuple(cell for cell, centre in self._centres if contains(centre)) if contains else ()
        return inside or (self._cell_under(thing, shift),)

    def _facing_inward(self, cell: Cell) -> int:
        """Between two facings it takes the left one, so that opposite sides start alike."""
        grid, count = self._layout.grid, len(self._cells)
        here = cell[0] * count, cell[1] * count
        facings = grid.facings_toward(here, self._sum_of_cells)
        return max(facings, key=lambda facing: grid.is_to_the_right(here, facing, self._sum_of_cells))

    def _straightened(self, facing: int) -> int:
        """A hull cannot lie along a diagonal of the squares, so there it points east or west."""
        grid = self._layout.grid
        return grid.steps.index((grid.steps[facing][0], 0)) if grid.is_diagonal(facing) else facing

    @cached_property
    def _sum_of_cells(self) -> Cell:
        return sum(q for q, _ in self._cells), sum(r for _, r in self._cells)

    @cached_property
    def _centres(self) -> list[tuple[Cell, Point]]:
        return [(cell, self._layout.centre(cell)) for cell in self._cells]
