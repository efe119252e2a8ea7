"""The colours that the tilesets and the game's own ground share."""

from pygame import Color

from hullwalker.art.palette import Colour

BACKDROP: Colour = (13, 19, 30)
DECK: Colour = (88, 98, 120)

TERRAIN_COLOURS: dict[str, Colour] = {
    "open": (118, 152, 96),
    "sand": (220, 190, 142),
    "mud": (136, 116, 86),
    "ice": (194, 216, 228),
    "rough": (138, 134, 116),
    "forest": (52, 96, 68),
    "building": (168, 166, 162),
    "wall": (84, 84, 94),
    "road": (100, 106, 110),
    "shallows": (92, 176, 176),
    "water": (36, 96, 138),
    "void": (16, 20, 38),
    "debris": (86, 90, 112),
}


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    """`share` is how much of the second it has, from 0 to 1."""
    red, green, blue, _ = Color(first).lerp(second, share)
    return red, green, blue
