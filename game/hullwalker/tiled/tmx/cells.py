"""Decodes tile layers, finite or in chunks and however packed, to grids cropped to their tiles."""

import struct
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

import zstandard

from hullwalker.scenario.picture import Box
from hullwalker.tiled.problems import Place
from hullwalker.tiled.tmx.files import MOST_BYTES, MOST_MEGABYTES, RESAVE, element, whole
from hullwalker.tiled.tmx.parsing import WIDEST_MAP
from hullwalker.tiled.words import quoted

_GID_BYTES = 4
_CHUNK = 16
_CSV_BLOCK = 2**16
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


class _Run(NamedTuple):
    """Part of a row, from its first tile to its last."""

    col: int
    row: int
    gids: bytes

    @property
    def last_col(self) -> int:
        return self.col + len(self.gids) // _GID_BYTES - 1


class _Extent(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left + 1, self.bottom - self.top + 1


class CellDecoder:
    """Holds the limits that apply to all of a map's layers together."""

    def __init__(self) -> None:
        self._bytes_left = MOST_BYTES
        self._extent: _Extent | None = None

    @property
    def chunk_frame(self) -> Box:
        """The whole chunks around all the tiles so far."""
        left, top, right, bottom = (edge // _CHUNK * _CHUNK for edge in self._extent or (0, 0, 0, 0))
        return left, top, right - left + _CHUNK, bottom - top + _CHUNK

    def cropped(self, layer: Element, place: Place) -> Element:
        """A `layer` node with its first `col` and `row`. One with no tiles keeps one empty cell."""
        runs, extent = [], None
        for run in self._runs(layer, place):
            self._include(run, place)
            runs.append(run)
            extent = _grown(extent, run)
        extent = extent or _Extent(0, 0, 0, 0)
        width, height = extent.size
        grid = bytearray(width * height * _GID_BYTES)
        for run in runs:
            start = ((run.row - extent.top) * width + run.col - extent.left) * _GID_BYTES
            grid[start : start + len(run.gids)] = run.gids
        data = element("data", encoding="base64")
        data.text = b64encode(grid).decode()
        return element("layer", data, col=extent.left, row=extent.top, width=width, height=height)

    def _include(self, run: _Run, place: Place) -> None:
        self._extent = _grown(self._extent, run)
        if max(self._extent.size) > WIDEST_MAP:
            col = run.col if run.last_col < self._extent.right else run.last_col
            raise place.at_cell(col, run.row).fault(
                f"this tile takes the map past the limit of {WIDEST_MAP} x {WIDEST_MAP} cells; "
                "erase far tiles, or use Map > Resize Map"
            )

    def _runs(self, layer: Element, place: Place) -> Iterator[_Run]:
        for data in layer.iterfind("data"):
            for chunk in data.iterfind("chunk"):
                yield from self._runs_of(chunk, chunk, data, place)
            if (data.text or "").strip() or data.find("tile") is not None:
                yield from self._runs_of(layer, data, data, place)

    def _runs_of(self, block: Element, holder: Element, data: Element, place: Place) -> Iterator[_Run]:
        """`block` gives the position and size, `holder` the tiles and `data` their encoding."""
        left, top, width, height = (whole(block, name, place) for name in ("x", "y", "width", "height"))
        stride = max(width, 0) * _GID_BYTES
        size = stride * max(height, 0)
        self._bytes_left -= size
        if self._bytes_left < 0:
            raise place.fault(
                f"the tile data is over the limit of {MOST_MEGABYTES} MB; "
                f"use Map > Resize Map to come within {WIDEST_MAP} x {WIDEST_MAP} cells"
            )
        gids = _unpacked(holder, data, size, place)
        if len(gids) > size:
            raise place.fault(
                f"its tile data unpacks to more than its {width} x {height} cells, "
                f"and may be over the limit of {MOST_MEGABYTES} MB; {RESAVE}"
            )
        if len(gids) < size:
            raise place.fault(f"its tile data does not fit its {width} x {height} cells; {RESAVE}")
        for row in range(height if size else 0):
            line = gids[row * stride : (row + 1) * stride]
            if end := len(line.rstrip(b"\0")):
                first = (stride - len(line.lstrip(b"\0"))) // _GID_BYTES
                yield _Run(left + first, top + row, line[first * _GID_BYTES : end + -end % _GID_BYTES])


def _grown(extent: _Extent | None, run: _Run) -> _Extent:
    left, top, right, bottom = extent or (run.col, run.row, run.last_col, run.row)
    return _Extent(min(left, run.col), min(top, run.row), max(right, run.last_col), max(bottom, run.row))


def _unpacked(holder: Element, data: Element, size: int, place: Place) -> bytes:
    encoding, text = data.get("encoding"), holder.text or ""
    try:
        if encoding == "base64":
            return _inflated(b64decode(text), data.get("compression", ""), size + 1)
        if encoding:
            return _from_csv(text, size)
        return _as_bytes([tile.get("gid", "0") for tile in holder.iterfind("tile")])
    except (ValueError, struct.error, zlib.error, zstandard.ZstdError) as error:
        raise place.fault(f"its tile data is damaged ({error}); {RESAVE}") from None


def _from_csv(text: str, size: int) -> bytes:
    """A block at a time, since a word takes fifteen times the room of its tile. It stops once past `size`."""
    gids, start = bytearray(), 0
    while len(gids) <= size and start <= len(text):
        comma = text.find(",", start + _CSV_BLOCK)
        end = len(text) if comma < 0 else comma
        gids += _as_bytes(text[start:end].split(","))
        start = end + 1
    return bytes(gids)


def _as_bytes(words: list[str]) -> bytes:
    return struct.pack(f"<{len(words)}L", *map(int, words))


def _inflated(packed: bytes, compression: str, most: int) -> bytes:
    if compression in ("zlib", "gzip"):
        return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, most)
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
    if compression:
        raise ValueError(f"no compression {quoted(compression)}")
    return packed
