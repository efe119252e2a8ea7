import pickle

import pytest

from hullwalker.dice.pool import Pool


@pytest.mark.parametrize(
    ("text", "pool", "written"),
    [("5D", Pool(5), "5D"), ("3D+2", Pool(3, 2), "3D+2"), (" 3d + 0 ", Pool(3), "3D"), ("0D", Pool(0), "0D")],
)
def test_pools_are_read_and_written_as_in_the_rules(text, pool, written):
    assert Pool.parse(text) == pool
    assert str(pool) == written


@pytest.mark.parametrize(
    "text", ["", "5", "D", "-1D", "3D-1", "3D+", "2.5D", "3D6", "3D+2D", "9" * 5000 + "D"]
)
def test_anything_else_is_refused_with_an_example(text):
    with pytest.raises(ValueError, match="write one like 5D"):
        Pool.parse(text)


def test_too_many_dice_are_refused_with_the_limit():
    with pytest.raises(ValueError, match="the limit is 60D"):
        Pool.parse("61D")


def test_dice_and_pips_add_apart_and_dice_stop_at_none():
    assert Pool(3, 2) + Pool(1, 2) == Pool(4, 4)
    assert Pool(3, 2).plus(-5) == Pool(0, 2)


def test_pools_rank_by_dice_and_then_pips():
    assert sorted([Pool(4), Pool(3, 2), Pool(3)]) == [Pool(3), Pool(3, 2), Pool(4)]


def test_a_pool_sent_to_another_process_is_still_equal():
    assert pickle.loads(pickle.dumps(Pool(3, 2))) == Pool(3, 2)
