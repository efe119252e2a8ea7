"""A battle as it is played in the window: with its picture, its players and its saves."""

import random
from pathlib import Path
from typing import Self

from hullwalker.ai.opponents import HUMAN, OPPONENTS
from hullwalker.battle.battle import Battle, State
from hullwalker.battle.field import Field
from hullwalker.content.catalogue import Content
from hullwalker.scenario.picture import Picture
from hullwalker.scenario.scenario import Scenario
from hullwalker.storage.saves import Saver, Setup, read_save

_SEEDS = 1_000_000_000


class Match:
    def __init__(
        self,
        setup: Setup,
        battle: Battle,
        loaded: tuple[Path, State] | None = None,
        *,
        autosaves: bool = True,
    ) -> None:
        self.autosaves = autosaves
        self.battle, self.picture, self.players = battle, setup.picture, setup.players
        self._saver = Saver(setup, loaded)
        self._closed = False

    @classmethod
    def begin(
        cls,
        scenario: Scenario,
        picture: Picture,
        content: Content,
        players: dict[int, str],
        seed: int | None = None,
        *,
        autosaves: bool = True,
    ) -> Self:
        battle = Battle.start(Field(scenario, content), random.randrange(_SEEDS) if seed is None else seed)
        return cls(Setup(scenario, picture, content, dict(players)), battle, autosaves=autosaves)

    @classmethod
    def load(cls, path: Path) -> Self:
        save = read_save(path, known_players=[HUMAN, *OPPONENTS])
        battle = Battle(Field(save.setup.scenario, save.setup.content), save.state)
        return cls(save.setup, battle, loaded=(path, save.state))

    def restarted(self) -> Self:
        """The same map and players, with new dice."""
        field = self.battle.field
        return self.begin(field.scenario, self.picture, field.content, self.players, autosaves=self.autosaves)

    @property
    def save_problem(self) -> str | None:
        """Why the last autosave failed, if it did."""
        return self._saver.problem

    def autosave(self) -> None:
        """Returns at once: another thread does the writing."""
        if self.autosaves:
            self._saver.autosave(self.battle.state())

    def wait_for_autosave(self) -> None:
        self._saver.wait()

    def save(self, name: str) -> Path:
        """Raises `UserError` if it cannot. Names may repeat: no save is ever written over."""
        return self._saver.save(name, self.battle.state())

    def close(self) -> None:
        """Bring the autosave up to date, even in mid-activation, and close the battle."""
        if self._closed:
            return
        self._closed = True
        if self._saver.has_begun:
            self.autosave()
        self._saver.close()
        self.battle.close()
