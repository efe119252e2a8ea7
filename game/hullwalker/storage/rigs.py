"""Loads rigs from `assets/rigs/`."""

from functools import cache
from pathlib import Path

from hullwalker.content.rig import Rig
from hullwalker.storage.files import read_record
from hullwalker.storage.places import shipped


def rig_file(name: str) -> Path:
    return shipped("assets") / "rigs" / f"{name}.toml"


@cache
def shipped_rig(name: str) -> Rig:
    return read_record(rig_file(name), Rig)
