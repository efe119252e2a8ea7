"""Units as they appear at this instant, which may be part-way through a step."""

from dataclasses import dataclass, field

from pygame import Vector2

from hullwalker.art.look import Look
from hullwalker.battle.components import Activation, Modes, Parts, Position, Stats, Wreck
from hullwalker.battle.occupancy import occupants
from hullwalker.battle.world import World
from hullwalker.grid.geometry import Cell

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
    """None for a unit that has left the board."""
    place = world.find(unit, Position) or world.find(unit, Wreck)
    if place is None:
        return None
    layout, stats, parts = world.field.layout, world.get(unit, Stats), world.get(unit, Parts)
    wrecked = isinstance(place, Wreck)
    look = Look(
        world.field.content.units[stats.chassis].rig,
        stats.side,
        world.get(unit, Modes).current,
        layout.heading(place.facing),
        lost_parts(parts),
        wrecked=wrecked,
    )
    spot = Vector2(layout.centre(place.cell))
    sharers = [] if wrecked else [stance.unit for stance in occupants(world)[place.cell]]
    if len(sharers) > 1:
        spot += _SHARING_OFFSET * layout.tile_width * (1 if sharers.index(unit) else -1)
    evading = world.get(unit, Activation).evading
    return Puppet(
        unit,
        look,
        place.cell,
        spot,
        place.facing,
        parts.left["core"],
        parts.full["core"],
        len(sharers) > 1,
        evading,
    )


def lost_parts(parts: Parts) -> frozenset[str]:
    return frozenset(part for part, left in parts.left.items() if not left and part != "core")
