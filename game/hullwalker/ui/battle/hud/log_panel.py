"""The log: its last few lines or, opened, all of it with every die."""

from collections.abc import Iterator, Sequence
from itertools import islice

from pygame import Rect

from hullwalker.art.palette import SIDE_COLOURS
from hullwalker.battle.events import Event, Moved, Sailed
from hullwalker.battle.world import World
from hullwalker.ui import theme
from hullwalker.ui.battle.chronicle import Entry, entry_for
from hullwalker.ui.battle.hud import dice
from hullwalker.ui.battle.hud.sheet import CARD_WIDTH, MARGIN, Sheet

_TOP = 66
_SHUT_LINES = 4
_LINE = 17
_DICE_WIDTH = CARD_WIDTH - 116


class LogPanel:
    def __init__(self) -> None:
        self.is_open = False
        self.rect = Rect()
        self._scrolled = 0

    def toggle(self) -> None:
        self.is_open, self._scrolled = not self.is_open, 0

    def scroll(self, entries: int) -> None:
        self._scrolled = max(0, self._scrolled + entries)

    def draw(self, sheet: Sheet, world: World, log: Sequence[Event]) -> None:
        """Opened, it reaches down to whatever card is already drawn beneath it."""
        column = sheet.area.right - CARD_WIDTH // 2
        cards = [
            spot.rect.top
            for spot in sheet.hotspots
            if spot.rect.top > _TOP and spot.rect.left < column < spot.rect.right
        ]
        room = min([sheet.area.bottom - 150, *cards]) - _TOP - 4
        height = room if self.is_open else _SHUT_LINES * _LINE + 10
        self.rect = Rect(sheet.area.right - MARGIN - CARD_WIDTH, _TOP, CARD_WIDTH, height)
        sheet.card(self.rect, theme.EDGE if self.is_open else theme.EDGE_OFF)
        if self.is_open:
            self._scrolled = max(0, len(list(islice(_newest_first(world, log), self._scrolled + 1))) - 1)
            self._draw_open(sheet, islice(_newest_first(world, log), self._scrolled, None))
            return
        news = (entry for entry in _newest_first(world, log) if entry.headline)
        for index, entry in enumerate(islice(news, _SHUT_LINES)):
            top = self.rect.bottom - 5 - (index + 1) * _LINE
            self._draw_bullet(sheet, top, entry)
            colour = theme.DIM if index else theme.TEXT
            sheet.text(
                entry.text.partition(" (")[0], (self.rect.left + 20, top), 13, colour, width=CARD_WIDTH - 30
            )

    def _draw_open(self, sheet: Sheet, entries: Iterator[Entry]) -> None:
        left, top = self.rect.left + 20, self.rect.bottom - 6
        for entry in entries:
            text = sheet.paragraph(entry.text, CARD_WIDTH - 30, 13, theme.TEXT if entry.side else theme.CYAN)
            heights = [dice.rows_for(throw, _DICE_WIDTH) * dice.PITCH for _, throw in entry.throws]
            top -= round(text.height / sheet.scale) + sum(heights) + 4
            if top < self.rect.top + 6:
                return
            self._draw_bullet(sheet, top, entry)
            row = sheet.image(text, (left, top)).bottom + 1
            for (label, throw), height in zip(entry.throws, heights, strict=True):
                sheet.text(label, (left, row), 12, theme.DIM)
                dice.draw_throw(sheet, Rect(left + 50, row, _DICE_WIDTH, height), throw)
                pips = f"+{throw.roll.pool.pips} " if throw.roll.pool.pips and not throw.roll.void else ""
                sheet.text(f"{pips}= {throw.total}", (self.rect.right - 10, row), 13, anchor="topright")
                row += height

    def _draw_bullet(self, sheet: Sheet, top: int, entry: Entry) -> None:
        if entry.side:
            sheet.fill(Rect(self.rect.left + 11, top + 3, 4, 10), SIDE_COLOURS[entry.side])


def _newest_first(world: World, log: Sequence[Event]) -> Iterator[Entry]:
    """A run of steps is told once, by where it ended."""
    later: Event | None = None
    for event in reversed(log):
        if not (isinstance(event, Moved | Sailed) and type(later) is type(event)) and (
            entry := entry_for(world, event)
        ):
            yield entry
        later = event
