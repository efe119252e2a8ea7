"""The opponent that does anything legal, except concede. It tries out the whole rulebook."""

from collections.abc import Callable
from typing import get_args

from hullwalker.ai.opponents import Orders
from hullwalker.battle import commands, rulebook
from hullwalker.battle.commands import Command
from hullwalker.battle.components import Hardpoints, Inside
from hullwalker.battle.lines import check_line
from hullwalker.battle.plans import targets_for
from hullwalker.battle.reach import Reach
from hullwalker.battle.ships.decks import decks, mounts_of
from hullwalker.battle.stance import Stance, acting, enemies_of, stance_of, stances
from hullwalker.battle.systems.attack import most_missiles
from hullwalker.battle.systems.ships.charges import live_charges
from hullwalker.battle.systems.ships.hangars import passengers
from hullwalker.battle.systems.ships.siege import punches
from hullwalker.battle.systems.turns import ready_units
from hullwalker.battle.systems.weapons import check_ready, weapons_of
from hullwalker.battle.world import World
from hullwalker.content.terms import Mission, Spread
from hullwalker.dice.roller import Roller
from hullwalker.grid.geometry import Cell

_Ideas = dict[Callable[[World, Stance, Roller], Command | None], int]
"""What it may think of next, and how often."""

_TRIES = 8


def activate(world: World, whims: Roller) -> Orders:
    unit = whims.pick(ready_units(world))
    for _ in range(_TRIES):
        stance = acting(world, unit)
        command = whims.weighted(_ideas_for(world, stance))(world, stance, whims)
        yield command if command and not rulebook.check(world, command) else None
    yield commands.EndActivation(unit)


def _ideas_for(world: World, stance: Stance) -> _Ideas:
    if world.has(stance.unit, Inside):
        return {_raid: 1}
    if stance.hull:
        return _IDEAS | _OF_SHIPS
    return _IDEAS | _AT_A_HULL if _decks_beside(world, stance.cell) else _IDEAS


def _move(world: World, stance: Stance, whims: Roller) -> Command | None:
    reach = Reach(world, stance, most_dangers=whims.below(3))
    if not reach.arrivals:
        return None
    # Left to chance, it would seldom come near enough to a hull to try anything there.
    by_a_hull = [cell for cell in reach.arrivals if _decks_beside(world, cell)]
    cell = whims.pick(by_a_hull if by_a_hull and whims.below(2) else list(reach.arrivals))
    route = reach.route(cell, whims.pick(world.grid.facings)) or reach.route(cell)
    return commands.Move(stance.unit, route.path(), surge=_now_and_then(whims)) if route else None


def _attack(world: World, stance: Stance, whims: Roller) -> Command | None:
    lines = [
        (enemy, weapon)
        for enemy in targets_for(world, stance)
        for weapon, armament in weapons_of(world, stance.unit)
        if not (check_ready(world, stance, weapon) or check_line(world, stance, armament, enemy))
    ]
    if not lines:
        return None
    target, _ = whims.pick(lines)
    bearing = [weapon for enemy, weapon in lines if enemy is target]
    burst = tuple(whims.pick(bearing) for _ in range(whims.pick((1, 1, 1, 2, 2, 3, 4))))
    called = whims.pick(sorted(target.parts)) if _now_and_then(whims) else None
    most = most_missiles(world, burst[0])
    missiles = (whims.below(most + 1) or None) if most else None
    return commands.Attack(stance.unit, target.unit, burst, called, _now_and_then(whims), missiles)


def _bombard(world: World, stance: Stance, whims: Roller) -> Command | None:
    weapons = [
        weapon for weapon, armament in weapons_of(world, stance.unit) if armament.weapon.aims_at_a_cell
    ]
    cells = [enemy.cell for enemy in enemies_of(world, stance.side)]
    if not weapons:
        return None
    near = whims.pick([stance.cell, *cells])
    return commands.Bombard(stance.unit, whims.pick(weapons), whims.pick(world.grid.around(near)))


def _convert(_world: World, stance: Stance, whims: Roller) -> Command:
    return commands.Convert(stance.unit, whims.pick(stance.modes).name)


def _reload(world: World, stance: Stance, whims: Roller) -> Command | None:
    weapons = world.get(stance.unit, Hardpoints).weapons
    return commands.Reload(stance.unit, whims.pick(weapons)) if weapons else None


def _plan_tempo(world: World, stance: Stance, whims: Roller) -> Command:
    return commands.PlanTempo(stance.unit, 1 + whims.below(world.rules.actions.most))


def _approach(world: World, stance: Stance, whims: Roller) -> Command:
    order = whims.pick((commands.Skim, commands.Land))
    return order(stance.unit, whims.pick(_decks_beside(world, stance.cell)), _now_and_then(whims))


def _defuse(world: World, stance: Stance, whims: Roller) -> Command | None:
    setters = list(live_charges(world))
    return commands.Defuse(stance.unit, whims.pick(setters)) if setters else None


def _raid(world: World, stance: Stance, whims: Roller) -> Command:
    inside = world.find(stance.unit, Inside)
    hull = inside and stance_of(world, inside.ship).hull
    if not hull:
        return commands.Raid(stance.unit, "board")
    return commands.Raid(stance.unit, whims.pick(get_args(Mission)), whims.pick([None, *mounts_of(hull)]))


def _launch(world: World, stance: Stance, whims: Roller) -> Command | None:
    aboard = passengers(world, stance.unit)
    return commands.Launch(stance.unit, whims.pick(aboard)) if aboard else None


def _recover(world: World, stance: Stance, whims: Roller) -> Command:
    friends = [other.unit for other in stances(world) if other.side == stance.side]
    return commands.Recover(stance.unit, whims.pick(friends))


def _punch(world: World, stance: Stance, whims: Roller) -> Command | None:
    options = punches(world, stance)
    return whims.pick(options) if options else None


def _decks_beside(world: World, cell: Cell) -> list[Cell]:
    hulls = decks(world)
    return [near for near in (cell, *world.grid.around(cell)) if near in hulls] if hulls else []


def _now_and_then(whims: Roller) -> bool:
    return whims.die() == 1


_IDEAS: _Ideas = {
    _move: 6,
    _attack: 8,
    _bombard: 1,
    _convert: 2,
    _reload: 3,
    _plan_tempo: 1,
    lambda _world, stance, _whims: commands.Boost(stance.unit): 2,
    lambda _world, stance, _whims: commands.Aim(stance.unit): 1,
    lambda _world, stance, _whims: commands.Evade(stance.unit): 1,
    lambda _world, stance, _whims: commands.Pass(stance.side): 1,
    lambda _world, stance, _whims: commands.Activate(stance.unit): 1,
}

_AT_A_HULL: _Ideas = {
    _approach: 6,
    _raid: 4,
    _defuse: 4,
    lambda _world, stance, _whims: commands.SetCharge(stance.unit): 4,
}

_OF_SHIPS: _Ideas = {
    _bombard: 4,
    _launch: 6,
    _recover: 2,
    _punch: 4,
    lambda _world, stance, whims: commands.OrderDome(stance.unit, up=_now_and_then(whims)): 4,
    lambda _world, stance, _whims: commands.DeployCannon(stance.unit): 3,
    lambda _world, stance, whims: commands.ChargeCannon(stance.unit, whims.pick(get_args(Spread))): 3,
}
