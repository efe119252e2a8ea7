"""Choosing who plays a side."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from hullwalker.ai.opponents import HUMAN, OPPONENTS
from hullwalker.ui import theme
from hullwalker.ui.app import App
from hullwalker.ui.menus.buttons import GAP, Button, column
from hullwalker.ui.menus.dialogs import Dialog
from hullwalker.ui.pen import Pen

_WIDTH = 520
_ROW_HEIGHT = 60
_PLAYERS = {HUMAN: "You, or a friend who takes turns at this window"} | {
    name: opponent.description for name, opponent in OPPONENTS.items()
}


class PlayerChoice(Dialog):
    def __init__(self, app: App, side_name: str, player: str, choose: Callable[[str], None]) -> None:
        super().__init__(app, f"Who plays {side_name}?")
        self._player, self._choose = player, choose

    def lay_out(self, area: Rect) -> list[Button]:
        inside = self.place(area, _WIDTH, len(_PLAYERS) * (_ROW_HEIGHT + GAP) - GAP)
        places = column(Rect(inside.topleft, (_WIDTH, _ROW_HEIGHT)), len(_PLAYERS))
        return [
            Button(
                rect,
                player.capitalize(),
                partial(self._pick, player),
                "chosen" if player == self._player else "plain",
                partial(_draw_player, player),
            )
            for rect, player in zip(places, _PLAYERS, strict=True)
        ]

    def _pick(self, player: str) -> None:
        self.back()
        self._choose(player)


def _draw_player(player: str, pen: Pen, rect: Rect) -> None:
    pen.text(player.capitalize(), (rect.left + 20, rect.top + 9), 18, bold=True)
    pen.text(_PLAYERS[player], (rect.left + 20, rect.top + 33), 15, theme.DIM, width=rect.width - 40)
