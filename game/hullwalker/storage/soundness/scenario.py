"""Faults in a save's map, and in its picture."""

from io import BytesIO

import pygame

from hullwalker.content.catalogue import Content
from hullwalker.grid.layout import Layout
from hullwalker.scenario.picture import ImageLayer, Layer, ObjectLayer, Picture, Stamp
from hullwalker.scenario.scenario import MOST_SIDES, Scenario
from hullwalker.storage.soundness.terms import Faults, outside, unknown, within

_LARGEST_IMAGE = 8192
_WIDEST_BOARD = 4096
_FARTHEST = 10**9
_HIGHEST = 100


def scenario_faults(scenario: Scenario, content: Content) -> Faults:
    board, units = scenario.board, scenario.units
    cells = {site.cell for site in board.sites}
    yield from _layout_faults(board.layout)
    yield from unknown("terrain", {site.terrain for site in board.sites}, content.terrain)
    yield from outside("a height", {site.height for site in board.sites}, 0, _HIGHEST)
    for axis in zip(*cells, strict=True):
        yield from outside("the board's width", [max(axis) - min(axis)], 0, _WIDEST_BOARD)
    yield from outside("a side", scenario.sides, 1, MOST_SIDES)
    yield from outside("the number of sides", [len(scenario.sides)], 2, MOST_SIDES)
    yield from unknown("unit", (placement.unit for placement in units), content.units)
    yield from unknown("pilot", (placement.pilot for placement in units), content.pilots)
    yield from unknown("cell", (placement.cell for placement in units), cells)
    yield from unknown("facing", (placement.facing for placement in units), board.layout.grid.facings)
    for placement in units:
        modes = [None, *(mode.name for mode in content.units[placement.unit].modes)]
        yield from unknown("mode", [placement.mode], modes)
    for objective in scenario.objectives:
        yield from unknown("cell", objective.cells, cells)
    for deployment in scenario.deployments:
        yield from unknown("cell", deployment.cells, cells)
        yield from outside("a side", [deployment.side], 1, MOST_SIDES)


def picture_faults(picture: Picture, layout: Layout) -> Faults:
    if picture.layout != layout:
        yield "its tiles do not match the board's"
    yield from outside("its size", picture.bounds[2:], 1, _FARTHEST)
    yield from outside("its corner", picture.bounds[:2], -_FARTHEST, _FARTHEST)
    sheets = []
    for number, image in enumerate(picture.images):
        yield from outside("a colour", image.clear or (), 0, 255)
        try:
            sheets.append(pygame.image.load(BytesIO(image.file)).get_rect())
        except pygame.error as error:
            yield f"image {number} is broken ({error})"
    for number, stamp in enumerate(picture.stamps):
        yield from within(f"stamp {number}", _stamp_faults(stamp, sheets))
    for layer in picture.layers:
        yield from within("a layer", _layer_faults(layer, range(len(picture.stamps))))


def _layout_faults(layout: Layout) -> Faults:
    size = layout.tile_width, layout.tile_height
    yield from outside("a tile's size", size, 2 if layout.stagger else 1, _LARGEST_IMAGE)
    yield from outside("a hex's side", [layout.side], 0, size[layout.stagger == "y"])


def _stamp_faults(stamp: Stamp, sheets: list[pygame.Rect]) -> Faults:
    yield from unknown("image", [stamp.image], range(len(sheets)))
    yield from outside("its size", (*stamp.size, *stamp.cut[2:]), 1, _LARGEST_IMAGE)
    yield from outside("its place", (*stamp.centre, *stamp.cut[:2], stamp.turn), -_FARTHEST, _FARTHEST)
    yield from outside("its tint", stamp.tint, 0, 255)
    if not sheets[stamp.image].contains(stamp.cut):
        yield "it reaches outside its image"


def _layer_faults(layer: Layer, stamps: range) -> Faults:
    if isinstance(layer, ObjectLayer):
        yield from unknown("stamp", (stamp for stamp, _ in layer.placed), stamps)
        yield from outside("a place", (axis for _, at in layer.placed for axis in at), -_FARTHEST, _FARTHEST)
        return
    yield from outside("its offset", layer.offset, -_FARTHEST, _FARTHEST)
    if isinstance(layer, ImageLayer):
        yield from unknown("stamp", [layer.stamp], stamps)
        return
    yield from unknown("stamp", layer.stamps, stamps)
    yield from unknown("tile", set().union(*layer.rows), range(len(layer.stamps) + 1))
    if not layer.stamps or len({len(row) for row in layer.rows}) != 1:
        yield "tiles are missing"
