"""Section 12: charges."""

import pytest

from hullwalker.battle import refusals
from hullwalker.battle.commands import Defuse, SetCharge
from hullwalker.battle.components import Dome
from hullwalker.battle.events import ChargeExploded, DamageRolled, DefuseTried
from hullwalker.battle.systems.ships.charges import live_charges
from hullwalker.dice.pool import Pool, Roll
from tests.sandbox import LIGHT, names, only


@pytest.fixture
def foe(space):
    return space.ship("sovereign", side=2)


@pytest.fixture
def marines(space, foe):
    return space.place("marines", (10, 7))


def test_a_unit_fitted_for_it_carries_one_charge_which_it_sets_on_an_enemy_hull(space, marines):
    pod, outside = space.place("skitter", (9, 7)), space.place("marines", (10, 6))
    assert space.check(SetCharge(pod)) == refusals.NoCharge()
    assert space.check(SetCharge(outside)) == refusals.NotOnAnEnemyHull()
    space.do(SetCharge(marines))
    assert space.stance(marines).activation.actions == 1
    assert space.check(SetCharge(marines)) == refusals.NoCharge()


def test_at_the_end_of_the_next_round_it_does_14d_against_the_plain_body_under_any_barrier(
    space, foe, marines
):
    space.put(space.mount(foe, "Barrier emitter"), Dome(up=True, ordered_up=True))
    space.do(SetCharge(marines))
    assert "charge_exploded" not in names(space.next_round())
    space.end(marines)
    space.advance(foe, 2)
    events = space.end(foe, *LIGHT, "core")
    assert only(ChargeExploded, events).cell == (12, 7)
    rolled = only(DamageRolled, events)
    assert (rolled.damage.roll, rolled.body.roll) == (Roll(Pool(14)), Roll(Pool(9)))
    assert space.points(space.section(foe, "port")) == 8
    assert not live_charges(space.world)


@pytest.mark.parametrize(("wits", "defused"), [(15, True), (14, False)])
def test_an_enemy_in_or_beside_its_cell_defuses_it_with_wits_against_15(space, marines, wits, defused):
    near, far = space.enemy("rifles", (11, 7)), space.enemy("rifles", (14, 8))
    space.do(SetCharge(marines))
    assert space.check(Defuse(marines, marines)) == refusals.NoChargeNearby()
    space.end(marines)
    assert space.check(Defuse(far, marines)) == space.check(Defuse(near, 999)) == refusals.NoChargeNearby()
    assert only(DefuseTried, space.do(Defuse(near, marines), wits)).throw.roll == Roll(Pool(3))
    assert (not live_charges(space.world)) == defused


def test_a_charge_goes_with_its_section(space, foe, marines):
    pod, port = space.place("skitter", (9, 7)), space.section(foe, "port")
    space.wear(port, {"core": 1})
    space.do(SetCharge(marines))
    space.wait_for(pod)
    space.fire(pod, port, *LIGHT, "core")
    assert "charge_exploded" not in names(space.next_round() + space.next_round())
