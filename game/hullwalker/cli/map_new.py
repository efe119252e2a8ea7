"""`hullwalker map new`: a folder that opens in Tiled, ready to paint."""

import argparse
import os
import re
from pathlib import Path

from hullwalker.cli.map_size import parse_size
from hullwalker.errors import UserError
from hullwalker.grid.geometry import GridKind
from hullwalker.storage.content import shipped_content
from hullwalker.tiled.words import printable, quoted
from hullwalker.workshop.kit.folder import MANIFEST, furnish, write_blank_map
from hullwalker.workshop.writer import writing

_FORBIDDEN = '<>:"\\|?*'
_DEVICES = r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?"
_LONGEST_NAME = 150
"""In bytes. It leaves room for the suffixes of a project and of its draft."""
_OF_A_DESIGNER = ("*.tmx", "*.tmj", "*.tiled-project", MANIFEST)


def run(options: argparse.Namespace) -> int:
    size = parse_size(options.size, least=(2, 2))
    with writing(options.name):
        if options.refresh:
            _refresh(options.name)
        else:
            _create(options.name, size, options)
    return 0


def _create(folder: Path, size: tuple[int, int], options: argparse.Namespace) -> None:
    name = Path(os.path.realpath(folder)).name
    if fault := _fault_in(name):
        raise UserError(printable(f"{quoted(name)} cannot name a map: {fault}"))
    if any(folder.glob("[!.]*")):
        mend = "choose another name, or add --refresh to update its generated files"
        raise UserError(printable(f'"{folder}" already has files in it; {mend}'))
    grid: GridKind = options.grid or "hex"
    path = folder / f"{name}.tmx"
    write_blank_map(path, grid, size, in_space=options.space)
    project = furnish(folder, shipped_content()).project
    _say(
        f'Made "{path}": {size[0]}x{size[1]} {grid} cells.',
        f'1. Open "{project}" in Tiled. Its drop-downs need Tiled 1.9 or later.',
        "2. Paint the map, and drag units onto it from templates/. With none, the game picks the forces.",
        f'3. Press F5 in Tiled to playtest, or run: hullwalker play "{path}" --watch',
    )


def _refresh(folder: Path) -> None:
    if not any(any(folder.glob(pattern)) for pattern in _OF_A_DESIGNER):
        raise UserError(printable(f'"{folder}" is not a map\'s folder; leave out --refresh to make one'))
    changes = furnish(folder, shipped_content())
    count = len(changes.written)
    _say(
        f'Refreshed "{folder}": wrote {count} {"file" if count == 1 else "files"}, and touched no map.',
        *(f'Kept "{path}", which was edited. Delete it and refresh to replace it.' for path in changes.kept),
    )
    if changes.project in changes.written:
        _say("If the project is open in Tiled, close it and open it again.")


def _fault_in(name: str) -> str | None:
    """The folder may be sent to any system, so its name must suit them all."""
    if not name.strip() or not name.isprintable() or set(name) & set(_FORBIDDEN):
        return f"use printable characters, and none of {' '.join(_FORBIDDEN)}"
    if name != name.strip(". "):
        return "it may not start or end with a dot or a space"
    if re.fullmatch(_DEVICES, name, re.IGNORECASE):
        return "Windows keeps that name for a device"
    if name.lower().endswith((".tmx", ".tmj")):
        return f'it names a folder, so leave out "{name[-4:]}"'
    if len(name.encode()) > _LONGEST_NAME:
        return "it is too long"
    return None


def _say(*lines: str) -> None:
    print(*map(printable, lines), sep="\n")
