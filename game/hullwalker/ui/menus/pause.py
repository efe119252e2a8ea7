"""The menu that Esc opens over a battle."""

from collections.abc import Callable

import pygame
from pygame import Event, Surface

from hullwalker.ui.app import App, Scene
from hullwalker.ui.match import Match


class PauseMenu(Scene):
    def __init__(self, app: App, match: Match, concede: Callable[[int], None]) -> None:
        self._app, self._beneath = app, app.scene

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self._app.pop()

    def draw(self, surface: Surface) -> None:
        self._beneath.draw(surface)
        surface.fill((90, 96, 110), special_flags=pygame.BLEND_MULT)
