"""The player's side of a turn: which unit is chosen, and the orders given to it."""

from collections.abc import Sequence

from hullwalker.battle.commands import Command, Convert, EndActivation
from hullwalker.battle.components import Outcome, Turn
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.rulebook import check
from hullwalker.battle.systems.turns import check_turn, ready_units
from hullwalker.battle.world import BATTLE
from hullwalker.grid.geometry import Cell
from hullwalker.ui.battle.director import Director
from hullwalker.ui.battle.planning.planner import Planner
from hullwalker.ui.battle.stage.stage import Stage

_NOTICE_SECONDS = 3.0


class Commander:
    def __init__(self, director: Director, stage: Stage) -> None:
        self.director, self.world = director, stage.world
        self.planner: Planner | None = None
        self.notice = ""
        """Why the last thing tried was refused."""
        self._stage = stage
        self._notice_left = 0.0
        self._version_seen = -1
        self._firing_all: Planner | None = None

    @property
    def planning(self) -> Planner | None:
        """The planner, while it can take an order."""
        ready = self.planner and self.director.awaits_player and self._may_order(self.planner.unit)
        return self.planner if ready else None

    def select(self, unit: int, *, reveal: bool = True) -> None:
        if refusal := check_turn(self.world, unit):
            self.refuse(refusal)
        elif not self.planner or self.planner.unit != unit:
            self.planner = Planner(self.world, unit)
            self._stage.prepare(unit)
            if reveal:
                self._stage.reveal(self._stage.chest(unit))

    def select_next(self) -> None:
        ready, present = ready_units(self.world), self.planner.unit if self.planner else -1
        self.select(next((unit for unit in ready if unit > present), ready[0]))

    def let_go(self) -> None:
        """Drop the target if there is one, else the unit if it has not started."""
        if self.planner and (self.planner.target is not None or self.planner.pick):
            self.planner.aim_at(None)
            self.planner.pick = None
        elif self.world.get(BATTLE, Turn).active is None:
            self.planner = None

    def move_to(self, cell: Cell, facing: int | None) -> None:
        if (planner := self.planning) and (route := planner.route_to(cell, facing)):
            planner.aim_at(None)
            planner.surge &= not route.causes
            self.order(route.commands())

    def fire(self) -> None:
        if not (planner := self.planning):
            return
        if burst := planner.burst:
            planner.forget_shot()
            self.order([burst.order])
        else:
            self.refuse("No shot from here: the card says why")

    def pick(self, cell: Cell) -> None:
        if (planner := self.planning) and (choice := planner.choices.get(cell)):
            planner.forget_shot()
            self.order([choice.command])
        else:
            self.refuse("Click a lit cell, or right-click to cancel")

    def fire_all(self) -> None:
        """One mount at a time, so that none is spent on what the last one wrecked."""
        if planner := self.planning:
            attack = planner.next_of_a_broadside
            self._firing_all = planner if attack else None
            if attack:
                self.order([attack])

    def next_mode(self) -> None:
        """Convert to the next mode that it can take. Again at once, this replaces that conversion."""
        if not (planner := self.planning) or planner.stance.hull:  # a ship's is too costly for one key
            return
        unit, names = planner.unit, [mode.name for mode in planner.stance.modes]
        present = names.index(planner.stance.mode.name)
        if self.director.last_order == [Convert(unit, names[present])]:
            self.undo()
        for name in names[present + 1 :] + names[:present]:
            if name == planner.stance.mode.name:
                return
            if not (refusal := check(self.world, Convert(unit, name))):
                self.order([Convert(unit, name)])
                return
            self.refuse(refusal)

    def order(self, commands: Sequence[Command]) -> None:
        self.notice = ""
        if self.planner:
            self.planner.tried_mode = self.planner.pick = None
        if refusal := self.director.order(commands):
            self.refuse(refusal)

    def undo(self) -> None:
        self.director.undo()
        self._follow_the_turn()

    def refuse(self, reason: Refusal | str) -> None:
        self.notice, self._notice_left = str(reason), _NOTICE_SECONDS

    def update(self, seconds: float) -> bool:
        """Keep up with the battle, and return whether anything changed."""
        changed = False
        self._notice_left -= seconds
        if self.notice and self._notice_left <= 0:
            self.notice, changed = "", True
        if self.planner and not self._may_order(self.planner.unit):
            self.planner, changed = None, True
        if self.director.awaits_player and self._version_seen != self._stage.version:
            self._follow_the_turn()
            return True
        return bool(self.planning and self.planning.routes.extend()) or changed

    def _may_order(self, unit: int) -> bool:
        return check_turn(self.world, unit) is None and not self.world.has(BATTLE, Outcome)

    def _follow_the_turn(self) -> None:
        """Choose the unit when there is no choice, and end its activation when it has nothing left."""
        self._version_seen = self._stage.version
        if self.planner and not self._may_order(self.planner.unit):
            self.planner = None
        ready = ready_units(self.world)
        if len(ready) == 1:
            self.select(ready[0])
        if self.planner and self.world.get(BATTLE, Turn).active is not None:
            self._stage.prepare(self.planner.unit)
            if self._firing_all is self.planner:
                self.fire_all()
            elif self.planner.has_nothing_left:
                self.director.order([EndActivation(self.planner.unit)], joins_last=True)
