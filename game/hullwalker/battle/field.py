"""The part of a battle that does not change: the ground, and the content that it is fought with."""

from collections.abc import Iterator
from functools import cache

from hullwalker.battle.sight import Sight
from hullwalker.battle.ways import Ways
from hullwalker.content.catalogue import Content
from hullwalker.content.terms import Scale
from hullwalker.grid.geometry import Cell
from hullwalker.scenario.scenario import Scenario


class Field:
    """Battles on one field share it, and with it what has been worked out about its ground."""

    def __init__(self, scenario: Scenario, content: Content) -> None:
        self.scenario, self.content, self.rules = scenario, content, content.rules
        self.layout = scenario.board.layout
        self.grid = self.layout.grid
        self.in_space = scenario.environment == "space"
        self.terrain = {site.cell: content.terrain[site.terrain] for site in scenario.board.sites}
        self.terrain_ids = {site.cell: site.terrain for site in scenario.board.sites}
        self.height = {site.cell: site.height for site in scenario.board.sites}
        self.sight = Sight(self.grid, self.rules.sight, self.terrain, self.height)
        self.ways = cache(self._ways)

    def _ways(self, gait: str, scale: Scale) -> Ways:
        return Ways(self.grid, self.rules, self.terrain, self.height, gait, scale, in_space=self.in_space)

    def outward_from(self, centre: Cell) -> Iterator[Cell]:
        """Every cell of the board, nearest first; ties go by row, then column."""
        done, radius, unseen = -1, 2, len(self.terrain)
        while unseen:
            span = range(-radius, radius + 1)
            band = sorted(
                (distance, self.layout.label(cell)[::-1], cell)
                for cell in ((centre[0] + x, centre[1] + y) for x in span for y in span)
                if cell in self.terrain and done < (distance := self.grid.distance(centre, cell)) <= radius
            )
            yield from (cell for _, _, cell in band)
            done, radius, unseen = radius, radius * 2, unseen - len(band)
