"""The colours that every picture shares."""

from hullwalker.content.rig import Livery, Material

Colour = tuple[int, int, int]

# They differ in lightness as well as hue, so that they stay apart for colour-blind players.
SIDE_COLOURS: dict[int, Colour] = {
    1: (20, 174, 232),
    2: (236, 62, 46),
    3: (255, 208, 38),
    4: (136, 66, 212),
}

INK: Colour = (12, 15, 26)
SHADOW = (8, 16, 40, 96)
SOOT: Colour = (46, 42, 46)
EMBER: Colour = (214, 92, 36)

LIVERIES: dict[Livery, dict[Material, Colour]] = {
    "meridian": {
        "hull": (228, 233, 238),
        "dark": (58, 66, 86),
        "metal": (136, 148, 168),
        "accent": (255, 150, 56),
        "glass": (30, 70, 120),
        "glow": (130, 255, 245),
    },
    "foundry": {
        "hull": (190, 176, 170),
        "dark": (68, 58, 74),
        "metal": (128, 116, 126),
        "accent": (255, 218, 156),
        "glass": (44, 36, 58),
        "glow": (255, 234, 120),
    },
    "brood": {
        "hull": (226, 210, 176),
        "dark": (62, 44, 66),
        "metal": (134, 100, 116),
        "accent": (255, 244, 222),
        "glass": (36, 24, 44),
        "glow": (196, 255, 84),
    },
}
