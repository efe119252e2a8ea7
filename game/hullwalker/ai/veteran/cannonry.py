"""The main cannon from both ends: where to point it, and what it costs to be in its line."""

from math import fsum
from typing import get_args

from hullwalker.ai.drills import mean_points
from hullwalker.ai.veteran.outlook import Outlook
from hullwalker.ai.veteran.pieces import Piece
from hullwalker.battle.components import Hull, MainCannon, Mounted
from hullwalker.battle.impacts import impact_on
from hullwalker.battle.ships.decks import footprint_of, working
from hullwalker.battle.stance import Stance, stance_of
from hullwalker.battle.systems.ships.cannon import Beam, beam_of, check_charging
from hullwalker.content.terms import Spread
from hullwalker.grid.geometry import Cell

_STAYS = {"focused": 0.6, "dispersed": 0.25}
"""The chance that what is in the line now is still there when it fires."""
_LINING_UP = 0.5
"""What a shot that it could line up next time counts for."""
_ENOUGH_WAYS = 3
_ESCAPE = 0.8
"""What a beam that is yet to be fired counts for."""


def aim_of(outlook: Outlook, ship: Stance) -> tuple[float, Spread | None]:
    """The better way to charge the cannon from a supposed stance, with its worth."""
    world = outlook.world
    if check_charging(world, ship) or not outlook.rounds_left:
        return 0, None
    cannon, _ = working(world, ship.unit, MainCannon)[0]
    aims = [
        (_STAYS[spread] * outlook.gain(ship, beam_of(world, ship, cannon, spread).impacts), spread)
        for spread in get_args(Spread)
    ]
    return max([(0, None), *aims], key=lambda aim: round(aim[0], 4))


class Sights:
    """Tells, without firing a beam from each, whether a stance could have a hull in line a move later."""

    def __init__(self, outlook: Outlook, piece: Piece, quarry: list[Piece]) -> None:
        world = outlook.world
        self._grid, self._worth = world.grid, _LINING_UP * promise_of(outlook, piece)
        cannons = working(world, piece.stance.unit, MainCannon) if self._worth else []
        plan = world.get(piece.stance.unit, Hull).plans[piece.stance.mode.name]
        self._muzzles = [plan[world.get(cannon, Mounted).berth] for cannon, _ in cannons]
        cells = [cell for foe in quarry if cannons for cell in footprint_of(world, foe.stance).values()]
        lengths = range(1, world.rules.ships.cannon.focused_range + 1)
        self._lined_up = [
            {(x - east * length, y - south * length) for x, y in cells for length in lengths}
            for east, south in world.grid.steps
        ]
        """For each facing, the cells from which a muzzle would point at the quarry."""

    def worth(self, ship: Stance) -> float:
        """By the share of its next moves that would do, since the quarry moves too."""
        grid, hits = self._grid, []
        for muzzle in self._muzzles:
            cell = ship.cell
            for _ in range(ship.speed + 1):
                for way in (-1, 0, 1):
                    facing = grid.turned(ship.facing, way * grid.hull_turn)
                    x, y = grid.rotated(muzzle, facing)
                    hits.append((cell[0] + x, cell[1] + y) in self._lined_up[facing])
                cell = grid.ahead(cell, ship.facing)
        return self._worth * min(1, sum(hits) / _ENOUGH_WAYS)


def promise_of(outlook: Outlook, piece: Piece) -> float:
    """What a ship's cannon might do to another ship, if it were brought to bear next time."""
    cannons = working(outlook.world, piece.stance.unit, MainCannon)
    if not any(cannon.recharge <= 1 for _, cannon in cannons):
        return 0
    ships = [foe for foe in outlook.nearest_foes(piece, len(outlook.pieces)) if foe.stance.hull]
    losses = (_loss_to(outlook, outlook.face(ship, piece.cell), "focused") for ship in ships)
    return _STAYS["focused"] * max(losses, default=0)


def peril_of(outlook: Outlook, ship: Stance) -> float:
    """What the other ships' charged cannon would do to a supposed hull."""
    if ship.hull is None or not outlook.beams:
        return 0
    sections = {cell: ship.hull.sections[berth] for berth, cell in footprint_of(outlook.world, ship).items()}
    losses = []
    for gunner, beam in outlook.beams.items():
        if gunner != ship.unit and (spread := _spread_of(outlook, gunner)):
            line = _drawn_out(outlook, gunner, beam) if spread == "focused" else beam.cells
            struck = outlook.marks(list(dict.fromkeys(sections[cell] for cell in line if cell in sections)))
            losses += [
                _loss_to(outlook, hit, spread) for hit in (struck[:1] if spread == "focused" else struck)
            ]
    return _ESCAPE * fsum(losses)


def lanes_for(outlook: Outlook, piece: Piece) -> dict[Cell, float]:
    """What it would cost a unit to stop on each cell that a dispersed beam will sweep."""
    dispersed = [beam for gunner, beam in outlook.beams.items() if _spread_of(outlook, gunner) == "dispersed"]
    cells = [cell for beam in dispersed for cell in beam.cells]
    return dict.fromkeys(cells, _ESCAPE * _loss_to(outlook, piece, "dispersed")) if cells else {}


def _loss_to(outlook: Outlook, target: Piece, spread: Spread) -> float:
    world, numbers = outlook.world, outlook.world.rules.ships
    damage = numbers.cannon.focused if spread == "focused" else numbers.cannon.dispersed
    points = mean_points(impact_on(world, target.stance, damage, "capital", discs=numbers.barriers.discs))
    return target.point_worth * points * (numbers.cannon.focused_points if spread == "focused" else 1)


def _spread_of(outlook: Outlook, gunner: int) -> Spread | None:
    return working(outlook.world, gunner, MainCannon)[0][1].charged


def _drawn_out(outlook: Outlook, gunner: int, beam: Beam) -> list[Cell]:
    """A focused beam stops at the hull that is in it now, but would go on if that moved."""
    world, line = outlook.world, list(beam.cells)
    while 0 < len(line) < world.rules.ships.cannon.focused_range:
        line.append(world.grid.ahead(line[-1], stance_of(world, gunner).facing))
    return line
