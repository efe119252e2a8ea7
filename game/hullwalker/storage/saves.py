"""Writes a battle to JSON and reads it back, with all that it needs from the map and the roster."""

from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from hullwalker.battle.battle import State
from hullwalker.battle.components import Outcome, Turn
from hullwalker.battle.world import BATTLE
from hullwalker.content.catalogue import Content
from hullwalker.content.codec import decode
from hullwalker.errors import UserError
from hullwalker.scenario.picture import Picture
from hullwalker.scenario.scenario import Scenario
from hullwalker.storage.files import write_whole
from hullwalker.storage.save_folder import VERSION, Summary, fresh_path, is_autosave, reading
from hullwalker.storage.soundness.content import content_faults
from hullwalker.storage.soundness.scenario import picture_faults, scenario_faults
from hullwalker.storage.soundness.state import StateCheck
from hullwalker.storage.soundness.terms import Faults, unknown, within


class Setup(Struct, frozen=True):
    """The part of a save that stays the same all through a battle."""

    scenario: Scenario
    picture: Picture
    content: Content
    players: dict[int, str]


class Save(Struct, frozen=True):
    setup: Setup
    state: State


def read_save(path: Path, known_players: Collection[str]) -> Save:
    with reading(path) as text:
        save = decode(text, Save)
    for fault in _faults(save, known_players):
        raise UserError(f"This save is damaged: {fault}")
    return save


def _faults(save: Save, known_players: Collection[str]) -> Faults:
    scenario, content, players = save.setup.scenario, save.setup.content, save.setup.players
    yield from content_faults(content)
    yield from within("the map", scenario_faults(scenario, content))
    yield from within("the picture", picture_faults(save.setup.picture, scenario.board.layout))
    yield from unknown("opponent", players.values(), known_players)
    yield from unknown("player for side", scenario.sides, players)
    yield from unknown("side", players, scenario.sides)
    yield from StateCheck(save.state, scenario, content).faults()


class Saver:
    """Keeps one battle on disk. Each autosave is a new file, and only then is the one before deleted."""

    def __init__(self, setup: Setup, loaded: tuple[Path, State] | None = None) -> None:
        self.problem: str | None = None
        """Why the last autosave failed."""
        self._setup = setup
        self._kept = loaded
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
        self._latest: Future[None] | None = None

    @property
    def has_begun(self) -> bool:
        return self._latest is not None

    def autosave(self, state: State) -> None:
        """Returns at once. A state that is still waiting to be written gives way to this one."""
        if self._latest:
            self._latest.cancel()
        self._latest = self._writer.submit(self._keep, state)

    def save(self, name: str, state: State) -> Path:
        try:
            return self._write(name, state)
        except OSError as error:
            raise UserError(f"Cannot save: {error.strerror}") from None

    def wait(self) -> None:
        if self._latest:
            self._latest.result()

    def close(self) -> None:
        self._writer.shutdown()

    def _keep(self, state: State) -> None:
        before = self._kept
        try:
            if _is_finished(state):  # there is nothing left to continue
                self._kept = None
            elif before is None or before[1] != state or not before[0].exists():
                self._kept = self._write(None, state), state
        except OSError as error:
            self.problem = f"Autosave failed: {error.strerror}"
            return
        self.problem = None
        if before and before is not self._kept and is_autosave(before[0]):
            with suppress(OSError):  # one autosave too many does no harm
                before[0].unlink()

    def _write(self, name: str | None, state: State) -> Path:
        turn = next(each for each in state.entities[BATTLE] if isinstance(each, Turn))
        title, players = self._setup.scenario.title, self._setup.players
        summary = Summary(name, title, turn.round, players, _is_finished(state))
        path = fresh_path(automatic=name is None)
        write_whole(path, _encode(_Document(VERSION, summary, state, self._encoded_setup)) + b"\n")
        return path

    @cached_property
    def _encoded_setup(self) -> Raw:
        return Raw(_encode(self._setup))


class _Document(Struct):
    version: int
    summary: Summary
    state: State
    setup: Raw


def _is_finished(state: State) -> bool:
    return any(isinstance(each, Outcome) for each in state.entities[BATTLE])


def _encode(record: Struct) -> bytes:
    """Unlike `codec.encode`, this takes `Raw`, and is quick enough not to hold up the window's thread."""
    return msgspec.json.encode(record, enc_hook=repr)
