import subprocess
import sys

import pytest

from hullwalker.ai.driver import take_activation
from hullwalker.ai.opponents import OPPONENTS
from hullwalker.battle.battle import Battle, State
from hullwalker.battle.commands import Boost
from hullwalker.battle.field import Field
from hullwalker.battle.systems.turns import ready_units
from hullwalker.content.codec import decode, encode
from hullwalker.scenario.scenario import Placement

each_opponent = pytest.mark.parametrize("name", OPPONENTS)


def activation(battle, name):
    return [event.name for step in take_activation(battle, name) if step for event in step.events]


def finish(battle, name):
    while not battle.outcome:
        activation(battle, name)
    return battle.digest()


def test_the_menu_and_the_driver_do_not_wait_for_numpy():
    check = "import sys, hullwalker.ai.driver, hullwalker.cli.sides; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


@each_opponent
def test_each_call_plays_one_activation_or_a_pass(fields, name):
    battle = Battle.start(fields["mirror-square"], 1)
    while not battle.outcome:
        events = activation(battle, name)
        assert events.count("activation_started") + events.count("passed") == 1
        assert battle.outcome or battle.turn.active is None


@each_opponent
def test_it_finishes_an_activation_that_has_begun(fields, name):
    battle = Battle.start(fields["mirror-hex"], 1)
    battle.do(Boost(ready_units(battle.view(1))[0]))
    events = activation(battle, name)
    assert "activation_ended" in events
    assert "activation_started" not in events


@each_opponent
@pytest.mark.parametrize("place", ["mirror-hex", "hull-assault"])
def test_a_loaded_save_goes_on_as_the_battle_would_have(fields, content, name, place):
    battle = Battle.start(fields[place], 2)
    for _ in range(11):
        activation(battle, name)
    loaded = Battle(Field(battle.field.scenario, content), decode(encode(battle.state()), State))
    assert finish(loaded, name) == finish(battle, name)


@each_opponent
def test_it_leaves_its_view_as_it_found_it(fields, name):
    battle = Battle.start(fields["mirror-hex"], 3)
    for _ in range(12):
        activation(battle, name)
    assert battle.view(1).snapshot() == battle.view(2).snapshot() == battle.state().entities


@pytest.mark.parametrize("name", ["rusher", "veteran"])
def test_a_long_search_pauses_often(drill, name):
    maze = ["." * 40] * 20 + ["#" * 39 + "."] + ["." * 40] * 20
    field = drill(name, maze, Placement("skitter", 1, (0, 19)), Placement("skitter", 2, (0, 21)))
    slices = [*take_activation(field.battle, name), *take_activation(field.battle, name)]
    assert slices.count(None) > 20


@each_opponent
def test_every_machine_can_be_played_with_nowhere_to_go(drill, content, name):
    for unit in [unit for unit, chassis in content.units.items() if not chassis.ship]:
        field = drill(name, [".#."], Placement(unit, 1, (0, 0)), Placement("rifles", 2, (2, 0))).play(3)
        assert field.battle.outcome or field.battle.turn.round == 4
