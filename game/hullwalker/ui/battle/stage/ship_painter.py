"""Draws ships, and what everyone may know of them: domes, charges and the line of a charged cannon."""

from pygame import Surface

from hullwalker.art.palette import SIDE_COLOURS
from hullwalker.battle.components import Parts
from hullwalker.battle.systems.ships.cannon import charged_beams
from hullwalker.battle.systems.ships.charges import live_charges
from hullwalker.battle.world import World, per_world
from hullwalker.grid.geometry import Cell
from hullwalker.ui import theme
from hullwalker.ui.battle.stage.marks import Tint, pips
from hullwalker.ui.battle.stage.regions import draw_label, draw_region
from hullwalker.ui.battle.stage.stage import Stage
from hullwalker.ui.portraits import shipyard_for
from hullwalker.ui.theme import Colour

BEAM = Tint((255, 70, 50), 74, pattern="hatch")
_DOME = Tint((190, 170, 255), 46, line=7)


def draw_hulls(surface: Surface, stage: Stage) -> None:
    camera = stage.camera
    for vessel in sorted(stage.vessels.values(), key=lambda vessel: vessel.spot.y):
        image, offset = shipyard_for(camera.layout).hull(
            vessel.look, vessel.turn, camera.cell_width, toward=vessel.toward, progress=vessel.progress
        )
        surface.blit(image, camera.pixel(vessel.spot) + offset)
        if vessel.domed and vessel.is_at_rest:
            draw_region(
                surface,
                camera,
                {near for cell in vessel.cells() for near in camera.layout.grid.around(cell)},
                _DOME,
            )


def draw_ship_marks(surface: Surface, stage: Stage, highlights: dict[int, Colour]) -> None:
    """What lies on the decks and the ground, under the units."""
    camera = stage.camera
    for lane in _lanes(stage.world):
        draw_region(surface, camera, set(lane), BEAM)
        draw_label(surface, camera, lane[min(3, len(lane) - 1)], "MAIN CANNON", theme.RED, rise=0.4)
    for vessel in stage.vessels.values():
        if not vessel.is_at_rest:
            continue
        for piece, colour in highlights.items():
            if colour != theme.TEXT and (cells := vessel.cells(piece)):
                draw_region(surface, camera, set(cells), Tint(colour, 50))


def draw_ship_states(surface: Surface, stage: Stage) -> None:
    camera, world = stage.camera, stage.world
    for vessel in stage.vessels.values():
        for section, left in vessel.points.items():
            full = world.get(section, Parts).full["core"]
            if left < full:
                bar = pips(left, full, SIDE_COLOURS[vessel.look.side], camera.cell_width)
                surface.blit(
                    bar,
                    bar.get_rect(center=camera.pixel(vessel.spot_of(section)) - (0, camera.cell_width * 0.2)),
                )
    for cell in live_charges(world).values():
        draw_label(surface, camera, cell, "CHARGE", theme.RED, rise=-0.08)


@per_world
def _lanes(world: World) -> list[tuple[Cell, ...]]:
    return [beam.cells for beam in charged_beams(world).values() if beam.cells]
