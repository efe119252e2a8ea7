"""The ways from screen to screen.

Each imports what it opens. Screens lead to each other in circles, and the title screen must not wait
for the rules, the maps or pygame_gui.
"""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from hullwalker.errors import UserError
from hullwalker.ui.app import App
from hullwalker.ui.menus.backdrop import forget_backdrop

if TYPE_CHECKING:
    from hullwalker.ui.match import Match


def to_title(app: App) -> None:
    from hullwalker.ui.menus.title import TitleScene

    app.quit()  # first, so that Continue finds the battle's last autosave
    app.push(TitleScene(app))


def to_new_battle(app: App, dropped: Path | None = None) -> None:
    from hullwalker.tiled.words import printable
    from hullwalker.ui.menus.map_entry import MapEntry
    from hullwalker.ui.menus.new_battle import NewBattleScene

    page = app.scene if isinstance(app.scene, NewBattleScene) else NewBattleScene(app)
    if dropped:
        page.offer(MapEntry(printable(dropped.stem), dropped))
    if page is not app.scene:
        app.push(page)


def to_saves(app: App) -> None:
    from hullwalker.ui.menus.save_list import SaveListScene

    app.push(SaveListScene(app))


def to_saved_battle(app: App, path: Path) -> None:
    from hullwalker.ui.match import Match

    to_battle(app, lambda: Match.load(path))


def to_battle(app: App, open_match: Callable[[], "Match"]) -> None:
    """If the match cannot be opened, say why, and leave the screens as they are."""
    from hullwalker.ui.battle.scene import BattleScene

    try:
        match = open_match()
    except UserError as error:
        from hullwalker.ui.menus.dialogs import complain

        complain(app, "This battle cannot be opened", str(error))
        return
    app.quit()
    forget_backdrop()
    app.push(BattleScene(app, match))
