"""Opens Tiled's files, XML or JSON, as XML trees."""

import os
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from hullwalker.tiled.problems import Place
from hullwalker.tiled.tmx.from_json import tree_from_json
from hullwalker.tiled.tmx.parsing import parse_json, parse_xml
from hullwalker.tiled.words import quoted

MOST_MEGABYTES = 32
MOST_BYTES = MOST_MEGABYTES * 2**20
RESAVE = "open it in Tiled and save it again"

_JSON_SUFFIXES = (".tmj", ".tsj", ".tj", ".json")
_FARTHEST = 10**7


def beside(file: Path, reference: str) -> Path:
    """The file that `file` refers to. Like Tiled, this takes `..` as written and not through links."""
    return Path(os.path.normpath(file.absolute().parent / reference))


def read_bytes(path: Path, place: Place, most: int = MOST_BYTES) -> bytes:
    place.files.append(path)
    try:
        if not path.is_file():
            raise place.fault(f"there is no file at {path}; put it there, or locate it in Tiled")
        if path.stat().st_size > most:
            raise place.fault(f"the file is over the limit of {most // 2**20} MB; make it smaller")
        return path.read_bytes()
    except OSError as error:
        raise place.fault(f"cannot read the file: {error.strerror}") from None


def read_json(path: Path, place: Place) -> Any:
    try:
        return parse_json(read_bytes(path, place), place)
    except (ValueError, RecursionError) as error:
        raise place.fault(f"this is not sound JSON ({error}); {RESAVE}") from None


def read_tree(path: Path, tag: str, place: Place) -> Element:
    """A file that must hold a `map`, a `tileset` or a `template`."""
    try:
        if path.suffix.lower() in _JSON_SUFFIXES:
            root = tree_from_json(read_json(path, place), tag)
        else:
            root = parse_xml(read_bytes(path, place), place)
    except ElementTree.ParseError as error:
        raise place.fault(f"this is not a whole Tiled {tag} ({error}); {RESAVE}") from None
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise place.fault(f"this is not a {tag} as Tiled 1.2 or later writes one; {RESAVE}") from None
    if root.tag != tag:
        raise place.fault(f"this file holds a {quoted(root.tag)}, not a Tiled {tag}")
    return root


def number(node: Element, name: str, place: Place, default: float = 0) -> float:
    text = node.get(name)
    try:
        value = float(text) if text else default
    except ValueError:
        raise place.fault(f"its {name} is {quoted(str(text))}, which is not a number") from None
    if not abs(value) <= _FARTHEST:
        raise place.fault(f"its {name} is {quoted(str(text))}; the limit is {_FARTHEST:,}")
    return value


def whole(node: Element, name: str, place: Place, default: int = 0) -> int:
    return int(number(node, name, place, default))


def gid(node: Element, name: str, place: Place) -> int:
    """A tile's number across all the map's tilesets, with its flips in the top four bits."""
    text = node.get(name, "0")
    if not (text.isdecimal() and len(text) <= 10 and int(text) < 2**32):
        raise place.fault(f"its {name} is {quoted(text)}, which is not a tile's number")
    return int(text)


def element(tag: str, *children: Element, **attributes: object) -> Element:
    node = Element(tag, {name: str(value) for name, value in attributes.items()})
    node.extend(children)
    return node
