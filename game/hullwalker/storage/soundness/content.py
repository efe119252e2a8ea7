"""Faults in a save's own copy of the rules and the roster."""

from collections.abc import Iterable, Mapping
from typing import Any, get_args

from hullwalker.content.catalogue import Content
from hullwalker.content.rules import Rules
from hullwalker.content.terms import SCALES, Angle, Fitting
from hullwalker.content.units import Weapon
from hullwalker.dice.pool import FACES
from hullwalker.grid.geometry import GridKind
from hullwalker.storage.soundness.terms import MOST_EXTRA_DICE, Faults, outside, unknown, within

_DEAREST_STEP = 1000
_WIDEST_BLAST = 50
_NAMED_IN_CODE = ("fast", "unsteady", "adrift", "havoc", "converting", "capital")


def content_faults(content: Content) -> Faults:
    yield from within("rules", _rule_faults(content.rules))
    for name, terrain in content.terrain.items():
        costs = [terrain.air_cost, *terrain.costs.values()]
        yield from outside(f"a cost of {name}", costs, 0, _DEAREST_STEP)
    for name, table in content.hit_tables.items():
        yield from within(f"hit table {name}", _gaps([table], get_args(Angle)))
        if not all(table.values()):
            yield f"hit table {name}: an angle has no parts"
    for name, weapon in content.weapons.items():
        yield from within(name, weapon_faults(weapon, content.rules))
    for name, mount in content.mounts.items():
        yield from outside(f"the sensors of {name}", [mount.sensors], 0, MOST_EXTRA_DICE)
    for name, chassis in content.units.items():
        yield from within(name, content.faults_of(chassis))


def weapon_faults(weapon: Weapon, rules: Rules) -> Faults:
    yield from unknown("trait", weapon.traits, rules.traits)
    yield from outside("its area", [weapon.blast or 0, weapon.ranges[-1] * weapon.cone], 0, _WIDEST_BLAST)


def _rule_faults(rules: Rules) -> Faults:
    for table in (rules.caps.hit, rules.caps.dodge, rules.caps.damage, rules.caps.resist):
        yield from _gaps([table, *table.values()], SCALES)
        yield from outside("a cap", (cap for caps in table.values() for cap in caps.values()), 0, FACES)
    shooting, control = rules.shooting, rules.control
    yield from _gaps([rules.sight.eye], SCALES)
    yield from _gaps([shooting.after_moving, shooting.after_boosting], get_args(Fitting))
    yield from _gaps(
        filter(None, (gait.free_turn_after for gait in rules.gaits.values())), get_args(GridKind)
    )
    yield from outside("a cost", (rules.movement.diagonal, rules.movement.reverse), 0, _DEAREST_STEP)
    extra_dice = [shooting.aim, shooting.rear_dodge, shooting.rear_body, shooting.adjoining.dice]
    extra_dice += [*shooting.after_moving.values(), *shooting.after_boosting.values()]
    extra_dice += [band.dice for band in shooting.bands] + [trait.aim for trait in rules.traits.values()]
    extra_dice += [rules.ships.siege_attack, rules.ships.converting_deck, rules.ships.unshielded_vent]
    yield from outside("a glancing body's share", [rules.ships.deck.glancing_body], 0, MOST_EXTRA_DICE)
    yield from outside("a number of dice", extra_dice, -MOST_EXTRA_DICE, MOST_EXTRA_DICE)
    caused = [each.conditions for each in rules.grades] + [each.conditions for each in rules.criticals]
    for conditions in [_NAMED_IN_CODE, *caused, *(each.conditions for each in control.mishaps)]:
        yield from unknown("condition", conditions, rules.conditions)
    if not (rules.grades and control.mishaps and rules.criticals):
        yield "the grades, the mishaps or the criticals are missing"
    if len(control.collision) <= rules.actions.most_boosts:
        yield "a collision's damage is missing"


def _gaps(tables: Iterable[Mapping[Any, object]], keys: Iterable[str]) -> Faults:
    for table in tables:
        yield from unknown("entry for", keys, table)
