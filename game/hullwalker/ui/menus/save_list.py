"""The list of saves. Only those on the page are read."""

from datetime import date, datetime
from functools import partial

from pygame import Rect

from hullwalker.art.palette import SIDE_COLOURS
from hullwalker.errors import UserError
from hullwalker.storage.save_folder import SaveFile, Summary, delete_save, list_saves
from hullwalker.tiled.words import printable
from hullwalker.ui import theme
from hullwalker.ui.app import App
from hullwalker.ui.menus import routes
from hullwalker.ui.menus.buttons import GAP, Button
from hullwalker.ui.menus.dialogs import complain, confirm, footer
from hullwalker.ui.menus.page import Page
from hullwalker.ui.pen import Pen

_ROW_HEIGHT = 62
_DELETE_WIDTH = 110
_RIGHT_COLUMN = 380


class SaveListScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "LOAD A BATTLE", widest=1120)
        self._files = list_saves()

    def lay_out(self, area: Rect) -> list[Button]:
        self.place(area)
        buttons = []
        for rect, file in self.rows(self._files, self.body.width - _DELETE_WIDTH - GAP, _ROW_HEIGHT):
            load = partial(routes.to_saved_battle, self.app, file.path)
            beside = Rect(rect.right + GAP, rect.top, _DELETE_WIDTH, rect.height)
            buttons += [
                Button(rect, file.path.name, load, face=partial(_draw_save, file)),
                Button(beside, f"Delete {file.path.name}", partial(self._ask, file), face=_draw_delete),
            ]
        return buttons + self.page_turners() + footer(self.frame, [("Back", self.back, "plain")])

    def paint(self, pen: Pen) -> None:
        super().paint(pen)
        if not self._files:
            pen.panel(self.body)
            words = "Nothing is saved yet. A battle saves itself as you play."
            pen.text(words, self.body.center, 19, theme.DIM, anchor="center")

    def _ask(self, file: SaveFile) -> None:
        words = f"{_name_of(file)}\nSaved {_when(file.written)}. Deleting it cannot be undone."
        confirm(self.app, "Delete this save?", words, "Delete", partial(self._delete, file))

    def _delete(self, file: SaveFile) -> None:
        try:
            delete_save(file.path)
        except UserError as error:
            complain(self.app, "The save is still there", str(error))
        self._files = list_saves()
        self.refresh()


def _draw_save(file: SaveFile, pen: Pen, rect: Rect) -> None:
    left, right, upper, lower = rect.left + 20, rect.right - 18, rect.centery - 12, rect.centery + 13
    width = right - left - _RIGHT_COLUMN
    pen.text(_name_of(file), (left, upper), 19, bold=True, anchor="midleft", width=right - left - 200)
    pen.text(_when(file.written), (right, upper), 15, theme.DIM, anchor="midright")
    summary = file.summary
    if not isinstance(summary, Summary):
        pen.text(printable(str(summary)), (left, lower), 15, theme.RED, anchor="midleft", width=right - left)
        return
    stage = "Finished" if summary.finished else f"Round {summary.round}"
    after = pen.text(stage, (left, lower), 15, theme.CYAN, bold=True, anchor="midleft").right + 10
    detail = "Autosave" if summary.name is None else summary.title
    pen.text(detail, (after, lower), 15, theme.DIM, anchor="midleft", width=width - (after - left))
    for side, player in sorted(summary.players.items(), reverse=True)[: len(SIDE_COLOURS)]:
        words = pen.text(player.capitalize(), (right, lower), 15, anchor="midright", width=70)
        pen.fill(Rect(words.left - 14, lower - 4, 9, 9), SIDE_COLOURS.get(side, theme.OFF))
        right = words.left - 28


def _draw_delete(pen: Pen, rect: Rect) -> None:
    pen.text("Delete", rect.center, 16, theme.DIM, anchor="center")


def _name_of(file: SaveFile) -> str:
    if isinstance(file.summary, Summary):
        return file.summary.name or file.summary.title
    return printable(file.path.name)


def _when(written: float) -> str:
    moment = datetime.fromtimestamp(written)
    days = (date.today() - moment.date()).days
    day = {0: "today", 1: "yesterday"}.get(days) or f"{moment.day} {moment:%b %Y}"
    return f"{day}, {moment:%H:%M}"
