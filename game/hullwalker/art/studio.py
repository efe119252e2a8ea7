"""Gives a window its sprites without ever drawing one inside a frame."""

import sys
from collections import OrderedDict
from collections.abc import Iterable

import pygame

from hullwalker.art import stand_ins
from hullwalker.art.look import Look, Order, Portrait, Sprite
from hullwalker.art.sprite_cache import SpriteCache, unpack
from hullwalker.art.workload import Reply, Workload

MOST_BYTES = 24 * 2**20
"""Of pictures in memory."""


class Studio:
    """Looks in memory, then on disk; orders what is missing, and shows the nearest thing meanwhile."""

    def __init__(self, most_bytes: int = MOST_BYTES) -> None:
        self._cache = SpriteCache()
        self._workload = Workload(self._cache)
        self._shelf: OrderedDict[Order, Sprite] = OrderedDict()
        """The most recently used comes last. For an order that is awaited, this holds its stand-in."""
        self._room = most_bytes
        self._drawn: dict[tuple[str, int], dict[Look | Portrait, set[int]]] = {}
        self._awaited: set[Order] = set()
        self._failed: dict[Order, str] = {}
        self._cell_width = 120

    def sprite(self, look: Look, cell_width: int) -> Sprite | None:
        """None only while no sprite at all has been drawn of this rig and side."""
        self._cell_width = cell_width
        return self._get(Order(look.settled(), cell_width))

    def portrait(self, portrait: Portrait, size: int) -> pygame.Surface | None:
        """A clear square with the machine in it."""
        sprite = self._get(Order(portrait, size))
        return sprite.image if sprite else None

    def prefetch(self, looks: Iterable[Look], cell_width: int | None = None) -> None:
        """Have these drawn in spare time: by default, at the width that `sprite` was last asked for."""
        self._workload.add(Order(look.settled(), cell_width or self._cell_width) for look in looks)

    @property
    def busy(self) -> bool:
        """Whether anything that `sprite` or `portrait` was asked for is still to come."""
        return bool(self._awaited)

    def poll(self) -> bool:
        """Take in what has been drawn. True if any of it was asked for, so that the screen is stale."""
        awaited = len(self._awaited)
        while not self._workload.finished.empty():
            self._receive(*self._workload.finished.get())
        return len(self._awaited) < awaited

    def wait(self) -> None:
        while self.busy:
            self._receive(*self._workload.finished.get())

    def close(self) -> None:
        """End the worker. The studio is of no use afterward."""
        self._workload.close()
        self._awaited.clear()

    def _get(self, order: Order) -> Sprite | None:
        if order in self._awaited:
            self._workload.move_up(order)
        sprite = self._at_hand(order)
        if sprite is None:
            if order not in self._awaited and order not in self._failed:
                self._awaited.add(order)
                self._workload.hurry(order)
            sprite = self._stand_in(order)
        return sprite

    def _at_hand(self, order: Order) -> Sprite | None:
        if order in self._shelf:
            self._shelf.move_to_end(order)
            return self._shelf[order]
        sprite = None if order in self._awaited or order in self._failed else self._cache.read(order)
        return self._shelve(order, sprite) if sprite else None

    def _stand_in(self, order: Order) -> Sprite | None:
        drawn = self._drawn_like(order)
        while other := stand_ins.nearest(order, drawn):
            if sprite := self._at_hand(other):
                return self._shelve(order, stand_ins.resized(sprite, other, order))
            drawn[other.subject].remove(other.size)  # trimmed or damaged since it was listed
            if not drawn[other.subject]:
                del drawn[other.subject]
        return None

    def _drawn_like(self, order: Order) -> dict[Look | Portrait, set[int]]:
        machine = order.subject.rig, order.subject.side
        if machine not in self._drawn:
            self._drawn[machine] = {}
            for subject, size in self._cache.orders(*machine):
                self._drawn[machine].setdefault(subject, set()).add(size)
        return self._drawn[machine]

    def _receive(self, order: Order, reply: Reply) -> None:
        if reply.fault:
            # A machine without a picture is no reason to end a battle.
            if reply.fault not in self._failed.values():
                print(f"hullwalker: {reply.fault}", file=sys.stderr)
            self._failed[order] = reply.fault
        elif order in self._awaited or self._cache.holds(order):
            self._drawn_like(order).setdefault(order.subject, set()).add(order.size)
            if order in self._awaited:
                self._shelve(order, unpack(reply.packed))
        self._awaited.discard(order)

    def _shelve(self, order: Order, sprite: Sprite) -> Sprite:
        if order in self._shelf:
            self._room += _bytes_in(self._shelf.pop(order))
        self._room -= _bytes_in(sprite)
        while self._room < 0 and self._shelf:
            self._room += _bytes_in(self._shelf.popitem(last=False)[1])
        self._shelf[order] = sprite
        return sprite


def _bytes_in(sprite: Sprite) -> int:
    return sum(layer.get_pitch() * layer.height for layer in (sprite.image, sprite.shadow))
