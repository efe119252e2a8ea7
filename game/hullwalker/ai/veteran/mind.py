"""Chooses the unit, carries out its plan, and spends what is left."""

from hullwalker.ai.opponents import Orders
from hullwalker.ai.veteran.outlook import Outlook
from hullwalker.ai.veteran.planner import Planner
from hullwalker.battle import rulebook
from hullwalker.battle.commands import Aim, Command, EndActivation, Pass, Reload
from hullwalker.battle.components import Hardpoints
from hullwalker.battle.forecast import forecast
from hullwalker.battle.plans import bursts_at
from hullwalker.battle.stance import acting, enemies_of
from hullwalker.battle.systems.turns import ready_units
from hullwalker.battle.world import World
from hullwalker.dice.roller import Roller

_WORTH_HURRYING = 3
"""The urgency under which it would rather see the enemy move first."""


def activate(world: World, whims: Roller) -> Orders:
    outlook = Outlook(world)
    urgencies = {}
    for unit in ready_units(world):
        piece = outlook.pieces[unit]
        # With nothing at stake the cheapest goes first, and the best keep their choices open.
        urgencies[piece] = round(outlook.urgency(piece) - piece.worth / 100, 4)
        yield None
    piece = max(urgencies, key=lambda piece: urgencies[piece])
    if urgencies[piece] < _WORTH_HURRYING and _may(world, Pass(outlook.side)):
        yield Pass(outlook.side)
        return
    plan = yield from Planner(outlook, piece, whims).best()
    for command in plan.commands():
        if _may(world, command):  # a skid may have spoilt it
            yield command
    yield from _use_spare_actions(world, piece.stance.unit)


def _use_spare_actions(world: World, unit: int) -> Orders:
    """Shots saved from a wreck go to another target. A Reload always pays, and one action is free."""
    if (stance := acting(world, unit)).activation.locked and stance.actions_left:
        bursts = [
            burst for enemy in enemies_of(world, stance.side) for burst in bursts_at(world, stance, enemy)
        ]
        if bursts:
            yield max(bursts, key=lambda burst: round(forecast(burst).points, 4)).order
    for weapon in world.get(unit, Hardpoints).weapons:
        if _may(world, Reload(unit, weapon)):
            yield Reload(unit, weapon)
    is_idle = not acting(world, unit).activation.actions
    yield Aim(unit) if is_idle and _may(world, Aim(unit)) else EndActivation(unit)


def _may(world: World, command: Command) -> bool:
    return rulebook.check(world, command) is None
