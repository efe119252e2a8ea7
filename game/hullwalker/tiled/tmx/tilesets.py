"""Brings every tileset inside the map: its own, external ones, and those that only templates name."""

from pathlib import Path
from xml.etree.ElementTree import Element

from hullwalker.tiled.problems import Place
from hullwalker.tiled.tmx.files import beside, element, gid, read_tree, whole
from hullwalker.tiled.tmx.images import Images
from hullwalker.tiled.tmx.project import Project, class_of, packed

FLIP_BITS = 0xF000_0000

_TEMPLATE_GIDS = 2**27
"""Where the numbers of templates' tiles start, far beyond any that a map uses."""
_TEMPLATE_TILES = 2**17
_SHEET = ("tilewidth", "tileheight", "margin", "spacing")
_STYLE = ("objectalignment", "tilerendersize", "fillmode")


class Tilesets:
    def __init__(self, project: Project, images: Images) -> None:
        self.nodes = [element("tileset", name="", firstgid=0)]
        """By number, after an empty one for strays. One that could not be read is marked `lost`."""
        self._project = project
        self._images = images
        self._first_gids: dict[Path, int] = {}

    def add_listed(self, root: Element, file: Path, place: Place) -> None:
        listed = {gid(node, "firstgid", place): node for node in root.iterfind("tileset")}
        firsts = sorted(first for first in listed if 0 < first < _TEMPLATE_GIDS)
        for first, end in zip(firsts, [*firsts[1:], _TEMPLATE_GIDS], strict=False):
            self._add(listed[first], range(first, end), file, place)

    def gid_in_map(self, template_gid: int, node: Element, file: Path, place: Place) -> int:
        """A template numbers its tile in a tileset of its own, `node`."""
        path = beside(file, node.get("source", file.name))
        if path not in self._first_gids:
            first = self._first_gids[path] = _TEMPLATE_GIDS + len(self._first_gids) * _TEMPLATE_TILES
            self._add(node, range(first, first + _TEMPLATE_TILES), file, place)
        return template_gid - gid(node, "firstgid", place) + self._first_gids[path]

    def _add(self, node: Element, gids: range, file: Path, place: Place) -> None:
        source = node.get("source")
        place = place.at("tileset", source or node.get("name", ""))
        tileset = element("tileset", name=source, lost=True)
        with place.noting_faults():
            if source:
                file = beside(file, source)
                node = read_tree(file, "tileset", place)
                if node.get("source"):
                    raise place.fault("a tileset cannot include itself or another; make it anew in Tiled")
            tileset = self._plain(node, len(gids), file, place)
        tileset.set("firstgid", str(gids.start))
        self.nodes.append(tileset)

    def _plain(self, node: Element, room: int, file: Path, place: Place) -> Element:
        # A tileset that has grown since the map was saved has tiles whose numbers belong to the next one.
        tiles = (tile for tile in node.iterfind("tile") if 0 <= whole(tile, "id", place) < room)
        return element(
            "tileset",
            packed(self._project.resolved(node)),
            *self._images.add(node, file, place),
            *(
                element("tileoffset", x=whole(offset, "x", place), y=whole(offset, "y", place))
                for offset in node.iterfind("tileoffset")
            ),
            *(self._tile(tile, file, place) for tile in tiles),
            name=node.get("name", ""),
            **{name: max(whole(node, name, place), 0) for name in _SHEET},
            **{name: node.get(name, "") for name in _STYLE},
        )

    def _tile(self, node: Element, file: Path, place: Place) -> Element:
        tile_id = whole(node, "id", place)
        place = place.at_tile(tile_id)
        frames = (
            element("frame", tileid=max(whole(frame, "tileid", place), 0), duration=0)
            for frame in node.iterfind("animation/frame")
        )
        return element(
            "tile",
            packed(self._project.own(node)),
            *self._images.add(node, file, place),
            element("animation", *frames),
            id=tile_id,
            type=class_of(node),
            cut=" ".join(str(whole(node, name, place)) for name in ("x", "y", "width", "height")),
        )
