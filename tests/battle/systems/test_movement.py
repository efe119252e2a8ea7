import pytest
from msgspec.structs import replace

from hullwalker.battle import refusals
from hullwalker.battle.commands import Boost, Convert, Move
from hullwalker.battle.components import Modes, Position
from hullwalker.battle.events import ActivationStarted, ControlChecked, DamageRolled, Jumped, Moved
from hullwalker.dice.pool import Pool
from tests.sandbox import GLANCING, HEAVY, NONE, PASS, names, only

# A mecha on legs, on wheels and on tracks; then a striker on legs and on wheels.
MOVERS = [("sprint", "walker"), ("sprint", "car"), ("bastion", "tank"), ("dart", "suit"), ("dart", "bike")]
COSTS = {
    ".": (1, 1, 1, 1, 1),
    "=": (1, 0.5, 1, 1, 0.5),
    "s": (1, 2, 1, 1, 2),
    "m": (2, 3, 2, 2, 3),
    "i": (1, 1, 1, 1, 1),
    "r": (2, 3, 2, 2, 3),
    "f": (2, 3, 2, 2, 3),
    "B": (None, None, None, 2, 2),
    "#": (None,) * 5,
    "w": (2, None, 3, 2, None),
    "W": (None,) * 5,
    "_": (None,) * 5,
    "d": (None,) * 5,
}


@pytest.mark.parametrize("letter", COSTS)
def test_each_gait_pays_the_terrains_price(board, letter):
    paid = []
    for chassis, mode in MOVERS:
        field = board("." + letter)
        paid.append(field.cost(field.place(chassis, mode=mode), (1, 0)))
    assert tuple(paid) == COSTS[letter]


def test_a_move_goes_cell_by_cell_and_may_be_split(field):
    skitter = field.place("skitter")
    assert field.advance(skitter, 2) == [
        ActivationStarted(skitter),
        Moved(skitter, (1, 0), 0),
        Moved(skitter, (2, 0), 0),
    ]
    field.advance(skitter, 3)
    assert field.move_left(skitter) == 0
    assert not field.can_move(skitter, (6, 0))


@pytest.mark.parametrize("path", [(), (((2, 0), 0),), (((1, 0), 99),), (((-1, 0), 3),), (((0, 0), 0),)])
def test_a_path_must_be_steps_and_turns_on_the_board(field, path):
    assert field.check(Move(field.place("skitter"), path)) == refusals.NoSuchPath()


def test_legs_step_any_way_and_end_facing_any_way_for_nothing(board):
    field = board()
    bulwark = field.place("bulwark", (4, 4))
    field.move(bulwark, (3, 4), (3, 3), (4, 3), 3)
    assert (field.cell(bulwark), field.stance(bulwark).facing) == ((4, 3), 3)


def test_a_diagonal_costs_half_as_much_again(squares):
    field = squares("...", ".r.", "..=")
    assert field.cost(field.place("skitter"), (1, 1)) == 3
    assert field.cost(field.place("sprint", (1, 1), mode="car", facing=(1, 1)), (2, 2)) == 0.75


@pytest.mark.parametrize(("rows", "allowed"), [((".#", "W."), False), ((".#", ".."), True)])
def test_a_diagonal_may_not_pass_between_two_impassable_cells(squares, rows, allowed):
    field = squares(*rows)
    assert field.can_move(field.place("skitter"), (1, 1)) == allowed


def test_wheels_enter_only_the_cell_ahead_or_reverse_at_double_cost(board):
    field = board()
    car = field.place("sprint", (4, 4), mode="car")
    assert not field.can_move(car, (4, 5))
    field.move(car, (3, 4))
    assert (field.move_left(car), field.stance(car).facing) == (4, 0)


@pytest.mark.parametrize(
    ("waypoints", "cost"),
    [([1], 1), ([(1, 0), 1], 1), ([(1, 0), 1, 1], 2), ([(1, 0), (2, 0), 1, 1], 3)],
)
def test_tracks_get_one_free_facing_step_after_each_cell(board, waypoints, cost):
    field = board()
    bastion = field.place("bastion")
    field.move(bastion, *waypoints)
    assert field.move_left(bastion) == 4 - cost


def test_a_hover_pays_one_a_cell_over_anything(board):
    field = board(".#W4Bf.")
    assert field.cost(field.place("kestrel", mode="hybrid"), (6, 0)) == 6


def test_flyers_pay_two_for_debris(board):
    field = board("_d", environment="space")
    assert field.cost(field.place("kestrel", mode="hybrid"), (1, 0)) == 2


@pytest.mark.parametrize("letter", "#B")
def test_a_flying_mecha_cannot_stop_on_a_wall_or_a_building(board, letter):
    field = board("." + letter)
    kestrel = field.place("kestrel", mode="hybrid")
    assert field.check(Move(kestrel, field.path(kestrel, (1, 0)))) == refusals.CannotStopThere()


def test_a_jet_cannot_reverse_or_sidestep(board):
    field = board()
    jet = field.place("kestrel", (4, 4), mode="jet")
    assert not field.can_move(jet, (3, 4))
    assert not field.can_move(jet, (4, 5))


def test_a_jet_turns_for_nothing_after_two_hexes_or_one_square(board):
    field = board()
    jet, run = field.place("kestrel", mode="jet"), {"hex": 2, "square": 1}[field.grid.kind]
    field.move(jet, *field.ahead(jet, run), 1)
    assert field.move_left(jet) == 9 - run


def test_a_jets_other_turns_cost_one_and_a_check_each(hexes):
    field = hexes()
    jet = field.place("kestrel", mode="jet")
    events = field.move(jet, (1, 0), 1, 1, dice=[17, 17])
    assert [event.difficulty for event in events if isinstance(event, ControlChecked)] == [17, 17]
    assert field.move_left(jet) == 6


