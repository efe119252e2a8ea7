"""How a ship steps and turns."""

from collections.abc import Iterator

from hullwalker.battle.components import Engine
from hullwalker.battle.ships.decks import decks, footprint_of, working
from hullwalker.battle.stance import Stance
from hullwalker.battle.strides import Mover, Stride
from hullwalker.battle.ways import HALTED, POINT
from hullwalker.battle.world import World


def fits(world: World, ship: Stance) -> bool:
    """Whether a supposed hull lies clear of other hulls, on ground that it can pass."""
    price, hulls = world.field.ways(ship.mode.gait, ship.scale).price, decks(world)
    return all(
        price(cell) is not None and (cell not in hulls or hulls[cell].ship == ship.unit)
        for cell in footprint_of(world, ship).values()
    )


class Helm(Mover):
    """Ahead up to its speed, or one cell astern; and one turn, which `run` counts."""

    def __init__(self, world: World, stance: Stance) -> None:
        super().__init__(world, stance)
        self._ship = stance
        self._answers = (
            stance.speed > 0 and not stance.activation.stopped and bool(working(world, stance.unit, Engine))
        )

    @property
    def steers(self) -> bool:
        return True

    def steps(self, at: Stride) -> Iterator[Stride]:
        if not self._answers or at.spent >= self.allowance:
            return
        grid = self._grid
        options = [(grid.ahead(at.cell, at.facing), at.spent + POINT)]
        if not at.cells:
            options.append((grid.ahead(at.cell, grid.turned(at.facing, len(grid.steps) // 2)), HALTED))
        for cell, spent in options:
            if fits(self._world, self._ship.at(cell, at.facing)):
                yield Stride(cell, at.facing, spent, at.run, at.cells + 1, before=at)

    def turns(self, at: Stride) -> list[Stride]:
        if not self._answers or at.run:
            return []
        facings = [self._grid.turned(at.facing, way * self._grid.hull_turn) for way in (-1, 1)]
        fitting = [facing for facing in facings if fits(self._world, self._ship.at(at.cell, facing))]
        return [Stride(at.cell, facing, at.spent, 1, at.cells, before=at) for facing in fitting]


def mover_for(world: World, stance: Stance) -> Mover:
    return Helm(world, stance) if stance.hull else Mover(world, stance)
