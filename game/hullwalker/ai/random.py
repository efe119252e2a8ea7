"""The opponent that does anything legal, except concede. It tries out the whole rulebook."""

from collections.abc import Callable

from hullwalker.ai.opponents import Orders
from hullwalker.battle import commands, rulebook
from hullwalker.battle.commands import Command
from hullwalker.battle.components import Hardpoints
from hullwalker.battle.lines import check_line
from hullwalker.battle.reach import Reach
from hullwalker.battle.stance import Stance, acting, enemies_of
from hullwalker.battle.systems.turns import ready_units
from hullwalker.battle.systems.weapons import weapons_of
from hullwalker.battle.world import World
from hullwalker.dice.roller import Roller

_TRIES = 8


def activate(world: World, whims: Roller) -> Orders:
    unit = whims.pick(ready_units(world))
    for _ in range(_TRIES):
        command = whims.weighted(_IDEAS)(world, acting(world, unit), whims)
        yield command if command and not rulebook.check(world, command) else None
    yield commands.EndActivation(unit)


def _move(world: World, stance: Stance, whims: Roller) -> Command | None:
    reach = Reach(world, stance, most_dangers=whims.below(3))
    cell = whims.pick(list(reach.arrivals))
    route = reach.route(cell, whims.pick(world.grid.facings)) or reach.route(cell)
    return commands.Move(stance.unit, route.path(), surge=_now_and_then(whims)) if route else None


def _attack(world: World, stance: Stance, whims: Roller) -> Command | None:
    lines = [
        (enemy, weapon)
        for enemy in enemies_of(world, stance.side)
        for weapon, armament in weapons_of(world, stance.unit)
        if not check_line(world, stance, armament, enemy)
    ]
    if not lines:
        return None
    target, _ = whims.pick(lines)
    bearing = [weapon for enemy, weapon in lines if enemy is target]
    burst = tuple(whims.pick(bearing) for _ in range(whims.pick((1, 1, 1, 2, 2, 3, 4))))
    called = whims.pick(sorted(target.parts)) if _now_and_then(whims) else None
    return commands.Attack(stance.unit, target.unit, burst, called, surge=_now_and_then(whims))


def _convert(_world: World, stance: Stance, whims: Roller) -> Command:
    return commands.Convert(stance.unit, whims.pick(stance.modes).name)


def _reload(world: World, stance: Stance, whims: Roller) -> Command | None:
    weapons = world.get(stance.unit, Hardpoints).weapons
    return commands.Reload(stance.unit, whims.pick(weapons)) if weapons else None


def _plan_tempo(world: World, stance: Stance, whims: Roller) -> Command:
    return commands.PlanTempo(stance.unit, 1 + whims.below(world.rules.actions.most))


def _now_and_then(whims: Roller) -> bool:
    return whims.die() == 1


_IDEAS: dict[Callable[[World, Stance, Roller], Command | None], int] = {
    _move: 6,
    _attack: 8,
    _convert: 2,
    _reload: 3,
    _plan_tempo: 1,
    lambda _world, stance, _whims: commands.Boost(stance.unit): 2,
    lambda _world, stance, _whims: commands.Aim(stance.unit): 1,
    lambda _world, stance, _whims: commands.Evade(stance.unit): 1,
    lambda _world, stance, _whims: commands.Pass(stance.side): 1,
}
"""What it may think of next, and how often."""
