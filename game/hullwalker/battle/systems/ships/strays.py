"""Shots that hit something other than their target, on a crowded deck."""

from msgspec import Struct

from hullwalker.battle.contests import turns_a_shot
from hullwalker.battle.events import Fired, Strayed, Wrecked
from hullwalker.battle.impacts import impact_on
from hullwalker.battle.occupancy import walkers_on
from hullwalker.battle.play import Play
from hullwalker.battle.ships.decks import deck_under, decks, target_of
from hullwalker.battle.shots import Shot
from hullwalker.battle.skills import dodge_of
from hullwalker.battle.stance import stance_of
from hullwalker.battle.systems.damage import lose_points, strike
from hullwalker.dice.pool import Roll


class Stray(Struct, frozen=True):
    shot: Shot
    total: int
    victim: int
    hits: int


def goes_astray(play: Play, shot: Shot, fired: Fired, hits: int) -> Stray | None:
    """A miss at a walker may hit its section, and a hit on a section may turn on a walker."""
    world, target = play.world, shot.line.target
    if fired.attack is None:
        return None
    total = fired.attack.total
    if not fired.hit and turns_a_shot(total) and (deck := deck_under(world, target)):
        return Stray(shot, total, deck.section, max(1, shot.contest.missiles))
    if hits and shot.contest.strays and turns_a_shot(play.dice.die()):
        return Stray(
            shot, total, play.dice.pick([walker.unit for walker in walkers_on(world, target.unit)]), hits
        )
    return None


def land_stray(play: Play, stray: Stray) -> None:
    world, weapon = play.world, stray.shot.weapon
    victim = target_of(world, stray.victim)
    if victim is None:
        return
    dodge, caps = None, play.rules.caps
    if not victim.hull:
        dodge = play.dice.throw(Roll(dodge_of(victim).pool, caps.dodge[weapon.scale][victim.scale]))
    hit = dodge is None or (stray.total >= dodge.total and caps.hit[weapon.scale][victim.scale] > 0)
    play.emit(Strayed(victim.unit, dodge, hit))
    discs = None if stray.shot.line.deck else 1
    for _ in range(stray.hits * hit):
        strike(play, impact_on(world, victim, weapon.damage, weapon.scale, discs=discs))


def spill_into_the_deck(play: Play, moment: Wrecked) -> None:
    """Half the points left over from wrecking a walker go into its section."""
    world = play.world
    deck = decks(world).get(stance_of(world, moment.unit).cell)
    if deck and moment.excess >= 2 and not stance_of(world, moment.unit).airborne:
        lose_points(play, deck.section, "core", moment.excess // 2)
