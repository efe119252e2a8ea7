"""pygame_gui, wrapped once: the game's look, layout units, and the keyboard.

pygame_gui takes text for markup and for keys to translate, so only the game's own captions go to it.
A player's text is drawn with the `Pen`, or edited in a `Form.entry`.
"""

from functools import lru_cache
from typing import Any

import pygame
from pygame import Event, Rect, Surface
from pygame_gui import UIManager
from pygame_gui.core import BlockingThreadedResourceLoader, UIAppearanceTheme
from pygame_gui.elements import UIButton, UITextEntryLine

from hullwalker.ui import theme
from hullwalker.ui.app import App, Scene
from hullwalker.ui.menus.buttons import ENTER, Button, Focus, draw_button
from hullwalker.ui.pen import Pen

_ENTRY_SIZE = 18
_CLEAR = "#00000000"
_LEAVING_KEYS = (*ENTER, pygame.K_TAB, pygame.K_ESCAPE)


class Form(Scene):
    """A screen of buttons. Subclasses say where they go in `lay_out`, and draw the rest in `paint`."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.buttons: list[Button] = []
        self.focus = Focus()
        self._widgets: list[UIButton] = []
        self._entry: UITextEntryLine | None = None
        self._pen = Pen(app.screen)
        self._manager = _Manager(self._pen)
        self._laid_out_for: tuple[int, int] | None = None

    def lay_out(self, area: Rect) -> list[Button]:
        raise NotImplementedError

    def paint(self, pen: Pen) -> None:
        raise NotImplementedError

    def back(self) -> None:
        self.app.pop()

    def refresh(self) -> None:
        """Lay it out anew before it is next used."""
        self._laid_out_for = None

    def entry(self, rect: Rect, text: str, longest: int) -> UITextEntryLine:
        """For `lay_out`: a line that takes all typing. Its text is selected, so typing replaces it."""
        self._entry = UITextEntryLine(self._pen.pixels(rect), self._manager)
        self._entry.set_text_length_limit(longest)
        self._entry.forbidden_characters = invisible = _Invisible()
        visible = "".join(character for character in text if character not in invisible)
        self._entry.set_text(visible[:longest])  # `initial_text` would be translated
        self._entry.focus()
        self._entry.select_range = [0, len(self._entry.text)]
        return self._entry

    def handle(self, event: Event) -> None:
        self._fit(self.app.screen)
        key = event.key if event.type == pygame.KEYDOWN else None
        if key == pygame.K_ESCAPE:
            self.back()
        elif key is not None and (self._entry is None or key in _LEAVING_KEYS):
            self.focus.handle(event)
        else:
            if self._entry and not self._entry.is_focused and event.type != pygame.MOUSEBUTTONDOWN:
                self._entry.focus()
            self._manager.process_events(event)

    def update(self, seconds: float) -> bool:
        stale = self._fit(self.app.screen)
        before = self._appearance()
        self._manager.update(seconds)
        return stale or self._appearance() != before

    def draw(self, surface: Surface) -> None:
        self._fit(surface)
        pen, on_top = Pen(surface), self.app.scene is self
        self.paint(pen)
        for button, widget in zip(self.buttons, self._widgets, strict=True):
            hovered = widget.hovered or widget.held
            draw_button(
                pen, button, hovered=on_top and hovered, focused=on_top and button is self.focus.button
            )
        self._manager.draw_ui(surface)

    def close(self) -> None:
        if self._entry:  # which made keys repeat, and may have changed the pointer
            pygame.key.set_repeat(0)
            self._entry.kill()
            self._manager.update(0)

    def _fit(self, surface: Surface) -> bool:
        if surface.size == self._laid_out_for:
            return False
        self._laid_out_for = surface.size
        scale, self._pen = self._pen.scale, Pen(surface)
        if scale != self._pen.scale:
            self._manager = _Manager(self._pen)
        self._manager.set_window_resolution(surface.size)
        self._manager.clear_and_reset()  # type: ignore[no-untyped-call]
        self.buttons = self.lay_out(self._pen.area)
        self._widgets = [self._widget(button) for button in self.buttons]
        self.focus.offer(self.buttons)
        return True

    def _widget(self, button: Button) -> UIButton:
        def press() -> None:
            self.focus.move_to(button)
            if button.action and not button.on_focus:
                button.action()

        caption = "" if button.face else button.caption
        widget = UIButton(self._pen.pixels(button.rect), caption, self._manager, command=press)
        if button.action is None:
            widget.disable()
        return widget

    def _appearance(self) -> list[object]:
        return [self._entry and self._entry.cursor_on, *(widget.image for widget in self._widgets)]


class _Invisible(list[str]):
    """Every character with no width. pygame_gui raises an error if a line starts with one."""

    def __contains__(self, character: object) -> bool:
        return not (str(character).isprintable() and theme.font(_ENTRY_SIZE).size(str(character))[0])


class _Manager(UIManager):
    """Forms share one theme, since each theme keeps 4 MiB for its own cache."""

    def __init__(self, pen: Pen) -> None:
        self._scale = pen.scale
        super().__init__(pen.surface.size, enable_live_theme_updates=False)

    def create_new_theme(self, theme_path: object = None) -> UIAppearanceTheme:
        return _loaded_theme(self._scale)


@lru_cache(maxsize=1)
def _loaded_theme(scale: float) -> UIAppearanceTheme:
    loader = BlockingThreadedResourceLoader()
    loaded = UIAppearanceTheme(loader, "en")
    loaded.load_theme(_gui_theme(scale))
    loader.start()
    loader.update()
    return loaded


def _gui_theme(scale: float) -> dict[str, Any]:
    """Buttons are clear, since pygame_gui cannot cut corners: `draw_button` puts a plate under each."""

    def font(name: str, size: int, *, bold: bool) -> dict[str, str]:
        return {"name": name, "size": str(round(size * scale)), "regular_path": theme.font_file(bold)}

    def colours(**named: theme.Colour) -> dict[str, str]:
        return {name: "#" + bytes(colour).hex() for name, colour in named.items()}

    states = ("normal", "hovered", "active", "disabled")
    captions = colours(
        normal_text=theme.TEXT, hovered_text=theme.TEXT, active_text=theme.CYAN, disabled_text=theme.OFF
    )
    flat = {"shape": "rectangle", "shadow_width": "0", "border_width": "0"}
    return {
        "button": {
            "font": font("play_bold", 17, bold=True),
            "colours": captions | {f"{state}_bg": _CLEAR for state in states},
            "misc": flat,
        },
        "text_entry_line": {
            "font": font("play", _ENTRY_SIZE, bold=False),
            "colours": colours(
                dark_bg=theme.INK,
                normal_text=theme.TEXT,
                selected_text=theme.INK,
                selected_bg=theme.CYAN,
                normal_border=theme.CYAN,
                text_cursor=theme.AMBER,
            ),
            "misc": flat | {"border_width": str(round(scale)), "padding": f"{round(12 * scale)},0"},
        },
    }
