"""Builds a shot: pools, caps, bar and each modifier by name. Previews, the AI and the dice all read it."""

from msgspec import Struct

from hullwalker.battle import refusals
from hullwalker.battle.components import Armament
from hullwalker.battle.field import Field
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.sight import Shelter
from hullwalker.battle.skills import Modifier, Tally, dodge_of, strain, tally
from hullwalker.battle.stance import Stance
from hullwalker.content.rules import Band, Caps, Shooting
from hullwalker.content.terms import SCALE_RANK, Fitting, Part, Scale
from hullwalker.content.units import Weapon
from hullwalker.dice.pool import Pool, Roll

NO_DICE = Pool(0)


class Contest(Struct, frozen=True, cache_hash=True):
    """All the dice of one shot, and nothing else: its odds follow from this alone."""

    attack: Roll
    dodge: Roll
    difficulty: int
    evading: bool
    cover: Roll
    damage: Roll
    body: Roll
    covered_body: Roll

    def bar(self, dodge: int) -> int:
        return self.difficulty + dodge if self.evading else max(self.difficulty, dodge)


def capped_contest(
    caps: Caps,
    weapon: Scale,
    target: Scale,
    *,
    attack: Pool,
    dodge: Pool,
    difficulty: int,
    damage: Pool,
    body: Pool,
    evading: bool = False,
    cover: Pool = NO_DICE,
    cover_strength: Pool = NO_DICE,
    wild: int = 1,
) -> Contest:
    """Put each pool under the cap that the two scales give it."""
    resist = caps.resist[weapon][target]
    return Contest(
        attack=Roll(attack, caps.hit[weapon][target], wild),
        dodge=Roll(dodge, caps.dodge[weapon][target]),
        difficulty=difficulty,
        evading=evading,
        cover=Roll(cover, wild=0),
        damage=Roll(damage, caps.damage[weapon][target]),
        body=Roll(body, resist),
        covered_body=Roll(body + cover_strength, resist),
    )


class Shot(Struct, frozen=True):
    weapon: Weapon
    distance: int
    band: Band
    attack: Tally
    dodge: Tally
    body: Tally
    shelter: Shelter
    contest: Contest


def fitting_in_use(shooter: Stance, armament: Armament) -> Fitting | Refusal:
    """How a weapon is mounted in the shooter's present mode, or why it does not work in it."""
    hardpoint = armament.hardpoint
    if hardpoint.modes and shooter.mode.name not in hardpoint.modes:
        return refusals.WrongMode(shooter.mode.name)
    if hardpoint.fitting != "hand" or shooter.has_hands:
        return hardpoint.fitting
    return "integrated" if hardpoint.stowed else refusals.NeedsHands()


def can_see(field: Field, first: Stance, second: Stance) -> bool:
    eye_level = field.sight.eye_level
    first_eye = eye_level(first.cell, first.scale, first.airborne)
    second_eye = eye_level(second.cell, second.scale, second.airborne)
    return field.sight.is_clear(first.cell, first_eye, second.cell, second_eye)


def check_line(field: Field, shooter: Stance, armament: Armament, target: Stance) -> Refusal | None:
    """Whether a weapon bears on a target: scale, range, arc and sight."""
    weapon, distance = armament.weapon, field.grid.distance(shooter.cell, target.cell)
    if not field.rules.caps.hit[weapon.scale][target.scale]:
        return refusals.TooSmallToTarget()
    if distance > weapon.ranges[-1]:
        return refusals.OutOfRange(distance, weapon.ranges[-1])
    all_round = armament.hardpoint.turret or shooter.has_hands
    if not all_round and field.grid.arc(shooter.cell, shooter.facing, target.cell) != "front":
        return refusals.OutOfArc()
    return None if can_see(field, shooter, target) else refusals.OutOfSight()


def build_shot(
    field: Field,
    shooter: Stance,
    armament: Armament,
    target: Stance,
    *,
    called: Part | None = None,
    surge: bool = False,
) -> Shot | Refusal:
    """One shot, at the shooter's present tempo."""
    numbers, weapon = field.rules.shooting, armament.weapon
    fitting = fitting_in_use(shooter, armament)
    if isinstance(fitting, Refusal):
        return fitting
    if refusal := check_line(field, shooter, armament, target):
        return refusal
    if called and not can_call(weapon, target, called):
        return refusals.CannotCall()

    distance = field.grid.distance(shooter.cell, target.cell)
    band = _band(numbers, weapon, distance)
    attack = tally(
        shooter.crew.pilot.gunnery + weapon.fire_control,
        [
            (band.name, band.dice),
            *strain(shooter, "attack"),
            _unsteadiness(numbers, shooter, fitting),
            _aim(shooter, weapon),
            ("called shot", band.called_shot if called else 0),
            ("surge", surge),
        ],
    )
    if attack.pool.dice < 1:
        return refusals.PoolTooSmall()

    from_rear = field.grid.arc(target.cell, target.facing, shooter.cell) == "rear"
    dodge = dodge_of(target, ("from the rear", numbers.rear_dodge * from_rear))
    body = tally(target.body, [("from the rear", numbers.rear_body * from_rear)])
    shelter = field.sight.shelter(shooter.cell, target.cell, target.airborne)
    contest = capped_contest(
        field.rules.caps,
        weapon.scale,
        target.scale,
        attack=attack.pool,
        dodge=dodge.pool,
        difficulty=band.difficulty,
        damage=weapon.damage,
        body=body.pool,
        evading=target.activation.evading,
        cover=Pool(shelter.cover.dice),
        cover_strength=Pool(shelter.cover.strength),
        wild=1 + surge,
    )
    return Shot(weapon, distance, band, attack, dodge, body, shelter, contest)


def can_call(weapon: Weapon, target: Stance, part: Part) -> bool:
    big_enough = SCALE_RANK[target.scale] >= SCALE_RANK[weapon.scale]
    return big_enough and part != "core" and target.parts.get(part, 0) > 0


def _band(numbers: Shooting, weapon: Weapon, distance: int) -> Band:
    if distance <= 1:
        return numbers.adjoining
    short, medium, _ = weapon.ranges
    return numbers.bands[(distance > short) + (distance > medium)]


def _unsteadiness(numbers: Shooting, shooter: Stance, fitting: Fitting) -> Modifier:
    if shooter.activation.boosts:
        return "boosted", numbers.after_boosting[fitting]
    return "moved", numbers.after_moving[fitting] if shooter.activation.cells else 0


def _aim(shooter: Stance, weapon: Weapon) -> Modifier:
    activation, rules = shooter.activation, shooter.rules
    if not activation.aiming or activation.cells or activation.fired:
        return "aimed", 0
    return "aimed", rules.shooting.aim + sum(rules.traits[trait].aim for trait in weapon.traits)
