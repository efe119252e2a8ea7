"""Prices a few dozen ways to spend one unit's activation, and keeps the best."""

from collections.abc import Iterator

from msgspec import Struct

from hullwalker.ai.opponents import Thinking
from hullwalker.ai.veteran.courses import Course, reach_of, route_to
from hullwalker.ai.veteran.danger import Danger, resting_guard
from hullwalker.ai.veteran.errands import Errand
from hullwalker.ai.veteran.guns import Gun, Salvo, guns_of, salvos
from hullwalker.ai.veteran.outlook import Outlook, Piece
from hullwalker.ai.veteran.shortlist import shortlist
from hullwalker.battle.commands import Attack, Command, Evade, PlanTempo, Reload
from hullwalker.battle.contests import Contest
from hullwalker.battle.forecast import chance_to_lose_control
from hullwalker.battle.lines import can_see
from hullwalker.battle.shots import Shot, build_shot
from hullwalker.battle.stance import Stance, acting
from hullwalker.battle.strides import Stride
from hullwalker.battle.systems.actions import check_boosting, check_evading, evading
from hullwalker.battle.systems.flight import would_stall
from hullwalker.battle.systems.victory import can_hold
from hullwalker.dice.roller import Roller
from hullwalker.grid.geometry import Cell

_ENEMIES_IN_MIND = 5
_MISHAP = 1.5
"""The points of damage that it would as soon take as lose control, jump off a cliff or risk a stall."""
_RESPITE = 0.5
"""What harm escaped by an Evade counts for: it is only put off."""
_FUSS = 0.01
"""Enough that it does not convert or evade for nothing."""


class Strike(Struct, frozen=True):
    worth: float
    target: int
    salvo: Salvo


class Plan(Struct, frozen=True):
    worth: float
    opening: Course
    """Its commands before it moves."""
    course: Course
    strike: Strike | None = None
    fires_after: int = 0
    """How many of the course's commands come before the strike."""

    def commands(self) -> list[Command]:
        course, strike, unit = self.course.commands, self.strike, self.course.end.unit
        if strike is None:
            return list(course)
        guns = strike.salvo.guns
        return [
            PlanTempo(unit, self.course.end.after_actions(strike.salvo.actions).tempo),
            *[Reload(unit, gun.weapon) for gun in guns if gun.unloaded],
            *course[: self.fires_after],
            Attack(unit, strike.target, tuple(gun.weapon for gun in guns)),
            *course[self.fires_after :],
        ]


