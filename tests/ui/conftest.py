import pygame
import pytest

from hullwalker.ui.app import App

FRAME = 1 / 60


class Driver:
    """Works the window as a player does: by real events, a frame at a time. Places are in pixels."""

    def __init__(self, app, monkeypatch):
        self.app = app
        self.pointer = (0, 0)
        # Posting a motion does not move SDL's own pointer.
        monkeypatch.setattr(pygame.mouse, "get_pos", lambda: self.pointer)

    @property
    def scene(self):
        return self.app.scene

    def show(self, scene):
        self.app.show(scene)
        self.step()
        return scene

    def step(self, frames=1, seconds=FRAME):
        for _ in range(frames):
            self.app.frame(seconds)

    def until(self, done, most_frames=2000, seconds=FRAME):
        for _ in range(most_frames):
            if done():
                return
            self.step(seconds=seconds)
        pytest.fail(f"still waiting after {most_frames} frames")

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.step()

    def move(self, pos, held=None):
        before, self.pointer = self.pointer, (round(pos[0]), round(pos[1]))
        rel = self.pointer[0] - before[0], self.pointer[1] - before[1]
        buttons = tuple(int(button == held) for button in (1, 2, 3))
        self.post(pygame.MOUSEMOTION, pos=self.pointer, rel=rel, buttons=buttons)

    def click(self, pos, button=pygame.BUTTON_LEFT):
        self.drag(pos, button=button)

    def drag(self, start, *onward, button=pygame.BUTTON_LEFT):
        self.move(start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.pointer, button=button)
        for pos in onward:
            self.move(pos, held=button)
        self.post(pygame.MOUSEBUTTONUP, pos=self.pointer, button=button)
        self.step()

    def wheel(self, notches):
        self.post(pygame.MOUSEWHEEL, x=0, y=notches, precise_x=0.0, precise_y=float(notches), flipped=False)

    def key(self, *keys, mod=pygame.KMOD_NONE):
        for key in keys:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.post(kind, key=key, mod=mod, unicode=chr(key) if key < 128 else "", scancode=0)

    def type(self, text):
        for character in text:
            self.post(pygame.TEXTINPUT, text=character)

    def resize(self, size):
        self.app.window.size = size
        self.step()

    def pixels(self):
        return pygame.image.tobytes(self.app.screen, "RGB")


@pytest.fixture
def driver(monkeypatch):
    app = App((1280, 720))
    yield Driver(app, monkeypatch)
    app.close()
