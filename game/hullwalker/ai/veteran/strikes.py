"""What a unit can do with its actions from one place: each salvo at each target, and each deed."""

from collections.abc import Iterator
from heapq import nlargest

from msgspec import Struct
from msgspec.structs import replace

from hullwalker.ai.veteran.deeds import deeds_from
from hullwalker.ai.veteran.guns import Gun, Salvo, guns_of, salvos
from hullwalker.ai.veteran.outlook import Outlook
from hullwalker.ai.veteran.pieces import Piece
from hullwalker.battle.commands import Attack, Command, Reload
from hullwalker.battle.contests import Contest
from hullwalker.battle.lines import can_see
from hullwalker.battle.ships.decks import deck_of, deck_ridden, decks, sections_beside
from hullwalker.battle.shots import Shot, build_shot
from hullwalker.battle.stance import Stance

_MOUNTS_IN_MIND = 2


class Strike(Struct, frozen=True):
    worth: float
    orders: tuple[Command, ...]
    actions: int
    reloads: tuple[Reload, ...] = ()


class Strikes:
    def __init__(self, outlook: Outlook, piece: Piece, start: Stance, enemies: list[Piece]) -> None:
        self._outlook, self._piece, self._enemies, self._world = outlook, piece, enemies, outlook.world
        self._hulls = decks(outlook.world)
        self._guns = guns_of(outlook.world, start)
        self._lines: dict[Stance, list[tuple[Piece, dict[Gun, Contest]]]] = {}
        self._salvos: dict[tuple[Stance, int], list[Strike]] = {}

    def salvos(self, shooter: Stance, end: Stance) -> list[Strike]:
        """The best of each length, in an activation that would otherwise end as `end`."""
        key = shooter, end.activation.actions
        if key not in self._salvos:
            haste = [end.after_actions(1 + count).tempo - shooter.tempo for count in range(end.actions_left)]
            best: dict[int, tuple[float, Piece, Salvo]] = {}
            for target, contests in self._lines_from(shooter):
                for worth, salvo in self._salvos_at(target, contests, haste):
                    if salvo.actions not in best or worth > best[salvo.actions][0]:
                        best[salvo.actions] = worth, target, salvo
            self._salvos[key] = [self._strike(*option) for option in best.values()]
        return self._salvos[key]

    def deeds(self, end: Stance) -> list[Strike]:
        if end.cell not in self._hulls:
            return []
        return [
            Strike(worth, orders, len(orders))
            for worth, orders in deeds_from(self._outlook, self._piece, end)
        ]

    def _salvos_at(
        self, target: Piece, contests: dict[Gun, Contest], haste: list[int]
    ) -> Iterator[tuple[float, Salvo]]:
        # A deflector stops one shot and is then used up, so the rest are counted without it.
        wasted = target.stance.hull is not None and any(contest.screen for contest in contests.values())
        if wasted:
            contests = {gun: replace(contest, screen=None) for gun, contest in contests.items()}
        for salvo in salvos(contests, self._world.rules.grades, haste):
            yield target.loss(salvo.points * (1 - wasted / len(salvo.guns))), salvo

    def _strike(self, worth: float, target: Piece, salvo: Salvo) -> Strike:
        unit = self._piece.stance.unit
        attack = Attack(unit, target.stance.unit, tuple([gun.weapon for gun in salvo.guns]))
        reloads = tuple([Reload(unit, gun.weapon) for gun in salvo.guns if gun.unloaded])
        return Strike(worth, (attack,), salvo.actions, reloads)

    def _lines_from(self, shooter: Stance) -> list[tuple[Piece, dict[Gun, Contest]]]:
        if shooter not in self._lines:
            self._lines[shooter] = [
                (target, self._contests(shooter, target)) for target in self._targets(shooter)
            ]
        return self._lines[shooter]

    def _targets(self, shooter: Stance) -> Iterator[Piece]:
        world = self._world
        for enemy in self._enemies:
            if enemy.stance.hull:
                yield from self._parts_of(enemy, shooter)
            elif world.grid.distance(shooter.cell, enemy.cell) <= self._piece.range and can_see(
                world, shooter, enemy.stance
            ):
                yield enemy

    def _parts_of(self, ship: Piece, shooter: Stance) -> list[Piece]:
        """From off the hull its nearest section, unless a barrier is up; from on it, the best in reach."""
        outlook, world = self._outlook, self._world
        deck = deck_ridden(world, shooter)
        if deck is None or deck.ship != ship.stance.unit:
            face = outlook.face(ship, shooter.cell)
            return [] if face.guard.screen or ship.dome is not None else [face]
        if shooter.airborne:
            return outlook.marks([deck.section])
        beside, berths = sections_beside(world, deck.section), deck_of(world, deck.ship).values()
        mounts = outlook.marks([at.mount for at in berths if at.mount is not None and at.section in beside])
        return nlargest(_MOUNTS_IN_MIND, mounts, key=lambda mount: mount.point_worth) or outlook.marks(
            [deck.section]
        )

    def _contests(self, shooter: Stance, target: Piece) -> dict[Gun, Contest]:
        shots = {gun: build_shot(self._world, shooter, gun.armament, target.stance) for gun in self._guns}
        return {gun: shot.contest for gun, shot in shots.items() if isinstance(shot, Shot)}
