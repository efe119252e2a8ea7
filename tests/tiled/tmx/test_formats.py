import gzip
import json
import struct
import zlib
from base64 import b64encode

import pygame
import pytest
import zstandard

from hullwalker.tiled.reader import read_map
from tests.tiled.drafts import (
    FOREST,
    HEXES,
    PLAIN,
    WATER,
    field,
    layer,
    messages,
    objects,
    properties,
    tag,
    tileset,
    unit,
)

GIDS = [0, FOREST, WATER, PLAIN]
GROUND = {(1, 0): ("forest", 0), (0, 1): ("water", 0), (1, 1): ("open", 0)}
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def packed_layer(raw, compression, size=2):
    text = b64encode(PACKERS[compression](raw)).decode()
    return tag(
        "layer", tag("data", text, encoding="base64", compression=compression), width=size, height=size
    )


def chunks(*corners):
    each = (tag("chunk", "0,2,3,1", x=x, y=y, width=2, height=2) for x, y in corners)
    return tag("layer", tag("data", *each, encoding="csv"))


@pytest.mark.parametrize("compression", PACKERS)
def test_packed_tile_data(drafts, compression):
    assert drafts.ground(packed_layer(struct.pack("<4L", *GIDS), compression)) == GROUND


def test_tile_data_as_xml_elements(drafts):
    data = tag("data", *(tag("tile", gid=gid) if gid else tag("tile") for gid in GIDS))
    assert drafts.ground(tag("layer", data, width=2, height=2)) == GROUND


def test_an_infinite_map_keeps_its_negative_cells(drafts):
    ground = drafts.ground(chunks((-3, -5)), chunks(), infinite=1, **HEXES)
    assert ground == {(col - 3, row - 5): value for (col, row), value in GROUND.items()}


@pytest.mark.parametrize("flag", [2**31, 2**30, 2**29, 2**28])
def test_a_flipped_or_turned_tile_keeps_its_terrain(drafts, flag):
    assert drafts.ground(layer([[FOREST + flag]]), **HEXES) == {(0, 0): ("forest", 0)}


def test_json_maps_tilesets_and_templates(drafts, content):
    woods = {"id": 1, "properties": [{"name": "terrain", "type": "string", "value": "forest"}]}
    land = {"type": "tileset", "image": "../land.png", "tilewidth": 10, "tileheight": 10, "tiles": [woods]}
    values = [{"name": "unit", "value": "dart"}, {"name": "key", "type": "bool", "value": True}]
    drafts.file("kit/land.tsj", json.dumps(land))
    drafts.file("kit/dart.tj", json.dumps({"object": {"type": "Unit", "point": True, "properties": values}}))
    ground = {"type": "tilelayer", "chunks": [{"x": -1, "y": 0, "width": 2, "height": 1, "data": [2, 1]}]}
    things = {"type": "objectgroup", "objects": [{"id": 1, "template": "kit/dart.tj", "x": -5, "y": 5}]}
    data = {"type": "map", "infinite": True, "tilewidth": 10, "tileheight": 10}
    data["tilesets"] = [{"firstgid": 1, "source": "kit/land.tsj"}]
    data["layers"] = [{"type": "group", "layers": [ground, things]}]
    scenario = read_map(drafts.file("map.tmj", "\ufeff" + json.dumps(data)), content).scenario
    assert [site.terrain for site in scenario.board.sites] == ["forest", "open"]
    assert [(each.unit, each.cell, each.key) for each in scenario.units] == [("dart", (-1, 0), True)]


def test_properties_resolve_from_class_to_tile_to_template_to_object(drafts):
    defaults = {"unit": "anvil", "side": 4, "pilot": "green", "key": True}
    members = [{"name": name, "value": value} for name, value in defaults.items()]
    drafts.file("all.tiled-project", json.dumps({"propertyTypes": [{"name": "Unit", "members": members}]}))
    token = tag("tile", properties(unit="dart", side=3, pilot="ace"), id=1, **{"class": "Unit"})
    drafts.file("tokens.tsx", tileset(token))
    template = tag("object", properties(unit="sprint", Side=2), gid=2, name="Lead")
    drafts.file("kit/lead.tx", tag("template", tag("tileset", firstgid=1, source="../tokens.tsx"), template))
    placed = tag("object", properties(UNIT="kestrel", side=""), template="kit/lead.tx", x=10, y=20)
    (lead,) = drafts.scenario(field(), objects(placed)).units
    assert (lead.unit, lead.side, lead.pilot, lead.key) == ("kestrel", 2, "ace", True)
    assert (lead.call_sign, lead.cell) == ("Lead", (1, 1))


