"""Chance, built on `Random.random` alone: the one method that Python promises never to change."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import floor
from random import Random
from typing import TypeVar

from hullwalker.grid.layout import Point

T = TypeVar("T")
Noise = Callable[[Point], float]


class Luck:
    def __init__(self, seed: str) -> None:
        self._draw = Random(seed).random

    def chance(self, odds: float) -> bool:
        return self._draw() < odds

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self._draw()

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._draw() * len(options))]

    def noise(self, grain: float) -> Noise:
        """Smooth swells from 0 to 1, about `grain` cells across."""
        knots: defaultdict[tuple[int, int], float] = defaultdict(self._draw)
        shift_x, shift_y = self._draw(), self._draw()

        def swell(point: Point) -> float:
            x, y = point[0] / grain + shift_x, point[1] / grain + shift_y
            left, top = floor(x), floor(y)
            upper = _eased(knots[left, top], knots[left + 1, top], x - left)
            lower = _eased(knots[left, top + 1], knots[left + 1, top + 1], x - left)
            return _eased(upper, lower, y - top)

        return swell


def _eased(start: float, end: float, share: float) -> float:
    return start + (end - start) * share * share * (3 - 2 * share)
