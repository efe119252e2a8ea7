"""What a system works with while a command is carried out."""

from collections.abc import Callable
from typing import Generic, TypeVar

import esper

from hullwalker.battle.events import AnyEvent, Event
from hullwalker.battle.world import World
from hullwalker.dice.roller import Roller

E = TypeVar("E", bound=Event)


class Play:
    """The true world, the dice, and the events so far. Checks and previews never get one."""

    def __init__(self, world: World, dice: Roller) -> None:
        self.world, self.rules, self.dice = world, world.rules, dice
        self.events: list[AnyEvent] = []

    def emit(self, event: AnyEvent) -> None:
        """Record an event, and let every reaction to it run."""
        self.events.append(event)
        self.world.process(self, event)


class Reaction(esper.Processor, Generic[E]):
    """A rule that runs by itself at one kind of moment, and never asks the player."""

    def __init__(self, moment: type[E], react: Callable[[Play, E], None]) -> None:
        self._moment, self._react = moment, react

    def process(self, play: Play, event: Event) -> None:
        if type(event) is self._moment:
            self._react(play, event)