def test_a_layers_class_may_default_to_an_enum_stored_as_a_number(drafts):
    member = {"name": "terrain", "type": "int", "propertyType": "Ground", "value": 1}
    types = [{"name": "Ground", "values": ["open", "mud"]}, {"name": "Bog", "members": [member]}]
    drafts.file("all.tiled-project", json.dumps({"propertyTypes": types}))
    assert drafts.ground(layer([[PLAIN]], **{"class": "Bog"})) == {(0, 0): ("mud", 0)}


def test_awkward_custom_properties_and_collision_shapes_do_no_harm(drafts):
    listed = tag("properties", tag("property", tag("item", value=1), name="route", type="list"))
    own = properties(name="a", width="wide", type="b", source="c")
    colliding = tileset(tag("tile", own, objects(unit()), id=0))
    scenario = drafts.scenario(layer([[PLAIN]], own, listed), tag("imagelayer"), tilesets=colliding)
    assert (len(scenario.board.sites), scenario.units) == (1, ())


def test_a_tileset_that_has_grown_does_not_claim_the_next_ones_tiles(drafts):
    assert drafts.ground(layer([[2]]), tilesets=tileset() + tileset("", firstgid=2)) == {(0, 0): ("open", 0)}


def test_every_missing_file_is_named_once(drafts):
    lost = tag("tileset", firstgid=1, source="lost.tsx")
    things = objects(*[tag("object", template="lost.tx")] * 2)
    errors = drafts.errors(field(), things, tag("imagelayer", tag("image", source="lost.png")), tilesets=lost)
    assert [line.split('"')[-2] for line in errors.splitlines()] == ["lost.tsx", "lost.tx", "lost.png"]


@pytest.mark.parametrize(
    ("children", "attributes", "words"),
    [
        ([field()], {"orientation": "staggered"}, "staggered"),
        ([field()], {"tilewidth": 0}, "tile width"),
        ([field()], HEXES | {"hexsidelength": -1}, "side length"),
        ([field()] * 65, {}, "64 layers"),
        ([layer([[PLAIN] * 257])], {}, "256 x 256"),
        ([chunks((0, 0), (100_000, 0))], {"infinite": 1}, "cell (100001, 0)"),
        ([packed_layer(b"", "zlib", size=4000)], {}, "32 MB"),
        ([packed_layer(bytes(100_000), "zstd")], {}, "more than its 2 x 2 cells"),
        ([packed_layer(bytes(4), "zstd")], {}, "does not fit its 2 x 2 cells"),
        ([layer([["x"]])], {}, "damaged"),
        ([layer([[PLAIN, 9]])], {}, 'cell (1, 0): tileset "land" has no tile 8'),
        ([field()], {"tilesets": ""}, "has no tile"),
        ([field(), objects(unit(x="nan"))], {}, "its x is"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_their_cause(drafts, children, attributes, words):
    assert words in drafts.errors(*children, **attributes)


def test_the_size_limit_counts_only_painted_cells(drafts):
    assert len(drafts.ground(layer([[0] * 100 + [PLAIN] * 256 + [0] * 100]))) == 256


def test_an_image_must_be_a_picture_within_the_limit(drafts):
    pygame.image.save(pygame.Surface((8193, 10)), drafts.folder / "land.png")
    assert "8192 x 8192" in drafts.errors(field())
    drafts.file("land.png", "not a picture")
    assert "cannot read it as a picture" in drafts.errors(field())


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tmx", ""),
        ("a.tmx", "<map>"),
        ("a.tsx", "<tileset/>"),
        ("a.tmj", "{"),
        ("a.tmj", "[]"),
        ("a.json", "{}"),
    ],
)
def test_a_file_that_is_no_map_is_refused_by_name(drafts, content, name, text):
    assert messages(read_map(drafts.file(name, text), content), "error").startswith(f"{name}: this ")
