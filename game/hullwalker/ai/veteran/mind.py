"""Chooses the unit, carries out its plan, and spends what is left."""

from hullwalker.ai.opponents import Orders
from hullwalker.ai.veteran import captain
from hullwalker.ai.veteran.cannonry import lanes_for
from hullwalker.ai.veteran.deeds import best_mission
from hullwalker.ai.veteran.outlook import Outlook
from hullwalker.ai.veteran.pieces import Piece
from hullwalker.ai.veteran.planner import Planner
from hullwalker.battle import rulebook
from hullwalker.battle.commands import Aim, Command, EndActivation, Pass, Reload
from hullwalker.battle.components import Hardpoints, Hull, Inside
from hullwalker.battle.forecast import forecast
from hullwalker.battle.plans import bursts_at, targets_for
from hullwalker.battle.ships.decks import deck_ridden
from hullwalker.battle.stance import acting
from hullwalker.battle.systems.attack import Burst
from hullwalker.battle.systems.turns import ready_units
from hullwalker.battle.world import World
from hullwalker.dice.roller import Roller

_WORTH_HURRYING = 3
"""The urgency under which it would rather see the enemy move first."""
_ABOARD = 60
"""The urgency of being on or in an enemy ship."""


def activate(world: World, whims: Roller) -> Orders:
    for command in _orders(world, whims):
        if command is None or _may(world, command):  # a skid may have spoilt it
            yield command


def _orders(world: World, whims: Roller) -> Orders:
    outlook = Outlook(world)
    urgencies = {}
    for unit in ready_units(world):
        urgencies[unit] = round(_urgency(outlook, unit), 4)
        yield None
    unit = max(urgencies, key=lambda unit: urgencies[unit])
    if urgencies[unit] < _WORTH_HURRYING and _may(world, Pass(outlook.side)):
        yield Pass(outlook.side)
    elif world.has(unit, Inside):
        yield best_mission(outlook, acting(world, unit))
    elif world.has(unit, Hull):
        yield from captain.command(world, unit, whims)
    else:
        yield from _fight(outlook, unit, whims)


def _urgency(outlook: Outlook, unit: int) -> float:
    world = outlook.world
    if world.has(unit, Inside):  # nothing can reach it there, but what it does helps all who follow
        return _ABOARD
    piece = outlook.pieces[unit]
    if piece.stance.hull:
        urgency = captain.ship_urgency(outlook, piece)
    else:
        deck = deck_ridden(world, piece.stance)
        raids = deck is not None and outlook.pieces[deck.ship].stance.side != outlook.side
        urgency = outlook.urgency(piece) + _ABOARD * raids + lanes_for(outlook, piece).get(piece.cell, 0)
    # With nothing at stake the cheapest goes first, and the best keep their choices open.
    return urgency - piece.worth / 100


def _fight(outlook: Outlook, unit: int, whims: Roller) -> Orders:
    world = outlook.world
    for _ in range(world.rules.actions.most):
        plan = yield from Planner(outlook, outlook.pieces[unit], whims).best()
        yield from plan.commands()
        if not plan.approaches:
            break
        outlook = Outlook(world)
    yield from _use_spare_actions(world, unit)


def _use_spare_actions(world: World, unit: int) -> Orders:
    """Shots saved from a wreck go to another target. A Reload always pays, and one action is free."""
    if (stance := acting(world, unit)).activation.locked and stance.actions_left:
        bursts = [
            burst for target in targets_for(world, stance) for burst in bursts_at(world, stance, target)
        ]
        if bursts:
            yield max(bursts, key=lambda burst: round(_worth(world, burst), 4)).order
    for weapon in world.get(unit, Hardpoints).weapons:
        yield Reload(unit, weapon)
    is_idle = not acting(world, unit).activation.actions
    yield Aim(unit) if is_idle and _may(world, Aim(unit)) else EndActivation(unit)


def _worth(world: World, burst: Burst) -> float:
    return Piece(world, burst.target).loss(forecast(burst).points)


def _may(world: World, command: Command) -> bool:
    return rulebook.check(world, command) is None
