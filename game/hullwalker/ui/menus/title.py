"""The first screen. It is drawn directly, so that it is up before anything else is imported."""

from functools import lru_cache, partial

import pygame
from pygame import Event, Rect, Surface

from hullwalker.storage.save_folder import latest_unfinished
from hullwalker.ui import theme
from hullwalker.ui.app import App, Scene
from hullwalker.ui.emblem import emblem
from hullwalker.ui.menus import routes
from hullwalker.ui.menus.backdrop import draw_backdrop
from hullwalker.ui.menus.buttons import Action, Button, Focus, column, draw_button
from hullwalker.ui.menus.showpiece import Showpiece
from hullwalker.ui.pen import Pen

_emblem = lru_cache(maxsize=1)(emblem)


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        self._app = app
        self._showpiece = Showpiece(app.studio)
        self._latest = latest_unfinished()
        self._away = False
        self._pressed: Button | None = None
        self.focus = Focus()
        self._lay_out()

    def handle(self, event: Event) -> None:
        self._catch_up()
        if event.type == pygame.MOUSEMOTION and (button := self._button_at(event.pos)):
            self.focus.move_to(button)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._pressed = self._button_at(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            pressed, self._pressed = self._pressed, None
            if pressed and pressed.action and pressed is self._button_at(event.pos):
                pressed.action()
        else:
            self.focus.handle(event)

    def update(self, seconds: float) -> bool:
        self._catch_up()
        return self._showpiece.update(seconds)

    def draw(self, surface: Surface) -> None:
        self._fit()
        pen = Pen(surface)
        draw_backdrop(pen)
        self._showpiece.draw(pen)
        left, top = self.buttons[0].rect.topleft
        pen.image(_emblem(round(92 * pen.scale)), (left - 6, top - 128), "midleft")
        pen.text("HULLWALKER", (left + 96, top - 142), 62, bold=True, anchor="midleft")
        pen.text("Tactics of transforming mecha", (left + 100, top - 108), 21, theme.CYAN)
        for button in self.buttons:
            draw_button(pen, button, hovered=False, focused=button is self.focus.button)

    def _catch_up(self) -> None:
        """Saves may have been deleted while another screen was on top."""
        if self._away:
            self._away, self._latest = False, latest_unfinished()
            self._lay_out()
        self._fit()

    def _fit(self) -> None:
        if self._area != Pen(self._app.screen).area:
            self._lay_out()

    def _lay_out(self) -> None:
        app, latest = self._app, self._latest
        self._area = area = Pen(app.screen).area
        resume = latest and partial(self._leave, partial(routes.to_saved_battle, app, latest[0]))
        where = latest and f"Round {latest[1].round} · {latest[1].name or latest[1].title}"
        offers: list[tuple[str, Action | None, str]] = [
            ("Continue", resume, where or "No battle under way"),
            ("New battle", partial(routes.to_new_battle, app), ""),
            ("Load", partial(self._leave, partial(routes.to_saves, app)), ""),
            ("Quit", app.quit, ""),
        ]
        default = "Continue" if latest else "New battle"
        places = column(Rect(area.centerx - 560, area.centery - 50, 420, 58), len(offers), gap=12)
        self.buttons = []
        for rect, (caption, action, note) in zip(places, offers, strict=True):
            face = partial(_draw_face, caption, note, theme.TEXT if action else theme.OFF)
            self.buttons.append(
                Button(rect, caption, action, "default" if caption == default else "plain", face)
            )
        self.focus.offer(self.buttons)

    def _leave(self, action: Action) -> None:
        self._away = True
        action()

    def _button_at(self, pixel: tuple[int, int]) -> Button | None:
        point = Pen(self._app.screen).units(pixel)
        return next((each for each in self.buttons if each.action and each.rect.collidepoint(point)), None)


def _draw_face(caption: str, note: str, colour: theme.Colour, pen: Pen, rect: Rect) -> None:
    words = pen.text(caption, (rect.left + 26, rect.centery), 23, colour, bold=True, anchor="midleft")
    right, note_colour = rect.right - 20, theme.DIM if colour == theme.TEXT else colour
    pen.text(
        note, (right, rect.centery + 2), 15, note_colour, anchor="midright", width=right - words.right - 20
    )
