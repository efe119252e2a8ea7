"""The cell under the mouse, and what moving there would mean."""

from pygame import Rect

from hullwalker.battle.refusals import Refusal
from hullwalker.battle.ships.decks import decks
from hullwalker.battle.systems.flight import would_stall
from hullwalker.battle.ways import HALTED, POINT
from hullwalker.battle.world import World
from hullwalker.grid.geometry import Cell
from hullwalker.ui import theme
from hullwalker.ui.battle import words
from hullwalker.ui.battle.hud.sheet import CARD_WIDTH, MARGIN, Sheet
from hullwalker.ui.battle.planning.planner import Planner
from hullwalker.ui.battle.planning.routes import Route
from hullwalker.ui.theme import Colour


def draw_cell_card(
    sheet: Sheet, world: World, cell: Cell, planner: Planner | None, route: Route | None
) -> None:
    lines = [(line, theme.DIM) for line in words.cell_summary(world, cell)]
    if planner and route:
        lines += _route_lines(world, route)
        lines += [
            (f"{option}.", theme.OFF)
            if isinstance(option, Refusal)
            else (f"From there, {option.lines[0]}", theme.GREEN)
            for option in planner.approaches_from(route)
        ]
    elif planner and (choice := planner.choices.get(cell)):
        lines += [(line, theme.AMBER) for line in choice.lines]
    lines = list(dict.fromkeys(lines))
    images = [sheet.paragraph(line, CARD_WIDTH - 24, 13, colour) for line, colour in lines]
    height = 38 + sum(round(image.height / sheet.scale) + 1 for image in images)
    card = Rect(
        sheet.area.right - MARGIN - CARD_WIDTH, sheet.area.bottom - MARGIN - height, CARD_WIDTH, height
    )
    if card.collidepoint(sheet.mouse):
        card.bottom = card.top - MARGIN
    sheet.panel(card)
    deck = decks(world).get(cell)
    title = words.name_of(world, deck.ship) if deck else world.field.terrain[cell].name
    name = sheet.text(title, (card.left + 12, card.top + 6), 17, bold=True, width=170)
    place = f"height {world.field.height[cell]} · cell {words.label_of(world, cell)}"
    sheet.text(place, (card.right - 12, name.centery + 1), 13, theme.DIM, anchor="midright")
    top = card.top + 30
    for image in images:
        top = sheet.image(image, (card.left + 12, top)).bottom + 1


def _route_lines(world: World, route: Route) -> list[tuple[str, Colour]]:
    arrival = route.arrival
    if arrival.hull:
        move = words.counted(route.end.cells, "cell") + (" and turns" if route.end.run else "")
        rams = [(f"It rams {words.name_of(world, unit)}.", theme.RED) for unit in route.rammed]
        return [(f"The bow comes here: it moves {move}.", theme.CYAN), *rams]
    spent = min(route.end.spent, arrival.allowance) / POINT
    move = (
        "Drifting ends its move."
        if route.end.spent >= HALTED
        else f"Move {spent:g} of {arrival.allowance // POINT}."
    )
    lines = [(f"{move} Drag to choose the facing.", theme.CYAN)]
    if route.boosts:
        actions = words.counted(route.boosts, "action")
        lines.append(
            (
                f"Boosting takes {actions}: a shot after it is at tempo {arrival.after_actions().tempo}.",
                theme.AMBER,
            )
        )
    if route.causes:
        causes = ", ".join(dict.fromkeys(route.causes))
        lines.append(
            (
                f"{words.percent(route.risk)} to lose control ({causes}). Locks tempo {arrival.tempo}.",
                theme.AMBER,
            )
        )
    if route.drop:
        lines.append(
            (f"It jumps down a cliff: {route.drop * world.rules.movement.jump_dice}D of damage.", theme.RED)
        )
    if would_stall(world, arrival):
        lines.append(("Too slow for a jet: it must fly on, convert, or check against falling.", theme.RED))
    return lines
