"""Ships as they appear at this instant."""

from dataclasses import dataclass

from pygame import Vector2

from hullwalker.art.ships.look import HullLook
from hullwalker.battle.components import Hull, Parts
from hullwalker.battle.ships.decks import footprint_at, sections_of
from hullwalker.battle.ships.screens import raised_dome
from hullwalker.battle.stance import Stance
from hullwalker.battle.world import World
from hullwalker.grid.geometry import Cell
from hullwalker.grid.layout import Layout
from hullwalker.ui.portraits import hull_look


@dataclass
class Vessel:
    hull: Hull
    layout: Layout
    look: HullLook
    cell: Cell
    facing: int
    mode: str
    spot: Vector2
    turn: float
    """Degrees clockwise from facing 0."""
    points: dict[int, int]
    """Of each section that it still has."""
    domed: bool
    toward: HullLook | None = None
    progress: float = 0
    """Through its present step, turn or conversion."""

    @property
    def is_at_rest(self) -> bool:
        return self.progress in (0, 1)

    def cells(self, piece: int | None = None) -> list[Cell]:
        """Of the whole ship, or of one section or mount."""
        hull = self.hull
        berths = footprint_at(self.layout.grid, hull, self.mode, self.cell, self.facing).items()
        return [cell for berth, cell in berths if piece in (None, hull.sections[berth], hull.mounts[berth])]

    def spot_of(self, piece: int) -> Vector2:
        """The middle of a section or a mount, which keeps up with the ship while it slides."""
        spots = [Vector2(self.layout.centre(cell)) for cell in self.cells(piece) or [self.cell]]
        return sum(spots, Vector2()) / len(spots) + self.spot - self.layout.centre(self.cell)


def vessel_of(world: World, ship: Stance) -> Vessel:
    hull, layout = world.get(ship.unit, Hull), world.field.layout
    return Vessel(
        hull,
        layout,
        hull_look(world, ship.unit, ship.mode.name),
        ship.cell,
        ship.facing,
        ship.mode.name,
        Vector2(layout.centre(ship.cell)),
        layout.heading(ship.facing) - layout.heading(0),
        {section: world.get(section, Parts).left["core"] for section in sections_of(hull)},
        raised_dome(world, ship.unit) is not None,
    )
