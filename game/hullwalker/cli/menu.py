"""`hullwalker`: the game, from its title screen."""

from argparse import Namespace

from hullwalker.ui.app import App, open_window
from hullwalker.ui.menus.dropping import DropTarget
from hullwalker.ui.menus.title import TitleScene


def run(_options: Namespace) -> int:
    open_window(_begin)
    return 0


def _begin(app: App) -> None:
    app.overlays.append(DropTarget(app))
    app.show(TitleScene(app))
