"""Still pictures of a whole map: as a battle on it starts, and as a thumbnail."""

import pygame
from pygame import Surface, Vector2

from hullwalker.art.ground.colours import BACKDROP
from hullwalker.art.ground.ground import Ground, PlacedProp
from hullwalker.art.ground.shapes import SQUASH, Shape, corners_of, disc, pressed, ribbon
from hullwalker.art.ground.zoom import Decal, Pixel, Zoom
from hullwalker.art.look import Look
from hullwalker.art.palette import INK, SIDE_COLOURS
from hullwalker.art.ships.look import look_of
from hullwalker.art.ships.yard import Shipyard
from hullwalker.battle.field import Field
from hullwalker.content.catalogue import Content
from hullwalker.grid.geometry import Cell
from hullwalker.scenario.picture import Picture
from hullwalker.scenario.scenario import Placement, Scenario

LONGEST_SIDE = 4096
_SMALLEST_DETAILED_CELL = 8
_MOST_DETAILED_CELLS = 100 * 100
"""A thumbnail of a larger board shows only its terrain's colours, which is far quicker."""
_MARGIN = 0.7
"""In cell widths: room for the board's thickness and for what stands on its top row."""
_OBJECTIVE = (255, 200, 88)


class _Still:
    """The ground and objectives of a whole board, for props and units to be added to."""

    def __init__(self, scenario: Scenario, ground: Ground, cell_width: int) -> None:
        self._scenario = scenario
        self._ground = ground
        self.zoom = Zoom(scenario.board.layout, cell_width)
        margin = round(2 * _MARGIN * cell_width)
        self._area = ground.bounds(cell_width).inflate(margin, margin)
        self.surface = Surface(self._area.size, depth=32)
        self._is_detailed = cell_width >= _SMALLEST_DETAILED_CELL
        if self._is_detailed:
            ground.draw(self.surface, self._area.topleft, cell_width)
        else:
            board = ground.bounds(cell_width).move(-self._area.x, -self._area.y)
            self.surface.fill(BACKDROP)
            self.surface.blit(pygame.transform.scale(ground.overview(), board.size), board)
        for objective in scenario.objectives:
            self._mark_area(set(objective.cells))

    def place(self, cell: Cell, offset: Pixel) -> Pixel:
        x, y = self.zoom.centre(cell)
        return x + offset[0] - self._area.x, y + offset[1] - self._area.y

    def stamp(self, cell: Cell, decal: Decal) -> None:
        self.surface.blit(
            decal.image, self.place(cell, decal.offset), special_flags=pygame.BLEND_PREMULTIPLIED
        )

    def launch(self, content: Content) -> None:
        """Draw the ships, over whatever stands on the ground."""
        layout = self.zoom.layout
        yard = Shipyard(layout)
        for unit in sorted(self._scenario.units, key=lambda unit: layout.centre(unit.cell)[1]):
            chassis = content.units[unit.unit]
            if chassis.ship:
                look = look_of(chassis, content, layout.grid, unit.side, unit.mode or chassis.modes[0].name)
                turn = layout.heading(unit.facing) - layout.heading(0)
                image, offset = yard.hull(look, turn, self.zoom.cell_width)
                self.surface.blit(image, self.place(unit.cell, offset))

    def stand(self, figures: list[PlacedProp]) -> None:
        """Draw the props, and `figures` among them."""
        occupied = {unit.cell for unit in self._scenario.units}
        origin, size, cell_width = self._area.topleft, self._area.size, self.zoom.cell_width
        props = self._ground.props(origin, size, cell_width, occupied) if self._is_detailed else []
        self.surface.fblits([(image, at) for _, image, at in sorted(props + figures, key=lambda f: f[0])])

    def _mark_area(self, cells: set[Cell]) -> None:
        layout, unit = self.zoom.layout, self.zoom.unit
        corners, width = corners_of(layout), max(3, 1.5 / unit)
        wash = pressed([((*_OBJECTIVE, 44), corners)], unit)
        borders = [
            pressed([((*INK, 110), ribbon(ends, 2 * width)), (_OBJECTIVE, ribbon(ends, width))], unit)
            for ends in zip(corners, corners[1:] + corners[:1], strict=True)
        ]
        for cell in cells:
            self.stamp(cell, wash)
            for (x, y), border in zip(layout.grid.edges, borders, strict=True):
                if (cell[0] + x, cell[1] + y) not in cells:
                    self.stamp(cell, border)


