"""Tints a region of cells."""

from collections.abc import Collection

from pygame import Surface

from hullwalker.grid.geometry import Cell
from hullwalker.ui.battle.stage.camera import Camera
from hullwalker.ui.battle.stage.marks import Tint, cell_mark, outlined
from hullwalker.ui.theme import Colour


def draw_region(
    surface: Surface, camera: Camera, cells: Collection[Cell], tint: Tint, within: Collection[Cell] = ()
) -> None:
    """Tint some cells, with a border round them; or, if they are part of `within`, round that."""
    layout, region = camera.layout, within or cells
    scale, (left, top) = camera.scale, camera.origin
    near = surface.get_rect().inflate(2 * camera.cell_width, 2 * camera.cell_width)
    edges, blits = layout.grid.edges, []
    for cell in cells:
        x, y = layout.centre(cell)
        x, y = x * scale - left, y * scale - top
        if near.collidepoint(x, y):
            borders = tuple([(cell[0] + q, cell[1] + r) not in region for q, r in edges])
            image = cell_mark(layout, camera.cell_width, tint, borders)
            blits.append((image, (round(x - image.width / 2), round(y - image.height / 2))))
    surface.fblits(blits)


def draw_label(
    surface: Surface, camera: Camera, cell: Cell, text: str, colour: Colour, rise: float = 0
) -> None:
    image = outlined(text, max(12, camera.cell_width // 7), colour)
    surface.blit(image, image.get_rect(center=camera.pixel_of(cell) - (0, rise * camera.cell_width)))
