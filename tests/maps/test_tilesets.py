from collections import Counter
from xml.etree import ElementTree

import pytest

from hullwalker.storage.places import shipped


@pytest.mark.parametrize("grid", ["hex", "square"])
def test_a_tileset_has_variants_of_every_terrain_and_a_marker_for_every_height(content, grid):
    tileset = ElementTree.parse(shipped("maps") / "tilesets" / f"{grid}.tsx")

    def values(name):
        return [found.get("value") for found in tileset.iterfind(f"tile/properties/property[@name='{name}']")]

    variants = Counter(values("terrain"))
    assert variants.keys() == content.terrain.keys()
    assert min(variants.values()) > 1
    assert values("height") == list("01234")
