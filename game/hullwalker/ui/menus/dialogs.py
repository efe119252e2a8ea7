"""Forms that open over another scene."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from hullwalker.ui import theme
from hullwalker.ui.app import App
from hullwalker.ui.menus.buttons import HEIGHT, Action, Button, Style, row
from hullwalker.ui.menus.form import Form
from hullwalker.ui.pen import Pen

MARGIN = 24
HEADING = 64

Offer = tuple[str, Action | None, Style]

_DIMMED = (84, 92, 108)
_QUESTION_WIDTH = 560
_MOST_LETTERS = 400


class Dialog(Form):
    """A plate in the middle of the scene beneath, which is dimmed."""

    def __init__(self, app: App, heading: str, accent: theme.Colour = theme.CYAN) -> None:
        super().__init__(app)
        self.plate = Rect()
        self._heading, self._accent = heading, accent
        self._beneath = app.scene

    def place(self, area: Rect, width: int, height: int) -> Rect:
        """Size the plate to hold this much under its heading, and return where that goes."""
        self.plate = Rect(0, 0, width + 2 * MARGIN, HEADING + height + MARGIN)
        self.plate.center = area.center
        return Rect(self.plate.left + MARGIN, self.plate.top + HEADING, width, height)

    def paint(self, pen: Pen) -> None:
        self._dim_behind(pen)
        pen.panel(self.plate, fill=(*theme.PANEL[:3], 250), cut=16)
        corner, width = (self.plate.left + MARGIN, self.plate.top + 18), self.plate.width - 2 * MARGIN
        pen.text(self._heading, corner, 26, self._accent, bold=True, width=width)

    def _dim_behind(self, pen: Pen) -> None:
        """One dialog takes the place of another: two plates at once would be clutter."""
        if isinstance(self._beneath, Dialog):
            self._beneath._dim_behind(pen)
        else:
            self._beneath.draw(pen.surface)
            pen.surface.fill(_DIMMED, special_flags=pygame.BLEND_MULT)


class Message(Dialog):
    """Some words, and buttons that each close it before they act."""

    def __init__(
        self, app: App, heading: str, words: str, offers: Sequence[Offer], accent: theme.Colour
    ) -> None:
        super().__init__(app, heading, accent)
        self.words, self._offers = words[:_MOST_LETTERS], offers

    def lay_out(self, area: Rect) -> list[Button]:
        pen = Pen(self.app.screen)
        self._text = pen.paragraph(self.words, _QUESTION_WIDTH, 17)
        self._inside = self.place(
            area, _QUESTION_WIDTH, round(self._text.height / pen.scale) + MARGIN + HEIGHT
        )
        return footer(
            self._inside, [(words, self._closing(act), style) for words, act, style in self._offers]
        )

    def paint(self, pen: Pen) -> None:
        super().paint(pen)
        pen.image(self._text, self._inside.topleft)

    def _closing(self, action: Action | None) -> Action:
        def close_and_act() -> None:
            self.app.pop()
            if action:
                action()

        return close_and_act


def confirm(app: App, question: str, words: str, caption: str, action: Action) -> None:
    """Enter cancels, so that a key pressed twice never does harm."""
    offers: list[Offer] = [("Cancel", None, "default"), (caption, action, "grave")]
    app.push(Message(app, question, words, offers, theme.AMBER))


def complain(app: App, heading: str, words: str) -> None:
    app.push(Message(app, heading, words, [("Back", None, "default")], theme.RED))


def footer(inside: Rect, offers: Sequence[Offer], width: int = 170) -> list[Button]:
    """Buttons in the bottom right corner."""
    strip = Rect(0, 0, len(offers) * width, HEIGHT)
    strip.bottomright = inside.bottomright
    return [Button(rect, *offer) for rect, offer in zip(row(strip, len(offers)), offers, strict=True)]
