"""The colours that every picture shares."""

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
