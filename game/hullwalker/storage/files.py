"""Reading and writing single files, with errors that a player can act on."""

import os
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from hullwalker.content.codec import convert
from hullwalker.errors import UserError

T = TypeVar("T")


def read_record(path: Path, kind: type[T]) -> T:
    """A TOML file that holds one record."""
    return _checked(_read_toml(path), kind, path.name)


def read_entries(path: Path, kind: type[T]) -> dict[str, T]:
    """A TOML file that holds a table for each id."""
    return {key: _checked(entry, kind, f"{path.name}, [{key}]") for key, entry in _read_toml(path).items()}


def write_whole(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Replace a file all at once, so that a crash or a full disk leaves the old one.

    A cache can do without `durable`, which waits until the disk has the data.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise UserError(f"{path.name}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise UserError(f"{path.name}: save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path.name}: {error}") from None


def _checked(data: object, kind: type[T], where: str) -> T:
    try:
        return convert(data, kind)
    except msgspec.ValidationError as error:
        raise UserError(f"{where}: {error}") from None
