"""The normalising pass: from any map that Tiled saves to one flat, finite, self-contained TMX tree.

The tree is built afresh, so pytmx meets only values that have been checked.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from hullwalker.grid.layout import Layout, Point
from hullwalker.scenario.picture import WHITE, Box
from hullwalker.tiled.document import LARGEST_IMAGE, Look, Properties
from hullwalker.tiled.problems import Place
from hullwalker.tiled.tmx.cells import CellDecoder
from hullwalker.tiled.tmx.files import element, number, read_tree, whole
from hullwalker.tiled.tmx.images import Images, colour
from hullwalker.tiled.tmx.objects import Templates
from hullwalker.tiled.tmx.parsing import LAYER_TAGS, MOST_LAYERS
from hullwalker.tiled.tmx.project import Project, packed
from hullwalker.tiled.tmx.tilesets import Tilesets
from hullwalker.tiled.words import quoted


class Setting(NamedTuple):
    """What a layer comes to, with the groups around it."""

    place: Place
    look: Look
    shift: Point
    properties: Properties


class NormalMap:
    """`tree` is for pytmx. Beside it is what pytmx has no room for: each layer's `id` indexes `settings`."""

    def __init__(self, file: Path, place: Place) -> None:
        root = read_tree(file, "map", place)
        self.layout = _layout(root, place)
        if sum(node.tag in LAYER_TAGS for node in _layers_within(root)) > MOST_LAYERS:
            raise place.fault(f"it is over the limit of {MOST_LAYERS} layers; merge or remove some")
        self.project = Project(file, place)
        self.images = Images()
        self.settings: list[Setting] = []
        self._file = file
        self._place = place
        self._cells = CellDecoder()
        tilesets = Tilesets(self.project, self.images)
        tilesets.add_listed(root, file, place)
        self._templates = Templates(file, place, self.project, tilesets)
        layers = list(self._flattened(root, "", Setting(place, Look(True, (0, 0), WHITE), (0, 0), {})))
        self.frame = self._frame(root)
        self.tree = element(
            "map",
            packed(self.project.resolved(root)),
            *tilesets.nodes,
            *layers,
            renderorder=root.get("renderorder", "right-down"),
        )

    def _frame(self, root: Element) -> Box:
        if whole(root, "infinite", self._place):
            return self._cells.chunk_frame
        return 0, 0, max(whole(root, "width", self._place), 1), max(whole(root, "height", self._place), 1)

    def _flattened(self, group: Element, path: str, outer: Setting) -> Iterator[Element]:
        for node in group:
            if node.tag not in LAYER_TAGS:
                continue
            name = path + node.get("name", "")
            setting = self._setting(node, self._place.at("layer", name), outer)
            if node.tag == "group":
                yield from self._flattened(node, f"{name}/", setting)
            elif (layer := self._layer(node, setting.place)) is not None:
                layer.set("id", str(len(self.settings)))
                self.settings.append(setting)
                yield layer

    def _setting(self, node: Element, place: Place, outer: Setting) -> Setting:
        if (mode := node.get("mode", "normal")) != "normal":
            place.warn(f"the blend mode {quoted(mode)} is drawn as normal")
        x, y = number(node, "offsetx", place), number(node, "offsety", place)
        opacity = min(max(number(node, "opacity", place, 1), 0), 1)
        tint = colour(node.get("tintcolor", "")) or WHITE
        red, green, blue, alpha = (
            own * around / 255 for own, around in zip(tint, outer.look.tint, strict=True)
        )
        look = Look(
            visible=outer.look.visible and bool(whole(node, "visible", place, 1)),
            offset=(outer.look.offset[0] + x, outer.look.offset[1] + y),
            tint=(round(red), round(green), round(blue), round(alpha * opacity)),
        )
        # A group that moves tiles and objects together leaves each object on its cell.
        holds_tiles = node.find(".//layer") is not None
        shift = outer.shift if holds_tiles else (outer.shift[0] + x, outer.shift[1] + y)
        return Setting(place, look, shift, outer.properties | self.project.resolved(node))

    def _layer(self, node: Element, place: Place) -> Element | None:
        if node.tag == "layer":
            return self._cells.cropped(node, place)
        if node.tag == "objectgroup":
            objects = self._templates.expanded(node, place)
            return element("objectgroup", *objects, draworder=node.get("draworder", "topdown"))
        image = self.images.add(node, self._file, place)
        repeats = {name: whole(node, name, place) for name in ("repeatx", "repeaty")}
        return element("imagelayer", *image, **repeats) if image else None


def _layers_within(root: Element) -> Iterator[Element]:
    """Not the collision shapes of tilesets, which are object groups too."""
    return (node for child in root if child.tag in LAYER_TAGS for node in child.iter())


def _layout(root: Element, place: Place) -> Layout:
    orientation = root.get("orientation", "orthogonal")
    if orientation not in ("orthogonal", "hexagonal"):
        raise place.fault(
            f"its orientation is {quoted(orientation)}; in Map Properties, choose Orthogonal or Hexagonal"
        )
    width, height = whole(root, "tilewidth", place), whole(root, "tileheight", place)
    smallest = 1 if orientation == "orthogonal" else 2
    if not all(smallest <= length <= LARGEST_IMAGE for length in (width, height)):
        raise place.fault(
            f"its tiles are {width} x {height} pixels; in Map Properties, "
            f"set the tile width and height from {smallest} to {LARGEST_IMAGE}"
        )
    if orientation == "orthogonal":
        return Layout(width, height)
    flat_topped, side = root.get("staggeraxis") == "x", whole(root, "hexsidelength", place)
    longest = width if flat_topped else height
    if not 0 <= side <= longest:
        raise place.fault(f"its tile side length is {side}; in Map Properties, set it from 0 to {longest}")
    return Layout(width, height, "x" if flat_topped else "y", root.get("staggerindex") == "even", side)
