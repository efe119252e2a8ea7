"""All the content that a battle draws on, by id."""

from collections.abc import Iterator

from hullwalker.content.rules import Rules
from hullwalker.content.terms import KIND_OF_PART, Angle, PartKind, Positive, Record
from hullwalker.content.terrain import Terrain
from hullwalker.content.units import Chassis, Pilot, Weapon

HitTable = dict[Angle, dict[PartKind, Positive]]


class Content(Record, frozen=True):
    rules: Rules
    terrain: dict[str, Terrain]
    weapons: dict[str, Weapon]
    pilots: dict[str, Pilot]
    hit_tables: dict[str, HitTable]
    units: dict[str, Chassis]

    def faults_of(self, chassis: Chassis) -> Iterator[str]:
        """Whatever a chassis names that does not exist, each with its field."""
        if "core" not in chassis.parts:
            yield "parts: it needs a core"
        if not chassis.modes:
            yield "modes: it needs at least one"
        for mode in chassis.modes:
            if mode.gait not in self.rules.gaits:
                yield f'modes: no gait "{mode.gait}"'
            if mode.hit_table is not None and mode.hit_table not in self.hit_tables:
                yield f'modes: no hit table "{mode.hit_table}"'
        for hardpoint in chassis.hardpoints:
            if hardpoint.weapon not in self.weapons:
                yield f'hardpoints: no weapon "{hardpoint.weapon}"'
            if KIND_OF_PART[hardpoint.part] not in chassis.parts:
                yield f'hardpoints: it has no part "{hardpoint.part}"'
            for name in sorted(set(hardpoint.modes) - {mode.name for mode in chassis.modes}):
                yield f'hardpoints: it has no mode "{name}"'
