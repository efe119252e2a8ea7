import gc
import subprocess
import sys
import weakref

import pygame
import pytest
from pygame import Rect, Surface

from hullwalker.art.ground import ground as ground_module
from hullwalker.art.ground.colours import BACKDROP, DECK, TERRAIN_COLOURS
from hullwalker.art.ground.ground import CHUNK, SPARE_CHUNKS, Ground
from hullwalker.art.ground.painter import ForeignPainter
from hullwalker.grid.layout import Layout
from hullwalker.scenario.board import Board, Site
from hullwalker.scenario.picture import Picture
from hullwalker.tiled.shelf import open_map

LAYOUTS = [
    Layout(120, 78),
    *(Layout(120, 66, "x", even, 60) for even in (False, True)),
    *(Layout(104, 76, "y", even, 38) for even in (False, True)),
]
LAND = ("~~~......", "~~~..=..2", "~~~..=...", ".....=...", ".f.B.=.W.", ".........")


@pytest.fixture
def ground_of(content):
    return lambda board, native=True, in_space=False: Ground(
        board, Picture(board.layout, (0, 0, 1, 1), native=native), content, in_space=in_space
    )


def view(ground, area, cell_width):
    surface = Surface(area.size, depth=32)
    surface.fill("magenta")
    ground.draw(surface, area.topleft, cell_width)
    return surface


def colour_at(ground, layout, col, row, cell_width=96):
    centre = pygame.Vector2(layout.centre(layout.cell(col, row))) * cell_width / layout.tile_width
    return pygame.transform.average_color(view(ground, Rect(centre, (0, 0)).inflate(12, 12), cell_width))[:3]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("cell_width", [48, 150])
def test_each_cell_shows_its_terrain_at_its_centre(sketch, ground_of, layout, cell_width):
    ground = ground_of(sketch(*LAND, layout=layout))
    for col, row, terrain in ((1, 1, "water"), (5, 2, "road"), (3, 1, "open")):
        shown = pygame.Vector3(colour_at(ground, layout, col, row, cell_width))
        nearest = min(("water", "road", "open"), key=lambda name: shown.distance_to(TERRAIN_COLOURS[name]))
        assert nearest == terrain


@pytest.mark.parametrize("layout", [Layout(32, 32, "y"), Layout(32, 32, "x", side=32), Layout(8, 64)])
@pytest.mark.parametrize("native", [False, True])
@pytest.mark.parametrize("in_space", [False, True])
def test_cells_of_odd_shapes_can_be_drawn(sketch, ground_of, layout, native, in_space):
    ground = ground_of(sketch(*LAND, layout=layout), native, in_space)
    surface = view(ground, ground.bounds(48), 48)
    assert pygame.mask.from_threshold(surface, BACKDROP, (1, 1, 1)).count() < surface.width * surface.height


def test_higher_ground_is_lighter(sketch, ground_of):
    boards = [sketch("...", f".{height}.", "...") for height in range(5)]
    lightness = [sum(colour_at(ground_of(board), board.layout, 1, 1)) for board in boards]
    assert lightness == sorted(set(lightness))


@pytest.mark.parametrize("name", ["ford", "caravan-wells", "hull-assault"])
def test_chunks_join_without_a_seam(content, monkeypatch, name):
    scenario, picture = open_map(name, content)
    area, in_space = Rect(-40, -40, 1100, 700), scenario.environment == "space"
    usual = view(Ground(scenario.board, picture, content, in_space=in_space), area, 60)
    monkeypatch.setattr(ground_module, "CHUNK", 400)
    other = view(Ground(scenario.board, picture, content, in_space=in_space), area, 60)
    alike = pygame.transform.threshold(None, usual, None, (24, 24, 24), set_behavior=0, search_surf=other)
    assert alike > 0.9995 * area.width * area.height


def test_the_backdrop_fills_the_rest_of_the_view(sketch, ground_of):
    ground = ground_of(sketch(*LAND))
    surface = view(ground, ground.bounds(48).inflate(900, 900), 48)
    assert surface.get_at((0, 0))[:3] == BACKDROP
    assert pygame.mask.from_threshold(surface, "magenta", (1, 1, 1)).count() == 0


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_bounds_just_hold_every_corner(sketch, ground_of, layout):
    board = sketch(*LAND, layout=layout)
    xs, ys = zip(*(corner for site in board.sites for corner in layout.outline(site.cell)), strict=True)
    bounds = ground_of(board).bounds(2 * layout.tile_width)
    assert (*bounds.topleft, *bounds.bottomright) == (2 * min(xs), 2 * min(ys), 2 * max(xs), 2 * max(ys))


