import subprocess
import sys
from contextlib import closing

import pygame
import pytest

from hullwalker.art.look import BLEND_STEPS, Look, Order, Portrait
from hullwalker.art.sprite_cache import SpriteCache, pack
from hullwalker.art.sprites import draw_sprite
from hullwalker.art.studio import Studio
from hullwalker.art.workload import Workload

JET, WALKER = Look("kestrel", 1, "jet", 30), Look("kestrel", 1, "walker", 30)
PREAMBLE = """
import os, sys
from hullwalker.art.studio import Look, Studio
studio = Studio()
sprite = studio.sprite(Look("kestrel", 1, "jet", 30), 48)
"""


@pytest.fixture
def studio():
    with closing(Studio()) as studio:
        yield studio


@pytest.fixture
def workers(monkeypatch):
    """Every process that gets started."""
    started, start = [], subprocess.Popen

    def recorded(*arguments, **options):
        started.append(start(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(subprocess, "Popen", recorded)
    return started


def warm(*looks, width=48):
    for look in looks:
        SpriteCache().write(Order(look, width), pack(draw_sprite(look, width)))


def pixels(sprite):
    return pygame.image.tobytes(sprite.image, "RGBA")


def run_game(script):
    return subprocess.run(
        [sys.executable, "-c", PREAMBLE + script], capture_output=True, text=True, timeout=60
    )


def test_the_worker_draws_what_is_missing_and_ends_with_the_studio(studio, workers):
    portrait = Portrait("anvil", 2, "walker")
    assert studio.sprite(JET, 48) is None
    assert studio.portrait(portrait, 64) is None
    assert studio.busy
    while not studio.poll():
        pygame.time.wait(5)
    studio.wait()
    assert not studio.busy
    assert not studio.poll()
    assert pixels(studio.sprite(JET, 48)) == pixels(draw_sprite(JET, 48))
    assert studio.portrait(portrait, 64).size == (64, 64)
    assert SpriteCache().holds(Order(JET, 48))
    studio.close()
    assert [worker.returncode for worker in workers] == [0]


def test_a_warm_cache_needs_no_worker(studio, workers):
    warm(JET)
    studio.prefetch([JET], 48)
    converted = Look("kestrel", 1, "walker", 390, toward="jet", blend=BLEND_STEPS)
    assert studio.sprite(JET, 48) is studio.sprite(converted, 48) is not None
    assert not studio.busy
    studio.close()
    assert not workers


def test_a_warm_cache_needs_no_numpy():
    warm(JET)
    assert run_game("print(sprite is not None, 'numpy' in sys.modules)").stdout.endswith("True False\n")


def test_the_nearest_picture_stands_in(studio):
    warm(JET, WALKER, Look("kestrel", 1, "walker", 210))
    jet, walker = draw_sprite(JET, 48), draw_sprite(WALKER, 48)
    assert pixels(studio.sprite(Look("kestrel", 1, "walker", 90), 48)) == pixels(walker)
    assert pixels(studio.sprite(Look("kestrel", 1, "walker", 30, toward="jet", blend=9), 48)) == pixels(jet)
    assert studio.sprite(JET, 96).image.width == 2 * jet.image.width
    assert studio.sprite(JET, 96).lift == 2 * jet.lift
    assert studio.portrait(Portrait("kestrel", 1, "jet"), 80).size == (80, 80)
    assert studio.sprite(Look("kestrel", 2, "jet", 30), 48) is None
    studio.wait()
    assert pixels(studio.sprite(JET, 96)) == pixels(draw_sprite(JET, 96))


def test_what_is_on_screen_goes_ahead_of_prefetching():
    later = [Order(Look("kestrel", 1, "jet", heading), 48) for heading in range(0, 360, 60)]
    with closing(Workload(SpriteCache())) as workload:
        workload.add(later)
        workload.hurry(Order(WALKER, 48))
        finished = [workload.finished.get()[0] for _ in range(len(later) + 1)]
    assert Order(WALKER, 48) in finished[:2]
    assert all(map(SpriteCache().holds, later))


def test_memory_is_bounded():
    warm(JET, WALKER)
    with closing(Studio(most_bytes=20_000)) as studio:
        first = studio.sprite(JET, 48)
        assert studio.sprite(JET, 48) is first
        studio.sprite(WALKER, 48)
        assert studio.sprite(JET, 48) is not first


def test_a_damaged_file_is_drawn_again(studio):
    SpriteCache().write(Order(JET, 48), b"rubbish")
    assert studio.sprite(JET, 48) is None
    studio.wait()
    assert pixels(SpriteCache().read(Order(JET, 48))) == pixels(studio.sprite(JET, 48))


def test_sprites_arrive_though_the_cache_cannot_be_written(studio, home):
    home.write_text("a file where the folder should be")
    studio.sprite(JET, 48)
    studio.wait()
    assert pixels(studio.sprite(JET, 48)) == pixels(draw_sprite(JET, 48))


def test_a_missing_rig_is_reported_once_and_not_waited_for(studio, capsys):
    for heading in (0, 90, 0):
        assert studio.sprite(Look("nonesuch", 1, "jet", heading), 48) is None
        studio.wait()
    (line,) = capsys.readouterr().err.splitlines()
    assert "nonesuch.toml" in line


def test_a_worker_that_dies_is_replaced(studio, workers):
    studio.sprite(JET, 48)
    studio.wait()
    workers[0].kill()
    studio.sprite(WALKER, 48)
    studio.wait()
    assert pixels(studio.sprite(WALKER, 48)) == pixels(draw_sprite(WALKER, 48))


def test_the_worker_goes_quietly_when_the_game_dies():
    # The worker shares the game's standard error, so this returns only when both have gone.
    game = run_game("studio.wait(); studio.sprite(Look('anvil', 1, 'jet', 0), 150); os._exit(9)")
    assert (game.returncode, game.stderr) == (9, "")
