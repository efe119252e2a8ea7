"""The battle scene: takes input, moves time on, and hands over to the menus."""

from functools import partial

import pygame
from pygame import Event, Rect, Surface, Vector2

from hullwalker.ai.opponents import HUMAN
from hullwalker.art.ground.ground import Ground
from hullwalker.battle.stance import stances
from hullwalker.ui.app import App, Scene
from hullwalker.ui.battle.commander import Commander
from hullwalker.ui.battle.director import Director
from hullwalker.ui.battle.option import Option, take
from hullwalker.ui.battle.options import keyed_options
from hullwalker.ui.battle.pointer import Pointer
from hullwalker.ui.battle.screen import Screen
from hullwalker.ui.battle.stage.camera import Camera
from hullwalker.ui.battle.stage.painter import Painter
from hullwalker.ui.battle.stage.playback import Playback
from hullwalker.ui.battle.stage.stage import Stage
from hullwalker.ui.match import Match
from hullwalker.ui.pen import scale_for

_PAN_PIXELS_A_SECOND = 900
_PAN_KEYS = {
    **dict.fromkeys((pygame.K_a, pygame.K_LEFT), (-1, 0)),
    **dict.fromkeys((pygame.K_d, pygame.K_RIGHT), (1, 0)),
    **dict.fromkeys((pygame.K_w, pygame.K_UP), (0, -1)),
    **dict.fromkeys((pygame.K_s, pygame.K_DOWN), (0, 1)),
}
_ZOOM_KEYS = {
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), 1),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), -1),
}
_LATE_HURRY = 0.2
"""For this many seconds after an animation, Space was still meant to skip it, not to end the go."""
_CLOSE_ENOUGH_TO_PLAY = 76
"""The least cell width at which a battle opens."""


