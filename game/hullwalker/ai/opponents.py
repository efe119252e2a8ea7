"""Who can play a side. An opponent's module is imported only when it first thinks."""

from collections.abc import Callable, Generator, Iterator
from importlib import import_module
from typing import TypeVar

from msgspec import Struct

from hullwalker.battle.commands import Command
from hullwalker.battle.world import World
from hullwalker.dice.roller import Roller

T = TypeVar("T")

HUMAN = "human"

Thinking = Generator[None, None, T]
"""Work that pauses every millisecond or two, and returns its result."""

Orders = Iterator[Command | None]
"""One activation's commands, with None for each pause. The view shows each one's result before the next."""

Mind = Callable[[World, Roller], Orders]


class Opponent(Struct, frozen=True):
    module: str
    description: str

    def mind(self) -> Mind:
        activate: Mind = import_module(self.module).activate
        return activate


OPPONENTS = {
    "random": Opponent("hullwalker.ai.random", "Does anything that the rules allow"),
    "rusher": Opponent("hullwalker.ai.rusher", "Charges the nearest enemy and fires its best weapon"),
    "veteran": Opponent("hullwalker.ai.veteran.mind", "Uses cover, objectives and its modes"),
}
