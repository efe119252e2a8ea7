import os
import subprocess
import sys

import pygame
import pytest

from hullwalker.cli.main import main
from hullwalker.storage.save_folder import list_saves
from hullwalker.ui.app import App
from hullwalker.ui.menus.title import TitleScene


@pytest.fixture
def opened(monkeypatch):
    """The scenes that windows opened on. Each window is closed after its first frame."""
    scenes, run = [], App.run

    def run_briefly(app):
        scenes.append(app.scene)
        app.frame(0)
        pygame.event.post(pygame.Event(pygame.QUIT))
        run(app)

    monkeypatch.setattr(App, "run", run_briefly)
    return scenes


def test_no_command_opens_the_title_screen(opened):
    assert main([]) == 0
    assert isinstance(opened[0], TitleScene)


def test_play_opens_the_battle_asked_for_and_leaves_it_saved(opened):
    assert main(["play", "mirror-square", "--sides", "human,human", "--seed", "0"]) == 0
    assert opened[0].match.battle.seed == 0
    assert [file.summary.players for file in list_saves()] == [{1: "human", 2: "human"}]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere"], 'no map "nowhere"'),
        (["mirror-hex", "--sides", "human,wizard"], "wizard"),
        (["mirror-hex", "--sides", "human"], "needs 2 names"),
        (["mirror-hex", "--seed", "x"], "--seed"),
    ],
)
def test_bad_input_is_one_line_and_opens_no_window(monkeypatch, capsys, arguments, cause):
    monkeypatch.setattr(pygame, "Window", lambda *_, **__: pytest.fail("a window opened"))
    assert main(["play", *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_a_crash_keeps_the_last_autosave(monkeypatch):
    def crash(app):
        app.scene.match.wait_for_autosave()
        kept.extend(file.path for file in list_saves())
        app.scene.match.battle.log.clear()  # as if a command had stopped halfway
        raise RuntimeError

    kept = []
    monkeypatch.setattr(App, "run", crash)
    with pytest.raises(RuntimeError):
        main(["play", "mirror-hex"])
    assert [file.path for file in list_saves()] == kept != []


def test_the_title_screen_is_drawn_before_the_heavy_imports():
    script = """
import sys
from hullwalker.cli import menu
from hullwalker.ui.app import App
App.run = lambda app: app.frame(0)
menu.run(None)
print(*sys.modules)
"""
    done = subprocess.run(
        [sys.executable, "-c", script], env=os.environ, capture_output=True, check=True, text=True
    )
    modules = set(done.stdout.split())
    assert "hullwalker.ui.menus.title" in modules
    assert not modules & {"pygame_gui", "numpy", "pytmx", "esper", "hullwalker.battle"}
