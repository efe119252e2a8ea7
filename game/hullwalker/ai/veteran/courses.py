"""The ways through an activation, short of firing: convert, boost, move, convert again and turn."""

from collections.abc import Iterator

from msgspec import Struct

from hullwalker.battle.commands import Boost, Command, Convert, Move
from hullwalker.battle.reach import Reach
from hullwalker.battle.stance import Stance
from hullwalker.battle.strides import Stride, after
from hullwalker.battle.systems.conversion import check_converting
from hullwalker.battle.world import World
from hullwalker.grid.geometry import Cell


class Course(Struct, frozen=True):
    """Commands, and the stances between them: one before each, and one after the last."""

    stances: tuple[Stance, ...]
    commands: tuple[Command, ...] = ()

    @property
    def end(self) -> Stance:
        return self.stances[-1]

    def then(self, command: Command, stance: Stance) -> "Course":
        return Course((*self.stances, stance), (*self.commands, command))

    def boosted(self) -> "Course":
        return self.then(Boost(self.end.unit), self.end.boosted())

    def along(self, route: Stride) -> "Course":
        return self.then(Move(self.end.unit, route.path()), after(self.end, route)) if route.before else self

    def facing(self, facing: int) -> "Course":
        """Turned on the spot, if its gait turns for nothing."""
        end = self.end
        if facing == end.facing or end.gait.free_turn_after:
            return self
        return self.then(Move(end.unit, ((end.cell, facing),)), end.at(end.cell, facing))

    def in_each_mode(self, world: World) -> Iterator["Course"]:
        """Itself, and itself followed by each Convert that is allowed."""
        yield self
        for mode in self.end.modes:
            if not check_converting(world, self.end, mode):
                yield self.then(Convert(self.end.unit, mode.name), self.end.converted(mode))


def reach_of(world: World, stance: Stance) -> Reach:
    """A convertible need never risk a control check, and a jet's risky routes are slow to search."""
    has_a_choice = len(stance.modes) > 1 and stance.gait.free_turn_after
    return Reach(world, stance, most_dangers=0 if has_a_choice else 1)


def route_to(reach: Reach, cell: Cell, facings: list[int]) -> Stride:
    """Of the safest routes to a cell, the one whose facing comes first in a list."""
    routes = [route for facing in facings if (route := reach.route(cell, facing))]
    return min(routes, key=lambda route: (route.dangers, route.cells < reach.stance.gait.stalls_under))
