"""The page that lists a battle's controls."""

from pygame import Rect

from hullwalker.ui import theme
from hullwalker.ui.app import App
from hullwalker.ui.menus.buttons import Button
from hullwalker.ui.menus.dialogs import Dialog, footer
from hullwalker.ui.pen import Pen

_LINE = 32
_INDENTS = (0, 410, 720)
_Group = tuple[str, dict[str, str]]
_COLUMNS: tuple[tuple[_Group, ...], ...] = (
    (
        (
            "MOUSE",
            {
                "Click a unit": "Select it",
                "Click a cell": "Move there",
                "Click an enemy": "Fire",
                "Drag from a cell": "Move, and set the facing",
                "Right click": "Let go",
            },
        ),
        (
            "CAMERA",
            {
                "Right or middle drag": "Pan",
                "WASD or arrows": "Pan",
                "Wheel or + / -": "Zoom",
                "Home": "Show the whole board",
            },
        ),
    ),
    (
        (
            "ORDERS",
            {
                "1 - 4": "Burst length",
                "Q / E": "Previous or next weapon",
                "C": "Next mode",
                "B": "Boost",
                "V": "Evade",
                "F": "Aim",
                "R": "Reload",
                "G": "Surge",
                "P": "Pass",
            },
        ),
    ),
    (
        (
            "TURN",
            {"Tab": "Next unit", "Space": "End the activation, or hurry an animation", "Z": "Undo"},
        ),
        ("SHIPS", {"N / K": "Land or skim", "X": "Fire all that bears"}),
        (
            "SCREEN",
            {
                "T": "Enemy threat overlay",
                "I / O": "Terrain icons, or cell numbers",
                "L": "Log",
                "Esc": "Menu",
            },
        ),
    ),
)


class ControlsPage(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "CONTROLS")

    def lay_out(self, area: Rect) -> list[Button]:
        self._inside = self.place(area, 1080, 12 * _LINE + 24)
        return footer(self._inside, [("Back", self.back, "default")])

    def paint(self, pen: Pen) -> None:
        super().paint(pen)
        for indent, groups in zip(_INDENTS, _COLUMNS, strict=True):
            _draw_column(pen, self._inside.left + indent, self._inside.top, groups)


def _draw_column(pen: Pen, left: int, top: int, groups: tuple[_Group, ...]) -> None:
    widest = max(pen.measure(keys, 14, bold=True) for _, controls in groups for keys in controls) + 20
    for heading, controls in groups:
        pen.text(heading, (left, top + 6), 15, theme.AMBER, bold=True)
        for keys, effect in controls.items():
            top += _LINE
            cap = Rect(left, top, widest, _LINE - 5)
            pen.panel(cap, fill=theme.PANEL_HOVERED, cut=5)
            pen.text(keys, cap.center, 14, bold=True, anchor="center")
            pen.text(effect, (cap.right + 12, cap.centery), 15, theme.DIM, anchor="midleft")
        top += _LINE + 14
