"""Picks forces from the roster: different ones, of equal points."""

from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from random import Random

from hullwalker.content.catalogue import Content

Force = tuple[str, ...]

_TRIES = 150
_NEAR_ENOUGH = 0.9
"""The share of the best total that is worth accepting, to give each side a force of its own."""


def points_of(units: Iterable[str], content: Content) -> int:
    return sum(content.units[unit].cost for unit in units)


def equal_forces(
    pool: Sequence[str], content: Content, *, count: int, budget: int, most: int, seed: str
) -> list[Force]:
    """`count` forces of at most `most` units. A budget too low for any unit buys the cheapest."""
    budget = max(budget, min(content.units[unit].cost for unit in pool))
    chance = Random(seed)
    by_points: dict[int, list[Force]] = {}
    for force in dict.fromkeys(_draft(pool, content, budget, most, chance) for _ in range(_TRIES)):
        by_points.setdefault(points_of(force, content), []).append(force)
    near = [points for points in by_points if points >= _NEAR_ENOUGH * max(by_points)]
    best = max(near, key=lambda points: (min(len(by_points[points]), count), points))
    varied = sorted(by_points[best], key=lambda force: len(force) - len(set(force)))
    return list(islice(cycle(varied), count))


def _draft(pool: Sequence[str], content: Content, budget: int, most: int, chance: Random) -> Force:
    """One of each kind before a second of any. Every third pick favours the small, and the rest mecha."""
    force: list[str] = []
    taken = dict.fromkeys(pool, 0)
    while len(force) < most and (within := [unit for unit in pool if content.units[unit].cost <= budget]):
        wants_mecha = len(force) % 3 != 2
        pick = min(
            within,
            key=lambda unit: (
                taken[unit],
                (content.units[unit].scale == "mecha") != wants_mecha,
                chance.random(),
            ),
        )
        force.append(pick)
        taken[pick] += 1
        budget -= content.units[pick].cost
    return tuple(sorted(force, key=lambda unit: (-content.units[unit].cost, unit)))
