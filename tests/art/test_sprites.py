from itertools import pairwise

import pygame
import pytest

from hullwalker.art.look import BLEND_STEPS, Look, Portrait
from hullwalker.art.palette import SIDE_COLOURS
from hullwalker.art.sprites import draw_portrait, draw_sprite
from hullwalker.content.terms import PARTS_OF_KIND
from hullwalker.errors import UserError
from hullwalker.storage.content import shipped_content

UNITS = {name: unit for name, unit in shipped_content().units.items() if not unit.ship}  # ships have no rig
each_unit = pytest.mark.parametrize("unit", UNITS.values(), ids=UNITS)


def picture(look, width=48):
    sprite = draw_sprite(look, width)
    return sprite.offset, pygame.image.tobytes(sprite.image, "RGBA")


def mask(look, width=76):
    return pygame.mask.from_surface(draw_sprite(look, width).image)


def losable(unit):
    return [part for kind in unit.parts if kind != "core" for part in PARTS_OF_KIND[kind]]


@each_unit
def test_every_mode_is_about_the_size_of_its_cell_and_only_flyers_are_lifted(unit):
    for mode in unit.modes:
        sprite = draw_sprite(Look(unit.rig, 1, mode.name, 30), 76)
        assert 0.5 < max(sprite.image.size) / 76 < 1.3
        assert sprite.shadow.get_rect(topleft=sprite.shadow_offset).collidepoint(0, 0)
        assert (sprite.lift > 0) == (mode.gait in ("jet", "hover"))


@each_unit
def test_every_lost_part_shows_and_the_rest_holds_together(unit):
    mode = unit.modes[-1].name
    whole = Look(unit.rig, 1, mode, 60)
    pieces = len(mask(whole).connected_components(minimum=4))
    for lost in [{part} for part in losable(unit)] + [{*losable(unit), "core"}]:
        damaged = Look(unit.rig, 1, mode, 60, frozenset(lost))
        assert (picture(damaged) != picture(whole)) == (lost != {"core"}), lost
        assert len(mask(damaged).connected_components(minimum=4)) == pieces, lost


def test_the_arm_that_is_lost_is_the_machines_own_left():
    facing_us = Look("bulwark", 1, "walker", 90, frozenset({"left arm"}))
    sprite = draw_sprite(facing_us, 120)
    assert sprite.image.get_bounding_rect().move(sprite.offset).centerx < 0


def test_every_step_of_a_conversion_is_a_new_picture():
    for unit in UNITS.values():
        for mode, toward in pairwise(mode.name for mode in unit.modes):
            steps = range(0, BLEND_STEPS + 1, 2)
            frames = [picture(Look(unit.rig, 1, mode, 30, toward=toward, blend=step)) for step in steps]
            assert len(set(frames)) == len(steps)
            assert frames[-1] == picture(Look(unit.rig, 1, toward, 30))


def test_converting_back_is_the_same_motion_reversed():
    out = Look("kestrel", 1, "jet", 30, toward="walker", blend=3)
    back = Look("kestrel", 1, "walker", 30, toward="jet", blend=BLEND_STEPS - 3)
    assert picture(out) == picture(back)


@each_unit
def test_a_wreck_is_dark_and_on_the_ground(unit):
    alive, wreck = (draw_sprite(Look(unit.rig, 1, unit.modes[0].name, 30, wrecked=w), 76) for w in (0, 1))
    brightness = [
        sum(pygame.transform.average_color(s.image, consider_alpha=True)[:3]) for s in (alive, wreck)
    ]
    assert brightness[1] < 0.7 * brightness[0]
    assert wreck.lift == 0


def test_scales_differ_in_height():
    looks = [Look("rifles", 1, "foot", 0), Look("dart", 1, "suit", 0), Look("kestrel", 1, "walker", 0)]
    trooper, striker, mecha = (-draw_sprite(look, 120).offset[1] for look in looks)
    assert trooper < 0.8 * striker < 0.8 * 0.85 * mecha


def test_each_side_wears_its_own_colour():
    for side in SIDE_COLOURS:
        image = draw_sprite(Look("bastion", side, "tank", 30), 76).image
        worn = {
            s: pygame.mask.from_threshold(image, c, (40, 40, 40)).count() for s, c in SIDE_COLOURS.items()
        }
        assert max(worn, key=worn.get) == side


@pytest.mark.parametrize("size", [40, 151, 300])
def test_a_portrait_fills_its_square_without_touching_the_edge(size):
    image = draw_portrait(Portrait("kestrel", 1, "walker"), size)
    assert image.size == (size, size)
    assert 0.88 * size < max(image.get_bounding_rect().size) < size


def test_a_mode_without_a_pose_is_named():
    with pytest.raises(UserError, match=r"bastion\.toml: .* 'jet'"):
        draw_sprite(Look("bastion", 1, "jet", 0), 48)
