"""One map on the new battle screen. Reading it and drawing it wait until they are asked for."""

from pathlib import Path

from pygame import Surface

from hullwalker.ai.opponents import HUMAN
from hullwalker.art.battlefield import render_preview
from hullwalker.errors import UserError
from hullwalker.scenario.picture import Picture
from hullwalker.scenario.scenario import Scenario
from hullwalker.storage.content import shipped_content
from hullwalker.workshop.opening import open_to_play

_USUAL_OPPONENT = "veteran"


class MapEntry:
    def __init__(self, name: str, path: Path) -> None:
        self.name, self._path = name, path
        self.map: tuple[Scenario, Picture] | None = None
        self.fault: str | None = None
        self.hint = ""
        self.players: dict[int, str] = {}
        self.thumbnail: Surface | None = None

    def read(self) -> None:
        if self.map or self.fault:
            return
        try:
            self.map = open_to_play(self._path, shipped_content())
        except UserError as error:
            self.fault = str(error)
            return
        sides = self.map[0].sides
        self.players = {side: HUMAN if side == sides[0] else _USUAL_OPPONENT for side in sides}

    def preview(self, size: tuple[int, int]) -> Surface | None:
        self.read()
        return self.map and render_preview(*self.map, shipped_content(), size)

    def lacks_thumbnail(self, size: tuple[int, int]) -> bool:
        return not self.fault and (self.thumbnail is None or self.thumbnail.size != size)
