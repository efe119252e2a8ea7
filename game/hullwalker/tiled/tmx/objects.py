"""Rewrites objects with their templates filled in."""

from pathlib import Path
from typing import get_args
from xml.etree.ElementTree import Element

from hullwalker.scenario.scenario import MOST_UNITS
from hullwalker.tiled.document import Shape
from hullwalker.tiled.problems import Place
from hullwalker.tiled.tmx.files import RESAVE, beside, element, gid, number, read_tree, whole
from hullwalker.tiled.tmx.project import Project, class_of, packed
from hullwalker.tiled.tmx.tilesets import Tilesets
from hullwalker.tiled.words import folded

_NUMBERS = ("x", "y", "width", "height", "rotation")
_HOPELESS = 5 * MOST_UNITS
"""So many units that the map is refused without counting the rest, or looking for other problems."""


class Templates:
    def __init__(self, map_file: Path, place: Place, project: Project, tilesets: Tilesets) -> None:
        self._map_file = map_file
        self._place = place
        self._project = project
        self._tilesets = tilesets
        self._read: dict[str, Element | None] = {"": Element("object")}
        self._units = 0

    def expanded(self, layer: Element, place: Place) -> list[Element]:
        """A layer's objects, less any that cannot be read."""
        objects = []
        for node in layer.iterfind("object"):
            with place.noting_faults():
                at = place.at_object(whole(node, "id", place), node.get("name", ""))
                if (template := self._template(node.get("template", ""), at)) is not None:
                    objects.append(self._merged(template, node, at))
                    self._units += folded(class_of(objects[-1])) == "unit"
            if self._units > _HOPELESS:
                raise place.fault(f"it has over {_HOPELESS} units; the limit is {MOST_UNITS}; remove some")
        return objects

    def _template(self, source: str, place: Place) -> Element | None:
        """None if it has already been found wanting."""
        if source not in self._read:
            self._read[source] = None
            file, place = beside(self._map_file, source), place.at("template", source)
            root = read_tree(file, "template", place)
            node, tileset = root.find("object"), root.find("tileset")
            if node is None:
                raise place.fault(f"it holds no object; {RESAVE}")
            if node.get("template"):
                raise place.fault(
                    "a template cannot include itself or another template; make it anew in Tiled"
                )
            if tileset is not None and (tile := gid(node, "gid", place)):
                node.set("gid", str(self._tilesets.gid_in_map(tile, tileset, file, self._place)))
            self._read[source] = node
        return self._read[source]

    def _merged(self, template: Element, node: Element, place: Place) -> Element:
        both = Element("object", template.attrib | node.attrib)
        shapes = [child for child in (*node, *template) if child.tag in get_args(Shape)]
        return element(
            "object",
            packed(self._project.own(template) | self._project.own(node)),
            *(_corners(shape, place) for shape in shapes[:1] if shape.get("points", "").strip()),
            id=whole(node, "id", place),
            name=both.get("name", ""),
            type=class_of(node) or class_of(template),
            shape=shapes[0].tag if shapes else "rectangle",
            gid=gid(both, "gid", place),
            opacity=number(both, "opacity", place, 1) if whole(both, "visible", place, 1) else 0,
            **{name: number(both, name, place) for name in _NUMBERS},
        )


def _corners(shape: Element, place: Place) -> Element:
    pairs = (pair.partition(",") for pair in shape.attrib["points"].split())
    corners = (element("point", x=x, y=y) for x, _, y in pairs)
    text = " ".join(f"{number(corner, 'x', place)},{number(corner, 'y', place)}" for corner in corners)
    return element("polygon", points=text)