def test_the_whole_move_always_buys_one_step(board):
    field = board("..ww")
    bastion = field.place("bastion", (1, 0))
    field.lose(bastion, "drive")
    assert field.move_left(bastion) == 2
    assert not field.can_move(bastion, (2, 0), (3, 0))
    field.advance(bastion, 1)
    assert field.move_left(bastion) == 0


def test_part_of_a_move_does_not_buy_a_step_that_costs_more(board):
    field = board("..r")
    assert not field.can_move(field.place("rifles"), (1, 0), (2, 0))


def test_climbing_a_level_costs_one_more_and_going_down_does_not(board):
    field = board("0110")
    skitter = field.place("skitter")
    assert [field.cost(skitter, (x, 0)) for x in (1, 2, 3)] == [2, 3, 4]


@pytest.mark.parametrize(("chassis", "row"), [("skitter", "02"), ("bastion", "02"), ("bastion", "20")])
def test_nothing_climbs_a_cliff_and_only_legs_go_down_one(board, chassis, row):
    field = board(row)
    assert not field.can_move(field.place(chassis), (1, 0))


def test_a_jump_does_two_dice_a_level(board):
    field = board("300")
    skitter = field.place("skitter")
    events = field.advance(skitter, 2, dice=NONE)
    assert only(Jumped, events) == Jumped(skitter, 3)
    assert only(DamageRolled, events).damage.roll.pool == Pool(6)
    assert field.cell(skitter) == (2, 0)


@pytest.mark.parametrize("before", [(), ("shaken",)])
def test_a_jump_that_shakes_it_cuts_its_path_short(hexes, before):
    field = hexes("300")
    bulwark = field.place("bulwark")
    field.afflict(bulwark, *before)
    field.advance(bulwark, 2, dice=[*HEAVY, "core"])
    assert field.cell(bulwark) == (1, 0)


def test_a_jump_that_hurts_does_not_spare_it_the_hazard_below(hexes):
    field = hexes("3i.")
    bulwark = field.place("bulwark")
    field.do(Boost(bulwark))
    assert only(ControlChecked, field.advance(bulwark, 2, dice=[*HEAVY, "core", PASS])).cause == "ice"


def test_surge_that_a_jump_used_up_buys_no_die_further_on(hexes):
    field = hexes("3.i")
    skitter = field.place("skitter")
    field.wear(skitter, {"core": 1})
    field.do(Boost(skitter))
    events = field.move(skitter, (1, 0), (2, 0), dice=[*GLANCING, "core", PASS], surge=True)
    assert only(ControlChecked, events).throw.roll.wild == 1
    assert field.stance(skitter).crew.surge == 0


def test_friends_can_be_passed_through_but_a_mecha_fills_its_cell(board):
    field = board("...")
    skitter, rifles = field.place("skitter"), field.place("rifles", (1, 0))
    assert field.cost(skitter, (1, 0)) is None
    assert field.cost(skitter, (2, 0)) == 2
    assert field.cost(rifles, (0, 0)) is None


def test_a_cell_holds_two_small_friends_and_no_third(board):
    field = board("..")
    dart, _, _ = field.place("dart"), field.place("rifles"), field.place("rifles", (1, 0))
    field.advance(dart, 1)
    third = field.place("rifles")
    assert field.cost(third, (1, 0)) is None


@pytest.mark.parametrize(("chassis", "mode"), [("rifles", "foot"), ("anvil", "hybrid")])
def test_enemies_can_only_be_flown_over(board, chassis, mode):
    field = board("...")
    kestrel = field.place("kestrel", mode="walker")
    field.enemy(chassis, (1, 0), mode=mode)
    assert not field.can_move(kestrel, (1, 0), (2, 0))
    field.do(Convert(kestrel, "hybrid"))
    assert field.can_move(kestrel, (1, 0), (2, 0))
    assert not field.can_move(kestrel, (1, 0))


@pytest.mark.parametrize(
    ("mode", "enemy", "enemy_mode", "cost"),
    [
        ("walker", "anvil", "walker", 2),
        ("walker", "dart", "suit", 2),
        ("walker", "rifles", "foot", 1),
        ("walker", "anvil", "hybrid", 1),
        ("hybrid", "anvil", "walker", 1),
    ],
)
def test_leaving_a_grounded_enemy_near_its_own_scale_costs_one_more(board, mode, enemy, enemy_mode, cost):
    field = board("...")
    field.enemy(enemy, (0, 0), mode=enemy_mode)
    assert field.cost(field.place("kestrel", (1, 0), mode=mode), (2, 0)) == cost


@pytest.mark.parametrize("chassis", ["skitter", "bastion", "rifles"])
def test_in_space_any_unit_drifts_one_cell_an_activation(board, chassis):
    field = board("._d", environment="space")
    unit = field.place(chassis)
    field.advance(unit, 1)
    assert not field.can_move(unit, (2, 0))
    assert field.check(Boost(unit)) == refusals.CannotMove()
    field.next_round()
    assert field.can_move(unit, (2, 0))


def test_in_space_a_jump_does_no_harm(board):
    field = board("40", environment="space")
    assert names(field.advance(field.place("skitter"), 1)) == ["activation_started", "moved"]


def test_a_boat_keeps_to_water_at_one_a_cell(board):
    field = board(".WwW.")
    boat = field.place("bastion")
    hull = replace(field.stance(boat).mode, gait="boat")
    field.put(boat, Modes((hull,), hull.name), Position((1, 0), 0))
    assert [field.cost(boat, (x, 0)) for x in (0, 2, 3, 4)] == [None, 1, 2, None]
