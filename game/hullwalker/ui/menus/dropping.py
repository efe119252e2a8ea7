"""Opens a map that is dropped on the window."""

from pathlib import Path

import pygame
from pygame import Event, Surface

from hullwalker.ui.app import App, Scene
from hullwalker.ui.menus import routes


class DropTarget(Scene):
    """An overlay with nothing to show. A battle under way stays beneath the map's page."""

    def __init__(self, app: App) -> None:
        self._app = app

    def handle(self, event: Event) -> None:
        if event.type == pygame.DROPFILE:
            routes.to_new_battle(self._app, Path(event.file))

    def draw(self, surface: Surface) -> None:
        pass
