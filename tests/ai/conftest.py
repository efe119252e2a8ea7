import pytest
from msgspec.structs import replace

from hullwalker.ai.driver import take_activation
from hullwalker.battle.battle import Battle
from hullwalker.battle.commands import EndActivation
from hullwalker.battle.components import Mounted, Parts, Turn
from hullwalker.battle.field import Field
from hullwalker.battle.stance import stances
from hullwalker.battle.systems.turns import ready_units
from hullwalker.battle.world import BATTLE, World
from hullwalker.grid.layout import Layout
from hullwalker.scenario.board import Board, Site
from hullwalker.scenario.scenario import Objective, Scenario
from hullwalker.tiled.shelf import open_map

TERRAIN = {".": "open", "*": "open", "T": "forest", "#": "wall", "~": "water", "_": "void"}


class Drill:
    """Side 1 is an opponent, on squares drawn as text with `*` for an objective. Side 2 does nothing."""

    def __init__(self, content, name, rows, *units):
        marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        board = Board(Layout(64, 64), tuple(Site(cell, TERRAIN[mark]) for cell, mark in marks.items()))
        prize = tuple(cell for cell, mark in marks.items() if mark == "*")
        objectives, setting = (Objective(prize),) if prize else (), "space" if "_" in rows[0] else "ground"
        scenario = Scenario("Drill", board, units, objectives, rounds=20, environment=setting)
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

    def go_first(self):
        """Side 1 takes one activation, whoever won the initiative."""
        self.edit(lambda world: world.update(BATTLE, Turn, side=1, may_pass=False))
        list(take_activation(self.battle, self.name))

    def edit(self, change):
        """Go on from a world that a function has changed."""
        state = self.battle.state()
        with World(self.battle.field, state.entities) as world:
            change(world)
            self.battle = Battle(self.battle.field, replace(state, entities=world.snapshot()))
        self.world = self.battle.view(1)
        return self

    def mounts(self, ship, *names):
        return [mount for mount, each in self.world.each(Mounted) if each.ship == ship and each.name in names]

    def knock_out(self, ship, *names):
        mounts = self.mounts(ship, *names)
        return self.edit(lambda world: [world.update(mount, Parts, left={"core": 0}) for mount in mounts])

    def events(self, name):
        return [event for event in self.battle.log if event.name == name]

    @property
    def hero(self):
        return stances(self.world)[0]


@pytest.fixture
def drill(content):
    return lambda name, rows, *units, content=content: Drill(content, name, rows, *units)


@pytest.fixture(scope="session")
def fields(content):
    names = "mirror-hex", "mirror-square", "hull-assault", "carrier-raid", "broadside"
    return {name: Field(open_map(name, content)[0], content) for name in names}
