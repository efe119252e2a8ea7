"""Finds maps: the shipped ones and the player's own by id, and any other by its path."""

from contextlib import suppress
from pathlib import Path

from hullwalker.content.catalogue import Content
from hullwalker.errors import UserError
from hullwalker.scenario.picture import Picture
from hullwalker.scenario.scenario import Scenario
from hullwalker.storage.places import player_folder, shipped
from hullwalker.tiled.reader import read_map
from hullwalker.tiled.words import folded, nearest, printable, quoted

_OWN_MAPS = ("[!.]*.[tT][mM][xXjJ]", "*/[!.]*.[tT][mM][xXjJ]")


class BrokenMapError(UserError):
    """The map is there, but has errors."""


def shipped_maps() -> dict[str, Path]:
    """The smallest first, so that a newcomer meets the ships last."""
    paths = sorted(shipped("maps").glob("*.tmx"), key=lambda path: (path.stat().st_size, path.name))
    return {path.stem: path for path in paths}


def own_maps() -> dict[str, Path]:
    """Those in the player's `maps` folder, or in a folder within it. Their ids begin with `own/`."""
    folder = player_folder() / "maps"
    paths = [path for pattern in _OWN_MAPS for path in folder.glob(pattern)]
    return {printable(f"own/{path.relative_to(folder).as_posix()}"): path for path in sorted(paths)}


def find_map(name_or_path: str | Path) -> Path:
    """A file comes before a shipped map of the same name."""
    name, maps = str(name_or_path), shipped_maps()
    with suppress(OSError):
        if Path(name).is_file():
            return Path(name)
    if folded(name) in maps:
        return maps[folded(name)]
    if own := own_maps().get(name):
        return own
    near = nearest(Path(name).stem, maps)
    mend = (
        f'did you mean "{near}"?' if near else "give a map file's path, or an id from `hullwalker map list`"
    )
    raise UserError(printable(f"no map {quoted(name)}; {mend}"))


def open_map(name_or_path: str | Path, content: Content) -> tuple[Scenario, Picture]:
    report = read_map(find_map(name_or_path), content)
    if report.scenario is None or report.picture is None:
        raise BrokenMapError(f"{report.problems[0].message} (`hullwalker map check` lists every problem)")
    return report.scenario, report.picture
