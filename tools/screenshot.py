"""Make the README's picture: the computer plays for a while, then a player lines up a shot.

python tools/screenshot.py docs/images/battle.png
"""

import argparse
import os
import tempfile

import pygame

from hullwalker.ai.driver import take_activation
from hullwalker.battle.stance import stance_of
from hullwalker.battle.systems.turns import ready_units
from hullwalker.storage.content import shipped_content
from hullwalker.tiled.shelf import open_map
from hullwalker.ui.app import App
from hullwalker.ui.battle.scene import BattleScene
from hullwalker.ui.match import Match


def line_up_a_shot(scene: BattleScene) -> bool:
    """Choose a unit that has a shot, and rest the mouse on its best target."""
    world = scene.stage.world
    for unit in ready_units(world):
        scene.commander.select(unit)
        if planner := scene.commander.planner:
            shots = [
                (shot.outgoing, shot.target)
                for shot in planner.exchanges_from(planner.stance)
                if shot.outgoing
            ]
            if shots:
                x, y = scene.camera.pixel_of(stance_of(world, max(shots)[1]).cell)
                planner.shots = 2
                pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(round(x), round(y))))
                return True
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out")
    parser.add_argument("--map", default="ford")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--round", type=int, default=2)
    options = parser.parse_args()

    content = shipped_content()
    scenario, picture = open_map(options.map, content)
    match = Match.begin(scenario, picture, content, {1: "human", 2: "veteran"}, options.seed)
    battle = match.battle
    while not battle.outcome and (battle.turn.round < options.round or battle.turn.side != 1):
        list(take_activation(battle, "veteran"))

    app = App((1600, 900))
    scene = BattleScene(app, match)
    app.show(scene)
    app.frame(0)
    if not line_up_a_shot(scene):
        print("Nobody has a shot at this point; try another seed or round.")
    for _ in range(8):
        app.frame(0.1)
        app.studio.wait()
    scene.draw(app.screen)
    pygame.image.save(app.screen, options.out)
    app.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", HULLWALKER_HOME=home)
        main()
