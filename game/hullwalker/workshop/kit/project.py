"""The `.tiled-project` file, which the game and the designer both write in."""

import sys
from copy import deepcopy
from itertools import count
from typing import Any

from hullwalker.content.catalogue import Content
from hullwalker.workshop.kit.classes import property_types

Project = dict[str, Any]

_MODULE = "-m hullwalker"


def generated_project(content: Content) -> Project:
    """The game's share, which is the same on every machine."""
    playtest = {
        "name": "Playtest",
        "arguments": f"{_MODULE} play %mapfile --watch",
        "enabled": True,
        "shortcut": "F5",
        "saveBeforeExecute": True,
        "showOutput": True,
    }
    return {"folders": ["."], "commands": [playtest], "propertyTypes": list(property_types(content))}


def updated_project(present: Project, before: Project, now: Project) -> Project:
    """Bring the game's share from `before` to `now`, and keep all that the designer added or changed."""
    project: Project = deepcopy(_merged(present, before, now))
    for command in project["commands"]:
        if command["name"] == "Playtest" and _MODULE in command["arguments"]:
            command["command"] = sys.executable  # Tiled quotes this, and %mapfile, by itself
    ids = count(1 + max(custom.get("id", 0) for custom in project["propertyTypes"]))
    for custom in project["propertyTypes"]:
        custom["id"] = custom.get("id") or next(ids)
    return project


def _merged(present: Any, before: Any, now: Any) -> Any:
    if isinstance(present, dict) and isinstance(now, dict):
        before = before or {}
        kept = {key: value for key, value in present.items() if key not in before or value != before[key]}
        return kept | {
            key: _merged(present.get(key, value), before.get(key), value) for key, value in now.items()
        }
    if isinstance(present, list) and isinstance(now, list):
        entries = _merged(*map(_by_name, (present, before or [], now)))
        return [entries[name] for name in _by_name(present) | entries if name in entries]
    return now if present == before else present


def _by_name(entries: list[Any]) -> dict[tuple[str, int], Any]:
    """Each name comes with a count, since Tiled lets two commands share one."""
    named: dict[tuple[str, int], Any] = {}
    for entry in entries:
        name = entry["name"] if isinstance(entry, dict) else entry
        named[name, sum(name == other for other, _ in named)] = entry
    return named
