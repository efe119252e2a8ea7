"""Hits that need no roll: blasts, cones, beams, punches and charges."""

from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from hullwalker.battle.contests import Contest, capped_contest
from hullwalker.battle.occupancy import occupants
from hullwalker.battle.ships.decks import deck_under, decks, target_of
from hullwalker.battle.ships.screens import Screen, dome_over, screen_for
from hullwalker.battle.stance import Stance
from hullwalker.battle.world import World
from hullwalker.content.terms import Scale
from hullwalker.dice.pool import Pool
from hullwalker.grid.geometry import Cell


class Impact(Struct, frozen=True):
    target: Stance
    contest: Contest


def impact_on(
    world: World, target: Stance, damage: Pool, scale: Scale, *, cover: int = 0, discs: int | None = 1
) -> Impact:
    """`discs` is how many wards may meet it; None passes under every barrier."""
    contest = capped_contest(
        world.rules.caps, scale, target.scale, damage=damage, body=target.body.plus(cover)
    )
    screen = screen_for(world, target.unit, scale, discs=discs) if target.hull and discs is not None else None
    return Impact(target, replace(contest, certain=True, screen=screen))


def caught_in(
    world: World, cells: Mapping[Cell, object], spared_ship: int | None
) -> list[tuple[Stance, Cell]]:
    """Each unit and each section in an area, once, at the first of the cells that it is on."""
    caught: dict[int, tuple[Stance, Cell]] = {}
    for cell in cells:
        deck = decks(world).get(cell)
        if deck and deck.ship == spared_ship:
            continue
        section = target_of(world, deck.section) if deck else None
        units = [unit for unit in occupants(world).get(cell, ()) if dome_over(world, unit) is None]
        for target in (*units, section) if section else units:
            caught.setdefault(target.unit, (target, cell))
    return list(caught.values())


def blast_impacts(
    world: World, source: Stance, origin: Cell, area: Mapping[Cell, Pool], scale: Scale, *, discs: int = 1
) -> list[Impact]:
    """On everything in an area, which lists its strongest cells first. Cover adds its strength."""

    def cover(target: Stance) -> int:
        if target.hull:
            return 0
        if deck_under(world, target):
            return world.rules.ships.deck.cover.strength
        # At the centre of a blast only its own cell can shelter it.
        toward = world.grid.ahead(origin, 0) if origin == target.cell else origin
        return world.field.sight.shelter(toward, target.cell, target.airborne).cover.strength

    caught = caught_in(world, area, source.unit if source.hull else None)
    return _wearing_wards(
        impact_on(world, target, area[cell], scale, cover=cover(target), discs=discs)
        for target, cell in caught
    )


def _wearing_wards(impacts: Iterable[Impact]) -> list[Impact]:
    """A ship's sections share its wards, so each meets what those before it have left."""
    worn: dict[int, Screen] = {}
    in_turn = []
    for impact in impacts:
        if (screen := impact.contest.screen) and screen.kind == "wards":
            screen = worn.get(screen.mount, screen)
            _, worn[screen.mount] = screen.meet(0)
        in_turn.append(Impact(impact.target, replace(impact.contest, screen=screen)))
    return in_turn
