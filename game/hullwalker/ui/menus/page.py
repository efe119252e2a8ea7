"""A form that fills the window, around a list that may run to several pages."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TypeVar

import pygame
from pygame import Event, Rect

from hullwalker.ui import theme
from hullwalker.ui.app import App
from hullwalker.ui.menus.backdrop import draw_backdrop
from hullwalker.ui.menus.buttons import GAP, HEIGHT, Button, column
from hullwalker.ui.menus.form import Form
from hullwalker.ui.pen import Pen

T = TypeVar("T")

_MARGIN = 24
_HEADING = 52
_TALLEST = 860
_PAGE_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


class Page(Form):
    def __init__(self, app: App, heading: str, widest: int) -> None:
        super().__init__(app)
        self._heading, self._widest = heading, widest
        self._page, self._pages = 0, 1
        self.frame = self.body = Rect()

    def place(self, area: Rect) -> None:
        """Set `frame`, and within it `body`, which lies between the heading and the bottom buttons."""
        size = min(self._widest, area.width - 2 * _MARGIN), min(_TALLEST, area.height - 2 * _MARGIN)
        self.frame = Rect((0, 0), size)
        self.frame.center = area.center
        height = self.frame.height - _HEADING - HEIGHT - 14
        self.body = Rect(self.frame.left, self.frame.top + _HEADING, self.frame.width, height)

    def rows(self, items: Sequence[T], width: int, height: int) -> list[tuple[Rect, T]]:
        """This page's items, down the left of the body."""
        count = (self.body.height + GAP) // (height + GAP)
        self._pages = max(1, ceil(len(items) / count))
        self._page = min(self._page, self._pages - 1)
        stretched = (self.body.height + GAP) // count - GAP
        places = column(Rect(self.body.topleft, (width, stretched)), count)
        return list(zip(places, items[self._page * count :], strict=False))

    def page_turners(self) -> list[Button]:
        if self._pages == 1:
            return []
        first = Rect(self.frame.left, self.frame.bottom - HEIGHT, 104, HEIGHT)
        turners = ((first, "Previous", -1), (first.move(186, 0), "Next", 1))
        return [
            Button(rect, caption, partial(self._turn, step) if self._has_page(step) else None)
            for rect, caption, step in turners
        ]

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL and event.y:
            self._turn(-1 if event.y > 0 else 1)
        elif event.type == pygame.KEYDOWN and event.key in _PAGE_KEYS:
            self._turn(_PAGE_KEYS[event.key])
        else:
            super().handle(event)

    def paint(self, pen: Pen) -> None:
        draw_backdrop(pen)
        pen.text(self._heading, self.frame.topleft, 30, theme.CYAN, bold=True)
        if self._pages > 1:
            middle = self.frame.left + 145, self.frame.bottom - HEIGHT / 2
            pen.text(f"{self._page + 1} / {self._pages}", middle, 15, theme.DIM, anchor="center")

    def turn_to_the_first_page(self) -> None:
        self._page = 0

    def _has_page(self, step: int) -> bool:
        return 0 <= self._page + step < self._pages

    def _turn(self, step: int) -> None:
        if self._has_page(step):
            self._page += step
            self.refresh()
