"""Writes small maps as Tiled would, for the tests of everything that reads them."""

from xml.sax.saxutils import quoteattr

import pygame

from hullwalker.art.tiles import render_plain
from hullwalker.storage.content import shipped_content
from hullwalker.tiled.reader import read_map

PLAIN, FOREST, WATER, HILL = 1, 2, 3, 4
COLOURS = {PLAIN: (200, 200, 0), FOREST: (0, 200, 0), WATER: (0, 0, 200), HILL: (200, 0, 0)}
MARK = (255, 255, 255)
"""Fills the top left quarter of every tile."""
HEXES = {"orientation": "hexagonal", "hexsidelength": 4, "staggeraxis": "x", "staggerindex": "odd"}


def tag(kind, /, *children, **attributes):
    written = "".join(f" {name}={quoteattr(str(value))}" for name, value in attributes.items())
    return f"<{kind}{written}>{''.join(children)}</{kind}>"


def properties(**values):
    return tag("properties", *(tag("property", name=name, value=value) for name, value in values.items()))


def tileset(*children, **attributes):
    """Four tiles of 10 x 10 pixels. Children take the place of the usual tile entries."""
    entries = children or (
        tag("tile", properties(terrain="forest"), id=FOREST - 1),
        tag("tile", id=WATER - 1, type="water"),
        tag("tile", properties(height=2), id=HILL - 1),
    )
    usual = {"firstgid": 1, "name": "land", "tilewidth": 10, "tileheight": 10}
    return tag("tileset", tag("image", source="land.png"), *entries, **usual | attributes)


def csv(rows):
    return ",".join(str(gid) for row in rows for gid in row)


def layer(rows, *children, name="Ground", **attributes):
    data = tag("data", csv(rows), encoding="csv")
    return tag("layer", data, *children, name=name, width=len(rows[0]), height=len(rows), **attributes)


def field(size=5):
    return layer([[PLAIN] * size] * size)


def objects(*children, **attributes):
    return tag("objectgroup", *children, name="Things", **attributes)


def unit(x=5, y=5, name="", number=7, **values):
    own = properties(**{"unit": "kestrel"} | values)
    return tag("object", own, tag("point"), id=number, name=name, type="Unit", x=x, y=y)


def area(kind, col, row, width=1, height=1, number=8, **values):
    box = {"x": 10 * col, "y": 10 * row, "width": 10 * width, "height": 10 * height}
    return tag("object", properties(**values), id=number, type=kind, **box)


class Drafts:
    def __init__(self, folder):
        self.folder = folder
        sheet = pygame.Surface((40, 10))
        for gid, colour in COLOURS.items():
            sheet.fill(colour, (10 * (gid - 1), 0, 10, 10))
            sheet.fill(MARK, (10 * (gid - 1), 0, 5, 5))
        pygame.image.save(sheet, folder / "land.png")

    def file(self, name, text):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def write(self, *children, tilesets=None, **attributes):
        usual = {"orientation": "orthogonal", "width": 5, "height": 5, "tilewidth": 10, "tileheight": 10}
        listed = tileset() if tilesets is None else tilesets
        return self.file("draft.tmx", tag("map", listed, *children, **usual | attributes))

    def read(self, *children, **attributes):
        return read_map(self.write(*children, **attributes), shipped_content())

    def scenario(self, *children, **attributes):
        report = self.read(*children, **attributes)
        assert report.ok, report.problems
        return report.scenario

    def ground(self, *children, **attributes):
        board = self.scenario(*children, **attributes).board
        return {board.layout.label(site.cell): (site.terrain, site.height) for site in board.sites}

    def drawn(self, *children, **attributes):
        return render_plain(self.read(*children, **attributes).picture)

    def errors(self, *children, **attributes):
        report = self.read(*children, **attributes)
        assert not report.ok
        return messages(report, "error")

    def warnings(self, *children, **attributes):
        report = self.read(*children, **attributes)
        assert report.ok, report.problems
        return messages(report, "warning")


def messages(report, severity):
    return "\n".join(problem.message for problem in report.problems if problem.severity == severity)
