"""What floats in space, and what stands on a station's decks."""

from collections.abc import Callable
from random import Random

import numpy as np

from hullwalker.art.ground.colours import mixed
from hullwalker.art.model.solids import Floats, Paint, Solid, ball, box, cylinder, rotation, wedge
from hullwalker.art.palette import INK, Colour
from scenery.fields import ramp
from scenery.plot import Plot

_SUN = np.array([-0.8, -0.08, 0.6])
_STONES = ((146, 138, 140), (132, 134, 152), (150, 138, 130))
_SCRAP = ((122, 132, 154), (92, 100, 124), (146, 150, 164), (116, 104, 108))
_CRATES = ((146, 104, 84), (96, 126, 130), (150, 140, 108), (120, 128, 150))
_SHELL = Paint((158, 166, 182))
_FRAME = Paint((78, 86, 108))
_RUST = Paint((138, 106, 94))
_CELLS = Paint((52, 72, 132))
_LAMP = Paint((240, 212, 150), glows=True)
_BEACON = Paint((240, 110, 90), glows=True)


def asteroids(plot: Plot) -> None:
    random, stone = plot.random, _STONES[plot.variant % len(_STONES)]
    _dust(plot, 0.12)
    plot.standing += [facet.moved((0, 0, 0.45)) for facet in _shaded(_rock(random, stone, 1.62, 52, 30))]
    for x, y in random.sample(plot.spots(), 5):
        pebble = _rock(random, mixed(stone, INK, 0.2), random.uniform(0.14, 0.36))
        plot.standing.append(pebble.moved((x * 1.25, y * 1.25, random.uniform(-0.2, 0.5))))


def debris(plot: Plot) -> None:
    random = plot.random
    _dust(plot, 0.17)
    spots = plot.spots(0.3)
    for index, (x, y) in enumerate(random.sample(spots, len(spots))):
        paint = Paint(random.choice(_SCRAP))
        piece = (_girder, _tank, _wing)[plot.variant % 3](paint) if index == 0 else _shard(random, paint)
        if index % 3 == 2:
            piece = [
                _rock(random, mixed(random.choice(_STONES), (40, 48, 84), 0.3), random.uniform(0.16, 0.32))
            ]
        turn = rotation(random.uniform(-35, 35), random.uniform(-30, 30), random.uniform(0, 360))
        reach = 0.5 if index == 0 else 1
        plot.low += [solid.moved((x * reach, y * reach, 0), turn) for solid in piece]


def cargo(plot: Plot) -> None:
    """Crates and torn plating, round a scorch."""
    random = plot.random
    plot.coat(INK, ramp(plot.depth + plot.noise(9) * 7, 8, 40) * 0.55)
    for index, (x, y) in enumerate(plot.spots(0.15)):
        paint, size = Paint(random.choice(_CRATES)), random.uniform(0.36, 0.5)
        crate = box(paint, [(0, 0, z, size * 1.6, size) for z in (0, size * 0.8)], chamfer=0.1)
        strap = box(_FRAME, [(0, 0, z, 0.1, size + 0.04) for z in (0, size * 0.8 + 0.02)], chamfer=0)
        piece = [crate, strap] if (index + plot.variant) % 3 else _shard(random, _FRAME)
        turn = rotation(yaw=random.uniform(0, 180))
        plot.low += [solid.moved((x * 0.8, y * 0.8, 0), turn) for solid in piece]


def modules(plot: Plot) -> None:
    """A landmark behind, which stays when a unit is here, and a cabin in front, which does not."""
    landmarks: tuple[Callable[[], list[Solid]], ...] = (_dish, _dome, _tanks, _mast)
    plot.cleared = [solid.moved((-0.1, 0.55, 0)) for solid in landmarks[plot.variant % len(landmarks)]()]
    turn = rotation(yaw=(-18, 14)[plot.variant % 2])
    plot.standing = plot.cleared + [solid.moved((0.1, -0.8, 0), turn) for solid in _cabin()]


