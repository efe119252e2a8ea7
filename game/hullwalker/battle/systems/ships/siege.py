"""A ship's conversion, which takes two whole activations, and the punch of siege mode."""

from hullwalker.battle import refusals
from hullwalker.battle.commands import Convert, Punch
from hullwalker.battle.components import Activation, Converting, Gangway, Hangar, MainCannon, Section
from hullwalker.battle.events import ActivationEnded, ActivationStarted, ConversionBegun, Converted, Punched
from hullwalker.battle.impacts import Impact, impact_on
from hullwalker.battle.play import Play
from hullwalker.battle.refusals import Refusal, granted
from hullwalker.battle.ships.decks import cells_of, decks, target_of, working
from hullwalker.battle.ships.helm import fits
from hullwalker.battle.ships.screens import raised_dome
from hullwalker.battle.stance import Stance, acting, adopt, stance_of
from hullwalker.battle.systems.conditions import afflict
from hullwalker.battle.systems.damage import batter, strike
from hullwalker.battle.systems.ships.sailing import sail
from hullwalker.battle.world import World
from hullwalker.content.units import Mode


def check_refit(world: World, ship: Stance, mode: Mode) -> Refusal | None:
    so_far = ship.activation
    about_to_fire = any(cannon.charged for _, cannon in working(world, ship.unit, MainCannon))
    has_fired = not all(world.has(mount, Hangar) for mount in so_far.fired)
    if so_far.cells or so_far.run or has_fired or about_to_fire:
        return refusals.NeedsWholeActivation()
    return None if fits(world, ship.in_mode(mode)) else refusals.DoesNotFit()


def begin_refit(play: Play, command: Convert) -> None:
    play.world.put(command.unit, Converting(command.mode))
    play.world.update(command.unit, Activation, over=True)
    play.emit(ConversionBegun(command.unit, command.mode))
    afflict(play, command.unit, ["converting"])


def go_on_refitting(play: Play, moment: ActivationEnded) -> None:
    """If another hull has come too close meanwhile, it stops short."""
    world, unit = play.world, moment.unit
    converting, ship = world.find(unit, Converting), target_of(world, unit)
    if converting is None or ship is None:
        return
    if not converting.halfway:
        world.update(unit, Converting, halfway=True)
        return
    world.remove(unit, Converting)
    if (mode := ship.mode_named(converting.mode)) and fits(world, ship.in_mode(mode)):
        play.emit(Converted(unit, ship.mode.name, mode.name))
        sail(play, ship.in_mode(mode).at_rest())


def punches(world: World, ship: Stance) -> list[Punch]:
    """Each pair of a fist and an enemy section beside it, as the ship really stands."""
    if not (ship.hull and ship.mode.siege):
        return []
    fists = [
        section
        for section in dict.fromkeys(ship.hull.sections)
        if world.get(section, Section).name in ("port", "starboard")
    ]
    pairs = (
        Punch(ship.unit, fist, deck.section)
        for fist in fists
        for cell in cells_of(world, fist)
        for near in world.grid.around(cell)
        if (deck := decks(world).get(near)) and stance_of(world, deck.ship).side != ship.side
    )
    return list(dict.fromkeys(pairs))


def build_punch(world: World, ship: Stance, order: Punch) -> Impact | Refusal:
    target = target_of(world, order.target)
    if target is None or order not in punches(world, ship) or ship.unit in ship.activation.fired:
        return refusals.CannotPunch()
    if raised_dome(world, ship.unit) is not None:
        return refusals.DomeInTheWay()
    return ship.prevented_from("attack") or impact_on(
        world, target, world.rules.ships.punch, "capital", discs=0
    )


def check_punch(world: World, command: Punch) -> Refusal | None:
    impact = build_punch(world, acting(world, command.unit), command)
    return impact if isinstance(impact, Refusal) else None


def punch(play: Play, command: Punch) -> None:
    world, ship = play.world, stance_of(play.world, command.unit)
    impact, struck = granted(build_punch(world, ship, command)), world.get(command.target, Section).ship
    adopt(world, ship.having_used(ship.unit))
    if raised_dome(world, struck) is None:
        world.put(ship.unit, Gangway(command.section, struck))
    play.emit(Punched(command.section, command.target))
    strike(play, impact)
    batter(play, command.section, play.rules.ships.punch_recoil, "capital")


def withdraw_gangway(play: Play, moment: ActivationStarted) -> None:
    play.world.remove(moment.unit, Gangway)
