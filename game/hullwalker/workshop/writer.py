"""Writes an ordinary Tiled map, on the game's own tilesets, from plain data."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from msgspec import Struct

from hullwalker.dice.roller import Roller
from hullwalker.errors import UserError
from hullwalker.grid.geometry import GridKind
from hullwalker.grid.layout import Layout, Point
from hullwalker.storage.files import write_whole
from hullwalker.storage.places import shipped
from hullwalker.tiled.tmx.files import element
from hullwalker.tiled.words import printable

LAYOUTS: dict[GridKind, Layout] = {"hex": Layout(120, 66, stagger="x", side=60), "square": Layout(120, 78)}
OBJECT_LAYERS = {
    "Deploy": ("Deployment", "#8cf08c"),
    "Objective": ("Objectives", "#ffc454"),
    "Unit": ("Units", "#5ae1ff"),
}
"""The name and colour of the layer that holds each class."""
_TILESETS = "tilesets"

Label = tuple[int, int]
"""A column and a row."""
Value = str | int | bool


class Marker(Struct, frozen=True):
    """An object. A `Unit` is a point on its one cell, and any other is a polygon round its cells."""

    kind: str
    cells: Collection[Label]
    name: str = ""
    properties: Mapping[str, Value] = {}


class Draft(Struct, frozen=True):
    grid: GridKind
    size: tuple[int, int]
    ground: Mapping[Label, str]
    """The terrain of the lowest layer. In space, that is `void`."""
    features: Mapping[Label, str] = {}
    heights: Mapping[Label, int] = {}
    properties: Mapping[str, Value] = {}
    markers: Collection[Marker] = ()
    seed: int = 0
    """Chooses among the tiles of one terrain."""


def tmx_of(draft: Draft) -> bytes:
    """A map that looks for its tileset where `install_tilesets` puts it."""
    return xml_of(tree_of(draft))


def tree_of(draft: Draft) -> Element:
    layout, (width, height) = LAYOUTS[draft.grid], draft.size
    layers = [*_tile_layers(draft), *_object_layers(draft)]
    for number, layer in enumerate(layers, 1):
        layer.attrib = {"id": str(number)} | layer.attrib
    stagger = {"hexsidelength": str(layout.side), "staggeraxis": "x", "staggerindex": "odd"}
    root = element(
        "map",
        *properties_of(draft.properties),
        element("tileset", firstgid=1, source=f"{_TILESETS}/{draft.grid}.tsx"),
        *layers,
        version="1.8",
        orientation="hexagonal" if layout.stagger else "orthogonal",
        renderorder="right-down",
        width=width,
        height=height,
        tilewidth=layout.tile_width,
        tileheight=layout.tile_height,
        infinite=0,
        nextlayerid=len(layers) + 1,
        nextobjectid=len(draft.markers) + 1,
    )
    root.attrib |= stagger if layout.stagger else {}
    return root


def tileset_files() -> dict[str, bytes]:
    """By their paths from a map's folder."""
    paths = sorted((shipped("maps") / _TILESETS).glob("[!.]*"))
    return {f"{_TILESETS}/{path.name}": path.read_bytes() for path in paths}


def install_tilesets(folder: Path) -> list[Path]:
    """Copy the tilesets beside a map. Returns the files that were there and differ, which are left alone."""
    kept = []
    for name, data in tileset_files().items():
        with writing(path := folder / name):
            if not path.exists():
                write_whole(path, data, durable=False)
            elif path.read_bytes() != data:
                kept.append(path)
    return kept


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Any fault in writing there becomes one plain line."""
    try:
        yield
    except OSError as error:
        in_the_way = isinstance(error, FileExistsError | NotADirectoryError)
        reason = "a file stands where a folder is needed" if in_the_way else error.strerror
        raise UserError(printable(f'cannot write "{path}": {reason}')) from None


def properties_of(values: Mapping[str, Value]) -> list[Element]:
    """One `properties` element, or none if there are no values."""
    entries = [
        element("property", name=name, value=value)
        if isinstance(value, str)
        else element("property", name=name, type=type(value).__name__, value=str(value).lower())
        for name, value in sorted(values.items())
    ]
    return [element("properties", *entries)] if entries else []


def xml_of(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'.encode()


def _tile_layers(draft: Draft) -> Iterator[Element]:
    tiles = _tiles(draft.grid, in_space=draft.properties.get("environment") == "space")
    random, (width, height) = Roller(str(draft.seed)), draft.size
    heights = {label: str(level) for label, level in draft.heights.items() if level}
    for name, painted in (("Ground", draft.ground), ("Features", draft.features), ("Heights", heights)):
        rows = [[0] * width for _ in range(height)]
        for (col, row), value in sorted(painted.items()):
            rows[row][col] = random.pick(tiles[value])
        data = element("data", encoding="csv")
        data.text = "\n" + ",\n".join(",".join(map(str, row)) for row in rows) + "\n"
        yield element("layer", data, name=name, width=width, height=height)


def _tiles(grid: GridKind, *, in_space: bool) -> dict[str, list[int]]:
    """The gids of each terrain and each height. Decks and asteroids come after the heights."""
    land: dict[str, list[int]] = {}
    station: dict[str, list[int]] = {}
    for tile in ElementTree.parse(shipped("maps") / _TILESETS / f"{grid}.tsx").iterfind("tile"):
        values = {entry.attrib["name"]: entry.attrib["value"] for entry in tile.iter("property")}
        group = station if "terrain" in values and "0" in land else land
        group.setdefault(values.get("terrain") or values["height"], []).append(int(tile.attrib["id"]) + 1)
    return land | station if in_space else land


def _object_layers(draft: Draft) -> Iterator[Element]:
    layout, ids = LAYOUTS[draft.grid], count(1)
    for kind, (name, colour) in OBJECT_LAYERS.items():
        objects = (_object(marker, next(ids), layout) for marker in draft.markers if marker.kind == kind)
        yield element("objectgroup", *objects, color=colour, name=name)


def _object(marker: Marker, number: int, layout: Layout) -> Element:
    if marker.kind == "Unit":
        (label,) = marker.cells
        (x, y), shape = layout.centre(layout.cell(*label)), element("point")
    else:
        corners = _outline(marker.cells, layout)
        x, y = corners[0]
        shape = element("polygon", points=" ".join(f"{right - x:g},{down - y:g}" for right, down in corners))
    children = *properties_of(marker.properties), shape
    return element("object", *children, id=number, name=marker.name, type=marker.kind, x=f"{x:g}", y=f"{y:g}")


def _outline(labels: Collection[Label], layout: Layout) -> list[Point]:
    """One polygon that holds just these cells. A hole or an island is joined on by a line of no width."""
    cells = {layout.cell(*label) for label in labels}
    onward: defaultdict[Point, list[Point]] = defaultdict(list)
    for q, r in sorted(cells):
        corners = layout.outline((q, r))
        for (x, y), start, end in zip(layout.grid.edges, corners, corners[1:] + corners[:1], strict=True):
            if (q + x, r + y) not in cells:
                onward[start].append(end)
    path: list[Point] = []
    for start in sorted(onward):
        if onward[start]:
            loop = [start]
            while onward[loop[-1]]:
                loop.append(onward[loop[-1]].pop())
            path += loop + path[:1]
    return path[:-1]
