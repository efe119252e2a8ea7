"""Time the window: launch, frames, previews and memory. `hullwalker sim` times the opponents.

python tools/bench.py    (on Linux)
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from time import perf_counter

import pygame

from hullwalker.battle.stance import enemies_of
from hullwalker.battle.systems.turns import ready_units
from hullwalker.storage.content import shipped_content
from hullwalker.tiled.shelf import open_map
from hullwalker.ui.app import App
from hullwalker.ui.battle.scene import BattleScene
from hullwalker.ui.match import Match

FRAME = 1 / 60
LAUNCHES = 7
UNTIL_THE_FIRST_FRAME = """
import os, sys
from hullwalker.cli.main import main
from hullwalker.ui.app import App
frame = App.frame
App.frame = lambda app, seconds: (frame(app, seconds), os._exit(0))
main(sys.argv[1:])
"""


def timed(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1000


def report(what: str, times: Iterable[float]) -> None:
    ordered = sorted(times)
    p99 = ordered[int(len(ordered) * 0.99)]
    print(f"{what:<44}{statistics.median(ordered):8.1f}{p99:8.1f}{ordered[-1]:8.1f}")


def launch(*arguments: str) -> None:
    """With compiled modules kept from one launch to the next, as they are for a player."""
    kept = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": os.environ["HULLWALKER_HOME"]}
    subprocess.run(
        [sys.executable, "-c", UNTIL_THE_FIRST_FRAME, *arguments], check=True, env=os.environ | kept
    )


def open_battle(app: App, name: str, first_player: str) -> BattleScene:
    content = shipped_content()
    scene = BattleScene(
        app, Match.begin(*open_map(name, content), content, {1: first_player, 2: "veteran"}, seed=1)
    )
    app.show(scene)
    app.frame(FRAME)
    app.studio.wait()
    return scene


def frames_pointing_at(app: App, pixels: Iterable[Iterable[float]]) -> list[float]:
    times = []
    for pixel in pixels:
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=tuple(map(round, pixel))))
        times.append(timed(lambda: app.frame(FRAME)))
    return times


def time_a_map(app: App, name: str) -> None:
    scene = open_battle(app, name, "veteran")
    report(f"{name}: frame, computer playing", [timed(lambda: app.frame(FRAME)) for _ in range(1500)])
    scene = open_battle(app, name, "human")
    while not scene.director.awaits_player:
        app.frame(1)
    world, previews = scene.stage.world, []
    for unit in ready_units(world):
        scene.commander.select(unit)
        cells = [*sorted(world.field.terrain)[::5], *(enemy.cell for enemy in enemies_of(world, 1))]
        previews += frames_pointing_at(app, map(scene.camera.pixel_of, cells))
    report(f"{name}: frame with a new preview", previews)


def main() -> None:
    app = App((1920, 1080))
    print(f"{'Milliseconds':<44}{'median':>8}{'p99':>8}{'most':>8}")
    for name in ("ford", "hull-assault"):
        time_a_map(app, name)
    app.close()
    launch("play", "ford")
    launch()
    report("launch to the title", [timed(launch) for _ in range(LAUNCHES)])
    report("launch to a battle (ford)", [timed(lambda: launch("play", "ford")) for _ in range(LAUNCHES)])
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"Peak memory, without the sprite worker: {peak} MiB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", HULLWALKER_HOME=home)
        main()
