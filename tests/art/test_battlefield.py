import pygame
from msgspec.structs import replace

from hullwalker.art import battlefield
from hullwalker.art.battlefield import render_battlefield, render_preview
from hullwalker.art.ground.colours import TERRAIN_COLOURS
from hullwalker.art.palette import SIDE_COLOURS
from hullwalker.scenario.board import Board, Site
from hullwalker.scenario.scenario import Placement
from hullwalker.tiled.shelf import open_map


def patches_of(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (20, 20, 20))


def test_the_battlefield_shows_each_side_at_its_own_end(content):
    surface = render_battlefield(*open_map("mirror-hex", content), content, cell_width=48)
    first, second = (patches_of(surface, SIDE_COLOURS[side]).centroid()[0] for side in (1, 2))
    assert 0 < first < surface.width / 3 < 2 * surface.width / 3 < second


def test_a_board_too_large_for_the_picture_gets_narrower_cells(content, monkeypatch):
    monkeypatch.setattr(battlefield, "LONGEST_SIDE", 500)
    scenario, picture = open_map("mirror-square", content)
    assert 450 < render_battlefield(replace(scenario, units=()), picture, content).width <= 500


def test_a_preview_has_a_marker_for_each_unit(content):
    scenario, picture = open_map("ford", content)
    preview = render_preview(scenario, picture, content, (480, 300))
    assert preview.size == (480, 300)
    for side in scenario.sides:
        markers = patches_of(preview, SIDE_COLOURS[side]).connected_components(minimum=20)
        assert len(markers) == sum(unit.side == side for unit in scenario.units)


def test_a_preview_of_the_largest_board_shows_its_terrain(content):
    scenario, picture = open_map("mirror-square", content)
    sites = tuple(Site((x, y), "water" if x < 128 else "sand") for y in range(256) for x in range(256))
    huge = replace(scenario, board=Board(picture.layout, sites), units=(), objectives=())
    preview = render_preview(huge, picture, content, (200, 130))
    for x, terrain in ((50, "water"), (150, "sand")):
        assert patches_of(preview, TERRAIN_COLOURS[terrain]).get_at((x, 65))


def test_a_ship_is_drawn_under_its_walkers_and_hides_what_is_in_its_hangar(content):
    scenario, picture = open_map("mirror-square", content)
    units = (
        Placement("kestrel", 2, (7, 6), mode="walker"),
        Placement("sovereign", 1, (7, 5)),
        Placement("kestrel", 4, (7, 5), inside=1),
    )
    scenario = replace(scenario, units=units, objectives=())
    still = render_battlefield(scenario, picture, content, cell_width=48)
    for surface in (still, render_preview(scenario, picture, content, still.size)):
        hull = patches_of(surface, SIDE_COLOURS[1]).get_bounding_rects()
        assert hull[0].unionall(hull).width > 8 * 48
        assert hull[0].unionall(hull).collidepoint(patches_of(surface, SIDE_COLOURS[2]).centroid())
        assert not patches_of(surface, SIDE_COLOURS[4]).count()
