"""One unit: its machine, parts, weapons and conditions."""

from pygame import Rect, Vector2

from hullwalker.art.palette import SIDE_COLOURS
from hullwalker.battle.components import Ammo, Armament, Parts, Unloaded
from hullwalker.battle.skills import dodge_of
from hullwalker.battle.stance import Stance
from hullwalker.battle.systems.weapons import check_intact, weapons_of
from hullwalker.battle.world import World
from hullwalker.ui import theme
from hullwalker.ui.battle import words
from hullwalker.ui.battle.hud.doll import draw_doll
from hullwalker.ui.battle.hud.sheet import CARD_WIDTH, MARGIN, Sheet
from hullwalker.ui.battle.stage.effects import glow
from hullwalker.ui.portraits import portrait_of

_LINE = 16


def draw_unit_card(sheet: Sheet, world: World, stance: Stance) -> None:
    unit, weapons = stance.unit, weapons_of(world, stance.unit)
    card = Rect(MARGIN, 0, CARD_WIDTH, 182 + _LINE * len(weapons)).move_to(bottom=sheet.area.bottom - MARGIN)
    sheet.card(card, SIDE_COLOURS[stance.side])
    picture = Rect(card.left + 6, card.top + 14, 128, 128)
    glow(sheet.surface, Vector2(sheet.pixels(picture).center), 68 * sheet.scale, (50, 100, 140))
    sheet.portrait(portrait_of(world, unit, stance.mode.name), picture)

    left, width = card.left + 140, CARD_WIDTH - 148
    sheet.text(words.name_of(world, unit), (left, card.top + 6), 20, bold=True, width=width)
    kind = sheet.text(words.kind_of(world, unit), (left, card.top + 30), 13, theme.DIM, width=width)
    pilot = stance.crew.pilot
    sheet.explain(
        kind,
        f"{stance.scale.capitalize()} scale. {pilot.name} pilot: gunnery {pilot.gunnery}, "
        f"piloting {pilot.piloting}.\n{words.mode_summary(stance.mode)}",
    )
    draw_doll(sheet, (left, card.top + 50), world.get(unit, Parts))
    _draw_figures(sheet, Rect(card.left + 12, card.top + 153, CARD_WIDTH - 24, 18), stance)
    for index, (weapon, armament) in enumerate(weapons):
        row = Rect(card.left + 12, card.top + 174 + index * _LINE, CARD_WIDTH - 24, _LINE)
        lost = check_intact(world, stance, weapon) is not None
        sheet.text(armament.weapon.name, row.topleft, 13, theme.OFF if lost else theme.TEXT, width=120)
        sheet.text(armament.hardpoint.part, (left, row.top), 13, theme.OFF if lost else theme.DIM)
        state = "lost" if lost else supply_of(world, weapon)
        sheet.text(state, row.topright, 13, theme.RED if lost else theme.DIM, anchor="topright")
        sheet.explain(row, words.weapon_summary(world.rules, armament))
    draw_effects(sheet, card, stance)


def supply_of(world: World, weapon: int) -> str:
    ammo = world.find(weapon, Ammo)
    if world.has(weapon, Unloaded) and ammo != Ammo(0):
        return "unloaded"
    reloads = any(world.rules.traits[trait].reloads for trait in world.get(weapon, Armament).weapon.traits)
    return f"{ammo.rounds} left" if ammo else "1 loaded" if reloads else ""


def _draw_figures(sheet: Sheet, row: Rect, stance: Stance) -> None:
    stance = stance.in_mode(stance.mode)  # as the enemy will find it, once any conversion is over
    dodge = dodge_of(stance)
    move = stance.speed if stance.activation.over else stance.move_left
    left = row.left
    for label, value, tip in (
        ("MOVE", f"{move:g}", words.mode_summary(stance.mode)),
        ("DODGE", str(dodge.pool), f"Piloting and maneuver: {words.workings(dodge)}.\n{words.DICE}"),
        ("BODY", str(stance.body), f"Rolled against the damage of each hit.\n{words.DICE}"),
        ("SURGE", str(stance.crew.surge), "Buys a die on an attack or check, or softens a wrecking hit."),
    ):
        name = sheet.text(label, (left, row.top + 2), 12, theme.DIM, bold=True)
        figure = sheet.text(value, (name.right + 4, row.top - 1), 16, bold=True)
        sheet.explain(name.union(figure), tip)
        left = figure.right + 13


def draw_effects(sheet: Sheet, card: Rect, stance: Stance) -> None:
    """Conditions, as tags above the card."""
    tags = [
        (effect.name, words.effect_summary(effect), theme.GREEN if effect.dodge > 0 else theme.AMBER)
        for effect in stance.effects
        if effect != stance.rules.conditions["capital"]
    ]
    if stance.activation.aimed or (stance.activation.aiming and not stance.activation.over):
        tags.append(("aiming", "Its first shot gains dice, if it has not moved.", theme.GREEN))
    if stance.activation.evading:
        tags.append(("evading", "Its dodge is added to the difficulty of every shot.", theme.GREEN))
    if stance.activation.over and stance.tempo > 1:
        tags.append((f"tempo {stance.tempo}", words.TEMPO, theme.AMBER))
    tag = Rect(card.left - 4, card.top - 26, 0, 22)
    for label, tip, colour in tags:
        tag = Rect(tag.right + 4, tag.top, sheet.measure(label, 13) + 16, 22)
        if tag.right > card.right:
            tag.topleft = card.left, tag.top - 26
        sheet.panel(tag, colour, cut=5)
        sheet.text(label, tag.center, 13, colour, anchor="center")
        sheet.explain(tag, tip)
