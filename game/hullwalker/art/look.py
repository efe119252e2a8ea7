"""What a picture of a machine shows, and the picture itself."""

from typing import NamedTuple

import pygame
from msgspec import Struct

BLEND_STEPS = 12


class Look(Struct, frozen=True, tag=True, cache_hash=True):
    """A machine as it stands on the board."""

    rig: str
    side: int
    mode: str
    heading: int
    """Degrees clockwise from east, on the ground."""
    lost: frozenset[str] = frozenset()
    toward: str | None = None
    """The mode that it is converting to."""
    blend: int = 0
    """How far it has converted, up to `BLEND_STEPS`."""
    wrecked: bool = False

    def settled(self) -> "Look":
        """The same picture under its one name: either end of a conversion is a plain mode."""
        mode, toward, blend = self.mode, self.toward, self.blend
        if toward is None or toward == mode or blend <= 0:
            toward, blend = None, 0
        elif blend >= BLEND_STEPS:
            mode, toward, blend = toward, None, 0
        return Look(self.rig, self.side, mode, self.heading % 360, self.lost, toward, blend, self.wrecked)


class Portrait(Struct, frozen=True, tag=True, cache_hash=True):
    """A machine from its best side, for cards and buttons."""

    rig: str
    side: int
    mode: str
    lost: frozenset[str] = frozenset()


class Order(NamedTuple):
    """One picture to draw."""

    subject: Look | Portrait
    size: int
    """A cell's width for a look; the side of its square for a portrait."""


class Sprite(NamedTuple):
    image: pygame.Surface
    offset: tuple[int, int]
    """Of the image's top left from the cell's centre, with `lift` included."""
    lift: int
    """Pixels above the ground."""
    shadow: pygame.Surface
    shadow_offset: tuple[int, int]
