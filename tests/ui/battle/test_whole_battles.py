from random import Random

import pygame
import pytest

from hullwalker.battle.events import (
    ActivationEnded,
    ActivationStarted,
    Battered,
    Fired,
    Moved,
    RoundEnded,
    Sailed,
    TurnStarted,
)
from hullwalker.battle.stance import enemies_of, stance_of
from hullwalker.battle.systems.turns import ready_units
from hullwalker.ui.battle.chronicle import entry_for
from hullwalker.ui.menus.result import ResultScene


def take_a_turn(table):
    """Choose a unit, close with the nearest enemy, fire, and end: all by mouse and keys."""
    world, grid = table.world, table.world.grid
    unit = ready_units(world)[0]
    table.press(f"unit {unit}")
    table.key("home")
    stance = stance_of(world, unit)
    enemy = min(enemies_of(world, stance.side), key=lambda enemy: grid.distance(enemy.cell, stance.cell))
    safe = [cell for cell, route in table.planner.routes.best.items() if not route.boosts and not route.risk]
    for cell in sorted(safe, key=lambda cell: abs(grid.distance(cell, enemy.cell) - 2))[:4]:
        table.hover(cell)
        if table.scene.pointer.route:
            table.click(cell)
            break
    if table.planner and table.planner.unit == unit:
        table.point_at(f"unit {enemy.unit}")
        table.key("2")
        if table.hotspot("Fire"):
            table.press("Fire")
    if not table.is_over and table.planner and table.planner.unit == unit:
        table.key("space")


@pytest.mark.parametrize(
    ("name", "players"), [("mirror-hex", ("human", "veteran")), ("mirror-square", ("human", "human"))]
)
def test_a_battle_is_played_to_its_result_screen(table, name, players):
    table.open(name, players)
    for _ in range(100):
        if table.is_over:
            break
        take_a_turn(table)
    assert isinstance(table.driver.scene, ResultScene)
    assert table.battle.outcome
    assert table.world.snapshot() == table.battle.view(1).snapshot()
    for kind in (Moved, Fired):
        assert {table.scene.stage.puppets[event.unit].look.side for event in table.logged(kind)} == {1, 2}


@pytest.mark.parametrize("name", ["ford", "caravan-wells", "hull-assault", "carrier-raid"])
def test_random_input_never_raises_and_the_board_stays_true(table, name):
    driver, random = table.open(name, ("human", "random")).driver, Random(name)
    keys = [pygame.key.key_code(key) for key in [*"bfvrgpzcqetilnkx1234=-", "tab", "tab", "space", "home"]]

    def somewhere():
        spots = [spot.rect.center for spot in table.scene.pointer.sheet.hotspots if spot.option]
        units = [table.scene.camera.pixel(puppet.spot) for puppet in table.scene.stage.puppets.values()]
        return random.choice(
            [random.choice(spots), random.choice(units), (random.randrange(1280), random.randrange(720))]
        )

    for _ in range(250):
        if table.is_over:
            driver.key(pygame.K_ESCAPE)
        random.choice([
            lambda: driver.key(random.choice(keys)),
            lambda: driver.click(somewhere()),
            lambda: driver.drag(somewhere(), somewhere(), button=random.choice([1, 3])),
            lambda: driver.step(seconds=random.choice([0.1, 5])),
        ])()  # fmt: skip
    if table.is_over:
        driver.key(pygame.K_ESCAPE)
    table.wait()
    assert table.logged(Moved) or table.logged(Sailed)
    assert table.world.snapshot() == table.battle.view(1).snapshot()


@pytest.mark.parametrize("name", ["hull-assault", "carrier-raid", "broadside"])
def test_a_battle_of_ships_is_shown_to_its_end_with_a_line_for_each_event(table, name):
    table.open(name, ("veteran", "random"))
    assert isinstance(table.driver.scene, ResultScene)
    assert table.world.snapshot() == table.battle.view(1).snapshot()
    untold = {type(event) for event in table.battle.log if entry_for(table.world, event) is None}
    assert untold <= {ActivationStarted, ActivationEnded, Battered, RoundEnded, TurnStarted}
