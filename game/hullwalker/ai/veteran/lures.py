"""What draws one unit to each cell of a hull, as a walker and as a skimmer."""

from collections.abc import Iterator

from hullwalker.ai.veteran.deeds import blast_worth, boarding_worth
from hullwalker.ai.veteran.guesses import NO_COVER, guard_of
from hullwalker.ai.veteran.outlook import Outlook
from hullwalker.ai.veteran.pieces import Piece
from hullwalker.battle.components import Charge
from hullwalker.battle.contests import NO_DICE
from hullwalker.battle.ships.decks import Deck, deck_of, deck_ridden, decks, sections_beside
from hullwalker.battle.ships.screens import dome_over, raised_dome
from hullwalker.battle.stance import Stance
from hullwalker.battle.systems.ships.charges import live_charges
from hullwalker.grid.geometry import Cell

_PROSPECT = 0.3
"""What a thing that it could do next time counts for now."""


class Lures:
    """Each is the worth of the best thing that one activation there could do."""

    def __init__(self, outlook: Outlook, piece: Piece) -> None:
        self._outlook, self._piece, self._world = outlook, piece, outlook.world
        self.on_foot: dict[Cell, float] = {}
        self.skimming: dict[Cell, float] = {}
        world, stance = outlook.world, piece.stance
        for ship in outlook.pieces.values() if decks(world) else ():
            if ship.stance.hull and raised_dome(world, ship.stance.unit) in (None, dome_over(world, stance)):
                self._survey(ship)

    def at(self, end: Stance, cell: Cell) -> float:
        """For a unit that would stop on a cell as it is."""
        if end.airborne:
            return self.skimming.get(cell, 0) if end.skimming is not None else 0
        return self.on_foot.get(cell, 0)

    def prospect(self, end: Stance, cell: Cell) -> float:
        return _PROSPECT * self.at(end, cell) * bool(self._outlook.rounds_left)

    def _survey(self, ship: Piece) -> None:
        stance, deck = self._piece.stance, deck_of(self._world, ship.stance.unit)
        gaits = [self._world.rules.gaits[mode.gait] for mode in stance.modes]
        flies = any(gait.airborne and not any(map(stance.has_lost, gait.needs)) for gait in gaits)
        lands = flies and any(gait.lands for gait in gaits) and not stance.prevented_from("land")
        is_hostile = ship.stance.side != stance.side
        if lands or stance.is_allowed("land") or (ship.carries(stance) and not stance.airborne):
            options = self._raids(ship, deck) if is_hostile else self._defences(ship, deck)
            for cell, worth in options:
                if worth > self.on_foot.get(cell, 0):
                    self.on_foot[cell] = worth
        if flies and is_hostile:
            for section, cells in self._sections(deck):
                if worth := self._fire(section, 1, unopposed=True):
                    self.skimming |= dict.fromkeys(cells, worth)

    def _raids(self, ship: Piece, deck: dict[Cell, Deck]) -> Iterator[tuple[Cell, float]]:
        outlook, stance = self._outlook, self._piece.stance
        mounts = outlook.marks([berth.mount for berth in deck.values() if berth.mount is not None])
        yield from self._shots_at(mounts, deck)
        boarding = boarding_worth(outlook, stance, ship)
        for section, cells in self._sections(deck):
            worth = max(boarding, blast_worth(outlook, section) if "sapper" in stance.traits else 0)
            yield from ((cell, worth) for cell in cells)

    def _defences(self, ship: Piece, deck: dict[Cell, Deck]) -> Iterator[tuple[Cell, float]]:
        outlook, world = self._outlook, self._world
        foes = outlook.nearest_foes(ship, len(outlook.pieces))
        yield from self._shots_at(
            [foe for foe in foes if deck_ridden(world, foe.stance) and foe.cell in deck], deck
        )
        for setter, cell in live_charges(world).items():
            if world.get(setter, Charge).ship == ship.stance.unit:
                worth = blast_worth(outlook, outlook.marks([deck[cell].section])[0])
                yield from ((near, worth) for near in (cell, *world.grid.around(cell)) if near in deck)

    def _shots_at(self, targets: list[Piece], deck: dict[Cell, Deck]) -> Iterator[tuple[Cell, float]]:
        world = self._world
        for target in targets:
            in_reach = sections_beside(world, deck[target.cell].section)
            for cell, berth in deck.items():
                if berth.section in in_reach:
                    yield cell, self._fire(target, world.grid.distance(cell, target.cell))

    def _fire(self, target: Piece, distance: int, *, unopposed: bool = False) -> float:
        """From the hull, and so under its barriers."""
        guard = guard_of(target.stance)._replace(dodge=NO_DICE) if unopposed else target.guard
        return target.loss(self._outlook.guess(self._piece.battery, guard, distance, False, NO_COVER))

    def _sections(self, deck: dict[Cell, Deck]) -> Iterator[tuple[Piece, list[Cell]]]:
        for section in self._outlook.marks(list(dict.fromkeys(berth.section for berth in deck.values()))):
            yield section, [cell for cell, berth in deck.items() if berth.section == section.stance.unit]
