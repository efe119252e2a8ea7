"""Runs the match: sends the players' commands, gives the computer its turns, and undoes."""

from collections.abc import Iterator, Sequence
from time import perf_counter

from hullwalker.ai.driver import take_activation
from hullwalker.ai.opponents import HUMAN
from hullwalker.battle.battle import Step
from hullwalker.battle.commands import Command, Concede
from hullwalker.battle.events import ActivationEnded, BattleEnded, Passed, SideOut
from hullwalker.battle.refusals import Refusal
from hullwalker.ui.battle.stage.playback import Playback
from hullwalker.ui.match import Match

_THINKING_SECONDS_A_FRAME = 0.005
_WORTH_SAVING = (ActivationEnded, Passed, SideOut, BattleEnded)


class Director:
    def __init__(self, match: Match, playback: Playback) -> None:
        self._match, self._battle, self._playback = match, match.battle, playback
        self._thinking: Iterator[Step | None] | None = None
        self._orders: list[list[Command]] = []
        """The commands of each of the players' orders, as far back as can be undone."""

    @property
    def awaits_player(self) -> bool:
        return self._is_waiting and self._match.players[self._battle.turn.side] == HUMAN

    @property
    def can_undo(self) -> bool:
        return self.awaits_player and bool(self._orders)

    @property
    def last_order(self) -> list[Command]:
        """What an undo would take back."""
        return self._orders[-1] if self._orders else []

    def order(self, commands: Sequence[Command], *, joins_last: bool = False) -> Refusal | None:
        """Send commands that are undone as one, or with `joins_last`, together with the order before."""
        if not joins_last:
            self._orders.append([])
        refusal = None
        for command in commands:
            if refusal := self._battle.check(command):
                break
            step = self._battle.do(command)
            self._show(step)
            if step.rolled:
                self._orders.clear()
            elif self._orders:
                self._orders[-1].append(command)
        if self._orders and not self._orders[-1]:
            self._orders.pop()
        return refusal

    def undo(self) -> None:
        for _ in self._orders.pop() if self.can_undo else ():
            step = self._battle.undo()
            self._playback.rewind(step, len(self._battle.log))
        self._match.autosave()

    def concede(self, side: int) -> None:
        self._thinking = None
        self.order([Concede(side)])
        self._orders.clear()

    def update(self) -> None:
        """Let the computer think for part of a frame."""
        if self._is_waiting and not self.awaits_player:
            self._thinking = take_activation(self._battle, self._match.players[self._battle.turn.side])
            self._orders.clear()  # its move shows its mind, which no undo can hide again
        if self._thinking is None:
            return
        deadline = perf_counter() + _THINKING_SECONDS_A_FRAME
        for step in self._thinking:
            if step:
                self._show(step)
            if perf_counter() > deadline:
                return
        self._thinking = None

    @property
    def _is_waiting(self) -> bool:
        return not (self._battle.outcome or self._playback.busy or self._thinking)

    def _show(self, step: Step) -> None:
        self._playback.queue(step)
        if any(isinstance(event, _WORTH_SAVING) for event in step.events):
            self._match.autosave()
