import subprocess
import sys

import pygame
import pytest
from msgspec.structs import replace
from pygame import Vector2

from hullwalker.art.palette import SIDE_COLOURS
from hullwalker.art.ships import yard as yard_module
from hullwalker.art.ships.look import DeckCell, HullLook, look_of, travelled
from hullwalker.art.ships.mounts import MODELS
from hullwalker.art.ships.yard import Shipyard
from hullwalker.grid.layout import Layout

WIDTH = 48
FLAT = Layout(120, 66, "x", side=60)
LAYOUTS = [FLAT, Layout(64, 72, "y", even=True, side=20), Layout(120, 78), Layout(32, 48)]


@pytest.fixture
def yard():
    return Shipyard(FLAT)


@pytest.fixture
def cruiser(content):
    return look_of(content.units["sovereign"], content, FLAT.grid, 1, "cruiser")


def centre(layout, cell):
    return (Vector2(layout.centre(cell)) - layout.centre((0, 0))) * WIDTH / layout.tile_width


def colour_at(picture, point):
    pixel = point - picture.offset
    return picture.image.get_at(pixel) if picture.image.get_rect().collidepoint(pixel) else pygame.Color(0)


def pixels(picture):
    return pygame.image.tobytes(picture.image, "RGBA")


def without(look, *sections):
    return replace(look, lost=frozenset(sections))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("ship", ["sovereign", "crucible", "tidewall", "hive"])
def test_every_cell_has_deck_under_it_at_every_facing(content, layout, ship):
    yard, grid, chassis = Shipyard(layout), layout.grid, content.units[ship]
    for mode in chassis.modes:
        look = look_of(chassis, content, grid, 2, mode.name)
        for facing in grid.facings[:: grid.hull_turn]:
            picture = yard.hull(look, layout.heading(facing) - layout.heading(0), WIDTH)
            for cell in look.cells:
                assert colour_at(picture, centre(layout, grid.rotated(cell.offset, facing))).a > 250


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_wrecked_mount_burns_on_the_centre_of_its_cell(content, layout):
    yard, grid = Shipyard(layout), layout.grid
    look = look_of(content.units["sovereign"], content, grid, 1, "cruiser")
    look = replace(look, cells=tuple(cell._replace(wrecked=True) for cell in look.cells))
    for facing in grid.facings[:: grid.hull_turn]:
        picture = yard.hull(look, layout.heading(facing) - layout.heading(0), WIDTH)
        for cell in look.cells:
            red, _, blue, _ = colour_at(picture, centre(layout, grid.rotated(cell.offset, facing)))
            assert (red > blue + 30) == bool(cell.mount)


def test_a_lost_section_is_gone_and_can_be_drawn_alone(yard, cruiser):
    damaged, middle_of_bow, pivot = without(cruiser, "bow"), centre(FLAT, (4, 0)), Vector2()
    rest, bow = yard.hull(damaged, 0, WIDTH), yard.hull(damaged, 0, WIDTH, only="bow")
    assert colour_at(rest, middle_of_bow).a == colour_at(bow, pivot).a == 0
    assert colour_at(rest, pivot).a > 250
    assert colour_at(bow, middle_of_bow).a > 250


def test_a_ship_with_nothing_left_is_clear(yard, cruiser):
    nothing = without(cruiser, "bow", "port", "starboard", "stern", "core")
    assert not yard.hull(nothing, 0, WIDTH).image.get_bounding_rect()
    assert not yard.portrait(nothing, 42).get_bounding_rect()


def test_a_conversion_keeps_deck_under_every_walker(content, yard, cruiser):
    siege = look_of(content.units["sovereign"], content, FLAT.grid, 1, "siege")
    for step in range(1, 10):
        picture = yard.hull(cruiser, 0, WIDTH, toward=siege, progress=step / 10)
        for start, end in zip(cruiser.cells, siege.cells, strict=True):
            at = centre(FLAT, start.offset).lerp(
                centre(FLAT, end.offset), travelled(start.section, step / 10)
            )
            assert colour_at(picture, at).a > 250
    assert yard.hull(cruiser, 0, WIDTH, toward=siege, progress=0) is yard.hull(cruiser, 0, WIDTH)
    assert yard.hull(cruiser, 0, WIDTH, toward=siege, progress=1) is yard.hull(siege, 0, WIDTH)


def test_each_look_of_mount_has_a_model_of_its_own(content, yard):
    looks = {mount.look for mount in content.mounts.values()}
    assert looks == MODELS.keys()
    hulls = [HullLook("Meridian", 1, (DeckCell((0, 0), "core", look),)) for look in (*looks, "crane", None)]
    assert len({pixels(yard.hull(hull, 0, WIDTH)) for hull in hulls}) == len(hulls)


def test_factions_build_differently_and_a_new_one_builds_as_meridian(yard, cruiser):
    meridian, foundry, brood, pirates = (
        pixels(yard.hull(replace(cruiser, faction=faction), 0, WIDTH))
        for faction in ("Meridian", "Foundry", "Brood", "Pirates")
    )
    assert len({meridian, foundry, brood}) == 3
    assert pirates == meridian


@pytest.mark.parametrize("layout", LAYOUTS[::2])
@pytest.mark.parametrize("faction", ["Meridian", "Foundry", "Brood"])
@pytest.mark.parametrize("afloat", [False, True])
def test_a_plan_may_have_rings_holes_and_islands(layout, faction, afloat):
    grid = layout.grid
    cells = [DeckCell((0, 0), "core", None), DeckCell((-4, 0), "stern", "engine")]
    cells += [DeckCell(cell, "port", None) for cell in grid.around((0, 0))]
    cells += [DeckCell(cell, "bow", None) for cell in grid.around((3, 0))]
    picture = Shipyard(layout).hull(HullLook(faction, 3, tuple(cells), afloat=afloat), 0, WIDTH)
    assert all(colour_at(picture, centre(layout, cell.offset)).a > 250 for cell in cells)


def test_resting_pictures_are_kept_within_a_bound(yard, cruiser, monkeypatch):
    first = yard.hull(cruiser, 0, WIDTH)
    monkeypatch.setattr(yard_module, "MOST_BYTES", 6 * first.image.width * first.image.height)
    for turn in range(5, 60, 5):
        yard.hull(cruiser, turn, WIDTH)
    assert yard.hull(cruiser, 360, WIDTH) is first
    yard.hull(cruiser, 180, WIDTH)
    assert yard.hull(cruiser, 0, WIDTH) is not first


def test_a_ship_that_stays_between_rests_is_kept_too(yard, cruiser):
    yard.hull(cruiser, 25, WIDTH)
    assert yard.hull(cruiser, 25, WIDTH) is yard.hull(cruiser, 25, WIDTH)


@pytest.mark.parametrize("size", [42, 300])
def test_a_portrait_fills_its_square_in_the_colour_of_its_side(yard, cruiser, size):
    portrait = yard.portrait(replace(cruiser, side=2), size)
    assert portrait.size == (size, size)
    assert max(portrait.get_bounding_rect().size) >= size - 1
    assert pygame.mask.from_threshold(portrait, SIDE_COLOURS[2], (60, 60, 60)).count()


def test_ships_need_no_numpy():
    script = "import sys; sys.modules['numpy'] = None; import hullwalker.art.ships.yard"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
