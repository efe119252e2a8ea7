"""A ship's activation: sail, launch, fire, and see to the cannon and the dome."""

from math import fsum

from hullwalker.ai.drills import broadside, launches
from hullwalker.ai.opponents import Orders
from hullwalker.ai.veteran.cannonry import aim_of, peril_of, promise_of
from hullwalker.ai.veteran.helmsman import Helmsman, fists_of
from hullwalker.ai.veteran.outlook import Outlook
from hullwalker.ai.veteran.pieces import Piece
from hullwalker.battle.commands import (
    Activate,
    ChargeCannon,
    Convert,
    DeployCannon,
    EndActivation,
    Move,
    OrderDome,
    Punch,
)
from hullwalker.battle.components import Dome
from hullwalker.battle.impacts import Impact, impact_on
from hullwalker.battle.occupancy import walkers_on
from hullwalker.battle.ships.decks import footprint, working
from hullwalker.battle.stance import Stance, acting
from hullwalker.battle.systems.ships.cannon import check_charging
from hullwalker.battle.systems.ships.hangars import passengers
from hullwalker.battle.systems.ships.siege import build_punch, punches
from hullwalker.battle.world import World
from hullwalker.dice.roller import Roller

_WORTH_A_CHARGE = 0.03
"""The least that a shot of the cannon must promise, as a share of its ship's worth."""
_STRAY = 2
"""The points that a stray shot does to a walker, for each that it would have done to the hull."""
_OUTGUNNED = 2
"""How many times its own fire the enemy's must be worth before it shuts itself in."""
_SAFE_LOAD = 0.6
"""The share of the dome's limit past which it dare not keep it up."""
_GRAPPLING = 4
"""How near a hull must be for siege mode to pay."""
_REFIT = 3
"""The rounds that it takes to convert and then close."""


def ship_urgency(outlook: Outlook, piece: Piece) -> float:
    """First to fire a cannon or to get out of one's line; last to aim one, so that its target has gone."""
    ship = acting(outlook.world, piece.stance.unit)
    if beam := outlook.beams.get(ship.unit):
        return outlook.urgency(piece) + outlook.gain(ship, beam.impacts)
    peril = peril_of(outlook, ship)
    return peril + outlook.urgency(piece) if peril or check_charging(outlook.world, ship) else 0


def command(world: World, unit: int, whims: Roller) -> Orders:
    """Some of its orders may be refused, and are then to be left out."""
    yield Activate(unit)  # a charged cannon fires now, and changes what there is to plan
    outlook = Outlook(world)
    piece = outlook.pieces[unit]
    if siege := _refit(outlook, piece):
        yield from launches(world, unit)
        yield siege
    route = yield from Helmsman(outlook, piece).best_route(whims)
    if route.before:
        yield Move(unit, route.path())
    yield from launches(world, unit)
    yield _best_punch(Outlook(world), unit)
    yield from broadside(world, unit, lambda target: _worth_of_a_point(world, target))
    yield DeployCannon(unit)
    yield _charge(Outlook(world), unit)
    if working(world, unit, Dome):
        yield OrderDome(unit, up=_wants_the_dome(Outlook(world), unit))
    yield EndActivation(unit)


def _worth_of_a_point(world: World, target: Stance) -> float:
    """As many hits on a section turn on its walkers as do not, and some of those may be friends."""
    walkers = walkers_on(world, target.unit) if target.hull else []
    strays = [
        Piece(world, walker).point_worth * (1 if walker.side == target.side else -1) for walker in walkers
    ]
    return Piece(world, target).point_worth + _STRAY * fsum(strays) / max(1, len(strays))


def _charge(outlook: Outlook, unit: int) -> ChargeCannon | None:
    worth, spread = aim_of(outlook, acting(outlook.world, unit))
    return (
        ChargeCannon(unit, spread)
        if spread and worth >= _WORTH_A_CHARGE * outlook.pieces[unit].worth
        else None
    )


def _wants_the_dome(outlook: Outlook, unit: int) -> bool:
    world, piece = outlook.world, outlook.pieces[unit]
    _, dome = working(world, unit, Dome)[0]
    if dome.load > _SAFE_LOAD * world.rules.ships.barriers.dome_limit or unit in outlook.beams:
        return False
    if passengers(world, unit) and not outlook.beams:
        return False
    foes = [foe for foe in outlook.nearest_foes(piece, len(outlook.pieces)) if not piece.carries(foe.stance)]
    taken = fsum(outlook.blow(foe, piece) for foe in foes) + peril_of(outlook, piece.stance)
    dealt = max((outlook.blow(piece, foe) for foe in foes), default=0)
    return taken > _OUTGUNNED * (dealt + promise_of(outlook, piece))


def _refit(outlook: Outlook, piece: Piece) -> Convert | None:
    """Two activations without firing are cheap for a ship that has little to fire, and fists may pay."""
    world, ship = outlook.world, piece.stance
    siege = next((mode for mode in ship.modes if mode.siege and mode != ship.mode), None)
    has_guns = piece.dome is None and any(
        gun.armament.weapon.scale == ship.scale for gun, _ in piece.battery.guns
    )
    if siege is None or has_guns or outlook.rounds_left < _REFIT or not fists_of(world, ship):
        return None
    hulls = [foe.stance.unit for foe in outlook.nearest_foes(piece, len(outlook.pieces)) if foe.stance.hull]
    theirs = [cell for hull in hulls for cell in footprint(world, hull).values()]
    near = any(
        world.grid.distance(own, cell) <= _GRAPPLING
        for own in footprint(world, ship.unit).values()
        for cell in theirs
    )
    return Convert(ship.unit, siege.name) if near else None


def _best_punch(outlook: Outlook, unit: int) -> Punch | None:
    world, ship = outlook.world, acting(outlook.world, unit)
    worths: dict[Punch | None, float] = {None: 0}
    for order in punches(world, ship):
        if isinstance(impact := build_punch(world, ship, order), Impact):
            (fist,) = outlook.marks([order.section])
            recoil = impact_on(world, fist.stance, world.rules.ships.punch_recoil, "capital", discs=None)
            worths[order] = round(outlook.gain(ship, [impact, recoil]), 4)
    return max(worths, key=lambda order: worths[order])
