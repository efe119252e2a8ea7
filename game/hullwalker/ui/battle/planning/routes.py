"""Where the selected unit can go: its reach, and the boost rings beyond."""

from collections.abc import Iterator
from functools import cached_property

from hullwalker.battle.commands import Boost, Command, Move
from hullwalker.battle.components import Inside
from hullwalker.battle.forecast import chance_to_lose_control
from hullwalker.battle.reach import Reach
from hullwalker.battle.ships.decks import decks, footprint_of
from hullwalker.battle.stance import Stance, enemies_of, stance_of
from hullwalker.battle.strides import Stride, after
from hullwalker.battle.systems.actions import check_boosting
from hullwalker.battle.systems.ships.sailing import in_the_way
from hullwalker.battle.world import World
from hullwalker.grid.geometry import Cell

_DANGERS = 4
_DANGERS_IN_A_RING = 1
"""A jet's riskier routes through the boost rings are slow to search. They can still be flown in two moves."""


class Route:
    """One way to one cell and facing, after `boosts` more boosts."""

    def __init__(self, world: World, stance: Stance, boosts: int, end: Stride, surge: bool) -> None:
        self._world, self._stance, self._surge = world, stance, surge
        self.boosts, self.end = boosts, end

    @cached_property
    def risk(self) -> float:
        """The chance of losing control on the way."""
        if not self.end.dangers:
            return 0
        return chance_to_lose_control(self._world, self._stance, self.end, surge=self._surge)

    @cached_property
    def causes(self) -> list[str]:
        return [stride.risk.cause for stride in self.end.trail() if stride.risk]

    @cached_property
    def rammed(self) -> list[int]:
        """The units that a ship would push aside on the way."""
        hulls = [after(self._stance, stride) for stride in self.end.trail() if self._stance.hull]
        return list(dict.fromkeys(other.unit for hull in hulls for other in in_the_way(self._world, hull)))

    @property
    def drop(self) -> int:
        return sum(stride.drop for stride in self.end.trail())

    @cached_property
    def arrival(self) -> Stance:
        """The unit at the end of it, if all goes well."""
        stance = after(self._stance, self.end)
        return stance.having(planned_tempo=stance.tempo, locked=True) if self.causes else stance

    def commands(self) -> list[Command]:
        unit = self._stance.unit
        return [*[Boost(unit)] * self.boosts, Move(unit, self.end.path(), self._surge and bool(self.causes))]


class Routes:
    """A jet's boost rings take a while to search, so `extend` adds them a little at a time."""

    def __init__(self, world: World, stance: Stance, surge: bool = False) -> None:
        self._world, self._stance, self._surge = world, stance, surge
        self._reaches: list[Reach] = []
        self._work = iter(()) if world.has(stance.unit, Inside) else self._search()
        self.best: dict[Cell, Route] = {}
        """For each cell, the route with the fewest boosts."""
        self.extend()

    @property
    def has_risks(self) -> bool:
        return any(route.end.dangers and not route.boosts for route in self.best.values())

    def extend(self) -> bool:
        """Search on for part of a frame, and return whether there was anything left to search."""
        return next(self._work, False)

    def _search(self) -> Iterator[bool]:
        for boosts, stance in enumerate(_boosted_stances(self._stance)):
            reach = Reach(self._world, stance, _DANGERS_IN_A_RING if boosts else _DANGERS, at_once=not boosts)
            while reach.advance():
                yield True
            for cell, end in _destinations(self._world, reach):
                self.best.setdefault(cell, Route(self._world, stance, boosts, end, self._surge))
            self._reaches.append(reach)
            yield True

    def to(self, cell: Cell, facing: int | None = None) -> Route | None:
        """The route that ends nearest to a facing; by default, toward the nearest enemy if that is free."""
        if (best := self.best.get(cell)) is None:
            return None
        if self._stance.hull:
            return best if best.end.before else None
        grid, reach = self._world.grid, self._reaches[best.boosts]
        ends = [end for way in grid.facings if (end := reach.route(cell, way))]
        if facing is None:
            ends = [end for end in ends if (end.spent, end.dangers) == (best.end.spent, best.end.dangers)]
            facing = best.end.facing if cell == self._stance.cell else self._usual_facing(best.end)
        end = min(ends, key=lambda end: grid.steps_between(end.facing, facing))
        return Route(self._world, reach.stance, best.boosts, end, self._surge) if end.before else None

    def _usual_facing(self, end: Stride) -> int:
        """Toward the nearest enemy; but hovering beside a hull, its heading, which is best for landing."""
        hulls = decks(self._world)
        beside = [hulls[cell].ship for cell in self._world.grid.around(end.cell) if cell in hulls]
        if beside and self._stance.airborne and self._stance.has_hands:
            return stance_of(self._world, beside[0]).facing
        grid, cells = self._world.grid, [enemy.cell for enemy in enemies_of(self._world, self._stance.side)]
        nearest = min(cells, key=lambda cell: grid.distance(end.cell, cell), default=None)
        return end.facing if nearest is None else grid.facings_toward(end.cell, nearest)[0]


def _destinations(world: World, reach: Reach) -> Iterator[tuple[Cell, Stride]]:
    """A ship is steered by where its bow will be, which says how far it goes and how it turns."""
    for cell, arrivals in reach.arrivals.items():
        if not reach.stance.hull:
            yield cell, next(iter(arrivals.values()))
            continue
        for facing, end in arrivals.items():
            hull, ahead = (
                footprint_of(world, reach.stance.at(cell, facing)).values(),
                world.grid.steps[facing],
            )
            yield (
                max(hull, key=lambda near: (world.grid.dot(near, ahead), -world.grid.distance(near, cell))),
                end,
            )


def _boosted_stances(stance: Stance) -> Iterator[Stance]:
    yield stance
    while check_boosting(stance) is None:
        stance = stance.boosted()
        yield stance
