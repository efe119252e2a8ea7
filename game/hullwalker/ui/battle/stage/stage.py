"""What is on the board at this instant, for clips to change and the painter to draw."""

from collections.abc import Iterable, Set
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect, Vector2

from hullwalker.art.look import BLEND_STEPS, Look
from hullwalker.art.palette import SIDE_COLOURS
from hullwalker.art.studio import Studio
from hullwalker.battle.components import Inside, Modes, Stats, Turn
from hullwalker.battle.ships.decks import piece_of
from hullwalker.battle.stance import place_of, stances
from hullwalker.battle.world import BATTLE, Change, World
from hullwalker.content.units import Mode
from hullwalker.ui.battle.stage import effects
from hullwalker.ui.battle.stage.camera import Camera
from hullwalker.ui.battle.stage.effects import Effect
from hullwalker.ui.battle.stage.puppets import Puppet, puppet_of
from hullwalker.ui.battle.stage.vessels import Vessel, vessel_of
from hullwalker.ui.pen import scale_for
from hullwalker.ui.theme import Colour

_BANNER_SECONDS = 1.4
_FLASH_SECONDS = 0.18
_CAPTION_LINES = 4


class Banner(NamedTuple):
    title: str
    subtitle: str
    colour: Colour


class Stage:
    def __init__(self, world: World, camera: Camera, studio: Studio, humans: Set[int]) -> None:
        self.world, self.camera, self.studio, self.humans = world, camera, studio, humans
        self.puppets: dict[int, Puppet] = {}
        self.vessels: dict[int, Vessel] = {}
        self.effects: list[Effect] = []
        self.banner: Banner | None = None
        self.banner_left = 0.0
        self.acting: int | None = None
        """The unit whose activation is being shown."""
        self.version = 0
        """Counts changes to `world`, so that the player's side knows when to look again."""
        self._captions: dict[tuple[int, int], Effect] = {}
        self.settle(())

    @property
    def clear_area(self) -> Rect:
        """The part of the window that the cards leave free."""
        width, height = self.camera.size
        scale, margin = scale_for(self.camera.size), self.camera.cell_width * 0.6
        return Rect(margin, 70 * scale + margin, width - 2 * margin, height - 300 * scale - margin)

    def settle(self, changes: Iterable[Change]) -> None:
        """Apply a step's changes, and put every puppet where the world has it."""
        side_before = self.world.get(BATTLE, Turn).side
        self.world.apply(changes)
        turn, scenario = self.world.get(BATTLE, Turn), self.world.field.scenario
        if turn.side != side_before and turn.activations > 1 and scenario.turns == "units":
            reason = "goes twice: it has twice as many waiting"
            self.announce(Banner(scenario.side_name(turn.side), reason, SIDE_COLOURS[turn.side]))
        self.version += 1
        before = self.puppets
        fresh = (puppet_of(self.world, unit) for unit, _ in self.world.each(Stats))
        self.puppets = {puppet.unit: puppet for puppet in fresh if puppet}
        self.vessels = {ship.unit: vessel_of(self.world, ship) for ship in stances(self.world) if ship.hull}
        for unit in self.puppets.keys() & before.keys():
            self.puppets[unit].middle, self.puppets[unit].flash = before[unit].middle, before[unit].flash

    def chest(self, entity: int) -> Vector2:
        """The middle of a unit, a section or a mount. A unit inside a ship is at its hangar or core."""
        if entity in self.puppets:
            return self.puppets[entity].chest
        world = self.world
        if inside := world.find(entity, Inside):
            return self.chest(inside.hangar or inside.ship)
        piece = piece_of(world, entity)
        if piece and piece.ship in self.vessels:
            return self.vessels[piece.ship].spot_of(entity)
        return Vector2(self.camera.layout.centre(place_of(world, piece.ship if piece else entity).cell))

    def muzzle(self, unit: int, weapon: int) -> Vector2:
        return self.chest(weapon if unit in self.vessels else unit)

    def mode_of(self, puppet: Puppet) -> Mode:
        modes = self.world.get(puppet.unit, Modes).available
        return next(mode for mode in modes if mode.name == puppet.look.mode)

    def reveal(self, *spots: Vector2) -> None:
        for spot in spots:
            self.camera.reveal(spot, self.clear_area)

    def announce(self, banner: Banner) -> None:
        self.banner, self.banner_left = banner, _BANNER_SECONDS

    def say(self, unit: int, words: str, colour: Colour, *, large: bool = False) -> None:
        """Float words over a unit, on the lowest line that is free."""

        def age(line: int) -> float:
            earlier = self._captions.get((unit, line))
            return earlier.age / earlier.seconds if earlier in self.effects else 1

        line = max(range(_CAPTION_LINES), key=age)
        self._captions[unit, line] = effects.caption(self.chest(unit), words, colour, line, large=large)
        self.effects.append(self._captions[unit, line])

    def prepare(self, unit: int) -> None:
        """Have a unit's conversions drawn ahead, since it may be about to make one."""
        if unit not in self.puppets:
            return
        look = self.puppets[unit].look
        for mode in self.world.get(unit, Modes).available:
            self.studio.prefetch(conversion_looks(look, mode.name), self.camera.cell_width)

    def prepare_all(self) -> None:
        """Have every machine drawn ahead at every heading."""
        looks = dict.fromkeys(replace(puppet.look, heading=0) for puppet in self.puppets.values())
        headings = [self.world.field.layout.heading(facing) for facing in self.world.grid.facings]
        turned = [replace(look, heading=heading) for look in looks for heading in headings]
        self.studio.prefetch(turned, self.camera.cell_width)

    def update(self, seconds: float) -> bool:
        """Age whatever fades by itself, and return whether there was any."""
        flashing = [puppet for puppet in self.puppets.values() if puppet.flash]
        lively = bool(self.effects or self.banner or flashing)
        for puppet in flashing:
            puppet.flash = max(0, puppet.flash - seconds / _FLASH_SECONDS)
        for effect in self.effects:
            effect.age += seconds
        self.effects = [effect for effect in self.effects if effect.age < effect.seconds]
        self.banner_left -= seconds
        if self.banner_left <= 0:
            self.banner = None
        return self.camera.update(seconds) or lively


def conversion_looks(look: Look, mode: str) -> list[Look]:
    return [replace(look, toward=mode, blend=blend) for blend in range(BLEND_STEPS + 1)]
