"""Draw the trees, buildings, rocks, ground textures and sky into assets/props/.

python tools/make_props.py
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec
import numpy as np
import pygame
from pygame import Surface
from scenery import buildings, heavens, nature, orbit
from scenery.fields import blend, image_of, noise, ramp
from scenery.plot import FLOOR_SIZE, PIXELS_TO_A_UNIT, Plot

from hullwalker.art.ground.props import Frame, Index, Pose, folder_of
from hullwalker.art.model.render import Camera, Drawing, Finish, cast_shadow, render
from hullwalker.art.model.solids import Solid
from hullwalker.grid.geometry import GridKind
from hullwalker.storage.places import shipped
from hullwalker.workshop.writer import LAYOUTS

CAMERA = Camera(PIXELS_TO_A_UNIT)

# How each kind is built, and how many variants it has.
KINDS: dict[str, tuple[Callable[[Plot], None], int]] = {
    "woods": (nature.woods, 6),
    "palms": (nature.palms, 3),
    "boulders": (partial(nature.boulders, stone=nature.GRANITE), 4),
    "sandstone": (partial(nature.boulders, stone=nature.SANDSTONE), 4),
    "crags": (nature.crags, 4),
    "buttes": (nature.buttes, 4),
    "asteroids": (orbit.asteroids, 5),
    "debris": (orbit.debris, 9),
    "shallows": (nature.shallows, 4),
    "village": (buildings.village, 6),
    "town": (buildings.town, 6),
    "adobe": (buildings.adobe, 8),
    "fort": (buildings.fort, 2),
    "modules": (orbit.modules, 4),
    "cargo": (orbit.cargo, 3),
    "bulkhead": (orbit.bulkhead, 1),
}


def drawings_of(grid: GridKind, kind: str, variant: int) -> dict[Pose, Drawing]:
    plot = Plot(grid, kind, variant)
    KINDS[kind][0](plot)
    drawings: dict[Pose, Drawing] = {"floor": _floor(plot)}
    if plot.standing:
        drawings["standing"] = _drawn(plot, plot.standing)
    if plot.cleared:
        drawings["cleared"] = _drawn(plot, plot.cleared)
    return drawings


def write_sheet(grid: GridKind, kind: str, folder: Path) -> list[dict[Pose, Frame]]:
    """A column for each variant."""
    columns = [drawings_of(grid, kind, variant) for variant in range(KINDS[kind][1])]
    frames: list[dict[Pose, Frame]] = []
    placed, left = [], 0
    for column in columns:
        frames.append({})
        top = 0
        for pose, (image, offset) in column.items():
            frames[-1][pose] = (left, top, *image.size, *offset)
            placed.append((image, (left, top)))
            top += image.height
        left += max(drawing.image.width for drawing in column.values())
    sheet = Surface((left, max(y + image.height for image, (_, y) in placed)), pygame.SRCALPHA)
    sheet.blits(placed)
    pygame.image.save(sheet, folder / f"{kind}.png")
    return frames


def textures() -> dict[str, Surface]:
    """The mottle and the grain are multiplied into the ground; the shore's alpha roughens the waterline."""
    size = (224, 160)
    broad = noise(size, 44, seed=1) + 0.55 * noise(size, 14, seed=2) + 0.3 * noise(size, 4, seed=3)
    mottle = blend((222, 223, 228), (255, 253, 243), ramp(broad, -2.6, 2.2))
    grain = blend((243, 244, 246), (255, 255, 255), ramp(noise((128, 128), 1.6, seed=4), -2, 2))
    shore = noise(size, 16, seed=5) + 0.45 * noise(size, 5, seed=6)
    return {
        "mottle": image_of(mottle, np.ones(size)),
        "grain": image_of(grain, np.ones((128, 128))),
        "shore": image_of((0, 0, 0), ramp(shore, -2.6, 2.6) * 55 / 255),
        "swell": _swell(),
        "nebula": heavens.nebula(),
        "planet": heavens.planet(),
    }


def _swell() -> Surface:
    """Light that is added to water: long rollers, a net of ripples, and a few white crests."""
    size = (630, 450)
    x, y = np.indices(size) / np.array(size)[:, None, None]
    rollers = np.sin((2 * x + 9 * y) * 2 * np.pi + 1.5 * noise(size, 70, seed=7, squash=0.5))
    chop = noise(size, 22, seed=8, squash=0.26) + 0.25 * noise(size, 8, seed=9, squash=0.4)
    ripples = ramp(np.abs(chop), 0.3, 0.05) * ramp(rollers + 0.5 * noise(size, 50, seed=10), -0.6, 1.4)
    crests = ramp(chop + 0.9 * rollers, 2.9, 3.4)
    light = np.round(3 * ramp(rollers + 0.45 * chop, -1.4, 1.6)) + np.round(4.5 * ripples + 11 * crests)
    return image_of(light[..., None] * (3.4, 4.6, 4.6), np.ones(size))


def _drawn(plot: Plot, solids: list[Solid]) -> Drawing:
    return render(solids, CAMERA, Finish(outline=0.8, ink=plot.ink, samples=4))


def _floor(plot: Plot) -> Drawing:
    floor = Surface(FLOOR_SIZE, pygame.SRCALPHA)
    floor.blits([(coat, (0, 0)) for coat in plot.coats])
    x, y = floor.get_rect().center
    solids = [] if plot.weightless else plot.standing + plot.low
    layers = [cast_shadow(solids, CAMERA, slant=0.85)] if solids else []
    layers += [_drawn(plot, plot.low)] if plot.low else []
    floor.blits([(image, (x + left, y + top)) for image, (left, top) in layers])
    box = floor.get_bounding_rect()
    return Drawing(floor.subsurface(box), (box.x - x, box.y - y))


def main() -> None:
    for grid in LAYOUTS:
        folder = folder_of(grid)
        folder.mkdir(parents=True, exist_ok=True)
        index: Index = {kind: write_sheet(grid, kind, folder) for kind in KINDS}
        (folder / "index.json").write_bytes(msgspec.json.encode(index) + b"\n")
    for name, image in textures().items():
        pygame.image.save(image, shipped("assets") / "props" / f"{name}.png")


if __name__ == "__main__":
    main()
