"""A unit as the rules see it: one value, gathered from its components.

Previews and the AI suppose a stance (moved, converted, boosted) and pass it to the functions that the
dice use. The systems make the same supposition and then `adopt` it.
"""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from hullwalker.battle.components import (
    Activation,
    Boarder,
    Conditions,
    Crew,
    Hull,
    Inside,
    Modes,
    Parts,
    Position,
    Skimming,
    Stats,
    Traits,
    Turn,
    Wreck,
)
from hullwalker.battle.refusals import Prevented
from hullwalker.battle.ways import HALTED, POINT
from hullwalker.battle.world import BATTLE, World, per_entity, per_world
from hullwalker.content.rules import Effect, Gait, Rules
from hullwalker.content.terms import PARTS_OF_KIND, Ability, Part, PartKind, Scale, UnitTrait
from hullwalker.content.units import Mode
from hullwalker.dice.pool import Pool
from hullwalker.grid.geometry import Cell


class Stance(Struct, frozen=True, eq=False):
    rules: Rules
    unit: int
    side: int
    scale: Scale
    crew: Crew
    parts: dict[Part, int]
    effects: tuple[Effect, ...]
    modes: tuple[Mode, ...]
    mode: Mode
    gait: Gait
    body: Pool
    maneuver: Pool
    cell: Cell
    facing: int
    activation: Activation
    traits: tuple[UnitTrait, ...] = ()
    hull: Hull | None = None
    """For a ship, and for one of its sections or mounts as a target."""
    skimming: int | None = None

    @property
    def airborne(self) -> bool:
        return self.gait.airborne

    @property
    def has_hands(self) -> bool:
        return self.mode.hands and not self.prevented_from("hands")

    @property
    def tempo(self) -> int:
        if self.hull:
            return 1
        return max(1, self.activation.planned_tempo, self.activation.actions)

    @property
    def most_actions(self) -> int:
        if self.hull:  # a ship has no tempo: each mount fires once
            return len(self.hull.mounts)
        limits = [effect.most_actions for effect in self.effects if effect.most_actions is not None]
        return min([self.rules.actions.most, *limits])

    @property
    def actions_left(self) -> int:
        if self.activation.evading:
            return 0
        most = self.tempo if self.activation.locked and not self.hull else self.most_actions
        return max(0, most - self.activation.actions)

    @property
    def speed(self) -> int:
        speed = self.mode.speed
        for effect in self.effects:
            if self.mode.gait in effect.stops:
                return 0
            if self.mode.gait in effect.halves:
                speed = halved(speed)
        return speed

    @property
    def allowance(self) -> int:
        """Its move for this activation, boosts included, in quarter points."""
        speed = self.speed
        if self.activation.evading:
            return halved(speed) * POINT
        return (speed + self.activation.boosts * halved(speed)) * POINT

    @property
    def move_left(self) -> float:
        return max(0, self.allowance - self.activation.spent) / POINT

    def prevented_from(self, ability: Ability) -> Prevented | None:
        for effect in self.effects:
            if ability in effect.forbids:
                return Prevented(effect.name)
        return None

    def is_allowed(self, ability: Ability) -> bool:
        return any(ability in effect.allows for effect in self.effects)

    def has_lost(self, kind: PartKind) -> bool:
        """Whether it had such a part and has none left."""
        return all(self.parts.get(part) == 0 for part in PARTS_OF_KIND[kind])

    def mode_named(self, name: str) -> Mode | None:
        return next((mode for mode in self.modes if mode.name == name), None)

    def having(self, **activation: object) -> "Stance":
        """Itself, with these fields of its activation changed."""
        return replace(self, activation=replace(self.activation, **activation))

    def at(self, cell: Cell, facing: int) -> "Stance":
        return replace(self, cell=cell, facing=facing)

    def after_actions(self, count: int = 1) -> "Stance":
        return self.having(actions=self.activation.actions + count)

    def boosted(self) -> "Stance":
        return self.after_actions().having(boosts=self.activation.boosts + 1)

    def having_used(self, piece: int) -> "Stance":
        """A ship that has used a mount or a section, which takes no action."""
        return self.having(fired=(*self.activation.fired, piece))

    def halted(self) -> "Stance":
        return self.having(spent=HALTED, run=0)

    def in_mode(self, mode: Mode) -> "Stance":
        """Itself in another mode, with that mode's own body and maneuver."""
        gait = self.rules.gaits[mode.gait]
        return replace(self, mode=mode, gait=gait, body=mode.body, maneuver=mode.maneuver)

    def converted(self, mode: Mode) -> "Stance":
        return (self if self.converts_freely else self.after_actions()).having_become(mode)

    def having_become(self, mode: Mode) -> "Stance":
        """Converted, as part of something that has been paid for."""
        return _in_mid_conversion(self.in_mode(mode).having(modes=(*self.activation.modes, mode.name), run=0))

    @property
    def converts_freely(self) -> bool:
        return len(self.activation.modes) <= self.rules.actions.free_converts

    def at_rest(self) -> "Stance":
        """Itself as the enemy will find it once its activation has ended."""
        planned = self.activation.planned_tempo if self.activation.locked else 0
        return self.in_mode(self.mode).having(modes=(self.mode.name,), planned_tempo=planned, over=True)

    def refreshed(self) -> "Stance":
        """Itself as its next activation starts."""
        last = self.activation
        activation = Activation(self.cell, (self.mode.name,), aiming=last.aimed, evaded_before=last.evading)
        return replace(self.in_mode(self.mode), activation=activation)


