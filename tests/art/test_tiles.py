from io import BytesIO

import pygame
import pytest
from msgspec.structs import replace

from hullwalker.art.tiles import TilePainter, render_plain
from hullwalker.grid.layout import Layout
from hullwalker.scenario.picture import Image, ImageLayer, ObjectLayer, Picture, Stamp, TileLayer

LAYOUTS = [Layout(20, 20), Layout(32, 28, "x", False, 16), Layout(28, 32, "y", True, 16)]
SCALES = [0.13, 0.37, 1, 1.3, 2.71]
RED, BLUE = (255, 0, 0), (0, 0, 255)


def image_of(surface):
    file = BytesIO()
    pygame.image.save(surface, file, "png")
    return Image(file.getvalue())


def paved(layout):
    """Red and blue tiles that fit their cells exactly, on all sides of the origin."""
    (left, top), (width, height) = layout.box_corner((0, 0)), layout.box_size
    sheet = pygame.Surface((2 * width, height), pygame.SRCALPHA)
    for x in range(width):
        for y in range(height):
            if layout.cell_at(left + x + 0.5, top + y + 0.5) == (0, 0):
                sheet.set_at((x, y), RED)
                sheet.set_at((x + width, y), BLUE)
    stamps = tuple(
        Stamp(0, (x, 0, width, height), (width, height), (width / 2, -height / 2)) for x in (0, width)
    )
    rows = tuple(tuple(1 + ((col + 2 * row) % 3 == 0) for col in range(-31, 31)) for row in range(-31, 31))
    layers = (TileLayer(-31, -31, (0, 1), rows),)
    return Picture(layout, (-100, -100, 200, 200), (image_of(sheet),), stamps, layers)


def painted(picture, origin, scale, size=(80, 80), plain=True):
    surface = pygame.Surface(size, pygame.SRCALPHA)
    TilePainter(picture).paint(surface, origin, scale, plain=plain)
    return surface


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_tiles_lie_on_the_cells_that_the_layout_names(layout):
    drawn = render_plain(paved(layout))
    for col in range(-2, 3):
        for row in range(-2, 3):
            x, y = layout.centre(layout.cell(col, row))
            assert drawn.get_at((x + 100, y + 100)) == (RED if (col + 2 * row) % 3 else BLUE)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("scale", SCALES)
def test_no_seam_shows_between_tiles(layout, scale):
    assert min(pixels(painted(paved(layout), (-300.3, -299.6), scale))[3::4]) > 230


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("scale", SCALES)
def test_neighbouring_calls_join_exactly(layout, scale):
    picture = paved(layout)
    whole = painted(picture, (-40 / scale, -40 / scale), scale)
    for x, y in [(0, 0), (40, 0), (0, 40), (40, 40)]:
        part = painted(picture, ((x - 40) / scale, (y - 40) / scale), scale, (40, 40))
        assert pixels(part) == pixels(whole.subsurface(x, y, 40, 40))


def test_sketches_show_only_in_a_plain_picture():
    picture = paved(LAYOUTS[0])
    red, blue = picture.stamps
    layers = (TileLayer(0, 0, (0,), ((1,),)), ObjectLayer(((1, (0, 20)),)))
    picture = replace(picture, stamps=(red, replace(blue, sketch=True)), layers=layers)
    assert [painted(picture, (0, 0), 1, plain=plain).get_at((5, 5)) for plain in (True, False)] == [BLUE, RED]


@pytest.mark.parametrize(("leftward", "on_top"), [(False, BLUE), (True, RED)])
def test_overlapping_tiles_follow_the_render_order(leftward, on_top):
    layers = (TileLayer(0, 0, (0, 1), ((1, 2),)),)
    picture = replace(paved(LAYOUTS[0]), layout=Layout(10, 20), layers=layers, leftward=leftward)
    assert render_plain(picture).get_at((115, 105)) == on_top


def test_a_large_backdrop_is_whole_at_any_scale():
    sheet = pygame.Surface((600, 600))
    sheet.fill(RED)
    stamp = Stamp(0, (0, 0, 600, 600), (600, 600), (300, 300))
    picture = Picture(LAYOUTS[0], (0, 0, 600, 600), (image_of(sheet),), (stamp,), (ImageLayer(0),))
    assert pixels(painted(picture, (240, 500), 1.7)) == bytes([*RED, 255]) * 80 * 80
