"""Section 10: how a ship lies, steps and turns."""

import pytest

from hullwalker.battle.commands import Aim, Boost, Evade, PlanTempo
from hullwalker.battle.components import Mounted, Position, Section
from hullwalker.battle.ships.decks import decks, footprint, mounts_of, sections_beside, sections_of
from hullwalker.battle.ships.helm import fits
from hullwalker.errors import UserError
from hullwalker.storage.content import shipped_content
from tests.battle.chaos import modes_of, ships
from tests.sandbox import BERTH, DOWNS, LETTERS, SEA, WEST, marked, names

EVERY_MODE = modes_of(shipped_content(), ships)


@pytest.mark.parametrize(("name", "mode"), EVERY_MODE)
def test_a_ship_has_five_sections_that_adjoin_the_core_and_mounts_on_its_cells(sea, content, name, mode):
    ship = sea.ship(name, mode=mode)
    world, hull = sea.world, sea.stance(ship).hull
    sections = {world.get(section, Section).name for section in sections_of(hull)}
    assert sections == {"bow", "port", "starboard", "stern", "core"}
    assert sections_beside(world, ship) == set(sections_of(hull))
    assert 10 <= len(decks(world)) <= 30
    assert decks(world)[BERTH].section == ship
    assert len(mounts_of(hull)) == len(content.units[name].ship.mounts)
    for mount in mounts_of(hull):
        assert decks(world)[footprint(world, ship)[world.get(mount, Mounted).berth]].mount == mount


def test_it_moves_ahead_up_to_its_speed(space):
    ship = space.ship("crucible")
    assert not space.can_move(ship, *space.ahead(ship, 4))
    assert not space.can_move(ship, (10, 9))
    space.advance(ship, 2)
    space.advance(ship, 1)
    assert space.cell(ship) == (13, 8)
    assert not space.can_move(ship, (14, 8))


def test_it_turns_one_step_about_its_core_at_any_point_of_its_move(space):
    ship, step = space.ship("crucible"), space.grid.hull_turn
    assert 360 * step // len(space.grid.steps) == {"hex": 60, "square": 90}[space.grid.kind]
    assert not space.can_move(ship, step, step)
    space.advance(ship, 3)
    space.move(ship, step)
    assert decks(space.world)[13, 8].section == ship
    assert decks(space.world)[13, 11].section == space.section(ship, "bow")
    assert not space.can_move(ship, -step)


def test_on_squares_it_never_lies_diagonally(squares):
    field = squares(*DOWNS)
    ship = field.ship("crucible", facing=(1, 1))
    assert field.stance(ship).facing == 0
    assert not field.can_move(ship, 1)


def test_it_may_back_one_cell_instead_of_moving(space):
    ship = space.ship("crucible")
    assert space.can_move(ship, (9, 8))
    assert not space.can_move(ship, (9, 8), (8, 8))
    assert not space.can_move(ship, (9, 8), (10, 8))
    assert not space.can_move(ship, (11, 8), (10, 8))


def test_it_has_no_tempo_and_none_of_the_actions_of_a_machine(space):
    ship = space.ship("crucible")
    for command in (Boost(ship), Aim(ship), Evade(ship), PlanTempo(ship, 2)):
        assert space.check(command) is not None


@pytest.mark.parametrize("environment", ["ground", "space"])
@pytest.mark.parametrize(
    ("name", "barred"), [("crucible", {"wall"}), ("tidewall", {*LETTERS.values()} - {"water"})]
)
def test_sea_ships_keep_to_water_and_the_others_pass_over_all_but_wall(hexes, environment, name, barred):
    """One cell of each terrain lies in turn under the ship's middle."""
    rows = [*SEA[:8], "W" * 6 + ("W" * 11).join(LETTERS) + "W" * 8, *SEA[9:]]
    field = hexes(*(row.ljust(len(rows[8]), "W") for row in rows), environment=environment)
    ship = field.stance(field.ship(name, (10, 13)))
    misfits = {
        terrain
        for index, terrain in enumerate(LETTERS.values())
        if not fits(field.world, ship.at((6 + 12 * index, 8), 0))
    }
    assert misfits == barred


def test_it_stops_short_of_a_step_or_a_turn_that_does_not_fit(board):
    field = board(*marked(DOWNS, "#", (18, 8), (10, 13)))
    ship, step = field.ship("sovereign"), field.grid.hull_turn
    assert field.can_move(ship, (11, 8))
    assert not field.can_move(ship, (11, 8), (12, 8))
    assert not field.can_move(ship, step)
    assert field.can_move(ship, -step)


def test_hulls_do_not_pass_through_each_other(space):
    ship, _ = space.ship("sovereign"), space.ship("sovereign", (24, 8), facing=WEST)
    assert space.can_move(ship, (11, 8))
    assert not space.can_move(ship, (11, 8), (12, 8))


def test_ships_placed_on_one_cell_start_apart(space):
    first, second = space.ship("hive"), space.place("hive", BERTH)
    assert set(footprint(space.world, first).values()).isdisjoint(footprint(space.world, second).values())


def test_a_board_with_no_room_for_a_hull_says_so(hexes):
    with pytest.raises(UserError, match="has no room for tidewall"):
        hexes(*DOWNS).ship("tidewall")


@pytest.mark.parametrize(("name", "mode"), EVERY_MODE)
def test_stripped_to_its_core_a_ship_still_gets_through_a_round(sea, name, mode):
    ship = sea.ship(name, mode=mode)
    for mount in mounts_of(sea.stance(ship).hull):
        sea.lose(mount, "core")
    sea.wear(ship, {"core": 1})
    assert "activation_ended" in names(sea.next_round())
    assert sea.world.get(ship, Position) == Position((11, 8), 0)
