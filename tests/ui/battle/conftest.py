import pygame
import pytest

from hullwalker.battle.stance import stance_of
from hullwalker.grid.layout import Layout
from hullwalker.scenario.board import Board, Site
from hullwalker.scenario.picture import Picture
from hullwalker.scenario.scenario import Scenario
from hullwalker.tiled.shelf import open_map
from hullwalker.ui.battle.scene import BattleScene
from hullwalker.ui.match import Match

SQUARES = Layout(120, 76)
TERRAIN = {".": "open", "f": "forest", "#": "wall", "_": "void", "W": "water"}


class Table:
    """A player at the battle screen, who has only the mouse and the keys."""

    def __init__(self, driver, content):
        self.driver, self._content = driver, content

    def open(self, name, players=("human", "human"), seed=1):
        return self._show(*open_map(name, self._content), players, seed)

    def set_up(self, *units, rows=("." * 12,) * 7, players=("human", "human"), **terms):
        """A plain square board, on which side 1 goes first."""
        sites = [Site((x, y), TERRAIN[letter]) for y, row in enumerate(rows) for x, letter in enumerate(row)]
        scenario = Scenario("Test", Board(SQUARES, tuple(sites)), units, **terms)
        picture = Picture(SQUARES, (0, 0, 120 * len(rows[0]), 76 * len(rows)))
        for seed in range(50):
            match = Match.begin(scenario, picture, self._content, dict(enumerate(players, 1)), seed)
            first = match.battle.turn.side
            match.close()
            if first == 1:
                return self._show(scenario, picture, players, seed)
        pytest.fail("side 1 never wins the initiative")

    def _show(self, scenario, picture, players, seed):
        match = Match.begin(scenario, picture, self._content, dict(enumerate(players, 1)), seed)
        self.scene, self.battle = self.driver.show(BattleScene(self.driver.app, match)), match.battle
        self.world = self.scene.stage.world
        self.wait()
        return self

    @property
    def planner(self):
        return self.scene.commander.planner

    @property
    def is_over(self):
        return self.driver.scene is not self.scene

    def wait(self):
        self.driver.until(lambda: self.is_over or self.scene.director.awaits_player, seconds=5)
        self.driver.step(3, seconds=5)

    def unit_in(self, cell):
        return next(
            stance_of(self.world, p.unit) for p in self.scene.stage.puppets.values() if p.cell == cell
        )

    def pixel(self, cell):
        return self.scene.camera.pixel_of(cell)

    def hover(self, cell):
        self.driver.move(self.pixel(cell))

    def click(self, cell):
        self.driver.click(self.pixel(cell))
        self.wait()

    def hotspot(self, name):
        spots = self.scene.pointer.sheet.hotspots
        return next((spot for spot in spots if spot.option and spot.option.name == name), None)

    def point_at(self, name):
        self.driver.move(self.scene.pointer.sheet.pixels(self.hotspot(name).rect).center)

    def press(self, name):
        self.point_at(name)
        self.driver.click(self.driver.pointer)
        self.wait()

    def key(self, *names):
        for name in names:
            self.driver.key(pygame.key.key_code(name))
            self.wait()

    def logged(self, kind):
        return [event for event in self.battle.log if isinstance(event, kind)]


@pytest.fixture
def table(driver, content):
    return Table(driver, content)
