"""One tile of each terrain. A tile is larger than its cell, so that its edge fades over its neighbours."""

from collections.abc import Callable
from math import cos, sin, tau
from random import Random

import numpy as np
import pygame
from pygame import Surface, Vector2

from hullwalker.art.ground.colours import TERRAIN_COLOURS, mixed
from hullwalker.art.model.solids import Floats
from hullwalker.art.palette import INK, Colour
from hullwalker.grid.layout import Layout
from scenery.fields import SQUASH, blend, depth_inside, image_of, noise, ramp

MARGIN = 14
_FINE = 4
"""Details are drawn this many times too large, and scaled down."""
_WHITE = (255, 255, 255)


def tile_size(layout: Layout) -> tuple[int, int]:
    return layout.tile_width + 2 * MARGIN, layout.tile_height + 2 * MARGIN


class Tile:
    def __init__(self, layout: Layout, terrain: str, variant: int) -> None:
        self.size = tile_size(layout)
        self.colour = TERRAIN_COLOURS[terrain]
        self.variant = variant
        self.random = Random(f"{terrain} {variant}")
        self.depth = depth_inside(layout, self.size)
        self._coats: list[Surface] = []
        self._details = Surface(Vector2(self.size) * _FINE, pygame.SRCALPHA)
        self._details.fill((*self.colour, 0))

    def noise(self, grain: float, squash: float = SQUASH) -> Floats:
        return noise(self.size, grain, self.random.getrandbits(32), squash)

    def coat(self, colour: Colour | Floats, opacity: Floats) -> None:
        self._coats.append(image_of(colour, opacity))

    def fill(self, blotch: Colour, softness: float = 9) -> None:
        """Cover the cell, with faint blotches of a second colour."""
        patches = np.round(ramp(self.noise(16), -0.4, 2) * ramp(self.depth, -4, 10) * 5) / 5
        ragged = self.depth + self.noise(16) * 2.4 + self.noise(4) * 1.2
        self.coat(blend(self.colour, blotch, patches), ramp(ragged, -1 - softness, -1))

    def spots(self, count: int, inset: float = 5) -> list[Vector2]:
        places = np.argwhere(self.depth > inset).tolist()
        return [Vector2(place) for place in self.random.sample(places, count)]

    def stroke(self, colour: Colour, points: list[Vector2], width: float = 1) -> None:
        pygame.draw.lines(self._details, colour, False, [p * _FINE for p in points], round(width * _FINE))

    def dab(self, colour: Colour, centre: Vector2, radius: float) -> None:
        box = pygame.FRect(0, 0, 2 * radius * _FINE, 1.4 * radius * _FINE)
        pygame.draw.ellipse(self._details, colour, box.move_to(center=centre * _FINE))

    def pebble(self, colour: Colour, centre: Vector2, radius: float) -> None:
        self.dab(mixed(colour, INK, 0.45), centre + Vector2(0.6, 0.7), radius)
        self.dab(colour, centre, radius)

    def finished(self) -> Surface:
        whole = Surface(self.size, pygame.SRCALPHA)
        whole.blits([(coat, (0, 0)) for coat in self._coats])
        whole.blit(pygame.transform.smoothscale(self._details, self.size))
        return whole


def _grass(tile: Tile) -> None:
    tile.fill(mixed(tile.colour, (140, 160, 92) if tile.variant % 2 else (84, 128, 88), 0.3))
    for foot in tile.spots(9):
        blade = mixed(tile.colour, *tile.random.choice([((44, 88, 62), 0.5), ((190, 206, 130), 0.4)]))
        for lean in (-2.2, 0, 2.2):
            tip = Vector2(lean * 1.3, -tile.random.uniform(2.5, 5))
            tile.stroke(blade, [foot + Vector2(lean / 2, 0), foot + tip], 0.9)
    if petals := {5: (226, 226, 196), 6: (222, 200, 112)}.get(tile.variant):
        (patch,) = tile.spots(1, inset=14)
        for _ in range(6):
            tile.dab(petals, patch + Vector2(tile.random.gauss(0, 8), tile.random.gauss(0, 4)), 1.1)
    if tile.variant == 7:
        for spot in tile.spots(2):
            tile.pebble((164, 170, 152), spot, tile.random.uniform(1.6, 2.6))


