"""Demolition charges, set on a deck and defused there."""

from hullwalker.battle import refusals
from hullwalker.battle.commands import Defuse, SetCharge
from hullwalker.battle.components import Charge, Hull, Position, Stats, Traits, Turn
from hullwalker.battle.events import ChargeExploded, ChargeSet, DefuseTried, RoundEnded
from hullwalker.battle.play import Play
from hullwalker.battle.refusals import Refusal, granted
from hullwalker.battle.ships.decks import Deck, deck_under, footprint
from hullwalker.battle.skills import strain, tally
from hullwalker.battle.stance import Stance, acting
from hullwalker.battle.systems.actions import check_actions, take_action
from hullwalker.battle.systems.damage import batter
from hullwalker.battle.world import BATTLE, World
from hullwalker.content.terms import UnitTrait
from hullwalker.dice.pool import Roll
from hullwalker.grid.geometry import Cell


def enemy_deck_under(world: World, stance: Stance) -> Deck | Refusal:
    deck = deck_under(world, stance)
    return deck if deck and world.get(deck.ship, Stats).side != stance.side else refusals.NotOnAnEnemyHull()


def lose_trait(world: World, stance: Stance, trait: UnitTrait) -> None:
    world.put(stance.unit, Traits(tuple(name for name in stance.traits if name != trait)))


def live_charges(world: World) -> dict[int, Cell]:
    """Where each charge is, by the unit that set it. One whose section has gone has gone with it."""
    return {
        setter: footprint(world, charge.ship)[charge.berth]
        for setter, charge in world.each(Charge)
        if world.has(charge.ship, Position) and charge.berth in footprint(world, charge.ship)
    }


def check_set_charge(world: World, command: SetCharge) -> Refusal | None:
    stance = acting(world, command.unit)
    if "sapper" not in stance.traits:
        return refusals.NoCharge()
    deck = enemy_deck_under(world, stance)
    return deck if isinstance(deck, Refusal) else check_actions(stance)


def set_charge(play: Play, command: SetCharge) -> None:
    world, stance = play.world, take_action(play, command.unit)
    deck = granted(enemy_deck_under(world, stance))
    lose_trait(world, stance, "sapper")
    world.put(stance.unit, Charge(deck.ship, deck.berth, world.get(BATTLE, Turn).round + 1))
    play.emit(ChargeSet(stance.unit))


def defusing_roll(stance: Stance) -> Roll:
    """For a stance that has counted the action."""
    return Roll(tally(stance.crew.pilot.wits, strain(stance, "other_skills")).pool)


def check_defuse(world: World, command: Defuse) -> Refusal | None:
    stance, cell = acting(world, command.unit), live_charges(world).get(command.setter)
    within_reach = cell in (stance.cell, *world.grid.around(stance.cell)) and deck_under(world, stance)
    if not within_reach or world.get(command.setter, Stats).side == stance.side:
        return refusals.NoChargeNearby()
    return check_actions(stance)


def defuse(play: Play, command: Defuse) -> None:
    throw = play.dice.throw(defusing_roll(take_action(play, command.unit, rolls=True)))
    success = throw.total >= play.rules.ships.deck.defuse
    if success:
        play.world.remove(command.setter, Charge)
    play.emit(DefuseTried(command.unit, throw, success))


def detonate(play: Play, moment: RoundEnded) -> None:
    world = play.world
    for setter, charge in world.each(Charge):
        if charge.round > moment.round:
            continue
        cell = live_charges(world).get(setter)
        world.remove(setter, Charge)
        if cell is not None:
            play.emit(ChargeExploded(setter, cell))
            batter(
                play,
                world.get(charge.ship, Hull).sections[charge.berth],
                play.rules.ships.deck.charge,
                "capital",
            )
