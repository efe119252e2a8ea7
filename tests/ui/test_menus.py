import errno
import os
from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace
from pygame import K_DOWN, K_ESCAPE, K_PAGEDOWN, K_RETURN, K_RIGHT, K_TAB, K_UP

from hullwalker.ai.driver import take_activation
from hullwalker.battle.commands import Concede
from hullwalker.storage.save_folder import list_saves
from hullwalker.tiled.shelf import open_map, shipped_maps
from hullwalker.ui.battle.scene import BattleScene
from hullwalker.ui.match import Match
from hullwalker.ui.menus import new_battle
from hullwalker.ui.menus.pause import PauseMenu
from hullwalker.ui.menus.result import ResultScene
from hullwalker.ui.menus.title import TitleScene
from hullwalker.ui.pen import Pen

AWKWARD = "<b>Ёж</b> [red] & ../x"
HOT_SEAT = {1: "human", 2: "human"}


@pytest.fixture(autouse=True)
def no_sprites(monkeypatch):
    """Drawing them would start a process for each test."""
    monkeypatch.setattr("hullwalker.art.workload.Workload.hurry", lambda *_: None)
    monkeypatch.setattr("hullwalker.art.workload.Workload.add", lambda *_: None)


@pytest.fixture(scope="module")
def ground(content):
    return open_map("mirror-hex", content)


@pytest.fixture
def begin(ground, content):
    def begin(players=HOT_SEAT, **changes):
        return Match.begin(replace(ground[0], **changes), ground[1], content, players, seed=3)

    return begin


@pytest.fixture
def paused(driver, begin):
    match = begin()
    driver.show(BattleScene(driver.app, match))
    driver.key(K_ESCAPE)
    return match


@pytest.fixture
def drawn(monkeypatch):
    """Every line that the pen has been given."""
    lines, text = set(), Pen.text
    monkeypatch.setattr(
        Pen, "text", lambda pen, words, *a, **k: lines.add(words) or text(pen, words, *a, **k)
    )
    return lines


def button(driver, caption):
    return next(each for each in driver.scene.buttons if each.caption == caption)


def press(driver, *captions):
    for caption in captions:
        driver.click(Pen(driver.app.screen).pixels(button(driver, caption).rect).center)


def title(driver):
    return driver.show(TitleScene(driver.app))


def names():
    return [file.summary.name for file in list_saves() if file.summary.name]


def test_enter_alone_leads_from_a_first_launch_into_a_battle(driver):
    title(driver)
    assert button(driver, "Continue").action is None
    driver.key(K_RETURN, K_RETURN)
    assert driver.scene.match.players == {1: "human", 2: "veteran"}


def test_quit_closes_the_game(driver):
    title(driver)
    press(driver, "Quit")
    assert not driver.app.scenes


def test_a_map_and_its_players_are_chosen_with_the_mouse(driver):
    title(driver)
    press(driver, "New battle", "mirror-square", "Side 2", "Human", "Start battle")
    match = driver.scene.match
    assert (match.battle.field.grid.kind, match.players) == ("square", HOT_SEAT)


def test_a_map_and_its_players_are_chosen_with_the_keys(driver, content):
    title(driver)
    driver.key(K_RETURN, K_DOWN, K_TAB, K_TAB, K_RETURN, K_UP, K_UP, K_UP, K_UP, K_UP, K_UP, K_RETURN)
    driver.key(K_DOWN, K_RIGHT, K_RETURN)
    match, second = driver.scene.match, list(shipped_maps())[1]
    assert (match.battle.field.scenario, match.players) == (open_map(second, content)[0], HOT_SEAT)


def test_a_broken_map_says_why_and_hides_no_other(driver, monkeypatch, tmp_path, drawn):
    (tmp_path / "torn.tmx").write_text("<map")
    monkeypatch.setattr(new_battle, "shipped_maps", lambda: {"torn": tmp_path / "torn.tmx"} | shipped_maps())
    title(driver)
    press(driver, "New battle")
    assert "This map cannot be played" in drawn
    assert button(driver, "Start battle").action is None
    driver.key(K_RETURN, K_DOWN, K_RETURN)
    assert isinstance(driver.scene, BattleScene)


def test_continue_returns_to_the_battle_that_was_left(driver, paused):
    list(take_activation(paused.battle, "rusher"))
    state = paused.battle.state()
    press(driver, "Main menu")
    driver.key(K_RETURN)
    assert driver.scene.match.battle.state() == state


def test_escape_goes_back_a_screen_at_a_time(driver, paused):
    press(driver, "Controls")
    driver.key(K_ESCAPE)
    assert isinstance(driver.scene, PauseMenu)
    driver.key(K_ESCAPE)
    assert driver.scene.match is paused


@pytest.mark.parametrize("name", [AWKWARD, "pygame-gui.OK"])
def test_a_saves_name_stays_as_typed_through_a_resize(driver, paused, drawn, name):
    press(driver, "Save")
    driver.type(name)
    driver.resize((1920, 1080))
    driver.key(K_RETURN)
    press(driver, "Load")
    assert names() == [name]
    assert name in drawn


def test_a_character_with_no_width_is_left_out_of_a_name(driver, paused):
    press(driver, "Save")
    driver.type("\N{ZERO WIDTH JOINER}mine")
    driver.key(K_RETURN)
    assert names() == ["mine"]


