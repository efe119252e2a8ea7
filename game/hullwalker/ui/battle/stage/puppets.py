"""Units as they appear at this instant, which may be part-way through a step."""

from dataclasses import dataclass, field

from msgspec.structs import replace
from pygame import Vector2

from hullwalker.art.look import Look
from hullwalker.battle.components import Activation, Hull, Modes, Parts, Position, Stats, Wreck
from hullwalker.battle.occupancy import occupants
from hullwalker.battle.ships.decks import decks
from hullwalker.battle.world import World
from hullwalker.grid.geometry import Cell
from hullwalker.ui.portraits import lost_parts

_SHARING_OFFSET = Vector2(0.19, 0.05)
"""In cell widths: how far each of two small units stands from their cell's centre."""


@dataclass
class Puppet:
    unit: int
    look: Look
    cell: Cell
    spot: Vector2
    facing: int
    core: int
    full_core: int
    shares_cell: bool = False
    evading: bool = False
    middle: Vector2 = field(default_factory=Vector2)
    """From its spot to the middle of its sprite, as last drawn."""
    flash: float = 0
    """From 1 down to 0 after a hit."""

    @property
    def chest(self) -> Vector2:
        return self.spot + self.middle


def puppet_of(world: World, unit: int) -> Puppet | None:
    """None for a ship, for a unit that is not on the board, and for a wreck with no ground to lie on."""
    place = world.find(unit, Position) or world.find(unit, Wreck)
    if place is None or world.has(unit, Hull):
        return None
    puppet = puppet_at(world, unit, place.cell, place.facing, world.get(unit, Modes).current)
    if isinstance(place, Wreck):
        puppet.look = replace(puppet.look, wrecked=True)
        return (
            puppet
            if "legs" in world.field.terrain[place.cell].costs and place.cell not in decks(world)
            else None
        )
    sharers = [stance.unit for stance in occupants(world)[place.cell]]
    if len(sharers) > 1:
        puppet.spot += _SHARING_OFFSET * world.field.layout.tile_width * (1 if sharers.index(unit) else -1)
        puppet.shares_cell = True
    puppet.evading = world.get(unit, Activation).evading
    return puppet


def puppet_at(world: World, unit: int, cell: Cell, facing: int, mode: str) -> Puppet:
    layout, stats, parts = world.field.layout, world.get(unit, Stats), world.get(unit, Parts)
    look = Look(
        world.field.content.units[stats.chassis].rig,
        stats.side,
        mode,
        layout.heading(facing),
        lost_parts(parts),
    )
    return Puppet(
        unit, look, cell, Vector2(layout.centre(cell)), facing, parts.left["core"], parts.full["core"]
    )
