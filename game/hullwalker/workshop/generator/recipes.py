"""One landscape to a function. Each returns where the western one of a pair of objectives lies."""

from itertools import cycle

from hullwalker.grid.geometry import Cell
from hullwalker.grid.layout import Point
from hullwalker.workshop.generator.brushes import (
    blob,
    course,
    flank,
    meander,
    outskirts,
    patches,
    some,
    spots,
    vacant,
    village,
)
from hullwalker.workshop.generator.canvas import CENTRE, Canvas, gap
from hullwalker.workshop.generator.routes import WATERS, highway, road


def farmland(canvas: Canvas) -> Point:
    """A stream with a bridge in the middle and fords to each side, and a hamlet on each bank."""
    luck, hamlet = canvas.luck, flank(canvas, 0.38, 0.55)
    stream = course(canvas, meander(canvas, lean=0.55, sway=2))
    reaches = [cell for cell in stream if gap(canvas.points[cell], CENTRE) > 2.5]
    canvas.paint(stream, "water")
    if luck.chance(0.6):
        canvas.paint(blob(canvas, canvas.points[stream[-1]], 1.6), "water")
    canvas.paint(reaches[:2] + patches(canvas, reaches, 0.3, grain=3), "shallows")
    canvas.paint(some(canvas, canvas.only(canvas.rim(reaches), "open"), 0.1), "mud")
    canvas.paint(canvas.disc(hamlet, 1.2), "open")

    main, green = highway(canvas), canvas.cell_at(hamlet)
    road(canvas, main[len(main) // 2], green)
    road(canvas, green, canvas.cell_at((hamlet[0] + luck.between(-3, 3), hamlet[1] * canvas.rows)))
    village(canvas, hamlet, 2.2)
    for farm in outskirts(canvas, 13, hamlet, CENTRE):
        village(canvas, farm, 1.9)

    _fields(canvas)

    meadow = canvas.only(vacant(canvas, canvas.west), "open")
    hills = patches(canvas, meadow, 0.2, grain=4, outward=0.15)
    canvas.paint(hills, height=1)
    canvas.paint(hills[: len(hills) // 8], "rough")
    canvas.paint(patches(canvas, meadow, luck.between(0.22, 0.34), grain=2.5, outward=0.4), "forest")
    return hamlet


def _fields(canvas: Canvas) -> None:
    """Ripe or ploughed, each with a hedge along one side, wherever there is room."""
    unsown = len(canvas.west) // 60
    for corner in patches(canvas, canvas.west, 1, grain=0.5):
        col, row = canvas.layout.label(corner)
        plot = [canvas.layout.cell(col + x, row + y) for x in range(4) for y in range(2)]
        if unsown and all(canvas.terrain.get(cell) == "open" and cell not in canvas.camp for cell in plot):
            canvas.paint(plot[:6], "mud" if unsown % 3 == 2 else "sand")
            canvas.paint(plot[6:], "forest")
            unsown -= 1


def city(canvas: Canvas) -> Point:
    """Streets run out from a ring round the plaza, between blocks of houses and parks."""
    park = flank(canvas, 0.25, 0.4)
    plaza = canvas.heart
    ring = canvas.rim(plaza)
    canvas.paint(ring, "road")
    lawn = canvas.disc(park, 1.8)
    # Streets go round walls.
    canvas.paint(plaza + canvas.only(lawn, "open"), "wall")
    road(canvas, canvas.gate, min(ring))
    _streets(canvas)

    plots = canvas.only(canvas.west, "open")
    canvas.paint(patches(canvas, plots, 0.66, grain=2, outward=-0.1), "building")
    yards = canvas.only(plots, "open")
    canvas.paint(patches(canvas, yards, 0.35, grain=2, outward=0.3), "forest")
    canvas.paint(some(canvas, canvas.only(yards, "open"), 0.1), "rough")

    canvas.paint(canvas.only(plaza + lawn, "wall"), "open")
    for garden in (park, *outskirts(canvas, 12, park, CENTRE)):
        edge = canvas.only(canvas.disc(garden, 2.2), "open", "building")[4:]
        canvas.paint(edge, "open")
        canvas.paint(some(canvas, edge, 0.55), "forest")
        canvas.paint(edge[:1], "shallows")
    canvas.paint(canvas.only(plaza, "open"), "sand")
    return park


def _streets(canvas: Canvas) -> None:
    """Avenues from north to south, joined by cross streets staggered like the joints in brickwork."""
    width, depth = canvas.reach
    x, eastern = -canvas.luck.between(4.6, 5.8), 0.0
    road(canvas, canvas.cell_at((0, -depth)), canvas.cell_at((0, -2)))
    while x > 0.5 - width:
        road(canvas, canvas.cell_at((x, -depth)), canvas.cell_at((x, depth)))
        y = canvas.luck.between(1, 3) - depth
        while y < depth - 1:
            if gap((eastern, y), CENTRE) > 3.5 and (eastern or y < 0 or y > 9):
                road(canvas, canvas.cell_at((x, y)), canvas.cell_at((eastern, y)))
            y += canvas.luck.between(4.5, 7)
        x, eastern = x - canvas.luck.between(4.6, 6.5), x


def coast(canvas: Canvas) -> Point:
    """Two shores of a strait, a causeway over the island between them, and a bar that legs can wade."""
    luck, harbour = canvas.luck, flank(canvas, 0.45, 0.55)
    line, swell = meander(canvas, lean=0.35, sway=1.5), luck.noise(3)
    half_width = canvas.reach[0] * luck.between(0.4, 0.46)
    flare = luck.between(-0.3, 0.25)
    for cell in canvas.west:
        x, y = point = canvas.points[cell]
        bay = abs(y) / canvas.reach[1]
        inland = abs(x - line(y)) - half_width * (1 + bay * flare) + 2.4 * swell(point) - 1.2
        if inland < 1.6:
            canvas.paint([cell], "water" if inland < -0.8 else "shallows" if inland < 0.1 else "sand")

    for spot in some(canvas, spots(canvas, 4.5), 6 / half_width):
        if canvas.terrain[canvas.cell_at(spot)] == "water" and gap(spot, CENTRE) > 4:
            _island(canvas, blob(canvas, spot, luck.between(0.7, 0.5 + min(half_width / 8, 2.5))))
    _island(canvas, canvas.heart + some(canvas, canvas.disc(CENTRE, 2.1), 0.4))
    row = canvas.layout.label(canvas.cell_at(harbour))[1]
    bar = [canvas.layout.cell(col, row) for col in range(canvas.columns)]
    canvas.paint(canvas.only([cell for cell in bar if cell in canvas.points], "water"), "shallows")
    canvas.paint(canvas.only(canvas.disc(harbour, 1.6), *WATERS), "sand")

    highway(canvas)
    village(canvas, harbour, 2.1)
    for cove in outskirts(canvas, 14, harbour, CENTRE):
        village(canvas, cove, 1.9)

    beach, meadow = canvas.only(vacant(canvas, canvas.west), "sand"), canvas.only(canvas.west, "open")
    dry = [cell for cell in beach if not canvas.only(canvas.beside(cell), *WATERS)]
    canvas.paint(patches(canvas, dry, 0.5, grain=2) + patches(canvas, meadow, 0.25, 3, outward=0.4), height=1)
    canvas.paint(some(canvas, beach, 0.12), "forest")
    canvas.paint(patches(canvas, meadow, 0.3, grain=2.5, outward=0.5), "forest")
    canvas.paint(some(canvas, canvas.only(meadow, "open"), 0.07), "rough")
    return harbour


def _island(canvas: Canvas, land: list[Cell]) -> None:
    canvas.paint(some(canvas, canvas.only(canvas.rim(land), "water"), 0.45), "shallows")
    canvas.paint(land, "sand")


def wasteland(canvas: Canvas) -> Point:
    """Mesas look down on a ruined town, a dry wash and what is left of a highway."""
    lookout = flank(canvas, 0.15, 0.5)
    canvas.paint(canvas.west, "sand")
    canvas.paint(some(canvas, course(canvas, meander(canvas, lean=0.3, sway=3)), 0.85), "mud")
    canvas.paint(patches(canvas, canvas.west, 0.03, grain=2.5), "mud")

    wilds = [cell for cell in canvas.only(canvas.west, "sand") if gap(canvas.points[cell], CENTRE) > 3.5]
    uplands = patches(canvas, wilds, 0.26, grain=3, outward=0.2)
    canvas.paint(uplands, height=1)
    canvas.paint(uplands[: len(uplands) * 2 // 3], height=2)
    canvas.paint(some(canvas, uplands[: len(uplands) // 3], 0.65), "wall")
    mesa = blob(canvas, lookout, 1.9)
    canvas.paint(mesa, "sand", height=2)
    canvas.paint(patches(canvas, canvas.only(canvas.rim(mesa), "sand"), 0.3, grain=2), height=1)

    canvas.paint(some(canvas, highway(canvas)[4:-2], 0.15), "rough")
    for town in (CENTRE, *outskirts(canvas, 14, lookout, CENTRE)):
        _ruins(canvas, town)
    canvas.paint(patches(canvas, canvas.only(wilds, "sand"), 0.14, grain=1.7), "rough")
    return lookout


def _ruins(canvas: Canvas, centre: Point) -> None:
    ring = canvas.only(canvas.disc(centre, 3.2)[7:], "sand")
    plots = patches(canvas, [cell for cell in ring if not canvas.height[cell]], 0.7, grain=1.5)
    for cell, remains in zip(plots, cycle(("building", "rough", "building", "wall", "rough"))):
        canvas.paint([cell], remains)


def asteroid_field(canvas: Canvas) -> Point:
    """Three stations, in drifts of rock and wreckage."""
    outpost = flank(canvas, 0.35, 0.55)
    canvas.paint(canvas.west, "void")
    drifts = patches(canvas, canvas.west, canvas.luck.between(0.32, 0.4), grain=2.4)
    canvas.paint(drifts, "debris")
    canvas.paint(some(canvas, drifts[: len(drifts) // 2], 0.6) + some(canvas, canvas.west, 0.03), "wall")
    for centre in (*outskirts(canvas, 16, outpost, CENTRE), outpost, CENTRE):
        _station(canvas, centre)
    return outpost


def _station(canvas: Canvas, centre: Point) -> None:
    """A deck, with modules against it and a gantry to one more."""
    deck = canvas.heart if centre == CENTRE else canvas.disc(centre, 1.2)
    rim = canvas.rim(deck)
    canvas.paint(canvas.only(rim, "wall", "debris"), "void")
    berths = [cell for cell in rim if any(other in deck for other in canvas.beside(cell))]
    canvas.paint(deck, "open")
    canvas.paint([canvas.luck.pick(berths)], "building")
    if centre != CENTRE:
        canvas.paint([canvas.luck.pick(berths)], "rough")
        root = canvas.luck.pick(berths)
        tip = max((gap(canvas.points[cell], centre), cell) for cell in canvas.beside(root))[1]
        canvas.paint([root], "open")
        canvas.paint([tip], "building")
