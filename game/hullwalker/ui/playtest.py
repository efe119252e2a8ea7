"""`play --watch`: the battle starts again whenever its map is saved."""

from collections.abc import Callable, Iterable
from pathlib import Path

import pygame
from pygame import Event, Rect, Surface

from hullwalker.content.catalogue import Content
from hullwalker.errors import UserError
from hullwalker.scenario.scenario import Scenario
from hullwalker.tiled.problems import Problem
from hullwalker.ui import theme
from hullwalker.ui.app import App, Scene
from hullwalker.ui.battle.scene import BattleScene
from hullwalker.ui.match import Match
from hullwalker.ui.pen import Pen
from hullwalker.workshop.forces import with_forces
from hullwalker.workshop.opening import review_map

_SECONDS_BETWEEN_LOOKS = 0.1
_SECONDS_FOR_NEWS = 2.5
_SECONDS_FOR_WARNINGS = 12.0
_MOST_PROBLEMS = 6
_WIDTH = 600

_Stamps = dict[Path, tuple[int, int] | None]


class EmptyTable(Scene):
    """What there is to see until the map has been good once."""

    def __init__(self, app: App) -> None:
        self._app = app

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self._app.quit()

    def draw(self, surface: Surface) -> None:
        surface.fill(theme.BACKDROP)


class Playtest(Scene):
    """An overlay. It watches every file that the map was read from, until the player leaves the playtest."""

    def __init__(
        self,
        app: App,
        path: Path,
        content: Content,
        seat: Callable[[Scenario], dict[int, str]],
        seed: int | None,
    ) -> None:
        self._app, self._path, self._content, self._seat, self._seed = app, path, content, seat, seed
        self.problems: tuple[Problem, ...] = ()
        self._stamps: _Stamps = {path: None}
        self._until_next_look = self._shown_for = 0.0
        app.show(EmptyTable(app))
        self._reload()

    def update(self, seconds: float) -> bool:
        was_shown = self._is_shown
        self._shown_for += seconds
        self._until_next_look -= seconds
        if self._until_next_look <= 0 and self._is_under_way:
            self._until_next_look = _SECONDS_BETWEEN_LOOKS
            if _stamps_of(self._stamps) != self._stamps:
                self._reload()
                return True
        return was_shown != self._is_shown

    def draw(self, surface: Surface) -> None:
        if not self._is_shown:
            return
        pen, name = Pen(surface), self._path.name
        colour = theme.RED if self._is_broken else theme.AMBER if self.problems else theme.GREEN
        heading = (
            f"{name} cannot be played: mend it, and save again" if self._is_broken else f"Watching {name}"
        )
        lines = [
            (each.message[:300], theme.TEXT if each.severity == "error" else theme.AMBER)
            for each in self.problems
        ]
        if len(lines) > _MOST_PROBLEMS:
            lines[_MOST_PROBLEMS:] = [
                (f"And {len(lines) - _MOST_PROBLEMS} more: `hullwalker map check` lists all.", theme.DIM)
            ]
        images = [pen.paragraph(text, _WIDTH - 28, 14, shade) for text, shade in lines]
        box = Rect(0, 0, _WIDTH, 38 + sum(round(image.height / pen.scale) + 5 for image in images))
        box.midtop = pen.area.centerx, 110
        pen.panel(box, colour)
        top = pen.text(heading, (box.left + 14, box.top + 8), 17, colour, bold=True, width=_WIDTH - 28).bottom
        for image in images:
            top = pen.image(image, (box.left + 14, top + 5)).bottom

    @property
    def _is_broken(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)

    @property
    def _is_under_way(self) -> bool:
        beneath = self._app.scenes[0]
        return isinstance(beneath, EmptyTable) or (
            isinstance(beneath, BattleScene) and not beneath.match.autosaves
        )

    @property
    def _is_shown(self) -> bool:
        lasts = _SECONDS_FOR_WARNINGS if self.problems else _SECONDS_FOR_NEWS
        return self._is_under_way and (self._is_broken or self._shown_for < lasts)

    def _reload(self) -> None:
        before = _stamps_of(self._stamps)  # taken first, so that a save in mid-read is read again
        report = review_map(self._path, self._content)
        self._stamps = _stamps_of(report.files) | {
            path: before[path] for path in report.files if path in before
        }
        self.problems, self._shown_for = report.problems, 0
        if report.scenario is None or report.picture is None:
            return
        try:
            scenario = with_forces(report.scenario, self._content)
            match = Match.begin(
                scenario, report.picture, self._content, self._seat(scenario), self._seed, autosaves=False
            )
        except UserError as error:
            self.problems = (Problem("error", str(error)), *self.problems)
            return
        last, scene = self._app.scenes[0], BattleScene(self._app, match)
        if isinstance(last, BattleScene):
            scene.take_view_from(last)
        self._app.show(scene)


def _stamps_of(paths: Iterable[Path]) -> _Stamps:
    return {path: _stamp_of(path) for path in paths}


def _stamp_of(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size
