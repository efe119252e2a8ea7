"""Faults in a save's ships, and in what is on and in them."""

from collections.abc import Mapping

from hullwalker.battle import components as has
from hullwalker.battle.components import Component
from hullwalker.battle.ships.decks import footprint_at, mounts_of
from hullwalker.grid.geometry import Cell, Grid
from hullwalker.storage.soundness.entities import Entities
from hullwalker.storage.soundness.terms import MOST, MOST_EXTRA_DICE, Faults, outside, unknown

_EQUIPMENT = (has.Engine, has.Sensors, has.Hangar, has.MainCannon, has.Wards, has.Dome, has.Deflector)
_NEEDS: dict[type[Component], tuple[type[Component], ...]] = {
    has.Hull: (has.Stats, has.Section),
    has.Section: (has.Parts,),
    has.Mounted: (has.Parts,),
    has.Skimming: (has.Position,),
    has.Boarder: (has.Inside,),
    **dict.fromkeys((has.Disabled, *_EQUIPMENT), (has.Mounted,)),
    **dict.fromkeys((has.Capacitor, has.Converting, has.Gangway, has.Prize), (has.Hull,)),
}


class ShipCheck:
    """For entities whose units are otherwise sound. Only the first fault may be taken."""

    def __init__(self, entities: Entities, grid: Grid, cells: set[Cell]) -> None:
        self._entities, self._grid, self._open_cells = entities, grid, set(cells)
        self._hulls, self._sections = entities.all(has.Hull), entities.all(has.Section)
        self._mounts = entities.all(has.Mounted)

    def gaps(self, entity: int, component: Component) -> Faults:
        return self._entities.lacks(entity, *_NEEDS.get(type(component), ()))

    def faults(self, entity: int, component: Component) -> Faults:
        """Once no entity has `gaps`."""
        if isinstance(component, has.Section | has.Mounted | has.Skimming | has.Inside | has.Charge):
            yield from unknown("ship", [component.ship], self._hulls)
        match component:
            case has.Hull():
                yield from self._plan_faults(entity, component)
                yield from self._berth_faults(entity, component)
            case has.Section():
                yield from unknown("section", [entity], self._hulls[component.ship].sections)
            case has.Mounted():
                yield from unknown("mount", [entity], self._hulls[component.ship].mounts)
            case has.Armament():
                mounted = self._mounts.get(entity)
                yield from unknown("berth", [component.berth], [mounted and mounted.berth])
            case has.Hardpoints() if entity not in self._hulls:
                yield from unknown("weapon", component.weapons, set(component.weapons) - self._mounts.keys())
            case has.Inside():
                yield from self._passenger_faults(entity, component)
            case has.Charge():
                yield from unknown(
                    "berth", [component.berth], range(len(self._hulls[component.ship].sections))
                )
            case _:
                yield from _gauge_faults(component)

    def _plan_faults(self, ship: int, hull: has.Hull) -> Faults:
        get = self._entities.get
        modes = [mode.name for mode in get(ship, has.Modes).available]
        yield from unknown("ship", [hull.ship], [ship])
        yield from unknown("deck plan", modes, hull.plans)
        if self._entities.has(ship, has.Converting):
            yield from unknown("mode", [get(ship, has.Converting).mode], modes)
        if any(len(berths) != len(hull.sections) for berths in (hull.mounts, *hull.plans.values())):
            yield "its deck plans do not match its sections"
        yield from unknown("section", hull.sections, _pieces_of(ship, self._sections))
        yield from unknown("section", [ship], set(hull.sections) - set(hull.lost))
        for berth, mount in enumerate(hull.mounts):
            if mount is not None:
                yield from unknown("mount", [mount], _pieces_of(ship, self._mounts))
                yield from unknown("berth", [get(mount, has.Mounted).berth], [berth])
        yield from unknown("mount", get(ship, has.Hardpoints).weapons, mounts_of(hull))
        for section, mount in zip(hull.sections, hull.mounts, strict=True):
            if section in hull.lost and any(self._is_whole(piece) for piece in (section, mount)):
                yield f"section {section} has broken away, but it or a mount on it is whole"

    def _berth_faults(self, ship: int, hull: has.Hull) -> Faults:
        if not self._entities.has(ship, has.Position):
            return
        place, mode = self._entities.get(ship, has.Position), self._entities.get(ship, has.Modes).current
        yield from unknown("heading", [place.facing], self._grid.facings[:: self._grid.hull_turn])
        for cell in footprint_at(self._grid, hull, mode, place.cell, place.facing).values():
            if cell not in self._open_cells:
                yield f"its hull at {cell} is off the board, or on another"
            self._open_cells.remove(cell)

    def _passenger_faults(self, unit: int, inside: has.Inside) -> Faults:
        entities = self._entities
        if any(entities.has(unit, kind) for kind in (has.Position, has.Wreck, has.Hull)):
            yield "it cannot be inside a ship"
        if not entities.has(inside.ship, has.Position):
            yield f"it is inside ship {inside.ship}, which is not on the board"
        if inside.hangar is None:
            yield from entities.lacks(unit, has.Boarder)
        else:
            hangars = _pieces_of(inside.ship, self._mounts) & entities.all(has.Hangar).keys()
            yield from unknown("hangar", [inside.hangar], hangars)

    def _is_whole(self, piece: int | None) -> bool:
        return piece is not None and self._entities.get(piece, has.Parts).left["core"] > 0


def _pieces_of(ship: int, pieces: Mapping[int, has.Section | has.Mounted]) -> set[int]:
    return {entity for entity, piece in pieces.items() if piece.ship == ship}


def _gauge_faults(component: Component) -> Faults:
    match component:
        case has.Sensors():
            yield from outside("its number of dice", [component.dice], 0, MOST_EXTRA_DICE)
        case has.Capacitor():
            yield from outside("its charge", [component.charge], 0, component.full)
        case has.Wards(count) | has.Deflector(count) | has.Dome(load=count) | has.MainCannon(recharge=count):
            yield from outside("its count", [count], 0, MOST**2)
