import gc

import esper
import pytest

from hullwalker.battle.components import Ammo, Position, Waiting
from hullwalker.battle.world import Change, World, per_entity, per_world


@pytest.fixture
def world(field):
    with World(field.field, {7: [Ammo(7)], 3: [Waiting(), Ammo(3)], 5: [Waiting()]}) as world:
        yield world


def test_queries_go_in_order_of_id_however_the_world_was_built(world):
    world.put(1, Ammo(1))
    assert world.each(Ammo) == [(1, Ammo(1)), (3, Ammo(3)), (7, Ammo(7))]
    assert list(world.snapshot().items())[:2] == [(1, (Ammo(1),)), (3, (Ammo(3), Waiting()))]


def test_a_query_sees_a_replaced_or_removed_component_at_once(world):
    world.each(Ammo)
    world.update(7, Ammo, rounds=6)
    world.remove(3, Ammo, Position)
    assert world.each(Ammo) == [(7, Ammo(6))]


def test_a_missing_entity_has_nothing(world):
    assert world.find(99, Ammo) is None
    assert not world.has(5, Ammo)


def test_a_new_entity_follows_the_highest_id_even_one_that_is_empty(world):
    world.remove(7, Ammo)
    with world.copy() as copy:
        assert world.spawn(Ammo(1)) == copy.spawn(Ammo(1)) == 8


def test_a_copy_goes_its_own_way(world):
    with world.copy() as copy:
        assert copy.each(Ammo) == world.each(Ammo)
        copy.put(3, Ammo(0))
        world.put(7, Ammo(1))
        assert copy.each(Ammo) == [(3, Ammo(0)), (7, Ammo(7))]
        assert world.each(Ammo) == [(3, Ammo(3)), (7, Ammo(1))]


def test_the_journal_holds_net_changes_which_can_be_followed_and_reversed(world):
    with world.copy() as copy:
        before = world.snapshot()
        for entity, rounds in [(3, 2), (3, 1), (7, 0), (7, 7), (5, 5)]:
            world.put(entity, Ammo(rounds))
        world.remove(5, Waiting)
        changes = world.take_changes()
        assert changes == (Change(3, Ammo(3), Ammo(1)), Change(5, None, Ammo(5)), Change(5, Waiting(), None))
        assert world.take_changes() == ()
        copy.apply(changes)
        assert copy.snapshot() == world.snapshot()
        copy.apply(change.reversed() for change in changes)
        assert copy.snapshot() == before


def test_a_remembered_value_lasts_until_what_it_depends_on_changes(world):
    own = per_entity(lambda world, entity: [world.get(entity, Ammo)])
    shared = per_world(lambda world: world.each(Ammo))
    first_own, first_shared = own(world, 3), shared(world)
    assert shared(world) is first_shared
    world.put(7, Ammo(0))
    assert own(world, 3) is first_own
    assert shared(world) != first_shared
    world.put(3, Ammo(0))
    assert own(world, 3) == [Ammo(0)]


def test_closing_or_dropping_a_world_frees_its_context_and_no_other(world):
    gc.collect()
    before = set(esper.list_worlds())
    closed, dropped = world.copy(), world.copy()
    assert len(esper.list_worlds()) == len(before) + 2
    closed.close()
    closed.close()
    del dropped
    assert set(esper.list_worlds()) == before
    assert world.get(3, Ammo) == Ammo(3)
