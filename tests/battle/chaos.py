"""Random boards and forces, and what must hold of any battle on them."""

from msgspec.structs import replace

from hullwalker.ai.driver import take_activation
from hullwalker.battle.battle import Battle
from hullwalker.battle.components import (
    Activation,
    Ammo,
    Boarder,
    Capacitor,
    Inside,
    Outcome,
    Parts,
    Position,
    Skimming,
    Stats,
    Turn,
    Waiting,
    Wreck,
)
from hullwalker.battle.field import Field
from hullwalker.battle.occupancy import can_end
from hullwalker.battle.ships.decks import decks, footprint, is_whole, mounts_of, section_of
from hullwalker.battle.stance import roll_call, stance_of, stances
from hullwalker.battle.systems.turns import is_in_play, ready_units
from hullwalker.battle.systems.victory import sides_in
from hullwalker.battle.world import BATTLE
from hullwalker.errors import UserError
from hullwalker.scenario.board import Board, Site
from hullwalker.scenario.scenario import Objective, Placement, Scenario
from tests.sandbox import LAYOUTS, LETTERS


def machines(content):
    """Every unit that is not a ship."""
    return [name for name, chassis in content.units.items() if not chassis.ship]


def ships(content):
    return [name for name, chassis in content.units.items() if chassis.ship]


def modes_of(content, kind):
    return [(name, mode.name) for name in kind(content) for mode in content.units[name].modes]


def random_board(random, grid, width, depth):
    """Half of it is open ground. The rest is every terrain, with cliffs and holes."""
    terrains = [*LETTERS.values(), *["open"] * len(LETTERS)]
    sites = (
        Site(cell, random.choice(terrains), random.choice((0, 0, 0, 0, 0, 1, 1, 2, 4)))
        for cell in _cells(grid, width, depth)
        if random.random() > 0.04
    )
    return Board(LAYOUTS[grid], tuple(sites))


def random_field(random, content, rounds=4):
    board = random_board(random, random.choice(list(LAYOUTS)), random.randint(7, 10), random.randint(6, 8))
    cells = [site.cell for site in board.sites]

    def placement(side):
        return _placement(random, content, board, random.choice(machines(content)), side, cells)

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


def random_fleets(random, content, rounds=4):
    """Ships in close quarters, with units around them, on their decks and in their hangars."""
    while True:
        field = Field(_fleets(random, content, rounds), content)
        try:
            Battle.start(field, 0).close()
        except UserError:  # a hull found no room
            continue
        return field