def bulkhead(plot: Plot) -> None:
    """An armoured block that fills its cell."""
    sides, radius, yaw = (6, 1.75, 0) if plot.grid == "hex" else (4, 2.3, 45)
    tiers = ((_FRAME, 0, 0.3, 1, 1), (_SHELL, 0.3, 1, 0.96, 0.88), (_LAMP, 1, 1.06, 0.84, 0.84))
    for paint, low, high, foot, top in (
        *tiers,
        (_FRAME, 1.06, 1.3, 0.88, 0.8),
        (_SHELL, 1.3, 1.4, 0.5, 0.45),
    ):
        tier = cylinder(paint, (0, 0, low), (0, 0, high), radius * foot, radius * top, sides)
        plot.standing.append(tier.moved(turn=rotation(yaw=yaw)))


def _dust(plot: Plot, density: float) -> None:
    """A haze and specks, which show how far the cell reaches."""
    plot.weightless, plot.ink = True, INK
    plot.coat((128, 122, 140), ramp(plot.depth + plot.noise(12) * 5, -14, 20) * density)
    plot.coat((164, 160, 172), ramp(plot.noise(2.4, 1), 2.3, 2.9) * ramp(plot.depth, -10, 6) * 0.8)


def _rock(random: Random, colour: Colour, radius: float, rings: int = 5, craters: int = 0) -> Solid:
    """A ball that is swollen here and dented there, stretched, and turned any way up."""

    def anywhere() -> Floats:
        aim = np.array([random.gauss(0, 1) for _ in range(3)])
        aim /= np.linalg.norm(aim)
        return aim

    sides = rings * 3 // 2
    tilt, turn = np.meshgrid(np.linspace(-1.55, 1.55, rings), np.arange(sides), indexing="ij")
    turn = turn * 2 * np.pi / sides
    ways = np.stack([np.cos(tilt) * np.cos(turn), np.cos(tilt) * np.sin(turn), np.sin(tilt)], axis=-1)
    reach = 1 + sum(
        0.22 / waves * np.sin(ways @ anywhere() * waves + random.uniform(0, 6)) for waves in (2, 3, 4, 5, 6)
    )
    for _ in range(craters):
        size = 0.12 + 0.32 * random.random() ** 2
        away = np.arccos((ways @ anywhere()).clip(-1, 1)) / size
        reach += size * (0.1 * np.exp(-((away - 1) ** 2) * 14) - 0.36 * ramp(away**2, 1, 0))
    shape = ways * np.asarray(reach)[..., None] * radius * (1.1, 0.95, 0.82)
    return Solid(Paint(colour), shape).moved(turn=rotation(*(random.uniform(-40, 40) for _ in range(3))))


def _shaded(rock: Solid) -> list[Solid]:
    """Each facet in a paint of its own: with no ground to throw light back, the far side is nearly black."""
    rings = np.concatenate([rock.rings, rock.rings[:, :1]], axis=1)
    facets = []
    for ring, corner in np.ndindex(len(rings) - 1, rings.shape[1] - 1):
        quad = rings[[ring, ring, ring + 1, ring + 1], [corner, corner + 1, corner + 1, corner]]
        normal = np.cross(quad[2] - quad[0], quad[3] - quad[1])
        light = float(ramp(normal @ _SUN / np.linalg.norm(normal), -0.3, 1))
        colour = mixed(
            (30, 32, 54), mixed(rock.paint.colour, (255, 240, 216), 0.3), round(light**1.3 * 7) / 7
        )
        facets.append(Solid(Paint(colour, glows=True), np.array([quad * 0.5, quad])))
    return facets


def _shard(random: Random, paint: Paint) -> list[Solid]:
    size = random.uniform(0.2, 0.46)
    corners = ((-1, -0.6), (0.9, -0.6), (0.5, 0), (1.1, 0.3), (0.1, 0.7), (-0.9, 0.5))
    outline = [(x * size * random.uniform(0.7, 1.2), y * size) for x, y in corners]
    rib = cylinder(_FRAME, (-size, -size * 0.2, 0.07), (size * 1.3, -size * 0.2, 0.07), 0.04, sides=4)
    return [wedge(paint, outline, (0, 0.06)), rib]


def _girder(paint: Paint) -> list[Solid]:
    rails = [cylinder(paint, (-0.95, y, 0), (end, y, 0), 0.06, sides=4) for y, end in ((-0.2, 1), (0.2, 0.6))]
    braces = [
        ((-0.9 + 0.3 * bay, 0.2 * (-1) ** bay, 0), (-0.6 + 0.3 * bay, -0.2 * (-1) ** bay, 0))
        for bay in range(5)
    ]
    return rails + [cylinder(paint, start, end, 0.04, sides=4) for start, end in braces]


