"""`hullwalker play`: straight into a battle. Bad input is reported before any window opens."""

from argparse import Namespace
from functools import partial

from hullwalker.ai.opponents import HUMAN
from hullwalker.cli.sides import parse_sides, players_in
from hullwalker.storage.content import shipped_content
from hullwalker.tiled.shelf import find_map
from hullwalker.ui.app import App, open_window
from hullwalker.ui.battle.scene import BattleScene
from hullwalker.ui.match import Match
from hullwalker.ui.menus.dropping import DropTarget
from hullwalker.ui.playtest import Playtest
from hullwalker.workshop.opening import open_to_play


def run(options: Namespace) -> int:
    content, seat = shipped_content(), partial(parse_sides, options.sides, allow_human=True)
    path = find_map(options.map)
    if options.watch:  # the map's problems go to the window, where the designer is looking
        players_in(options.sides or HUMAN, allow_human=True)
        match = None
    else:
        scenario, picture = open_to_play(path, content)
        match = Match.begin(scenario, picture, content, seat(scenario), options.seed)

    def begin(app: App) -> None:
        app.overlays.append(DropTarget(app))
        if match:
            app.show(BattleScene(app, match))
        else:
            app.overlays.append(Playtest(app, path, content, seat, options.seed))

    open_window(begin)
    return 0
