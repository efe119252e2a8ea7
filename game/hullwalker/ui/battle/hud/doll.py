"""A unit's parts and their pips."""

from pygame import Rect

from hullwalker.battle.components import Parts
from hullwalker.content.terms import Part
from hullwalker.ui import theme
from hullwalker.ui.battle import words
from hullwalker.ui.battle.hud.sheet import Sheet
from hullwalker.ui.theme import Colour

PLACES: dict[Part, tuple[int, int]] = {
    "wings": (0, 0),
    "head": (1, 0),
    "pack": (2, 0),
    "left arm": (0, 1),
    "core": (1, 1),
    "right arm": (2, 1),
    "left leg": (0, 2),
    "drive": (1, 2),
    "right leg": (2, 2),
}
_BOX = (58, 30)


def draw_doll(sheet: Sheet, corner: tuple[int, int], parts: Parts) -> None:
    for part, (column, row) in PLACES.items():
        if part in parts.full:
            box = Rect(corner, _BOX).move(column * (_BOX[0] + 3), row * (_BOX[1] + 3))
            sheet.panel(box, _state_colour(parts, part) if part == "core" else theme.EDGE_OFF, cut=4)
            draw_part(sheet, box, parts, part)
            sheet.explain(
                box, f"{part.capitalize()}: {parts.left[part]} of {parts.full[part]}.\n{words.PARTS}"
            )


def draw_part(sheet: Sheet, box: Rect, parts: Parts, part: Part) -> None:
    draw_points(sheet, box, part.replace("left ", "L ").replace("right ", "R "), parts, part)


def draw_points(sheet: Sheet, box: Rect, label: str, parts: Parts, part: Part) -> None:
    left, full = parts.left[part], parts.full[part]
    sheet.text(
        label,
        (box.centerx, box.top + 2),
        12,
        theme.DIM if left else theme.RED,
        anchor="midtop",
        width=box.width - 4,
    )
    if not left:
        sheet.text("lost", (box.centerx, box.bottom - 1), 12, theme.RED, bold=True, anchor="midbottom")
        return
    pitch = max(3, min(9, (box.width - 8) // full))
    first = Rect(box.centerx - (full * pitch - 2) // 2, box.bottom - 11, pitch - 2, 7)
    sheet.pips(first, full, left, _state_colour(parts, part))


def _state_colour(parts: Parts, part: Part) -> Colour:
    return theme.CYAN if parts.left[part] == parts.full[part] else theme.AMBER
