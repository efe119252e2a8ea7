"""Make the README's pictures: the computer plays for a while, then a player lines up a shot.

python tools/screenshot.py docs/images/battle.png
python tools/screenshot.py docs/images/deck.png --map hull-assault --deck
"""

import argparse
import os
import tempfile

import pygame

from hullwalker.ai.driver import take_activation
from hullwalker.battle.battle import Battle
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.stance import stance_of
from hullwalker.battle.systems.ships.charges import enemy_deck_under
from hullwalker.battle.systems.turns import ready_units
from hullwalker.battle.world import World
from hullwalker.storage.content import shipped_content
from hullwalker.tiled.shelf import open_map
from hullwalker.ui.app import App
from hullwalker.ui.battle.planning.planner import Planner
from hullwalker.ui.battle.scene import BattleScene
from hullwalker.ui.match import Match


def raiders(world: World) -> list[int]:
    """The mecha that are ready to go and stand on an enemy's deck."""
    ready = [stance_of(world, unit) for unit in ready_units(world)]
    aboard = [stance for stance in ready if not isinstance(enemy_deck_under(world, stance), Refusal)]
    return [stance.unit for stance in aboard if stance.scale == "mecha"]


def is_the_moment(battle: Battle, first_round: int, *, on_a_deck: bool) -> bool:
    turn = battle.turn
    return turn.round >= first_round and turn.side == 1 and (not on_a_deck or bool(raiders(battle.view(1))))


def line_up_a_shot(scene: BattleScene) -> bool:
    """Choose a unit that has a shot, and rest the mouse on its best target. On a deck, move in close."""
    world, camera = scene.stage.world, scene.camera
    for unit in raiders(world) or ready_units(world):
        scene.commander.select(unit)
        planner = Planner(world, unit)
        shots = [
            (shot.outgoing, shot.target) for shot in planner.exchanges_from(planner.stance) if shot.outgoing
        ]
        if shots and scene.commander.planner:
            if raiders(world):
                camera.zoom(2, (0, 0))
                camera.place(scene.stage.chest(unit), scene.stage.clear_area)
            target = max(shots)[1]
            x, y = camera.pixel(
                puppet.spot if (puppet := scene.stage.puppets.get(target)) else scene.stage.chest(target)
            )
            scene.commander.planner.shots = 2
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(round(x), round(y))))
            return True
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out")
    parser.add_argument("--map", default="ford")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--round", type=int, default=2)
    parser.add_argument("--deck", action="store_true", help="wait for a landing")
    options = parser.parse_args()

    content = shipped_content()
    scenario, picture = open_map(options.map, content)
    match = Match.begin(scenario, picture, content, {1: "human", 2: "veteran"}, options.seed)
    battle = match.battle
    while not battle.outcome and not is_the_moment(battle, options.round, on_a_deck=options.deck):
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
