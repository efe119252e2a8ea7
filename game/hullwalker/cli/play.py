"""`hullwalker play`: straight into a battle. Bad input is reported before any window opens."""

from argparse import Namespace

from hullwalker.cli.sides import parse_sides
from hullwalker.storage.content import shipped_content
from hullwalker.tiled.shelf import open_map
from hullwalker.ui.app import open_window
from hullwalker.ui.battle.scene import BattleScene
from hullwalker.ui.match import Match


def run(options: Namespace) -> int:
    content = shipped_content()
    scenario, picture = open_map(options.map, content)
    players = parse_sides(options.sides, scenario, allow_human=True)
    match = Match.begin(scenario, picture, content, players, options.seed)
    open_window(lambda app: BattleScene(app, match))
    return 0
