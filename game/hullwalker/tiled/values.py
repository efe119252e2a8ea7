"""Reads custom properties as names, numbers and text, and says what to mend in them."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from hullwalker.tiled.document import Properties
from hullwalker.tiled.problems import Place
from hullwalker.tiled.words import folded, nearest, printable, quoted, suggestion

Name = TypeVar("Name", bound=str)

_YES = ("true", "yes", "on", "1")
_NO = ("false", "no", "off", "0")
_LONGEST_ID = 10
_LONGEST_LINE = 80
_LONGEST_TEXT = 2000


class Values:
    """The properties of one thing. A bad value is listed as an error and read as no value."""

    def __init__(self, properties: Properties, place: Place) -> None:
        self._properties = properties
        self._place = place
        self._known: set[str] = set()

    def name(self, key: str, choices: Collection[Name], *, shown: Collection[str] = ()) -> Name | None:
        """`shown` are the choices to suggest, where some are only other spellings."""
        if not (text := self._text(key)):
            return None
        choice = match(text, choices)
        if choice is None:
            self._place.error(f"no {key} {quoted(text)}; {suggestion(text, shown or choices)}")
        return choice

    def number(self, key: str, least: int, most: int, *, or_else: Collection[str] = ()) -> int | None:
        """`or_else` are words that stand for no value."""
        if not (text := self._text(key)) or match(text, or_else):
            return None
        try:
            if (value := float(text)).is_integer() and least <= value <= most:
                return int(value)
        except ValueError:
            pass
        self._place.error(f"{key} is {quoted(text)}; use a whole number from {least} to {most}")
        return None

    def reference(self, key: str) -> int | None:
        """An object's id. Tiled writes 0 for none."""
        text = self._text(key)
        if text.isdecimal() and len(text) <= _LONGEST_ID:
            return int(text) or None
        if text:
            self._place.error(f'{key} is {quoted(text)}; give the property the type "object", and pick one')
        return None

    def flag(self, key: str) -> bool:
        text = self._text(key)
        if text and not match(text, _YES + _NO):
            self._place.error(f"{key} is {quoted(text)}; use true or false")
        return is_yes(text)

    def line(self, key: str) -> str:
        return one_line(self._text(key), key, self._place)

    def paragraphs(self, key: str) -> str:
        text = "\n".join(map(printable, self._text(key).splitlines()))
        return _shortened(text, _LONGEST_TEXT, key, self._place)

    def finish(self, idle: Mapping[str, str] | None = None) -> None:
        """Warn of near misses of the names that were read.

        `idle` are the properties that do nothing yet, each with the value that asks for nothing.
        """
        idle = idle or {}
        for key, text in self._properties.items():
            if key in idle:
                if not match(text, (idle[key], *_NO)):
                    self._place.warn(f'the property "{key}" has no effect in this version of the game')
            elif key not in self._known and (near := nearest(key, [*sorted(self._known), *idle])):
                self._place.warn(f'the property {quoted(key)} has no effect; did you mean "{near}"?')

    def _text(self, key: str) -> str:
        self._known.add(key)
        return self._properties.get(key, "")


def match(text: str, choices: Collection[Name]) -> Name | None:
    spelling = folded(text)
    return next((choice for choice in choices if folded(choice) == spelling), None)


def is_yes(text: str) -> bool:
    return folded(text) in _YES


def one_line(text: str, what: str, place: Place) -> str:
    return _shortened(printable(text), _LONGEST_LINE, what, place)


def _shortened(text: str, longest: int, what: str, place: Place) -> str:
    if len(text) > longest:
        place.warn(f"the {what} is cut to {longest} characters; shorten it")
    return text[:longest]
