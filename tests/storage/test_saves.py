import codecs
import errno
import json
import os
import shutil
from pathlib import Path
from threading import Event

import pytest

from hullwalker.ai.driver import take_activation
from hullwalker.battle.commands import Boost, Concede
from hullwalker.battle.systems.turns import ready_units
from hullwalker.errors import UserError
from hullwalker.storage import saves
from hullwalker.storage.save_folder import Summary, latest_unfinished, list_saves, saves_folder
from hullwalker.tiled.shelf import open_map
from hullwalker.ui.match import Match
from tests.storage.edits import component, drop

PLAYERS = {1: "human", 2: "rusher"}


@pytest.fixture(scope="module")
def ground(content):
    return open_map("mirror-hex", content)


@pytest.fixture
def match(ground, content):
    match = Match.begin(*ground, content, PLAYERS, seed=7)
    yield match
    match.close()


def play(match, activations=1):
    for _ in range(activations):
        if not match.battle.outcome:
            list(take_activation(match.battle, "rusher"))


def autosave(match):
    match.autosave()
    match.wait_for_autosave()


def state_in(path):
    loaded = Match.load(path)
    state = loaded.battle.state()
    loaded.close()
    return state


def files():
    return {path: path.read_bytes() for path in saves_folder().iterdir()}


def test_a_battle_saved_and_loaded_all_along_reaches_the_same_end(match):
    relay = Match.load(match.save("start"))
    while not relay.battle.outcome:
        play(relay, 3)
        relay = Match.load(relay.save("on"))
    play(match, 1000)
    assert relay.battle.state() == match.battle.state()
    assert (relay.players, relay.picture) == (PLAYERS, match.picture)
    assert relay.battle.field.content == match.battle.field.content


def test_a_battle_keeps_one_autosave_which_holds_its_latest_state(match):
    for _ in range(4):
        play(match)
        match.autosave()
    match.wait_for_autosave()
    (path,) = files()
    assert state_in(path) == match.battle.state()


def test_autosave_does_not_wait_for_the_disk(match, monkeypatch):
    disk, write = Event(), saves.write_whole
    monkeypatch.setattr(saves, "write_whole", lambda *file: disk.wait(10) and write(*file))
    match.autosave()
    assert not list_saves()
    disk.set()
    match.close()
    assert len(list_saves()) == 1


def test_closing_keeps_an_activation_that_is_under_way(match):
    autosave(match)
    match.battle.do(Boost(ready_units(match.battle.view(1))[0]))
    state = match.battle.state()
    match.close()
    assert [state_in(path) for path in files()] == [state]


def test_each_battle_has_its_own_autosave_and_continue_takes_the_latest(match):
    autosave(match)
    rematch = match.restarted()
    autosave(rematch)
    assert len(files()) == 2
    assert state_in(latest_unfinished()[0]) == rematch.battle.state()


def test_continuing_a_battle_carries_its_autosave_on(match):
    autosave(match)
    continued = Match.load(latest_unfinished()[0])
    play(continued)
    autosave(continued)
    assert [state_in(path) for path in files()] == [continued.battle.state()]


def test_two_copies_of_the_game_that_continue_one_battle_each_keep_their_progress(match):
    autosave(match)
    other = Match.load(latest_unfinished()[0])
    play(other, 2)
    autosave(other)
    states = [match.battle.state(), other.battle.state()]
    match.close()
    other.close()
    assert sorted((state_in(path) for path in files()), key=lambda state: len(state.log)) == states


def test_playing_on_from_a_named_save_spares_it_and_the_later_progress(match):
    early = match.save("early")
    play(match, 4)
    autosave(match)
    before = files()
    again = Match.load(early)
    play(again)
    autosave(again)
    again.battle.do(Concede(1))
    again.close()
    assert files() == before


def test_a_players_copy_of_an_autosave_is_never_deleted(match):
    autosave(match)
    copy = Path(shutil.copy(latest_unfinished()[0], saves_folder() / "mine.json"))
    again = Match.load(copy)
    play(again)
    autosave(again)
    assert copy.exists()


def test_a_finished_battle_leaves_nothing_to_continue(match):
    autosave(match)
    match.battle.do(Concede(1))
    autosave(match)
    assert not files()
    match.save("the end")
    assert latest_unfinished() is None


