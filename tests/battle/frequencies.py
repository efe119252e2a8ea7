"""Compares what fair dice do with what a preview said."""

from math import exp, lgamma, log

from msgspec.structs import replace

from hullwalker.battle.battle import Battle

TRIALS = 800
# The tests make under 1000 comparisons, so true previews would fail them for under one set of seeds in 100.
SIGNIFICANCE = 1e-5


def assert_likely(seen, trials, chance, what):
    """An exact two-sided binomial test."""
    chance = min(max(chance, 1e-12), 1 - 1e-12)

    def exactly(count):
        ways = lgamma(trials + 1) - lgamma(count + 1) - lgamma(trials - count + 1)
        return exp(ways + count * log(chance) + (trials - count) * log(1 - chance))

    tail = min(sum(map(exactly, range(seen + 1))), sum(map(exactly, range(seen, trials + 1))))
    assert 2 * tail > SIGNIFICANCE, f"{what}: {seen} of {trials}, where the preview gave {chance:.2%}"


def trials(field, command, count=TRIALS):
    """The events of one command from one position, with fair dice of many seeds."""
    state = field.battle.state()
    for seed in range(count):
        with Battle(field.field, replace(state, seed=seed)) as battle:
            yield battle.do(command).events
