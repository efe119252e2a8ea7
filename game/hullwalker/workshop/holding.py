"""Warns of objectives that a side could never score."""

from collections.abc import Iterator

from hullwalker.content.terms import Scale
from hullwalker.content.units import Chassis
from hullwalker.grid.geometry import Cell
from hullwalker.scenario.scenario import Objective, Placement, Scenario
from hullwalker.tiled.problems import Places, Problem
from hullwalker.workshop.travel import Approach, Going, Survey

_Footing = tuple[str, Scale]
"""The gait in which a unit holds ground, and its scale."""


def objective_advice(field: Survey, filled: Scenario, hulls: set[Cell], places: Places) -> Iterator[Problem]:
    """`filled` has the automatic forces too, and `hulls` are the cells that ships cover."""
    holders: dict[int, list[_Holder]] = {side: [] for side in filled.sides}
    for placement in filled.units:
        if footing := _footing(field, field.content.units[placement.unit]):
            holders[placement.side].append(_Holder(field, placement, footing, hulls))
    for objective, place in zip(filled.objectives, places.objectives, strict=True):
        goal = _Goal(field, objective, hulls)
        for side in [objective.side] if objective.side else filled.sides:
            if side not in holders:
                yield place.warning(f'it is for side {side}, which has no units; change its "side"')
            elif not holders[side]:
                yield place.warning(f"side {side} has no unit that can hold it; give that side one with legs")
            elif not any(map(goal.is_open_to, holders[side])):
                yield place.warning(
                    f"side {side} cannot reach it with a unit on legs; move it onto firm ground, "
                    "or open a way to it through walls, water and cliffs"
                )


def _footing(field: Survey, chassis: Chassis) -> _Footing | None:
    gaits = (mode.gait for mode in chassis.modes if field.rules.gaits[mode.gait].holds)
    return next(((gait, chassis.scale) for gait in gaits), None)


class _Holder:
    def __init__(self, field: Survey, placement: Placement, footing: _Footing, hulls: set[Cell]) -> None:
        units = field.scenario.units
        self.footing = footing
        self.start = placement.cell if placement.inside is None else units[placement.inside].cell
        # Where a ship might put it ashore is left to the players: it is taken to go wherever a flyer can.
        self.going: Going = (
            field.going("hover", footing[1])
            if self.start in hulls
            else field.freest_going(field.content.units[placement.unit])
        )


class _Goal:
    def __init__(self, field: Survey, objective: Objective, hulls: set[Cell]) -> None:
        self._field, self._objective, self._hulls = field, objective, hulls
        self._approaches: dict[_Footing, Approach | None] = {}

    def is_open_to(self, holder: _Holder) -> bool:
        if holder.footing not in self._approaches:
            can_stand = self._field.ways(*holder.footing).can_stand
            firm = [cell for cell in self._objective.cells if cell in self._hulls or can_stand(cell)]
            self._approaches[holder.footing] = Approach(self._field.grid, firm) if firm else None
        approach = self._approaches[holder.footing]
        return approach is not None and approach.leads_from(holder.start, holder.going)
