"""Whether a weapon bears on a target: scale, range, arc, sight, and the hulls that either is on."""

from msgspec import Struct
from msgspec.structs import replace

from hullwalker.battle import refusals
from hullwalker.battle.components import Armament, Mounted
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.ships.decks import (
    Deck,
    cells_of,
    deck_of,
    deck_ridden,
    deck_under,
    decks,
    footprint_of,
    section_of,
    sections_beside,
)
from hullwalker.battle.ships.screens import dome_over
from hullwalker.battle.sight import NO_SHELTER, Raised, Shelter
from hullwalker.battle.stance import Stance, stances
from hullwalker.battle.world import World, per_world
from hullwalker.content.terms import Bearing
from hullwalker.grid.geometry import Cell, Grid


class Line(Struct, frozen=True):
    shooter: Stance
    """For a ship, at the cell of the mount that fires."""
    target: Stance
    """For a ship, at the cell that is struck."""
    shelter: Shelter = NO_SHELTER
    deck: Deck | None = None
    """What the shooter walks on or skims, if the target is that ship or on it."""


def can_see(world: World, first: Stance, second: Stance) -> bool:
    sight, hulls = world.field.sight, decks(world)
    first_eye = sight.eye_level(first.cell, first.scale, first.airborne)
    second_eye = sight.eye_level(second.cell, second.scale, second.airborne)
    if not hulls:
        return sight.is_clear(first.cell, first_eye, second.cell, second_eye)
    height = world.rules.ships.deck_height
    first_eye += height * bool(deck_under(world, first))
    second_eye += height * bool(deck_under(world, second))
    own = _ship_at(world, first), _ship_at(world, second)  # a deck blocks all sight but its own
    between = _between(world.grid, first.cell, second.cell)
    raised: Raised = tuple(
        (cell, height) for lane in between for cell in lane if cell in hulls and hulls[cell].ship not in own
    )
    return sight.is_clear(first.cell, first_eye, second.cell, second_eye, raised)


def at_the_muzzle(world: World, shooter: Stance, armament: Armament) -> Stance:
    if armament.berth is None:
        return shooter
    return shooter.at(footprint_of(world, shooter)[armament.berth], shooter.facing)


def check_line(world: World, shooter: Stance, armament: Armament, target: Stance) -> Refusal | None:
    line = line_of_fire(world, shooter, armament, target)
    return line if isinstance(line, Refusal) else None


def line_of_fire(world: World, shooter: Stance, armament: Armament, target: Stance) -> Line | Refusal:
    if not world.rules.caps.hit[armament.weapon.scale][target.scale]:
        return refusals.TooSmallToTarget()
    shooter = at_the_muzzle(world, shooter, armament)
    if decks(world):
        if refusal := check_clear_to_fire(world, shooter) or _check_hulls(world, shooter, target):
            return refusal
        if target.hull:
            return _at_a_ship(world, shooter, armament, target, target.hull.ship)
        if deck := deck_under(world, target):
            return _at_a_walker(world, shooter, armament, target, deck)
    if refusal := check_bearing(world, shooter, armament, target):
        return refusal
    return Line(shooter, target, world.field.sight.shelter(shooter.cell, target.cell, target.airborne))


def check_clear_to_fire(world: World, shooter: Stance) -> Refusal | None:
    """A walker that has taken off acts again only once it could stop."""
    over_a_hull = not shooter.hull and shooter.cell in decks(world)
    return refusals.StillOverTheHull() if over_a_hull and not deck_ridden(world, shooter) else None


def check_bearing(world: World, shooter: Stance, armament: Armament, target: Stance) -> Refusal | None:
    """Range, arc and sight, from a shooter that is at its muzzle."""
    weapon, grid = armament.weapon, world.grid
    distance = grid.distance(shooter.cell, target.cell)
    if distance > weapon.ranges[-1]:
        return refusals.OutOfRange(distance, weapon.ranges[-1])
    if distance < weapon.minimum:
        return refusals.TooClose(weapon.minimum)
    if shooter.hull:
        bearings = dict(armament.arcs).get(shooter.mode.name)
        if bearings and _bearings_of(grid, shooter, target.cell).isdisjoint(bearings):
            return refusals.OutOfBearing()
    elif grid.arc(shooter.cell, shooter.facing, target.cell) != "front" and not (
        armament.hardpoint.turret or shooter.has_hands
    ):
        return refusals.OutOfArc()
    if can_see(world, shooter, target):
        return None
    indirect = any(world.rules.traits[trait].indirect for trait in weapon.traits)
    spotted = indirect and any(
        can_see(world, friend, target) for friend in stances(world) if friend.side == shooter.side
    )
    return None if spotted else refusals.OutOfSight()


