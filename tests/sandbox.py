"""A tiny board with loaded dice, on which a test reads like an example from the rulebook.

A cell is `(x, y)`: the place of its letter in the rows. On hexes each row lies half a cell to the right of
the one above, so a row runs east on both grids. A digit is open ground of that height.
"""

from contextlib import contextmanager
from itertools import count

from msgspec.structs import replace

from hullwalker.battle.battle import Battle, State
from hullwalker.battle.commands import Attack, EndActivation, Move
from hullwalker.battle.components import (
    Activation,
    Affliction,
    Ammo,
    Armament,
    Conditions,
    Hold,
    Mounted,
    Parts,
    Position,
    Section,
    Standing,
    Turn,
    Waiting,
)
from hullwalker.battle.events import RoundEnded
from hullwalker.battle.field import Field
from hullwalker.battle.muster import deploy
from hullwalker.battle.play import Play
from hullwalker.battle.reach import Reach
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.ships.decks import decks
from hullwalker.battle.stance import acting, stance_of, stances
from hullwalker.battle.systems.attack import build_burst
from hullwalker.battle.systems.turns import ready_units
from hullwalker.battle.systems.weapons import weapons_of
from hullwalker.battle.ways import POINT
from hullwalker.battle.world import BATTLE, World
from hullwalker.dice.roller import Roller, Throw
from hullwalker.grid.layout import Layout
from hullwalker.scenario.board import Board, Site
from hullwalker.scenario.scenario import Objective, Placement, Scenario

LAYOUTS = {"hex": Layout(56, 64, "y", side=32), "square": Layout(64, 64)}
LETTERS = {
    ".": "open",
    "=": "road",
    "s": "sand",
    "m": "mud",
    "i": "ice",
    "r": "rough",
    "f": "forest",
    "B": "building",
    "#": "wall",
    "w": "shallows",
    "W": "water",
    "_": "void",
    "d": "debris",
}
PLAIN = ("." * 20,) * 9
VOID, SEA, DOWNS = ((letter * 34,) * 17 for letter in "_W.")
EAST, WEST = (1, 0), (-1, 0)
BERTH = (10, 8)
"""Where a ship lies, heading east, with its port side on row 7 and its starboard side on row 9."""

# Totals to load, in the order that a shot rolls them: attack and dodge, then damage and body.
PASS = 99
HIT, MISS = (99, 0), (0, 0)
NONE, GLANCING, LIGHT, HEAVY, SEVERE, DEVASTATING = ((20 + margin, 20) for margin in (-1, 0, 4, 9, 13, 16))

_ISLAND = 40


def board_of(grid, rows):
    """A space among the letters is off the board."""
    sites = (
        Site((x, y), "open", int(letter)) if letter.isdigit() else Site((x, y), LETTERS[letter])
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter != " "
    )
    return Board(LAYOUTS[grid], tuple(sites))


def marked(rows, letter, *cells):
    """The rows, with this letter in these cells."""
    return [
        "".join(letter if (x, y) in cells else old for x, old in enumerate(row)) for y, row in enumerate(rows)
    ]


def names(events):
    return [event.name for event in events]


def only(kind, events):
    (event,) = (event for event in events if isinstance(event, kind))
    return event


def terms_of(shot):
    """A preview as a plain value, to compare with another. Two stances are never equal."""
    if isinstance(shot, Refusal):
        return shot
    line = shot.line
    return replace(shot, line=(line.shooter.cell, line.target.cell, line.shelter, line.deck))


class LoadedDice(Roller):
    """Gives what it is loaded with: a total for a pool, a face for a die, an option for a choice."""

    def __init__(self, script, may_improvise):
        super().__init__("loaded")
        self._script, self._may_improvise = script, may_improvise
        self._falling = count(PASS, -1)

    def throw(self, roll):
        if not self._script and self._may_improvise():  # every check passes, and the sides go in order
            self.used = True
            return Throw(roll, total=next(self._falling))
        return Throw(roll, total=self._next(roll))

    def below(self, limit):
        return self._next(f"a die of {limit}") - 1

    def pick(self, options):
        option = self._next(set(options))
        assert option in options
        return option

    def _next(self, wanted):
        assert self._script, f"the dice are not loaded for {wanted}"
        self.used = True
        return self._script.pop(0)


