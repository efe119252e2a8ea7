"""The yardstick: it heads for the nearest enemy and fires its best weapon. It never converts."""

from hullwalker.ai.drills import broadside, launches
from hullwalker.ai.marches import March
from hullwalker.ai.opponents import Orders, Thinking
from hullwalker.battle import rulebook
from hullwalker.battle.commands import Activate, Attack, EndActivation, Move, Reload
from hullwalker.battle.components import Hull, Unloaded
from hullwalker.battle.forecast import forecast
from hullwalker.battle.plans import bursts_at, targets_for
from hullwalker.battle.reach import Reach
from hullwalker.battle.stance import Stance, acting, roll_call
from hullwalker.battle.strides import Stride, after
from hullwalker.battle.systems.flight import would_stall
from hullwalker.battle.systems.turns import ready_units
from hullwalker.battle.systems.weapons import weapons_of
from hullwalker.battle.ways import POINT
from hullwalker.battle.world import World
from hullwalker.dice.roller import Roller

_DANGER = 3 * POINT
"""The detour that it will make to avoid a control check."""


def activate(world: World, whims: Roller) -> Orders:
    unit = whims.pick(ready_units(world))
    if is_ship := world.has(unit, Hull):
        yield Activate(unit)  # a charged cannon fires now, and changes what there is to plan
    route = yield from _charge(world, acting(world, unit), whims)
    if route.before:
        yield Move(unit, route.path())
    if is_ship:
        yield from launches(world, unit)
        yield from broadside(world, unit, lambda _target: 1)
    yield from _reloads(world, unit, only_if_it_must=True)
    if attack := _best_attack(world, acting(world, unit)):
        yield attack
    yield from _reloads(world, unit, only_if_it_must=False)
    yield EndActivation(unit)


def _charge(world: World, stance: Stance, whims: Roller) -> Thinking[Stride]:
    """The route that ends nearest an enemy, facing it."""
    grid, enemies = world.grid, [enemy.cell for enemy in roll_call(world) if enemy.side != stance.side]
    reach, march = Reach(world, stance, most_dangers=1), March(world.field, stance, enemies)
    yield from march.survey(reach.arrivals)

    def remoteness(route: Stride) -> tuple[bool, int, int]:
        ahead = march.costs.get(grid.ahead(route.cell, route.facing), march.costs[route.cell] + POINT)
        stalls = would_stall(world, after(stance, route))
        return stalls, march.costs[route.cell] + route.dangers * _DANGER, ahead

    routes = {route: remoteness(route) for routes in reach.arrivals.values() for route in routes.values()}
    least = min(routes.values())
    best = whims.pick([route for route in routes if routes[route] == least])
    nearest = min(enemies, key=lambda enemy: grid.distance(best.cell, enemy))
    facing_it = reach.route(best.cell, whims.pick(grid.facings_toward(best.cell, nearest)))
    return facing_it if facing_it and not stance.gait.free_turn_after else best


def _best_attack(world: World, stance: Stance) -> Attack | None:
    """At the nearest enemy that it can fire on, the burst of its best weapon with the most mean damage."""
    enemies = targets_for(world, stance)
    for enemy in sorted(enemies, key=lambda enemy: world.grid.distance(stance.cell, enemy.cell)):
        if bursts := bursts_at(world, stance, enemy):
            best = bursts[0].shots[0].weapon
            pure = [burst for burst in bursts if burst.shots[-1].weapon == best]
            return max(pure, key=lambda burst: round(forecast(burst).points, 6)).order
    return None


def _reloads(world: World, unit: int, *, only_if_it_must: bool) -> Orders:
    """It must reload a weapon that has no loaded twin."""
    weapons = weapons_of(world, unit)
    for weapon, armament in weapons:
        twins = [twin for twin, other in weapons if other.weapon == armament.weapon]
        must = all(world.has(twin, Unloaded) for twin in twins)
        if (must or not only_if_it_must) and not rulebook.check(world, Reload(unit, weapon)):
            yield Reload(unit, weapon)
