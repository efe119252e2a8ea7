"""Loads the rules and the roster from `assets/`."""

from functools import cache
from pathlib import Path

from hullwalker.content.catalogue import Content, HitTable
from hullwalker.content.rules import Rules
from hullwalker.content.ships import Mount
from hullwalker.content.terrain import Terrain
from hullwalker.content.units import Chassis, Pilot, Weapon
from hullwalker.errors import UserError
from hullwalker.storage.files import read_entries, read_record
from hullwalker.storage.places import shipped


@cache
def shipped_content() -> Content:
    return load_content(shipped("assets"))


def load_content(folder: Path) -> Content:
    content = Content(
        rules=read_record(folder / "rules.toml", Rules),
        terrain=read_entries(folder / "terrain.toml", Terrain),
        weapons=read_entries(folder / "weapons.toml", Weapon),
        pilots=read_entries(folder / "pilots.toml", Pilot),
        hit_tables=read_entries(folder / "hit-tables.toml", HitTable),
        mounts=read_entries(folder / "mounts.toml", Mount),
        units={path.stem: read_record(path, Chassis) for path in sorted(folder.glob("units/*.toml"))},
    )
    for unit, chassis in content.units.items():
        for fault in content.faults_of(chassis):
            raise UserError(f"{unit}.toml: {fault}")
    return content
