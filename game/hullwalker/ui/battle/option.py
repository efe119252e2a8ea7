"""One thing that a button or a key does, with why it cannot, if it cannot."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hullwalker.battle.commands import Command
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.rulebook import check
from hullwalker.grid.geometry import Cell
from hullwalker.ui.battle.commander import Commander


class Option(NamedTuple):
    name: str
    tip: str
    act: Callable[[], None]
    refusal: Refusal | str | None = None
    key: str = ""
    chosen: bool = False
    risky: bool = False
    any_time: bool = False
    """It works even when it is not the player's turn."""
    detail: str = ""
    area: tuple[Cell, ...] = ()
    """Cells to mark while the mouse is on it."""


def take(commander: Commander, option: Option) -> None:
    if option.refusal:
        commander.refuse(option.refusal)
    elif option.any_time or commander.director.awaits_player:
        option.act()


def ordering(commander: Commander, name: str, tip: str, command: Command, key: str = "") -> Option:
    return Option(name, tip, partial(commander.order, [command]), check(commander.world, command), key)
