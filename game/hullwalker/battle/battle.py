"""The one door into the rules: commands go in, steps come out."""

from hashlib import sha256
from typing import Self

from msgspec import Struct

from hullwalker.battle import rulebook
from hullwalker.battle.commands import Command, SideCommand
from hullwalker.battle.components import AnyComponent, Outcome, Turn
from hullwalker.battle.events import AnyEvent
from hullwalker.battle.field import Field
from hullwalker.battle.muster import muster
from hullwalker.battle.play import Play
from hullwalker.battle.refusals import Refusal, RefusedError
from hullwalker.battle.systems.turns import start_round
from hullwalker.battle.world import BATTLE, Change, World
from hullwalker.content.codec import encode
from hullwalker.dice.roller import Roller


class Step(Struct, frozen=True):
    """All that one command did. Animation, the log and undo apply steps, and run no rules."""

    events: tuple[AnyEvent, ...]
    changes: tuple[Change, ...]
    rolled: bool


class State(Struct, frozen=True, forbid_unknown_fields=True):
    """With its field, all that is needed to go on with a battle."""

    seed: int
    rolls: int
    """How many steps have rolled dice. With the seed, this fixes the next step's dice."""
    entities: dict[int, tuple[AnyComponent, ...]]
    log: tuple[AnyEvent, ...] = ()


class Battle:
    def __init__(self, field: Field, state: State) -> None:
        """Go on from a state. `Battle.start` begins a new one."""
        self.field, self.seed = field, state.seed
        self.log = list(state.log)
        self._rolls = state.rolls
        self._world = World(field, state.entities)
        self._views: dict[int, World] = {}
        self._undoable: list[Step] = []
        for reaction in rulebook.REACTIONS:
            self._world.add_processor(reaction)

    @classmethod
    def start(cls, field: Field, seed: int) -> Self:
        battle = cls(field, State(seed, 0, {}))
        play = battle._play()
        muster(play.world)
        start_round(play, 1)
        battle._finish(play)
        return battle

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for world in (self._world, *self._views.values()):
            world.close()

    @property
    def turn(self) -> Turn:
        return self._world.get(BATTLE, Turn)

    @property
    def outcome(self) -> Outcome | None:
        return self._world.find(BATTLE, Outcome)

    def view(self, side: int) -> World:
        """What a side knows, kept up to date. It has no dice, and is for reading only."""
        if side not in self._views:
            self._views[side] = self._world.copy()
        return self._views[side]

    def check(self, command: Command) -> Refusal | None:
        side = command.side if isinstance(command, SideCommand) else self.turn.side
        return rulebook.check(self.view(side), command)

    def do(self, command: Command) -> Step:
        if refusal := self.check(command):
            raise RefusedError(refusal)
        play = self._play()
        rulebook.execute(play, command)
        return self._finish(play)

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable)

    def undo(self) -> Step:
        """Take back the last command, which rolled no dice, and return the step that reverses it."""
        step = self._undoable.pop()
        changes = tuple(change.reversed() for change in step.changes)
        for world in (self._world, *self._views.values()):
            world.apply(changes)
        del self.log[len(self.log) - len(step.events) :]
        return Step((), changes, rolled=False)

    def state(self) -> State:
        return State(self.seed, self._rolls, self._world.snapshot(), tuple(self.log))

    def digest(self) -> str:
        """A hash of where the battle stands; the same on any machine."""
        return sha256(encode(State(self.seed, self._rolls, self._world.snapshot()))).hexdigest()

    def _play(self) -> Play:
        return Play(self._world, Roller(f"{self.seed}/{self._rolls}"))

    def _finish(self, play: Play) -> Step:
        step = Step(tuple(play.events), self._world.take_changes(), play.dice.used)
        for view in self._views.values():
            view.apply(step.changes)
        self.log += step.events
        self._rolls += step.rolled
        self._undoable = [] if step.rolled else [*self._undoable, step]
        return step
