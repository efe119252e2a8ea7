from base64 import b64encode

import pytest

from hullwalker.content.codec import decode, encode
from hullwalker.scenario.picture import Picture
from tests.tiled.drafts import (
    COLOURS,
    FOREST,
    HEXES,
    HILL,
    MARK,
    PLAIN,
    WATER,
    field,
    layer,
    objects,
    properties,
    tag,
    tileset,
)

CLEAR = (0, 0, 0, 0)
OURS = tileset(properties(hullwalker="true"), tag("tile", properties(sketch="true"), id=FOREST - 1))


@pytest.mark.parametrize(
    ("flags", "marked"), [(0, (2, 2)), (8, (7, 2)), (4, (2, 7)), (2, (2, 2)), (10, (7, 2)), (6, (2, 7))]
)
def test_square_tiles_flip_as_in_tiled(drafts, flags, marked):
    assert drafts.drawn(layer([[PLAIN + (flags << 28)]])).get_at(marked) == MARK


@pytest.mark.parametrize(("flags", "turn"), [(2, 60), (1, 120), (3, 180)])
def test_hex_tiles_turn_in_sixths(drafts, flags, turn):
    (stamp,) = drafts.read(layer([[PLAIN + (flags << 28)]]), **HEXES).picture.stamps
    assert (stamp.turn, stamp.flip_x, stamp.flip_y) == (turn, False, False)


def test_a_group_passes_on_its_visibility_tint_and_opacity(drafts):
    faded = tag("group", layer([[PLAIN, 0]]), tintcolor="#ff8000", opacity=0.2)
    drawn = drafts.drawn(faded, tag("group", layer([[0, PLAIN]]), visible=0))
    assert (drawn.get_at((0, 0)), drawn.get_at((10, 0))) == ((255, 128, 0, 51), CLEAR)


def test_the_bounds_grow_for_image_layers_and_offsets(drafts):
    backdrop = tag("imagelayer", tag("image", source="land.png"), offsetx=-8, offsety=45)
    assert drafts.read(backdrop, layer([[PLAIN]], offsetx=2.5)).picture.bounds == (-8, 0, 61, 55)


def test_an_infinite_map_is_drawn_in_whole_chunks(drafts):
    data = tag("data", tag("chunk", "1,1", x=-1, y=3, width=2, height=1), encoding="csv")
    assert drafts.read(tag("layer", data), infinite=1).picture.bounds == (-160, 0, 320, 160)


def test_an_embedded_image_repeats_with_its_transparent_colour(drafts):
    data = tag("data", b64encode((drafts.folder / "land.png").read_bytes()).decode(), encoding="base64")
    drawn = drafts.drawn(field(), tag("imagelayer", tag("image", data, trans="0000c8"), repeaty=1))
    assert (drawn.get_at((17, 47)), drawn.get_at((27, 47))) == (COLOURS[FOREST], COLOURS[PLAIN])


def test_a_collection_may_use_part_of_an_image_and_an_animation_shows_its_first_frame(drafts):
    part = tag("tile", tag("image", source="land.png"), id=0, x=20, width=10, height=10)
    moving = tag("tile", tag("image", source="land.png"), tag("animation", tag("frame", tileid=0)), id=5)
    drawn = drafts.drawn(layer([[1 + 2**31, 6]]), tilesets=tag("tileset", part, moving, firstgid=1))
    assert drawn.get_at((7, 7)) == drawn.get_at((17, 7)) == COLOURS[WATER]
    assert drawn.get_at((47, 7)) == COLOURS[WATER], "the frame is stretched to the animated tile's own size"


@pytest.mark.parametrize(("order", "on_top"), [("topdown", HILL), ("index", WATER)])
def test_tile_objects_are_stretched_and_stacked(drafts, order, on_top):
    low, high = (tag("object", gid=gid, y=y, width=20, height=20) for gid, y in ((HILL, 21), (WATER, 20)))
    assert drafts.drawn(field(), objects(low, high, draworder=order)).get_at((18, 18)) == COLOURS[on_top]


def test_sketches_stand_aside_only_where_all_the_ground_is_ours(drafts):
    ours = drafts.read(layer([[PLAIN, FOREST]]), tilesets=OURS).picture
    mixed = drafts.read(layer([[FOREST, 5]]), tilesets=OURS + tileset(firstgid=5)).picture
    assert (ours.native, [stamp.sketch for stamp in ours.stamps]) == (True, [False, True])
    assert (mixed.native, [stamp.sketch for stamp in mixed.stamps]) == (False, [False, False])


def test_a_unit_token_is_a_sketch_on_any_tileset(drafts):
    token = tag("object", properties(unit="dart"), type="Unit", gid=HILL, y=10)
    assert [stamp.sketch for stamp in drafts.read(field(), objects(token)).picture.stamps] == [False, True]


def test_a_picture_survives_a_save_with_its_images(drafts):
    backdrop = tag("imagelayer", tag("image", source="land.png"))
    picture = drafts.read(backdrop, field(), objects(tag("object", gid=HILL, rotation=12.5))).picture
    assert decode(encode(picture), Picture) == picture
    assert [image.file for image in picture.images] == [(drafts.folder / "land.png").read_bytes()]
