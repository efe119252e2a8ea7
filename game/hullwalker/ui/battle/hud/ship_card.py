"""One ship: its sections, mounts and barriers."""

from collections.abc import Iterator

from pygame import Rect

from hullwalker.art.palette import SIDE_COLOURS
from hullwalker.battle import components as has
from hullwalker.battle.ships.decks import is_working, mounts_of, section_of, working
from hullwalker.battle.stance import Stance, stance_of
from hullwalker.battle.world import World
from hullwalker.content.terms import SectionName
from hullwalker.ui import theme
from hullwalker.ui.battle import words
from hullwalker.ui.battle.hud.doll import draw_points
from hullwalker.ui.battle.hud.sheet import CARD_WIDTH, MARGIN, Sheet
from hullwalker.ui.battle.hud.unit_card import draw_effects
from hullwalker.ui.portraits import portrait_of

_PLACES: dict[SectionName, tuple[int, int]] = {
    "port": (1, 0),
    "stern": (0, 1),
    "core": (1, 1),
    "bow": (2, 1),
    "starboard": (1, 2),
}
_SECTION, _MOUNT = (64, 28), (100, 19)


def draw_ship_card(sheet: Sheet, world: World, ship: Stance) -> None:
    hull = world.get(ship.unit, has.Hull)
    mounts, states = (
        sorted(mounts_of(hull), key=lambda mount: world.get(mount, has.Mounted).name),
        list(_states(world, ship)),
    )
    rows = -(-len(mounts) // 3)
    card = Rect(MARGIN, 0, CARD_WIDTH, 134 + rows * (_MOUNT[1] + 2) + 16 * len(states))
    card.bottom = sheet.area.bottom - MARGIN
    sheet.card(card, SIDE_COLOURS[ship.side])
    name = sheet.text(
        world.get(ship.unit, has.Stats).call_sign, (card.left + 12, card.top + 5), 20, bold=True, width=150
    )
    sheet.text(
        words.kind_of(world, ship.unit),
        (card.right - 12, name.centery + 2),
        13,
        theme.DIM,
        anchor="midright",
        width=150,
    )
    sheet.portrait(
        portrait_of(world, ship.unit, ship.mode.name), Rect(card.left + 10, card.top + 22, 108, 108)
    )
    for section in dict.fromkeys(hull.sections):
        column, row = _PLACES[label := world.get(section, has.Section).name]
        box = Rect(
            (card.left + 122 + column * (_SECTION[0] + 2), card.top + 33 + row * (_SECTION[1] + 2)), _SECTION
        )
        sheet.panel(box, theme.EDGE_OFF, cut=4)
        draw_points(sheet, box, label, world.get(section, has.Parts), "core")
        sheet.explain(box, words.piece_summary(world, section))
    for index, mount in enumerate(mounts):
        row, column = divmod(index, 3)
        _draw_mount(
            sheet,
            Rect((card.left + 12 + column * (_MOUNT[0] + 3), card.top + 128 + row * (_MOUNT[1] + 2)), _MOUNT),
            world,
            mount,
        )
    for index, text in enumerate(reversed(states)):
        sheet.text(
            text, (card.left + 12, card.bottom - 21 - 16 * index), 13, theme.CYAN, width=CARD_WIDTH - 24
        )
    draw_effects(sheet, card, ship)


def _draw_mount(sheet: Sheet, box: Rect, world: World, mount: int) -> None:
    parts, alive = world.get(mount, has.Parts), is_working(world, mount)
    sheet.panel(box, theme.EDGE_OFF, cut=3)
    label = world.get(mount, has.Mounted).name.removesuffix(" emitter")
    sheet.text(
        label, (box.left + 5, box.centery), 12, theme.TEXT if alive else theme.RED, anchor="midleft", width=72
    )
    full, left = parts.full["core"], parts.left["core"]
    sheet.pips(
        Rect(box.right - 3 - 6 * full, box.top + 6, 4, 7),
        full,
        left,
        theme.CYAN if left == full else theme.AMBER,
    )
    sheet.explain(box, words.piece_summary(world, mount))


def _states(world: World, ship: Stance) -> Iterator[str]:
    unit, numbers = ship.unit, world.rules.ships.barriers
    domes = [dome for _, dome in working(world, unit, has.Dome)]
    for dome in domes:
        next_round = (
            ""
            if dome.up == dome.ordered_up
            else ", rising next round"
            if dome.ordered_up
            else ", dropping next round"
        )
        yield f"Dome {'up' if dome.up else 'down'}{next_round}: load {dome.load} of {numbers.dome_limit}"
    if not any(dome.up for dome in domes):
        yield from (
            f"Wards: {words.counted(wards.blocks, 'block')} left this round"
            for _, wards in working(world, unit, has.Wards)
        )
    if deflectors := working(world, unit, has.Deflector):
        yield "Soak: " + ", ".join(
            f"{world.get(section_of(world, mount), has.Section).name[:4]} {each.left}"
            for mount, each in deflectors
        )
    for _, cannon in working(world, unit, has.MainCannon):
        idle = (
            f"recharging, {cannon.recharge} to go"
            if cannon.recharge
            else "ready"
            if cannon.deployed or ship.mode.siege
            else "stowed"
        )
        yield f"Main cannon: {f'charged, {cannon.charged}' if cannon.charged else idle}"
    if capacitor := world.find(unit, has.Capacitor):
        yield f"Capacitor: {capacitor.charge} of {capacitor.full}"
    for label, in_a_hangar in (("Hangar", True), ("Boarders", False)):
        aboard = [
            each
            for each, inside in world.each(has.Inside)
            if inside.ship == unit and (inside.hangar is not None) == in_a_hangar
        ]
        if aboard:
            yield f"{label}: {', '.join(words.name_of(world, each) for each in aboard)}"
    if (captives := world.find(unit, has.Captives)) and captives.count:
        yield f"Holds {words.counted(captives.count, 'captive')}"
    yield f"Body {ship.body} · speed {ship.speed}, last moved {stance_of(world, unit).activation.cells}"
