"""Choosing what kind of random map to have made."""

import random
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import get_args

from pygame import Rect

from hullwalker.errors import UserError
from hullwalker.grid.geometry import GridKind
from hullwalker.ui.app import App
from hullwalker.ui.menus.buttons import GAP, HEIGHT, Button, column, row
from hullwalker.ui.menus.dialogs import Dialog, complain
from hullwalker.ui.menus.map_entry import MapEntry
from hullwalker.workshop.generator.biomes import BIOMES
from hullwalker.workshop.generator.generate import generate_map

_WIDTH = 560
_SEEDS = 1_000_000


class RandomMapChoice(Dialog):
    def __init__(self, app: App, offer: Callable[[MapEntry], None]) -> None:
        super().__init__(app, "Random map")
        self._offer = offer

    def lay_out(self, area: Rect) -> list[Button]:
        inside = self.place(area, _WIDTH, len(BIOMES) * (HEIGHT + GAP) - GAP)
        strips = column(Rect(inside.topleft, (_WIDTH, HEIGHT)), len(BIOMES))
        return [
            Button(rect, f"{BIOMES[biome].name}, {grid}", partial(self._make, biome, grid))
            for strip, biome in zip(strips, BIOMES, strict=True)
            for rect, grid in zip(row(strip, 2), get_args(GridKind), strict=True)
        ]

    def _make(self, biome: str, grid: GridKind) -> None:
        """A battle carries its own map, so the file need not outlive the reading."""
        self.back()
        seed = random.randrange(_SEEDS)
        try:
            with tempfile.TemporaryDirectory() as folder:
                entry = MapEntry(f"{biome}-{seed}", path := Path(folder, "random.tmx"))
                generate_map(path, seed, biome, grid)
                entry.read()
        except (OSError, UserError) as error:
            complain(self.app, "The map cannot be made", str(error))
            return
        entry.hint = f"To edit it: hullwalker map generate --seed {seed} --biome {biome} --{grid} my-map.tmx"
        self._offer(entry)
