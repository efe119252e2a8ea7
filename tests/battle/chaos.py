"""Random boards and forces, and what must hold of any battle on them."""

from hullwalker.battle.components import Activation, Ammo, Outcome, Parts, Position, Turn, Waiting, Wreck
from hullwalker.battle.field import Field
from hullwalker.battle.occupancy import can_end
from hullwalker.battle.stance import stances
from hullwalker.battle.systems.turns import ready_units
from hullwalker.battle.systems.victory import sides_in
from hullwalker.battle.world import BATTLE
from hullwalker.scenario.board import Board, Site
from hullwalker.scenario.scenario import Objective, Placement, Scenario
from tests.sandbox import LAYOUTS, LETTERS


def random_board(random, grid, width, depth):
    """Half of it is open ground. The rest is every terrain, with cliffs and holes."""
    terrains = [*LETTERS.values(), *["open"] * len(LETTERS)]
    cells = (LAYOUTS[grid].cell(col, row) for row in range(depth) for col in range(width))
    sites = (
        Site(cell, random.choice(terrains), random.choice((0, 0, 0, 0, 0, 1, 1, 2, 4)))
        for cell in cells
        if random.random() > 0.04
    )
    return Board(LAYOUTS[grid], tuple(sites))


def random_field(random, content, rounds=4):
    board = random_board(random, random.choice(list(LAYOUTS)), random.randint(7, 10), random.randint(6, 8))
    cells = [site.cell for site in board.sites]

    def placement(side):
        unit = random.choice(list(content.units))
        mode = random.choice([None, *(mode.name for mode in content.units[unit].modes)])
        facing, pilot = random.choice(board.layout.grid.facings), random.choice(list(content.pilots))
        return Placement(unit, side, random.choice(cells), facing, mode, pilot, key=random.random() < 0.1)

    sides = random.sample(range(1, 5), random.randint(2, 4))
    scenario = Scenario(
        "Random",
        board,
        units=tuple(placement(side) for side in sides for _ in range(random.randint(1, 3))),
        objectives=(Objective(tuple(random.sample(cells, 9))),),
        rounds=rounds,
        environment=random.choice(["ground", "ground", "space"]),
        weather=random.choice(["clear", "rain"]),
        turns=random.choice(["units", "sides"]),
    )
    return Field(scenario, content)


def assert_sound(battle):
    entities = battle.state().entities
    for side in battle.field.scenario.sides:
        assert battle.view(side).snapshot() == entities
    world = battle.view(battle.turn.side)
    for stance in stances(world):
        _assert_unit_is_sound(world, stance)
    assert all(ammo.rounds >= 0 for _, ammo in world.each(Ammo))
    assert not any(world.has(unit, Position) for unit, _ in world.each(Wreck))
    assert all(world.has(unit, Position) for unit, _ in world.each(Waiting))
    if not world.has(BATTLE, Outcome):
        assert ready_units(world)
        assert {stance.side for stance in stances(world)} == set(sides_in(world))


def _assert_unit_is_sound(world, stance):
    parts, activation = world.get(stance.unit, Parts), world.get(stance.unit, Activation)
    assert can_end(world, stance, stance.cell)
    assert all(0 <= parts.left[part] <= full for part, full in parts.full.items())
    assert parts.left["core"] > 0
    assert stance.crew.surge >= 0
    assert stance.tempo <= world.rules.actions.most
    assert not activation.locked or activation.actions <= activation.planned_tempo
    assert not (stance.airborne and stance.has_lost("wings"))
    if world.get(BATTLE, Turn).active != stance.unit:
        assert (stance.body, stance.maneuver) == (stance.mode.body, stance.mode.maneuver)