@pytest.mark.parametrize("name", ["<b>Ёж</b> [red] & ../x", "CON", "a" * 300, r"C:\u0000", "x-auto"])
def test_a_name_is_only_text_and_using_it_twice_loses_nothing(match, home, name):
    first, state = match.save(name), match.battle.state()
    play(match)
    second = match.save(name)
    assert {path for path in home.rglob("*") if path.is_file()} == {first, second}
    assert [file.summary for file in list_saves()] == [Summary(name, "Mirror Downs", 1, PLAYERS, False)] * 2
    assert state_in(first) == state


def test_a_full_disk_is_reported_and_spoils_nothing(match, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    autosave(match)
    before = files()
    play(match)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        autosave(match)
        with pytest.raises(UserError, match="No space left"):
            match.save("mine")
    assert "No space left" in match.save_problem
    assert files() == before
    autosave(match)
    assert match.save_problem is None


def test_a_file_in_the_folders_place_is_reported(match, home):
    home.mkdir()
    saves_folder().write_text("in the way")
    autosave(match)
    assert match.save_problem.startswith("Autosave failed")
    assert list_saves() == []


def test_a_save_from_a_windows_editor_loads(match):
    path = match.save("Ёж")
    text = json.dumps(json.loads(path.read_bytes()), indent=2, ensure_ascii=False)
    path.write_bytes(codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode())
    assert state_in(path) == match.battle.state()
    assert list_saves()[0].summary.name == "Ёж"


def test_a_save_of_the_first_format_still_plays():
    match = Match.load(Path(__file__).with_name("save-1.json"))
    assert match.battle.turn.round == 2
    play(match, 1000)
    assert match.battle.outcome


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "truncated"),
        (lambda data: b"", "truncated"),
        (lambda data: b"[]", "Expected `object`"),
        (lambda data: b"\xff" + data, "not UTF-8"),
        (lambda data: b'{"version": 2, "all": "new"}', "newer Hullwalker"),
        (lambda data: b'{"a":' * 100_000, "damaged"),
        (lambda data: data.replace(b"Mirror", rb"\u0000"), "null character"),
    ],
)
def test_an_unreadable_file_says_why_and_hides_no_other(match, spoil, cause):
    good, bad = match.save("good"), match.save("bad")
    bad.write_bytes(spoil(bad.read_bytes()))
    before = files()
    with pytest.raises(UserError, match=cause):
        Match.load(bad)
    assert cause in str({file.path: file.summary for file in list_saves()}[bad])
    assert latest_unfinished()[0] == good
    assert files() == before


EDITS = {
    "its Turn component is missing": lambda save: drop(save, "Turn"),
    "its Parts component is missing": lambda save: drop(save, "Parts"),
    "has no unit to move": lambda save: drop(save, "Waiting"),
    "there is no weapon": lambda save: drop(save, "Armament"),
    "is off the board": lambda save: component(save, "Position").update(cell=[99, 99]),
    'no facing "6"': lambda save: component(save, "Position").update(facing=6),
    'no mode "boat"': lambda save: component(save, "Modes").update(current="boat"),
    'no chassis "ghost"': lambda save: component(save, "Stats").update(chassis="ghost"),
    "its core is -1": lambda save: component(save, "Parts")["left"].update(core=-1),
    'no side "3"': lambda save: component(save, "Turn").update(side=3),
    "not a dice pool": lambda save: component(save, "Crew")["pilot"].update(wits="lots"),
    'the log: there is no unit "999"': lambda save: save["state"]["log"].append(
        {"type": "fell", "unit": 999}
    ),
    'no terrain "lava"': lambda save: save["setup"]["scenario"]["board"]["sites"].append([[99, 99], "lava"]),
    'no opponent "wizard"': lambda save: save["setup"]["players"].update({"2": "wizard"}),
    'no player for side "2"': lambda save: save["setup"]["players"].pop("2"),
    "image 0 is broken": lambda save: save["setup"]["picture"]["images"][0].update(file="AAAA"),
    "outside its image": lambda save: save["setup"]["picture"]["stamps"][0].update(cut=[0, 0, 8000, 1]),
    'no entry for "mecha"': lambda save: save["setup"]["content"]["rules"]["caps"]["hit"].pop("mecha"),
}


@pytest.mark.parametrize("cause", EDITS)
def test_an_unsound_save_is_refused_by_its_cause_and_left_alone(match, cause):
    path = match.save("edited")
    save = json.loads(path.read_bytes())
    EDITS[cause](save)
    path.write_text(json.dumps(save))
    before = files()
    with pytest.raises(UserError, match=cause):
        Match.load(path)
    assert files() == before
