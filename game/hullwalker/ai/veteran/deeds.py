"""What a unit can do to a ship besides fire: set a charge, defuse one, board, and run missions inside."""

from collections.abc import Iterator

from msgspec.structs import replace

from hullwalker.ai.drills import mean_points
from hullwalker.ai.veteran.outlook import Outlook
from hullwalker.ai.veteran.pieces import Piece
from hullwalker.ai.veteran.stakes import full_worth
from hullwalker.battle.commands import Command, Defuse, Raid, SetCharge
from hullwalker.battle.components import Boarder, Inside
from hullwalker.battle.impacts import impact_on
from hullwalker.battle.ships.decks import deck_of, deck_under, decks, mounts_of
from hullwalker.battle.stance import Stance, stance_of
from hullwalker.battle.systems.ships.boarding import Struggle, build_struggle, captures_made, captures_needed
from hullwalker.battle.systems.ships.charges import defusing_roll, live_charges
from hullwalker.dice.odds import chance_to_reach, spread_of

Deed = tuple[float, tuple[Command, ...]]
"""Its worth, and its orders: an action each."""

_FUSE = 0.8
"""The chance that a charge goes off."""
_BOARDING = 0.12
"""The share of a ship's worth that a squad inside it is likely to take."""
_RESCUE = 3
"""What the points for a captive count for, beside those of an objective that can be held again."""
_HAVOC = 0.02
"""The share that it loses by a round of havoc."""


def deeds_from(outlook: Outlook, piece: Piece, end: Stance) -> Iterator[Deed]:
    """For a walker that would stop so."""
    deck = deck_under(outlook.world, end)
    if deck is None or not end.actions_left:
        return
    ship = outlook.pieces[deck.ship]
    if ship.stance.side == end.side:
        yield from _defusings(outlook, end)
    elif "sapper" in end.traits and outlook.rounds_left:
        yield _FUSE * blast_worth(outlook, outlook.marks([deck.section])[0]), (SetCharge(end.unit),)
    elif chance := _chance(outlook, end, order := Raid(end.unit, "board")):
        yield chance * boarding_worth(outlook, end, ship) - (1 - chance) * piece.loss(1), (order,)


def blast_worth(outlook: Outlook, section: Piece) -> float:
    """Of a charge that goes off there."""
    rules = outlook.world.rules
    impact = impact_on(outlook.world, section.stance, rules.ships.deck.charge, "capital", discs=None)
    return section.loss(mean_points(impact))


def boarding_worth(outlook: Outlook, stance: Stance, ship: Piece) -> float:
    """Nothing for a unit that could not board it."""
    world, unit = outlook.world, ship.stance.unit
    on_deck = replace(
        stance.refreshed().at(next(iter(deck_of(world, unit))), 0), gait=world.rules.gaits["legs"]
    )
    may_board = outlook.rounds_left and _chance(outlook, on_deck, Raid(stance.unit, "board"))
    return _BOARDING * full_worth(world, unit) if may_board else 0


def best_mission(outlook: Outlook, squad: Stance) -> Raid:
    """For a squad inside an enemy ship."""
    world, unit = outlook.world, squad.unit
    ship = stance_of(world, world.get(unit, Inside).ship)
    whole = full_worth(world, ship.unit)
    missions = {
        Raid(unit, "havoc"): _HAVOC * whole,
        Raid(unit, "rescue"): world.rules.ships.captive_points * outlook.victory_point * _RESCUE,
        Raid(unit, "capture"): whole * _share_of_a_capture(outlook, squad, ship),
    }
    for mount in outlook.marks(mounts_of(ship.hull) if ship.hull else []):
        missions[Raid(unit, "sabotage", mount.stance.unit)] = mount.worth
    return max(missions, key=lambda order: round(missions[order] * _chance(outlook, squad, order), 4))


def _share_of_a_capture(outlook: Outlook, squad: Stance, ship: Stance) -> float:
    """What one success does toward taking the ship; less, when the squads may not last to see it."""
    world = outlook.world
    needed = captures_needed(world, ship.unit) - captures_made(world, ship.unit, squad.side)
    inside = [
        stance_of(world, unit) for unit, _ in world.each(Boarder) if world.get(unit, Inside).ship == ship.unit
    ]
    tries = sum(
        min(outlook.rounds_left + 1, other.parts["core"] + needed - 1)
        for other in inside
        if other.side == squad.side
    )
    chance = _chance(outlook, squad, Raid(squad.unit, "capture"))
    return min(1, tries * chance / needed) ** 2 / needed * (tries >= needed)


def _defusings(outlook: Outlook, end: Stance) -> Iterator[Deed]:
    world = outlook.world
    for setter, cell in live_charges(world).items():
        if stance_of(world, setter).side == end.side or cell not in (end.cell, *world.grid.around(end.cell)):
            continue
        worth = blast_worth(outlook, outlook.marks([decks(world)[cell].section])[0])
        for tries in range(1, end.actions_left + 1):
            spread = spread_of(defusing_roll(end.after_actions(tries)))
            fails = round(float(spread[: world.rules.ships.deck.defuse].sum()), 3)
            yield worth * (1 - fails**tries), (Defuse(end.unit, setter),) * tries


def _chance(outlook: Outlook, stance: Stance, order: Raid) -> float:
    """None at all, if it is refused."""
    struggle = build_struggle(outlook.world, stance, order)
    if not isinstance(struggle, Struggle):
        return 0
    return round(chance_to_reach(spread_of(struggle.boarders), spread_of(struggle.crew)), 3)
