"""Choosing a map, and who plays each side."""

from collections import Counter
from functools import lru_cache, partial

from pygame import Rect

from hullwalker.ai.opponents import HUMAN
from hullwalker.art.ground.colours import BACKDROP
from hullwalker.scenario.scenario import Scenario
from hullwalker.storage.content import shipped_content
from hullwalker.tiled.shelf import own_maps, shipped_maps
from hullwalker.ui import theme
from hullwalker.ui.app import App
from hullwalker.ui.match import Match
from hullwalker.ui.menus import routes
from hullwalker.ui.menus.buttons import GAP, HEIGHT, Button, column
from hullwalker.ui.menus.dialogs import footer
from hullwalker.ui.menus.lineup import Figure, draw_lineup, side_colour
from hullwalker.ui.menus.map_entry import MapEntry
from hullwalker.ui.menus.page import Page
from hullwalker.ui.menus.players import PlayerChoice
from hullwalker.ui.pen import Pen
from hullwalker.ui.portraits import portrait_of_chassis

_LIST_WIDTH = 290
_ROW_HEIGHT = 72
_THUMBNAIL = Rect(0, 0, 84, 60)
_SIDES_WIDTH = 350
_TITLE_HEIGHT = 68
_MOST_LINES = 6
_PAD = 14


class NewBattleScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "NEW BATTLE", widest=1520)
        self._entries = [MapEntry(name, path) for name, path in (shipped_maps() | own_maps()).items()]
        self.chosen = self._entries[0]
        self._listed: list[MapEntry] = []
        self._sides: list[tuple[Rect, int]] = []
        self._preview = lru_cache(maxsize=1)(MapEntry.preview)

    def lay_out(self, area: Rect) -> list[Button]:
        self.place(area)
        self.chosen.read()
        rows = self.rows(self._entries, _LIST_WIDTH, _ROW_HEIGHT)
        self._listed = [entry for _, entry in rows]
        start = self._start if self.chosen.map else None
        return [
            *(self._map_button(rect, entry) for rect, entry in rows),
            *self._player_buttons(),
            *self.page_turners(),
            *footer(
                self.frame,
                [
                    ("Random map", self._ask_for_a_random_map, "plain"),
                    ("Back", self.back, "plain"),
                    ("Start battle", start, "default"),
                ],
                width=180,
            ),
        ]

    def update(self, seconds: float) -> bool:
        """The list fills in a map at a time, so that the screen opens at once."""
        if super().update(seconds):
            return True
        size = Pen(self.app.screen).pixels(_THUMBNAIL).size
        if entry := next((entry for entry in self._listed if entry.lacks_thumbnail(size)), None):
            entry.thumbnail = entry.preview(size)
        return entry is not None

    def paint(self, pen: Pen) -> None:
        super().paint(pen)
        width = self.body.width - _LIST_WIDTH - _SIDES_WIDTH - 2 * _PAD
        plate = Rect(self.body.left + _LIST_WIDTH + _PAD, self.body.top, width, self.body.height)
        pen.panel(plate, fill=(*BACKDROP, 255))
        inside = plate.inflate(-2 * _PAD, -2 * _PAD)
        if self.chosen.map is None:
            heading = pen.text("This map cannot be played", inside.topleft, 24, theme.RED, bold=True)
            pen.image(
                pen.paragraph(self.chosen.fault or "", inside.width, 16), heading.move(0, 12).bottomleft
            )
            return
        scenario = self.chosen.map[0]
        self._paint_map(pen, inside, scenario)
        for rect, side in self._sides:
            self._paint_side(pen, rect, scenario, side)
        at = plate.left, self.frame.bottom - HEIGHT / 2
        pen.text(
            _seating(self.chosen.players),
            at,
            15,
            theme.DIM,
            anchor="midleft",
            width=self.frame.right - 550 - plate.left,
        )

    def _map_button(self, rect: Rect, entry: MapEntry) -> Button:
        return Button(
            rect,
            entry.name,
            self._start,
            "chosen" if entry is self.chosen else "plain",
            face=partial(_draw_entry, entry),
            on_focus=partial(self._choose, entry),
        )

    def _player_buttons(self) -> list[Button]:
        sides = list(self.chosen.players)
        height = (self.body.height + GAP) // max(2, len(sides)) - GAP
        first = Rect(self.body.right - _SIDES_WIDTH, self.body.top, _SIDES_WIDTH, height)
        self._sides = list(zip(column(first, len(sides)), sides, strict=True))
        return [
            Button(
                Rect(rect.right - 130, rect.top + 10, 120, 34),
                f"Side {side}",
                partial(self._ask_who_plays, side),
                face=partial(_draw_player, self.chosen.players, side),
            )
            for rect, side in self._sides
        ]

    def offer(self, entry: MapEntry) -> None:
        """Put a map at the head of the list, and choose it."""
        self._entries.insert(0, entry)
        self.turn_to_the_first_page()
        self._choose(entry)

    def _ask_for_a_random_map(self) -> None:
        from hullwalker.ui.menus.random_map import RandomMapChoice

        self.app.push(RandomMapChoice(self.app, self.offer))

    def _choose(self, entry: MapEntry) -> None:
        self.chosen = entry
        self.refresh()

    def _ask_who_plays(self, side: int) -> None:
        if self.chosen.map:
            name, players = self.chosen.map[0].side_name(side), self.chosen.players
            self.app.push(PlayerChoice(self.app, name, players[side], partial(players.__setitem__, side)))

    def _start(self) -> None:
        if self.chosen.map:
            begin = partial(Match.begin, *self.chosen.map, shipped_content(), self.chosen.players)
            routes.to_battle(self.app, begin)

    def _paint_map(self, pen: Pen, inside: Rect, scenario: Scenario) -> None:
        left, width = inside.left + 6, inside.width - 12
        words = pen.paragraph(f"{scenario.description}\n{self.chosen.hint}".strip(), width, 16, theme.DIM)
        room = _MOST_LINES * theme.font(round(16 * pen.scale)).get_linesize()
        words = words.subsurface(0, 0, words.width, min(words.height, room))
        below = pen.image(words, (left, inside.bottom - 6), "bottomleft").top - _TITLE_HEIGHT
        picture = Rect(inside.topleft, (inside.width, below - inside.top))
        if preview := self._preview(self.chosen, pen.pixels(picture).size):
            pen.image(preview, picture.topleft)
        pen.text(scenario.title, (left, below + 8), 26, bold=True, width=width)
        pen.text(_facts(scenario), (left, below + 43), 15, theme.CYAN, width=width)

    def _paint_side(self, pen: Pen, rect: Rect, scenario: Scenario, side: int) -> None:
        units = shipped_content().units
        force = Counter(placement.unit for placement in scenario.units if placement.side == side)
        cost = sum(units[unit].cost * number for unit, number in force.items())
        pen.panel(rect)
        left, width = rect.left + _PAD, rect.width - 154
        pen.text(
            scenario.side_name(side), (left, rect.top + 7), 18, side_colour(side), bold=True, width=width
        )
        pen.text(f"{_counted(force.total(), 'unit')} · cost {cost}", (left, rect.top + 30), 14, theme.DIM)
        figures = [
            Figure(
                portrait_of_chassis(shipped_content(), scenario.board.layout, unit, side),
                units[unit].name,
                number,
            )
            for unit, number in force.items()
        ]
        box = Rect(left, rect.top + 54, rect.width - 2 * _PAD + 4, rect.height - 58)
        kinds = Counter(owner for owner, _ in {(each.side, each.unit) for each in scenario.units})
        draw_lineup(pen, self.app.studio, box, figures, max(kinds.values()))


