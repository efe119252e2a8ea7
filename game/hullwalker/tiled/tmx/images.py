"""The images that a map refers to. Each must exist; only those that it uses are decoded."""

import re
from base64 import b64decode
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element

import imagesize
import pygame

from hullwalker.scenario.picture import Colour, Image
from hullwalker.tiled.document import LARGEST_IMAGE, Art
from hullwalker.tiled.problems import Place
from hullwalker.tiled.tmx.files import beside, element, read_bytes

_MOST_BYTES = 4 * LARGEST_IMAGE**2
_MOST_BYTES_UNSIZED = 2**20


class Images:
    def __init__(self) -> None:
        self._found: dict[str, tuple[Image, Place]] = {}
        self._decoded: dict[Image, Art | None] = {}

    def add(self, owner: Element, file: Path, place: Place) -> list[Element]:
        """The `image` node of `owner`, if it has one, with a source that `art` knows."""
        node = owner.find("image")
        if node is None or not (node.get("source") or node.findtext("data")):
            return []
        key = f"image {len(self._found)}"
        place = place.at("image", node.get("source", "embedded"))
        self._found[key] = Image(b""), place
        with place.noting_faults():
            self._found[key] = Image(_file_of(node, file, place), colour(node.get("trans", ""))), place
        return [element("image", source=key, width=0, height=0)]

    def art(self, key: str) -> Art | None:
        """A whole image, or None after listing what is wrong with it."""
        image, place = self._found[key]
        if image.file and image not in self._decoded:
            self._decoded[image] = None
            with place.noting_faults():
                self._decoded[image] = Art(image, (0, 0, *_size(image.file, place)))
        return self._decoded.get(image)


def colour(text: str) -> Colour | None:
    """Tiled's `#RRGGBB` or `#AARRGGBB`."""
    if not (match := re.fullmatch(r"#?((?:[0-9a-fA-F]{2}){3,4})", text)):
        return None
    alpha, red, green, blue = bytes.fromhex(match[1].rjust(8, "f"))
    return red, green, blue, alpha


def _file_of(node: Element, file: Path, place: Place) -> bytes:
    try:
        source = node.get("source")
        data = (
            read_bytes(beside(file, source), place, _MOST_BYTES) if source else b64decode(node[0].text or "")
        )
    except ValueError:
        data = b""
    if not data:
        raise place.fault("it holds no picture; save it again as a PNG")
    return data


def _size(data: bytes, place: Place) -> tuple[int, int]:
    """A small file may unpack to fill the memory, so its header is judged first."""
    declared = imagesize.get(BytesIO(data))
    if min(declared) < 0 and len(data) > _MOST_BYTES_UNSIZED:
        raise place.fault("the limit for this kind of picture is 1 MB; save it again as a PNG")
    _check_size(*declared, place=place)
    try:
        width, height = pygame.image.load(BytesIO(data)).size
    except pygame.error as error:
        raise place.fault(f"cannot read it as a picture ({error}); save it again as a PNG") from None
    _check_size(width, height, place=place)
    return width, height


def _check_size(*size: int, place: Place) -> None:
    if max(size) > LARGEST_IMAGE:
        raise place.fault(
            f"it is {size[0]} x {size[1]} pixels; the limit is {LARGEST_IMAGE} x {LARGEST_IMAGE}; "
            "shrink or split it"
        )
