"""Builds a shot: pools, caps, bar and each modifier by name. Previews, the AI and the dice all read it."""

from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from hullwalker.battle import refusals
from hullwalker.battle.components import Ammo, Armament, Converting, Defended, Mounted, Sensors
from hullwalker.battle.contests import NO_DICE, Contest, Defence, capped_contest
from hullwalker.battle.lines import Line, line_of_fire
from hullwalker.battle.occupancy import walkers_on
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.ships.decks import deck_under, working
from hullwalker.battle.ships.screens import dome_over, screen_for
from hullwalker.battle.sight import Shelter
from hullwalker.battle.skills import Modifier, Tally, dodge_of, strain, tally
from hullwalker.battle.stance import Stance, stance_of
from hullwalker.battle.systems.weapons import check_intact, weapons_of
from hullwalker.battle.world import World
from hullwalker.content.rules import Band, Shooting
from hullwalker.content.terms import SCALE_RANK, Fitting, Part
from hullwalker.content.units import Weapon
from hullwalker.dice.pool import Pool, Roll


class Shot(Struct, frozen=True):
    weapon: Weapon
    line: Line
    distance: int
    band: Band
    attack: Tally
    dodge: Tally
    body: Tally
    contest: Contest

    @property
    def shelter(self) -> Shelter:
        return self.line.shelter


def fitting_in_use(shooter: Stance, armament: Armament) -> Fitting | Refusal:
    """How a weapon is mounted in the shooter's present mode, or why it does not work in it."""
    hardpoint = armament.hardpoint
    if hardpoint.modes and shooter.mode.name not in hardpoint.modes:
        return refusals.WrongMode(shooter.mode.name)
    if hardpoint.fitting != "hand" or shooter.has_hands:
        return hardpoint.fitting
    return "integrated" if hardpoint.stowed else refusals.NeedsHands()


def build_shot(
    world: World,
    shooter: Stance,
    armament: Armament,
    target: Stance,
    *,
    called: Part | None = None,
    surge: bool = False,
    missiles: int | None = None,
) -> Shot | Refusal:
    """One shot or one volley, at the shooter's present tempo."""
    rules, weapon = world.rules, armament.weapon
    fitting = fitting_in_use(shooter, armament)
    if isinstance(fitting, Refusal):
        return fitting
    line = refusals.AimsAtACell() if weapon.aims_at_a_cell else line_of_fire(world, shooter, armament, target)
    if isinstance(line, Refusal):
        return line
    if called and not can_call(weapon, target, called):
        return refusals.CannotCall()

    shooter, target = line.shooter, line.target
    distance = world.grid.distance(shooter.cell, target.cell)
    band = rules.missiles.band if weapon.volley else band_for(rules.shooting, weapon, distance)
    more = [("called shot", band.called_shot if called else 0), ("surge", surge)]
    attack = attack_pool(
        world, shooter, weapon, fitting, band, *more, *_hull_modifiers(world, line, weapon, band)
    )
    if attack.pool.dice < 1:
        return refusals.PoolTooSmall()

    dodge, body = _defences(world, line)
    contest = capped_contest(
        rules.caps,
        weapon.scale,
        target.scale,
        attack=attack.pool,
        dodge=dodge.pool,
        difficulty=band.difficulty,
        damage=weapon.damage,
        body=body.pool,
        evading=target.activation.evading,
        cover=Pool(line.shelter.cover.dice),
        cover_strength=Pool(line.shelter.cover.strength),
        wild=1 + surge,
    )
    if target.hull:
        contest = _against_a_ship(world, line, weapon, contest)
    if weapon.volley:
        defence = None if line.deck and target.hull else point_defence(world, target)
        contest = replace(contest, missiles=missiles or weapon.volley, defence=defence)
    return Shot(weapon, line, distance, band, attack, dodge, body, contest)


