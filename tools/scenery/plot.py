"""One cell's worth of scenery while it is being built. A cell is four units wide, and y runs north."""

from random import Random

import numpy as np
from pygame import Surface

from hullwalker.art.ground.props import SHEET_CELL_WIDTH
from hullwalker.art.model.solids import Floats, Solid
from hullwalker.art.palette import Colour
from hullwalker.grid.geometry import GridKind
from hullwalker.workshop.writer import LAYOUTS
from scenery.fields import depth_inside, image_of, noise

PIXELS_TO_A_UNIT = SHEET_CELL_WIDTH / 4
FLOOR_SIZE = (280, 220)

Spot = tuple[float, float]

_SPOTS: dict[GridKind, list[Spot]] = {
    "hex": [
        (-0.7, 1.1),
        (0.6, 1.15),
        (-1.4, 0.1),
        (1.4, 0.1),
        (-0.4, 0.1),
        (0.5, -0.05),
        (-0.8, -1.15),
        (0.05, -1.1),
        (0.85, -1.2),
    ],
    "square": [
        (-1.4, 1.3),
        (-0.45, 1.2),
        (0.5, 1.35),
        (1.4, 1.15),
        (-1.35, -0.1),
        (-0.1, 0),
        (1.2, -0.15),
        (-1.4, -1.45),
        (-0.45, -1.3),
        (0.5, -1.5),
        (1.4, -1.4),
    ],
}


class Plot:
    def __init__(self, grid: GridKind, kind: str, variant: int) -> None:
        self.grid = grid
        self.variant = variant
        self.random = Random(f"{kind} {variant}")
        self.ink: Colour = (36, 40, 54)
        self.standing: list[Solid] = []
        self.cleared: list[Solid] = []
        """What stands while a unit is here; if nothing is put here, all of `standing` stays."""
        self.low: list[Solid] = []
        """Too low to hide anything, so it is part of the floor."""
        self.weightless = False
        """There is no ground for its shadow to fall on."""
        self.coats: list[Surface] = []
        scale = SHEET_CELL_WIDTH / LAYOUTS[grid].tile_width
        self.depth = depth_inside(LAYOUTS[grid], FLOOR_SIZE, scale=scale)

    def noise(self, grain: float, squash: float = 0.6) -> Floats:
        return noise(FLOOR_SIZE, grain, self.random.getrandbits(32), squash)

    def coat(self, colour: Colour | Floats, opacity: Floats) -> None:
        self.coats.append(image_of(colour, np.clip(opacity, 0, 1)))

    def spots(self, jitter: float = 0.2) -> list[Spot]:
        """Places spread evenly over the cell, from the back to the front."""
        wander = self.random.uniform
        return [(x + wander(-jitter, jitter), y + wander(-jitter, jitter)) for x, y in _SPOTS[self.grid]]
