"""One frame of the HUD: what is drawn, and what the mouse can do with it."""

from typing import NamedTuple

from pygame import Rect, Surface

from hullwalker.art.studio import Studio
from hullwalker.ui import theme
from hullwalker.ui.battle.option import Option
from hullwalker.ui.pen import Pen, Point
from hullwalker.ui.portraits import Likeness, picture_of
from hullwalker.ui.theme import Colour

MARGIN = 10
CARD_WIDTH = 330
_TIP_WIDTH = 290


class Hotspot(NamedTuple):
    rect: Rect
    tip: str = ""
    option: Option | None = None
    subject: object = None
    """What resting the mouse here previews: a mode, or a unit."""


class Sheet(Pen):
    def __init__(self, surface: Surface, studio: Studio, mouse: Point) -> None:
        super().__init__(surface)
        self.mouse = self.units(mouse)
        self.hotspots: list[Hotspot] = []
        self._studio = studio

    def hotspot_at(self, pixel: Point) -> Hotspot | None:
        return next(
            (spot for spot in reversed(self.hotspots) if spot.rect.collidepoint(self.units(pixel))), None
        )

    def card(self, rect: Rect, edge: Colour = theme.EDGE) -> None:
        """A panel that the mouse does not reach through."""
        self.panel(rect, edge)
        self.hotspots.append(Hotspot(rect))

    def explain(self, rect: Rect, tip: str) -> None:
        self.hotspots.append(Hotspot(rect, tip))

    def button(
        self, rect: Rect, option: Option, accent: Colour = theme.CYAN, subject: object = None
    ) -> Colour:
        """Draw a button's plate, and return the colour for its label."""
        tip = f"{option.refusal}.\n{option.tip}" if option.refusal else option.tip
        self.hotspots.append(
            Hotspot(rect, tip + (f"  [{option.key}]" if option.key else ""), option, subject)
        )
        if option.refusal:
            self.panel(rect, theme.EDGE_OFF, cut=7)
            return theme.OFF
        if option.chosen:
            self.panel(rect, accent, theme.PANEL_ARMED if accent == theme.AMBER else theme.PANEL_CHOSEN, 7)
        elif rect.collidepoint(self.mouse):
            self.panel(rect, theme.TEXT, theme.PANEL_HOVERED, 7)
        else:
            self.panel(rect, theme.RED if option.risky else theme.EDGE, cut=7)
        return theme.RED if option.risky else theme.TEXT

    def portrait(self, portrait: Likeness, box: Rect, alpha: int = 255) -> None:
        if image := picture_of(self._studio, portrait, round(box.width * self.scale)):
            if alpha < 255:
                image = image.copy()
                image.set_alpha(alpha)
            self.image(image, box.center, "center")

    def tooltip(self, lines: list[tuple[str, Colour]], beside: Rect) -> None:
        """Paragraphs in a panel, above a thing or, failing that, below it."""
        images = [self.paragraph(words, _TIP_WIDTH, 14, colour) for words, colour in lines]
        width = max(image.get_bounding_rect().right for image in images) / self.scale + 20
        height = sum(image.height for image in images) / self.scale + 14
        box = Rect(0, 0, width, height).move_to(midbottom=(beside.centerx, beside.top - 6))
        if box.top < 0:
            box.top = beside.bottom + 6
        box.clamp_ip(self.area.inflate(-8, -8))
        self.panel(box, cut=6)
        top = box.top + 7
        for image in images:
            top = self.image(image, (box.left + 10, top)).bottom