def render_battlefield(
    scenario: Scenario, picture: Picture, content: Content, cell_width: int = 96
) -> Surface:
    """The board as the game draws it. Cells are narrower than asked if the picture would be huge."""
    from hullwalker.art.sprites import draw_sprite  # brings in numpy, which a thumbnail does without

    ground = Ground(scenario.board, picture, content, in_space=scenario.environment == "space")
    cell_width = min(cell_width, _widest_cell(scenario, ground, (LONGEST_SIDE, LONGEST_SIDE)))
    still = _Still(scenario, ground, cell_width)
    field = Field(scenario, content)
    looks = {unit: _look_of(unit, field) for unit in _machines(scenario, content)}
    sprites = {look: draw_sprite(look, cell_width) for look in set(looks.values())}

    def figure(unit: Placement) -> PlacedProp:
        sprite = sprites[looks[unit]]
        still.stamp(unit.cell, pressed(_base(looks[unit]), still.zoom.unit))
        still.surface.blit(sprite.shadow, still.place(unit.cell, sprite.shadow_offset))
        return still.place(unit.cell, (0, 0))[1], sprite.image, still.place(unit.cell, sprite.offset)

    # Whatever is on a deck or beside one would be hidden by the hull, so it is drawn afterwards.
    shipside = _shipside(scenario, content)
    still.stand([figure(unit) for unit in looks if unit.cell not in shipside])
    still.launch(content)
    above = sorted((figure(unit) for unit in looks if unit.cell in shipside), key=lambda each: each[0])
    still.surface.fblits([(image, at) for _, image, at in above])
    return still.surface


def render_preview(scenario: Scenario, picture: Picture, content: Content, size: Pixel) -> Surface:
    """The board fitted into `size`, with its ships, and a marker for each other unit."""
    ground = Ground(scenario.board, picture, content, in_space=scenario.environment == "space")
    narrowest = _SMALLEST_DETAILED_CELL if len(scenario.board.sites) <= _MOST_DETAILED_CELLS else 1
    still = _Still(scenario, ground, max(narrowest, _widest_cell(scenario, ground, size)))
    still.stand([])
    still.launch(content)
    radius = max(34, 3 / still.zoom.unit)
    for unit in _machines(scenario, content):
        rings = [
            (INK, disc(radius * 1.2)),
            ((255, 255, 255), disc(radius)),
            (SIDE_COLOURS[unit.side], disc(radius * 0.8)),
        ]
        still.stamp(unit.cell, pressed(rings, still.zoom.unit))
    preview = Surface(size, depth=32)
    preview.fill(BACKDROP)
    box = still.surface.get_rect().fit(preview.get_rect())
    preview.blit(pygame.transform.smoothscale(still.surface, box.size), box)
    return preview


def _widest_cell(scenario: Scenario, ground: Ground, size: Pixel) -> int:
    tile_width = scenario.board.layout.tile_width
    width, height = (side / tile_width + 2 * _MARGIN for side in ground.bounds(tile_width).size)
    return max(1, int(min(size[0] / width, size[1] / height)))


def _machines(scenario: Scenario, content: Content) -> list[Placement]:
    """The units that are neither ships nor inside one."""
    return [unit for unit in scenario.units if unit.inside is None and not content.units[unit.unit].ship]


def _shipside(scenario: Scenario, content: Content) -> set[Cell]:
    """The cells that a hull's picture may cover."""
    grid, cells = scenario.board.layout.grid, set()
    for unit in scenario.units:
        chassis = content.units[unit.unit]
        if chassis.ship:
            for berth in chassis.ship.decks[unit.mode or chassis.modes[0].name].berths(grid):
                x, y = grid.rotated(berth.offset, unit.facing)
                cells.update(grid.within((unit.cell[0] + x, unit.cell[1] + y), 2))
    return cells


def _look_of(unit: Placement, field: Field) -> Look:
    chassis = field.content.units[unit.unit]
    suited = max(chassis.modes, key=lambda mode: field.ways(mode.gait, chassis.scale).can_stand(unit.cell))
    return Look(chassis.rig, unit.side, unit.mode or suited.name, field.layout.heading(unit.facing))


def _base(look: Look) -> list[Shape]:
    """A ring in the side's colour, with an arrow for its facing."""
    colour = SIDE_COLOURS[look.side]
    arrow = [Vector2(reach, 0).rotate(look.heading + turn) for reach, turn in ((42, -18), (60, 0), (42, 18))]
    return [
        (colour, disc(44, SQUASH)),
        ((*INK, 70), disc(40, SQUASH)),
        (colour, [Vector2(x, y * SQUASH) for x, y in arrow]),
    ]
