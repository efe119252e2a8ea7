import shutil
from functools import partial

import pygame
import pytest

from hullwalker.cli.sides import parse_sides
from hullwalker.storage.places import shipped
from hullwalker.storage.save_folder import list_saves
from hullwalker.tiled.shelf import find_map
from hullwalker.ui.battle.scene import BattleScene
from hullwalker.ui.menus.dropping import DropTarget
from hullwalker.ui.menus.title import TitleScene
from hullwalker.ui.playtest import EmptyTable, Playtest

A_SECOND = 60


@pytest.fixture
def draft(tmp_path):
    shutil.copytree(shipped("maps") / "tilesets", tmp_path / "tilesets")
    return shutil.copy(find_map("mirror-hex"), tmp_path / "draft.tmx")


def watch(driver, content, path):
    playtest = Playtest(
        driver.app, path, content, partial(parse_sides, "human,human", allow_human=True), seed=1
    )
    driver.app.overlays.append(playtest)
    driver.step()
    return playtest


def edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def press(driver, caption):
    driver.click(next(each for each in driver.scene.buttons if each.caption == caption).rect.center)


def test_a_save_starts_the_battle_again_within_a_second_and_keeps_the_view(driver, content, draft):
    watch(driver, content, draft)
    driver.key(pygame.K_EQUALS, pygame.K_o)
    view = driver.scene.camera.cell_width, driver.scene.camera.origin
    edit(draft, "Mirror Downs", "Second draft")
    driver.step(A_SECOND)
    assert driver.scene.match.battle.field.scenario.title == "Second draft"
    assert (driver.scene.camera.cell_width, driver.scene.camera.origin) == view
    assert driver.scene.screen.shows_survey


def test_a_half_written_save_shows_its_problem_and_keeps_the_last_good_board(driver, content, draft):
    playtest, whole = watch(driver, content, draft), draft.read_bytes()
    scene = driver.scene
    draft.write_bytes(whole[: len(whole) // 2])
    driver.step(A_SECOND)
    assert driver.scene is scene
    assert [problem.severity for problem in playtest.problems] == ["error"]
    draft.write_bytes(whole)
    driver.step(A_SECOND)
    assert driver.scene is not scene
    assert not playtest.problems


def test_a_map_that_starts_broken_is_played_once_its_missing_tileset_appears(driver, content, draft):
    tileset = draft.parent / "tilesets" / "hex.tsx"
    aside = tileset.rename(draft.parent / "aside")
    playtest = watch(driver, content, draft)
    assert isinstance(driver.scene, EmptyTable)
    assert "hex.tsx" in playtest.problems[0].message
    aside.rename(tileset)
    driver.step(A_SECOND)
    assert isinstance(driver.scene, BattleScene)


def test_a_playtest_never_autosaves_even_after_a_restart(driver, content, draft):
    watch(driver, content, draft)
    driver.key(pygame.K_TAB, pygame.K_SPACE, pygame.K_ESCAPE)
    press(driver, "Restart")
    press(driver, "Restart")
    driver.key(pygame.K_TAB, pygame.K_SPACE, pygame.K_ESCAPE)
    press(driver, "Main menu")
    assert not list_saves()
    edit(draft, "Mirror Downs", "Second draft")
    driver.step(A_SECOND)
    assert isinstance(driver.scene, TitleScene)


def test_a_dropped_map_can_be_played(driver, draft):
    edit(draft, "Mirror Downs", "Dropped")
    driver.app.overlays.append(DropTarget(driver.app))
    driver.show(TitleScene(driver.app))
    driver.post(pygame.DROPFILE, file=str(draft.parent / "tilesets" / "hex.png"))
    assert driver.scene.chosen.fault
    driver.post(pygame.DROPFILE, file=str(draft))
    press(driver, "Start battle")
    assert driver.scene.match.battle.field.scenario.title == "Dropped"


def test_the_menu_lists_the_players_own_maps_past_a_broken_one(driver, draft, home):
    edit(draft, "Mirror Downs", "Mine")
    shutil.copytree(draft.parent, home / "maps" / "Ёж", ignore=shutil.ignore_patterns("home"))
    (home / "maps" / "a-torn.tmx").write_text("<map")
    driver.show(TitleScene(driver.app))
    press(driver, "New battle")
    driver.key(pygame.K_PAGEDOWN)
    press(driver, "own/a-torn.tmx")
    assert driver.scene.chosen.fault
    press(driver, "own/Ёж/draft.tmx")
    press(driver, "Start battle")
    assert driver.scene.match.battle.field.scenario.title == "Mine"


def test_a_random_map_is_three_clicks_from_a_battle(driver):
    driver.show(TitleScene(driver.app))
    for caption in ("New battle", "Random map", "Coast, square", "Start battle"):
        press(driver, caption)
    field = driver.scene.match.battle.field
    assert (field.grid.kind, field.scenario.sides) == ("square", (1, 2))
    assert "water" in field.terrain_ids.values()
