import pygame
import pytest

from hullwalker.battle.events import ActivationEnded, Boosted, Converted, Damaged, Fired, Surged
from hullwalker.scenario.scenario import Placement

EAST, SOUTH, WEST = 0, 2, 4


@pytest.fixture
def duel(table):
    return table.set_up(
        Placement("kestrel", 1, (1, 3), EAST, "walker"),
        Placement("bastion", 1, (0, 0), EAST),
        Placement("bulwark", 2, (7, 3), WEST),
        Placement("skitter", 2, (11, 0), WEST),
    )


def test_move_and_shoot_is_three_clicks(duel):
    for cell in [(1, 3), (4, 3), (7, 3)]:
        duel.click(cell)
    [shot] = duel.logged(Fired)
    assert (shot.unit, shot.target) == (duel.unit_in((4, 3)).unit, duel.unit_in((7, 3)).unit)


def test_choosing_and_previewing_commit_nothing(duel):
    before = duel.battle.digest()
    duel.click((1, 3))
    duel.hover((3, 2))
    duel.hover((7, 3))
    duel.point_at("jet")
    duel.key("t", "3", "e", "g")
    duel.click((0, 0))
    assert duel.planner.unit == duel.unit_in((0, 0)).unit
    assert duel.battle.digest() == before


def test_a_walker_ends_facing_the_nearest_enemy_unless_dragged(duel):
    duel.click((1, 3))
    duel.click((0, 3))
    assert duel.unit_in((0, 3)).facing == EAST
    duel.driver.drag(duel.pixel((1, 2)), duel.pixel((1, 3)))
    duel.wait()
    assert duel.unit_in((1, 2)).facing == SOUTH


def test_a_click_in_a_boost_ring_boosts_and_one_undo_takes_it_all_back(duel):
    before = duel.battle.digest()
    duel.click((1, 3))
    duel.click((6, 2))
    assert len(duel.logged(Boosted)) == 1
    duel.key("z")
    assert duel.battle.digest() == before
    assert duel.world.snapshot() == duel.battle.view(1).snapshot()


def test_undo_stops_at_a_roll(duel):
    for cell in [(1, 3), (3, 3), (7, 3)]:
        duel.click(cell)
    after = duel.battle.digest()
    duel.key("z")
    assert duel.battle.digest() == after
    assert "Nothing to undo" in duel.hotspot("Undo").tip


def test_hovering_a_mode_shows_its_reach_before_converting(duel):
    duel.click((1, 3))
    assert duel.planner.routes.best[6, 2].boosts == 1
    duel.point_at("hybrid")
    assert duel.planner.routes.best[6, 2].boosts == 0
    assert not duel.logged(Converted)
    duel.press("hybrid")
    assert duel.unit_in((1, 3)).mode.name == "hybrid"


def test_the_card_fires_the_burst_that_it_shows(duel):
    duel.click((1, 3))
    duel.hover((7, 3))
    duel.press("3 shots")
    duel.press("Surge")
    shown = [shot.contest.attack for shot in duel.planner.burst.shots]
    duel.press("Fire")
    assert len(shown) == 3
    assert [shot.attack.roll for shot in duel.logged(Fired)] == shown
    assert len(duel.logged(Surged)) >= 1
    assert not duel.planner.surge


def test_a_part_on_the_card_calls_the_shot(table):
    table.set_up(Placement("bastion", 1, (1, 3), EAST, pilot="ace"), Placement("bastion", 2, (3, 3), EAST))
    table.hover((3, 3))
    table.press("call drive")
    table.key("2")
    table.press("Fire")
    assert table.logged(Damaged)[0].part == "drive"


def test_a_greyed_button_says_why(duel):
    duel.click((1, 3))
    duel.press("Boost")
    assert duel.hotspot("Evade").tip.startswith("Evade must be its only action")
    before = duel.battle.digest()
    duel.point_at("Evade")
    duel.driver.click(duel.driver.pointer)
    assert duel.scene.commander.notice.startswith("Evade must be")
    assert duel.battle.digest() == before


def test_an_activation_ends_by_itself_when_nothing_is_left(table):
    table.set_up(Placement("bulwark", 1, (1, 3), EAST), Placement("bulwark", 2, (11, 3), WEST))
    table.click((4, 3))
    assert not table.logged(ActivationEnded)
    table.click((11, 3))
    assert len(table.logged(ActivationEnded)) == 1


def test_hot_seat_names_whose_turn_it_is(duel):
    duel.key("tab")
    duel.driver.key(pygame.K_SPACE)
    duel.driver.until(lambda: duel.scene.director.awaits_player)
    assert duel.scene.stage.banner.title == "Side 2"


def test_a_risky_cell_has_its_chance_of_losing_control(table):
    rows = ["......", "..f...", "......"]
    table.set_up(Placement("sprint", 1, (1, 1), EAST), Placement("rifles", 2, (5, 0)), rows=rows)
    assert 0 < table.planner.route_to((2, 1)).risk < 0.5
    assert table.planner.route_to((0, 1)).risk == 0


def test_threats_stop_at_a_wall(table):
    rows = ["...#...."] * 4
    table.set_up(Placement("bulwark", 1, (0, 1)), Placement("bulwark", 2, (7, 1), WEST), rows=rows)
    table.key("t")
    table.driver.step(10)
    threat = table.scene.screen.threat
    assert (4, 1) in threat.reach
    assert threat.fire[4, 3] == 1
    assert not threat.fire[2, 1]


def test_zoom_keeps_the_cell_under_the_mouse_and_a_drag_pans(duel):
    camera = duel.scene.camera
    duel.hover((5, 2))
    width = camera.cell_width
    duel.driver.wheel(1)
    assert camera.cell_width > width
    assert camera.cell_at(duel.driver.pointer) == (5, 2)
    before = duel.pixel((5, 2))
    duel.driver.drag((600, 300), (560, 280), button=pygame.BUTTON_RIGHT)
    assert duel.pixel((5, 2)) - before == (-40, -20)


def test_cycling_through_modes_is_one_conversion(duel):
    duel.click((1, 3))
    duel.key("c", "c")
    assert [event.after for event in duel.logged(Converted)] == ["hybrid"]
    assert duel.planner.stance.activation.actions == 0
    duel.key("c")
    assert not duel.logged(Converted)
    assert max(route.boosts for route in duel.planner.routes.best.values()) == 2


def test_a_unit_is_picked_by_its_cell_even_behind_another(table):
    table.set_up(
        Placement("rifles", 1, (1, 1)), Placement("skitter", 2, (5, 2)), Placement("bulwark", 2, (5, 3))
    )
    table.driver.app.studio.wait()
    table.hover((5, 2))
    assert table.planner.target == table.unit_in((5, 2)).unit


def test_a_press_that_the_menu_interrupts_is_forgotten(duel):
    duel.click((1, 3))
    duel.hover((3, 3))
    duel.driver.post(pygame.MOUSEBUTTONDOWN, pos=duel.driver.pointer, button=pygame.BUTTON_LEFT)
    duel.driver.key(pygame.K_ESCAPE, pygame.K_ESCAPE)
    duel.click((7, 3))
    assert duel.logged(Fired)
    assert duel.unit_in((1, 3))


def test_two_clicks_on_undo_within_a_frame_undo_once(duel):
    before = duel.battle.digest()
    duel.click((1, 3))
    duel.click((2, 3))
    duel.point_at("Undo")
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 2:
        pygame.event.post(pygame.Event(kind, pos=duel.driver.pointer, button=pygame.BUTTON_LEFT))
    duel.wait()
    assert duel.battle.digest() == before
