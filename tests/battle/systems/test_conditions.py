import pytest

from hullwalker.battle.commands import Boost
from hullwalker.battle.skills import dodge_of
from tests.sandbox import HEAVY, HIT


def test_shaken_costs_one_die_however_often_until_the_end_of_its_next_activation(field):
    kestrel, bulwark = field.place("kestrel", mode="walker"), field.enemy("bulwark", (5, 0))
    field.afflict(bulwark, "shaken")
    field.fire(kestrel, bulwark, *HIT, *HEAVY, "left leg", *HIT, *HEAVY, "right leg", shots=2)
    field.end(kestrel)
    assert dodge_of(field.stance(bulwark)).modifiers == (("shaken", -1),)
    assert field.shot(bulwark, kestrel).attack.modifiers == (("shaken", -1),)
    field.end(bulwark)
    assert field.conditions(bulwark) == []


def test_shaken_in_its_own_activation_lasts_through_the_next(hexes):
    field = hexes(".m")
    car = field.place("sprint", mode="car")
    field.advance(car, 1, dice=[14])
    field.next_round()
    assert "shaken" in field.conditions(car)
    field.end(car)
    assert field.conditions(car) == []


@pytest.mark.parametrize(("cells", "modifiers"), [(5, ()), (6, (("moving fast", 1),))])
def test_ending_six_cells_from_where_it_began_adds_a_die_of_dodge(board, cells, modifiers):
    field = board()
    kestrel = field.place("kestrel", mode="hybrid")
    field.advance(kestrel, cells)
    field.next_round()
    assert dodge_of(field.stance(kestrel)).modifiers == modifiers
    field.end(kestrel)
    assert dodge_of(field.stance(kestrel)).modifiers == ()


def test_going_there_and_back_is_not_fast(field):
    kestrel = field.place("kestrel", mode="hybrid")
    field.do(Boost(kestrel))
    field.move(kestrel, *field.ahead(kestrel, 6), (5, 0))
    field.end(kestrel)
    assert field.conditions(kestrel) == []