class BattleScene(Scene):
    def __init__(self, app: App, match: Match) -> None:
        self.app, self.match = app, match
        battle, field = match.battle, match.battle.field
        humans = {side for side, player in match.players.items() if player == HUMAN}
        viewer = min(humans or match.players)
        self._ground = Ground(field.scenario.board, match.picture, field.content, in_space=field.in_space)
        self.camera = Camera(field.layout, self._ground.bounds, app.screen.size)
        self.stage = Stage(battle.view(viewer).copy(), self.camera, app.studio, humans)
        self._playback = Playback(self.stage, battle.log)
        self.director = Director(match, self._playback)
        self.commander = Commander(self.director, self.stage)
        painter = Painter(self.stage, self._ground)
        self.pointer = Pointer(self.commander, self.camera, painter)
        self.screen = Screen(self.stage, painter, self._playback, self.commander, self.pointer)
        self._held_keys: set[int] = set()
        self._result_shown = self._prepared = False
        self._open_on(viewer)
        match.autosave()

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._press(event.key)
        elif event.type == pygame.KEYUP:
            self._held_keys.discard(event.key)
        elif event.type == pygame.MOUSEWHEEL:
            self._turn_wheel(event.y)
        elif _is_left_press(event) and self._playback.busy and not self.pointer.hotspot:
            self._playback.hurry()
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.pointer.handle(event)
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer.pixel = (-1, -1)

    def update(self, seconds: float) -> bool:
        pan = sum((Vector2(_PAN_KEYS[key]) for key in self._held_keys), Vector2())
        if pan:
            self.camera.pan(pan * _PAN_PIXELS_A_SECOND * scale_for(self.camera.size) * seconds)
        self.director.update()
        playing = self._playback.busy
        self._playback.update(seconds)
        threat = self.screen.threat
        changes = [
            pan,
            playing,
            self.stage.update(seconds),
            self.commander.update(seconds),
            threat and threat.extend(),
        ]
        if self.match.battle.outcome and not self._playback.busy and not self._result_shown:
            self._show_result()
        return any(changes)

    def draw(self, surface: Surface) -> None:
        self.camera.size = surface.size
        if self.app.scene is not self:
            self.pointer.pixel = (-1, -1)
        self.pointer.refresh()
        self.screen.draw(surface, self._tools(), self.match.save_problem)
        if not self._prepared:  # after the first frame has asked for what it shows
            self._prepared = True
            self.stage.prepare_all()

    def take_view_from(self, other: "BattleScene") -> None:
        """Look where another scene was looking, with its overlays, unless the board has changed shape."""
        self.screen.shows_survey, self._ground.mark_terrain = (
            other.screen.shows_survey,
            other._ground.mark_terrain,
        )
        if self._ground.bounds(self.camera.cell_width) == other._ground.bounds(self.camera.cell_width):
            self.camera.cell_width = other.camera.cell_width
            self.camera.place(other.camera.spot(self._board_area.center), self._board_area)

    def close(self) -> None:
        self.stage.world.close()
        self.match.close()

    def _tools(self) -> list[Option]:
        screen, ground = self.screen, self._ground
        threat = "Hatched: where enemies can move. Numbers: how many could then fire on a cell."
        tools = [
            Option(
                "Threats",
                threat,
                partial(setattr, screen, "shows_threat", not screen.shows_threat),
                key="T",
                chosen=screen.shows_threat,
            ),
            Option(
                "Terrain",
                "Mark each cell's terrain.",
                partial(setattr, ground, "mark_terrain", not ground.mark_terrain),
                key="I",
                chosen=ground.mark_terrain,
            ),
            Option(
                "Log",
                "Show the whole log, with every die.",
                screen.log_panel.toggle,
                key="L",
                chosen=screen.log_panel.is_open,
            ),
            Option("Menu", "Save, load, restart, concede, and the controls.", self._open_menu, key="Escape"),
        ]
        return [tool._replace(any_time=True) for tool in tools]

    def _press(self, key: int) -> None:
        name, tools = pygame.key.name(key), {tool.key.lower(): tool for tool in self._tools()}
        if key in _PAN_KEYS:
            self._held_keys.add(key)
        elif key in _ZOOM_KEYS:
            self.camera.zoom(_ZOOM_KEYS[key], Vector2(self.camera.size) / 2)
        elif key == pygame.K_HOME:
            self.camera.fit(self._board_area)
        elif key == pygame.K_o:
            self.screen.shows_survey = not self.screen.shows_survey
        elif name in tools:
            tools[name].act()
        elif key == pygame.K_SPACE and (self._playback.busy or self._playback.idle_for < _LATE_HURRY):
            self._playback.hurry()
        elif self.director.awaits_player and (option := keyed_options(self.commander).get(name)):
            take(self.commander, option)

    def _turn_wheel(self, clicks: int) -> None:
        log, sheet = self.screen.log_panel, self.pointer.sheet
        if log.is_open and sheet and log.rect.collidepoint(sheet.units(self.pointer.pixel)):
            log.scroll(2 * clicks)
        elif clicks:
            self.camera.zoom(1 if clicks > 0 else -1, self.pointer.pixel)

    @property
    def _board_area(self) -> Rect:
        (width, height), scale = self.camera.size, scale_for(self.camera.size)
        return Rect(0, 30 * scale, width, height - 140 * scale)

    def _open_on(self, side: int) -> None:
        """Show the whole board or, if it is too large for that, a side's own units."""
        if not self.camera.fit(self._board_area):
            while self.camera.cell_width < _CLOSE_ENOUGH_TO_PLAY:
                self.camera.zoom(1, (0, 0))
            spots = [self.stage.chest(unit.unit) for unit in stances(self.stage.world) if unit.side == side]
            self.camera.place(
                spots[0] if spots else self.camera.spot(self._board_area.center), self._board_area
            )

    def _let_go_of_input(self) -> None:
        """Their release will go to another scene."""
        self._held_keys.clear()
        self.pointer.cancel()

    def _open_menu(self) -> None:
        # The menus bring in pygame_gui, which the first frame does not need.
        from hullwalker.ui.menus.pause import PauseMenu

        self._let_go_of_input()
        self._playback.hurry()
        if self.match.battle.outcome:
            self._show_result()
        else:
            self.app.push(PauseMenu(self.app, self.match, self.director.concede))

    def _show_result(self) -> None:
        from hullwalker.ui.menus.result import ResultScene

        self._let_go_of_input()
        self._result_shown = True
        self.stage.effects.clear()
        self.app.push(ResultScene(self.app, self.match))


def _is_left_press(event: Event) -> bool:
    return bool(event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT)
