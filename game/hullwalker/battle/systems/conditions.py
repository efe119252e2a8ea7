"""Conditions come and go here. What each one does is data, in `assets/rules.toml`."""

from collections.abc import Iterable

from hullwalker.battle.components import Activation, Affliction, Conditions, Position, Turn
from hullwalker.battle.events import ActivationEnded, Afflicted
from hullwalker.battle.play import Play
from hullwalker.battle.systems.wrecks import wreck
from hullwalker.battle.world import BATTLE, World
from hullwalker.content.rules import Condition


def afflict(play: Play, unit: int, conditions: Iterable[str]) -> None:
    """Give conditions that last until the end of the unit's next activation, or for good."""
    world = play.world
    for name in conditions:
        if not world.has(unit, Position):
            return
        condition, held = play.rules.conditions[name], world.get(unit, Conditions).afflictions
        activations = 2 if world.get(BATTLE, Turn).active == unit else 1
        new = Affliction(name, None if condition.lasting else activations)
        kept = [old for old in held if not _replaces(new, old, condition)]
        world.put(unit, Conditions((*kept, new)))
        play.emit(Afflicted(unit, name))
        if condition.fatal_twice and len(kept) < len(held):
            wreck(play, unit)


def _replaces(new: Affliction, old: Affliction, condition: Condition) -> bool:
    if condition.stacks or old.condition != new.condition:
        return False
    return old == new or not condition.deferred  # one that is in force must not give way to one that waits


def reward_speed(play: Play, moment: ActivationEnded) -> None:
    """A unit that ends far from where it began is harder to hit."""
    world, unit = play.world, moment.unit
    position = world.find(unit, Position)
    if position and is_fast(world, world.get(unit, Activation), position):
        afflict(play, unit, ["fast"])


def is_fast(world: World, activation: Activation, position: Position) -> bool:
    return world.grid.distance(activation.origin, position.cell) >= world.rules.movement.fast_cells


def wear_off(play: Play, moment: ActivationEnded) -> None:
    afflictions = tuple(
        Affliction(held.condition, held.activations and held.activations - 1)
        for held in play.world.get(moment.unit, Conditions).afflictions
        if held.activations != 1
    )
    play.world.put(moment.unit, Conditions(afflictions))
