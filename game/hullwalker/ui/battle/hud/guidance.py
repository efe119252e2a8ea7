"""Under the status: what to do next, what the marks on the board mean, and at first, how to win."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from hullwalker.battle.components import Hold, Inside, Key, Outcome, Stats, Turn, Waiting
from hullwalker.battle.systems.flight import would_stall
from hullwalker.battle.world import BATTLE, World
from hullwalker.ui import theme
from hullwalker.ui.battle.commander import Commander
from hullwalker.ui.battle.hud import icons
from hullwalker.ui.battle.hud.sheet import Sheet
from hullwalker.ui.battle.hud.status import STATUS
from hullwalker.ui.battle.planning.planner import Planner
from hullwalker.ui.battle.words import sentence
from hullwalker.ui.pen import Pen, Point

Sign = tuple[Callable[[Pen, Point], None], str]

_SIGNS: dict[str, list[Sign]] = {
    "exchange": [
        (icons.draw_sight, "chance that your shot harms it"),
        (icons.draw_warning, "chance that its shot harms you"),
    ],
    "risk": [(partial(icons.draw_swatch, theme.AMBER), "chance of losing control on the way")],
    "landing": [(partial(icons.draw_swatch, theme.GREEN), "chance to land from there")],
    "threat": [(partial(icons.draw_swatch, theme.RED), "enemy reach; a number is how many could fire there")],
}
_LONGEST_PROMPT = 560
_BELOW_PROMPT = STATUS.bottom + 35
_BRIEFING_WIDTH = 560


def draw_prompt(sheet: Sheet, commander: Commander, problem: str | None) -> None:
    warning = commander.notice or problem
    if text := warning or _advice(commander):
        image = sheet.paragraph(text, _LONGEST_PROMPT, 14, theme.RED if warning else theme.TEXT)
        size = sheet.units((image.get_bounding_rect().right, image.height))
        box = Rect((STATUS.left, STATUS.bottom + 5), size).inflate(22, 9).move(11, 4)
        sheet.panel(box, theme.RED if warning else theme.EDGE_OFF, cut=6)
        sheet.image(image, (box.left + 11, box.top + 4))


def draw_legend(sheet: Sheet, marks: list[str]) -> None:
    signs = [sign for mark in marks for sign in _SIGNS[mark]]
    if not signs:
        return
    box = Rect(
        STATUS.left,
        _BELOW_PROMPT,
        max(sheet.measure(text, 13) for _, text in signs) + 38,
        18 * len(signs) + 6,
    )
    sheet.panel(box, theme.EDGE_OFF, cut=6)
    for row, (icon, text) in enumerate(signs):
        middle = box.top + 12 + 18 * row
        icon(sheet, (box.left + 16, middle))
        sheet.text(text, (box.left + 28, middle), 13, theme.DIM, anchor="midleft")


def draw_briefing(sheet: Sheet, world: World) -> None:
    """Shown to a side until the first of its units has gone."""
    turn, scenario = world.get(BATTLE, Turn), world.field.scenario
    own = [
        unit for unit, stats in world.each(Stats) if stats.side == turn.side and not world.has(unit, Inside)
    ]
    if turn.round > 1 or not all(world.has(unit, Waiting) for unit in own):
        return
    flags = "Flagged cells score each round for the only side with a unit on legs in them."
    lines = [
        (scenario.description, theme.DIM),
        (
            f"Wreck every enemy, or lead on points after round {scenario.rounds}. Wrecks score.",
            theme.TEXT,
        ),
        (flags if world.each(Hold) else "", theme.TEXT),
        ("A side that loses its key unit is out." if world.each(Key) else "", theme.AMBER),
        ("More actions in one go cost accuracy and dodge. Keep your back from the enemy.", theme.TEXT),
    ]
    images = [sheet.paragraph(text, _BRIEFING_WIDTH - 28, 14, colour) for text, colour in lines if text]
    height = 42 + sum(round(image.height / sheet.scale) + 4 for image in images)
    box = Rect(0, 0, _BRIEFING_WIDTH, height).move_to(midbottom=(sheet.area.centerx, sheet.area.bottom - 50))
    sheet.panel(box, theme.CYAN)
    top = sheet.text(
        scenario.title, (box.left + 14, box.top + 8), 19, theme.CYAN, bold=True, width=box.width - 28
    ).bottom
    for image in images:
        top = sheet.image(image, (box.left + 14, top + 4)).bottom


def _advice(commander: Commander) -> str:
    if commander.world.has(BATTLE, Outcome):
        return "The battle is over. Esc shows the result."
    if not commander.director.awaits_player:
        return ""
    return (
        _choices(commander.planning)
        if commander.planning
        else "Click one of your units. Each goes once a round."
    )


def _choices(planner: Planner) -> str:
    stance = planner.stance
    if planner.pick:
        return "Click a lit cell. Right-click cancels."
    if planner.world.has(stance.unit, Inside):
        return "Inside the ship: choose a mission."
    if would_stall(planner.world, stance):
        return f"A jet must fly {stance.gait.stalls_under} cells or convert, or it may fall."
    can_fire = any(exchange.outgoing is not None for exchange in planner.exchanges_from(stance))
    choices = {
        "click where the bow should go" if stance.hull else "click a cell to move": planner.can_move,
        "click an enemy to fire": can_fire,
        "convert": planner.can_convert
        and not stance.hull
        and stance.converts_freely
        and not (planner.can_move and can_fire),
        "press Space to end": True,
    }
    *others, last = [choice for choice, is_open in choices.items() if is_open]
    text = f"{', '.join(others)}, or {last}" if others else last
    return sentence(text) if stance.actions_left else f"No actions left. {sentence(text)}"
