"""Weapons that aim at a cell: blasts, which may scatter, and cones."""

from msgspec import Struct
from msgspec.structs import replace

from hullwalker.battle import refusals
from hullwalker.battle.commands import Bombard
from hullwalker.battle.components import Armament
from hullwalker.battle.events import Bombarded
from hullwalker.battle.impacts import Impact, blast_impacts
from hullwalker.battle.lines import at_the_muzzle, can_see, check_bearing, check_clear_to_fire
from hullwalker.battle.play import Play
from hullwalker.battle.refusals import Refusal, granted
from hullwalker.battle.ships.decks import section_of
from hullwalker.battle.ships.screens import deflector_of, dome_over
from hullwalker.battle.shots import attack_pool, band_for, fitting_in_use
from hullwalker.battle.skills import Tally
from hullwalker.battle.stance import Stance, acting, adopt, stance_of
from hullwalker.battle.systems.actions import check_actions, lock_tempo
from hullwalker.battle.systems.damage import strike_all
from hullwalker.battle.systems.weapons import check_ready, discharge, having_fired
from hullwalker.battle.world import World
from hullwalker.content.rules import Band
from hullwalker.content.units import Weapon
from hullwalker.dice.pool import Pool, Roll
from hullwalker.grid.geometry import Cell


class Bombardment(Struct, frozen=True):
    """A Bombard, worked out for the cell that it aims at."""

    weapon: Weapon
    shooter: Stance
    """At its muzzle."""
    band: Band
    attack: Tally | None
    """None for a cone, which needs no roll."""
    area: dict[Cell, Pool]
    impacts: list[Impact]


def build_bombardment(world: World, shooter: Stance, order: Bombard) -> Bombardment | Refusal:
    if (
        refusal := check_ready(world, shooter, order.weapon)
        or check_actions(shooter)
        or check_clear_to_fire(world, shooter)
    ):
        return refusal
    armament = _weakened(world, shooter, order.weapon)
    weapon, fitting = armament.weapon, fitting_in_use(shooter, armament)
    if isinstance(fitting, Refusal):
        return fitting
    if not weapon.aims_at_a_cell:
        return refusals.AimsAtAUnit()
    if dome_over(world, shooter) is not None:
        return refusals.DomeInTheWay()
    shooter = at_the_muzzle(world, shooter.after_actions(), armament)
    if order.cell not in world.field.terrain or order.cell == shooter.cell:
        return refusals.OutOfSight()
    if refusal := check_bearing(world, shooter, armament, _marker(shooter, order.cell)):
        return refusal
    band = band_for(world.rules.shooting, weapon, world.grid.distance(shooter.cell, order.cell))
    attack = None if weapon.cone else attack_pool(world, shooter, weapon, fitting, band)
    if attack and attack.pool.dice < 1:
        return refusals.PoolTooSmall()
    return Bombardment(weapon, shooter, band, attack, *_coming_down(world, shooter, weapon, order.cell))


def check_bombard(world: World, command: Bombard) -> Refusal | None:
    built = build_bombardment(world, acting(world, command.unit), command)
    return built if isinstance(built, Refusal) else None


def bombard(play: Play, command: Bombard) -> None:
    world, unit, cell = play.world, command.unit, command.cell
    built = granted(build_bombardment(world, stance_of(world, unit), command))
    lock_tempo(play, unit, built.shooter.tempo)
    adopt(world, having_fired(stance_of(world, unit), command.weapon))
    discharge(world, unit, command.weapon)
    throw = play.dice.throw(Roll(built.attack.pool)) if built.attack else None
    if throw and throw.total < built.band.difficulty:
        astray = play.dice.pick(world.grid.facings)
        for _ in range(built.band.scatter):
            cell = world.grid.ahead(cell, astray)
    area, impacts = _coming_down(world, built.shooter, built.weapon, cell)
    play.emit(Bombarded(unit, command.weapon, throw, built.band.difficulty, cell, tuple(area)))
    strike_all(play, impacts)


def _coming_down(
    world: World, shooter: Stance, weapon: Weapon, cell: Cell
) -> tuple[dict[Cell, Pool], list[Impact]]:
    grid, terrain = world.grid, world.field.terrain
    origin = shooter.cell if weapon.cone else cell
    cells = [
        near
        for near in grid.within(origin, weapon.ranges[-1] if weapon.cone else weapon.blast or 0)
        if near in terrain
    ]
    cells.sort(key=lambda near: grid.distance(origin, near))
    if weapon.cone:
        lit = [
            near
            for near in cells
            if grid.in_wedge(origin, cell, near) and can_see(world, shooter, _marker(shooter, near))
        ]
        area = dict.fromkeys(lit, weapon.damage)
    else:
        area = {
            near: weapon.damage.plus(-world.rules.blasts.dice_a_ring * grid.distance(origin, near))
            for near in cells
        }
    return area, blast_impacts(world, shooter, origin, area, weapon.scale)


def _marker(shooter: Stance, cell: Cell) -> Stance:
    """Something the height of a mecha, to sight on."""
    return replace(
        shooter,
        cell=cell,
        scale="mecha",
        hull=None,
        skimming=None,
        gait=replace(shooter.gait, airborne=False),
    )


def _weakened(world: World, shooter: Stance, weapon: int) -> Armament:
    """Where its deflector is down, a vent has half the length and less force."""
    armament = world.get(weapon, Armament)
    gun = armament.weapon
    if not (gun.cone and shooter.hull) or deflector_of(world, section_of(world, weapon)):
        return armament
    length = gun.ranges[-1] // 2
    weaker = replace(gun, ranges=(length,) * 3, damage=gun.damage.plus(world.rules.ships.unshielded_vent))
    return replace(armament, weapon=weaker)
