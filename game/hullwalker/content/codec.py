"""How records become JSON and back. Pools are written as in the rules: `3D+2`."""

from typing import Any, TypeVar

import msgspec

from hullwalker.dice.pool import Pool

T = TypeVar("T")


def _pool_from(_kind: type, value: object) -> Pool:
    return Pool.parse(str(value))


def encode(record: object) -> bytes:
    """The same bytes for the same record, on any machine."""
    # msgspec orders only dicts whose keys are strings.
    plain = msgspec.to_builtins(record, enc_hook=repr, str_keys=True)
    return msgspec.json.encode(plain, order="deterministic")


def decode(text: bytes | str, kind: type[T]) -> T:
    return msgspec.json.decode(text, type=kind, dec_hook=_pool_from)


def convert(data: Any, kind: type[T]) -> T:
    """Check plain data, such as parsed TOML, against a record's type."""
    return msgspec.convert(data, kind, dec_hook=_pool_from)
