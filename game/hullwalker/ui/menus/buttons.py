"""What a menu offers, how it looks, and how the keyboard moves among it."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

import pygame
from pygame import Event, Rect, Vector2

from hullwalker.ui import theme
from hullwalker.ui.pen import Pen

HEIGHT = 44
GAP = 10
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)

Action = Callable[[], object]
Style = Literal["plain", "default", "chosen", "grave"]

_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_PLATES = {
    "plain": (theme.EDGE, theme.PANEL),
    "default": (theme.AMBER, theme.PANEL_ARMED),
    "chosen": (theme.CYAN, theme.PANEL_CHOSEN),
    "grave": (theme.RED, theme.PANEL),
}


class Button(NamedTuple):
    rect: Rect
    caption: str
    """The game's own words. It also tells the button from the others when a menu is laid out anew."""
    action: Action | None
    """None greys it out."""
    style: Style = "plain"
    face: Callable[[Pen, Rect], None] | None = None
    """Draws in place of the caption. A player's text goes here, where nothing is taken for markup."""
    on_focus: Action | None = None
    """For an item in a list: a click only focuses it, and Enter takes the action."""


class Focus:
    """The button that Enter presses. Tab and the arrows move it; it starts on the default."""

    def __init__(self) -> None:
        self._buttons: list[Button] = []
        self.button: Button | None = None

    def offer(self, buttons: Sequence[Button]) -> None:
        self._buttons = [button for button in buttons if button.action]
        same = [button for button in self._buttons if self.button and button.caption == self.button.caption]
        marked = [button for button in self._buttons if button.style in ("chosen", "default")]
        self.button = next(iter(same + marked + self._buttons), None)

    def move_to(self, button: Button) -> None:
        self.button = button
        if button.on_focus:
            button.on_focus()

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN or self.button is None or self.button.action is None:
            return
        if event.key in ENTER:  # not Space, which a player may be tapping as a battle ends
            self.button.action()
        elif event.key == pygame.K_TAB:
            stops = [each for each in self._buttons if each is self.button or _is_tab_stop(each)]
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            self.move_to(stops[(stops.index(self.button) + step) % len(stops)])
        elif event.key in _ARROWS:
            self._move_toward(self.button.rect, Vector2(_ARROWS[event.key]))

    def _move_toward(self, start: Rect, way: Vector2) -> None:
        """To the nearest button that lies wholly beyond this one; those in line with it come first."""

        def gap(button: Button) -> Vector2:
            rect = button.rect
            across = max(0, rect.left - start.right) - max(0, start.left - rect.right)
            return Vector2(across, max(0, rect.top - start.bottom) - max(0, start.top - rect.bottom))

        beyond = [each for each in self._buttons if gap(each).dot(way) > 0 and (way.y or _is_tab_stop(each))]
        if beyond:
            self.move_to(min(beyond, key=lambda each: (abs(gap(each).cross(way)), gap(each).dot(way))))


def draw_button(pen: Pen, button: Button, *, hovered: bool, focused: bool) -> None:
    """Its plate and its face, but not its caption. Focus shows as a shape, not only as a colour."""
    edge, fill = _PLATES[button.style] if button.action else (theme.EDGE_OFF, theme.PANEL)
    if button.action and (hovered or focused):
        edge = theme.CYAN if button.style == "plain" else edge
        fill = theme.PANEL_HOVERED if fill == theme.PANEL else fill
    rect = button.rect
    pen.panel(rect, theme.TEXT if hovered and button.action else edge, fill, cut=8)
    if focused:
        x, y = rect.left + 1, rect.centery
        pen.shape([(x, y - 8), (x + 7, y), (x, y + 8)], edge)
    if button.face:
        button.face(pen, rect)


def column(first: Rect, count: int, gap: int = GAP) -> list[Rect]:
    return [first.move(0, index * (first.height + gap)) for index in range(count)]


def row(whole: Rect, count: int, gap: int = GAP) -> list[Rect]:
    """Equal shares of a strip."""
    width = (whole.width - gap * (count - 1)) // count
    return [Rect(whole.x + index * (width + gap), whole.y, width, whole.height) for index in range(count)]


def _is_tab_stop(button: Button) -> bool:
    """Passing through a list must not change which item is chosen."""
    return button.on_focus is None or button.style == "chosen"
