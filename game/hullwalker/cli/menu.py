"""`hullwalker`: the game, from its title screen."""

from argparse import Namespace

from hullwalker.ui.app import open_window
from hullwalker.ui.menus.title import TitleScene


def run(_options: Namespace) -> int:
    open_window(TitleScene)
    return 0
