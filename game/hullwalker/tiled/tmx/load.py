"""Has pytmx read the normalised tree, and turns what it builds into a Document."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import pytmx

from hullwalker.scenario.picture import Box
from hullwalker.tiled.document import (
    Art,
    Backdrop,
    Cells,
    Document,
    Flips,
    MapObject,
    Objects,
    Tile,
    Tileset,
    first_cell_with,
)
from hullwalker.tiled.problems import Place
from hullwalker.tiled.tmx.normalise import NormalMap, Setting
from hullwalker.tiled.tmx.project import unpacked
from hullwalker.tiled.tmx.tilesets import FLIP_BITS
from hullwalker.tiled.words import quoted

_ANCHORS = ("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright")
_ALIGNMENTS = {name: (index % 3 / 2, index // 3 / 2) for index, name in enumerate(_ANCHORS)}


class _TiledMap(pytmx.TiledMap):  # type: ignore[misc]  # pytmx has no types
    def __init__(self) -> None:
        super().__init__(invert_y=False)
        self.flip_bits: dict[int, int] = {}
        self.register_gid_check_flags = cache(self._register_with_four_flags)

    def _register_with_four_flags(self, raw: int) -> int:
        """pytmx knows three; the fourth turns a hex."""
        key: int = self.register_gid(raw & ~FLIP_BITS, raw & FLIP_BITS or None)
        self.flip_bits[key] = raw & FLIP_BITS
        return key

    def reload_images(self) -> None:
        """A Picture keeps images as files, to be cut when they are drawn."""


def load(file: Path, place: Place) -> Document:
    """Raises UserError where nothing can be made of the file; lists lesser faults at `place`."""
    normal = NormalMap(file, place)
    tmx = _TiledMap().parse_xml(normal.tree)
    layers = list(_Builder(tmx, normal).layers())
    return Document(place, normal.layout, normal.frame, tmx.renderorder, unpacked(tmx.properties), layers)


class _Builder:
    def __init__(self, tmx: _TiledMap, normal: NormalMap) -> None:
        self._tmx = tmx
        self._normal = normal
        self._first_gids = [tileset.firstgid for tileset in tmx.tilesets]
        self._entries = {tmx.tiledgidmap[key]: entry for key, entry in tmx.tile_properties.items()}
        self._tile = cache(self._make_tile)

    def layers(self) -> Iterator[Cells | Objects | Backdrop]:
        for layer in sorted(self._tmx.layers, key=lambda layer: layer.id):
            setting = self._normal.settings[layer.id]
            if isinstance(layer, pytmx.TiledTileLayer):
                yield self._cells(layer, setting)
            elif isinstance(layer, pytmx.TiledObjectGroup):
                objects = [self._object(thing, setting.place) for thing in layer]
                yield Objects(setting.look, setting.shift, objects, layer.draworder != "index")
            elif art := self._normal.images.art(layer.source):
                yield Backdrop(setting.look, art, layer.repeatx != "0", layer.repeaty != "0")

    def _cells(self, layer: Any, setting: Setting) -> Cells:
        col, row = int(layer.col), int(layer.row)
        cells = Cells(setting.place, setting.look, setting.properties, col, row, layer.data, {})
        for key in sorted(set(chain.from_iterable(layer.data)) - {0}):
            cells.tiles[key], fault = self._tile(key)
            if fault:
                first_cell_with(key, cells).error(fault)
        return cells

    def _object(self, thing: Any, layer: Place) -> MapObject:
        place = layer.at_object(thing.id, thing.name)
        tile, fault = self._tile(thing.gid) if thing.gid else (None, "")
        if fault:
            place.error(fault)
        kind = thing.type or (tile.kind if tile else "")
        return MapObject(
            id=thing.id,
            place=place,
            name=thing.name,
            kind=kind,
            properties=self._normal.project.defaults(kind) | unpacked(thing.properties),
            shape=thing.shape,
            position=(thing.x, thing.y),
            size=(thing.width, thing.height),
            rotation=thing.rotation,
            points=tuple((x - thing.x, y - thing.y) for x, y in getattr(thing, "points", ())),
            tile=tile,
            opacity=min(max(thing.opacity, 0), 1),
        )

    def _make_tile(self, key: int) -> tuple[Tile, str]:
        """A tile, and what to say if its tileset does not have it."""
        gid = self._tmx.tiledgidmap[key]
        source = self._tmx.tilesets[bisect_right(self._first_gids, gid) - 1]
        entry = self._entries.get(gid, {})
        shown = self._tmx.tiledgidmap.get(entry["frames"][0].gid, gid) if entry.get("frames") else gid
        own, art, fault = None, None, ""
        try:
            art = self._art(shown, source)
            own = self._art(gid, source) if entry.get("source") else art
        except LookupError:
            lacking = f"tileset {quoted(source.name)}" if source.firstgid else "the map"
            fault = f"{lacking} has no tile {gid - source.firstgid}; erase it or paint over it"
        kind, bits = entry.get("type", ""), self._tmx.flip_bits[key]
        properties = self._normal.project.defaults(kind) | unpacked(entry)
        flips = Flips(*(bool(bits >> bit & 1) for bit in (31, 30, 29, 28)))
        size = own.cut[2:] if own else (1, 1)
        return Tile(_tileset(source), gid - source.firstgid, kind, properties, art, flips, size), fault

    def _art(self, gid: int, tileset: Any) -> Art | None:
        """None if the tileset or its image is lost. Raises LookupError if it has no such tile."""
        if hasattr(tileset, "lost"):
            return None
        entry = {} if tileset.source else self._entries[gid]
        if not (sheet := self._normal.images.art(tileset.source or entry["source"])):
            return None
        if tileset.source:
            return Art(sheet.image, _cut_from_sheet(gid, tileset, sheet.cut))
        return Art(sheet.image, _cut_from_image(entry["cut"], sheet.cut))


def _tileset(source: Any) -> Tileset:
    return Tileset(
        name=source.name,
        properties=unpacked(source.properties),
        offset=(int(source.offset[0]), int(source.offset[1])),
        alignment=_ALIGNMENTS.get(getattr(source, "objectalignment", ""), _ALIGNMENTS["bottomleft"]),
        fits_grid=getattr(source, "tilerendersize", "") == "grid",
        keeps_aspect=getattr(source, "fillmode", "") == "preserve-aspect-fit",
    )


def _cut_from_sheet(gid: int, tileset: Any, sheet: Box) -> Box:
    width, height, margin = tileset.tilewidth, tileset.tileheight, tileset.margin
    if not (width and height):
        raise LookupError
    lefts = range(margin, sheet[2] - width + 1, width + tileset.spacing)
    tops = range(margin, sheet[3] - height + 1, height + tileset.spacing)
    row, col = divmod(gid - tileset.firstgid, len(lefts) or 1)
    return lefts[col], tops[row], width, height


def _cut_from_image(cut: str, image: Box) -> Box:
    """A tile in a collection may use only part of its image."""
    x, y, width, height = map(int, cut.split())
    across, down = (
        range(image[2])[max(x, 0) :][: width or None],
        range(image[3])[max(y, 0) :][: height or None],
    )
    return across[0], down[0], len(across), len(down)
