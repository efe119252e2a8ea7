"""Draw the hex and square tilesets into maps/tilesets/. Run make_props.py first: some tiles show props.

python tools/make_tiles.py
"""

from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import fontpkg_play
import pygame
from pygame import Surface, Vector2
from scenery.fields import depth_inside, image_of, ramp
from scenery.tiles import MARGIN, PAINTERS, Tile, tile_size

from hullwalker.art.ground.colours import mixed
from hullwalker.art.ground.decks import PLATES, plate_shapes
from hullwalker.art.ground.props import Pose, Prop, decal_of
from hullwalker.art.ground.shapes import corners_of, pressed
from hullwalker.art.palette import INK
from hullwalker.grid.geometry import GridKind
from hullwalker.grid.layout import Layout
from hullwalker.storage.places import shipped
from hullwalker.workshop.writer import LAYOUTS

COLUMNS = 8
HEIGHTS = range(5)
SKETCHED = {"forest", "building", "wall", "road", "shallows", "water", "void", "debris"}
"""Tiled shows these as tiles; the game draws its own, which join up or stand up."""
STAND_INS = {"forest": "woods", "building": "village", "wall": "crags", "debris": "debris"}
SPACE_STAND_INS = {"rough": "cargo", "building": "modules", "wall": "asteroids"}
STATION = [
    (terrain, variant)
    for terrain, count in (("open", PLATES), ("rough", 2), ("building", 2), ("wall", 3))
    for variant in range(count)
]

Properties = dict[str, str | int | bool]


def tiles_of(grid: GridKind) -> Iterator[tuple[Surface, Properties]]:
    """Maps refer to tiles by their place in this order, so new ones go at the end."""
    layout = LAYOUTS[grid]
    for terrain, paint in PAINTERS.items():
        for variant in range(8 if terrain == "open" else 4):
            tile = Tile(layout, terrain, variant)
            paint(tile)
            image = tile.finished()
            if terrain in STAND_INS:
                _stand_on(image, Prop(grid, STAND_INS[terrain], variant))
            yield image, {"sketch": True, "terrain": terrain} if terrain in SKETCHED else {"terrain": terrain}
    for height in HEIGHTS:
        yield height_marker(layout, height), {"height": height, "sketch": True}
    for terrain, variant in STATION:
        yield station_tile(layout, terrain, variant), {"sketch": True, "terrain": terrain}


def station_tile(layout: Layout, terrain: str, variant: int) -> Surface:
    """A deck, something that stands on one, or an asteroid."""
    image = Surface(tile_size(layout), pygame.SRCALPHA)
    if terrain == "open":
        plate, offset = pressed(plate_shapes(variant, corners_of(layout)), 1)
        image.blit(plate, Vector2(image.get_rect().center) + offset)
    else:
        _stand_on(image, Prop(layout.grid.kind, SPACE_STAND_INS[terrain], variant))
    return image


def height_marker(layout: Layout, height: int) -> Surface:
    """A contour and a number, with the terrain showing through."""
    colour = mixed((255, 244, 190), (255, 120, 60), height / HEIGHTS[-1])
    depth = depth_inside(layout, tile_size(layout), rounding=1)
    marker = image_of(colour, ramp(depth, 1, 2) * (0.07 * height + 0.7 * ramp(depth, 4.5, 3.5)))
    badge = marker.get_rect().move(0, layout.tile_height // 2 - 16).center
    pygame.draw.aacircle(marker, INK, badge, 11)
    font = pygame.Font(next(Path(fontpkg_play.ROOT).glob("files/*Bold*")), 17)
    number = font.render(str(height), True, colour)
    marker.blit(number, number.get_rect(center=badge))
    return marker


def write_tileset(grid: GridKind, folder: Path) -> None:
    tiles = list(tiles_of(grid))
    width, height = tile_size(LAYOUTS[grid])
    rows = -(-len(tiles) // COLUMNS)
    sheet = Surface((COLUMNS * width, rows * height), pygame.SRCALPHA)
    root = Element("tileset", version="1.8", name=f"Hullwalker {grid}")
    root.attrib |= _text(tilewidth=width, tileheight=height, tilecount=COLUMNS * rows, columns=COLUMNS)
    SubElement(root, "tileoffset", _text(x=-MARGIN, y=MARGIN))
    root.append(_properties({"hullwalker": True}))
    SubElement(root, "image", _text(source=f"{grid}.png", width=sheet.width, height=sheet.height))
    for number, (image, properties) in enumerate(tiles):
        sheet.blit(image, (number % COLUMNS * width, number // COLUMNS * height))
        SubElement(root, "tile", id=str(number)).append(_properties(properties))
    # Saves hold this picture, and it packs much smaller with fewer shades.
    pygame.surfarray.pixels3d(sheet)[:] &= 0xFE
    pygame.surfarray.pixels_alpha(sheet)[:] = (pygame.surfarray.array_alpha(sheet) / 17).round() * 17
    pygame.image.save(sheet, folder / f"{grid}.png")
    ElementTree.indent(root, " ")
    text = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    (folder / f"{grid}.tsx").write_bytes(text + b"\n")


def _stand_on(image: Surface, prop: Prop) -> None:
    """A small likeness of what the game will put there."""
    pose: Pose = "standing" if prop.has("standing") else "floor"
    likeness = decal_of(prop, pose, cell_width=84).image
    image.blit(likeness, likeness.get_rect(center=image.get_rect().move(0, -6).center))


def _properties(values: Properties) -> Element:
    element = Element("properties")
    for name, value in values.items():
        kind = {} if isinstance(value, str) else {"type": type(value).__name__}
        SubElement(element, "property", {"name": name, **kind, "value": str(value).lower()})
    return element


def _text(**values: object) -> dict[str, str]:
    return {name: str(value) for name, value in values.items()}


def main() -> None:
    pygame.font.init()
    for grid in LAYOUTS:
        write_tileset(grid, shipped("maps") / "tilesets")


if __name__ == "__main__":
    main()