def test_a_failed_save_is_shown_and_leaving_asks_first(driver, paused, drawn, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    list(take_activation(paused.battle, "rusher"))
    press(driver, "Save", "Save")
    assert "Cannot save: No space left on device" in drawn
    press(driver, "Cancel", "Main menu")
    assert "will be lost" in driver.scene.words


def test_loading_from_the_menu_goes_back_to_the_save(driver, paused):
    path, state = paused.save("early"), paused.battle.state()
    list(take_activation(paused.battle, "rusher"))
    press(driver, "Load", path.name)
    assert driver.scene.match.battle.state() == state
    assert len(driver.app.scenes) == 1


def test_a_damaged_save_names_its_cause_and_the_battle_goes_on(driver, paused):
    path = paused.save("cut")
    path.write_bytes(path.read_bytes()[:999])
    press(driver, "Load", path.name)
    assert "truncated" in driver.scene.words
    driver.key(K_RETURN, K_ESCAPE, K_ESCAPE)
    assert driver.scene.match is paused


def test_deleting_asks_first_and_continue_follows(driver, begin):
    path = begin().save("only")
    title(driver)
    press(driver, "Load", f"Delete {path.name}")
    driver.key(K_RETURN)
    assert path.exists()
    press(driver, f"Delete {path.name}", "Delete", "Back")
    assert not path.exists()
    assert button(driver, "Continue").action is None


def test_every_save_can_be_reached_and_only_a_page_is_read(driver, begin, drawn, monkeypatch):
    match = begin()
    for number in range(20):
        match.save(f"save {number}")
    title(driver)
    read, read_text = [], type(match.save("save 20")).read_text
    monkeypatch.setattr("pathlib.Path.read_text", lambda path, **k: read.append(path) or read_text(path, **k))
    press(driver, "Load")
    assert 0 < len(read) < 10
    driver.key(K_PAGEDOWN)
    driver.wheel(-1)
    assert set(names()) <= drawn


def test_restarting_asks_first(driver, paused):
    press(driver, "Restart", "Cancel", "Resume")
    assert driver.scene.match is paused
    driver.key(K_ESCAPE)
    press(driver, "Restart", "Restart")
    assert driver.scene.match is not paused
    assert driver.scene.match.players == paused.players


@pytest.mark.parametrize(
    ("now", "other", "loser"),
    [("human", "human", "now"), ("rusher", "human", "other"), ("rusher", "rusher", None)],
)
def test_the_human_whose_turn_it_is_concedes_or_else_the_only_one(driver, begin, now, other, loser):
    sides = dict(zip(("now", "other"), begin().battle.turn.order, strict=True))
    conceded = []
    title(driver)
    driver.app.push(PauseMenu(driver.app, begin({sides["now"]: now, sides["other"]: other}), conceded.append))
    driver.step()
    press(driver, "Concede", "Concede")
    assert conceded == ([sides[loser]] if loser else [])


def test_conceding_leads_to_the_result_the_board_and_a_rematch(driver, paused):
    loser = paused.battle.turn.side
    press(driver, "Concede", "Concede")
    driver.until(lambda: isinstance(driver.scene, ResultScene), seconds=0.1)
    assert f"{paused.battle.field.scenario.side_name(loser)} conceded" in driver.scene.reason
    press(driver, "Look at the board")
    assert driver.scene.match is paused
    driver.key(K_ESCAPE)
    press(driver, "Rematch")
    assert driver.scene.match.battle.outcome is None


@pytest.mark.parametrize(
    ("players", "verdict"),
    [
        ({1: "human", 2: "rusher"}, "VICTORY"),
        ({1: "rusher", 2: "human"}, "DEFEAT"),
        (HOT_SEAT, f"Victory for {AWKWARD}"),
    ],
)
def test_the_verdict_is_the_players_own(driver, begin, drawn, players, verdict):
    match = begin(players, side_names={1: AWKWARD})
    match.battle.do(Concede(2))
    title(driver)
    driver.app.push(ResultScene(driver.app, match))
    driver.step()
    assert {verdict, AWKWARD, "4 of 4"} <= drawn


@pytest.mark.parametrize("size", [(1280, 720), (1300, 1100), (2560, 1440)])
def test_buttons_stay_inside_the_window_and_apart(driver, paused, size):
    driver.resize(size)
    area = Pen(driver.app.screen).area
    for caption in (
        "Save",
        "Cancel",
        "Controls",
        "Back",
        "Load",
        "Back",
        "Main menu",
        "New battle",
        "Side 1",
    ):
        press(driver, caption)
        rects = [each.rect for each in driver.scene.buttons]
        assert all(map(area.contains, rects))
        assert not any(one.colliderect(other) for one, other in combinations(rects, 2))


def test_an_idle_menu_draws_nothing(driver, paused, drawn):
    driver.step(10)
    drawn.clear()
    driver.step(120)
    assert not drawn


def test_naming_a_save_leaves_no_keys_repeating(driver, paused):
    press(driver, "Save", "Save")
    assert names() == ["Mirror Downs, round 1"]
    assert pygame.key.get_repeat()[0] == 0
