import pytest

from hullwalker.ai.driver import take_activation
from hullwalker.battle.battle import Battle
from hullwalker.battle.commands import EndActivation
from hullwalker.battle.field import Field
from hullwalker.battle.stance import stances
from hullwalker.battle.systems.turns import ready_units
from hullwalker.grid.layout import Layout
from hullwalker.scenario.board import Board, Site
from hullwalker.scenario.scenario import Objective, Scenario
from hullwalker.tiled.shelf import open_map

TERRAIN = {".": "open", "*": "open", "T": "forest", "#": "wall", "~": "water"}


class Drill:
    """Side 1 is an opponent, on squares drawn as text with `*` for an objective. Side 2 does nothing."""

    def __init__(self, content, name, rows, *units):
        marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        board = Board(Layout(64, 64), tuple(Site(cell, TERRAIN[mark]) for cell, mark in marks.items()))
        prize = tuple(cell for cell, mark in marks.items() if mark == "*")
        scenario = Scenario("Drill", board, units, (Objective(prize),) if prize else (), rounds=20)
        self.name, self.battle = name, Battle.start(Field(scenario, content), seed=1)
        self.world = self.battle.view(1)
        self.units = [stance.unit for stance in stances(self.world)]

    def play(self, rounds=1):
        while not self.battle.outcome and self.battle.turn.round <= rounds:
            if self.battle.turn.side == 1:
                list(take_activation(self.battle, self.name))
            else:
                self.battle.do(EndActivation(ready_units(self.world)[0]))
        return self

    def events(self, name):
        return [event for event in self.battle.log if event.name == name]

    @property
    def hero(self):
        return stances(self.world)[0]


@pytest.fixture
def drill(content):
    return lambda name, rows, *units: Drill(content, name, rows, *units)


@pytest.fixture(scope="session")
def fields(content):
    return {name: Field(open_map(name, content)[0], content) for name in ("mirror-hex", "mirror-square")}
