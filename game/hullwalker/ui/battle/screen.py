"""Puts one frame of the battle together: the board, then previews, then the HUD."""

from pygame import Rect, Surface

from hullwalker.battle.ships.decks import owner_of
from hullwalker.battle.stance import Stance, enemies_of, stance_of
from hullwalker.battle.systems.turns import is_in_play, ready_units
from hullwalker.ui import theme
from hullwalker.ui.battle import overlays
from hullwalker.ui.battle.commander import Commander
from hullwalker.ui.battle.hud import guidance, status
from hullwalker.ui.battle.hud.action_bar import draw_action_bar
from hullwalker.ui.battle.hud.attack_card import AttackCard
from hullwalker.ui.battle.hud.cell_card import draw_cell_card
from hullwalker.ui.battle.hud.log_panel import LogPanel
from hullwalker.ui.battle.hud.sheet import Sheet
from hullwalker.ui.battle.hud.ship_card import draw_ship_card
from hullwalker.ui.battle.hud.unit_card import draw_unit_card
from hullwalker.ui.battle.option import Option
from hullwalker.ui.battle.planning.threats import Threat
from hullwalker.ui.battle.pointer import Pointer
from hullwalker.ui.battle.stage.painter import Painter
from hullwalker.ui.battle.stage.playback import Playback
from hullwalker.ui.battle.stage.stage import Stage
from hullwalker.ui.battle.surveyor import draw_survey
from hullwalker.ui.theme import Colour


class Screen:
    def __init__(
        self, stage: Stage, painter: Painter, playback: Playback, commander: Commander, pointer: Pointer
    ) -> None:
        self.log_panel = LogPanel()
        self.shows_threat = self.shows_survey = False
        self._stage, self._painter, self._playback = stage, painter, playback
        self._commander, self._pointer = commander, pointer

    @property
    def threat(self) -> Threat | None:
        """Of all enemies, or of the one under the mouse; against the chosen unit, or else the first."""
        world, planner = self._stage.world, self._commander.planning
        if not (self.shows_threat and self._commander.director.awaits_player):
            return None
        victim = stance_of(world, planner.unit if planner else ready_units(world)[0])
        enemies = enemies_of(world, victim.side)
        enemies = [enemy for enemy in enemies if enemy.unit == self._pointer.unit] or enemies
        return world.remember(
            (Threat, victim.scale, victim.airborne, *enemies), lambda: Threat(world, victim, enemies)
        )

    def draw(self, surface: Surface, tools: list[Option], problem: str | None) -> None:
        stage, commander, pointer = self._stage, self._commander, self._pointer
        self._painter.draw(surface, self._highlights(), lambda: self._draw_marks(surface))
        if self.shows_survey:
            draw_survey(surface, stage.camera, stage.world.field)
        sheet = Sheet(surface, stage.studio, pointer.pixel)
        shown = {"threat": bool(self.threat)}
        if (planner := commander.planning) and not planner.pick:
            if pointer.route:
                overlays.draw_route(surface, stage.camera, planner, pointer.route)
            shown["exchange"] = overlays.draw_exchanges(sheet, stage, planner, pointer.route)
            shown |= {"risk": planner.routes.has_risks, "landing": bool(planner.landing_odds)}
        elif commander.director.awaits_player and not planner:
            guidance.draw_briefing(sheet, stage.world)
        status.draw_status(sheet, stage)
        status.draw_tools(sheet, tools)
        status.draw_roster(sheet, commander)
        guidance.draw_legend(sheet, [mark for mark, is_shown in shown.items() if is_shown])
        guidance.draw_prompt(sheet, commander, problem)
        draw_action_bar(sheet, commander)
        if stance := self._unit_shown():
            (draw_ship_card if stance.hull else draw_unit_card)(sheet, stage.world, stance)
        pointer.attack_card = self._draw_right_card(sheet)
        self.log_panel.draw(sheet, stage.world, self._playback.log)
        status.draw_banner(sheet, stage)
        pointer.sheet = sheet
        if (hotspot := sheet.hotspot_at(pointer.pixel)) and hotspot.tip:
            refused = bool(hotspot.option and hotspot.option.refusal)
            first, *rest = hotspot.tip.splitlines()
            lines = [(first, theme.RED if refused else theme.TEXT), *[(line, theme.DIM) for line in rest]]
            sheet.tooltip(lines, hotspot.rect)

    def _highlights(self) -> dict[int, Colour]:
        planner = self._commander.planner
        if planner is None:
            return {} if self._stage.acting is None else {self._stage.acting: theme.TEXT}
        return {planner.unit: theme.TEXT} | ({} if planner.target is None else {planner.target: theme.AMBER})

    def _draw_marks(self, surface: Surface) -> None:
        camera, planner, pointer = self._stage.camera, self._commander.planning, self._pointer
        if threat := self.threat:
            overlays.draw_threat(surface, camera, threat)
        if pointer.hotspot and pointer.hotspot.option:
            overlays.draw_area(surface, camera, pointer.hotspot.option.area)
        if planner and planner.pick:
            overlays.draw_choices(surface, camera, planner, pointer.cell)
        elif planner and planner.stance.hull and planner.previewed is not planner.stance:
            overlays.draw_footprint(surface, camera, planner.world, planner.previewed)
        elif planner:
            overlays.draw_reach(surface, camera, planner)
            overlays.draw_landing_odds(surface, camera, planner)
        elif self._commander.director.awaits_player:
            overlays.draw_ready(surface, self._stage, ready_units(self._stage.world))
        if pointer.cell and pointer.unit is None and not pointer.route:
            overlays.draw_hovered_cell(surface, camera, pointer.cell)

    def _unit_shown(self) -> Stance | None:
        """The one under the mouse, unless it has the attack card; else the one whose turn it is."""
        world, planner, hovered = self._stage.world, self._commander.planner, self._pointer.unit
        if planner and (hovered in (None, planner.unit, planner.target) or not self._commander.planning):
            return planner.previewed
        unit = self._stage.acting if hovered is None else owner_of(world, hovered)
        return stance_of(world, unit) if unit is not None and is_in_play(world, unit) else None

    def _draw_right_card(self, sheet: Sheet) -> Rect | None:
        """The attack card, whose place in pixels it returns, or else the cell's card."""
        planner, pointer = self._commander.planning, self._pointer
        if planner and (target := planner.target_stance):
            place = self._stage.camera.pixel_of(target.cell)
            return sheet.pixels(
                AttackCard(sheet, self._commander, planner, target).draw(sheet.units((place.x, place.y)))
            )
        if pointer.cell:
            draw_cell_card(sheet, self._stage.world, pointer.cell, planner, pointer.route)
        return None