def _tank(paint: Paint) -> list[Solid]:
    hoops = [cylinder(_RUST, (x, 0, 0), (x + 0.12, 0, 0), 0.34) for x in (-0.4, 0.2)]
    nozzle = cylinder(_FRAME, (0.5, 0, 0), (0.9, 0, 0), 0.14, 0.32)
    return [cylinder(paint, (-0.65, 0, 0), (0.5, 0, 0), 0.3), nozzle, *hoops]


def _wing(paint: Paint) -> list[Solid]:
    """A solar panel."""
    panes = [(x, y) for x in (-0.6, -0.15, 0.3) for y in (-0.19, 0.19)]
    cells = [box(_CELLS, [(x, y, z, 0.39, 0.31) for z in (0, 0.06)], chamfer=0) for x, y in panes]
    backing = box(paint, [(-0.15, 0, z, 1.42, 0.8) for z in (-0.02, 0.03)], chamfer=0)
    return [backing, cylinder(paint, (0.5, 0, 0), (1, 0, 0), 0.05, sides=4), *cells]


def _cabin() -> list[Solid]:
    hoops = [cylinder(_FRAME, (x, 0, 0.3), (x + 0.1, 0, 0.3), 0.41) for x in (-0.72, 0.62)]
    lamps = [box(_LAMP, [(x, -0.32, z, 0.16, 0.12) for z in (0.38, 0.5)], 0) for x in (-0.35, 0, 0.35)]
    return [cylinder(_SHELL, (-0.85, 0, 0.3), (0.85, 0, 0.3), 0.37), *hoops, *lamps]


def _dish() -> list[Solid]:
    bowl = [
        cylinder(_SHELL, (0, 0, 0), (0, 0, 0.25), 0.2, 0.85, sides=14),
        cylinder(_FRAME, (0, 0, 0.25), (0, 0, 0.26), 0.3, sides=14),
        cylinder(_RUST, (0, 0, 0.2), (0, 0, 0.85), 0.06, 0.03, sides=5),
    ]
    foot = [
        cylinder(_FRAME, (0, 0, 0), (0, 0, 1.3), 0.45, 0.14, 6),
        cylinder(_SHELL, (0, 0, 0), (0, 0, 0.35), 0.7),
    ]
    return foot + [solid.moved((0, 0, 1.3), rotation(roll=22, pitch=-32)) for solid in bowl]


def _dome() -> list[Solid]:
    tiers = ((_FRAME, 0, 0.3, 1), (_LAMP, 0.3, 0.38, 0.93), (_SHELL, 0.38, 0.6, 1))
    drum = [
        cylinder(paint, (0, 0, low), (0, 0, high), radius, sides=12) for paint, low, high, radius in tiers
    ]
    return [*drum, ball(Paint((92, 128, 150)), (0, 0, 0.6), (0.86, 0.86, 0.66), sides=12)]


def _tanks() -> list[Solid]:
    solids = []
    for x, y, height in ((-0.65, -0.05, 0.9), (0.1, 0.3, 1.5), (0.8, -0.05, 1.1)):
        solids += [
            cylinder(_SHELL, (x, y, 0), (x, y, height), 0.38),
            cylinder(_RUST, (x, y, height - 0.35), (x, y, height - 0.15), 0.4),
            ball(_SHELL, (x, y, height), (0.38, 0.38, 0.25)),
        ]
    return solids


def _mast() -> list[Solid]:
    tiers = ((_SHELL, 0, 1.1, 0.6, 0.4), (_LAMP, 1.1, 1.25, 0.5, 0.56), (_FRAME, 1.25, 1.45, 0.66, 0.45))
    solids = [
        cylinder(paint, (0, 0, low), (0, 0, high), foot, top, 8) for paint, low, high, foot, top in tiers
    ]
    solids += [
        cylinder(_SHELL, (0, 0, 1.4), (0, 0, 2.4), 0.05),
        ball(_BEACON, (0, 0, 2.4), (0.09, 0.09, 0.09)),
    ]
    for side in (1, -1):
        turn = rotation(roll=35) * (side * 0.8, 0.8, 0.8)
        solids += [solid.moved((-side * 1.1, 0, 0.75), turn) for solid in _wing(_SHELL)]
    return solids
