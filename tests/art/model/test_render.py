from math import cos, radians

import pygame
import pytest

from hullwalker.art.model.render import Camera, Finish, cast_shadow, render
from hullwalker.art.model.solids import Paint, ball, box, cylinder, wedge
from hullwalker.art.palette import INK

GREY, RED, BLUE = Paint((160, 160, 160)), Paint((255, 0, 0), glows=True), Paint((0, 0, 255), glows=True)
FROM_ABOVE = Camera(20, elevation=90)
NO_LINE = Finish(outline=0)


def cube(paint, x=0, y=0, z=0, size=1):
    return box(paint, [(x, y, z, size, size), (x, y, z + size, size, size)], chamfer=0)


def colour_at(drawing, x, y):
    return drawing.image.get_at((x - drawing.offset[0], y - drawing.offset[1]))


def bounds(drawing):
    return drawing.image.get_bounding_rect(64).move(drawing.offset)


@pytest.mark.parametrize(
    ("solid", "area"),
    [
        (cube(GREY, size=2), 4),
        (wedge(GREY, [(0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2)], (0, 1)), 3),
        (cylinder(GREY, (0, 0, 0), (0, 0, 1), 1, 0, sides=32), 3.12),
        (ball(GREY, (0, 0, 0), (2, 1, 1), sides=32), 5.71),
    ],
)
def test_a_solid_covers_its_own_area(solid, area):
    alpha = pygame.surfarray.array_alpha(render([solid], FROM_ABOVE, NO_LINE).image)
    assert alpha.sum() / 255 / 20**2 == pytest.approx(area, rel=0.03)


@pytest.mark.parametrize(("heading", "place"), [(0, (40, 0)), (90, (0, 40)), (180, (-40, 0))])
def test_headings_run_clockwise_from_east(heading, place):
    assert bounds(render([cube(GREY, x=2)], FROM_ABOVE._replace(heading=heading))).center == place


def test_height_rises_up_the_picture():
    pole = cylinder(GREY, (0, 0, 0), (0, 0, 3), 0.05)
    assert -bounds(render([pole], Camera(20), NO_LINE)).top == pytest.approx(60 * cos(radians(40)), abs=1.5)


@pytest.mark.parametrize("order", [1, -1])
def test_solids_that_pass_through_each_other_show_whichever_is_nearer(order):
    ramp = wedge(RED, [(-1, 0), (1, 0), (1, 4)], (-1, 1), axis="y")
    drawing = render([ramp, cube(BLUE, size=2)][::order], FROM_ABOVE)
    assert colour_at(drawing, -10, 0).b > 240
    assert colour_at(drawing, 10, 0).r > 240


def test_a_solid_wound_backward_is_lit_the_same():
    outline = [(-1, -1), (1, -1), (0, 1)]
    forward, backward = (render([wedge(GREY, outline[::way], (0, 1))], Camera(20)) for way in (1, -1))
    assert colour_at(forward, 0, -12) == colour_at(backward, 0, -12)


def test_the_outline_is_ink():
    drawing = render([cube(RED, size=2)], FROM_ABOVE, Finish(outline=3))
    assert tuple(colour_at(drawing, 21, 0))[:3] == pytest.approx(INK, abs=3)


def test_one_solid_shades_another():
    floor = box(GREY, [(0, 0, -1, 8, 8), (0, 0, 0, 8, 8)])
    drawing = render([floor, cube(GREY, z=2)], FROM_ABOVE)
    assert colour_at(drawing, 29, -38).r < colour_at(drawing, -29, 38).r - 25


def test_a_shadow_is_translucent_and_falls_away_from_the_sun():
    floating = [cube(GREY, z=3)]
    below, slanted = (cast_shadow(floating, Camera(20), slant) for slant in (0, 1))
    assert 0 < colour_at(below, 0, 0).a < 128
    assert bounds(slanted).left > bounds(below).right
    assert bounds(slanted).bottom < bounds(below).top
