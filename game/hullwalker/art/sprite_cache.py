"""Drawn sprites on disk. Whatever is missing, damaged or unwritable is simply drawn again."""

import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import get_args
from urllib.parse import quote, unquote

import msgspec
import pygame

from hullwalker.art.look import Look, Order, Portrait, Sprite
from hullwalker.content.terms import Part
from hullwalker.storage.files import write_whole
from hullwalker.storage.places import cache_folder
from hullwalker.storage.rigs import rig_file

MOST_BYTES = 64 * 2**20

_ART = Path(__file__).parent
_RENDERER = ("model/*.py", "look.py", "palette.py", "sprite*.py", "../content/rig.py")
_PARTS: tuple[str, ...] = get_args(Part)

_Pair = tuple[int, int]
_Layer = tuple[bytes, _Pair]


def pack(sprite: Sprite) -> bytes:
    def layer(surface: pygame.Surface) -> _Layer:
        return pygame.image.tobytes(surface, "BGRA"), surface.size

    fields = layer(sprite.image), sprite.offset, sprite.lift, layer(sprite.shadow), sprite.shadow_offset
    return zlib.compress(msgspec.msgpack.encode(fields), level=3)


def unpack(data: bytes) -> Sprite:
    image, offset, lift, shadow, shadow_offset = msgspec.msgpack.decode(
        zlib.decompress(data), type=tuple[_Layer, _Pair, int, _Layer, _Pair]
    )
    # BGRA is the screen's own order, which blits fastest.
    surface, shade = (pygame.image.frombytes(*layer, "BGRA") for layer in (image, shadow))
    return Sprite(surface, offset, lift, shade, shadow_offset)


class SpriteCache:
    """A folder for each rig and side, whose name changes with the rig's file and the renderer's code."""

    def __init__(self) -> None:
        self._root = cache_folder() / "sprites"
        sources = [path for pattern in _RENDERER for path in sorted(_ART.glob(pattern))]
        self._renderer = zlib.crc32(b"".join(path.read_bytes() for path in sources))
        self._folders: dict[tuple[str, int], Path] = {}

    def holds(self, order: Order) -> bool:
        with suppress(OSError):
            return self._file(order).exists()
        return False

    def read(self, order: Order) -> Sprite | None:
        try:
            file = self._file(order)
            sprite = unpack(file.read_bytes())
        except (OSError, ValueError, zlib.error, msgspec.DecodeError):
            return None
        with suppress(OSError):
            os.utime(file)  # so that `trim` spares it
        return sprite

    def write(self, order: Order, packed: bytes) -> None:
        with suppress(OSError):
            write_whole(self._file(order), packed, durable=False)

    def orders(self, rig: str, side: int) -> Iterator[Order]:
        """All that it holds of one machine."""
        with suppress(OSError), os.scandir(self._folder(rig, side)) as files:
            for file in files:
                with suppress(ValueError):
                    yield _order_named(file.name, rig, side)

    def trim(self, most_bytes: int = MOST_BYTES) -> None:
        """Delete what was used longest ago, until the rest fits."""
        files = []
        for path in self._root.glob("*/*"):
            with suppress(OSError):
                status = path.stat()
                files.append((status.st_mtime, status.st_size, path))
        for _, size, path in sorted(files, reverse=True):
            most_bytes -= size
            if most_bytes < 0:
                with suppress(OSError):
                    path.unlink()
                    path.parent.rmdir()  # fails until it is empty

    def _file(self, order: Order) -> Path:
        return self._folder(order.subject.rig, order.subject.side) / _name_of(order)

    def _folder(self, rig: str, side: int) -> Path:
        if (rig, side) not in self._folders:
            version = zlib.crc32(rig_file(rig).read_bytes(), self._renderer)
            self._folders[rig, side] = self._root / f"{quote(rig, safe='')}-{side}-{version:08x}"
        return self._folders[rig, side]


def _name_of(order: Order) -> str:
    subject = order.subject
    lost = sum(1 << place for place, part in enumerate(_PARTS) if part in subject.lost)
    fields = [order.size, subject.mode, lost]
    if isinstance(subject, Look):
        fields += [subject.heading, subject.toward or "", subject.blend, int(subject.wrecked)]
    return ",".join(quote(str(field), safe="") for field in fields)


def _order_named(name: str, rig: str, side: int) -> Order:
    size, mode, bits, *rest = map(unquote, name.split(","))
    mask = int(bits)
    lost = frozenset(part for place, part in enumerate(_PARTS) if mask >> place & 1)
    if not rest:
        return Order(Portrait(rig, side, mode, lost), int(size))
    heading, toward, blend, wrecked = rest
    look = Look(rig, side, mode, int(heading), lost, toward or None, int(blend), wrecked == "1")
    return Order(look, int(size))
