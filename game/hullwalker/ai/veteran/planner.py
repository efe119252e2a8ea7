"""Prices a few dozen ways to spend one unit's activation, and keeps the best."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from hullwalker.ai.opponents import Thinking
from hullwalker.ai.veteran.approaches import Run, chance_of, runs_from
from hullwalker.ai.veteran.courses import Course, reach_of, route_to
from hullwalker.ai.veteran.danger import Danger, resting_guard
from hullwalker.ai.veteran.errands import Errand
from hullwalker.ai.veteran.outlook import Outlook
from hullwalker.ai.veteran.pieces import Piece
from hullwalker.ai.veteran.shortlist import shortlist
from hullwalker.ai.veteran.strikes import Strike, Strikes
from hullwalker.battle.commands import Command, Evade, PlanTempo, Skim
from hullwalker.battle.components import Skimming
from hullwalker.battle.forecast import chance_to_lose_control
from hullwalker.battle.ships.decks import decks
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
_CRASH = 0.3
"""The same, for a failed approach, which is more often a wave-off than a collision."""
_RESPITE = 0.5
"""What harm escaped by an Evade counts for: it is only put off."""
_FUSS = 0.01
"""Enough that it does not convert or evade for nothing."""


class Plan(Struct, frozen=True):
    worth: float
    opening: Course
    """Its commands before it moves."""
    course: Course
    strike: Strike | None = None
    fires_after: int = 0
    """How many of the course's commands come before the strike."""
    approaches: bool = False
    """It ends with a Land or a Skim, after which the strike is to be planned again."""

    @property
    def tempo(self) -> int:
        return self.course.end.after_actions(self.strike.actions if self.strike else 0).tempo

    def commands(self) -> list[Command]:
        course, strike = self.course.commands, self.strike
        if strike is None:
            return list(course)
        tempo = PlanTempo(self.course.end.unit, self.tempo)
        if self.approaches:
            return [tempo, *course]
        return [
            tempo,
            *strike.reloads,
            *course[: self.fires_after],
            *strike.orders,
            *course[self.fires_after :],
        ]


class Planner:
    def __init__(self, outlook: Outlook, piece: Piece, whims: Roller) -> None:
        self._outlook, self._piece, self._whims, self._world = outlook, piece, whims, outlook.world
        self._start = acting(outlook.world, piece.stance.unit)
        enemies = outlook.nearest_foes(piece, _ENEMIES_IN_MIND)
        self._errand = Errand(outlook, piece)
        self._danger = Danger(outlook, piece, enemies)
        self._strikes = Strikes(outlook, piece, self._start, enemies)
        skimming = outlook.world.find(piece.stance.unit, Skimming)
        self._skim_ends = skimming is not None and not skimming.fresh

    def best(self) -> Thinking[Plan]:
        plans: list[Plan] = []
        for opening in Course((self._start,)).in_each_mode(self._world):
            plans += yield from self._plans_after(opening)
        idle = Course((self._start,))
        best = max(plans, key=_worth, default=Plan(0, idle, idle))
        while self._wants_to_go_further(best):
            boosted = max([best, *(yield from self._plans_after(best.opening.boosted()))], key=_worth)
            if boosted.worth <= best.worth:
                break
            best = boosted
        return best

    def _wants_to_go_further(self, plan: Plan) -> bool:
        arrived = plan.strike or plan.course.end.cell in self._errand.prizes
        return not arrived and not check_boosting(plan.opening.end)

    def _plans_after(self, opening: Course) -> Thinking[list[Plan]]:
        reach = reach_of(self._world, opening.end)
        yield
        yield from self._errand.survey(reach.arrivals)
        cells = shortlist(self._outlook, self._errand, self._piece, self._danger, reach, self._whims)
        plans: list[Plan] = []
        stays = not opening.commands and opening.end.cell in reach.arrivals
        for cell in dict.fromkeys([*cells, opening.end.cell] if stays else cells):
            yield
            facings = self._best_facings(cell)
            route = route_to(reach, cell, facings)
            moved = opening.along(route)
            worth = self._errand.progress(cell) - self._risk(opening.end, route)
            for course in moved.in_each_mode(self._world):
                if course is moved or cell not in decks(self._world):  # else it could not stay there
                    turned = course.facing(facings[0])
                    arrived = turned if turned.end.has_hands and not moved.end.has_hands else moved
                    plans += self._plans(worth, opening, turned, (0, len(arrived.commands)))
        for run in runs_from(self._world, self._errand.lures, opening, reach):
            yield
            yield from self._errand.survey([run.arrival.cell])
            plans += self._gambles(opening, run)
        return plans

    def _gambles(self, opening: Course, run: Run) -> Iterator[Plan]:
        """Each plan from the deck, weighed against being left beside the hull at the same tempo."""
        progress, beside = self._errand.progress, run.course.end
        aboard, risk = run.course.then(run.order, run.arrival), self._risk(opening.end, run.route)
        danger, guard = self._danger.at(beside), resting_guard(self._world, beside)
        for plan in self._plans(progress(run.arrival.cell), opening, aboard, (len(aboard.commands),)):
            chance = chance_of(self._world, run, plan.tempo)
            hurried = guard._replace(dodge=guard.dodge.plus(beside.tempo - plan.tempo))
            failure = progress(beside.cell) - danger(hurried) - self._piece.loss(_CRASH)
            yield replace(plan, worth=chance * plan.worth + (1 - chance) * failure - risk, approaches=True)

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

    def _plans(self, worth: float, opening: Course, course: Course, halts: tuple[int, ...]) -> Iterator[Plan]:
        """A course with no attack, with an Evade, with a salvo at each halt, and with each deed."""
        world, end = self._world, course.end
        peels_off = self._skim_ends and not any(isinstance(command, Skim) for command in course.commands)
        left = replace(end, skimming=None) if peels_off else end
        worth += self._errand.lures.prospect(left, end.cell)
        worth -= _FUSS * len(end.activation.modes) + self._piece.loss(_MISHAP) * would_stall(world, end)
        danger, guard = self._danger.at(left), resting_guard(world, end)
        exposed = danger(guard)
        if not check_evading(end):
            spared = _RESPITE * (exposed - danger(guard._replace(evading=True))) - _FUSS
            yield Plan(worth - exposed + spared, opening, course.then(Evade(end.unit), evading(end)))
        worth += self._errand.prizes.get(end.cell, 0) * can_hold(end)
        yield Plan(worth - exposed, opening, course)
        salvos, best = self._strikes.salvos, dict[int, tuple[Strike, int]]()
        options = [
            (strike, index) for index in dict.fromkeys(halts) for strike in salvos(course.stances[index], end)
        ]
        for strike, index in (*options, *[(deed, len(course.commands)) for deed in self._strikes.deeds(end)]):
            if strike.actions not in best or strike.worth > best[strike.actions][0].worth:
                best[strike.actions] = strike, index
        for actions, (strike, index) in best.items():
            hurried = guard._replace(dodge=guard.dodge.plus(end.tempo - end.after_actions(actions).tempo))
            yield Plan(worth + strike.worth - danger(hurried), opening, course, strike, index)


def _worth(plan: Plan) -> float:
    return round(plan.worth, 4)
