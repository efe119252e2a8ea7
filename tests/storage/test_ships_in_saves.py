import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from hullwalker.battle.battle import Battle, State
from hullwalker.content.codec import decode, encode
from hullwalker.errors import UserError
from hullwalker.storage.soundness.scenario import scenario_faults
from hullwalker.storage.soundness.state import StateCheck
from hullwalker.tiled.shelf import open_map
from hullwalker.ui.match import Match
from tests.battle.chaos import assert_sound, commands_of, random_fleets
from tests.storage.edits import component, drop, entity_with

PLAYERS = {1: "random", 2: "random"}


@settings(max_examples=5)
@given(seed=st.integers(0, 2**32))
def test_a_fleet_action_loaded_after_every_command_goes_on_the_same(content, seed):
    field = random_fleets(Random(seed), content, rounds=2)
    assert next(scenario_faults(field.scenario, content), None) is None
    with Battle.start(field, seed) as twin, Battle.start(field, seed) as battle:
        for command in commands_of(twin):
            state = decode(encode(replace(battle.state(), log=())), State)
            with Battle(field, state) as loaded:
                assert loaded.do(command) == battle.do(command)
                assert next(StateCheck(loaded.state(), field.scenario, content).faults(), None) is None


@pytest.mark.parametrize("name", ["hull-assault", "carrier-raid", "broadside"])
def test_random_play_of_a_ship_scenario_is_sound_and_survives_saving_in_mid_activation(content, name):
    ground = open_map(name, content)
    match, relay = (Match.begin(*ground, content, PLAYERS, seed=3) for _ in range(2))
    commands = commands_of(match.battle)
    saving_after = Random(name).sample(commands, 4)
    for command in commands:
        relay.battle.do(command)
        assert_sound(relay.battle)
        if any(command is each for each in saving_after):
            relay = Match.load(relay.save("on"))
    assert relay.battle.state() == match.battle.state()


def beside(kind, **extra):
    """An edit that gives one more component to an entity that has this kind."""
    return lambda save: entity_with(save, kind).append(extra)


def turn_the_hull(save, **place):
    next(each for each in entity_with(save, "Hull") if each["type"] == "Position").update(place)


def lose_a_whole_section(save):
    hull = component(save, "Hull")
    hull["lost"] = hull["sections"][:1]


EDITS = {
    "its Section component is missing": lambda save: drop(save, "Section"),
    "its Mounted component is missing": lambda save: drop(save, "Mounted"),
    'no ship "1"': lambda save: component(save, "Inside").update(ship=1),
    "no deck plan": lambda save: component(save, "Hull").update(plans={}),
    "do not match its sections": lambda save: component(save, "Hull")["mounts"].pop(),
    "there is no section": lambda save: component(save, "Section").update(ship=1),
    "has broken away, but": lose_a_whole_section,
    'no berth "99"': lambda save: component(save, "Mounted").update(berth=99),
    'no heading "1"': lambda save: turn_the_hull(save, facing=1),
    "is off the board, or on another": lambda save: turn_the_hull(save, cell=[0, 0]),
    "number of dice is 1000": lambda save: component(save, "Sensors").update(dice=1000),
    "its count is -1": beside("Engine", type="Wards", blocks=-1),
    'no mode "kite"': beside("Hull", type="Converting", mode="kite"),
    'no side "4"': beside("Hull", type="Prize", taken_from=4),
    "cannot be inside a ship": beside("Inside", type="Position", cell=[0, 0], facing=0),
    'no hangar "1"': lambda save: component(save, "Inside").update(hangar=1),
    "its Boarder component is missing": lambda save: component(save, "Inside").update(hangar=None),
    'no ship "2"': beside("Inside", type="Charge", ship=2, berth=0, round=1),
    'no condition "adrift"': lambda save: save["setup"]["content"]["rules"]["conditions"].pop("adrift"),
    "its area is 9000": lambda save: save["setup"]["content"]["weapons"]["deck-mortar"].update(blast=9000),
}


@pytest.fixture(scope="module")
def carrier_raid(content):
    return open_map("carrier-raid", content)


@pytest.mark.parametrize("cause", EDITS)
def test_a_save_with_an_unsound_ship_is_refused_by_its_cause(carrier_raid, content, cause):
    path = Match.begin(*carrier_raid, content, PLAYERS, seed=1).save("edited")
    save = json.loads(path.read_bytes())
    EDITS[cause](save)
    path.write_text(json.dumps(save))
    with pytest.raises(UserError, match=cause):
        Match.load(path)
