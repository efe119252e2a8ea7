"""The exact odds of an attack, and every reason for them."""

from collections import Counter
from functools import partial

from pygame import Rect

from hullwalker.art.palette import SIDE_COLOURS
from hullwalker.battle.commands import Attack
from hullwalker.battle.components import Parts
from hullwalker.battle.forecast import Forecast, chance_to_wreck, forecast
from hullwalker.battle.plans import next_shot
from hullwalker.battle.refusals import CannotCall, Refusal
from hullwalker.battle.rulebook import check
from hullwalker.battle.ships.decks import mounts_of, sections_of
from hullwalker.battle.shots import Shot, can_call
from hullwalker.battle.skills import dodge_of
from hullwalker.battle.stance import Stance
from hullwalker.battle.systems.attack import Burst
from hullwalker.battle.systems.weapons import weapons_of
from hullwalker.ui import theme
from hullwalker.ui.battle import words
from hullwalker.ui.battle.commander import Commander
from hullwalker.ui.battle.hud import dice
from hullwalker.ui.battle.hud.doll import PLACES, draw_part, draw_points
from hullwalker.ui.battle.hud.sheet import CARD_WIDTH, MARGIN, Sheet
from hullwalker.ui.battle.option import Option
from hullwalker.ui.battle.planning.planner import Planner
from hullwalker.ui.pen import Point
from hullwalker.ui.theme import Colour

_PAD = 12
_INNER = CARD_WIDTH - 2 * _PAD
_HEADER, _ODDS, _BURSTS, _PART, _FIRE = 48, 90, 72, 32, 38
_LABEL = 58
_PARTS_A_ROW = 5
_CAP_TEXT = 6 * dice.PITCH + 4


