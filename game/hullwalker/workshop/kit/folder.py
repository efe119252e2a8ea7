"""Writes a designer's folder, and later brings it up to date without losing any of their work."""

import json
from hashlib import sha256
from itertools import product
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from hullwalker.content.catalogue import Content
from hullwalker.errors import UserError
from hullwalker.grid.geometry import GridKind
from hullwalker.storage.files import write_whole
from hullwalker.tiled.problems import Place
from hullwalker.tiled.tmx.files import read_json
from hullwalker.workshop.kit.classes import defaults_of, with_enums
from hullwalker.workshop.kit.project import Project, generated_project, updated_project
from hullwalker.workshop.kit.templates import template_files
from hullwalker.workshop.writer import Draft, tileset_files, tree_of, writing, xml_of

MANIFEST = "generated.manifest"


class _Manifest(Struct, frozen=True):
    """What the game last wrote. Whatever differs from it is the designer's work."""

    hashes: dict[str, str] = {}
    project: Project = {}


class Changes(NamedTuple):
    project: Path
    written: list[Path]
    kept: list[Path]
    """Generated files that the designer has since edited."""


def write_blank_map(path: Path, grid: GridKind, size: tuple[int, int], *, in_space: bool) -> None:
    """With a session, so that Tiled opens the map along with the project."""
    ground = dict.fromkeys(product(range(size[0]), range(size[1])), "void" if in_space else "open")
    # Tiled 1.8 knows no class of maps, and shows only what is set.
    properties = defaults_of("Battle", "title", "description", "rounds", "weather", "turns", "budget")
    properties["environment"] = "space" if in_space else "ground"
    root = with_enums(tree_of(Draft(grid, size, ground, properties=properties)), "Battle")
    root.set("class", "Battle")
    for layer in root.iterfind("layer"):
        layer.set("class", "Cells")
    _write(path, xml_of(root))
    _write(path.with_suffix(".tiled-session"), _json(_session(path, grid)))


def furnish(folder: Path, content: Content) -> Changes:
    """Write the tilesets, templates and project where they are missing, or are ours and out of date."""
    manifest, generated = _read_manifest(folder / MANIFEST), generated_project(content)
    path = min(folder.glob("[!.]*.tiled-project"), default=folder / f"{folder.resolve().name}.tiled-project")
    changes, hashes = Changes(path, [], []), dict(manifest.hashes)
    if _update_project(path, manifest.project, generated):
        changes.written.append(path)
    for name, data in (*tileset_files().items(), *template_files(content)):
        with writing(path := folder / name):
            present = _hash(path.read_bytes()) if path.exists() else None
        if present not in (None, hashes.get(name), _hash(data)):
            changes.kept.append(path)
            continue
        hashes[name] = _hash(data)
        if present != hashes[name]:
            _write(path, data)
            changes.written.append(path)
    _write(folder / MANIFEST, _json(msgspec.to_builtins(_Manifest(hashes, generated))))
    return changes


def _session(path: Path, grid: GridKind) -> dict[str, object]:
    """Tiled opens the project that a session names, and none if it names none."""
    return {
        "project": path.with_suffix(".tiled-project").name,
        "activeFile": path.name,
        "openFiles": [path.name],
        "expandedProjectPaths": [".", "templates", "templates/side-1"],
        "fileStates": {f"tilesets/{grid}.tsx": {"scaleInDock": 0.25, "dynamicWrapping": True}},
    }


def _update_project(path: Path, before: Project, now: Project) -> bool:
    """Whether it had to be written."""
    place = Place(path.name)
    present = read_json(path, place) if path.exists() else {}
    try:
        project = updated_project(present, before, now)
    except (KeyError, TypeError, AttributeError):
        raise place.fault("this is not a project as Tiled writes one; mend it, or move it away") from None
    if project != present:
        _write(path, _json(project), durable=True)
    return project != present


def _read_manifest(path: Path) -> _Manifest:
    if not path.exists():
        return _Manifest()
    try:
        return msgspec.convert(read_json(path, Place(MANIFEST)), _Manifest)
    except (UserError, msgspec.ValidationError):
        raise UserError(f"{MANIFEST} is damaged; delete it, and every other file counts as yours") from None


def _write(path: Path, data: bytes, *, durable: bool = False) -> None:
    with writing(path):
        write_whole(path, data, durable=durable)


def _json(data: object) -> bytes:
    return f"{json.dumps(data, indent=4, sort_keys=True)}\n".encode()


def _hash(data: bytes) -> str:
    return sha256(data).hexdigest()
