from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from hullwalker.battle.battle import Battle
from hullwalker.battle.commands import Boost, Move
from hullwalker.battle.reach import Reach
from hullwalker.battle.stance import acting, stance_of
from hullwalker.battle.strides import Mover
from hullwalker.battle.systems.turns import ready_units
from tests.battle.chaos import random_field


def test_it_takes_the_long_way_round_a_hazard_if_it_can(squares):
    field = squares("..m..", ".....")
    route = field.reach(field.place("sprint", mode="car")).route((3, 1))
    assert route.dangers == 0


def test_it_takes_a_risk_to_get_where_no_safe_route_goes(board):
    field = board("..m..")
    car = field.place("sprint", mode="car")
    assert field.reach(car).route((3, 0)).dangers == 1
    assert Reach(field.world, acting(field.world, car), most_dangers=0).route((3, 0)) is None


def every_route(reach, facings):
    routes = ((cell, facing, reach.route(cell, facing)) for cell in reach.arrivals for facing in facings)
    return [(cell, facing, route) for cell, facing, route in routes if route and route.path()]


@settings(max_examples=40)
@given(st.integers(0, 2**32), st.integers(0, 2))
def test_every_previewed_route_is_accepted_and_costs_what_it_said(content, seed, boosts):
    with Battle.start(random_field(Random(seed), content), seed) as battle:
        world = battle.view(battle.turn.side)
        unit = ready_units(world)[0]
        supposed = acting(world, unit)
        for _ in range(boosts):
            supposed = supposed.boosted()
        routes = every_route(Reach(world, supposed), world.grid.facings)
        for _ in range(boosts):
            battle.do(Boost(unit))

        mover = Mover(world, acting(world, unit))
        for cell, facing, route in routes:
            assert battle.check(Move(unit, route.path())) is None
            end = mover.follow(route.path())
            assert (end.cell, end.facing, end.spent, end.dangers) == (
                cell,
                facing,
                route.spent,
                route.dangers,
            )

        for cell, facing, route in [entry for entry in routes if not entry[2].dangers][::9]:
            battle.do(Move(unit, route.path()))
            moved = stance_of(world, unit)
            assert (moved.cell, moved.facing, moved.activation.spent) == (cell, facing, route.spent)
            battle.undo()
