"""Who won, and why."""

from functools import partial

from pygame import Rect

from hullwalker.ai.opponents import HUMAN
from hullwalker.battle.components import Modes, Outcome, Standing, Stats, Turn, Wreck
from hullwalker.battle.systems.victory import score_of
from hullwalker.battle.world import BATTLE, World
from hullwalker.ui import theme
from hullwalker.ui.app import App
from hullwalker.ui.match import Match
from hullwalker.ui.menus import routes
from hullwalker.ui.menus.buttons import HEIGHT, Button, row
from hullwalker.ui.menus.dialogs import Dialog, Offer, footer
from hullwalker.ui.menus.lineup import Figure, draw_lineup, side_colour
from hullwalker.ui.pen import Pen
from hullwalker.ui.portraits import portrait_of

_REASON = 36
_CARD_HEIGHT = 420
_PAD = 16


class ResultScene(Dialog):
    def __init__(self, app: App, match: Match) -> None:
        self._match, self._world = match, match.battle.view(match.battle.turn.side)
        self.verdict, accent = _verdict(self._world, match.players)
        self.reason = _reason(self._world)
        self._figures = {side: _figures(self._world, side) for side in match.players}
        super().__init__(app, self.verdict, accent)

    def lay_out(self, area: Rect) -> list[Button]:
        width = 880 if len(self._match.players) == 2 else 1160
        self._inside = self.place(area, width, _REASON + _CARD_HEIGHT + _PAD + HEIGHT)
        offers: list[Offer] = [
            ("Look at the board", self.back, "default"),
            ("Rematch", partial(routes.to_battle, self.app, self._match.restarted), "plain"),
            ("Main menu", partial(routes.to_title, self.app), "plain"),
        ]
        return footer(self._inside, offers, width=200)

    def paint(self, pen: Pen) -> None:
        super().paint(pen)
        inside, sides = self._inside, sorted(self._match.players)
        pen.text(self.reason, (inside.left, inside.top - 6), 17, width=inside.width)
        cards = row(Rect(inside.left, inside.top + _REASON, inside.width, _CARD_HEIGHT), len(sides))
        for card, side in zip(cards, sides, strict=True):
            self._paint_side(pen, card, side)

    def _paint_side(self, pen: Pen, card: Rect, side: int) -> None:
        world, inside = self._world, card.inflate(-2 * _PAD, -2 * _PAD)
        won, score = world.get(BATTLE, Outcome).winner == side, score_of(world, side)
        figures = self._figures[side]
        pen.panel(card, theme.AMBER if won else theme.EDGE)
        name = world.field.scenario.side_name(side)
        pen.text(name, inside.topleft, 21, side_colour(side), bold=True, width=inside.width - 70)
        fate = "won" if won else world.get(side, Standing).out
        standing = " · ".join(filter(None, [self._match.players[side].capitalize(), fate]))
        pen.text(standing, (inside.left, inside.top + 28), 15, theme.DIM)
        colour = theme.AMBER if won else theme.TEXT
        pen.text(str(score.total), (inside.right, inside.top - 8), 36, colour, bold=True, anchor="topright")
        pen.text("points", (inside.right, inside.top + 30), 13, theme.DIM, anchor="topright")
        lines = {
            "Points for objectives": str(score.objectives),
            "Points for wrecks": str(score.wrecks),
            "Units surviving": f"{sum(not figure.wrecked for figure in figures)} of {len(figures)}",
        }
        top = inside.top + 58
        for label, value in lines.items():
            pen.fill(Rect(inside.left, top, inside.width, 1), theme.EDGE_OFF)
            pen.text(label, (inside.left, top + 5), 15, theme.DIM)
            pen.text(value, (inside.right, top + 5), 15, bold=True, anchor="topright")
            top += 27
        box = Rect(inside.left, top + 6, inside.width, inside.bottom - top)
        draw_lineup(pen, self.app.studio, box, figures, max(map(len, self._figures.values())))


def _verdict(world: World, players: dict[int, str]) -> tuple[str, theme.Colour]:
    winner = world.get(BATTLE, Outcome).winner
    if winner is None:
        return "DRAW", theme.TEXT
    humans = [side for side, player in players.items() if player == HUMAN]
    if len(humans) == 1:
        return ("VICTORY", theme.AMBER) if humans == [winner] else ("DEFEAT", theme.RED)
    return f"Victory for {world.field.scenario.side_name(winner)}", side_colour(winner)


def _reason(world: World) -> str:
    outcome, round_ = world.get(BATTLE, Outcome), world.get(BATTLE, Turn).round
    name = world.field.scenario.side_name
    if not outcome.on_points:
        fates = [f"{name(side)} {standing.out}" for side, standing in world.each(Standing) if standing.out]
        return f"{'; '.join(fates)}. The battle ended in round {round_}."
    if outcome.winner is None:
        return f"The leaders were level on points after round {round_}."
    return f"{name(outcome.winner)} had the most points after round {round_}."


def _figures(world: World, side: int) -> list[Figure]:
    """The survivors first."""
    figures = []
    for unit, stats in world.each(Stats):
        if stats.side == side:
            portrait = portrait_of(world, unit, world.get(unit, Modes).current)
            figures.append(Figure(portrait, stats.call_sign, wrecked=world.has(unit, Wreck)))
    return sorted(figures, key=lambda figure: figure.wrecked)
