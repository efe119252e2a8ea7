"""`hullwalker map render`: a map as a PNG file."""

import argparse
import sys
from io import BytesIO
from pathlib import Path

import pygame

from hullwalker.art.tiles import render_plain
from hullwalker.errors import UserError
from hullwalker.scenario.picture import Picture
from hullwalker.storage.content import shipped_content
from hullwalker.storage.files import write_whole
from hullwalker.tiled.shelf import BrokenMapError, open_map

_MOST_PIXELS = 400_000_000


def run(options: argparse.Namespace) -> int:
    # A slip in the order of the arguments must not write over a map.
    if options.out.suffix.lower() != ".png":
        raise UserError(f'"{options.out}" must end in .png')
    content = shipped_content()
    try:
        scenario, picture = open_map(options.map, content)
    except BrokenMapError as error:
        print(f"hullwalker: {error}", file=sys.stderr)
        return 1
    if options.plain:
        _check_size(picture)
        surface = render_plain(picture)
    else:
        from hullwalker.art.battlefield import render_battlefield
        from hullwalker.workshop.forces import with_forces

        surface = render_battlefield(with_forces(scenario, content), picture, content)
    _save(surface, options.out)
    return 0


def _check_size(picture: Picture) -> None:
    width, height = picture.bounds[2:]
    if width * height > _MOST_PIXELS:
        raise UserError(
            f"the picture would be {width} x {height} pixels; the limit is {_MOST_PIXELS:,} in all"
        )


def _save(surface: pygame.Surface, out: Path) -> None:
    png = BytesIO()
    pygame.image.save(surface, png, "png")
    try:
        write_whole(out, png.getvalue(), durable=False)
    except OSError as error:
        raise UserError(f'cannot write "{out}": {error.strerror}') from None
