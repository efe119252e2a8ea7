"""How each gait steps and turns. Reach, checks and real moves all take their strides from here."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from hullwalker.battle.commands import Waypoint
from hullwalker.battle.ships.gangways import ways_for
from hullwalker.battle.stance import Stance, enemies_of
from hullwalker.battle.ways import HALTED, POINT, Way
from hullwalker.battle.world import World
from hullwalker.content.terms import SCALE_RANK
from hullwalker.grid.geometry import Cell


class Risk(Struct, frozen=True):
    """Why a control check is due, and what that adds to its difficulty."""

    cause: str
    difficulty: int = 0


class Stride(Struct, frozen=True, eq=False, gc=False):
    """Where a move has got to, and through `before`, how."""

    cell: Cell
    facing: int
    spent: int
    run: int
    cells: int
    dangers: int = 0
    """Control checks and jumps so far."""
    before: "Stride | None" = None
    risk: Risk | None = None
    drop: int = 0

    def trail(self) -> list["Stride"]:
        """Each stride from the first to this one."""
        strides, stride = [], self
        while stride.before:
            strides.append(stride)
            stride = stride.before
        return strides[::-1]

    def path(self) -> tuple[Waypoint, ...]:
        return tuple((stride.cell, stride.facing) for stride in self.trail())


def after(stance: Stance, stride: Stride) -> Stance:
    """A stance that has moved as far as a stride."""
    so_far = stance.activation
    flown = so_far.flown + (stride.cells - so_far.cells) * stance.airborne
    activation = replace(so_far, spent=stride.spent, run=stride.run, cells=stride.cells, flown=flown)
    return replace(stance, cell=stride.cell, facing=stride.facing, activation=activation)


class Mover:
    """One unit's ways on, among the others as they stand."""

    def __init__(self, world: World, stance: Stance) -> None:
        activation, numbers = stance.activation, world.rules.movement
        self.start = Stride(stance.cell, stance.facing, activation.spent, activation.run, activation.cells)
        self.allowance = stance.allowance
        self._world, self._grid, self._gait = world, world.grid, stance.gait
        self._ways_out_of = ways_for(world, stance)
        self._whole_move = stance.speed * POINT
        self._boosting = activation.boosts > 0
        self._turn_after = stance.gait.free_turn_after[world.grid.kind] if stance.gait.free_turn_after else 0
        self._tight_turn = (
            Risk("tight turn", world.rules.control.tight_turn) if stance.gait.tight_turns else None
        )
        enemies = (
            [] if stance.airborne else [enemy for enemy in enemies_of(world, stance.side) if not enemy.hull]
        )
        self._blocked = {enemy.cell for enemy in enemies}
        self._engaged = {
            cell
            for enemy in enemies
            if not enemy.airborne
            and abs(SCALE_RANK[enemy.scale] - SCALE_RANK[stance.scale]) < numbers.disengage_scales
            for cell in world.grid.around(enemy.cell)
        }

    @property
    def steers(self) -> bool:
        """Whether it must face where it is going."""
        return self._turn_after > 0

    def steps(self, at: Stride) -> Iterator[Stride]:
        if at.spent >= self.allowance:
            return
        ways = self._ways_out_of(at.cell)
        if not self.steers:
            for facing, way in enumerate(ways):
                if way and (stride := self._step(at, way, way.cost, facing)):
                    yield stride
            return
        if (way := ways[at.facing]) and (stride := self._step(at, way, way.cost, at.facing)):
            yield stride
        if self._gait.reverses and (way := ways[at.facing - len(ways) // 2]):
            cost = round(way.cost * self._world.rules.movement.reverse)
            if stride := self._step(at, way, cost, at.facing):
                yield stride

    def turns(self, at: Stride) -> list[Stride]:
        spent, run, risk = at.spent, at.run, None
        if not self.steers:
            facings = [facing for facing in self._grid.facings if facing != at.facing]
        else:
            facings = [self._grid.turned(at.facing, -1), self._grid.turned(at.facing, 1)]
            if run >= self._turn_after:
                run = 0
            else:
                spent, risk = spent + self._world.rules.movement.turn * POINT, self._tight_turn
                if spent > self.allowance:
                    return []
        dangers = at.dangers + (risk is not None)
        return [Stride(at.cell, facing, spent, run, at.cells, dangers, at, risk) for facing in facings]

    def follow(self, path: Iterable[Waypoint]) -> Stride | None:
        """The end of a path, or None if some waypoint is not one stride from the last."""
        at = self.start
        for waypoint in path:
            options = self.turns(at) if waypoint[0] == at.cell else self.steps(at)
            found = next((stride for stride in options if (stride.cell, stride.facing) == waypoint), None)
            if found is None:
                return None
            at = found
        return at

    def _step(self, at: Stride, way: Way, cost: int, facing: int) -> Stride | None:
        if way.cell in self._blocked:
            return None
        spent = at.spent + cost + way.climb
        if at.cell in self._engaged:
            spent += self._world.rules.movement.disengage * POINT
        if at.spent == 0 and spent > self._whole_move:  # its whole move always buys one step
            spent = self._whole_move
        if spent > self.allowance:
            return None
        risk = None
        if way.hazard and (self._boosting or not way.hazard.only_boosting):
            risk = Risk(self._world.field.terrain[way.cell].name.lower(), way.hazard.difficulty)
        run = at.run + 1 if at.run < self._turn_after else at.run
        dangers = at.dangers + (risk is not None) + (way.drop > 0)
        return Stride(
            way.cell, facing, HALTED if way.drift else spent, run, at.cells + 1, dangers, at, risk, way.drop
        )
