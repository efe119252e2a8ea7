"""The window, and the loop that feeds one scene at a time."""

import os
from collections.abc import Callable

import pygame
from pygame import Event, Surface

from hullwalker.art.studio import Studio
from hullwalker.errors import UserError
from hullwalker.ui.emblem import emblem
from hullwalker.ui.pen import SMALLEST_WINDOW

_FRAMES_A_SECOND = 60
_LONGEST_FRAME = 0.1
_PREFERRED_WINDOW = (1600, 900)
_DESKTOP_MARGIN = 80
_ICON = 64


class Scene:
    """One screen. It is drawn after any input, and whenever `update` says that it has changed."""

    def handle(self, event: Event) -> None:
        """Take one input event."""

    def update(self, seconds: float) -> bool:
        """Move on in time, and return whether the picture changes."""
        return False

    def draw(self, surface: Surface) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """Let go of whatever it holds: the scene will not be shown again."""


class App:
    """Holds a stack of scenes. Only the top one runs."""

    def __init__(self, size: tuple[int, int] | None = None) -> None:
        if not getattr(pygame, "IS_CE", False):
            raise UserError("pygame has replaced pygame-ce; run `pip install --force-reinstall pygame-ce`")
        try:
            self.window = _open(size)
        except pygame.error as error:
            raise UserError(f"cannot open a window: {error}") from None
        self.studio = Studio()
        self.scenes: list[Scene] = []
        self.overlays: list[Scene] = []
        """These run whichever scene is on top, and are drawn over it."""
        self._stale = True

    @property
    def screen(self) -> Surface:
        return self.window.get_surface()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._stale = True

    def pop(self) -> None:
        self.scenes.pop().close()
        self._stale = True

    def show(self, scene: Scene) -> None:
        """Put a scene in place of all the others."""
        self.quit()
        self.push(scene)

    def quit(self) -> None:
        while self.scenes:
            self.pop()

    def frame(self, seconds: float) -> None:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                self.quit()
            if not self.scenes:
                return
            self._stale = True
            self.scene.handle(event)
            for overlay in self.overlays if self.scenes else ():
                overlay.handle(event)
        if not self.scenes:
            return
        changes = [overlay.update(seconds) for overlay in self.overlays]
        if any([*changes, self.scene.update(seconds), self.studio.poll(), self._stale]) and self.scenes:
            self._stale = False
            for layer in (self.scene, *self.overlays):
                layer.draw(self.screen)
            self.window.flip()

    def run(self) -> None:
        clock = pygame.Clock()
        while self.scenes:
            self.frame(min(clock.tick(_FRAMES_A_SECOND) / 1000, _LONGEST_FRAME))

    def close(self) -> None:
        self.quit()
        self.studio.close()
        self.window.destroy()
        pygame.display.quit()


def open_window(begin: Callable[[App], None]) -> None:
    app = App()
    try:
        begin(app)
        app.run()
    finally:
        # Scenes are left only after an error, and a battle that stopped in mid-command must not autosave.
        app.scenes.clear()
        app.close()


def _open(size: tuple[int, int] | None) -> pygame.Window:
    pygame.display.init()
    pygame.font.init()
    driver = pygame.display.get_driver()
    if driver == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
        raise UserError("cannot open a window: there is no display")
    if driver == "x11":  # shared memory shows a frame at once, where OpenGL may cost 20 ms and 100 MiB
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    window = pygame.Window("Hullwalker", size or _first_size(), resizable=True)
    window.minimum_size = SMALLEST_WINDOW
    window.set_icon(emblem(_ICON))
    window.get_surface()  # which tells `Surface.convert` the screen's format
    return window


def _first_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    fits = width >= _PREFERRED_WINDOW[0] and height >= _PREFERRED_WINDOW[1] + _DESKTOP_MARGIN
    return _PREFERRED_WINDOW if fits else SMALLEST_WINDOW
