"""The menu that Esc opens over a battle."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from hullwalker.ai.opponents import HUMAN
from hullwalker.battle.systems.victory import sides_in
from hullwalker.ui import theme
from hullwalker.ui.app import App
from hullwalker.ui.match import Match
from hullwalker.ui.menus import routes
from hullwalker.ui.menus.buttons import GAP, HEIGHT, Button, column
from hullwalker.ui.menus.controls import ControlsPage
from hullwalker.ui.menus.dialogs import Dialog, Offer, confirm
from hullwalker.ui.menus.save_dialog import SaveDialog
from hullwalker.ui.pen import Pen

_WIDTH = 340
_NOTE = 30


class PauseMenu(Dialog):
    def __init__(self, app: App, match: Match, concede: Callable[[int], None]) -> None:
        super().__init__(app, match.battle.field.scenario.title)
        self._match, self._concede = match, concede
        self.note = f"Round {match.battle.turn.round} of {match.battle.field.scenario.rounds}", theme.DIM

    def lay_out(self, area: Rect) -> list[Button]:
        app, side = self.app, self._conceding_side()
        offers: list[Offer] = [
            ("Resume", self.back, "default"),
            ("Save", lambda: app.push(SaveDialog(app, self._match, self._report_saved)), "plain"),
            ("Load", self._load, "plain"),
            ("Restart", self._ask_to_restart, "plain"),
            ("Concede", partial(self._ask_to_concede, side) if side else None, "plain"),
            ("Controls", lambda: app.push(ControlsPage(app)), "plain"),
            ("Main menu", self._leave, "plain"),
        ]
        self._inside = self.place(area, _WIDTH, _NOTE + len(offers) * (HEIGHT + GAP) - GAP)
        places = column(Rect(self._inside.left, self._inside.top + _NOTE, _WIDTH, HEIGHT), len(offers))
        return [Button(rect, *offer) for rect, offer in zip(places, offers, strict=True)]

    def paint(self, pen: Pen) -> None:
        super().paint(pen)
        problem = self._match.save_problem
        words, colour = (problem, theme.RED) if problem and self.note[1] == theme.DIM else self.note
        pen.text(words, (self._inside.left, self._inside.top - 8), 16, colour, width=_WIDTH)

    def _conceding_side(self) -> int | None:
        """The human whose turn it is, or else the only one."""
        turn = self._match.battle.turn.side
        humans = [
            side for side in sides_in(self._match.battle.view(turn)) if self._match.players[side] == HUMAN
        ]
        if turn in humans:
            return turn
        return humans[0] if len(humans) == 1 else None

    def _report_saved(self, name: str) -> None:
        self.note = f"Saved as {name}", theme.GREEN

    def _load(self) -> None:
        self._match.wait_for_autosave()  # or the list might hold a file that is about to go
        routes.to_saves(self.app)

    def _ask_to_restart(self) -> None:
        words = "The same sides start again from round 1, with new dice."
        restart = partial(routes.to_battle, self.app, self._match.restarted)
        confirm(self.app, "Restart the battle?", words, "Restart", restart)

    def _ask_to_concede(self, side: int) -> None:
        def give_up() -> None:
            self.back()
            self._concede(side)

        name = self._match.battle.field.scenario.side_name(side)
        confirm(self.app, "Concede?", f"{name} will leave the battle, and lose it.", "Concede", give_up)

    def _leave(self) -> None:
        """To the title screen, asking first only if that would lose the battle."""
        app, match = self.app, self._match
        match.autosave()
        match.wait_for_autosave()
        if match.save_problem:
            words = f"{match.save_problem}. What has happened since the last save will be lost."
            confirm(app, "Leave without saving?", words, "Leave", partial(routes.to_title, app))
        else:
            routes.to_title(app)