def attack_pool(
    world: World, shooter: Stance, weapon: Weapon, fitting: Fitting, band: Band, *more: Modifier
) -> Tally:
    """Missiles roll their own guidance, whatever the state of the shooter."""
    if weapon.volley:
        return tally(weapon.fire_control, more)
    platform = (
        ("sensors", _sensors(world, shooter.unit))
        if shooter.hull
        else _unsteadiness(world.rules.shooting, shooter, fitting)
    )
    modifiers = [(band.name, band.dice), *strain(shooter, "attack"), platform, _aim(shooter, weapon), *more]
    if (deck := deck_under(world, shooter)) and world.has(deck.ship, Converting):
        modifiers.append(("deck converting", world.rules.ships.converting_deck))
    return tally(shooter.crew.pilot.gunnery + weapon.fire_control, modifiers)


def point_defence(world: World, target: Stance) -> Defence | None:
    """The best that a target has ready, once a round."""
    defender = stance_of(world, target.hull.ship) if target.hull else target
    domed = defender.hull and dome_over(world, defender) is not None
    if domed or world.has(defender.unit, Defended) or defender.prevented_from("attack"):
        return None
    ready = [
        (
            tally(
                defender.crew.pilot.gunnery + armament.weapon.fire_control, strain(defender, "attack")
            ).pool,
            -weapon,
        )
        for weapon, armament in weapons_of(world, defender.unit)
        if any(world.rules.traits[trait].point_defence for trait in armament.weapon.traits)
        and not check_intact(world, defender, weapon)
        and not isinstance(fitting_in_use(defender, armament), Refusal)
        and world.find(weapon, Ammo) != Ammo(0)
    ]
    pool, weapon = max(ready, default=(NO_DICE, 0))
    return Defence(-weapon, Roll(pool), world.rules.missiles.defence_step) if pool.dice else None


def can_call(weapon: Weapon, target: Stance, part: Part) -> bool:
    big_enough = SCALE_RANK[target.scale] >= SCALE_RANK[weapon.scale]
    return big_enough and not weapon.volley and part != "core" and target.parts.get(part, 0) > 0


def band_for(numbers: Shooting, weapon: Weapon, distance: int) -> Band:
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


def _sensors(world: World, ship: int) -> int:
    """The best counts, plus 1 for each that ties with it."""
    ratings = [sensors.dice for _, sensors in working(world, ship, Sensors)]
    return max(ratings) + ratings.count(max(ratings)) - 1 if ratings else 0


def _hull_modifiers(world: World, line: Line, weapon: Weapon, band: Band) -> list[Modifier]:
    target = line.target
    if target.hull:
        picking_out = -(-band.called_shot // 2) if world.has(target.unit, Mounted) else 0
        return [
            ("picking out a mount", picking_out),
            ("siege mode", world.rules.ships.siege_attack * target.mode.siege),
        ]
    under = deck_under(world, target)
    if (
        line.deck
        and under
        and under.section == line.deck.section
        and not (line.shooter.airborne or weapon.volley)
    ):
        return [("too close for fire control", -weapon.fire_control.dice)]
    return []


def _defences(world: World, line: Line) -> tuple[Tally, Tally]:
    """The target's dodge and body."""
    numbers, shooter, target = world.rules.shooting, line.shooter, line.target
    if target.hull and line.deck:
        on_its_section = not shooter.airborne and line.deck.section == target.unit
        thicker = ceil(target.body.dice * world.rules.ships.deck.glancing_body) - target.body.dice
        return dodge_of(target), tally(target.body, [("at a glancing angle", thicker * on_its_section)])
    from_rear = world.grid.arc(target.cell, target.facing, shooter.cell) == "rear"
    dodge = dodge_of(target, ("from the rear", numbers.rear_dodge * from_rear))
    return dodge, tally(target.body, [("from the rear", numbers.rear_body * from_rear)])


def _against_a_ship(world: World, line: Line, weapon: Weapon, contest: Contest) -> Contest:
    section = line.target.unit
    if line.deck:  # under the barriers
        return replace(contest, certain=line.deck.section == section)
    strays = bool(walkers_on(world, section)) and dome_over(world, line.target) is None
    return replace(contest, screen=screen_for(world, section, weapon.scale), strays=strays)
