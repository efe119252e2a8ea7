import os

import pygame
import pytest

from hullwalker.art import sprite_cache
from hullwalker.art.look import Look, Order, Portrait
from hullwalker.art.sprite_cache import SpriteCache, pack
from hullwalker.art.sprites import draw_sprite

JET = Order(Look("kestrel", 1, "jet", 30), 48)


@pytest.fixture(scope="module")
def sprite():
    return draw_sprite(*JET)


def files(home):
    return sorted(home.glob("cache/sprites/*/*"))


def test_a_sprite_comes_back_as_it_went(sprite):
    SpriteCache().write(JET, pack(sprite))
    for got, wanted in zip(SpriteCache().read(JET), sprite, strict=True):
        if isinstance(wanted, pygame.Surface):
            assert pygame.image.tobytes(got, "RGBA") == pygame.image.tobytes(wanted, "RGBA")
        else:
            assert got == wanted


def test_it_lists_what_it_holds_and_ignores_strays(sprite, home):
    orders = {
        JET,
        Order(Look("kestrel", 1, "a/b,c", 90, frozenset({"head", "left leg"}), "../up", 3, True), 60),
        Order(Portrait("kestrel", 1, "walker", frozenset({"wings"})), 200),
    }
    cache = SpriteCache()
    for order in orders:
        cache.write(order, pack(sprite))
    files(home)[0].with_name("Thumbs.db").touch()
    assert set(cache.orders("kestrel", 1)) == orders
    assert not list(cache.orders("kestrel", 2))


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-9], lambda data: data[::-1]])
def test_a_damaged_file_is_a_miss(sprite, damage):
    cache = SpriteCache()
    cache.write(JET, damage(pack(sprite)))
    assert cache.read(JET) is None


def test_an_edited_rig_is_a_miss(sprite, tmp_path, monkeypatch):
    rig = tmp_path / "kestrel.toml"
    monkeypatch.setattr(sprite_cache, "rig_file", lambda name: rig)
    rig.write_text("cell = 4")
    SpriteCache().write(JET, pack(sprite))
    assert SpriteCache().holds(JET)
    rig.write_text("cell = 5")
    assert not SpriteCache().holds(JET)


def test_an_edited_renderer_is_a_miss(sprite, tmp_path, monkeypatch):
    monkeypatch.setattr(sprite_cache, "_ART", tmp_path)
    SpriteCache().write(JET, pack(sprite))
    (tmp_path / "palette.py").write_text("INK = (0, 0, 0)")
    assert not SpriteCache().holds(JET)


def test_trimming_spares_what_was_read_lately(sprite, home):
    cache, packed = SpriteCache(), pack(sprite)
    orders = [JET._replace(size=size) for size in (48, 60, 76)]
    for order in orders:
        cache.write(order, packed)
    for age, file in enumerate(files(home)):
        os.utime(file, (age, age))
    cache.read(orders[0])
    cache.trim(most_bytes=2 * len(packed))
    assert [cache.holds(order) for order in orders] == [True, False, True]