@per_world
def exposed_cells(world: World, origin: Cell, ship: int, section: int) -> list[Cell]:
    """The cells of a section that a shot from off the ship would strike first, nearest first."""
    grid, own = world.grid, deck_of(world, ship)
    cells = sorted(cells_of(world, section), key=lambda cell: grid.distance(origin, cell))
    return [
        cell for cell in cells if any(own.keys().isdisjoint(lane) for lane in _between(grid, origin, cell))
    ]


def _check_hulls(world: World, shooter: Stance, target: Stance) -> Refusal | None:
    if shooter.hull and not target.hull and shooter.hull.ship in (target.skimming, _ship_at(world, target)):
        return refusals.TooCloseToItsHull()
    inside, far_side = dome_over(world, shooter), dome_over(world, target)
    # A dome can itself be fired on, to load it.
    crosses = inside != far_side and (inside is not None or not target.hull)
    return refusals.DomeInTheWay() if crosses else None


def _at_a_ship(
    world: World, shooter: Stance, armament: Armament, target: Stance, ship: int
) -> Line | Refusal:
    deck = deck_ridden(world, shooter)
    if deck and deck.ship != ship:
        deck = None
    if world.has(target.unit, Mounted):
        if (
            not deck
            or shooter.airborne
            or section_of(world, target.unit) not in sections_beside(world, deck.section)
        ):
            return refusals.OnlyFromTheHull()
        return check_bearing(world, shooter, armament, target) or Line(shooter, target, deck=deck)
    if deck:
        beneath = replace(target, cell=shooter.cell)
        if deck.section != target.unit:
            return refusals.OnlyItsOwnSection()
        return check_bearing(world, shooter, armament, beneath) or Line(shooter, beneath, deck=deck)
    reasons: list[Refusal] = []
    for cell in exposed_cells(world, shooter.cell, ship, target.unit):
        struck = replace(target, cell=cell)
        if (refusal := check_bearing(world, shooter, armament, struck)) is None:
            return Line(shooter, struck)
        reasons.append(refusal)
    return reasons[0] if reasons else refusals.HullInTheWay()


def _at_a_walker(
    world: World, shooter: Stance, armament: Armament, target: Stance, under: Deck
) -> Line | Refusal:
    deck = deck_ridden(world, shooter)
    if deck and deck.ship == under.ship:
        if under.section not in sections_beside(world, deck.section):
            return refusals.SectionsApart()
        line = Line(shooter, target, deck=deck)
    elif exposed_cells(world, shooter.cell, under.ship, under.section):
        line = Line(shooter, target, Shelter(world.rules.ships.deck.cover, "deck"))
    else:
        return refusals.HullInTheWay()
    return check_bearing(world, shooter, armament, target) or line


def _ship_at(world: World, stance: Stance) -> int | None:
    if stance.hull:
        return stance.hull.ship
    deck = decks(world).get(stance.cell)
    return deck.ship if deck else None


def _between(grid: Grid, start: Cell, end: Cell) -> list[list[Cell]]:
    return [[(start[0] + x, start[1] + y) for x, y in lane] for lane in grid.lanes(start, end)]


def _bearings_of(grid: Grid, mount: Stance, cell: Cell) -> set[Bearing]:
    """Port and starboard are each half of the circle, so they overlap front and rear."""
    arc, astern = grid.arc(mount.cell, mount.facing, cell), grid.turned(mount.facing, len(grid.steps) // 2)
    bearings: set[Bearing] = set() if arc == "side" else {arc}
    if grid.is_to_the_right(mount.cell, mount.facing, cell):
        bearings.add("starboard")
    elif grid.is_to_the_right(mount.cell, astern, cell):
        bearings.add("port")
    return bearings