def _sand(tile: Tile) -> None:
    tile.fill(mixed(tile.colour, (228, 204, 156) if tile.variant % 2 else (186, 152, 110), 0.3))
    for crest in tile.spots(2, inset=14):
        for row, reach in ((-5, 9), (0, 17), (5, 12)):
            wave = [crest + Vector2(x, row + sin(x / 5 + crest.x) - x / 7) for x in range(-reach, reach)]
            tile.stroke(mixed(tile.colour, (150, 114, 84), 0.25), [p + Vector2(0, 1) for p in wave])
            tile.stroke(mixed(tile.colour, (246, 228, 188), 0.4), wave)
    for spot in tile.spots(tile.variant):
        tile.pebble((190, 162, 124), spot, tile.random.uniform(1, 2))


def _mud(tile: Tile) -> None:
    tile.fill((116, 96, 74))
    hollows = tile.noise(19, squash=0.5) + 0.3 - 2.5 * ramp(tile.depth, 12, 0)
    tile.coat((104, 86, 68), ramp(hollows, 0.2, 0.6))
    tile.coat((132, 152, 150), ramp(hollows, 0.75, 0.9))
    for foot in tile.spots(5, inset=2):
        for lean in (-3, -0.5, 2.5):
            tile.stroke((132, 144, 84), [foot, foot + Vector2(lean, -tile.random.uniform(5, 9))])


def _ice(tile: Tile) -> None:
    tile.fill((168, 200, 220), softness=4)
    for start in tile.spots(2, inset=18):
        for _ in range(3):
            angle, crack = tile.random.uniform(0, tau), [start]
            for _ in range(3):
                angle += tile.random.uniform(-0.7, 0.7)
                crack.append(crack[-1] + Vector2(cos(angle), sin(angle) * SQUASH) * 8)
            tile.stroke((150, 184, 208), [point + Vector2(0, 1) for point in crack], 0.75)
            tile.stroke((238, 246, 250), crack, 0.75)


def _rough(tile: Tile) -> None:
    """Scree, through which the ground beneath still shows."""
    tile.coat((158, 136, 108), ramp(tile.depth + tile.noise(7) * 4, -6, 9) * 0.75)
    for spot in tile.spots(44, inset=1):
        stone = mixed((128, 122, 112), (196, 188, 170), tile.random.random())
        tile.pebble(stone, spot, tile.random.uniform(1, 3.2))


def _water(tile: Tile) -> None:
    tile.fill(mixed(tile.colour, INK, 0.06), softness=5)
    for spot in tile.spots(5, inset=8):
        tile.stroke(mixed(tile.colour, _WHITE, 0.22), [spot, spot + Vector2(tile.random.uniform(6, 14), 0)])


def _road(tile: Tile) -> None:
    tile.coat(tile.colour, ramp(tile.depth + tile.noise(8) * 0.5, 1, 2.5))
    middle = Vector2(tile.size) / 2
    for start in (-30, -6, 18):
        tile.stroke((214, 204, 164), [middle + Vector2(start, 0), middle + Vector2(start + 12, 0)], 2)


def _space(tile: Tile) -> None:
    tile.colour = TERRAIN_COLOURS["void"]
    tile.fill((22, 24, 48))
    for spot in tile.spots(9, inset=0):
        tile.dab(mixed((70, 84, 130), _WHITE, tile.random.random() ** 2), spot, tile.random.uniform(0.6, 1.2))


def _plot(tile: Tile) -> None:
    tile.coat(tile.colour, ramp(tile.depth, 1, 2))


PAINTERS: dict[str, Callable[[Tile], None]] = {
    "open": _grass,
    "sand": _sand,
    "mud": _mud,
    "ice": _ice,
    "rough": _rough,
    "forest": _plot,
    "building": _plot,
    "wall": _plot,
    "road": _road,
    "shallows": _water,
    "water": _water,
    "void": _space,
    "debris": _space,
}
