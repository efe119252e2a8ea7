"""Tints a region of cells."""

from collections.abc import Collection
from functools import lru_cache

from pygame import Surface

from hullwalker.grid.geometry import Cell
from hullwalker.grid.layout import Layout
from hullwalker.ui.battle.stage.camera import Camera
from hullwalker.ui.battle.stage.marks import Tint, cell_mark, outlined
from hullwalker.ui.theme import Colour


def draw_region(
    surface: Surface, camera: Camera, cells: Collection[Cell], tint: Tint, within: Collection[Cell] = ()
) -> None:
    """Tint some cells, with a border round them; or, if they are part of `within`, round that."""
    (left, top), (width, height) = camera.origin, surface.size
    marks = _marks(camera.layout, camera.cell_width, frozenset(cells), tint, frozenset(within or cells))
    margin = 2 * camera.cell_width
    surface.fblits(
        [
            (image, (x - left, y - top))
            for image, x, y in marks
            if -margin < x - left < width and -margin < y - top < height
        ]
    )


@lru_cache(maxsize=24)
def _marks(
    layout: Layout, cell_width: int, cells: frozenset[Cell], tint: Tint, region: frozenset[Cell]
) -> list[tuple[Surface, int, int]]:
    scale, marks = cell_width / layout.tile_width, []
    for cell in cells:
        borders = tuple([(cell[0] + q, cell[1] + r) not in region for q, r in layout.grid.edges])
        image, (x, y) = cell_mark(layout, cell_width, tint, borders), layout.centre(cell)
        marks.append((image, round(x * scale - image.width / 2), round(y * scale - image.height / 2)))
    return marks


def draw_label(
    surface: Surface, camera: Camera, cell: Cell, text: str, colour: Colour, rise: float = 0
) -> None:
    image = outlined(text, max(12, camera.cell_width // 7), colour)
    surface.blit(image, image.get_rect(center=camera.pixel_of(cell) - (0, rise * camera.cell_width)))
