"""The chosen unit's modes, weapons and actions, and its tempo track."""

from pygame import Rect

from hullwalker.battle.forecast import odds_of
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.skills import dodge_of
from hullwalker.battle.systems.attack import build_burst
from hullwalker.battle.systems.weapons import weapons_of
from hullwalker.ui import theme
from hullwalker.ui.battle import options, words
from hullwalker.ui.battle.commander import Commander
from hullwalker.ui.battle.hud.sheet import CARD_WIDTH, MARGIN, Sheet
from hullwalker.ui.battle.hud.unit_card import supply_of
from hullwalker.ui.battle.option import Option
from hullwalker.ui.battle.planning.planner import Planner
from hullwalker.ui.battle.ship_options import ship_options
from hullwalker.ui.portraits import portrait_of

_WIDTH = 584
_GAP = 5
_MODE = (66, 82)
_ROW = 32


def draw_action_bar(sheet: Sheet, commander: Commander) -> None:
    bar = Rect(CARD_WIDTH + MARGIN + 8, 0, _WIDTH, _MODE[1]).move_to(bottom=sheet.area.bottom - MARGIN)
    planner = commander.planner
    if planner is None:
        if commander.director.awaits_player:
            _draw_row(sheet, Rect(bar.left, bar.bottom - _ROW, 180, _ROW), options.turn_options(commander))
        return
    rest = _draw_modes(sheet, bar, commander, planner)
    top = Rect(bar.left, bar.top - 40 - _GAP, bar.width, 40)
    closing = [*options.turn_options(commander), options.end_option(commander, planner)]
    buttons = Rect(0, top.top, 66 * len(closing), top.height).move_to(right=top.right + _GAP)
    beside = Rect(top.left, top.top, buttons.left - top.left - _GAP, top.height)
    _draw_row(sheet, buttons, closing)
    if planner.stance.hull:
        _draw_mounts(sheet, rest, planner)
        _draw_offers(sheet, beside, ship_options(commander, planner))
        return
    _draw_weapons(sheet, Rect(rest.left, rest.top, rest.width, _MODE[1] - _ROW - _GAP), planner)
    _draw_row(
        sheet,
        Rect(rest.left, rest.bottom - _ROW, rest.width, _ROW),
        options.action_options(commander, planner),
    )
    _draw_tempo(sheet, beside, commander, planner)
    _draw_offers(
        sheet, Rect(top.left, top.top - _ROW - _GAP, top.width, _ROW), ship_options(commander, planner)
    )


def _draw_offers(sheet: Sheet, row: Rect, offers: list[Option]) -> None:
    """Left to right along a row, and then along full rows above it."""
    box, right = Rect(row.left - _GAP, row.bottom - _ROW, 0, _ROW), row.right
    above = row.top
    for offer in offers:
        detail = f"  {offer.detail}" if offer.detail and not offer.refusal else ""
        width = min(210, sheet.measure(offer.name + detail + offer.key, 15, bold=True) + 28)
        box = Rect(box.right + _GAP, box.top, width, _ROW)
        if box.right > right:
            box, right = box.move_to(left=row.left, bottom=above - _GAP), row.left + _WIDTH
            above = box.top
        colour = sheet.button(box, offer, theme.AMBER)
        name = sheet.text(
            offer.name,
            (box.left + 11, box.centery),
            15,
            colour,
            bold=True,
            anchor="midleft",
            width=width - 18,
        )
        if detail:
            name = sheet.text(detail, name.midright, 15, theme.AMBER, bold=True, anchor="midleft")
        sheet.text(offer.key, (name.right + 5, box.centery + 1), 12, theme.OFF, anchor="midleft")


