"""The barrier that a hit on a ship meets: wards, a dome or a deflector."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from hullwalker.battle.components import Deflector, Dome, Section, Wards
from hullwalker.battle.ships.decks import deck_ridden, section_of, working
from hullwalker.battle.stance import Stance
from hullwalker.battle.world import World, per_world
from hullwalker.content.terms import SCALE_RANK, Scale


class Screen(Struct, frozen=True):
    kind: Literal["wards", "dome", "deflector"]
    mount: int
    left: int = 0
    """Blocks for wards; points for a deflector."""
    disc: int = 0
    """What one disc takes off."""
    discs: int = 1
    """How many may meet this hit."""
    drains: bool = True

    def meet(self, total: int) -> tuple[int, "Screen"]:
        """What it takes off a damage total, and itself afterward."""
        if self.kind == "dome":
            return total, self
        used = min(self.left, self.discs if self.kind == "wards" else total)
        soaked = min(total, used * self.disc) if self.kind == "wards" else used
        return soaked, replace(self, left=self.left - used)


@per_world
def raised_dome(world: World, ship: int) -> int | None:
    """The emitter, if the ship's dome is up."""
    return next((mount for mount, dome in working(world, ship, Dome) if dome.up), None)


def dome_over(world: World, stance: Stance) -> int | None:
    """The emitter of the dome that a unit or ship is under."""
    deck = deck_ridden(world, stance)
    ship = stance.hull.ship if stance.hull else deck.ship if deck else None
    return None if ship is None else raised_dome(world, ship)


def deflector_of(world: World, section: int) -> Screen | None:
    """None once it is used up for the round, or its emitter is lost."""
    for mount, deflector in working(world, world.get(section, Section).ship, Deflector):
        if deflector.left and section_of(world, mount) == section:
            return Screen("deflector", mount, deflector.left)
    return None


def screen_for(world: World, section: int, scale: Scale, *, discs: int = 1) -> Screen | None:
    """What a hit from outside meets. With no `discs`, it passes under wards."""
    numbers, ship = world.rules.ships.barriers, world.get(section, Section).ship
    worth_a_barrier = SCALE_RANK[scale] >= SCALE_RANK[numbers.least_scale]
    if (emitter := raised_dome(world, ship)) is not None:
        return Screen("dome", emitter, drains=worth_a_barrier)
    if not worth_a_barrier:
        return None
    for mount, wards in working(world, ship, Wards):
        if wards.blocks and discs:
            return Screen("wards", mount, wards.blocks, numbers.disc_soak, discs)
    return deflector_of(world, section)


def as_it_is_now(world: World, screen: Screen) -> Screen:
    if screen.kind == "dome":
        return screen
    left = (
        world.get(screen.mount, Wards).blocks
        if screen.kind == "wards"
        else world.get(screen.mount, Deflector).left
    )
    return replace(screen, left=left)
