"""Previews drawn on the board: reach, route, threats, and who could hit whom."""

from collections.abc import Iterable

from pygame import Rect, Surface

from hullwalker.battle.components import MainCannon, Mounted
from hullwalker.battle.forecast import forecast
from hullwalker.battle.ships.decks import footprint_of, working
from hullwalker.battle.stance import Stance, stance_of
from hullwalker.battle.systems.ships.cannon import beam_of
from hullwalker.battle.world import World
from hullwalker.grid.geometry import Cell
from hullwalker.ui import theme
from hullwalker.ui.battle import words
from hullwalker.ui.battle.hud.icons import draw_sight, draw_warning
from hullwalker.ui.battle.planning.planner import Planner
from hullwalker.ui.battle.planning.routes import Route
from hullwalker.ui.battle.planning.threats import Threat
from hullwalker.ui.battle.stage.camera import Camera
from hullwalker.ui.battle.stage.marks import Tint, base_ring, dashes, trail
from hullwalker.ui.battle.stage.regions import draw_label, draw_region
from hullwalker.ui.battle.stage.ship_painter import BEAM
from hullwalker.ui.battle.stage.stage import Stage
from hullwalker.ui.pen import Pen, Point

_REACH = (120, 222, 255)
_DANGER = (214, 36, 28)
_RISK = (255, 160, 40)
_RINGS = (
    Tint(_REACH, 84, wash=(70, 196, 255)),
    Tint(_REACH, 22, border=190, line=4, pattern="boost"),
    Tint(_REACH, 0, border=150, line=3, dashed=True, pattern="boosts"),
)


def draw_reach(surface: Surface, camera: Camera, planner: Planner) -> None:
    """Safe cells in blue and risky ones in amber, ring by ring."""
    routes = planner.routes.best
    for boosts, tint in reversed(list(enumerate(_RINGS))):
        within = {cell for cell, route in routes.items() if route.boosts <= boosts}
        ring = [cell for cell in within if routes[cell].boosts == boosts]
        risky = {cell for cell in ring if routes[cell].end.dangers}
        draw_region(surface, camera, [cell for cell in ring if cell not in risky], tint, within)
        draw_region(surface, camera, risky, tint._replace(colour=theme.AMBER, wash=_RISK), within)
    for cell, route in routes.items():
        if route.end.dangers and not route.boosts:
            label = "jump" if route.drop else words.percent(route.risk)
            draw_label(surface, camera, cell, label, theme.AMBER)


def draw_landing_odds(surface: Surface, camera: Camera, planner: Planner) -> None:
    for cell, chance in planner.landing_odds.items():
        draw_label(surface, camera, cell, words.percent(chance), theme.GREEN)


def draw_choices(surface: Surface, camera: Camera, planner: Planner, hovered: Cell | None) -> None:
    choices = planner.choices
    draw_region(
        surface, camera, choices.keys(), Tint(theme.AMBER, 20 if isinstance(planner.pick, int) else 80)
    )
    if hovered in choices:
        draw_area(surface, camera, choices[hovered].area)
    for cell, choice in choices.items() if not isinstance(planner.pick, int) else ():
        draw_label(surface, camera, cell, words.percent(choice.chance), theme.AMBER)


def draw_area(surface: Surface, camera: Camera, cells: Iterable[Cell]) -> None:
    draw_region(surface, camera, set(cells), BEAM)


def draw_footprint(surface: Surface, camera: Camera, world: World, ship: Stance) -> None:
    """Where a ship would lie, and where a deployed main cannon would then point."""
    draw_region(surface, camera, set(footprint_of(world, ship).values()), Tint(theme.TEXT, 70, line=6))
    for mount, cannon in working(world, ship.unit, MainCannon):
        if cannon.deployed or ship.mode.siege:
            draw_region(
                surface,
                camera,
                set(beam_of(world, ship, mount, "focused").cells),
                Tint(theme.RED, 30, dashed=True),
            )


