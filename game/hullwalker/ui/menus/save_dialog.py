"""Asking for a save's name."""

from collections.abc import Callable

from pygame import Rect
from pygame_gui.elements import UITextEntryLine

from hullwalker.errors import UserError
from hullwalker.ui import theme
from hullwalker.ui.app import App
from hullwalker.ui.match import Match
from hullwalker.ui.menus.buttons import HEIGHT, Button
from hullwalker.ui.menus.dialogs import Dialog, footer
from hullwalker.ui.pen import Pen

_WIDTH = 560
_LONGEST_NAME = 60


class SaveDialog(Dialog):
    def __init__(self, app: App, match: Match, saved: Callable[[str], None]) -> None:
        super().__init__(app, "Save the battle")
        self._match, self._saved = match, saved
        self._usual_name = f"{match.battle.field.scenario.title}, round {match.battle.turn.round}"
        self._line: UITextEntryLine | None = None
        self.problem: str | None = None

    def lay_out(self, area: Rect) -> list[Button]:
        self._inside = self.place(area, _WIDTH, 2 * HEIGHT + 50)
        self._line = self.entry(Rect(self._inside.topleft, (_WIDTH, HEIGHT)), self._name(), _LONGEST_NAME)
        return footer(self._inside, [("Cancel", self.back, "plain"), ("Save", self._save, "default")])

    def paint(self, pen: Pen) -> None:
        super().paint(pen)
        words = self.problem or "Earlier saves are kept, even those of the same name."
        at = self._inside.left, self._inside.top + HEIGHT + 10
        pen.text(words, at, 15, theme.RED if self.problem else theme.DIM, width=self._inside.width)

    def _name(self) -> str:
        return (self._line and self._line.get_text().strip()) or self._usual_name

    def _save(self) -> None:
        name = self._name()
        try:
            self._match.save(name)
        except UserError as error:
            self.problem = str(error)
            return
        self.back()
        self._saved(name)
