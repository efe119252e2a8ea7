"""Custom properties, and what the nearest Tiled project adds to them: class defaults and enums."""

from pathlib import Path
from xml.etree.ElementTree import Element

import msgspec
from msgspec import Struct

from hullwalker.tiled.document import Properties
from hullwalker.tiled.problems import Place
from hullwalker.tiled.tmx.files import RESAVE, beside, element, read_json
from hullwalker.tiled.tmx.from_json import json_text
from hullwalker.tiled.words import folded

_CUSTOM = "custom:"
"""pytmx mixes properties with attributes, so a `height` of ours needs another name on its way through."""


class _Member(Struct, rename="camel"):
    name: str
    value: object = ""
    type: str = "string"
    property_type: str = ""


class _CustomType(Struct, rename="camel"):
    name: str
    members: list[_Member] = []
    values: list[str] = []
    values_as_flags: bool = False


class _ProjectFile(Struct, rename="camel"):
    property_types: list[_CustomType] = []


class Project:
    def __init__(self, map_file: Path, place: Place) -> None:
        self._types: dict[str, _CustomType] = {}
        folders = beside(map_file, map_file.name).parents
        found = (path for folder in folders for path in sorted(folder.glob("[!.]*.tiled-project")))
        if path := next(found, None):
            with place.noting_faults():
                self._types = _custom_types(path, place.at("project", path.name))

    def defaults(self, kind: str) -> Properties:
        custom = self._types.get(folded(kind))
        return self._named(custom.members) if custom else {}

    def own(self, node: Element) -> Properties:
        """The properties that are set on a node itself."""
        members = [
            _Member(
                entry.get("name", ""),
                entry.get("value") or entry.text or "",
                entry.get("type", "string"),
                entry.get("propertytype", ""),
            )
            for entry in node.iterfind("properties/property")
        ]
        return self._named(members)

    def resolved(self, node: Element) -> Properties:
        return self.defaults(class_of(node)) | self.own(node)

    def _named(self, members: list[_Member]) -> Properties:
        return {folded(member.name): text for member in members if (text := self._text(member).strip())}

    def _text(self, member: _Member) -> str:
        if member.type in ("class", "list"):
            return f"<{member.type}>"
        text, enum = json_text(member.value), self._types.get(folded(member.property_type))
        if enum and member.type == "int" and not enum.values_as_flags:
            return {str(index): name for index, name in enumerate(enum.values)}.get(text, text)
        return text


def class_of(node: Element) -> str:
    return node.get("type") or node.get("class") or ""


def packed(properties: Properties) -> Element:
    entries = (element("property", name=_CUSTOM + name, value=value) for name, value in properties.items())
    return element("properties", *entries)


def unpacked(mixed: dict[str, str]) -> Properties:
    return {name.removeprefix(_CUSTOM): value for name, value in mixed.items() if name.startswith(_CUSTOM)}


def _custom_types(path: Path, place: Place) -> dict[str, _CustomType]:
    try:
        project = msgspec.convert(read_json(path, place), _ProjectFile)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise place.fault(f"{error}; {RESAVE}") from None
    return {folded(custom.name): custom for custom in project.property_types if custom.name.strip()}
