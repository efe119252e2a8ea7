from itertools import permutations

import pytest

from hullwalker.battle import refusals
from hullwalker.battle.commands import Boost, Convert
from hullwalker.battle.components import Ammo
from hullwalker.battle.events import ActivationStarted, Converted
from hullwalker.dice.pool import Pool
from tests.battle.chaos import machines
from tests.sandbox import MISS, terms_of


def test_distance_flown_counts_against_walking_speed(field):
    kestrel = field.place("kestrel", mode="jet")
    field.advance(kestrel, cells=3)
    field.do(Convert(kestrel, "walker"))
    assert field.move_left(kestrel) == 1


def test_a_boost_is_worth_half_the_speed_of_the_present_mode(field):
    kestrel = field.place("kestrel", mode="jet")
    field.do(Boost(kestrel))
    assert field.move_left(kestrel) == 9 + 5
    field.do(Convert(kestrel, "walker"))
    assert field.move_left(kestrel) == 4 + 2


def test_having_outflown_its_legs_it_can_only_turn(field):
    kestrel = field.place("kestrel", mode="jet")
    field.advance(kestrel, 7)
    field.do(Convert(kestrel, "walker"))
    assert list(field.reach(kestrel).arrivals) == [(7, 0)]
    assert field.can_move(kestrel, 3)


def test_the_first_convert_is_free_and_the_next_is_an_action(field):
    kestrel = field.place("kestrel", mode="jet")
    events = field.do(Convert(kestrel, "walker"))
    assert events == [ActivationStarted(kestrel), Converted(kestrel, "jet", "walker")]
    assert field.stance(kestrel).activation.actions == 0
    field.do(Convert(kestrel, "hybrid"))
    assert field.stance(kestrel).activation.actions == 1


def test_only_the_free_convert_is_left_once_its_tempo_is_used_up(field):
    kestrel = field.place("kestrel", mode="walker")
    field.fire(kestrel, field.enemy("bastion", (3, 0)), *MISS)
    field.do(Convert(kestrel, "hybrid"))
    assert field.check(Convert(kestrel, "walker")) == refusals.TempoIsLocked(1)


def test_until_its_activation_ends_it_has_the_lower_body_and_maneuver(field):
    kestrel = field.place("kestrel", mode="hybrid")
    field.do(Convert(kestrel, "walker"))
    assert (field.stance(kestrel).body, field.stance(kestrel).maneuver) == (Pool(7), Pool(2))
    field.end(kestrel)
    assert (field.stance(kestrel).body, field.stance(kestrel).maneuver) == (Pool(8), Pool(2))


def test_the_cell_must_suit_the_new_mode(board):
    field = board("Ww")
    kestrel, sprint = field.place("kestrel", mode="hybrid"), field.place("sprint", (1, 0), mode="walker")
    assert field.check(Convert(kestrel, "walker")) == refusals.NoRoomFor("walker")
    assert field.check(Convert(sprint, "car")) == refusals.NoRoomFor("car")


@pytest.mark.parametrize("mode", ["jet", "hybrid"])
def test_an_airborne_mode_needs_wings(field, mode):
    kestrel = field.place("kestrel", mode="walker")
    field.lose(kestrel, "wings")
    assert field.check(Convert(kestrel, mode)) == refusals.NeedsPart("wings")


def test_it_converts_only_to_another_of_its_modes(field):
    dart = field.place("dart", mode="bike")
    assert field.check(Convert(dart, "bike")) == refusals.AlreadyInMode("bike")
    assert field.check(Convert(dart, "jet")) == refusals.NoSuchMode("jet")


def test_parts_ammunition_and_conditions_last_through_conversion(field):
    kestrel = field.place("kestrel", mode="walker")
    field.lose(kestrel, "head")
    field.afflict(kestrel, "shaken")
    field.fire(kestrel, field.enemy("bastion", (3, 0)), *MISS)
    field.do(Convert(kestrel, "jet"))
    assert field.stance(kestrel).parts["head"] == 0
    assert field.world.get(field.weapon(kestrel), Ammo) == Ammo(19)
    assert field.conditions(kestrel) == ["shaken"]


def test_a_converted_unit_is_just_like_one_that_started_in_that_mode(board, content):
    def traits(field, unit, target):
        stance, reach = field.stance(unit), field.reach(unit)
        costs = {cell: reach.route(cell).spent for cell in reach.arrivals}
        shots = field.shot(unit, target), field.shot(target, unit)
        return stance.body, stance.maneuver, costs, *map(terms_of, shots)

    rows = ("..rf...", ".=w#.W.", "..m.1..")
    for name in machines(content):
        for first, second in permutations([mode.name for mode in content.units[name].modes], 2):
            converted, native = board(*rows), board(*rows)
            unit, target = converted.place(name, mode=first), converted.enemy("bastion", (4, 0))
            assert (native.place(name, mode=second), native.enemy("bastion", (4, 0))) == (unit, target)
            converted.do(Convert(unit, second))
            converted.next_round()
            assert traits(converted, unit, target) == traits(native, unit, target)
