"""Reads the `--size` option."""

import re

from hullwalker.errors import UserError
from hullwalker.tiled.words import printable, quoted

_LARGEST = 256


def parse_size(
    text: str | None, default: tuple[int, int] = (24, 18), *, least: tuple[int, int] = (1, 1)
) -> tuple[int, int]:
    """Columns and rows."""
    if text is None:
        return default
    found = re.fullmatch(r"\s*(\d{1,20})\s*[x\N{MULTIPLICATION SIGN}]\s*(\d{1,20})\s*", text, re.IGNORECASE)
    if not found:
        raise UserError(printable(f"--size is {quoted(text)}; give columns and rows, such as 24x18"))
    width, height = int(found[1]), int(found[2])
    if max(width, height) > _LARGEST:
        raise UserError(f"--size is {width}x{height}; the limit is {_LARGEST}x{_LARGEST}")
    if width < least[0] or height < least[1]:
        raise UserError(f"--size is {width}x{height}; the least is {least[0]}x{least[1]}")
    return width, height