def halved(speed: int) -> int:
    return (speed + 1) // 2


def place_of(world: World, unit: int) -> Position | Wreck:
    """A unit inside a ship is where the ship is."""
    inside = world.find(unit, Inside)
    return place_of(world, inside.ship) if inside else world.find(unit, Position) or world.get(unit, Wreck)


def stance_of(world: World, unit: int) -> Stance:
    """A unit on the board or inside a ship, as it stands."""
    return _on_its_own(world, unit) or _gathered(world, unit)


@per_entity
def _on_its_own(world: World, unit: int) -> Stance | None:
    """None inside a ship, which can move without any change to the unit."""
    return None if world.has(unit, Inside) else _gathered(world, unit)


def _gathered(world: World, unit: int) -> Stance:
    stats, position, modes = world.get(unit, Stats), place_of(world, unit), world.get(unit, Modes)
    traits, skimming = world.find(unit, Traits), world.find(unit, Skimming)
    mode = next(mode for mode in modes.available if mode.name == modes.current)
    stance = Stance(
        rules=world.rules,
        unit=unit,
        side=stats.side,
        scale=stats.scale,
        crew=world.get(unit, Crew),
        parts=world.get(unit, Parts).left,
        effects=tuple(_effects(world, unit)),
        modes=modes.available,
        mode=mode,
        gait=world.rules.gaits[mode.gait],
        body=mode.body,
        maneuver=mode.maneuver,
        cell=position.cell,
        facing=position.facing,
        activation=world.get(unit, Activation),
        traits=traits.names if traits else (),
        hull=world.find(unit, Hull),
        skimming=skimming.ship if skimming else None,
    )
    return _in_mid_conversion(stance)


def acting(world: World, unit: int) -> Stance:
    """A unit as it would take its next order: in its present activation, or else in a new one."""
    stance = stance_of(world, unit)
    return stance if world.get(BATTLE, Turn).active == unit else stance.refreshed()


@per_world
def stances(world: World) -> list[Stance]:
    """Every unit on the board."""
    return [stance_of(world, unit) for unit, _ in world.each(Position)]


def roll_call(world: World) -> list[Stance]:
    """Every unit that has activations: those on the board, and boarders."""
    return [*stances(world), *[stance_of(world, unit) for unit, _ in world.each(Boarder)]]


def enemies_of(world: World, side: int) -> list[Stance]:
    return [stance for stance in stances(world) if stance.side != side]


def adopt(world: World, stance: Stance) -> None:
    """Make a supposed place, mode and activation real."""
    world.put(stance.unit, Modes(stance.modes, stance.mode.name), stance.activation)
    if not world.has(stance.unit, Inside):
        world.put(stance.unit, Position(stance.cell, stance.facing))


def _in_mid_conversion(stance: Stance) -> Stance:
    """Until its activation ends, a unit has the lowest body and maneuver of the modes it has been in."""
    if len(stance.activation.modes) == 1:
        return stance
    used = [mode for mode in stance.modes if mode.name in stance.activation.modes]
    return replace(stance, body=min(mode.body for mode in used), maneuver=min(mode.maneuver for mode in used))


def _effects(world: World, unit: int) -> Iterator[Effect]:
    for affliction in world.get(unit, Conditions).afflictions:
        condition = world.rules.conditions[affliction.condition]
        if not condition.deferred or affliction.activations in (1, None):
            yield condition
    left = world.get(unit, Parts).left
    for kind, loss in world.rules.part_losses.items():
        lost = sum(left.get(part) == 0 for part in PARTS_OF_KIND[kind])
        if effect := (None, loss.one, loss.both or loss.one)[lost]:
            yield effect
