"""The classes and enums that give Tiled a drop-down for each property that the game reads.

Every default here is the game's own, or empty, so a map means the same without its project.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple, get_args
from xml.etree.ElementTree import Element

from hullwalker.content.catalogue import Content
from hullwalker.content.terms import Weather
from hullwalker.scenario.scenario import MOST_SIDES
from hullwalker.workshop.writer import OBJECT_LAYERS, Value

_SIDES = [str(side) for side in range(1, MOST_SIDES + 1)]
_COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]
_GREY = "#a0a0a4"


class _Member(NamedTuple):
    default: Value = ""
    enum: str = ""
    type: str = "string"


_GROUND = {"terrain": _Member(enum="Terrain"), "height": _Member(enum="Height")}
_CLASSES = {
    "Unit": {
        "unit": _Member(enum="Roster"),
        "side": _Member("1", "Side"),
        "facing": _Member(enum="Facing"),
        "mode": _Member(enum="Mode"),
        "pilot": _Member("regular", "Pilot"),
        "key": _Member(False, type="bool"),
        "inside": _Member(0, type="object"),
        "captives": _Member(0, type="int"),
    },
    "Deploy": {"side": _Member("1", "Side")},
    "Objective": {
        "kind": _Member("hold", "Goal"),
        "side": _Member("any", "Scorer"),
        "points": _Member(1, type="int"),
    },
    "Battle": {
        "title": _Member(),
        "description": _Member(),
        "rounds": _Member(10, type="int"),
        "environment": _Member("ground", "Environment"),
        "weather": _Member("clear", "Weather"),
        "turns": _Member("units", "Turns"),
        "budget": _Member(0, type="int"),
        **{f"side-{side}": _Member() for side in _SIDES},
        **_GROUND,
    },
    "Cells": _GROUND,
}
_USES = {"Battle": ["map"], "Cells": ["layer", "tile"]}


def property_types(content: Content) -> Iterator[dict[str, Any]]:
    """As a project file lists them, less their ids."""
    for name, values in _enums(content).items():
        yield {
            "name": name,
            "type": "enum",
            "storageType": "string",
            "values": values,
            "valuesAsFlags": False,
        }
    for name, members in _CLASSES.items():
        colour = OBJECT_LAYERS[name][1] if name in OBJECT_LAYERS else _GREY
        yield {
            "name": name,
            "type": "class",
            "color": colour.replace("#", "#ff"),
            "useAs": _USES.get(name, ["object", "tile"]),
            "members": [_listed(*member) for member in sorted(members.items())],
        }


def defaults_of(kind: str, *names: str) -> dict[str, Value]:
    return {name: _CLASSES[kind][name].default for name in names}


def with_enums(node: Element, kind: str) -> Element:
    """A property that is set on a node has a drop-down only if it names its enum itself."""
    for entry in node.iterfind("properties/property"):
        if enum := _CLASSES[kind][entry.attrib["name"]].enum:
            entry.set("propertytype", enum)
    return node


def _enums(content: Content) -> dict[str, list[str]]:
    """An empty choice leaves the matter to the game."""
    modes = {mode.name for chassis in content.units.values() for mode in chassis.modes}
    return {
        "Roster": ["", *content.units],
        "Side": _SIDES,
        "Facing": ["", *_COMPASS],
        "Mode": ["", *sorted(modes)],
        "Pilot": [*content.pilots],
        "Goal": ["hold"],
        "Scorer": ["any", *_SIDES],
        "Environment": ["ground", "space"],
        "Weather": [*get_args(Weather)],
        "Turns": ["units", "sides"],
        "Terrain": ["", *content.terrain],
        "Height": ["", *"01234"],
    }


def _listed(name: str, member: _Member) -> dict[str, Value]:
    enum = {"propertyType": member.enum} if member.enum else {}
    return {"name": name, "type": member.type, "value": member.default, **enum}
