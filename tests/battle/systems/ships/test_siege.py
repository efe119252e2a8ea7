"""Section 14: a ship's conversion, siege mode and the punch."""

import pytest

from hullwalker.battle import refusals
from hullwalker.battle.commands import Activate, ChargeCannon, Convert, Punch
from hullwalker.battle.components import Position
from hullwalker.battle.events import DamageRolled
from hullwalker.battle.ships.decks import decks
from hullwalker.battle.shots import Shot
from hullwalker.battle.systems.ships.siege import punches
from hullwalker.dice.pool import Pool, Roll
from tests.sandbox import MISS, NONE, VOID, marked, names


def test_it_takes_two_whole_activations_neither_moving_nor_firing(space):
    ship, target = space.ship("sovereign"), space.enemy("bastion", (18, 8))
    assert "activation_ended" in names(space.do(Convert(ship, "siege")))
    space.next_round()
    assert space.stance(ship).mode.name == "cruiser"
    assert not space.can_move(ship, (11, 8))
    assert not space.can_move(ship, space.grid.hull_turn)
    assert space.shot(ship, target) == refusals.Prevented("converting")
    assert "converted" in names(space.end(ship))
    space.next_round()
    assert space.stance(ship).mode.name == "siege"
    assert isinstance(space.shot(ship, target, weapon="ships-gun"), Shot)


@pytest.mark.parametrize("deed", ["step", "turn", "fire"])
def test_it_cannot_begin_after_moving_or_firing(space, deed):
    ship, target = space.ship("sovereign"), space.enemy("bastion", (18, 8))
    if deed == "fire":
        space.fire(ship, target, *MISS, weapon="flak")
    else:
        space.move(ship, (11, 8) if deed == "step" else space.grid.hull_turn)
    assert space.check(Convert(ship, "siege")) == refusals.NeedsWholeActivation()


def test_it_does_not_begin_where_the_other_plan_would_not_fit(board):
    field = board(*marked(VOID, "#", (12, 6)), environment="space")
    assert field.check(Convert(field.ship("sovereign"), "siege")) == refusals.DoesNotFit()


def test_it_stops_short_if_another_hull_has_come_too_close_meanwhile(space):
    ship, other = space.ship("sovereign"), space.ship("hive", (25, 4))
    space.do(Convert(ship, "siege"))
    space.put(other, Position((12, 4), 0))
    space.next_round()
    assert "converted" not in names(space.end(ship))
    assert (space.stance(ship).mode.name, space.conditions(ship)) == ("cruiser", ["capital"])


def test_its_walkers_attack_at_minus_1d_meanwhile(space):
    ship, walker, target = (
        space.ship("sovereign"),
        space.place("kestrel", (10, 7)),
        space.enemy("bastion", (10, 3)),
    )
    steady = space.shot(walker, target).attack.pool
    space.do(Convert(ship, "siege"))
    assert space.shot(walker, target).attack.pool == steady.plus(-1)


def test_walkers_keep_their_place_on_the_deck_through_a_conversion_and_back(space):
    ship = space.ship("sovereign", facing=(0, 1))
    cells = {deck.section: cell for cell, deck in decks(space.world).items()}
    walkers = [space.place("skitter", cell, side=1 + index % 2) for index, cell in enumerate(cells.values())]
    berths, places = [space.deck(walker) for walker in walkers], []
    for mode in ("siege", "cruiser"):
        space.do(Convert(ship, mode))
        space.next_round()
        space.next_round()
        assert [space.deck(walker) for walker in walkers] == berths
        places.append([space.cell(walker) for walker in walkers])
    assert places[0] != places[1] == list(cells.values())


def test_a_converted_ship_is_just_like_one_that_started_in_that_mode(board):
    def traits(field, ship):
        return dict(decks(field.world)), field.reach(ship).arrivals.keys(), field.conditions(ship)

    converted, native = (board(*VOID, environment="space") for _ in range(2))
    ship = converted.ship("sovereign")
    converted.do(Convert(ship, "siege"))
    converted.next_round()
    converted.next_round()
    assert traits(converted, ship) == traits(native, native.ship("sovereign", mode="siege"))


@pytest.mark.parametrize(
    ("mode", "speed", "bears", "bonus"), [("cruiser", 3, True, 0), ("siege", 2, False, 1)]
)
def test_siege_mode_has_other_arcs_half_the_speed_and_is_easier_to_hit(space, mode, speed, bears, bonus):
    ship, kestrel = space.ship("sovereign", mode=mode), space.enemy("kestrel", (11, 2), mode="hybrid")
    port = space.section(ship, "port")
    assert space.move_left(ship) == speed
    assert isinstance(space.shot(ship, kestrel, weapon=space.mount(ship, "Gun", port)), Shot) == bears
    assert dict(space.shot(kestrel, port).attack.modifiers).get("siege mode", 0) == bonus


def test_in_siege_mode_the_cannon_is_always_deployed(space):
    assert space.check(ChargeCannon(space.ship("sovereign", mode="siege"), "focused")) is None


@pytest.fixture
def clinch(space):
    """The port fist lies along row 6, and the enemy's starboard side along row 5."""
    ship, foe = space.ship("sovereign", mode="siege"), space.ship("sovereign", (13, 4), side=2)
    return Punch(ship, space.section(ship, "port"), space.section(foe, "starboard"))


def test_a_punch_is_12d_under_any_wards_and_8d_to_its_own_section(space, clinch):
    events = space.do(clinch, *NONE, *NONE)
    hits = [(hit.unit, hit.damage.roll) for hit in events if isinstance(hit, DamageRolled)]
    assert hits == [(clinch.target, Roll(Pool(12))), (clinch.section, Roll(Pool(8)))]
    assert "screened" not in names(events)
    assert space.check(clinch) == refusals.CannotPunch()


def test_only_port_or_starboard_punches_and_only_what_adjoins_it(space, clinch):
    assert {punch.section for punch in punches(space.world, space.stance(clinch.unit))} == {clinch.section}
    for name in ("bow", "starboard"):
        assert (
            space.check(Punch(clinch.unit, space.section(clinch.unit, name), clinch.target))
            == refusals.CannotPunch()
        )


def test_a_cruiser_cannot_punch(space):
    ship, foe = space.ship("sovereign"), space.ship("sovereign", (10, 5), side=2)
    punch = Punch(ship, space.section(ship, "port"), space.section(foe, "starboard"))
    assert space.check(punch) == refusals.CannotPunch()


def test_walkers_on_the_fist_may_cross_over_until_the_ships_next_activation(space, clinch):
    pod = space.place("skitter", (12, 6))

    def can_cross():
        return space.cost(pod, (12, 5)) is not None

    assert not can_cross()
    space.do(clinch, *NONE, *NONE)
    space.next_round()
    assert can_cross()
    space.do(Activate(clinch.unit))
    assert not can_cross()
