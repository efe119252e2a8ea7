import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hullwalker.dice.odds import chances_of_margins, raised_to, spread_of
from hullwalker.dice.pool import Pool, Roll
from tests.dice.oracle import die_of, pools


def rolls(most_dice):
    return st.builds(Roll, pools(most_dice), st.integers(0, 6), st.integers(0, 2))


def assert_same(spread, die):
    assert list(spread) == pytest.approx(
        [float(die.probability(total)) for total in range(len(spread))], abs=1e-8
    )
    assert spread.sum() == pytest.approx(1)


@settings(max_examples=40)
@given(rolls(12))
def test_a_spread_agrees_with_icepool(roll):
    assert_same(spread_of(roll), die_of(*roll))


@settings(max_examples=20)
@given(rolls(4), st.integers(0, 200))
def test_a_raised_spread_agrees_with_icepool(roll, floor):
    assert_same(raised_to(spread_of(roll), floor), die_of(*roll).clip(floor, None))


@settings(max_examples=20)
@given(rolls(5), rolls(5))
def test_margins_agree_with_icepool(first, second):
    margins, difference = (-500, -3, 0, 4, 16, 500), die_of(*first) - die_of(*second)
    expected = [float(difference.probability(">=", margin)) for margin in margins]
    assert chances_of_margins(spread_of(first), spread_of(second), margins) == pytest.approx(
        expected, abs=1e-8
    )


def test_one_wild_die_never_totals_six():
    assert list(spread_of(Roll(Pool(1)))[5:8]) == pytest.approx([1 / 6, 0, 1 / 36])
