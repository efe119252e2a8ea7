"""The check to skim a ship or to land on it."""

from msgspec import Struct
from msgspec.structs import replace

from hullwalker.battle import refusals
from hullwalker.battle.occupancy import can_end
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.ships.decks import Deck, decks
from hullwalker.battle.ships.screens import deflector_of, dome_over, raised_dome
from hullwalker.battle.skills import ControlCheck, Modifier, piloting_check
from hullwalker.battle.stance import Stance, stance_of
from hullwalker.battle.systems.actions import check_actions, check_surge
from hullwalker.battle.world import World
from hullwalker.grid.geometry import Cell


class Approach(Struct, frozen=True):
    ship: int
    check: ControlCheck | None
    """None on a friendly ship."""
    arrival: Stance
    """The unit, if it succeeds."""


def build_skim(world: World, stance: Stance, cell: Cell, *, surge: bool = False) -> Approach | Refusal:
    if not stance.airborne:
        return refusals.NotAFlyer()
    deck = _deck_to_approach(world, stance, cell, surge)
    if isinstance(deck, Refusal):
        return deck
    ship, stance = stance_of(world, deck.ship), stance.after_actions()
    if ship.side == stance.side:
        return refusals.NotAnEnemy()
    arrival = replace(stance, cell=cell, skimming=ship.unit)
    if not can_end(world, arrival, cell):
        return refusals.DeckIsFull()
    return _checked(world, stance, ship, arrival, "skimming", _closing(world, stance, ship), surge)


def build_landing(world: World, stance: Stance, cell: Cell, *, surge: bool = False) -> Approach | Refusal:
    if not (stance.airborne or (stance.is_allowed("land") and stance.cell not in decks(world))):
        return refusals.NotAFlyer()
    legs = next((mode for mode in stance.modes if world.rules.gaits[mode.gait].lands), None)
    if legs is None:
        return refusals.NoLegs()
    if refusal := stance.prevented_from("land") or (
        None if legs == stance.mode else stance.prevented_from("convert")
    ):
        return refusal
    deck = _deck_to_approach(world, stance, cell, surge)
    if isinstance(deck, Refusal):
        return deck
    if deck.section == deck.ship:
        return refusals.NotOnTheCore()
    ship, stance = stance_of(world, deck.ship), stance.after_actions()
    on_its_legs = stance if legs == stance.mode else stance.having_become(legs)
    arrival = replace(on_its_legs, cell=cell, skimming=None).halted()
    if not can_end(world, arrival, cell):
        return refusals.DeckIsFull()
    if ship.side == stance.side:
        return Approach(ship.unit, None, arrival)
    matched = stance.skimming == ship.unit or stance.is_allowed("land")
    hardships = [*([] if matched else _closing(world, stance, ship)), *_thrust(world, stance, ship)]
    return _checked(world, stance, ship, arrival, "landing", hardships, surge)


def _deck_to_approach(world: World, stance: Stance, cell: Cell, surge: bool) -> Deck | Refusal:
    deck = decks(world).get(cell)
    if deck is None or (cell != stance.cell and cell not in world.grid.around(stance.cell)):
        return refusals.NotBesideAHull()
    if not can_end(world, stance, stance.cell):
        return refusals.StillOverTheHull()
    if raised_dome(world, deck.ship) != dome_over(world, stance):
        return refusals.DomeInTheWay()
    if stance_of(world, deck.ship).side != stance.side and deflector_of(world, deck.section):
        return refusals.DeflectorInTheWay()
    return check_actions(stance) or (check_surge(stance) if surge else None) or deck


def _checked(
    world: World,
    stance: Stance,
    ship: Stance,
    arrival: Stance,
    cause: str,
    hardships: list[Modifier],
    surge: bool,
) -> Approach:
    check = piloting_check(stance, cause, world.rules.ships.approach.difficulty, hardships, surge=surge)
    return Approach(ship.unit, check, arrival.having(planned_tempo=stance.tempo, locked=True))


def _closing(world: World, stance: Stance, ship: Stance) -> list[Modifier]:
    """What the two speeds and headings add. A speed is the cells moved in the latest activation."""
    numbers, grid = world.rules.ships.approach, world.grid
    own, theirs = stance.activation.cells, ship.activation.cells
    arc = grid.arc((0, 0), stance.facing, grid.steps[ship.facing])
    gap = own + theirs if arc == "rear" else abs(own - theirs)
    course = {"front": "alongside", "side": "crossing", "rear": "head-on"}[arc]
    return [
        (f"gap {gap}, {course}", gap if arc == "side" else gap // numbers.gap_step),
        ("the ship turned", numbers.ship_turned * bool(ship.activation.run)),
        ("it evaded", numbers.evaded * stance.activation.evaded_before),
    ]


def _thrust(world: World, stance: Stance, ship: Stance) -> list[Modifier]:
    own, theirs = stance.activation.cells, ship.activation.cells
    return [
        (f"speed {own} against {theirs}", abs(own - theirs)),
        ("turning to its heading", world.grid.steps_between(stance.facing, ship.facing)),
    ]