def draw_route(surface: Surface, camera: Camera, planner: Planner, route: Route) -> None:
    if route.arrival.hull:
        draw_footprint(surface, camera, planner.world, route.arrival)
        for unit in route.rammed:
            draw_label(surface, camera, stance_of(planner.world, unit).cell, "RAMMED", theme.RED)
        return
    cells = dict.fromkeys([planner.stance.cell, *(stride.cell for stride in route.end.trail())])
    points = [camera.pixel_of(cell) for cell in cells]
    if len(points) > 1:  # from the rim of its base, so as not to cross the unit
        points[0] = points[0].move_towards(points[1], camera.cell_width * 0.3)
    trail(surface, points, theme.AMBER if route.end.dangers else theme.TEXT)
    ring = base_ring(
        camera.layout, camera.cell_width, route.arrival.side, route.end.facing, theme.TEXT, False
    )
    surface.blit(ring, ring.get_rect(center=camera.pixel_of(route.end.cell)))


def draw_ready(surface: Surface, stage: Stage, units: list[int]) -> None:
    """Mark the units that the player may choose."""
    for unit in units:
        if unit in stage.vessels:
            draw_region(
                surface, stage.camera, set(stage.vessels[unit].cells()), Tint(theme.TEXT, 0, border=200)
            )
        elif unit in stage.puppets:
            draw_region(surface, stage.camera, [stage.puppets[unit].cell], Tint(theme.TEXT, 70))


def draw_hovered_cell(surface: Surface, camera: Camera, cell: Cell) -> None:
    draw_region(surface, camera, [cell], Tint(theme.TEXT, 24, border=200))


def draw_threat(surface: Surface, camera: Camera, threat: Threat) -> None:
    draw_region(surface, camera, threat.fire.keys() - threat.reach, Tint(_DANGER, 30, border=0))
    draw_region(surface, camera, threat.reach, Tint(_DANGER, 70, pattern="hatch"))
    for cell, guns in threat.fire.items():
        draw_label(surface, camera, cell, str(guns), theme.RED, rise=0.17)


def draw_exchanges(pen: Pen, stage: Stage, planner: Planner, route: Route | None) -> bool:
    """The chances of harm both ways, from where the unit is or would be. Returns whether there are any."""
    camera, stance = stage.camera, route.arrival if route else planner.previewed
    start = camera.pixel_of(stance.cell) if route else camera.pixel(stage.chest(planner.unit))
    for enemy, outgoing, incoming in planner.exchanges_from(stance):
        chest = camera.pixel(stage.chest(enemy))
        in_view = enemy in stage.puppets if route else enemy == planner.target and planner.burst
        if outgoing is not None and in_view and not stance.hull:
            gap = camera.cell_width * 0.3
            dashes(pen.surface, start.move_towards(chest, gap), chest.move_towards(start, gap), theme.AMBER)
        if planner.world.has(enemy, Mounted) and enemy != planner.target:  # a deck has no room for more
            draw_sight(pen, pen.units((chest.x, chest.y)))
            continue
        if enemy == planner.target and planner.burst and not route:  # agree with the card
            outgoing = forecast(planner.burst).harm
        foot = (
            camera.pixel(stage.puppets[enemy].spot)
            if enemy in stage.puppets
            else chest - (0, camera.cell_width * 0.15)
        )
        _draw_chances(pen, pen.units((foot.x, foot.y + camera.cell_width * 0.29)), outgoing, incoming)
    return bool(planner.exchanges_from(stance))


def _draw_chances(pen: Pen, top: Point, outgoing: float | None, incoming: float | None) -> None:
    """A sight for the shot at it, and a warning sign for its shot back."""
    signs = ((draw_sight, outgoing, theme.AMBER), (draw_warning, incoming, theme.RED))
    tags = [(icon, words.percent(chance), colour) for icon, chance, colour in signs if chance is not None]
    widths = [pen.measure(text, 13, bold=True) + 19 for _, text, _ in tags]
    box = Rect(0, 0, sum(widths) + 6, 19).move_to(midtop=top)
    pen.panel(box, theme.EDGE_OFF if outgoing is None else theme.AMBER, cut=4)
    left = box.left + 4
    for (icon, text, colour), width in zip(tags, widths, strict=True):
        icon(pen, (left + 7, box.centery))
        pen.text(text, (left + 15, box.centery), 13, colour, bold=True, anchor="midleft")
        left += width