def _draw_entry(entry: MapEntry, pen: Pen, rect: Rect) -> None:
    if entry.thumbnail:
        pen.image(entry.thumbnail, (rect.left + 12, rect.centery), "midleft")
    left = rect.left + _THUMBNAIL.width + 24
    title, note = entry.name, "Cannot be played" if entry.fault else ""
    if entry.map:
        scenario = entry.map[0]
        title = scenario.title
        note = f"{scenario.board.layout.grid.kind.capitalize()} · {_counted(len(scenario.sides), 'side')}"
    pen.text(title, (left, rect.centery - 11), 18, bold=True, anchor="midleft", width=rect.right - left - 10)
    pen.text(note, (left, rect.centery + 13), 14, theme.RED if entry.fault else theme.DIM, anchor="midleft")


def _draw_player(players: dict[int, str], side: int, pen: Pen, rect: Rect) -> None:
    pen.text(players[side].capitalize(), (rect.left + 14, rect.centery), 16, bold=True, anchor="midleft")
    x, y = rect.right - 18, rect.centery
    pen.shape([(x - 5, y - 3), (x + 5, y - 3), (x, y + 3)], theme.CYAN)


def _facts(scenario: Scenario) -> str:
    facts = [_counted(scenario.rounds, "round"), _counted(len(scenario.objectives), "objective")]
    facts += [each for each in (scenario.environment, scenario.weather) if each not in ("ground", "clear")]
    return " · ".join(facts)


def _seating(players: dict[int, str]) -> str:
    humans = list(players.values()).count(HUMAN)
    if humans > 1:
        return f"Hot-seat: {humans} players share this window."
    return "" if humans else "The computer plays every side."


def _counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
