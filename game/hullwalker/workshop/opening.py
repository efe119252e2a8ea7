"""The two ways in which a map is opened: to be looked over, and to be fought on."""

from pathlib import Path

from msgspec.structs import replace

from hullwalker.content.catalogue import Content
from hullwalker.errors import UserError
from hullwalker.scenario.picture import Picture
from hullwalker.scenario.scenario import Scenario
from hullwalker.tiled.reader import MapReport, read_map
from hullwalker.tiled.shelf import open_map
from hullwalker.workshop.advice import NO_ROOM, advice
from hullwalker.workshop.forces import with_forces


def review_map(path: Path, content: Content) -> MapReport:
    """The reader's report, and advice after it. Its scenario has only the map's own units."""
    report = read_map(path, content)
    if report.scenario is None or report.places is None:
        return report
    return replace(report, problems=(*report.problems, *advice(report.scenario, report.places, content)))


def open_to_play(name_or_path: str | Path, content: Content) -> tuple[Scenario, Picture]:
    scenario, picture = open_map(name_or_path, content)
    scenario = with_forces(scenario, content)
    if len(scenario.sides) < 2:
        raise UserError(f'"{scenario.title}": {NO_ROOM}')
    return scenario, picture
