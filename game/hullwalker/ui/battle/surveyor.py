"""The designer's overlay: each cell's column, row, terrain and height, as the game read them."""

from functools import lru_cache
from itertools import product

from pygame import Surface

from hullwalker.battle.field import Field
from hullwalker.ui import theme
from hullwalker.ui.battle.stage.camera import Camera

_PLATE = (10, 14, 24)


def draw_survey(surface: Surface, camera: Camera, field: Field) -> None:
    layout, size = field.layout, max(10, camera.cell_width // 7)
    (left, top), (right, bottom) = (layout.label(camera.cell_at(corner)) for corner in ((0, 0), surface.size))
    for row, col in product(range(top - 1, bottom + 2), range(left - 1, right + 2)):
        if (cell := layout.cell(col, row)) in field.terrain:
            height = f" {field.height[cell]}" if field.height[cell] else ""
            place = _label(f"{col}, {row}", size, theme.TEXT)
            ground = _label(field.terrain_ids[cell] + height, size, theme.AMBER if height else theme.DIM)
            middle = camera.pixel_of(cell)
            surface.blit(place, place.get_rect(midbottom=middle))
            surface.blit(ground, ground.get_rect(midtop=middle))


@lru_cache(maxsize=4096)
def _label(text: str, size: int, colour: theme.Colour) -> Surface:
    label = theme.font(size).render(text, True, colour, _PLATE).convert()
    label.set_alpha(225)
    return label
