"""Chooses where a ship goes: its guns bearing, its wounds turned away, and out of a cannon's line."""

from math import fsum

from hullwalker.ai.opponents import Thinking
from hullwalker.ai.veteran.cannonry import Sights, aim_of, peril_of
from hullwalker.ai.veteran.guesses import NO_COVER, Battery
from hullwalker.ai.veteran.outlook import Outlook
from hullwalker.ai.veteran.pieces import Piece
from hullwalker.battle.components import Hull, Section
from hullwalker.battle.impacts import impact_on
from hullwalker.battle.lines import check_line, exposed_cells
from hullwalker.battle.occupancy import occupants
from hullwalker.battle.plans import targets_for
from hullwalker.battle.reach import Reach
from hullwalker.battle.ships.decks import footprint, footprint_of
from hullwalker.battle.ships.helm import fits
from hullwalker.battle.stance import Stance, acting
from hullwalker.battle.strides import Stride, after
from hullwalker.battle.world import World
from hullwalker.dice.roller import Roller
from hullwalker.grid.geometry import Cell

_PULL = 0.015
"""The worth of each cell nearer its range, as a share of its own."""
_GRAPPLE = 0.08
"""The same, for each cell between its fists and a hull."""
_HEADING = 0.01
"""The same, for each facing step nearer its quarry."""
_STRANDED = 0.03
"""The same, for each way on that it would find shut: ahead, to port and to starboard."""
_JOSTLING = 15
"""The cost of pushing a friend out of the place that it chose."""
_REPLY = 0.4
"""What the enemy ships' next fire counts for. They too will move first."""


def fists_of(world: World, ship: Stance) -> list[int]:
    """The berths that it could punch with in siege mode."""
    sections = world.get(ship.unit, Hull).sections
    return [
        berth
        for berth in footprint(world, ship.unit)
        if world.get(sections[berth], Section).name in ("port", "starboard")
    ]


class Helmsman:
    def __init__(self, outlook: Outlook, piece: Piece) -> None:
        self._outlook, self._piece, self._world = outlook, piece, outlook.world
        world = outlook.world
        self._start = acting(world, piece.stance.unit)
        self._targets = [
            outlook.mark(target)
            for target in targets_for(world, self._start)
            if not piece.carries(target)
            and (not target.hull or exposed_cells(world, piece.cell, target.hull.ship, target.unit))
        ]
        foes = outlook.nearest_foes(piece, len(outlook.pieces))
        self._ships = [foe for foe in foes if foe.stance.hull]
        self._quarry = [foe for foe in self._ships or foes if not piece.carries(foe.stance)][:1]
        self._sights = Sights(outlook, piece, self._ships)

    def best_route(self, whims: Roller) -> Thinking[Stride]:
        worths = {}
        for routes in Reach(self._world, self._start).arrivals.values():
            for route in routes.values():
                worths[route] = round(self._worth(after(self._start, route)) + self._ramming(route), 4)
                yield
        best = max(worths.values())
        return whims.pick([route for route in worths if worths[route] == best])

    def _worth(self, ship: Stance) -> float:
        outlook, berths = self._outlook, footprint_of(self._world, ship)
        fire = self._fire(ship, berths) + max(aim_of(outlook, ship)[0], self._sights.worth(ship))
        harm = _REPLY * self._reply(ship, berths) + peril_of(outlook, ship)
        return (
            fire - harm - self._piece.worth * (self._remoteness(ship, berths) + _STRANDED * self._shut(ship))
        )

    def _fire(self, ship: Stance, berths: dict[int, Cell]) -> float:
        """Each gun at the best target that it bears on."""
        world, guess, total = self._world, self._outlook.guess, 0.0
        for gun, pool in self._piece.battery.guns:
            alone, armament = Battery(((gun, pool),), mounted=True), gun.armament
            muzzle = berths[armament.berth or 0]
            hopes = [
                (target.loss(guess(alone, target.guard, distance, False, NO_COVER)), target)
                for target in self._targets
                if (distance := world.grid.distance(muzzle, target.cell)) <= armament.weapon.ranges[-1]
            ]
            hopes.sort(key=lambda hope: -hope[0])
            bearing = (
                hope
                for hope, target in hopes
                if hope >= 1 and not check_line(world, ship, armament, target.stance)
            )
            total += next(bearing, 0)
        return total

    def _reply(self, ship: Stance, berths: dict[int, Cell]) -> float:
        """Each enemy ship at the section that is nearest to it."""
        outlook, distance, harms = self._outlook, self._world.grid.distance, []
        for enemy in self._ships:
            gap, berth = min((distance(enemy.cell, cell), berth) for berth, cell in berths.items())
            for section in outlook.marks([ship.hull.sections[berth]] if ship.hull else []):
                harms.append(section.loss(outlook.charge(enemy, section.guard, gap)))
        return fsum(harms)

    def _remoteness(self, ship: Stance, berths: dict[int, Cell]) -> float:
        """It wants its heaviest gun at short range; in siege mode, its fists against a hull."""
        grid, guns = self._world.grid, [gun.armament.weapon for gun, _ in self._piece.battery.guns]
        fists = fists_of(self._world, ship) if ship.mode.siege else []
        if not self._quarry or not (guns or fists):
            return 0
        quarry = self._quarry[0].stance
        cells = list(footprint_of(self._world, quarry).values()) or [quarry.cell]
        if fists and quarry.hull:
            return _GRAPPLE * min(grid.distance(berths[fist], cell) for fist in fists for cell in cells)
        nearest = min(cells, key=lambda cell: grid.distance(ship.cell, cell))
        gap = min(grid.distance(cell, nearest) for cell in berths.values())
        wanted = max(guns, key=lambda gun: gun.damage).ranges[0] - 1 if guns else 1
        astray = min(grid.steps_between(ship.facing, to) for to in grid.facings_toward(ship.cell, nearest))
        return _PULL * max(0, gap - wanted) + _HEADING * astray

    def _shut(self, ship: Stance) -> int:
        grid = self._world.grid
        turned = [ship.at(ship.cell, grid.turned(ship.facing, way * grid.hull_turn)) for way in (-1, 1)]
        ahead = ship.at(grid.ahead(ship.cell, ship.facing), ship.facing)
        return sum(not fits(self._world, pose) for pose in (ahead, *turned))

    def _ramming(self, route: Stride) -> float:
        """What it would do to friends and foes in its way."""
        world, start = self._world, self._start
        poses = [start.at(stride.cell, stride.facing) for stride in route.trail()]
        swept = dict.fromkeys(cell for pose in poses for cell in footprint_of(world, pose).values())
        struck = [
            other
            for cell in swept
            for other in occupants(world).get(cell, ())
            if not self._piece.carries(other)
        ]
        impacts = [impact_on(world, other, world.rules.control.collision[0], start.scale) for other in struck]
        return self._outlook.gain(start, impacts) - _JOSTLING * sum(
            other.side == start.side for other in struck
        )
