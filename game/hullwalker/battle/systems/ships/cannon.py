"""The main cannon: deployed in one activation, charged in another, and fired as the next starts."""

from msgspec import Struct
from msgspec.structs import replace

from hullwalker.battle import refusals
from hullwalker.battle.commands import ChargeCannon, DeployCannon
from hullwalker.battle.components import MainCannon, Mounted
from hullwalker.battle.events import ActivationStarted, CannonCharged, CannonDeployed, CannonFired, RoundEnded
from hullwalker.battle.impacts import Impact, blast_impacts, impact_on
from hullwalker.battle.play import Play
from hullwalker.battle.refusals import Refusal, granted
from hullwalker.battle.ships.decks import decks, footprint_of, target_of, working
from hullwalker.battle.ships.screens import raised_dome
from hullwalker.battle.stance import Stance, acting, adopt, stance_of
from hullwalker.battle.systems.damage import lose_points, strike_all
from hullwalker.battle.world import World
from hullwalker.content.terms import Spread
from hullwalker.grid.geometry import Cell


class Beam(Struct, frozen=True):
    cells: tuple[Cell, ...]
    impacts: list[Impact]
    behind: tuple[int, ...] = ()
    """The sections through which a focused beam's leftover points pass."""


def beam_of(world: World, ship: Stance, cannon: int, spread: Spread) -> Beam:
    """What the cannon would do if it fired now, from a real or supposed stance."""
    numbers, grid, hull = world.rules.ships.cannon, world.grid, footprint_of(world, ship)
    muzzle, discs = hull[world.get(cannon, Mounted).berth], world.rules.ships.barriers.discs
    line = _line(
        world, muzzle, ship.facing, numbers.focused_range if spread == "focused" else numbers.dispersed_length
    )
    if spread == "dispersed":
        lane = [
            grid.ahead(cell, grid.turned(ship.facing, aside))
            for cell in (muzzle, *line)[: len(line)]
            for aside in (0, -1, 1)
        ]
        area = {
            cell: numbers.dispersed
            for cell in lane
            if cell in world.field.terrain and cell not in hull.values()
        }
        return Beam(tuple(area), blast_impacts(world, ship, muzzle, area, "capital", discs=discs))
    struck = [(cell, deck) for cell in line if (deck := decks(world).get(cell)) and deck.ship != ship.unit]
    target = target_of(world, struck[0][1].section) if struck else None
    if target is None:
        return Beam(tuple(line), [])
    through = [(cell, deck) for cell, deck in struck if deck.ship == struck[0][1].ship]
    impact = impact_on(world, target, numbers.focused, "capital", discs=discs)
    impact = replace(impact, contest=replace(impact.contest, times=numbers.focused_points))
    sections = tuple(dict.fromkeys(deck.section for _, deck in through))
    return Beam(tuple(line[: line.index(through[-1][0]) + 1]), [impact], sections[1:])


def charged_beams(world: World) -> dict[int, Beam]:
    """By ship. Everyone sees these."""
    return {
        ship.unit: beam_of(world, ship, mount, cannon.charged)
        for mount, cannon in world.each(MainCannon)
        if cannon.charged
        and (ship := target_of(world, world.get(mount, Mounted).ship))
        and (mount, cannon) in working(world, ship.unit, MainCannon)
    }


def check_deploy_cannon(world: World, command: DeployCannon) -> Refusal | None:
    ship = acting(world, command.unit)
    found = _cannon_of(world, ship)
    if isinstance(found, Refusal):
        return found
    return refusals.AlreadySo() if found[1].deployed or ship.mode.siege else None


def deploy_cannon(play: Play, command: DeployCannon) -> None:
    world, ship = play.world, stance_of(play.world, command.unit)
    mount, _ = granted(_cannon_of(world, ship))
    world.update(mount, MainCannon, deployed=True)
    adopt(world, ship.having_used(mount))
    play.emit(CannonDeployed(ship.unit))


def check_charging(world: World, ship: Stance) -> Refusal | None:
    found = _cannon_of(world, ship)
    if isinstance(found, Refusal):
        return found
    mount, cannon = found
    if cannon.recharge:
        return refusals.Recharging(cannon.recharge)
    if cannon.charged:
        return refusals.AlreadySo()
    if mount in ship.activation.fired or not (cannon.deployed or ship.mode.siege):
        return refusals.CannonNotReady()
    return None if raised_dome(world, ship.unit) is None else refusals.DomeInTheWay()


def check_charge_cannon(world: World, command: ChargeCannon) -> Refusal | None:
    return check_charging(world, acting(world, command.unit))


def charge_cannon(play: Play, command: ChargeCannon) -> None:
    world, ship = play.world, stance_of(play.world, command.unit)
    mount, _ = granted(_cannon_of(world, ship))
    world.update(mount, MainCannon, charged=command.spread)
    adopt(world, ship.having_used(mount).having(stopped=True))
    play.emit(CannonCharged(ship.unit, command.spread))


def fire_cannon(play: Play, moment: ActivationStarted) -> None:
    """Under a dome, or with its mount dead, the charge is simply lost."""
    world, ship = play.world, moment.unit
    beam = charged_beams(world).get(ship) if raised_dome(world, ship) is None else None
    for mount, cannon in world.each(MainCannon):
        if not cannon.charged or world.get(mount, Mounted).ship != ship:
            continue
        world.update(
            mount, MainCannon, charged=None, recharge=play.rules.ships.cannon.recharge if beam else 0
        )
        if beam:
            adopt(world, stance_of(world, ship).having_used(mount))
            play.emit(CannonFired(ship, cannon.charged, beam.cells))
            excess = sum(wound.excess for wound in strike_all(play, beam.impacts))
            for section in beam.behind:
                if excess and target_of(world, section):
                    excess = lose_points(play, section, "core", excess)


def recharge(play: Play, _: RoundEnded) -> None:
    for mount, cannon in play.world.each(MainCannon):
        play.world.update(mount, MainCannon, recharge=max(0, cannon.recharge - 1))


def _cannon_of(world: World, ship: Stance) -> tuple[int, MainCannon] | Refusal:
    cannons = working(world, ship.unit, MainCannon)
    return ship.prevented_from("attack") or cannons[0] if cannons else refusals.NoWorking("main cannon")


def _line(world: World, muzzle: Cell, facing: int, length: int) -> list[Cell]:
    """Straight ahead, as far as the board's edge or something solid."""
    cells = [muzzle]
    for _ in range(length):
        terrain = world.field.terrain.get(cell := world.grid.ahead(cells[-1], facing))
        if terrain is None or terrain.solid:
            break
        cells.append(cell)
    return cells[1:]