class Planner:
    def __init__(self, outlook: Outlook, piece: Piece, whims: Roller) -> None:
        self._outlook, self._piece, self._whims, self._world = outlook, piece, whims, outlook.world
        self._start = acting(outlook.world, piece.stance.unit)
        self._guns = guns_of(outlook.world, self._start)
        self._enemies = outlook.nearest_foes(piece, _ENEMIES_IN_MIND)
        self._errand = Errand(outlook, piece)
        self._danger = Danger(outlook, piece, self._enemies)
        self._lines: dict[Stance, list[tuple[Piece, dict[Gun, Contest]]]] = {}
        self._strikes: dict[tuple[Stance, int], list[Strike]] = {}

    def best(self) -> Thinking[Plan]:
        plans = []
        for opening in Course((self._start,)).in_each_mode(self._world):
            plans.append((yield from self._best_after(opening)))
        best = max(plans, key=_worth)
        while self._wants_to_go_further(best):
            boosted = yield from self._best_after(best.opening.boosted())
            if boosted.worth <= best.worth:
                break
            best = boosted
        return best

    def _wants_to_go_further(self, plan: Plan) -> bool:
        arrived = plan.strike or plan.course.end.cell in self._errand.prizes
        return not arrived and not check_boosting(plan.opening.end)

    def _best_after(self, opening: Course) -> Thinking[Plan]:
        reach = reach_of(self._world, opening.end)
        yield
        yield from self._errand.survey(reach.arrivals)
        cells = shortlist(self._outlook, self._errand, self._piece, self._danger.threats, reach, self._whims)
        plans: list[Plan] = []
        for cell in dict.fromkeys([*cells, opening.end.cell] if len(opening.stances) == 1 else cells):
            yield
            facings = self._best_facings(cell)
            route = route_to(reach, cell, facings)
            moved = opening.along(route)
            worth = self._errand.progress(cell) - self._risk(opening.end, route)
            for course in moved.in_each_mode(self._world):
                plans += self._plans(worth, opening, moved, course.facing(facings[0]))
        return max(plans, key=_worth)

    def _best_facings(self, cell: Cell) -> list[int]:
        """Best first: with its back to nobody, and then toward its goal."""
        openings, leads_on = self._danger.openings(cell), self._errand.leads_on
        return sorted(self._world.grid.facings, key=lambda facing: openings[facing] - leads_on(cell, facing))

    def _risk(self, stance: Stance, route: Stride) -> float:
        if not route.dangers:
            return 0
        jumps = sum(stride.drop > 0 for stride in route.trail())
        slips = round(chance_to_lose_control(self._world, stance, route), 3)
        return self._piece.loss(_MISHAP * (jumps + slips))

    def _plans(self, worth: float, opening: Course, moved: Course, course: Course) -> Iterator[Plan]:
        """A course with no attack, with an Evade, and with each strike before or after its move."""
        world, end = self._world, course.end
        worth -= _FUSS * len(end.activation.modes) + self._piece.loss(_MISHAP) * would_stall(world, end)
        danger, guard = self._danger.at(end), resting_guard(world, end)
        exposed = danger(guard)
        if not check_evading(end):
            spared = _RESPITE * (exposed - danger(guard._replace(evading=True))) - _FUSS
            yield Plan(worth - exposed + spared, opening, course.then(Evade(end.unit), evading(end)))
        worth += self._errand.prizes.get(end.cell, 0) * can_hold(end)
        yield Plan(worth - exposed, opening, course)
        arrived = course if end.has_hands and not moved.end.has_hands else moved
        best: dict[int, tuple[Strike, int]] = {}
        for index in dict.fromkeys((0, len(arrived.commands))):
            for strike in self._strikes_from(course.stances[index], end):
                actions = strike.salvo.actions
                if actions not in best or strike.worth > best[actions][0].worth:
                    best[actions] = strike, index
        for actions, (strike, index) in best.items():
            hurried = guard._replace(dodge=guard.dodge.plus(end.tempo - end.after_actions(actions).tempo))
            yield Plan(worth + strike.worth - danger(hurried), opening, course, strike, index)

    def _strikes_from(self, shooter: Stance, end: Stance) -> list[Strike]:
        """Every salvo at every target, in an activation that would otherwise end as `end`."""
        key = shooter, end.activation.actions
        if key not in self._strikes:
            haste = [end.after_actions(1 + count).tempo - shooter.tempo for count in range(end.actions_left)]
            self._strikes[key] = [
                Strike(enemy.loss(salvo.points), enemy.stance.unit, salvo)
                for enemy, contests in self._lines_from(shooter)
                for salvo in salvos(contests, self._world.rules.grades, haste)
            ]
        return self._strikes[key]

    def _lines_from(self, shooter: Stance) -> list[tuple[Piece, dict[Gun, Contest]]]:
        if shooter not in self._lines:
            field = self._world.field
            self._lines[shooter] = [
                (enemy, self._contests(shooter, enemy))
                for enemy in self._enemies
                if field.grid.distance(shooter.cell, enemy.cell) <= self._piece.range
                and can_see(self._world, shooter, enemy.stance)
            ]
        return self._lines[shooter]

    def _contests(self, shooter: Stance, enemy: Piece) -> dict[Gun, Contest]:
        shots = {gun: build_shot(self._world, shooter, gun.armament, enemy.stance) for gun in self._guns}
        return {gun: shot.contest for gun, shot in shots.items() if isinstance(shot, Shot)}


def _worth(plan: Plan) -> float:
    return round(plan.worth, 4)
