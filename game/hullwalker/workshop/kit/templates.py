"""A template for every unit and side, with its picture.

Each unit has a tileset to itself, so that a change to the roster never renumbers a tile that a map uses.
"""

from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import Element

import pygame
from pygame import Surface

from hullwalker.art.look import Portrait
from hullwalker.art.palette import SIDE_COLOURS
from hullwalker.art.ships.look import look_of
from hullwalker.art.ships.yard import Shipyard
from hullwalker.art.sprites import draw_portrait
from hullwalker.content.catalogue import Content
from hullwalker.content.units import Chassis
from hullwalker.scenario.scenario import MOST_SIDES
from hullwalker.tiled.tmx.files import element
from hullwalker.workshop.kit.classes import defaults_of, with_enums
from hullwalker.workshop.writer import LAYOUTS, properties_of, xml_of

_SIDES = range(1, MOST_SIDES + 1)
_MACHINE_SIZE = 88
_SHIP_SIZE = 200
_BASE = (84, 46)


def template_files(content: Content) -> Iterator[tuple[str, bytes]]:
    """By their paths from the map's folder."""
    for unit, chassis in content.units.items():
        size = _SHIP_SIZE if chassis.ship else _MACHINE_SIZE
        yield f"tilesets/units/{unit}.png", _sheet(chassis, content, size)
        yield f"tilesets/units/{unit}.tsx", xml_of(_tileset(unit, chassis.name, size))
        for side in _SIDES:
            yield f"templates/side-{side}/{unit}.tx", xml_of(_template(unit, side, size))


def _template(unit: str, side: int, size: int) -> Element:
    tileset = element("tileset", firstgid=1, source=f"../../tilesets/units/{unit}.tsx")
    return element("template", tileset, _unit("object", unit, side, gid=side, width=size, height=size))


def _tileset(unit: str, name: str, size: int) -> Element:
    return element(
        "tileset",
        element("image", source=f"{unit}.png", width=size * MOST_SIDES, height=size),
        *(_unit("tile", unit, side, id=side - 1) for side in _SIDES),
        version="1.8",
        name=name,
        tilewidth=size,
        tileheight=size,
        tilecount=MOST_SIDES,
        columns=MOST_SIDES,
        objectalignment="center",
    )


def _unit(tag: str, unit: str, side: int, **attributes: int) -> Element:
    values = defaults_of("Unit", "facing", "mode", "pilot", "key") | {"unit": unit, "side": str(side)}
    return with_enums(element(tag, *properties_of(values), type="Unit", **attributes), "Unit")


def _sheet(chassis: Chassis, content: Content, size: int) -> bytes:
    """The unit in each side's colours. A machine has a base that marks the cell it stands on."""
    sheet = Surface((size * MOST_SIDES, size), pygame.SRCALPHA)
    for side in _SIDES:
        square = sheet.subsurface((side - 1) * size, 0, size, size)
        base = pygame.Rect((0, 0), _BASE).move_to(center=square.get_rect().center)
        if not chassis.ship:
            pygame.draw.ellipse(square, (*SIDE_COLOURS[side], 110), base)
            pygame.draw.ellipse(square, SIDE_COLOURS[side], base, width=4)
        square.blit(_portrait(chassis, content, side, size))
    png = BytesIO()
    pygame.image.save(sheet, png, "png")
    return png.getvalue()


def _portrait(chassis: Chassis, content: Content, side: int, size: int) -> Surface:
    if chassis.ship:
        layout = LAYOUTS["hex"]
        look = look_of(chassis, content, layout.grid, side, chassis.modes[0].name)
        return Shipyard(layout).portrait(look, size)
    return draw_portrait(Portrait(chassis.rig, side, chassis.modes[-1].name), size)
