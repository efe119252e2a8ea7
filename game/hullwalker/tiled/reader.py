"""Reads a map, and lists every problem that it has."""

from pathlib import Path
from typing import Literal, get_args

from msgspec import Struct

from hullwalker.content.catalogue import Content
from hullwalker.content.terms import Weather
from hullwalker.scenario.picture import Picture
from hullwalker.scenario.scenario import MOST_SIDES, Scenario
from hullwalker.tiled.document import Document
from hullwalker.tiled.drawing import read_picture
from hullwalker.tiled.ground import ground_of, read_board
from hullwalker.tiled.pieces import Pieces
from hullwalker.tiled.problems import Place, Places, Problem
from hullwalker.tiled.tmx.load import load
from hullwalker.tiled.values import Values
from hullwalker.tiled.words import printable

_MOST_ROUNDS = 999
_MOST_BUDGET = 100_000

_ENVIRONMENTS: tuple[Literal["ground", "space"], ...] = ("ground", "space")
_TURNS: tuple[Literal["units", "sides"], ...] = ("units", "sides")
_IDLE = {"light": "day", "fog": "", "ejection": "", "survivor": "", "teams": ""}


class MapReport(Struct, frozen=True):
    """A map with an error has neither scenario nor picture."""

    scenario: Scenario | None
    picture: Picture | None
    problems: tuple[Problem, ...]
    """Errors first."""
    places: Places | None = None
    files: tuple[Path, ...] = ()
    """Every file that reading it looked for."""

    @property
    def ok(self) -> bool:
        return self.scenario is not None


def read_map(path: Path, content: Content) -> MapReport:
    place = Place(path.name)
    scenario = picture = places = None
    with place.noting_faults():
        document = load(path, place)
        scenario, places = _scenario(document, printable(path.stem), content)
        picture = read_picture(document)
    problems = tuple(sorted(dict.fromkeys(place.problems), key=lambda problem: problem.severity))
    if any(problem.severity == "error" for problem in problems):
        return MapReport(None, None, problems, files=tuple(place.files))
    return MapReport(scenario, picture, problems, places, tuple(place.files))


def _scenario(document: Document, file_name: str, content: Content) -> tuple[Scenario, Places]:
    values = Values(document.properties, document.place)
    board = read_board(document, ground_of(values, content.terrain), content.terrain)
    pieces = Pieces(document, board, content)
    scenario = Scenario(
        title=values.line("title") or file_name,
        board=board,
        units=tuple(pieces.units),
        objectives=tuple(pieces.objectives),
        description=values.paragraphs("description"),
        rounds=values.number("rounds", 1, _MOST_ROUNDS) or 10,
        environment=values.name("environment", _ENVIRONMENTS) or "ground",
        weather=values.name("weather", get_args(Weather)) or "clear",
        turns=values.name("turns", _TURNS) or "units",
        side_names={side: name for side in range(1, MOST_SIDES + 1) if (name := values.line(f"side-{side}"))},
        deployments=tuple(pieces.deployments),
        budget=values.number("budget", 0, _MOST_BUDGET) or None,
    )
    values.finish(_IDLE)
    return scenario, pieces.places
