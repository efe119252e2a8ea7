"""One landscape to a function. Each returns where the western one of a pair of objectives lies."""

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
from hullwalker.workshop.generator.canvas import CENTRE, Canvas, gap, opposite
from hullwalker.workshop.generator.routes import road


def farmland(canvas: Canvas) -> Point:
    """A stream with a ford in the middle, and a lane from each hamlet to a bridge."""
    luck, hamlet = canvas.luck, flank(canvas, 0.36, 0.48)
    line = meander(canvas, lean=0.25, sway=2.5)
    stream = course(canvas, line)
    canvas.paint(stream, "water")
    canvas.paint(canvas.disc(CENTRE, luck.between(1.5, 2.1)), "shallows")
    canvas.paint(canvas.disc(CENTRE, 1.2), "sand")
    canvas.paint(canvas.only(canvas.rim(canvas.disc(CENTRE, 1.2)), "open", "water"), "shallows")

    green = canvas.cell_at(hamlet)
    road(canvas, canvas.gate, green)
    road(canvas, green, canvas.twin(canvas.gate))
    village(canvas, hamlet, 2.3)
    for farm in outskirts(canvas, 13, hamlet, CENTRE):
        village(canvas, farm, 1.9)

    for spot in spots(canvas, 5):
        corner = canvas.layout.label(canvas.cell_at(spot))
        plot = [canvas.layout.cell(corner[0] - x, corner[1] + y) for x in range(3) for y in range(2)]
        field = vacant(canvas, [cell for cell in plot if cell in canvas.points and cell not in canvas.camp])
        if len(field) > 4:
            canvas.paint(field, luck.pick(("sand", "sand", "mud")))

    meadow = canvas.only(vacant(canvas, canvas.west), "open")
    hills = patches(canvas, meadow, 0.2, grain=4, outward=0.15)
    canvas.paint(hills, height=1)
    canvas.paint(hills[: len(hills) // 8], "rough")
    canvas.paint(patches(canvas, meadow, luck.between(0.28, 0.38), grain=2.5, outward=0.6), "forest")
    return hamlet


def city(canvas: Canvas) -> Point:
    """Streets run out from a ring round the plaza, between blocks of houses and parks."""
    park = flank(canvas, 0.25, 0.4)
    plaza = canvas.disc(CENTRE, 1.2)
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
    """Two shores of a strait, and a causeway over the island between them."""
    luck, harbour = canvas.luck, flank(canvas, 0.45, 0.55)
    line, swell = meander(canvas, lean=0.3, sway=1.5), luck.noise(3)
    half_width = canvas.reach[0] * luck.between(0.3, 0.38)
    for cell in canvas.west:
        x, y = point = canvas.points[cell]
        bay = abs(y) / canvas.reach[1]
        inland = abs(x - line(y)) - half_width * (0.8 + bay * bay * 0.7) + 2 * swell(point) - 1
        if inland < 1.4:
            canvas.paint([cell], "water" if inland < -0.8 else "shallows" if inland < 0.1 else "sand")

    for spot in spots(canvas, 6):
        if canvas.terrain[canvas.cell_at(spot)] == "water" and gap(spot, CENTRE) > 4:
            _island(canvas, spot, luck.between(0.9, 1 + min(half_width / 6, 2)))
    _island(canvas, CENTRE, 1.7)
    canvas.paint(canvas.only(canvas.disc(harbour, 1.9), "water", "shallows"), "sand")

    road(canvas, canvas.gate, canvas.cell_at(CENTRE))
    canvas.paint(canvas.disc(CENTRE, 0.6), "road")
    village(canvas, harbour, 2.1)
    for cove in outskirts(canvas, 14, harbour, CENTRE):
        village(canvas, cove, 1.9)

    beach, meadow = canvas.only(vacant(canvas, canvas.west), "sand"), canvas.only(canvas.west, "open")
    dry = [cell for cell in beach if not canvas.only(canvas.beside(cell), "water", "shallows")]
    canvas.paint(patches(canvas, dry, 0.5, grain=2) + patches(canvas, meadow, 0.25, 3, outward=0.4), height=1)
    canvas.paint(some(canvas, beach, 0.12), "forest")
    canvas.paint(patches(canvas, meadow, 0.3, grain=2.5, outward=0.5), "forest")
    canvas.paint(some(canvas, canvas.only(meadow, "open"), 0.07), "rough")
    return harbour


def _island(canvas: Canvas, centre: Point, radius: float) -> None:
    land = blob(canvas, centre, radius)
    canvas.paint(some(canvas, canvas.only(canvas.rim(land), "water"), 0.6), "shallows")
    canvas.paint(land, "sand")


def wasteland(canvas: Canvas) -> Point:
    """Mesas look down on a ruined town, a dry wash and what is left of a highway."""
    luck, lookout = canvas.luck, flank(canvas, 0.28, 0.42)
    canvas.paint(canvas.west, "sand")
    canvas.paint(some(canvas, course(canvas, meander(canvas, lean=0.3, sway=3)), 0.85), "mud")

    wilds = [cell for cell in canvas.only(canvas.west, "sand") if gap(canvas.points[cell], CENTRE) > 3.5]
    uplands = patches(canvas, wilds, 0.3, grain=3.5, outward=0.6)
    canvas.paint(uplands, height=1)
    canvas.paint(uplands[: len(uplands) // 2], height=2)
    canvas.paint(some(canvas, uplands[: len(uplands) // 3], 0.65), "wall")
    mesa = blob(canvas, lookout, 2.2)
    canvas.paint(mesa, "sand", height=2)
    canvas.paint(patches(canvas, canvas.only(canvas.rim(mesa), "sand"), 0.3, grain=2), height=1)

    highway = road(canvas, canvas.gate, canvas.cell_at(CENTRE))
    canvas.paint(some(canvas, highway[4:], 0.12), "rough")
    for town in (CENTRE, *outskirts(canvas, 14, lookout, CENTRE)):
        for cell in canvas.only(canvas.disc(town, 2.7)[4:], "sand"):
            if not canvas.height[cell]:
                canvas.paint([cell], luck.pick(("building", "building", "wall", "rough", "sand", "sand")))
    canvas.paint(patches(canvas, canvas.only(wilds, "sand"), 0.14, grain=1.7), "rough")
    return lookout


def asteroid_field(canvas: Canvas) -> Point:
    """Three stations, in drifts of rock and wreckage."""
    outpost = flank(canvas, 0.3, 0.45)
    canvas.paint(canvas.west, "void")
    drifts = patches(canvas, canvas.west, canvas.luck.between(0.28, 0.36), grain=2.6, outward=0.1)
    canvas.paint(drifts, "debris")
    canvas.paint(some(canvas, drifts[: len(drifts) // 2], 0.6) + some(canvas, canvas.west, 0.03), "wall")
    for centre in (*outskirts(canvas, 16, outpost, CENTRE), opposite(outpost), CENTRE):
        _station(canvas, centre)
    return outpost


def _station(canvas: Canvas, centre: Point) -> None:
    deck = canvas.disc(centre, 1.2)
    rim = canvas.rim(deck)
    canvas.paint(canvas.only(rim, "wall", "debris"), "void")
    canvas.paint(deck, "open")
    berths = [cell for cell in rim if any(other in deck for other in canvas.beside(cell))]
    for fitting in ("building", "rough") if centre == CENTRE else ("building", "rough", "building"):
        canvas.paint([canvas.luck.pick(berths)], fitting)
