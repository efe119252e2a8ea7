"""All the content that a battle draws on, by id."""

from collections.abc import Iterator
from typing import get_args

from hullwalker.content.rules import Rules
from hullwalker.content.ships import Mount, Ship
from hullwalker.content.terms import KIND_OF_PART, Angle, PartKind, Positive, Record
from hullwalker.content.terrain import Terrain
from hullwalker.content.units import Chassis, Hardpoint, Mode, Pilot, Weapon
from hullwalker.grid.geometry import HEXES, SQUARES

HitTable = dict[Angle, dict[PartKind, Positive]]


class Content(Record, frozen=True):
    rules: Rules
    terrain: dict[str, Terrain]
    weapons: dict[str, Weapon]
    pilots: dict[str, Pilot]
    hit_tables: dict[str, HitTable]
    mounts: dict[str, Mount]
    units: dict[str, Chassis]

    def faults_of(self, chassis: Chassis) -> Iterator[str]:
        """Whatever a chassis names that does not exist, each with its field."""
        if chassis.ship:
            yield from self._faults_of_vessel(chassis)
            yield from (f"ship.{fault}" for fault in self._faults_of_ship(chassis.ship, chassis))
        else:
            yield from _faults_of_machine(chassis)
        if not chassis.modes:
            yield "modes: it needs at least one"
        if len({mode.name for mode in chassis.modes}) < len(chassis.modes):
            yield "modes: two have the same name"
        for mode in chassis.modes:
            yield from (f"modes: {fault}" for fault in self._faults_of_mode(mode))
        for hardpoint in chassis.hardpoints:
            yield from (f"hardpoints: {fault}" for fault in self._faults_of_hardpoint(chassis, hardpoint))

    def _faults_of_mode(self, mode: Mode) -> Iterator[str]:
        if mode.gait not in self.rules.gaits:
            yield f'no gait "{mode.gait}"'
        if mode.hit_table in self.hit_tables:
            for angle in get_args(Angle):
                if not self.hit_tables[mode.hit_table].get(angle):
                    yield f'hit table "{mode.hit_table}" has nothing for "{angle}"'
        elif mode.hit_table is not None:
            yield f'no hit table "{mode.hit_table}"'

    def _faults_of_hardpoint(self, chassis: Chassis, hardpoint: Hardpoint) -> Iterator[str]:
        yield from self._faults_of_weapon(hardpoint.weapon)
        if KIND_OF_PART[hardpoint.part] not in chassis.parts:
            yield f'it has no part "{hardpoint.part}"'
        for name in sorted(set(hardpoint.modes) - {mode.name for mode in chassis.modes}):
            yield f'it has no mode "{name}"'

    def _faults_of_weapon(self, name: str) -> Iterator[str]:
        if weapon := self.weapons.get(name):
            for trait in sorted(set(weapon.traits) - self.rules.traits.keys()):
                yield f'weapon "{name}" has an unknown trait "{trait}"'
        else:
            yield f'no weapon "{name}"'

    def _faults_of_vessel(self, chassis: Chassis) -> Iterator[str]:
        if chassis.scale != "capital":
            yield 'scale: a ship must be "capital"'
        if chassis.parts or chassis.hardpoints:
            yield "ship: it has sections and mounts, in place of parts and hardpoints"
        for mode in chassis.modes:
            if (gait := self.rules.gaits.get(mode.gait)) and gait.airborne:
                yield f'modes: a ship cannot have the gait "{mode.gait}"; one that flies has "thrust"'

    def _faults_of_ship(self, ship: Ship, chassis: Chassis) -> Iterator[str]:
        if ship.decks.keys() != {mode.name for mode in chassis.modes}:
            yield "decks: it needs one for each mode, under the mode's name"
        for name in ship.mounts.values():
            if name not in self.mounts:
                yield f'mounts: no mount "{name}"'
            elif weapon := self.mounts[name].weapon:
                yield from (f'mounts: "{name}": {fault}' for fault in self._faults_of_weapon(weapon))
        for grid in (HEXES, SQUARES):
            yield from ship.faults(grid)


def _faults_of_machine(chassis: Chassis) -> Iterator[str]:
    if "core" not in chassis.parts:
        yield "parts: it needs a core"
    if not chassis.rig:
        yield "rig: it needs one, unless it is a ship"