def test_a_long_pan_keeps_few_chunks(ground_of, monkeypatch):
    painted, paint = [], ForeignPainter.paint

    def watched(*arguments):
        surface = paint(*arguments)
        painted.append(weakref.ref(surface))
        return surface

    monkeypatch.setattr(ForeignPainter, "paint", watched)
    ground = ground_of(Board(LAYOUTS[0], tuple(Site((col, 0), "open") for col in range(256))))
    for step in range(2 * SPARE_CHUNKS):
        view(ground, Rect(step * CHUNK, 0, CHUNK, CHUNK), 150)
    gc.collect()
    assert sum(chunk() is not None for chunk in painted) <= SPARE_CHUNKS + 1 < len(painted)


def test_props_stand_just_behind_the_centres_of_their_cells(sketch, ground_of):
    board = sketch("f..", "...", "..B")
    props = sorted(ground_of(board).props((-50, -70), (600, 500), 120, set()), key=lambda prop: prop[0])
    for (depth, image, position), cell in zip(props, [(0, 0), (2, 2)], strict=True):
        centre = pygame.Vector2(board.layout.centre(cell)) + pygame.Vector2(50, 70)
        assert Rect(position, image.size).collidepoint(centre)
        assert centre.y - 20 < depth < centre.y


def test_props_out_of_view_are_left_out(sketch, ground_of):
    assert ground_of(sketch("f....")).props((300, 0), (200, 100), 120, set()) == []


@pytest.mark.parametrize("letter", "fB")
def test_props_make_room_for_a_unit(sketch, ground_of, letter):
    ground = ground_of(sketch(letter))
    empty, occupied = (
        pygame.mask.from_surface(ground.props((-99, -99), (400, 400), 120, cells)[0][1]).count()
        for cells in (set(), {(0, 0)})
    )
    assert occupied < empty


def test_a_tall_prop_lets_the_unit_behind_it_show(sketch, ground_of):
    ground = ground_of(sketch("...", "BBB", "BBB"))

    def solid_props(occupied):
        props = ground.props((-99, -99), (600, 600), 120, occupied)
        return sum(pygame.mask.from_surface(image, 200).count() > 0 for _, image, _ in props)

    assert solid_props({(1, 0)}) == solid_props(set()) - 1


def test_other_tiles_get_no_props_and_icons_only_on_request(sketch, ground_of):
    area = Rect(0, 0, 240, 78)
    wooded, bare = (ground_of(sketch(row), native=False) for row in ("f~", ".."))
    assert wooded.props((0, 0), area.size, 120, set()) == []
    assert pixels(view(wooded, area, 120)) == pixels(view(bare, area, 120))
    wooded.mark_terrain = bare.mark_terrain = True
    assert pixels(view(wooded, area, 120)) != pixels(view(bare, area, 120))


def test_other_tiles_still_show_heights(sketch, ground_of):
    area = Rect(0, 0, 120, 156)
    high, flat = (ground_of(sketch(top, "."), native=False) for top in "1.")
    assert pixels(view(high, area, 120)) != pixels(view(flat, area, 120))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_in_space_open_ground_is_a_deck_and_the_void_is_dark(sketch, ground_of, layout):
    ground = ground_of(sketch(" .  ", *[" " * 20] * 9, layout=layout), in_space=True)
    for col, expected in ((1, DECK), (3, TERRAIN_COLOURS["void"])):
        shown = pygame.Vector3(colour_at(ground, layout, col, 0))
        assert min(DECK, TERRAIN_COLOURS["open"], TERRAIN_COLOURS["void"], key=shown.distance_to) == expected


@pytest.mark.parametrize("native", [False, True])
def test_stars_shine_far_beyond_a_board_in_space(sketch, ground_of, native):
    far = view(ground_of(sketch(" "), native, in_space=True), Rect(-9000, -9000, 600, 600), 60)
    dark = pygame.mask.from_threshold(far, "black", (70, 70, 100)).count()
    assert 0.98 < dark / 600**2 < 1


def test_the_sea_darkens_away_from_the_shore(sketch, ground_of):
    board = sketch(*[".-~~~~~"] * 3)
    lightness = [sum(colour_at(ground_of(board), board.layout, col, 1)) for col in (1, 2, 5)]
    assert lightness == sorted(lightness, reverse=True)


def test_the_ground_needs_no_numpy():
    code = "import sys, hullwalker.art.battlefield; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
