"""How a designer's words are matched, quoted and made safe to show."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

_LIKENESS = 0.75
_LONGEST_QUOTE = 120


def folded(name: str) -> str:
    """The one spelling of a name, whatever its letter case, outer spaces and separators."""
    return re.sub(r"[\s_-]+", "-", name.strip().casefold())


def printable(text: str) -> str:
    """One line, with nothing that a font or a terminal would choke on."""
    return "".join(filter(str.isprintable, re.sub(r"\s", " ", text))).strip()


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[:_LONGEST_QUOTE]}..."'


def nearest(word: str, names: Iterable[str]) -> str | None:
    """The name that `word` is or nearly is."""
    by_spelling = {folded(name): name for name in names}
    close = get_close_matches(folded(word), by_spelling, n=1, cutoff=_LIKENESS)
    return by_spelling[close[0]] if close else None


def suggestion(word: str, names: Iterable[str]) -> str:
    """What to type instead of `word`."""
    choices = list(names)
    near = nearest(word, choices)
    return f'did you mean "{near}"?' if near else f"use one of: {', '.join(choices)}"
