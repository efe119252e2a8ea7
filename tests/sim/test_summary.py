from hullwalker.sim.games import Game
from hullwalker.sim.summary import Times, times_of, wins_of


def game(winner=None, times=()):
    return Game(0, winner, 1, "", {}, {1: list(times)})


def test_every_side_is_counted_even_with_no_wins():
    assert wins_of([game(1), game(), game(1)], (1, 3)) == {"1": 2, "3": 0, "draw": 1}


def test_times_pool_the_activations_of_all_games():
    games = [game(times=range(51, 101)), game(times=range(1, 51))]
    assert times_of(games, 1) == Times(mean=50.5, p95=95, max=100)


def test_a_side_that_never_had_a_turn_took_no_time():
    assert times_of([game()], 1) == Times(0, 0, 0)
