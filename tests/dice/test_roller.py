from collections import Counter

import pytest

from hullwalker.dice.pool import Pool, Roll
from hullwalker.dice.roller import Roller, Throw


def throw(roll, *faces):
    roller, faces = Roller("loaded"), iter(faces)
    roller.die = lambda: next(faces)
    thrown = roller.throw(roll)
    assert list(faces) == []
    return thrown


def test_the_wild_die_rolls_again_on_every_six_and_plain_dice_do_not():
    roll = Roll(Pool(3, 2))
    assert throw(roll, 6, 6, 1, 6, 3) == Throw(roll, wild=(6, 6, 1), plain=(6, 3), total=24)


def test_under_a_cap_each_die_counts_at_most_the_cap_and_a_wild_six_still_rolls_again():
    assert throw(Roll(Pool(3), cap=4), 2, 4, 6).total == 2 + 4 + 4
    assert throw(Roll(Pool(1), cap=4), 6, 5).total == 4 + 4


def test_pips_are_never_capped():
    assert throw(Roll(Pool(1, 2), cap=1), 5).total == 3


@pytest.mark.parametrize("roll", [Roll(Pool(0, 2)), Roll(Pool(5, 2), cap=0)])
def test_a_pool_under_one_die_or_under_a_dash_totals_nothing(roll):
    assert throw(roll).total == 0


@pytest.mark.parametrize(("wild", "faces"), [(0, (6, 6)), (2, (6, 1, 6, 2)), (3, (6, 1, 6, 2))])
def test_any_number_of_the_dice_may_be_wild(wild, faces):
    assert throw(Roll(Pool(2), wild=wild), *faces).total == sum(faces)


def test_a_seed_fixes_the_dice():
    first, again, other = ([roller.die() for _ in range(30)] for roller in map(Roller, "aab"))
    assert first == again != other


def test_a_weighted_choice_follows_its_weights():
    roller = Roller("weights")
    picked = Counter(roller.weighted({"never": 0, "rare": 1, "common": 3}) for _ in range(4000))
    assert picked.keys() == {"rare", "common"}
    assert picked["rare"] == pytest.approx(1000, abs=110)  # four standard deviations
