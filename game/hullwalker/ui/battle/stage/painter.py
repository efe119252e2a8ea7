"""Draws the stage: ground, objectives, units among the trees, and effects."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from hullwalker.art.ground.ground import Ground
from hullwalker.art.look import Sprite
from hullwalker.art.palette import SIDE_COLOURS
from hullwalker.battle.components import Hold, Overloading, Skimming, Turn, Waiting
from hullwalker.battle.systems.victory import sides_holding
from hullwalker.battle.world import BATTLE
from hullwalker.grid.layout import Point
from hullwalker.ui import theme
from hullwalker.ui.battle.stage import effects, ship_painter
from hullwalker.ui.battle.stage.marks import Tint, base_ring, outlined, pips
from hullwalker.ui.battle.stage.puppets import Puppet
from hullwalker.ui.battle.stage.regions import draw_region
from hullwalker.ui.battle.stage.stage import Stage
from hullwalker.ui.theme import Colour

_UNHELD: Colour = (255, 240, 200)
_SPENT_SHADE = (186, 190, 202)


class _Figure(NamedTuple):
    puppet: Puppet
    foot: Vector2
    sprite: Sprite | None

    @property
    def box(self) -> Rect:
        return Rect(self.foot + self.sprite.offset, self.sprite.image.size) if self.sprite else Rect()

    @property
    def trunk(self) -> Rect:
        """Its body, down to its feet and with the gaps between its limbs."""
        return self.box.scale_by(0.55, 0.8).union(Rect(self.foot, (0, 0))) if self.sprite else Rect()


class Painter:
    def __init__(self, stage: Stage, ground: Ground) -> None:
        self._stage, self._ground, self._camera = stage, ground, stage.camera
        self._figures: list[_Figure] = []

    def draw(self, surface: Surface, highlights: dict[int, Colour], draw_marks: Callable[[], None]) -> None:
        """`draw_marks` draws what lies on the ground, under the units."""
        camera = self._camera
        self._ground.draw(surface, camera.origin, camera.cell_width)
        ship_painter.draw_hulls(surface, self._stage)
        draw_marks()
        self._draw_objectives(surface)
        ship_painter.draw_ship_marks(surface, self._stage, highlights)
        self._figures = self._figures_in(surface.get_rect())
        for figure in self._figures:
            self._draw_base(surface, figure, highlights.get(figure.puppet.unit))
        self._draw_standing(surface, highlights)
        self._draw_objective_names(surface)
        ship_painter.draw_ship_states(surface, self._stage)
        trunks = [figure.trunk for figure in self._figures if not figure.puppet.look.wrecked]
        for figure in self._figures:
            if not figure.puppet.look.wrecked:
                self._draw_pips(surface, figure, trunks)
                self._draw_state(surface, figure)
        for effect in sorted(self._stage.effects, key=lambda effect: effect.in_front):
            effect.paint(surface, camera, effect.age / effect.seconds)

    def unit_at(self, pixel: Point) -> int | None:
        """The unit in the cell under the mouse, else the one whose picture reaches up over it."""
        living = [figure for figure in self._figures if not figure.puppet.look.wrecked]
        cell = self._camera.cell_at(pixel)
        if there := [figure for figure in living if figure.puppet.cell == cell]:
            return min(there, key=lambda figure: figure.foot.distance_to(pixel)).puppet.unit
        return next(
            (figure.puppet.unit for figure in reversed(living) if figure.trunk.collidepoint(pixel)), None
        )

    def _figures_in(self, window: Rect) -> list[_Figure]:
        camera, figures = self._camera, []
        near = window.inflate(2 * camera.cell_width, 3 * camera.cell_width)
        scale, origin = camera.scale, camera.origin
        for puppet in self._stage.puppets.values():
            foot = puppet.spot * scale - origin
            if near.collidepoint(foot):
                figure = _Figure(puppet, foot, self._stage.studio.sprite(puppet.look, camera.cell_width))
                if figure.sprite:
                    puppet.middle = Vector2(0, figure.box.centery - foot.y) / scale
                figures.append(figure)
        return sorted(figures, key=lambda figure: figure.foot.y)

    def _draw_objectives(self, surface: Surface) -> None:
        world = self._stage.world
        for _, hold in world.each(Hold):
            holders = sides_holding(world, hold.objective)
            colour = SIDE_COLOURS[holders[0]] if len(holders) == 1 else _UNHELD
            draw_region(
                surface, self._camera, set(hold.objective.cells), Tint(colour, 40, 255, 7, True, "flag")
            )

    def _draw_objective_names(self, surface: Surface) -> None:
        camera = self._camera
        for _, hold in self._stage.world.each(Hold):
            centres = [camera.layout.centre(cell) for cell in hold.objective.cells]
            below = (
                sum(x for x, _ in centres) / len(centres),
                max(y for _, y in centres) + camera.layout.tile_height * 0.72,
            )
            name = f"{hold.objective.name or 'Objective'}  +{hold.objective.points}"
            label = outlined(name, max(13, camera.cell_width // 7), _UNHELD)
            surface.blit(label, label.get_rect(center=camera.pixel(below)))

    def _draw_base(self, surface: Surface, figure: _Figure, highlight: Colour | None) -> None:
        puppet, foot, sprite = figure
        camera, side = self._camera, puppet.look.side
        if puppet.look.wrecked:
            if sprite:  # faint, so that nobody takes it for a unit
                hulk = sprite.image.copy()
                hulk.set_alpha(140)
                surface.blit(hulk, foot + sprite.offset)
            return
        width = camera.cell_width * 2 // 3 if puppet.shares_cell else camera.cell_width
        edge = highlight or SIDE_COLOURS[side]
        ring = base_ring(
            camera.layout, width, side, puppet.facing, edge, self._is_spent(puppet) and not highlight
        )
        surface.blit(ring, ring.get_rect(center=foot))
        if sprite:
            surface.blit(sprite.shadow, foot + sprite.shadow_offset)
        if sprite and sprite.lift > 2:
            pygame.draw.line(surface, SIDE_COLOURS[side], foot, (foot.x, figure.box.centery), 2)

    def _draw_standing(self, surface: Surface, highlights: Mapping[int, Colour]) -> None:
        """Units and props together, the farthest first, but those that are highlighted in front."""
        camera = self._camera
        living = [figure for figure in self._figures if not figure.puppet.look.wrecked]
        layers = self._ground.props(
            camera.origin, camera.size, camera.cell_width, {f.puppet.cell for f in living}
        )
        if hulls := {cell for vessel in self._stage.vessels.values() for cell in vessel.cells()}:
            feet = (camera.cell_at((x + image.width / 2, depth)) for depth, image, (x, _) in layers)
            layers = [layer for layer, foot in zip(layers, feet, strict=True) if foot not in hulls]
        for puppet, foot, sprite in living:
            depth = (
                round(foot.y) + (sprite.lift if sprite else 0) + camera.size[1] * (puppet.unit in highlights)
            )
            if sprite:
                layers.append((depth, self._shaded(puppet, sprite.image), _whole(foot + sprite.offset)))
        for figure in living:
            self._draw_exhaust(surface, figure)
        layers.sort(key=lambda layer: layer[0])
        surface.fblits([(image, position) for _, image, position in layers])

    def _draw_exhaust(self, surface: Surface, figure: _Figure) -> None:
        look, size = figure.puppet.look, self._camera.cell_width
        if look.toward or self._stage.mode_of(figure.puppet).gait != "jet":
            return
        astern = Vector2(-size, 0).rotate(look.heading).elementwise() * Vector2(1, 0.64)
        middle = Vector2(figure.foot.x, figure.box.centery)
        for puff in range(6):
            effects.glow(
                surface,
                middle + astern * (0.38 + 0.07 * puff),
                size * (0.17 - 0.02 * puff),
                SIDE_COLOURS[look.side],
            )

    def _shaded(self, puppet: Puppet, image: Surface) -> Surface:
        """White for a moment when hit; dimmed once it has gone this round."""
        if puppet.flash:
            image = image.copy()
            image.fill([round(220 * puppet.flash)] * 3, special_flags=pygame.BLEND_RGB_ADD)
        elif self._is_spent(puppet):
            image = image.copy()
            image.fill(_SPENT_SHADE, special_flags=pygame.BLEND_RGB_MULT)
        return image

    def _is_spent(self, puppet: Puppet) -> bool:
        world = self._stage.world
        return not world.has(puppet.unit, Waiting) and world.get(BATTLE, Turn).active != puppet.unit

    def _draw_pips(self, surface: Surface, figure: _Figure, trunks: list[Rect]) -> None:
        """Under its feet; but beside them where the pips would seem to belong to a unit in front."""
        puppet, size = figure.puppet, self._camera.cell_width
        bar = pips(puppet.core, puppet.full_core, SIDE_COLOURS[puppet.look.side], size)
        place = bar.get_rect(midtop=figure.foot + (0, size * 0.19))
        if any(trunk.collidepoint(place.center) and trunk != figure.trunk for trunk in trunks):
            place.midright = _whole(figure.foot - (size * 0.24, 0))
        surface.blit(bar, place)

    def _draw_state(self, surface: Surface, figure: _Figure) -> None:
        world, unit, size = self._stage.world, figure.puppet.unit, self._camera.cell_width
        overload = world.find(unit, Overloading)
        state = "skimming" if world.has(unit, Skimming) else "evading" if figure.puppet.evading else ""
        if overload or state:
            words, colour = (f"blows in {overload.rounds}", theme.RED) if overload else (state, theme.TEXT)
            label = outlined(words, max(12, size // 8), colour)
            surface.blit(label, label.get_rect(center=figure.foot + (0, size * 0.08)))


def _whole(point: Vector2) -> tuple[int, int]:
    return round(point.x), round(point.y)
