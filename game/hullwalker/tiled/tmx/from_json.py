"""Rewrites Tiled's JSON as the tree that its XML would have been."""

from collections.abc import Iterable
from typing import Any
from xml.etree.ElementTree import Element, SubElement

Json = dict[str, Any]

_MARKED_SHAPES = ("ellipse", "capsule", "point", "text")


def tree_from_json(data: Json, tag: str) -> Element:
    """Raises a built-in error on data of another form."""
    if data.get("type", tag) != tag:
        return Element(str(data["type"]))
    return {"map": _map, "tileset": _tileset, "template": _template}[tag](data)


def json_text(value: object) -> str:
    """A value as XML would hold it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def _node(tag: str, data: Json, children: Iterable[Element] = ()) -> Element:
    node = Element(tag)
    for name, value in data.items():
        if isinstance(value, str | int | float):
            node.set(name, str(int(value) if isinstance(value, bool) else value))
    properties = SubElement(node, "properties")
    for entry in data.get("properties", []):
        SubElement(properties, "property", {name: json_text(value) for name, value in entry.items()})
    if data.get("image"):
        SubElement(node, "image", source=str(data["image"]), trans=str(data.get("transparentcolor", "")))
    node.extend(list(children))
    return node


def _untyped(data: Json) -> Json:
    """On a map, layer or tileset, `type` says what it is; in XML it would be read as its class."""
    return {name: value for name, value in data.items() if name != "type"}


def _map(data: Json) -> Element:
    return _node("map", _untyped(data), [*map(_tileset, data["tilesets"]), *map(_layer, data["layers"])])


def _tileset(data: Json) -> Element:
    node = _node("tileset", _untyped(data), map(_tile, data.get("tiles", [])))
    node.append(_node("tileoffset", data.get("tileoffset", {})))
    return node


def _tile(data: Json) -> Element:
    frames = (_node("frame", frame) for frame in data.get("animation", []))
    return _node("tile", data, [_node("animation", {}, frames)])


def _template(data: Json) -> Element:
    tilesets = [_tileset(data["tileset"])] if "tileset" in data else []
    return _node("template", {}, [*tilesets, _object(data["object"])])


def _layer(data: Json) -> Element:
    children = [*map(_layer, data.get("layers", [])), *map(_object, data.get("objects", []))]
    if data["type"] == "tilelayer":
        cells = _cells("data", data)
        cells.extend([_cells("chunk", chunk) for chunk in data.get("chunks", [])])
        cells.set("encoding", str(data.get("encoding", "csv")))
        children.append(cells)
    return _node(data["type"].removeprefix("tile"), _untyped(data), children)


def _cells(tag: str, data: Json) -> Element:
    node, gids = _node(tag, data), data.get("data", "")
    node.text = gids if isinstance(gids, str) else ",".join(map(str, gids))
    return node


def _object(data: Json) -> Element:
    shapes = [Element(shape) for shape in _MARKED_SHAPES if data.get(shape)]
    for shape in ("polygon", "polyline"):
        if shape in data:
            shapes.append(Element(shape, points=" ".join(f"{at['x']},{at['y']}" for at in data[shape])))
    return _node("object", data, shapes)
