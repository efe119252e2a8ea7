"""The process that draws for a `Studio`: a line of JSON in, a line of JSON out.

It ends when its input does, which happens however the game ends.
"""

import os
import signal
import sys
from contextlib import suppress

import msgspec
import pygame

from hullwalker.art.look import Look, Order, Sprite
from hullwalker.art.sprite_cache import SpriteCache, pack
from hullwalker.art.sprites import draw_portrait, draw_sprite
from hullwalker.art.workload import Reply
from hullwalker.errors import UserError

_DRAWINGS_BETWEEN_TRIMS = 500


def serve() -> None:
    cache = SpriteCache()
    # A file of its own: a broken `sys.stdout` would complain when Python exits.
    with os.fdopen(os.dup(sys.stdout.fileno()), "wb") as replies:
        for count, line in enumerate(sys.stdin.buffer, start=1):
            reply = _fill(msgspec.json.decode(line, type=Order), cache)
            replies.write(msgspec.json.encode(reply) + b"\n")
            replies.flush()
            if count % _DRAWINGS_BETWEEN_TRIMS == 0:
                cache.trim()
    cache.trim()


def _fill(order: Order, cache: SpriteCache) -> Reply:
    try:
        packed = pack(_draw(order))
    except UserError as error:
        return Reply(fault=str(error))
    cache.write(order, packed)
    return Reply(packed)


def _draw(order: Order) -> Sprite:
    if isinstance(order.subject, Look):
        return draw_sprite(order.subject, order.size)
    no_shadow = pygame.Surface((1, 1), pygame.SRCALPHA)
    return Sprite(draw_portrait(order.subject, order.size), (0, 0), 0, no_shadow, (0, 0))


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the game's to handle
    with suppress(OSError):  # the game went while this was drawing
        serve()
