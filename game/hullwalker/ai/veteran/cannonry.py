"""The main cannon from both ends: where to point it, and what it costs to be in its line."""

from math import fsum
from typing import get_args

from hullwalker.ai.drills import mean_points
from hullwalker.ai.veteran.outlook import Outlook
from hullwalker.ai.veteran.pieces import Piece
from hullwalker.battle.components import MainCannon
from hullwalker.battle.impacts import impact_on
from hullwalker.battle.ships.decks import footprint_of, working
from hullwalker.battle.stance import Stance, stance_of
from hullwalker.battle.systems.ships.cannon import Beam, beam_of, check_charging
from hullwalker.content.terms import Spread
from hullwalker.grid.geometry import Cell

_STAYS = {"focused": 0.6, "dispersed": 0.25}
"""The chance that what is in the line now is still there when it fires."""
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


def peril_of(outlook: Outlook, ship: Stance) -> float:
    """What the other ships' charged cannon would do to a supposed hull."""
    world, losses = outlook.world, []
    berths = {cell: berth for berth, cell in footprint_of(world, ship).items()}
    for gunner, beam in outlook.beams.items():
        cannon = working(world, gunner, MainCannon)[0][1]
        if gunner == ship.unit or ship.hull is None:
            continue
        numbers, focused = world.rules.ships.cannon, cannon.charged == "focused"
        line = _drawn_out(outlook, gunner, beam) if focused else beam.cells
        struck = list(dict.fromkeys(ship.hull.sections[berths[cell]] for cell in line if cell in berths))
        for section in outlook.marks(struck[:1] if focused else struck):
            damage, discs = (
                (numbers.focused, world.rules.ships.barriers.discs) if focused else (numbers.dispersed, 1)
            )
            points = mean_points(impact_on(world, section.stance, damage, "capital", discs=discs))
            losses.append(section.point_worth * points * (numbers.focused_points if focused else 1))
    return _ESCAPE * fsum(losses)


def lanes_for(outlook: Outlook, piece: Piece) -> dict[Cell, float]:
    """What it would cost a unit to stop on each cell that a dispersed beam will sweep."""
    world, lanes = outlook.world, dict[Cell, float]()
    for gunner, beam in outlook.beams.items():
        if working(world, gunner, MainCannon)[0][1].charged == "dispersed":
            impact = impact_on(world, piece.stance, world.rules.ships.cannon.dispersed, "capital")
            lanes |= dict.fromkeys(beam.cells, _ESCAPE * piece.loss(mean_points(impact)))
    return lanes


def _drawn_out(outlook: Outlook, gunner: int, beam: Beam) -> list[Cell]:
    """A focused beam stops at the hull that is in it now, but would go on if that moved."""
    world, line = outlook.world, list(beam.cells)
    while 0 < len(line) < world.rules.ships.cannon.focused_range:
        line.append(world.grid.ahead(line[-1], stance_of(world, gunner).facing))
    return line