class AttackCard:
    def __init__(self, sheet: Sheet, commander: Commander, planner: Planner, target: Stance) -> None:
        self._sheet, self._commander, self._planner, self._target = sheet, commander, planner, target
        self._world = planner.world
        self._parts = self._world.get(target.unit, Parts)

    def draw(self, clear_of: Point) -> Rect:
        """At the bottom right, or the bottom left if it would hide the point `clear_of`."""
        sheet, burst = self._sheet, self._planner.burst
        lines = self._workings(burst) if burst else self._refusals()
        notes = [(label, sheet.paragraph(text, _INNER - _LABEL, 13, colour)) for label, text, colour in lines]
        caps = [
            (roll.cap, sheet.paragraph(text, _INNER - _CAP_TEXT, 13, theme.AMBER))
            for roll, text in (words.caps_of(burst.shots[0].contest) if burst else ())
        ]
        prose = sum(round(image.height / sheet.scale) + 2 for _, image in (*notes, *caps))
        pieces = self._pieces()
        parts = -(-len(pieces or self._parts.full) // _PARTS_A_ROW) * _PART
        height = _HEADER + prose + parts + 14 + (_ODDS + _BURSTS + _FIRE if burst else 0)
        card = Rect(0, 0, CARD_WIDTH, height).move_to(
            bottomright=sheet.area.inflate(-2 * MARGIN, -2 * MARGIN).bottomright
        )
        if card.inflate(80, 80).collidepoint(clear_of):
            card.left = MARGIN
        sheet.card(card, SIDE_COLOURS[self._target.side])

        left, top = card.left + _PAD, card.top + _HEADER
        self._draw_header(card, burst.shots[0] if burst else None)
        if burst:
            self._draw_odds(Rect(left, top, _INNER, _ODDS), burst)
            top += _ODDS
        for label, image in notes:
            sheet.text(label, (left, top), 13, theme.DIM, bold=True, width=_LABEL - 2)
            top = sheet.image(image, (left + _LABEL, top)).bottom + 2
        for cap, image in caps:
            dice.draw_faces(sheet, (left, top + 2), cap)
            top = sheet.image(image, (left + _CAP_TEXT, top)).bottom + 2
        if pieces:
            self._draw_pieces(Rect(left, top + 5, _INNER, parts), pieces)
        else:
            self._draw_parts(Rect(left, top + 5, _INNER, parts), burst)
        if burst:
            self._draw_bursts(Rect(left, top + parts + 7, _INNER, _BURSTS - 4), burst)
            self._draw_trigger(Rect(left, card.bottom - _FIRE - 3, _INNER, _FIRE - 6), burst)
        return card

    def _draw_header(self, card: Rect, shot: Shot | None) -> None:
        sheet, world, target = self._sheet, self._world, self._target
        title, kind = words.name_of(world, target.unit), words.kind_of(world, target.unit)
        if target.hull:
            title, kind = (
                words.piece_name(world, target.unit).capitalize(),
                words.name_of(world, target.hull.ship),
            )
        name = sheet.text(title, (card.left + _PAD, card.top + 6), 20, bold=True, width=150)
        sheet.text(kind, (card.right - _PAD, name.centery + 2), 13, theme.DIM, anchor="midright", width=150)
        weapons = [
            words.weapon_summary(world.rules, armament)
            for _, armament in ([] if target.hull else weapons_of(world, target.unit))
        ]
        sheet.explain(
            Rect(card.topleft, (CARD_WIDTH, _HEADER)),
            words.piece_summary(world, target.unit)
            if target.hull
            else "\n".join([words.mode_summary(target.mode), *weapons]),
        )
        if shot:
            line = f"{shot.weapon.name} · {words.counted(shot.distance, 'cell')} · {shot.band.name}"
        else:
            line = f"{target.scale.capitalize()} · dodge {dodge_of(target).pool} · body {target.body}"
        sheet.text(line, (card.left + _PAD, card.top + 30), 13, theme.DIM, width=_INNER)

    def _draw_odds(self, area: Rect, burst: Burst) -> None:
        sheet, odds = self._sheet, forecast(burst)
        big = sheet.text(
            words.percent(odds.shots[0].hit), (area.left, area.top - 4), 36, theme.AMBER, bold=True
        )
        which = "" if len(burst.shots) == 1 else " each" if len(set(odds.shots)) == 1 else ", first shot"
        sheet.text(f"to hit{which}", (area.left + 1, big.bottom - 7), 13, theme.DIM)
        harm = sheet.text(f"{words.percent(odds.harm)} to harm", (area.left, area.top + 49), 15, bold=True)
        wrecks = words.percent(chance_to_wreck(burst))
        wreck = sheet.text(
            f"{wrecks} to {'destroy' if self._target.hull else 'wreck'}",
            harm.bottomleft,
            15,
            theme.RED,
            bold=True,
        )
        sheet.explain(
            harm.union(wreck), "For the whole burst, without the falls and criticals that may follow."
        )
        self._draw_grades(Rect(area.left + 120, area.top, area.width - 120, area.height - 6), odds)

    def _draw_grades(self, area: Rect, odds: Forecast) -> None:
        sheet, chances = self._sheet, odds.shots[0].grades
        grades = [("No", 0), *[(grade.name.capitalize(), grade.points) for grade in self._world.rules.grades]]
        sheet.text("points of damage, each shot", area.midtop, 12, theme.DIM, anchor="midtop")
        pitch, tallest = area.width // len(grades), max(*chances, 0.2)
        for index, ((name, points), chance) in enumerate(zip(grades, chances, strict=True)):
            column = Rect(area.left + index * pitch, area.top, pitch, area.height)
            bar = Rect(0, 0, pitch - 6, max(1, 36 * chance / tallest)).move_to(
                midbottom=(column.centerx, column.bottom - 16)
            )
            sheet.fill(bar, theme.OFF if not points else theme.AMBER if points < 3 else theme.RED)
            sheet.text(words.percent(chance), bar.midtop, 12, theme.DIM, anchor="midbottom")
            sheet.text(f"-{points}" if points else "0", column.midbottom, 13, anchor="midbottom")
            sheet.explain(
                column,
                f"{name} damage: {words.counted(points, 'point')}, on {words.percent(chance)} of shots.",
            )

    def _workings(self, burst: Burst) -> list[tuple[str, str, Colour]]:
        shot = burst.shots[0]
        how = "added to its dodge" if shot.contest.evading else "and its dodge"
        dodge = f"{shot.contest.difficulty} for the range, {how}: {words.summed(shot.dodge)}"
        lines = [
            ("Attack", words.summed(shot.attack), theme.TEXT),
            ("To beat", dodge, theme.TEXT),
            ("Damage", f"{shot.weapon.damage} against body {words.summed(shot.body)}", theme.TEXT),
        ]
        if shot.contest.certain:
            lines[:2] = [("Attack", "hits without a roll, under any barrier", theme.GREEN)]
        if defence := shot.contest.defence:
            lines.append(
                (
                    "Defence",
                    f"{defence.roll.pool} against the volley's roll; a win stops missiles",
                    theme.AMBER,
                )
            )
        if screen := shot.contest.screen:
            lines.append((screen.kind.capitalize(), words.screen_summary(screen), theme.AMBER))
        if shot.contest.strays:
            lines.append(("Walkers", "half of all hits turn on one, friend or foe", theme.AMBER))
        if (cover := shot.shelter.cover).dice:
            text = f"{shot.shelter.name}: a narrow hit (by under {cover.dice}D) meets +{cover.strength}D body"
            lines.append(("Cover", text, theme.AMBER))
        return lines

    def _refusals(self) -> list[tuple[str, str, Colour]]:
        planner, reasons = self._planner, dict[str, None]()
        for weapon, armament in weapons_of(self._world, planner.unit):
            shot = next_shot(self._world, planner.previewed, weapon, self._target)
            reason = shot if isinstance(shot, Refusal) else self._why_not(weapon)
            reasons[f"{armament.weapon.name}. {reason}."] = None
        return [("" if index else "No shot", reason, theme.RED) for index, reason in enumerate(reasons)]

    def _why_not(self, weapon: int) -> Refusal | None:
        """For a weapon that bears, but not as the player has set it up."""
        planner = self._planner
        return check(
            self._world, Attack(planner.unit, self._target.unit, (weapon,), planner.called, planner.surging)
        )

    def _draw_parts(self, area: Rect, burst: Burst | None) -> None:
        """Its parts, which are also the buttons for a called shot."""
        planner = self._planner
        parts = sorted(
            (part for part in PLACES if part in self._parts.full),
            key=lambda part: (part != "core", part[-3:]),
        )
        for index, part in enumerate(parts):
            box, chosen = _part_box(area, index), planner.called == part
            allowed = chosen or (burst is not None and can_call(burst.shots[0].weapon, self._target, part))
            tip = f"Call a shot at its {part}" + (
                f": {burst.shots[0].band.called_shot}D to hit." if burst else "."
            )
            call = partial(setattr, planner, "called", None if chosen else part)
            option = Option(f"call {part}", tip, call, None if allowed else CannotCall(), chosen=chosen)
            self._sheet.button(box, option, theme.AMBER)
            draw_part(self._sheet, box, self._parts, part)

    def _pieces(self) -> list[int]:
        """Of a ship: its sections and, for a walker on it, the mounts that it could pick out."""
        hull, planner = self._target.hull, self._planner
        if hull is None:
            return []
        near = {exchange.target for exchange in planner.exchanges_from(planner.previewed)} | {
            self._target.unit
        }
        return [*sections_of(hull), *[mount for mount in mounts_of(hull) if mount in near]]

    def _draw_pieces(self, area: Rect, pieces: list[int]) -> None:
        for index, piece in enumerate(pieces):
            box, name = _part_box(area, index), words.piece_name(self._world, piece)
            aim = partial(self._planner.aim_at, piece)
            option = Option(
                f"aim at {piece}",
                words.piece_summary(self._world, piece),
                aim,
                chosen=piece == self._target.unit,
            )
            self._sheet.button(box, option, theme.AMBER)
            draw_points(self._sheet, box, name.split()[-1], self._world.get(piece, Parts), "core")

    def _draw_bursts(self, area: Rect, chosen: Burst) -> None:
        sheet, planner = self._sheet, self._planner
        pitch = (area.width + 4) // self._world.rules.actions.most
        for index, burst in enumerate(planner.bursts):
            box, odds = Rect(area.left + index * pitch, area.top, pitch - 4, area.height), forecast(burst)
            dodge = dodge_of(burst.shooter.at_rest()).pool
            tip = (
                f"{_weapons_in(burst)}.\n"
                f"{words.percent(odds.harm)} to do damage; {odds.points:.1f} points on average. "
                f"Your dodge will be {dodge} until this unit next activates."
            )
            choose = partial(setattr, planner, "shots", index + 1)
            name = _size_of(burst)
            sheet.button(
                box, Option(name, tip, choose, key=str(index + 1), chosen=burst is chosen), theme.AMBER
            )
            sheet.text(name, (box.centerx, box.top + 3), 14, bold=True, anchor="midtop")
            for row, (text, colour) in enumerate((
                (f"harm {words.percent(odds.harm)}", theme.AMBER),
                (f"avg {odds.points:.1f}", theme.AMBER),
                (f"dodge {dodge}", theme.CYAN),
            )):  # fmt: skip
                sheet.text(text, (box.centerx, box.top + 20 + row * 15), 12, colour, anchor="midtop")

    def _draw_trigger(self, box: Rect, burst: Burst) -> None:
        locks = (
            ""
            if self._planner.stance.activation.locked or burst.shooter.hull
            else f" · locks tempo {burst.shooter.tempo}"
        )
        self._sheet.button(
            box, Option("Fire", "Or click the target.", self._commander.fire, chosen=True), theme.AMBER
        )
        label = f"Fire {_size_of(burst)}{locks}"
        self._sheet.text(label, box.center, 15, bold=True, anchor="center")


def _part_box(area: Rect, index: int) -> Rect:
    (row, column), pitch = divmod(index, _PARTS_A_ROW), (area.width + 3) // _PARTS_A_ROW
    return Rect(area.left + column * pitch, area.top + row * _PART, pitch - 3, _PART - 2)


def _size_of(burst: Burst) -> str:
    missiles = burst.shots[0].contest.missiles
    return words.counted(missiles, "missile") if missiles else words.counted(len(burst.shots), "shot")


def _weapons_in(burst: Burst) -> str:
    shots = Counter(shot.weapon.name for shot in burst.shots)
    return "; ".join(f"{name}: {words.counted(count, 'shot')}" for name, count in shots.items())