def _fleets(random, content, rounds):
    setting = random.choice(["space", "sea", "land"])
    common = {"space": "void", "sea": "water", "land": "open"}[setting]
    grid, width, depth = random.choice(list(LAYOUTS)), random.randint(16, 22), random.randint(13, 16)
    plain = {cell: Site(cell, common) for cell in _cells(grid, width, depth)}
    odd = {
        site.cell: site for site in random_board(random, grid, width, depth).sites if random.random() < 0.04
    }
    board = Board(LAYOUTS[grid], tuple((plain | odd).values()))
    cells, sides = [site.cell for site in board.sites], random.sample(range(1, 5), random.randint(2, 4))
    classes = [name for name in ships(content) if setting == "sea" or name != "tidewall"]
    middle = [
        cell
        for cell in cells
        if board.layout.grid.distance(cell, LAYOUTS[grid].cell(width // 2, depth // 2)) < 5
    ]
    fleet = [
        replace(_placement(random, content, board, random.choice(classes), side, middle), captives=1)
        for side in random.sample(sides, random.randint(1, 2))
    ]
    units = [*fleet]
    for side in sides * random.randint(1, 4):
        index = random.randrange(len(fleet))
        near = [cell for cell in cells if board.layout.grid.distance(cell, fleet[index].cell) < 5]
        unit = _placement(random, content, board, random.choice(machines(content)), side, near)
        units.append(replace(unit, key=False, inside=index if random.random() < 0.2 else None))
    environment, turns = "space" if setting == "space" else "ground", random.choice(["units", "sides"])
    return Scenario("Fleets", board, tuple(units), rounds=rounds, environment=environment, turns=turns)


def _cells(grid, width, depth):
    return [LAYOUTS[grid].cell(col, row) for row in range(depth) for col in range(width)]


def _placement(random, content, board, unit, side, cells):
    mode = random.choice([None, *(mode.name for mode in content.units[unit].modes)])
    facing, pilot = random.choice(board.layout.grid.facings), random.choice(list(content.pilots))
    return Placement(unit, side, random.choice(cells), facing, mode, pilot, key=random.random() < 0.1)


def random_steps(battle):
    while not battle.outcome:
        yield from filter(None, take_activation(battle, "random"))


def commands_of(battle):
    """Play a battle out at random, and return what was ordered."""
    commands, do = [], battle.do

    def record(command):
        commands.append(command)
        return do(command)

    battle.do = record
    list(random_steps(battle))
    return commands


def assert_sound(battle):
    entities = battle.state().entities
    for side in battle.field.scenario.sides:
        assert battle.view(side).snapshot() == entities
    world = battle.view(battle.turn.side)
    for stance in stances(world):
        _assert_unit_is_sound(world, stance)
    _assert_ships_are_sound(world)
    assert all(ammo.rounds >= 0 for _, ammo in world.each(Ammo))
    assert not any(world.has(unit, Position) for unit, _ in world.each(Wreck))
    assert all(is_in_play(world, unit) for unit, _ in world.each(Waiting))
    if not world.has(BATTLE, Outcome):
        assert ready_units(world)
        assert {stance.side for stance in roll_call(world)} == set(sides_in(world))


def _assert_unit_is_sound(world, stance):
    parts, activation = world.get(stance.unit, Parts), world.get(stance.unit, Activation)
    is_active = world.get(BATTLE, Turn).active == stance.unit
    taking_off = is_active and stance.airborne and stance.cell in decks(world)
    assert taking_off or can_end(world, stance, stance.cell)
    assert all(0 <= parts.left[part] <= full for part, full in parts.full.items())
    assert parts.left["core"] > 0
    assert stance.crew.surge >= 0
    assert stance.tempo <= world.rules.actions.most
    assert not activation.locked or activation.actions <= activation.planned_tempo
    assert not (stance.airborne and stance.has_lost("wings"))
    if not is_active:
        assert (stance.body, stance.maneuver) == (stance.mode.body, stance.mode.maneuver)


def _assert_ships_are_sound(world):
    afloat = {stance.unit: stance for stance in stances(world) if stance.hull}
    assert len(decks(world)) == sum(len(footprint(world, ship)) for ship in afloat), "hulls overlap"
    for unit, ship in afloat.items():
        ground = [world.field.terrain[cell] for cell in footprint(world, unit).values()]
        assert not any(terrain.solid for terrain in ground)
        assert ship.mode.gait != "keel" or all(
            terrain == world.field.content.terrain["water"] for terrain in ground
        )
        assert all(is_whole(world, section) != (section in ship.hull.lost) for section in ship.hull.sections)
        standing = [mount for mount in mounts_of(ship.hull) if is_whole(world, mount)]
        assert not any(section_of(world, mount) in ship.hull.lost for mount in standing)
    for unit, inside in world.each(Inside):
        assert not world.has(unit, Position)
        assert stance_of(world, unit).cell == afloat[inside.ship].cell
        assert world.has(unit, Boarder) == (inside.hangar is None)
        if inside.hangar is not None:
            assert is_whole(world, inside.hangar)
            assert world.get(unit, Stats).side == afloat[inside.ship].side
    for unit, skimming in world.each(Skimming):
        assert skimming.ship in afloat
        assert stance_of(world, unit).airborne
    assert all(0 <= capacitor.charge <= capacitor.full for _, capacitor in world.each(Capacitor))
