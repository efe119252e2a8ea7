import pygame
import pytest

from hullwalker.battle import events
from hullwalker.battle.components import Boarder, Wards
from hullwalker.battle.ships.decks import decks, footprint, section_of, working
from hullwalker.battle.stance import stance_of, stances
from hullwalker.scenario.scenario import Placement

EAST, SOUTH, WEST = 0, 2, 4
SPACE = {"rows": ("_" * 30,) * 15, "environment": "space"}


def ship_of(table, side):
    return next(stance for stance in stances(table.world) if stance.hull and stance.side == side)


@pytest.fixture
def raid(table):
    """An ace, hovering near a cruiser's stern."""
    return table.set_up(
        Placement("kestrel", 1, (10, 2), EAST, "hybrid", pilot="ace"),
        Placement("crucible", 2, (15, 6), EAST),
        **SPACE,
    )


@pytest.fixture
def duel(table):
    table.set_up(
        Placement("sovereign", 1, (7, 6), EAST),
        Placement("kestrel", 1, (0, 0), inside=0),
        Placement("crucible", 2, (23, 6), WEST),
        **SPACE,
    )
    return table


def test_the_odds_shown_on_the_approach_are_those_of_the_landing(raid):
    raid.hover((12, 4))
    landing, _skim = raid.planner.approaches_from(raid.scene.pointer.route)
    raid.click((12, 4))
    raid.press("Land")
    assert raid.planner.choices[landing.command.cell].lines == landing.lines
    raid.click(landing.command.cell)
    [check] = raid.logged(events.ControlChecked)
    assert f"against {check.difficulty}" in landing.lines[0]
    assert raid.logged(events.HullLanded)


def test_a_walker_clicks_a_mount_to_shoot_it_and_a_bare_deck_cell_to_walk(table):
    table.set_up(
        Placement("kestrel", 1, (12, 5), EAST, "walker"), Placement("crucible", 2, (15, 6), EAST), **SPACE
    )
    world, ship = table.world, ship_of(table, 2).unit
    [(emitter, _)] = working(world, ship, Wards)
    stern = {cell: deck for cell, deck in decks(world).items() if deck.section == section_of(world, emitter)}
    bare = next(cell for cell, deck in stern.items() if deck.mount is None and table.planner.route_to(cell))
    table.click(bare)
    assert table.planner.stance.cell == bare
    table.click(next(cell for cell, deck in stern.items() if deck.mount == emitter))
    assert [shot.target for shot in table.logged(events.Fired)] == [emitter]


def test_a_ship_goes_where_its_bow_is_sent_and_lies_as_previewed(duel):
    ship = ship_of(duel, 1)
    bow, route = next(each for each in duel.planner.routes.best.items() if each[1].end.facing == SOUTH)
    duel.driver.drag((640, 400), (640, 200), button=pygame.BUTTON_RIGHT)
    duel.click(bow)
    moved = stance_of(duel.world, ship.unit)
    assert (moved.cell, moved.facing) == (route.end.cell, SOUTH)
    assert bow in footprint(duel.world, ship.unit).values()


def test_one_click_fires_all_that_bears(duel):
    duel.press("Fire all")
    duel.wait()
    assert len({shot.weapon for shot in duel.logged(events.Fired)}) == 2
    assert duel.hotspot("Fire all").option.refusal


def test_a_launched_unit_appears_and_can_go_this_round(duel):
    duel.press("Launch Kestrel 1")
    [launched] = duel.logged(events.Launched)
    duel.key("space", "space")
    assert duel.planner.unit == launched.unit
    assert duel.scene.stage.puppets[launched.unit].cell == launched.cell


def test_the_cannon_is_deployed_charged_and_fired_along_the_line_that_was_shown(duel):
    def next_go():
        duel.key("space")
        while duel.planner.stance.side != 1:
            duel.key("space")

    duel.press("Deploy cannon")
    next_go()
    shown = duel.hotspot("Charge focused").option.area
    duel.press("Charge focused")
    next_go()
    duel.press("Fire main cannon")
    assert [fired.cells for fired in duel.logged(events.CannonFired)] == [shown]


def test_boarders_inside_a_ship_are_offered_its_missions(table):
    table.set_up(
        Placement("marines", 1, (12, 5), mode="foot", pilot="ace"),
        Placement("crucible", 2, (15, 6), EAST, pilot="green"),
        **SPACE,
    )
    squad = table.planner.unit
    while not (table.world.has(squad, Boarder) and table.planner.unit == squad):
        board = table.hotspot("Board")
        table.press("Board") if board and not board.option.refusal else table.key("space")
    table.press("Sabotage")
    cell, choice = next(iter(table.planner.choices.items()))
    table.click(cell)
    assert table.logged(events.Raided)[-1].mission == choice.command.mission == "sabotage"


def test_a_mortar_is_aimed_at_a_cell(table):
    table.set_up(
        Placement("tidewall", 1, (7, 6), EAST), Placement("anvil", 2, (17, 6), WEST), rows=("W" * 30,) * 15
    )
    table.press(
        next(
            spot.option.name
            for spot in table.scene.pointer.sheet.hotspots
            if "Deck mortar" in spot.tip and spot.option
        )
    )
    assert "Anvil 1" in " ".join(table.planner.choices[17, 6].lines)
    table.click((17, 6))
    assert len(table.logged(events.Bombarded)) == 1


def test_a_click_on_an_enemy_ahead_of_the_bow_fires_and_a_route_says_whom_it_rams(table):
    table.set_up(Placement("sovereign", 1, (7, 6), EAST), Placement("anvil", 2, (14, 6), WEST), **SPACE)
    assert table.planner.routes.best[14, 6]
    assert table.planner.route_to((15, 6)).rammed == [table.unit_in((14, 6)).unit]
    table.click((14, 6))
    assert table.logged(events.Fired)
    assert not table.logged(events.Sailed)
