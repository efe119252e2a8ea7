"""Draw a contact sheet of rigs on green ground: every heading, each conversion, lost parts and the wreck.

python tools/rig_sheet.py sheet.png [RIG ...] [--width 120] [--side N] [--rows headings conversions damage]
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import pairwise
from math import cos, radians, sin
from pathlib import Path

import pygame

from hullwalker.art.look import BLEND_STEPS, Look
from hullwalker.art.model.render import GROUND_ELEVATION
from hullwalker.art.palette import SIDE_COLOURS
from hullwalker.art.sprites import draw_sprite
from hullwalker.content.terms import KIND_OF_PART, PARTS_OF_KIND
from hullwalker.errors import UserError
from hullwalker.storage.rigs import rig_file, shipped_rig

GRASS, CELL_EDGE = (100, 134, 86), (84, 116, 76)
Rows = Iterator[list[Look]]


def headings(rig: str, side: int) -> Rows:
    for mode in shipped_rig(rig).poses:
        yield [Look(rig, side, mode, heading) for heading in (0, 30, 60, 90, 150, 180, 210, 270, 330)]


def conversions(rig: str, side: int) -> Rows:
    steps = range(0, BLEND_STEPS + 1, 2)
    for mode, toward in pairwise(shipped_rig(rig).poses):
        yield [Look(rig, side, mode, 30, toward=toward, blend=blend) for blend in steps]


def damage(rig: str, side: int) -> Rows:
    kinds = dict.fromkeys(KIND_OF_PART[bone.part] for bone in shipped_rig(rig).bones.values())
    parts = [part for kind in kinds if kind != "core" for part in PARTS_OF_KIND[kind]]
    losses = [*(frozenset({part}) for part in parts), frozenset(parts)]
    for mode in shipped_rig(rig).poses:
        yield [*(Look(rig, side, mode, 30, lost) for lost in losses), Look(rig, side, mode, 30, wrecked=True)]


ROWS = {"headings": headings, "conversions": conversions, "damage": damage}


def draw_sheet(rows: list[list[Look]], cell_width: int) -> pygame.Surface:
    across, down = cell_width * 1.25, cell_width * 1.2
    columns = max(map(len, rows), default=1)
    sheet = pygame.Surface((across * columns, down * (len(rows) + 0.2)))
    sheet.fill(GRASS)
    for row, looks in enumerate(rows):
        for column, look in enumerate(looks):
            centre = pygame.Vector2(across * (column + 0.5), down * (row + 0.85))
            pygame.draw.aalines(sheet, CELL_EDGE, True, _hexagon(centre, cell_width / 2))
            sprite = draw_sprite(look, cell_width)
            sheet.blit(sprite.shadow, centre + sprite.shadow_offset)
            sheet.blit(sprite.image, centre + sprite.offset)
    return sheet


def _hexagon(centre: pygame.Vector2, radius: float) -> list[pygame.Vector2]:
    squash = sin(radians(GROUND_ELEVATION))
    angles = map(radians, range(0, 360, 60))
    return [centre + pygame.Vector2(cos(angle), sin(angle) * squash) * radius for angle in angles]


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw a contact sheet of rigs.")
    parser.add_argument("picture", type=Path)
    parser.add_argument("rigs", nargs="*", help="all of them, if none is named")
    parser.add_argument("--width", type=int, default=120, choices=range(24, 401), metavar="PIXELS")
    parser.add_argument("--side", type=int, default=1, choices=SIDE_COLOURS)
    parser.add_argument("--rows", nargs="+", default=list(ROWS), choices=ROWS)
    options = parser.parse_args()
    rigs = options.rigs or sorted(path.stem for path in rig_file("any").parent.glob("*.toml"))
    try:
        rows = [row for rig in rigs for kind in options.rows for row in ROWS[kind](rig, options.side)]
        pygame.image.save(draw_sheet(rows, options.width), options.picture)
    except (UserError, OSError, pygame.error) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
