"""Picks the few cells of a reach that deserve to be priced."""

from functools import cache
from heapq import nlargest

from hullwalker.ai.veteran.danger import Danger, Threat
from hullwalker.ai.veteran.errands import Errand
from hullwalker.ai.veteran.guesses import NO_COVER, guard_of
from hullwalker.ai.veteran.outlook import Outlook
from hullwalker.ai.veteran.pieces import Piece
from hullwalker.battle.lines import can_see
from hullwalker.battle.reach import Reach
from hullwalker.battle.ships.decks import decks
from hullwalker.dice.roller import Roller
from hullwalker.grid.geometry import Cell

_STRIKES = 2
"""How many cells to fire from go on the list."""
_COVER_DIE = 0.12
"""The share of harm that each die of cover turns away."""


def shortlist(
    outlook: Outlook, errand: Errand, piece: Piece, danger: Danger, reach: Reach, whims: Roller
) -> list[Cell]:
    """The best cells to fire from, the best to be in having fired, and the best on a deck."""
    field, grid, stance = outlook.world.field, outlook.world.grid, reach.stance
    guard, hulls = guard_of(stance), decks(outlook.world)

    @cache
    def exchange(threat: Threat, distance: int) -> tuple[float, float, float]:
        """What it would deal from before and from behind an enemy, and what it would take."""
        enemy, mark = threat.enemy, threat.mark
        front, rear = (
            mark.loss(outlook.guess(piece.battery, mark.guard, distance, behind, NO_COVER))
            for behind in (False, True)
        )
        return front, rear, threat.cost(outlook.charge(enemy, guard, distance))

    havens, strikes = [], []
    cells = list(filter(errand.allows, reach.arrivals) if hulls else reach.arrivals)
    for cell in cells:
        taken, shots = 0.0, []
        for threat in danger.threats:
            enemy = threat.enemy
            front, rear, reply = exchange(threat, grid.distance(cell, enemy.cell))
            taken += 0 if enemy.stance.hull and cell in hulls else reply
            if rear:
                behind = grid.arc(enemy.cell, enemy.stance.facing, cell) == "rear"
                shots.append((rear if behind else front, enemy))
        if not stance.airborne:
            taken *= 1 - _COVER_DIE * field.terrain[cell].cover.dice
        worth = errand.progress(cell) + errand.prizes.get(cell, 0) - taken - danger.lanes.get(cell, 0)
        whim = whims.below(1 << 20)  # ties go by chance, since any fixed order would favour one seat
        havens.append((worth, whim, cell))
        if shots:
            strikes.append((worth + max([dealt for dealt, _ in shots]), whim, cell, worth, shots))

    strikes.sort(key=lambda strike: strike[:2], reverse=True)
    sighted: list[tuple[float, int, Cell]] = []
    for hope, whim, cell, worth, shots in strikes:
        if len(sighted) >= _STRIKES and hope <= sorted(sighted)[-_STRIKES][0]:
            break
        there = stance.at(cell, stance.facing)
        seen = [dealt for dealt, enemy in shots if can_see(outlook.world, there, enemy.stance)]
        if seen:
            sighted.append((worth + max(seen), whim, cell))
    best = [*nlargest(_STRIKES, sighted), *nlargest(1 if sighted else 2, havens)]
    lured = [(lure, cell) for cell in cells if cell in hulls and (lure := errand.lures.at(stance, cell))]
    return list(
        dict.fromkeys([*[cell for _, _, cell in best], *[cell for _, cell in nlargest(_STRIKES, lured)]])
    )
