"""Faults in a save's entities and log."""

from hullwalker.battle import components as has
from hullwalker.battle import events
from hullwalker.battle.battle import State
from hullwalker.battle.components import Component
from hullwalker.battle.world import BATTLE
from hullwalker.content.catalogue import Content
from hullwalker.dice.pool import FACES
from hullwalker.dice.roller import Throw
from hullwalker.scenario.scenario import Scenario
from hullwalker.storage.soundness.content import weapon_faults
from hullwalker.storage.soundness.entities import Entities
from hullwalker.storage.soundness.ships import ShipCheck
from hullwalker.storage.soundness.terms import MOST, Faults, outside, unknown, within

_UNIT = (has.Stats, has.Crew, has.Modes, has.Hardpoints, has.Activation, has.Conditions)
_ONLY_OF_UNITS = (
    *_UNIT,
    *(has.Position, has.Wreck, has.Waiting, has.Overloading, has.Key),
    *(has.Traits, has.Defended, has.Captives, has.Inside, has.Charge),
)
_LONGEST_MOVE = 10**9


class StateCheck:
    """Each check counts on those before it, so only the first fault may be taken."""

    def __init__(self, state: State, scenario: Scenario, content: Content) -> None:
        self._state, self._scenario, self._content = state, scenario, content
        self._entities = Entities(state.entities)
        self._cells = {site.cell for site in scenario.board.sites}
        self._facings = scenario.board.layout.grid.facings
        self._sides = scenario.sides
        self._units, self._weapons = self._entities.all(has.Stats), self._entities.all(has.Armament)
        self._targets = self._entities.all(has.Parts)
        """Units, and the sections and mounts of ships."""
        self._scorers = self._entities.all(has.Hold).keys() | self._entities.all(has.Hull)

    def faults(self) -> Faults:
        yield from within("the battle", self._entities.lacks(BATTLE, has.Turn))
        for side in self._sides:
            yield from within(f"side {side}", self._entities.lacks(side, has.Standing))
        yield from unknown("side", self._entities.all(has.Standing), self._sides)
        for entity, components in self._state.entities.items():
            if any(isinstance(component, _ONLY_OF_UNITS) for component in components):
                yield from within(f"unit {entity}", self._entities.lacks(entity, *_UNIT, has.Parts))
        ships = ShipCheck(self._entities, self._scenario.board.layout.grid, self._cells)
        for check in (ships.gaps, self._component_faults, ships.faults):
            for entity, components in self._state.entities.items():
                for component in components:
                    yield from within(f"entity {entity}", check(entity, component))
        yield from self._turn_faults()
        for event in self._state.log:
            yield from within("the log", self._event_faults(event))

    def _component_faults(self, entity: int, component: Component) -> Faults:
        rules = self._content.rules
        match component:
            case has.Stats():
                yield from unknown("chassis", [component.chassis], self._content.units)
                yield from unknown("side", [component.side], self._sides)
                yield from outside("its surge", [self._entities.get(entity, has.Crew).surge], 0, MOST)
                yield from self._machine_faults(entity)
            case has.Position() | has.Wreck():
                yield from self._place_faults(component.cell, component.facing)
            case has.Waiting() | has.Overloading() if not self._entities.has(entity, has.Boarder):
                yield from self._entities.lacks(entity, has.Position)
            case has.Parts():
                yield from _parts_faults(component)
            case has.Activation():
                yield from self._activation_faults(entity, component)
            case has.Conditions():
                yield from unknown(
                    "condition", (each.condition for each in component.afflictions), rules.conditions
                )
            case has.Armament():
                yield from weapon_faults(component.weapon, rules)
            case has.Ammo():
                yield from outside("its ammunition", [component.rounds], 0, MOST)
            case has.Hold():
                yield from unknown("cell", component.objective.cells, self._cells)
                yield from outside(
                    "its number of cells", [len(component.objective.cells)], 1, len(self._cells)
                )

    def _machine_faults(self, unit: int) -> Faults:
        modes, parts = self._entities.get(unit, has.Modes), self._entities.get(unit, has.Parts)
        weapons = self._entities.get(unit, has.Hardpoints).weapons
        yield from unknown("mode", [modes.current], [mode.name for mode in modes.available])
        yield from unknown("gait", (mode.gait for mode in modes.available), self._content.rules.gaits)
        tables = filter(None, (mode.hit_table for mode in modes.available))
        yield from unknown("hit table", tables, self._content.hit_tables)
        yield from unknown("weapon", weapons, self._weapons)
        mounts = [self._weapons[weapon].hardpoint.part for weapon in weapons]
        yield from unknown("part", mounts, parts.full)
        if self._entities.has(unit, has.Prize):
            yield from unknown("side", [self._entities.get(unit, has.Prize).taken_from], self._sides)

    def _activation_faults(self, unit: int, activation: has.Activation) -> Faults:
        limits, modes = self._content.rules.actions, self._entities.get(unit, has.Modes)
        most = MOST if self._entities.has(unit, has.Hull) else limits.most  # a ship has no tempo
        yield from unknown("cell", [activation.origin], self._cells)
        yield from unknown("mode", activation.modes or [""], [mode.name for mode in modes.available])
        yield from unknown("weapon", activation.fired, self._weapons.keys() | self._targets)
        yield from outside("its tempo", [activation.actions, activation.planned_tempo], 0, most)
        yield from outside("its number of boosts", [activation.boosts], 0, limits.most_boosts)
        yield from outside("its move", [activation.spent, activation.cells, activation.run], 0, _LONGEST_MOVE)

    def _place_faults(self, cell: object, facing: int) -> Faults:
        if cell not in self._cells:
            yield f"the cell {cell} is off the board"
        yield from unknown("facing", [facing], self._facings)

    def _turn_faults(self) -> Faults:
        turn, outcome = self._entities.get(BATTLE, has.Turn), self._entities.all(has.Outcome).get(BATTLE)
        yield from outside("the round", [turn.round], 1, self._scenario.rounds)
        yield from unknown("side", turn.order, self._sides)
        yield from unknown("side", [turn.side], turn.order)
        if turn.active is not None:
            yield from unknown("unit", [turn.active], self._units)
        if outcome:
            yield from unknown("side", [outcome.winner], (None, *self._sides))
            return
        waiting = self._entities.all(has.Waiting)
        in_play = self._entities.all(has.Position).keys() | self._entities.all(has.Boarder)
        yield from unknown("turn for side", (self._units[unit].side for unit in waiting), turn.order)
        ready = waiting if turn.active is None else in_play & {turn.active}
        if not any(self._units[unit].side == turn.side for unit in ready):
            yield f"it is the turn of side {turn.side}, which has no unit to move"

    def _event_faults(self, event: events.Event) -> Faults:
        """Events name things by the same fields, whatever their kind."""
        for field in event.__struct_fields__:
            match field, value := getattr(event, field):
                case "unit" | "target", _:
                    yield from unknown("unit", [value], self._targets)
                case "weapon", _:
                    yield from unknown(field, [value], self._weapons)
                case "objective", _:
                    yield from unknown(field, [value], self._scorers)
                case "condition", _:
                    yield from unknown(field, [value], self._content.rules.conditions)
                case "side" | "winner", int():
                    yield from unknown("side", [value], self._sides)
                case "order", _:
                    yield from unknown("side", value or [None], self._sides)
                case _, Throw():
                    yield from outside("a die", (*value.wild, *value.plain), 1, FACES)


def _parts_faults(parts: has.Parts) -> Faults:
    yield from unknown("part", ["core", *parts.full, *parts.left], parts.full.keys() & parts.left)
    for part, points in parts.full.items():
        yield from outside(f"its {part}", [points], 1, MOST)
        yield from outside(f"its {part}", [parts.left[part]], 0, points)
