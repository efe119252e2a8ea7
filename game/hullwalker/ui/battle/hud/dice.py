"""Dice, drawn as small numbered tiles."""

from pygame import Rect

from hullwalker.dice.pool import FACES
from hullwalker.dice.roller import Throw
from hullwalker.ui import theme
from hullwalker.ui.pen import Pen

SIZE = 15
PITCH = SIZE + 2


def draw_faces(pen: Pen, corner: tuple[int, int], cap: int) -> None:
    """The six faces of a die, with those above a cap struck out."""
    for face in range(1, FACES + 1):
        _draw_die(pen, Rect(corner, (SIZE, SIZE)).move((face - 1) * PITCH, 0), face, cap, wild=False)


def rows_for(throw: Throw, width: int) -> int:
    return max(1, -(-(len(throw.wild) + len(throw.plain)) // (width // PITCH)))


def draw_throw(pen: Pen, area: Rect, throw: Throw) -> None:
    for index, face in enumerate((*throw.wild, *throw.plain)):
        row, column = divmod(index, area.width // PITCH)
        box = Rect(area.topleft, (SIZE, SIZE)).move(column * PITCH, row * PITCH)
        _draw_die(pen, box, face, throw.roll.cap, wild=index < len(throw.wild))


def _draw_die(pen: Pen, box: Rect, face: int, cap: int, *, wild: bool) -> None:
    plate = theme.AMBER if wild else theme.OFF if face > cap else theme.TEXT
    if wild:  # a shape of its own as well as a colour
        pen.panel(box, plate, (*plate, 255), cut=4)
    else:
        pen.fill(box, plate)
    pen.text(str(face), box.center, 13, theme.INK, bold=True, anchor="center")
    if face > cap:
        left, top, right, bottom = box.left, box.top, box.right - 1, box.bottom - 1
        pen.shape([(left, bottom), (left + 0.5, bottom), (right, top), (right - 0.5, top)], theme.RED)