def _draw_mounts(sheet: Sheet, area: Rect, planner: Planner) -> None:
    """A ship's weapons, in two rows."""
    weapons, mode = weapons_of(planner.world, planner.unit), planner.stance.mode.name
    across, height = max(1, -(-len(weapons) // 2)), (area.height - _GAP) // 2
    for index, (weapon, armament) in enumerate(weapons):
        row, column = divmod(index, across)
        box = _slot(Rect(area.left, area.top + row * (height + _GAP), area.width, height), column, across)
        option = options.weapon_option(planner, weapon)
        colour, width = sheet.button(box, option, theme.AMBER), box.width - 16
        sheet.text(armament.weapon.name, (box.left + 10, box.top + 2), 15, colour, bold=True, width=width)
        facts = [", ".join(dict(armament.arcs).get(mode, ["all round"])), supply_of(planner.world, weapon)]
        sheet.text(
            " · ".join(filter(None, facts)),
            (box.left + 10, box.top + 20),
            12,
            theme.OFF if option.refusal else theme.DIM,
            width=width,
        )


def _draw_modes(sheet: Sheet, bar: Rect, commander: Commander, planner: Planner) -> Rect:
    """Returns the rest of the bar."""
    modes, box = planner.stance.modes, Rect(bar.topleft, _MODE)
    for mode in modes if len(modes) > 1 else ():
        option = options.mode_option(commander, planner, mode)
        colour = sheet.button(box, option, subject=mode)
        picture = Rect(box.left + 4, box.top + 4, 58, 58)
        sheet.portrait(
            portrait_of(planner.world, planner.unit, mode.name), picture, 90 if option.refusal else 255
        )
        label = (box.centerx, box.bottom - 4)
        sheet.text(mode.name.upper(), label, 12, colour, bold=True, anchor="midbottom", width=box.width - 4)
        box = box.move(box.width + _GAP, 0)
    return Rect(box.left, bar.top, bar.right + _GAP - box.left, bar.height)


def _draw_weapons(sheet: Sheet, row: Rect, planner: Planner) -> None:
    weapons = weapons_of(planner.world, planner.unit)
    for index, (weapon, armament) in enumerate(weapons):
        box = _slot(row, index, len(weapons))
        option = options.weapon_option(planner, weapon)
        colour, width = sheet.button(box, option, theme.AMBER), box.width - 16
        sheet.text(armament.weapon.name, (box.left + 10, box.top + 4), 16, colour, bold=True, width=width)
        facts = [
            str(armament.weapon.damage),
            f"range {armament.weapon.ranges[-1]}",
            supply_of(planner.world, weapon),
        ]
        shade = theme.OFF if option.refusal else theme.AMBER if option.chosen else theme.DIM
        sheet.text(" · ".join(filter(None, facts)), (box.left + 10, box.top + 24), 13, shade, width=width)


def _draw_row(sheet: Sheet, row: Rect, choices: list[Option]) -> None:
    for index, option in enumerate(choices):
        box = _slot(row, index, len(choices))
        colour = sheet.button(box, option, theme.GREEN)
        if box.height > _ROW:
            sheet.text(option.name, (box.centerx, box.top + 4), 15, colour, bold=True, anchor="midtop")
            sheet.text(option.key, (box.centerx, box.bottom - 3), 12, theme.OFF, anchor="midbottom")
        else:
            name = sheet.text(
                option.name, (box.centerx - 6, box.centery), 15, colour, bold=True, anchor="center"
            )
            sheet.text(option.key, (name.right + 6, box.centery + 1), 12, theme.OFF, anchor="midleft")


def _draw_tempo(sheet: Sheet, track: Rect, commander: Commander, planner: Planner) -> None:
    stance, burst = planner.previewed, planner.burst
    sheet.card(track)
    sheet.explain(track, words.TEMPO)
    sheet.text("TEMPO", (track.left + 10, track.centery), 12, theme.DIM, bold=True, anchor="midleft")
    planned = burst.shooter if burst else stance
    box = Rect(track.left + 56, track.top + 7, 26, 26)
    for tempo in range(1, stance.rules.actions.most + 1):
        used, counted = tempo <= stance.activation.actions, tempo <= planned.tempo
        option = options.tempo_option(commander, planner, tempo)
        colour = sheet.button(box, option)
        if used or counted:
            sheet.panel(box, theme.AMBER, (*theme.AMBER, 255) if used else theme.PANEL_ARMED, 7)
            colour = theme.INK if used else theme.AMBER
        sheet.text(str(tempo), box.center, 15, colour, bold=True, anchor="center")
        box = box.move(box.width + 3, 0)
    first, second = _tempo_words(planner)
    width = track.right - box.left - 10
    sheet.text(first, (box.left + 5, track.top + 4), 13, theme.DIM, width=width)
    sheet.text(second, (box.left + 5, track.top + 20), 13, width=width)


def _tempo_words(planner: Planner) -> tuple[str, str]:
    """What one more action would cost."""
    stance, burst = planner.previewed, planner.burst
    planned = burst.shooter if burst else stance
    dodge = dodge_of(planned.in_mode(planned.mode)).pool
    if stance.activation.locked or stance.activation.evading:
        return (
            f"Locked at {stance.tempo}",
            f"{words.counted(stance.actions_left, 'action')} left · dodge {dodge}",
        )
    if planned.tempo >= stance.most_actions:
        return "As fast as it goes", f"dodge {dodge}"
    cost = "attack -1D"
    if burst:
        faster = build_burst(planner.world, stance.having(planned_tempo=planned.tempo + 1), burst.order)
        then = 0 if isinstance(faster, Refusal) else odds_of(faster.shots[0].contest, stance.rules.grades).hit
        cost = f"hit {words.percent(then)}"
    return f"With {planned.tempo + 1} actions, instead:", f"{cost}, dodge {dodge.plus(-1)}"


def _slot(row: Rect, index: int, count: int) -> Rect:
    left, right = (row.left + row.width * edge // count for edge in (index, index + 1))
    return Rect(left, row.top, right - left - _GAP, row.height)
