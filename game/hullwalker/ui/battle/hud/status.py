"""The top of the screen: round, score, and who has yet to go."""

from functools import partial

from pygame import Rect

from hullwalker.art.palette import SIDE_COLOURS
from hullwalker.battle.components import Outcome, Standing, Turn, Waiting
from hullwalker.battle.stance import roll_call
from hullwalker.battle.systems.victory import score_of
from hullwalker.battle.world import BATTLE, World, per_world
from hullwalker.ui import theme
from hullwalker.ui.battle import words
from hullwalker.ui.battle.commander import Commander
from hullwalker.ui.battle.hud.sheet import MARGIN, Hotspot, Sheet
from hullwalker.ui.battle.option import Option
from hullwalker.ui.battle.stage.stage import Stage
from hullwalker.ui.portraits import portrait_of

STATUS = Rect(MARGIN, MARGIN, 300, 58)
_TOKEN = 46
_MOST_TOKENS = 14


def draw_status(sheet: Sheet, stage: Stage) -> None:
    world, scenario = stage.world, stage.world.field.scenario
    turn = world.get(BATTLE, Turn)
    sheet.card(STATUS)
    heading = sheet.text(f"ROUND {turn.round}", (STATUS.left + 14, STATUS.top + 5), 20, theme.CYAN, bold=True)
    sheet.text(
        f"of {scenario.rounds}", (heading.right + 6, heading.bottom - 2), 14, theme.DIM, anchor="bottomleft"
    )
    solo = stage.humans == {turn.side}
    whose = "OVER" if world.has(BATTLE, Outcome) else "YOUR TURN" if solo else scenario.side_name(turn.side)
    colour = theme.AMBER if solo else SIDE_COLOURS[turn.side]
    sheet.text(
        whose, (STATUS.right - 14, heading.centery), 16, colour, bold=True, anchor="midright", width=130
    )
    scores = _scores(world)
    pitch = (STATUS.width - 24) // len(scores)
    for index, (side, (points, tip)) in enumerate(scores.items()):
        slot = Rect(STATUS.left + 14 + index * pitch, STATUS.top + 32, pitch, 20)
        figure = sheet.text(str(points), slot.topleft, 17, SIDE_COLOURS[side], bold=True)
        room = slot.right - figure.right - 10
        sheet.text(
            scenario.side_name(side), (figure.right + 6, figure.centery), 14, anchor="midleft", width=room
        )
        sheet.explain(slot, tip)


def draw_roster(sheet: Sheet, commander: Commander) -> None:
    """A token for each unit, lit until it has gone."""
    world, turn = commander.world, commander.world.get(BATTLE, Turn)
    units = sorted(roll_call(world), key=lambda stance: stance.side)
    if len(units) > _MOST_TOKENS:
        ready = [
            s for s in units if s.side == turn.side and (world.has(s.unit, Waiting) or s.unit == turn.active)
        ]
        units = ready[:_MOST_TOKENS]
    box = Rect(sheet.area.right - MARGIN - len(units) * (_TOKEN + 3) + 3, MARGIN, _TOKEN, _TOKEN + 4)
    for stance in units:
        unit, side = stance.unit, SIDE_COLOURS[stance.side]
        lit = world.has(unit, Waiting) or unit == turn.active
        chosen = unit == (commander.planner.unit if commander.planner else turn.active)
        fill = (side[0] // 5 + 6, side[1] // 5 + 8, side[2] // 5 + 14, 244) if lit else theme.PANEL
        sheet.panel(box, theme.TEXT if chosen else side if lit else theme.EDGE_OFF, fill, cut=7)
        picture = Rect(0, 0, _TOKEN - 4, _TOKEN - 4).move_to(center=box.center)
        sheet.portrait(portrait_of(world, unit, stance.mode.name), picture, 255 if lit else 80)
        tip = f"{words.name_of(world, unit)}: {'yet to go' if lit else 'has gone'} this round."
        sheet.hotspots.append(
            Hotspot(box, tip, Option(f"unit {unit}", tip, partial(commander.select, unit)), unit)
        )
        box = box.move(_TOKEN + 3, 0)


def draw_tools(sheet: Sheet, tools: list[Option]) -> None:
    """Small buttons for the view and the menu."""
    box = Rect(STATUS.right + 2, STATUS.top, 0, 26)
    for tool in tools:
        box = Rect(box.right + 3, box.top, sheet.measure(tool.name, 13) + 20, box.height)
        sheet.text(tool.name, box.center, 13, sheet.button(box, tool), anchor="center")


def draw_banner(sheet: Sheet, stage: Stage) -> None:
    if banner := stage.banner:
        box = Rect(0, 0, 340, 70).move_to(midtop=(sheet.area.centerx, 110))
        sheet.panel(box, banner.colour)
        sheet.text(
            banner.title, (box.centerx, box.top + 6), 28, banner.colour, bold=True, anchor="midtop", width=316
        )
        sheet.text(banner.subtitle, (box.centerx, box.top + 42), 16, anchor="midtop", width=316)


@per_world
def _scores(world: World) -> dict[int, tuple[int, str]]:
    scores = {}
    for side, _ in world.each(Standing):
        score = score_of(world, side)
        scores[side] = (
            score.total,
            f"{score.objectives} from objectives and {score.wrecks} from wrecks. Wreck every enemy, or have "
            f"the most points after round {world.field.scenario.rounds}.",
        )
    return scores
