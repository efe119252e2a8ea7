"""Draw a contact sheet of a ship, with a mecha on its deck: each facing, damage, conversion and portraits.

python tools/ship_sheet.py sheet.png SHIP [--grid flat] [--width 76] [--side N] [--rows facings damage]
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import Surface, Vector2

from hullwalker.art.ground.zoom import Decal, Zoom
from hullwalker.art.look import Look
from hullwalker.art.palette import SIDE_COLOURS
from hullwalker.art.ships.look import HullLook, look_of
from hullwalker.art.ships.yard import Shipyard
from hullwalker.art.sprites import draw_sprite
from hullwalker.grid.layout import Layout
from hullwalker.storage.content import shipped_content

LAYOUTS = {
    "flat": Layout(120, 66, "x", side=60),
    "pointed": Layout(120, 88, "y", side=44),
    "square": Layout(120, 78),
}
SPACE, SEA = (12, 14, 30), (30, 74, 122)
SHEET_WIDTH = 2000
Pictures = Iterator[Surface]


def facings(looks: list[HullLook], yard: Shipyard, zoom: Zoom) -> Pictures:
    grid = zoom.layout.grid
    for look in looks:
        berth = next(cell.offset for cell in look.cells if cell.section == "starboard")
        for facing in grid.facings[:: grid.hull_turn]:
            hull = yard.hull(look, facing * 360 / len(grid.steps), zoom.cell_width)
            at = Vector2(zoom.centre(grid.rotated(berth, facing))) - zoom.centre((0, 0))
            walker = draw_sprite(Look("kestrel", look.side % 2 + 1, "walker", 150), zoom.cell_width)
            yield _together(
                hull, (walker.shadow, at + walker.shadow_offset), (walker.image, at + walker.offset)
            )


def damage(looks: list[HullLook], yard: Shipyard, zoom: Zoom) -> Pictures:
    look, width = looks[0], zoom.cell_width
    cells = tuple(cell._replace(wrecked=index % 2 == 0) for index, cell in enumerate(look.cells))
    yield yard.hull(replace(look, cells=cells, lost=frozenset({"stern", "port"})), 0, width).image
    for section in ("starboard", "bow"):
        image, offset = yard.hull(look, 0, width, only=section)
        drifted = Vector2(offset) + (width * 0.6, width * 0.8)
        yield _together(yard.hull(replace(look, lost=frozenset({section})), 0, width), (image, drifted))


def conversions(looks: list[HullLook], yard: Shipyard, zoom: Zoom) -> Pictures:
    for look, toward in pairwise(looks):
        for step in range(1, 7):
            yield yard.hull(look, 0, zoom.cell_width, toward=toward, progress=step / 7).image


def portraits(looks: list[HullLook], yard: Shipyard, zoom: Zoom) -> Pictures:
    return (yard.portrait(look, size) for look in looks for size in (300, 96, 42))


ROWS = {"facings": facings, "damage": damage, "conversions": conversions, "portraits": portraits}


def _together(hull: Decal, *others: tuple[Surface, Vector2]) -> Surface:
    layers = [(image, image.get_rect(topleft=at)) for image, at in (hull, *others)]
    box = layers[0][1].unionall([rect for _, rect in layers])
    picture = Surface(box.size, pygame.SRCALPHA)
    picture.blits([(image, rect.move(-box.x, -box.y)) for image, rect in layers])
    return picture


def draw_sheet(pictures: list[Surface], backdrop: tuple[int, int, int]) -> Surface:
    placed, x, y, bottom = [], 0, 0, 1
    for picture in pictures:
        if x + picture.width > SHEET_WIDTH:
            x, y = 0, bottom
        placed.append((picture, (x, y)))
        x, bottom = x + picture.width, max(bottom, y + picture.height)
    sheet = Surface((SHEET_WIDTH, bottom))
    sheet.fill(backdrop)
    sheet.blits(placed)
    return sheet


def main() -> None:
    content = shipped_content()
    parser = argparse.ArgumentParser(description="Draw a contact sheet of a ship.")
    parser.add_argument("picture", type=Path)
    parser.add_argument("ship", choices=[name for name, chassis in content.units.items() if chassis.ship])
    parser.add_argument("--grid", default="flat", choices=LAYOUTS)
    parser.add_argument("--width", type=int, default=76, choices=range(24, 151), metavar="PIXELS")
    parser.add_argument("--side", type=int, default=1, choices=SIDE_COLOURS)
    parser.add_argument("--rows", nargs="+", default=list(ROWS), choices=ROWS)
    options = parser.parse_args()
    chassis, layout = content.units[options.ship], LAYOUTS[options.grid]
    looks = [look_of(chassis, content, layout.grid, options.side, mode.name) for mode in chassis.modes]
    yard, zoom = Shipyard(layout), Zoom(layout, options.width)
    pictures = [picture for row in options.rows for picture in ROWS[row](looks, yard, zoom)]
    try:
        pygame.image.save(draw_sheet(pictures, SEA if looks[0].afloat else SPACE), options.picture)
    except (OSError, pygame.error) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
