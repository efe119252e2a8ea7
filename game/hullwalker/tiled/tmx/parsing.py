"""Parses XML and JSON, and gives up on a file that is past a limit before it fills the memory."""

import json
import re
from itertools import count
from typing import Any
from xml.etree.ElementTree import Element, XMLPullParser

from hullwalker.scenario.scenario import MOST_UNITS
from hullwalker.tiled.problems import Place

WIDEST_MAP = 256
MOST_LAYERS = 64
LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")

_MOST_THINGS = 100_000
_TOO_MANY_THINGS = (
    f"it is over the limit of {_MOST_THINGS:,} objects and layers, "
    f"of which {MOST_UNITS} may be units and {MOST_LAYERS} layers; remove some"
)
_BLOCK = 2**16
_TILE_ARRAY = re.compile(rb'"data"\s*:\s*\[([\d,\s]*)\]')


def parse_xml(text: bytes, place: Place) -> Element:
    parser: XMLPullParser[Element] = XMLPullParser(["start"])
    roots: list[Element] = []
    things = painted = 0
    for start in range(0, len(text), _BLOCK):
        parser.feed(text[start : start + _BLOCK])
        nodes = [node for *_, node in parser.read_events() if isinstance(node, Element)]
        roots = roots or nodes[:1]
        for node in nodes:
            if node.tag == "object" or node.tag in LAYER_TAGS:
                things, painted = things + 1, 0
            elif node.tag == "tile" and node.get("gid", "0") != "0":
                painted += 1
        if things > _MOST_THINGS:
            raise place.fault(_TOO_MANY_THINGS)
        if painted > WIDEST_MAP**2:
            raise place.fault(
                f"a layer is past the limit of {WIDEST_MAP} x {WIDEST_MAP} cells; use Map > Resize Map"
            )
    parser.close()
    return roots[0]


def parse_json(text: bytes, place: Place) -> Any:
    """Arrays of tiles come back as CSV, which takes a tenth of the memory."""
    things = count(1)

    def counted(record: dict[str, Any]) -> dict[str, Any]:
        if "id" in record and "x" in record and next(things) > _MOST_THINGS:
            raise place.fault(_TOO_MANY_THINGS)
        return record

    text = _TILE_ARRAY.sub(lambda tiles: b'"data":"%b"' % tiles[1].translate(None, b" \t\r\n"), text)
    return json.loads(text, object_hook=counted)
