"""Boarding a ship, and the missions tried inside it."""

from msgspec import Struct

from hullwalker.battle import refusals
from hullwalker.battle.commands import Raid
from hullwalker.battle.components import (
    Activation,
    Boarder,
    Captives,
    Hull,
    Inside,
    Position,
    Prize,
    Standing,
    Stats,
    Waiting,
)
from hullwalker.battle.events import Captured, Raided, Scored
from hullwalker.battle.play import Play
from hullwalker.battle.refusals import Refusal, granted
from hullwalker.battle.ships.decks import is_whole, mounts_of
from hullwalker.battle.skills import strain, tally
from hullwalker.battle.stance import Stance, acting, stance_of
from hullwalker.battle.systems.actions import check_actions, take_action
from hullwalker.battle.systems.conditions import afflict
from hullwalker.battle.systems.damage import lose_points
from hullwalker.battle.systems.ships.charges import enemy_deck_under, lose_trait
from hullwalker.battle.systems.ships.hangars import step_out
from hullwalker.battle.systems.wrecks import lose_mount, wreck
from hullwalker.battle.world import World
from hullwalker.dice.pool import Pool, Roll


class Struggle(Struct, frozen=True):
    """The boarders succeed if their roll reaches the crew's."""

    ship: int
    boarders: Roll
    crew: Roll


def build_struggle(world: World, stance: Stance, order: Raid) -> Struggle | Refusal:
    entity = _ship_raided(world, stance, order)
    if isinstance(entity, Refusal):
        return entity
    if refusal := check_actions(stance):
        return refusal
    numbers, ship, mission = world.rules.ships.boarding, stance_of(world, entity), order.mission
    among_giants = "giant-crew" in ship.traits
    small_help = among_giants and stance.scale == "trooper" and mission not in ("board", "capture")
    own_pips = numbers.drones * ("drones" in stance.traits) + numbers.small_among_giants * small_help
    guards = numbers.guards * ("guards" in ship.traits and mission in ("sabotage", "rescue"))
    own = tally(stance.crew.pilot.brawling, strain(stance.after_actions(), "other_skills")).pool
    crew = tally(ship.crew.pilot.brawling, strain(ship, "other_skills")).pool
    crew_help = Pool(guards, numbers.giant_door * (among_giants and mission == "board"))
    return Struggle(entity, Roll(own + Pool(0, own_pips)), Roll(crew + crew_help))


def captures_needed(world: World, ship: int) -> int:
    numbers = world.rules.ships.boarding
    return numbers.giant_captures if "giant-crew" in stance_of(world, ship).traits else numbers.captures


def check_raid(world: World, command: Raid) -> Refusal | None:
    struggle = build_struggle(world, acting(world, command.unit), command)
    return struggle if isinstance(struggle, Refusal) else None


def raid(play: Play, command: Raid) -> None:
    world, unit = play.world, command.unit
    struggle = granted(build_struggle(world, stance_of(world, unit), command))
    stance = take_action(play, unit, rolls=True)
    own, crew = play.dice.throw(struggle.boarders), play.dice.throw(struggle.crew)
    success = own.total >= crew.total
    if success or command.mission != "board":
        world.update(unit, Activation, over=True)
    play.emit(Raided(unit, struggle.ship, command.mission, own, crew, success))
    if success:
        _succeed(play, stance, struggle.ship, command)
    elif "drones" in stance.traits:
        lose_trait(world, stance, "drones")
    else:
        lose_points(play, unit, "core", 1)


def _ship_raided(world: World, stance: Stance, order: Raid) -> int | Refusal:
    inside = world.find(stance.unit, Inside)
    if order.mission == "board":
        deck = refusals.IsInside() if inside else enemy_deck_under(world, stance)
        if isinstance(deck, Refusal):
            return deck
        giant_fits = "boarder" in stance.traits and "giant-crew" in stance_of(world, deck.ship).traits
        return deck.ship if stance.scale == "trooper" or giant_fits else refusals.CannotBoard()
    if inside is None:
        return refusals.NotInside()
    if world.get(inside.ship, Stats).side == stance.side:  # it found no room to come out of its prize
        return refusals.NotAnEnemy()
    if order.mission == "rescue" and not (world.find(inside.ship, Captives) or Captives(0)).count:
        return refusals.NoCaptives()
    standing = [mount for mount in mounts_of(world.get(inside.ship, Hull)) if is_whole(world, mount)]
    return (
        refusals.MountIsDead() if order.mission == "sabotage" and order.mount not in standing else inside.ship
    )


def _succeed(play: Play, stance: Stance, ship: int, order: Raid) -> None:
    world, unit = play.world, stance.unit
    match order.mission:
        case "board":
            world.remove(unit, Position)
            world.put(unit, Inside(ship), Boarder())
        case "sabotage" if order.mount is not None:
            lose_mount(play, order.mount)
        case "havoc":
            afflict(play, ship, ["havoc"])
        case "rescue":
            points = play.rules.ships.captive_points
            world.put(ship, Captives(world.get(ship, Captives).count - 1))
            world.update(
                stance.side,
                Standing,
                objective_points=world.get(stance.side, Standing).objective_points + points,
            )
            play.emit(Scored(stance.side, ship, points))
        case "capture":
            world.put(unit, Boarder(world.get(unit, Boarder).captures + 1))
            if captures_made(world, ship, stance.side) >= captures_needed(world, ship):
                _take(play, ship, stance.side)


def captures_made(world: World, ship: int, side: int) -> int:
    """By all a side's squads that are still inside."""
    squads = [
        (unit, boarder) for unit, boarder in world.each(Boarder) if world.get(unit, Inside).ship == ship
    ]
    return sum(boarder.captures for unit, boarder in squads if world.get(unit, Stats).side == side)


def _take(play: Play, ship: int, side: int) -> None:
    """The prize does nothing more this round. Its hangars are overrun, and the victors come out on deck."""
    world = play.world
    first_side = (world.find(ship, Prize) or Prize(world.get(ship, Stats).side)).taken_from
    world.remove(ship, Waiting, Prize)
    world.put(ship, *[Prize(first_side)] * (first_side != side))
    world.update(ship, Stats, side=side)
    play.emit(Captured(ship, side))
    for unit, inside in world.each(Inside):
        if inside.ship == ship and inside.hangar is not None:
            wreck(play, unit)
        elif inside.ship == ship and world.get(unit, Stats).side == side:
            step_out(play, unit, stance_of(world, ship).cell)
