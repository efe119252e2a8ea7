"""Section 14: the main cannon."""

import pytest

from hullwalker.battle import refusals
from hullwalker.battle.commands import Activate, ChargeCannon, Convert, DeployCannon
from hullwalker.battle.components import Dome, MainCannon, Wards
from hullwalker.battle.events import CannonFired, Damaged, DamageRolled, Screened
from hullwalker.battle.systems.ships.cannon import charged_beams
from hullwalker.dice.pool import Pool, Roll
from tests.sandbox import DEVASTATING, NONE, VOID, WEST, marked, names, only


@pytest.fixture
def ship(space):
    """The muzzle of its cannon is at (16, 8)."""
    return space.ship("sovereign")


def charge(field, ship, spread="focused"):
    field.put(field.mount(ship, "Main cannon"), MainCannon(deployed=True, charged=spread))


def test_it_is_deployed_in_one_activation_charged_in_another_and_fires_as_the_next_starts(space, ship):
    order = ChargeCannon(ship, "focused")
    assert space.check(order) == refusals.CannonNotReady()
    space.do(DeployCannon(ship))
    assert (space.check(order), space.check(DeployCannon(ship))) == (
        refusals.CannonNotReady(),
        refusals.AlreadySo(),
    )
    space.next_round()
    space.do(order)
    assert "cannon_fired" not in names(space.next_round())
    assert space.check(order) == refusals.AlreadySo()
    assert names(space.do(Activate(ship))) == ["activation_started", "cannon_fired"]


def test_charging_stops_the_ship_and_shows_the_line_to_everyone(space, ship):
    space.put(space.mount(ship, "Main cannon"), MainCannon(deployed=True))
    space.advance(ship, 1)
    space.do(ChargeCannon(ship, "focused"))
    assert not space.can_move(ship, (12, 8))
    assert not space.can_move(ship, space.grid.hull_turn)
    assert charged_beams(space.battle.view(2))[ship].cells == tuple((x, 8) for x in range(18, 34))


def test_it_recharges_in_three_rounds(space, ship):
    charge(space, ship)
    space.do(Activate(ship))
    for rounds in (3, 2, 1):
        assert space.check(ChargeCannon(ship, "focused")) == refusals.Recharging(rounds)
        space.next_round()
    assert space.check(ChargeCannon(ship, "focused")) is None


def test_focused_it_is_16d_on_the_first_ship_in_line_and_meets_all_three_discs(space, ship):
    foe, _ = space.ship("crucible", (26, 8), side=2, facing=WEST), space.enemy("bastion", (18, 8))
    charge(space, ship)
    events = space.do(Activate(ship), 24 + 30, 30, "core")
    bow = space.section(foe, "bow")
    assert (only(DamageRolled, events).unit, only(DamageRolled, events).damage.roll) == (bow, Roll(Pool(16)))
    assert only(Screened, events).soaked == 24
    assert space.points(bow) == 10 - 3 * 1
    assert space.world.get(space.mount(foe, "Ward emitter"), Wards) == Wards(3)


def test_it_meets_only_the_discs_that_last(space, ship):
    foe = space.ship("crucible", (26, 8), side=2, facing=WEST)
    space.put(space.mount(foe, "Ward emitter"), Wards(2))
    charge(space, ship)
    assert only(Screened, space.do(Activate(ship), 40, 99)).soaked == 16


def test_leftover_points_pass_on_through_the_sections_behind(space, ship):
    foe = space.ship("crucible", (26, 8), side=2, facing=WEST)
    space.knock_out(foe, "Ward emitter")
    charge(space, ship)
    events = space.do(Activate(ship), *DEVASTATING, "core")
    assert [(hit.unit, hit.points) for hit in events if isinstance(hit, Damaged)] == [
        (space.section(foe, "bow"), 10),
        (foe, 3 * 6 - 10),
    ]


def test_a_wall_stops_it(board):
    field = board(*marked(VOID, "#", (19, 8)), environment="space")
    ship, _ = field.ship("sovereign"), field.ship("crucible", (26, 8), side=2)
    charge(field, ship)
    assert only(CannonFired, field.do(Activate(ship))).cells == ((17, 8), (18, 8))


def test_dispersed_it_is_9d_on_every_cell_of_a_lane_3_wide_and_12_long(space, ship):
    friend, foe = space.place("bastion", (20, 7)), space.enemy("bastion", (28, 8))
    space.enemy("bastion", (29, 8))
    space.enemy("bastion", (20, 10))
    charge(space, ship, "dispersed")
    events = space.do(Activate(ship), *NONE * 2)
    cells = only(CannonFired, events).cells
    assert sorted(y for _, y in cells) == [7] * 12 + [8] * 12 + [9] * 12
    hits = [(hit.unit, hit.damage.roll) for hit in events if isinstance(hit, DamageRolled)]
    assert hits == [(friend, Roll(Pool(9))), (foe, Roll(Pool(9)))]


def test_dispersed_it_meets_all_three_discs_on_each_section_while_they_last(space, ship):
    space.ship("crucible", (24, 8), side=2, facing=WEST)
    charge(space, ship, "dispersed")
    previewed = [impact.contest.screen.meet(40)[0] for impact in charged_beams(space.world)[ship].impacts]
    events = space.do(Activate(ship), *(40, 99) * 5)
    assert previewed == [24, 24, 0, 0, 0]
    assert [event.soaked for event in events if isinstance(event, Screened)] == [24, 24]


def test_it_does_not_fire_through_its_own_dome_and_the_charge_is_lost(space, ship):
    charge(space, ship)
    space.put(space.mount(ship, "Barrier emitter"), Dome(up=True, ordered_up=True))
    assert names(space.do(Activate(ship))) == ["activation_started"]
    assert not charged_beams(space.world)


def test_losing_the_mount_puts_out_the_line(space, ship):
    charge(space, ship)
    space.knock_out(ship, "Main cannon")
    assert not charged_beams(space.world)
    assert names(space.do(Activate(ship))) == ["activation_started"]


def test_an_order_whose_target_the_cannon_destroys_is_dropped(space, ship):
    pod, _ = space.enemy("skitter", (18, 8), pilot="green"), space.enemy("rifles", (0, 0))
    charge(space, ship, "dispersed")
    events = space.fire(ship, pod, *DEVASTATING, "core", weapon="flak")
    assert names(events)[-1] == "wrecked"


def test_an_activation_in_which_it_fires_cannot_begin_a_conversion(space, ship):
    charge(space, ship)
    assert space.check(Convert(ship, "siege")) == refusals.NeedsWholeActivation()
    space.do(Activate(ship))
    assert space.check(Convert(ship, "siege")) == refusals.NeedsWholeActivation()