class LoadedBattle(Battle):
    script = ()
    improvising = False

    def _play(self):
        def may_improvise():
            return self.improvising or any(isinstance(event, RoundEnded) for event in play.events)

        play = Play(self._world, LoadedDice(self.script, may_improvise))
        return play


class Sandbox:
    """It is side 1's turn in round 1. A side with no unit at the first order gets a squad on a far island."""

    def __init__(self, content, grid, rows=PLAIN, sides=2, **scenario):
        self._sides = tuple(range(1, sides + 1))
        island = ("",) * (_ISLAND - len(rows)) + (".  " * sides,)
        self.field = Field(Scenario("Sandbox", board_of(grid, (*rows, *island)), **scenario), content)
        self.grid = self.field.grid
        self._has_begun = False
        entities = {BATTLE: (Turn(1, self._sides, 1, activations=1, may_pass=True),)}
        entities |= {side: (Standing(),) for side in self._sides}
        self.battle = LoadedBattle(self.field, State(0, 0, entities))

    # Setting up

    def place(self, unit, at=(0, 0), *, side=1, facing=EAST, carrier=None, **placement):
        """`facing` is the step that it faces along."""
        with self._editing() as world:
            placed = deploy(world, Placement(unit, side, at, self.facing(facing), **placement), unit, carrier)
            if carrier is None:
                world.put(placed, Waiting())
        return placed

    def ship(self, unit, at=BERTH, **placement):
        """Place ships before whatever stands on them."""
        ship = self.place(unit, at, **placement)
        assert self.cell(ship) == at, "the hull does not fit there"
        return ship

    def enemy(self, unit, at, *, side=2, facing=WEST, **placement):
        return self.place(unit, at, side=side, facing=facing, **placement)

    def objective(self, *cells, **terms):
        with self._editing() as world:
            return world.spawn(Hold(Objective(cells, **terms)))

    def put(self, entity, *components):
        with self._editing() as world:
            world.put(entity, *components)

    def wear(self, unit, points):
        """Leave some parts with so many points."""
        with self._editing() as world:
            world.update(unit, Parts, left=world.get(unit, Parts).left | points)

    def lose(self, unit, *parts):
        self.wear(unit, dict.fromkeys(parts, 0))

    def knock_out(self, ship, *mounts):
        for name in mounts:
            self.lose(self.mount(ship, name), "core")

    def arm(self, unit, weapon, **changes):
        """Give it this in place of its first weapon."""
        entity, weapon = self.weapon(unit), replace(self.field.content.weapons[weapon], **changes)
        self.put(entity, replace(self.world.get(entity, Armament), weapon=weapon), Ammo(weapon.ammo))

    def recall(self, unit, **activation):
        """Suppose that its last activation went so."""
        with self._editing() as world:
            world.update(unit, Activation, **activation)

    def afflict(self, unit, *conditions):
        lasting = {name: self.field.rules.conditions[name].lasting for name in conditions}
        self.put(
            unit, Conditions(tuple(Affliction(name, None if lasting[name] else 1) for name in conditions))
        )

    # Giving orders

    def check(self, command):
        return self.battle.check(command)

    def do(self, command, *dice):
        """Carry out a command, which must use exactly these dice, and return its events."""
        self._begin()
        self.battle.script = list(dice)
        events = self.battle.do(command).events
        assert self.battle.script == [], "some of the loaded dice were not rolled"
        return list(events)

    def move(self, unit, *waypoints, dice=(), surge=False):
        return self.do(Move(unit, self.path(unit, *waypoints), surge), *dice)

    def advance(self, unit, cells, *, dice=()):
        """Go straight ahead."""
        return self.move(unit, *self.ahead(unit, cells), dice=dice)

    def fire(self, unit, target, *dice, **order):
        return self.do(self.order(unit, target, **order), *dice)

    def end(self, unit, *dice):
        return self.do(EndActivation(unit), *dice)

    def wait_for(self, unit):
        """End activations until this unit may start one."""
        return self._idle_until(lambda: self.battle.turn.active is None and unit in ready_units(self.world))

    def next_round(self):
        this_round = self.battle.turn.round
        return self._idle_until(lambda: self.battle.turn.round > this_round or self.battle.outcome)

    # Building orders

    def facing(self, step):
        return self.grid.steps.index(step)

    def ahead(self, unit, cells):
        (x, y), (east, south) = self.cell(unit), self.grid.steps[self.stance(unit).facing]
        return [(x + east * step, y + south * step) for step in range(1, cells + 1)]

    def path(self, unit, *waypoints):
        """Each waypoint is a cell to enter, or a number of facing steps to turn clockwise."""
        stance, path = self.stance(unit), []
        cell, facing = stance.cell, stance.facing
        for waypoint in waypoints:
            if isinstance(waypoint, int):
                facing = self.grid.turned(facing, waypoint)
            else:
                if not (stance.gait.free_turn_after or stance.hull):
                    facing = self.grid.facings_toward(cell, waypoint)[0]
                cell = waypoint
            path.append((cell, facing))
        return tuple(path)

    def weapon(self, unit, weapon=None):
        """A unit's first weapon, or its first of this kind. A mount stands for itself."""
        armed = weapons_of(self.world, unit)
        return next(entity for entity, each in armed if weapon in (None, entity, each.hardpoint.weapon))

    def order(self, unit, target, *, weapon=None, shots=1, **options):
        return Attack(unit, target, (self.weapon(unit, weapon),) * shots, **options)

    # Looking

    @property
    def world(self):
        return self.battle.view(1)

    def stance(self, unit):
        return stance_of(self.world, unit)

    def cell(self, unit):
        return self.stance(unit).cell

    def section(self, ship, name):
        return next(entity for entity, section in self.world.each(Section) if section == Section(ship, name))

    def mount(self, ship, name, section=None):
        """A ship's first mount of this name; or its first on a section."""
        mounts = [mount for mount, each in self.world.each(Mounted) if (each.ship, each.name) == (ship, name)]
        hull = self.stance(ship).hull
        on_section = [hull.mounts[berth] for berth, at in enumerate(hull.sections) if at == section]
        return next(mount for mount in mounts if section is None or mount in on_section)

    def deck(self, unit):
        """The cell of a hull that a unit is on or over."""
        return decks(self.world).get(self.cell(unit))

    def points(self, entity):
        return self.world.get(entity, Parts).left["core"]

    def is_on_the_board(self, unit):
        return self.world.has(unit, Position)

    def conditions(self, unit):
        return [affliction.condition for affliction in self.world.get(unit, Conditions).afflictions]

    def move_left(self, unit):
        return acting(self.world, unit).move_left

    def reach(self, unit):
        return Reach(self.world, acting(self.world, unit))

    def cost(self, unit, cell):
        """The move points that it would have spent on reaching a cell; None if it cannot."""
        route = self.reach(unit).route(cell)
        return route and route.spent / POINT

    def can_move(self, unit, *waypoints):
        return self.check(Move(unit, self.path(unit, *waypoints))) is None

    def burst(self, unit, target, **order):
        return build_burst(self.world, acting(self.world, unit), self.order(unit, target, **order))

    def shot(self, unit, target, **order):
        """The preview of a burst's first shot, or why there can be none."""
        burst = self.burst(unit, target, **order)
        return burst if isinstance(burst, Refusal) else burst.shots[0]

    @contextmanager
    def _editing(self):
        with World(self.field, self.battle.state().entities) as world:
            yield world
            self.battle.close()
            self.battle = LoadedBattle(self.field, State(0, 0, world.snapshot()))

    def _begin(self):
        if not self._has_begun:
            self._has_begun = True
            for side in sorted(set(self._sides) - {stance.side for stance in stances(self.world)}):
                self.place("rifles", (3 * side - 3, _ISLAND), side=side)

    def _idle_until(self, is_done):
        self._begin()
        self.battle.improvising, events = True, []
        while not is_done():
            events += self.end(ready_units(self.world)[0])
        self.battle.improvising = False
        return events
