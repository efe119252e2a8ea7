"""The folder of saves, and what each one says of itself. Listing needs none of the rules.

A save is written once, to a file name of its own, and never changed. So neither a crash nor a second
copy of the game can spoil one, and a player's text never reaches a path.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec import Struct

from hullwalker.errors import UserError
from hullwalker.storage.places import player_folder

VERSION = 1
_AUTOSAVE = "-auto.json"


class Summary(Struct, frozen=True):
    """What a list of saves shows."""

    name: str | None
    """None for an autosave."""
    title: str
    round: int
    players: dict[int, str]
    finished: bool


class _Versioned(Struct):
    version: int


class _Summarised(Struct):
    summary: Summary


class SaveFile:
    """A file in the folder. It is not read until its summary is asked for."""

    def __init__(self, path: Path, written: float) -> None:
        self.path, self.written = path, written

    @cached_property
    def summary(self) -> Summary | UserError:
        """Or why there is none."""
        try:
            with reading(self.path) as text:
                return msgspec.json.decode(text, type=_Summarised).summary
        except UserError as error:
            return error


def saves_folder() -> Path:
    return player_folder() / "saves"


def list_saves() -> list[SaveFile]:
    """The latest first."""
    files = []
    with suppress(OSError):
        for path in saves_folder().glob("[!.]*.json"):
            with suppress(OSError):  # another copy of the game has just moved on from it
                files.append(SaveFile(path, path.stat().st_mtime))
    return sorted(files, key=lambda file: (file.written, file.path.name), reverse=True)


def latest_unfinished() -> tuple[Path, Summary] | None:
    for file in list_saves():
        if isinstance(file.summary, Summary) and not file.summary.finished:
            return file.path, file.summary
    return None


def fresh_path(*, automatic: bool) -> Path:
    stem = f"{datetime.now():%Y%m%d-%H%M%S-%f}-{os.urandom(4).hex()}"
    return saves_folder() / (stem + (_AUTOSAVE if automatic else ".json"))


def is_autosave(path: Path) -> bool:
    """A copy that the player has renamed, or put elsewhere, is the player's."""
    return path.parent == saves_folder() and path.name.endswith(_AUTOSAVE)


def delete_save(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"Cannot delete {path.name}: {error.strerror}") from None


@contextmanager
def reading(path: Path) -> Iterator[str]:
    """A save's text, if it is of this version. Any fault in decoding it becomes one plain line."""
    try:
        text = path.read_text(encoding="utf-8-sig")
        version = msgspec.json.decode(text, type=_Versioned).version
        if version > VERSION:
            raise UserError(
                f"A newer Hullwalker wrote this save (format {version}); update the game to open it"
            )
        if version != VERSION:
            raise UserError(f"This save is damaged: there is no format {version}")
        if r"\u0000" in text.replace(r"\\", ""):  # no font will draw it
            raise UserError("This save is damaged: its text holds a null character")
        yield text
    except OSError as error:
        raise UserError(f"This save cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise UserError("This save is not UTF-8 text") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise UserError(f"This save is damaged: {error}") from None
