from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hullwalker.battle import refusals
from hullwalker.battle.battle import Battle, State
from hullwalker.battle.commands import Boost, Convert
from hullwalker.battle.field import Field
from hullwalker.battle.refusals import RefusedError
from hullwalker.content.catalogue import Content
from hullwalker.content.codec import decode, encode
from hullwalker.scenario.scenario import Scenario
from tests.battle.chaos import assert_sound, commands_of, random_field, random_fleets, random_steps
from tests.sandbox import MISS

SEEDS = st.integers(0, 2**32)


def start(content, seed, make=random_field, **terms):
    return Battle.start(make(Random(seed), content, **terms), seed)


def test_a_refused_command_raises_and_changes_nothing(field):
    dart = field.place("dart", mode="bike")
    before = field.battle.digest()
    with pytest.raises(RefusedError) as refused:
        field.battle.do(Convert(dart, "bike"))
    assert refused.value.args == (refusals.AlreadyInMode("bike"),)
    assert field.battle.digest() == before


def test_undo_takes_back_commands_as_far_as_the_start_of_the_activation(field):
    kestrel, _ = field.place("kestrel", mode="jet"), field.enemy("bastion", (9, 0))
    before = field.battle.state()
    field.do(Boost(kestrel))
    field.advance(kestrel, 3)
    field.do(Convert(kestrel, "walker"))
    for _ in range(3):
        field.battle.undo()
    assert field.battle.state() == before
    assert (field.cell(kestrel), field.move_left(kestrel)) == ((0, 0), 9)
    assert not field.battle.can_undo


def test_nothing_before_a_roll_of_the_dice_can_be_undone(field):
    kestrel, bastion = field.place("kestrel", mode="walker"), field.enemy("bastion", (5, 0))
    field.advance(kestrel, 1)
    field.fire(kestrel, bastion, *MISS)
    assert not field.battle.can_undo
    field.advance(kestrel, 1)
    field.battle.undo()
    assert field.cell(kestrel) == (1, 0)
    assert not field.battle.can_undo


def test_the_same_seed_gives_the_same_battle_and_another_seed_another(content):
    field, digests = random_field(Random(1), content, rounds=2), []
    for seed in (7, 7, 8):
        with Battle.start(field, seed) as battle:
            list(random_steps(battle))
            digests.append((battle.digest(), battle.log))
    assert digests[0] == digests[1] != digests[2]


def assert_it_ends_and_is_sound_at_every_step(battle):
    assert_sound(battle)
    for _ in random_steps(battle):
        assert_sound(battle)
    assert battle.turn.round <= battle.field.scenario.rounds


@settings(max_examples=25)
@given(SEEDS)
def test_random_play_ends_and_is_sound_at_every_step(content, seed):
    with start(content, seed, rounds=3) as battle:
        assert_it_ends_and_is_sound_at_every_step(battle)


@settings(max_examples=10)
@given(SEEDS)
def test_random_play_with_ships_ends_and_is_sound_at_every_step(content, seed):
    with start(content, seed, random_fleets, rounds=3) as battle:
        assert_it_ends_and_is_sound_at_every_step(battle)


@pytest.mark.parametrize("make", [random_field, random_fleets])
@settings(max_examples=10)
@given(seed=SEEDS)
def test_undo_restores_the_digest_the_log_and_the_views(content, make, seed):
    with start(content, seed, make, rounds=2) as battle, start(content, seed, make, rounds=2) as twin:
        before = battle.digest(), list(battle.log)
        for command in commands_of(twin):
            if not battle.do(command).rolled:
                battle.undo()
                assert (battle.digest(), battle.log) == before
                assert battle.view(1).snapshot() == battle.state().entities
                battle.do(command)
            before = battle.digest(), list(battle.log)
        assert battle.digest() == twin.digest()


@settings(max_examples=10)
@given(SEEDS, st.floats(0, 1))
def test_saving_and_loading_in_mid_activation_changes_nothing_that_follows(content, seed, how_far):
    with start(content, seed, rounds=3) as twin:
        commands = commands_of(twin)
    with start(content, seed, rounds=3) as battle:
        remaining = iter(commands)
        for done, command in enumerate(remaining):
            battle.do(command)
            if done >= how_far * len(commands) * 0.8 and battle.turn.active is not None:
                break
        saved = encode((battle.field.scenario, content, battle.state()))
        scenario, records, state = decode(saved, tuple[Scenario, Content, State])
        with Battle(Field(scenario, records), state) as loaded:
            assert loaded.state() == battle.state()
            for command in remaining:
                assert loaded.do(command) == battle.do(command)
            assert loaded.digest() == battle.digest()
