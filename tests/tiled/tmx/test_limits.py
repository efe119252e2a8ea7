import json
import struct
import tracemalloc
import zlib
from base64 import b64encode

import pygame
import pytest

from hullwalker.tiled.reader import read_map
from tests.tiled.drafts import FOREST, PLAIN, field, layer, messages, objects, tag, unit


def test_a_layer_that_unpacks_to_gigabytes_is_never_unpacked(drafts):
    packer, megabyte = zlib.compressobj(), b"\1\0\0\0" * 2**18
    first, later = (packer.compress(megabyte) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    data = tag("data", b64encode(first + later * 2048).decode(), encoding="base64", compression="zlib")
    tracemalloc.start()
    errors = [drafts.errors(tag("layer", data, width=size, height=size)) for size in (5, 23_000)]
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert all("limit of 32 MB" in error for error in errors)
    assert peak < 50 * 2**20


def test_a_template_or_a_tileset_may_not_include_itself(drafts):
    drafts.file("loop.tx", tag("template", tag("object", template="loop.tx")))
    drafts.file("loop.tsx", tag("tileset", source="loop.tsx"))
    looped = tag("tileset", firstgid=1, source="loop.tsx")
    errors = drafts.errors(field(), objects(tag("object", template="loop.tx")), tilesets=looped)
    assert 'template "loop.tx": a template cannot include itself' in errors
    assert 'tileset "loop.tsx": a tileset cannot include itself' in errors


def test_a_file_over_the_limit_is_not_read(drafts, content):
    path = drafts.write(field())
    with path.open("ab") as file:
        file.truncate(32 * 2**20 + 1)
    assert "limit of 32 MB" in messages(read_map(path, content), "error")


@pytest.mark.parametrize("count", [401, 2500])
def test_too_many_units(drafts, count):
    assert "the limit is 400" in drafts.errors(field(), objects(unit() * count))


def test_a_flood_of_objects_is_refused_while_it_is_parsed(drafts, content):
    assert "100,000 objects" in drafts.errors(field(), objects("<object/>" * 100_001))
    path = drafts.file("a.tmj", json.dumps({"layers": [{"objects": [{"id": 1, "x": 0}] * 100_001}]}))
    assert "100,000 objects" in messages(read_map(path, content), "error")


def test_too_many_tiles_as_xml_elements(drafts):
    tiles = tag("data", '<tile gid="1"/>' * 300 * 300)
    assert "256 x 256" in drafts.errors(tag("layer", tiles, width=300, height=300))


def test_the_largest_layer_is_read_whole(drafts):
    ground = drafts.ground(layer([[PLAIN, FOREST] * 128] * 256))
    assert ground == {
        (col, row): (("open", "forest")[col % 2], 0) for col in range(256) for row in range(256)
    }


@pytest.mark.parametrize("kind", ["png", "jpg", "bmp"])
def test_an_image_is_refused_from_its_header_alone(drafts, kind):
    whole = drafts.folder / f"whole.{kind}"
    pygame.image.save(pygame.Surface((9000, 64)), whole)
    (drafts.folder / "land.png").write_bytes(whole.read_bytes()[:300])
    assert "9000 x 64 pixels; the limit is 8192 x 8192" in drafts.errors(field())


def test_a_gif_is_refused_from_its_header_alone(drafts):
    (drafts.folder / "land.png").write_bytes(b"GIF89a" + struct.pack("<HH", 30_000, 20_000))
    assert "30000 x 20000 pixels" in drafts.errors(field())


def test_a_large_image_whose_header_gives_no_size_is_refused_unread(drafts):
    (drafts.folder / "land.png").write_bytes(bytes(2**20 + 1))
    assert "1 MB; save it again as a PNG" in drafts.errors(field())
