"""Plays steps back at a pace that the eye can follow."""

import math
from collections import deque
from collections.abc import Iterable, Iterator

from hullwalker.battle.battle import Step
from hullwalker.battle.components import Turn
from hullwalker.battle.events import AnyEvent
from hullwalker.battle.world import BATTLE
from hullwalker.ui.battle.stage import clips, ship_clips  # noqa: F401 (they register their clips)
from hullwalker.ui.battle.stage.beats import Beat, clip_for
from hullwalker.ui.battle.stage.stage import Stage


class Playback:
    """The stage's world lags the battle's: a step's changes land when its last event has been shown."""

    def __init__(self, stage: Stage, log: Iterable[AnyEvent]) -> None:
        self.log = list(log)
        """The events shown so far."""
        self.idle_for = math.inf
        self._stage = stage
        self._steps: deque[Iterator[Beat]] = deque()
        self._beat: Beat | None = None
        self._elapsed = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._steps)

    def queue(self, step: Step) -> None:
        self._steps.append(self._beats(step))

    def rewind(self, step: Step, log_length: int) -> None:
        self._stage.settle(step.changes)
        self._stage.acting = self._stage.world.get(BATTLE, Turn).active
        del self.log[log_length:]

    def hurry(self) -> None:
        """Go to the end of all that is queued."""
        if self.busy:
            self.update(math.inf)
            self._stage.effects.clear()

    def update(self, seconds: float) -> None:
        self._elapsed += seconds
        self.idle_for = 0 if self._steps else self.idle_for + seconds
        while self._steps:
            beat = self._beat = self._beat or next(self._steps[0], None)
            if beat is None:
                self._steps.popleft()
            elif self._elapsed < beat.seconds:
                beat.tween(self._elapsed / beat.seconds)
                return
            else:
                beat.tween(1)
                self._beat, self._elapsed = None, self._elapsed - beat.seconds
        self._elapsed = 0

    def _beats(self, step: Step) -> Iterator[Beat]:
        for event in step.events:
            self.log.append(event)
            yield from clip_for(event, self._stage)
        self._stage.settle(step.changes)
