"""The mouse: what it rests on, and what its clicks and drags mean."""

import pygame
from pygame import Event, Rect, Vector2

from hullwalker.battle.components import Turn
from hullwalker.battle.ships.decks import deck_ridden, deck_under, decks, is_whole, side_of
from hullwalker.battle.world import BATTLE
from hullwalker.content.units import Mode
from hullwalker.grid.geometry import Cell
from hullwalker.ui.battle.commander import Commander
from hullwalker.ui.battle.hud.sheet import Hotspot, Sheet
from hullwalker.ui.battle.option import take
from hullwalker.ui.battle.planning.routes import Route
from hullwalker.ui.battle.stage.camera import Camera
from hullwalker.ui.battle.stage.painter import Painter

_DRAG = 14
"""Pixels that a press must travel to be a drag."""
_STRAY = 70
"""Pixels that the mouse may stray on its way from a target to the attack card."""


class Pointer:
    def __init__(self, commander: Commander, camera: Camera, painter: Painter) -> None:
        self.pixel = (-1, -1)
        self.sheet: Sheet | None = None
        """The HUD as last drawn."""
        self.attack_card: Rect | None = None
        self.hotspot: Hotspot | None = None
        self.cell: Cell | None = None
        self.unit: int | None = None
        self.facing: int | None = None
        """The facing being dragged out of `cell`."""
        self._commander, self._camera, self._painter = commander, camera, painter
        self._press: tuple[int, Vector2] | None = None
        self._dragging = False
        self._nearest_to_card = 0.0

    @property
    def route(self) -> Route | None:
        planner = self._commander.planning
        if planner is None or self.cell is None or planner.pick:
            return None
        steering = planner.stance.hull and self.unit == planner.unit
        if self.unit is not None and self.facing is None and not steering:
            return None
        return planner.route_to(self.cell, self.facing)

    def handle(self, event: Event) -> None:
        before, self.pixel = self.pixel, event.pos
        if event.type == pygame.MOUSEMOTION:
            self._drag(Vector2(before))
        self.refresh()
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._press = event.button, Vector2(self.pixel)
        elif event.type == pygame.MOUSEBUTTONUP and self._press and self._press[0] == event.button:
            self._release(event.button)
            self.cancel()
            self.refresh()

    def cancel(self) -> None:
        """Forget a button that is down."""
        self._press, self._dragging, self.facing = None, False, None

    def refresh(self) -> None:
        """See what the mouse is on now, since the board may have moved under it, and preview that."""
        if self._press:
            return
        planner, world = self._commander.planning, self._commander.world
        self.hotspot = self.sheet.hotspot_at(self.pixel) if self.sheet else None
        subject = self.hotspot.subject if self.hotspot else None
        self.cell, self.unit = None, subject if isinstance(subject, int) else None
        if not self.hotspot and min(self.pixel) >= 0:
            self.unit = self._painter.unit_at(self.pixel)
            cell = self._camera.cell_at(self.pixel)
            self.cell = cell if cell in world.field.terrain else None
            if self.unit is None:
                self.unit = self._piece_at(cell)
        if planner:
            planner.tried_mode = (
                subject if isinstance(subject, Mode) and subject in planner.stance.modes else None
            )
            self._track_target()

    def _piece_at(self, cell: Cell) -> int | None:
        """On a hull: a mount for a walker to shoot, else a cell to move to, else a section or the ship."""
        world, planner = self._commander.world, self._commander.planning
        if (deck := decks(world).get(cell)) is None:
            return None
        if planner is None:
            return deck.ship
        aboard, hostile = deck_under(world, planner.stance), self._is_enemy(deck.ship)
        if hostile and aboard and aboard.ship == deck.ship and deck.mount and is_whole(world, deck.mount):
            return deck.mount
        return None if cell in planner.routes.best else deck.section if hostile else deck.ship

    def _is_enemy(self, unit: int) -> bool:
        world = self._commander.world
        return side_of(world, unit) != world.get(BATTLE, Turn).side

    def _track_target(self) -> None:
        """The attack card stays while the mouse is on the HUD or heading for the card."""
        if not (planner := self._commander.planning):
            return
        target, beneath = self.unit, deck_ridden(planner.world, planner.stance)
        if target == planner.unit and beneath and not self.hotspot:
            target = beneath.section
        if target is not None and self._is_enemy(target):
            planner.aim_at(target)
            self._nearest_to_card = float("inf")
        elif self.attack_card and not self.hotspot:
            distance = Vector2(self.pixel).distance_to(
                Rect(self.pixel, (0, 0)).clamp(self.attack_card).topleft
            )
            self._nearest_to_card = min(self._nearest_to_card, distance)
            if distance > self._nearest_to_card + _STRAY:
                planner.aim_at(None)

    def _drag(self, before: Vector2) -> None:
        if self._press is None or self.hotspot:
            return
        button, start = self._press
        self._dragging |= start.distance_to(self.pixel) > _DRAG
        planner = self._commander.planning
        if not self._dragging:
            return
        on_route = (
            planner
            and not planner.stance.hull
            and self.unit in (None, planner.unit)
            and self.cell in planner.routes.best
        )
        if button == pygame.BUTTON_LEFT and on_route and self.cell:
            self.facing = self._facing_from(self.cell)
        else:
            self._camera.pan(before - self.pixel)

    def _facing_from(self, cell: Cell) -> int:
        grid, centre = self._commander.world.grid, self._camera.pixel_of(cell)
        toward = self.pixel - centre
        return max(
            grid.facings,
            key=lambda way: (self._camera.pixel_of(grid.ahead(cell, way)) - centre).normalize() * toward,
        )

    def _release(self, button: int) -> None:
        commander = self._commander
        if self._dragging and self.facing is None:
            return
        if button == pygame.BUTTON_RIGHT:
            commander.let_go()
        elif button != pygame.BUTTON_LEFT:
            return
        elif self.hotspot:
            if (
                self.hotspot.option
                and self.sheet
                and self.hotspot.rect.collidepoint(self.sheet.units(self.pixel))
            ):
                take(commander, self.hotspot.option)
        elif commander.director.awaits_player:
            self._click_board()

    def _click_board(self) -> None:
        commander, planner = self._commander, self._commander.planning
        if planner and planner.pick and self.cell:
            commander.pick(self.cell)
        elif self.route and self.cell:
            commander.move_to(self.cell, self.facing)
        elif self.unit is None:
            if planner and self.cell:
                commander.refuse("It cannot end a move there")
        elif not self._is_enemy(self.unit):
            commander.select(self.unit, reveal=False)
        elif planner:
            commander.fire()
        else:
            commander.refuse("Click one of your own units first")
