"""The few runs at a hull that deserve to be priced: where to fly, in what mode, and to do what."""

from collections.abc import Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from hullwalker.ai.veteran.courses import Course, route_to
from hullwalker.ai.veteran.lures import Lures
from hullwalker.battle.commands import Land, Skim
from hullwalker.battle.forecast import chance_to_pass
from hullwalker.battle.occupancy import can_end
from hullwalker.battle.reach import Reach
from hullwalker.battle.ships.approach import Approach, build_landing, build_skim
from hullwalker.battle.ships.decks import decks
from hullwalker.battle.ships.screens import deflector_of
from hullwalker.battle.stance import Stance, stance_of
from hullwalker.battle.strides import Stride
from hullwalker.battle.ways import POINT
from hullwalker.battle.world import World
from hullwalker.grid.geometry import Cell

_RUNS = {Land: 2, Skim: 1}
_TRIES = 6
"""How many of the likeliest runs it tries, to find those."""
_MISMATCH = 0.04
"""The share of a run's promise that is lost with each cell of speed more or less than the ship's."""


class Run(Struct, frozen=True):
    route: Stride
    course: Course
    """As far as the side of the hull."""
    order: Land | Skim
    arrival: Stance
    """Where it would act from, with its tempo still open."""


def runs_from(world: World, lures: Lures, opening: Course, reach: Reach) -> list[Run]:
    start = opening.end
    if not (start.airborne or start.is_allowed("land")) or not start.actions_left:
        return []
    return [
        *_best_runs(world, lures.on_foot, Land, opening, reach),
        *_best_runs(world, lures.skimming, Skim, opening, reach),
    ]


def chance_of(world: World, run: Run, tempo: int) -> float:
    return _chance(_build(world, run.course.end.having(planned_tempo=tempo), run.order))


def _best_runs(
    world: World, lures: Mapping[Cell, float], kind: type[Land | Skim], opening: Course, reach: Reach
) -> list[Run]:
    """No two to the same deck cell."""
    promises = sorted(_promises(world, lures, kind, reach), key=lambda promise: -round(promise[0], 4))
    runs: dict[Cell, Run] = {}
    for _, beside, cell, spot in promises[:_TRIES]:
        order = kind(opening.end.unit, cell)
        if cell not in runs and (run := _run(world, opening, reach, beside, order, spot)):
            runs[cell] = run
            if len(runs) == _RUNS[kind]:
                break
    return list(runs.values())


def _promises(
    world: World, lures: Mapping[Cell, float], kind: type[Land | Skim], reach: Reach
) -> Iterator[tuple[float, Cell, Cell, Cell]]:
    """A rough worth, a cell beside the hull, a deck cell, and the cell that it would go on to."""
    hulls, stance, grid = decks(world), reach.stance, world.grid
    for cell in lures:
        ship, section = stance_of(world, hulls[cell].ship), hulls[cell].section
        besides = [near for near in (cell, *grid.around(cell)) if near in reach.arrivals]
        if not besides or (kind is Land and section == ship.unit):
            continue
        if ship.side != stance.side and deflector_of(world, section):
            continue
        for beside in besides:
            route = next(iter(reach.arrivals[beside].values()))
            spot = cell if kind is Land else _onward(world, lures, cell, stance, route)
            yield lures[spot] * (1 - _MISMATCH * abs(route.cells - ship.activation.cells)), beside, cell, spot


def _onward(world: World, lures: Mapping[Cell, float], cell: Cell, stance: Stance, route: Stride) -> Cell:
    """A hovering skimmer may use the rest of its move over the hull."""
    left = 0 if stance.gait.free_turn_after else (stance.allowance - route.spent) // POINT
    ship = decks(world)[cell].ship
    skimmer = replace(stance, skimming=ship)
    better = [spot for spot in lures if lures[spot] > lures[cell] and world.grid.distance(cell, spot) <= left]
    better.sort(key=lambda spot: -lures[spot])
    return next((spot for spot in better if can_end(world, skimmer, spot)), cell)


def _run(
    world: World, opening: Course, reach: Reach, beside: Cell, order: Land | Skim, spot: Cell
) -> Run | None:
    """In the mode, and on the heading, that give the best chance."""
    grid, heading = world.grid, stance_of(world, decks(world)[order.cell].ship).facing
    route = route_to(
        reach, beside, sorted(grid.facings, key=lambda facing: grid.steps_between(facing, heading))
    )
    courses = [course.facing(heading) for course in opening.along(route).in_each_mode(world)]
    course = max(courses, key=lambda course: _chance(_build(world, course.end, order)))
    approach, so_far = _build(world, course.end, order), course.end.activation
    if approach is None:
        return None
    arrival = approach.arrival.having(planned_tempo=so_far.planned_tempo, locked=so_far.locked)
    return Run(route, course, order, arrival.at(spot, arrival.facing))


def _build(world: World, stance: Stance, order: Land | Skim) -> Approach | None:
    built = (build_landing if isinstance(order, Land) else build_skim)(world, stance, order.cell)
    return built if isinstance(built, Approach) else None


def _chance(approach: Approach | None) -> float:
    if approach is None:
        return 0
    return round(chance_to_pass(approach.check), 3) if approach.check else 1
