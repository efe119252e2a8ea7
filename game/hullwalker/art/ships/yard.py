"""Pictures of ships, as the window asks for them, from bounded caches."""

from collections import OrderedDict, deque
from collections.abc import Iterator
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import Surface, Vector2, Vector3

from hullwalker.art.ground.shapes import SQUASH
from hullwalker.art.ground.zoom import Decal
from hullwalker.art.ships.assembly import Assembly
from hullwalker.art.ships.lines import spot
from hullwalker.art.ships.look import HullLook, travelled
from hullwalker.art.ships.painter import Placed, View, bounds, paint
from hullwalker.art.ships.parts import Layer, raised
from hullwalker.content.terms import SectionName
from hullwalker.grid.geometry import Cell
from hullwalker.grid.layout import Layout, Point

MOST_BYTES = 32 * 2**20
_SHIPS_MOVING = 4
_MODELS_KEPT = 6
_PORTRAITS_KEPT = 24
_PORTRAIT_HEADING = 42
_PORTRAIT_CANVAS = 720
_TOKEN = 100
"""The largest portrait that counts as one."""
_ROUGH_WIDTH = 76
_RISE = sqrt(1 - SQUASH**2)
"""How tall a unit of height looks, from the camera that squashes the ground."""


class _Order(NamedTuple):
    look: HullLook
    turn: float
    cell_width: int
    toward: HullLook | None
    progress: float
    only: SectionName | None


class Shipyard:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._grid = layout.grid
        self._step = 360 / len(self._grid.edges)
        home = Vector2(layout.centre((0, 0)))
        self._ahead, beside = (layout.centre(cell) - home for cell in ((1, 0), (0, 1)))
        slant = spot(self._grid, (0, 1))
        self._abeam = (beside - self._ahead * slant.x) / slant.y
        self._corners = [corner - home for corner in layout.outline((0, 0))]
        self._resting: OrderedDict[_Order, Decal] = OrderedDict()
        self._passing: deque[_Order] = deque(maxlen=_SHIPS_MOVING)
        self._assembly = lru_cache(_MODELS_KEPT)(lambda *plan: Assembly(plan[0], layout.grid, *plan[1:]))
        self._portrait = lru_cache(_PORTRAITS_KEPT)(self._painted_portrait)

    def hull(
        self,
        look: HullLook,
        turn: float,
        cell_width: int,
        *,
        toward: HullLook | None = None,
        progress: float = 0,
        only: SectionName | None = None,
    ) -> Decal:
        """The ship, `turn` degrees clockwise from facing 0, with its offset from the pivot cell's centre.

        `toward` and `progress` convert it to another plan. `only` is one section, torn from the rest.
        """
        if toward is None or not 0 < progress < 1:
            look, toward, progress = toward if toward and progress >= 1 else look, None, 0
        order = _Order(look, turn % 360, cell_width, toward, progress, only)
        if order not in self._resting:
            # A picture between two rests is rough and is not kept, unless the ship stays that way.
            if (toward or turn % self._step) and order not in self._passing:
                self._passing.append(order)
                return self._painted(order, samples=2 if cell_width < _ROUGH_WIDTH else 1)
            self._resting[order] = self._painted(order, samples=2)
            while len(self._resting) > 1 and self._bytes_held() > MOST_BYTES:
                self._resting.popitem(last=False)
        self._resting.move_to_end(order)
        return self._resting[order]

    def portrait(self, look: HullLook, size: int) -> Surface:
        """The ship, filling a clear square."""
        return self._portrait(look, size)

    def _bytes_held(self) -> int:
        return sum(4 * image.width * image.height for image, _ in self._resting.values())

    def _painted(self, order: _Order, samples: int) -> Decal:
        ahead, abeam = self._axes(order.turn)
        height = sqrt(ahead.cross(abeam) / SQUASH) * _RISE
        heading = self._layout.heading(0) + order.turn
        view = View(Vector3(ahead.x, abeam.x, 0), Vector3(ahead.y, abeam.y, -height), heading)
        return paint(
            list(self._model(order)), view.scaled(order.cell_width / self._layout.tile_width), samples
        )

    def _painted_portrait(self, look: HullLook, size: int) -> Surface:
        # Flames and foam would take half the room.
        model = [
            ([part for part in parts if part.facets and part.layer > Layer.WASH], slide)
            for parts, slide in self._model(_Order(look, 0, size, None, 0, None))
        ]
        # A token is foreshortened, or a long hull would be a sliver.
        slenderness = len({cell.offset[0] for cell in look.cells}) / len(
            {cell.offset[1] for cell in look.cells}
        )
        ahead = Vector2(size * (1 if size > _TOKEN else min(1, 1.6 / slenderness)), 0).rotate(
            _PORTRAIT_HEADING
        )
        abeam = Vector2(0, size).rotate(_PORTRAIT_HEADING)
        down = Vector3(ahead.y * 0.8, abeam.y * 0.8, -size * 0.6)
        view = View(Vector3(ahead.x, abeam.x, 0), down, _PORTRAIT_HEADING)
        image = paint(model, view.scaled(_PORTRAIT_CANVAS / max(bounds(model, view).size)), samples=1).image
        image = image.subsurface(image.get_bounding_rect(min_alpha=128) or image.get_rect())
        if size <= _TOKEN:  # its lines would blur into gloom
            image.fill((30, 30, 30), special_flags=pygame.BLEND_RGB_ADD)
        square = Surface((size, size), pygame.SRCALPHA)
        box = image.get_rect().fit(square.get_rect())
        square.blit(pygame.transform.smoothscale(image, box.size), box)
        return square

    def _model(self, order: _Order) -> Iterator[Placed]:
        """A piece is cut from the old hull until it has slid half way, and then from the new."""
        looks = [order.look, order.toward or order.look]
        if order.only:
            looks = [
                replace(look, lost=frozenset(c.section for c in look.cells) - {order.only}) for look in looks
            ]
        slides: tuple[Cell, ...] = tuple(
            (end.offset[0] - start.offset[0], end.offset[1] - start.offset[1])
            for start, end in zip(looks[0].cells, looks[1].cells, strict=True)
        )
        tile = self._tile(order.turn)
        for section, slide in dict.fromkeys(
            zip((cell.section for cell in looks[0].cells), slides, strict=True)
        ):
            if section not in looks[0].lost:
                share = travelled(section, order.progress)
                parts = self._assembly(looks[round(share)], tile, slides).parts((section, slide))
                yield parts, raised(spot(self._grid, slide), 0) * (share - round(share))

    def _axes(self, turn: float) -> tuple[Vector2, Vector2]:
        """A step ahead and a step to starboard, in the map's pixels."""
        x, y = Vector2(1, 0).rotate(turn)
        return self._ahead * x + self._abeam * y, self._abeam * x - self._ahead * y

    def _tile(self, turn: float) -> tuple[Point, ...]:
        """A cell's corners in the ship's space, at the nearest facing. Not every map's hexes are regular."""
        facing = round(turn / self._step) % len(self._corners)
        ahead, abeam = self._axes(facing * self._step)
        corners = self._corners[facing:] + self._corners[:facing]
        size = ahead.cross(abeam)
        return tuple((round(at.cross(abeam) / size, 2), round(ahead.cross(at) / size, 2)) for at in corners)
