"""The models of mounts, one for each look. They are low, because a mecha may stand on their cell."""

from collections.abc import Callable, Iterator

from pygame import Vector2, Vector3

from hullwalker.art.palette import EMBER, INK, SOOT, Colour
from hullwalker.art.ships.builds import Build
from hullwalker.art.ships.parts import Layer, Part, block, flat, lamp, level, loft, mixed, tube
from hullwalker.art.ships.polygons import oblong, oval, rounded, symmetric

Model = Callable[[Build], Iterator[Part]]
PAD, BODY, TOP = Layer.PAD, Layer.BODY, Layer.TOP

_WHITE: Colour = (255, 255, 255)
_YELLOW: Colour = (250, 200, 70)
TRAINED = frozenset({"gun", "flak", "mortar", "vent"})
"""Those that point outboard, when they stand on a ship's side."""


def _ring(build: Build, radius: float = 0.34) -> Part:
    return block(PAD, build.paints("dark"), oval(radius, radius, sides=10), (0, 1), (0.05, 0.92))


def _gun(build: Build) -> Iterator[Part]:
    yield _ring(build)
    house = symmetric((0.27, 0.17), (0.08, 0.27), (-0.22, 0.27), (-0.33, 0.15))
    turret = block(BODY, build.paints("hull"), house, (0.05, 1), (0.14, 1), (0.26, 0.74))
    yield turret.marked(flat(build.team, oblong(-0.24, 0.17, -0.07, 0.07), 0.26))
    for y in (-0.1, 0.1):
        stops = ((0, 0.07), (0.3, 0.065), (0.31, 0.042), (0.85, 0.04), (1, 0.055))
        yield tube(
            BODY, build.paints("dark", "dark", "metal", "dark"), (0.22, y, 0.16), (0.8, y, 0.24), *stops
        )


def _flak(build: Build) -> Iterator[Part]:
    yield _ring(build, 0.27)
    yield block(
        BODY, build.paints("hull", "accent"), oval(0.16, 0.16, sides=8), (0.05, 1), (0.2, 1), (0.3, 0.55)
    )
    for y in (-0.2, 0.2):
        yield block(
            BODY, build.paints("team"), oblong(-0.12, 0.1, y - 0.06, y + 0.06), (0.08, 1), (0.26, 0.9)
        )
        for x, z in ((0.08, 0.2), (0, 0.27)):
            yield tube(
                TOP,
                build.paints("metal"),
                (x, y, z),
                (x + 0.26, y, z + 0.27),
                (0, 0.028),
                (1, 0.022),
                sides=4,
            )


def _launcher(build: Build) -> Iterator[Part]:
    rack = block(
        BODY,
        build.paints("team", "hull", "dark"),
        oblong(-0.32, 0.32, -0.25, 0.25),
        (0, 1),
        (0.08, 1),
        (0.17, 0.94),
    )
    yield rack
    for x in (-0.19, 0, 0.19):
        for y in (-0.11, 0.11):
            yield block(
                TOP, [_WHITE, (240, 84, 56)], oval(0.062, 0.062, x, y, 6), (0.17, 1), (0.24, 1), (0.36, 0.1)
            )


def _mortar(build: Build) -> Iterator[Part]:
    yield block(
        PAD,
        build.paints("hull", "team", "dark"),
        oval(0.34, 0.34, sides=10),
        (0, 1),
        (0.09, 0.95),
        (0.1, 0.75),
    )
    stops = ((0, 0.17), (0.55, 0.15), (0.75, 0.15), (1, 0.18), (1.001, 0.12))
    yield tube(
        BODY,
        [*build.paints("metal", "accent", "metal", "hull"), INK],
        (-0.07, 0, 0.1),
        (0.14, 0, 0.42),
        *stops,
        sides=10,
    )


def _vent(build: Build) -> Iterator[Part]:
    yield _ring(build)
    stops = ((0, 0.1), (0.25, 0.23), (0.55, 0.2), (0.75, 0.13), (1, 0.22), (1.001, 0.15))
    paints = [*build.paints("hull", "hull", "team", "dark", "hull"), build.fire]
    yield tube(BODY, paints, (-0.3, 0, 0.1), (0.36, 0, 0.27), *stops, sides=8)
    yield lamp((0.42, 0, 0.29), 0.24, build.fire, BODY)


def _engine(build: Build) -> Iterator[Part]:
    yield block(
        PAD, build.paints("dark"), rounded(oblong(-0.36, 0.36, -0.31, 0.31), 0.1), (0, 1), (0.05, 0.95)
    )
    for y in (-0.15, 0.15):
        stops = ((0, 0.07), (0.15, 0.14), (0.45, 0.14), (0.58, 0.14), (0.7, 0.14), (1, 0.11))
        paints = [*build.paints("team", "hull"), build.fire, *build.paints("hull", "metal"), build.fire]
        yield tube(BODY, paints, (0.36, y, 0.14), (-0.4, y, 0.14), *stops, sides=8)
        yield lamp((-0.03, y, 0.27), 0.16, build.fire)


def _sensors(build: Build) -> Iterator[Part]:
    plan = symmetric((0.38, 0.1), (0.2, 0.26), (-0.3, 0.26), (-0.38, 0.16))
    storeys = ((0, 1), (0.07, 0.97), (0.17, 0.8), (0.26, 0.86), (0.31, 0.7))
    yield block(BODY, [*build.paints("team", "hull", "glass", "hull")], plan, *storeys)
    yield tube(
        TOP, build.paints("metal"), (-0.18, 0.08, 0.31), (-0.2, 0.08, 0.72), (0, 0.025), (1, 0.01), sides=4
    )
    yield tube(
        TOP,
        build.paints("metal", "hull"),
        (0, -0.02, 0.33),
        (0.05, -0.02, 0.45),
        (0, 0.04),
        (1, 0.19),
        sides=10,
    )
    yield lamp((0.06, -0.02, 0.47), 0.08, build.paint("accent"))
    yield lamp((-0.2, 0.08, 0.73), 0.1, (255, 70, 60))


def _hangar(build: Build) -> Iterator[Part]:
    mouth = rounded(oblong(-0.39, 0.39, -0.31, 0.31), 0.07)
    stripes = (flat(INK, oblong(x, x + 0.07, -0.3, 0.3), 0.05) for x in (-0.31, -0.17, -0.03, 0.11, 0.25))
    arrow = symmetric((0.22, 0), (0.02, 0.16), (0.02, 0.06), (-0.2, 0.06))
    yield block(PAD, [build.paint("dark"), _YELLOW], mouth, (0, 1), (0.05, 1)).marked(
        *stripes,
        flat(INK, oblong(-0.32, 0.32, -0.23, 0.23), 0.05),
        flat(mixed(INK, build.fire, 0.3), oblong(-0.28, 0.28, -0.19, 0.19), 0.05),
        flat(mixed(build.fire, _WHITE, 0.6), arrow, 0.05),
    )


def _cannon(build: Build) -> Iterator[Part]:
    breech = symmetric((0.3, 0.4), (-0.25, 0.42), (-0.52, 0.2))
    house = block(BODY, build.paints("dark", "hull"), breech, (0, 1), (0.12, 1), (0.36, 0.76))
    yield house.marked(flat(build.team, symmetric((0.18, 0.16), (-0.2, 0.16), (-0.38, 0)), 0.36))
    coils = [(share / 11, 0.14 if share % 2 else 0.11) for share in range(12)]
    charge = [mixed(build.fire, _WHITE, 0.6), build.team] * 5 + [_WHITE]
    barrel = tube(BODY, charge, (0.25, 0, 0.2), (1.75, 0, 0.2), *coils)
    yield barrel._replace(facets=[facet._replace(lit=False) for facet in barrel.facets])
    ribs = [
        (0.22, 0.42, 0.32),
        (0.7, 0.4, 0.31),
        (0.85, 0.36, 0.28),
        (1.7, 0.34, 0.27),
        (1.85, 0.34, 0.27),
        (2.4, 0.2, 0.16),
    ]
    for side in (-1, 1):
        rail = [
            [
                Vector3(x, y * side, z)
                for y, z in ((0.18, 0.06), (wide, 0.06), (wide * 0.6 + 0.08, top), (0.18, top))
            ]
            for x, wide, top in ribs
        ]
        paints = build.paints("metal", "accent", "dark", "accent", "metal")
        yield loft(BODY, paints, rail)._replace(anchor=Vector3(1, side * 0.28, 0.2))
    yield lamp((1.92, 0, 0.2), 0.45, build.fire)


def _emitter(build: Build) -> Iterator[Part]:
    glow = build.paint("glow")
    yield _ring(build, 0.36).marked(
        flat(glow, oval(0.25, 0.25), 0.05), flat(build.paint("glass"), oval(0.2, 0.2), 0.05)
    )
    for turn in (60, 180, 300):
        ribs = [(0.3, 0.05, 0.075), (0.33, 0.22, 0.06), (0.2, 0.44, 0.012)]
        prong = loft(BODY, build.paints("team", "hull"), [level(oval(r, r, x, 0, 4), z) for x, z, r in ribs])
        yield prong.placed(Vector2(), turn)
    rings = [level(oval(r, r, sides=6), z) for z, r in ((0.07, 0.02), (0.26, 0.14), (0.5, 0.005))]
    yield loft(BODY, [glow], rings)
    yield lamp((0, 0, 0.28), 0.36, glow)


def _maw(build: Build) -> Iterator[Part]:
    lips = block(
        PAD, [*build.paints("metal", "team"), INK], oval(0.38, 0.35), (0, 1), (0.08, 0.9), (0.09, 0.72)
    )
    teeth = (
        flat(
            build.paint("accent"),
            (Vector2(at).rotate(turn) for at in ((0.27, -0.06), (0.27, 0.06), (0.1, 0))),
            0.09,
        )
        for turn in range(0, 360, 45)
    )
    yield lips.marked(*teeth)


def _heart(build: Build) -> Iterator[Part]:
    yield _ring(build)
    for x, size in ((0.2, 0.17), (0, 0.25), (-0.22, 0.2)):
        storeys = ((0.04, 0.9), (size * 0.6, 1), (size * 0.9, 0.9), (size * 1.3, 0.45))
        yield block(
            BODY,
            [build.paint("dark"), build.fire, build.team],
            oval(size * 0.75, size * 1.2, x, 0, 8),
            *storeys,
        )


def _housing(build: Build) -> Iterator[Part]:
    yield block(
        BODY,
        build.paints("hull", "team"),
        rounded(oblong(-0.28, 0.28, -0.24, 0.24), 0.08),
        (0, 1),
        (0.2, 0.85),
    )


def stump(build: Build) -> Iterator[Part]:
    """All that is left of a wrecked mount."""
    burst = [Vector2(0.42 if spoke % 2 else 0.3, 0).rotate(spoke * 20 + spoke % 3 * 5) for spoke in range(18)]
    yield Part(Layer.SCARS, Vector3(), [flat(mixed(SOOT, INK, 0.4), burst)])
    foot = oval(0.23, 0.23, sides=9)
    yield Part(PAD, Vector3(), [flat(EMBER, foot), flat(_YELLOW, oval(0.1, 0.08, sides=5))])
    for index, height in enumerate((0.2, 0.07, 0.13, 0.25, 0.06, 0.16)):
        ribs = [level(oblong(0.17, 0.26, -0.11, 0.11)), level(oblong(0.26, 0.28, 0.02, 0.05), height)]
        yield loft(BODY, [mixed(SOOT, build.paint("metal"), 0.35)], ribs).placed(Vector2(), index * 60)
    yield lamp((0, 0, 0.06), 0.22, (255, 110, 36))


MODELS: dict[str, Model] = {
    "gun": _gun,
    "flak": _flak,
    "launcher": _launcher,
    "mortar": _mortar,
    "vent": _vent,
    "engine": _engine,
    "sensors": _sensors,
    "hangar": _hangar,
    "cannon": _cannon,
    "emitter": _emitter,
}
_GROWN: dict[str, Model] = {**MODELS, "hangar": _maw, "engine": _heart}


def mount(look: str, build: Build) -> Iterator[Part]:
    """A look that has no model gets a plain housing."""
    return (_GROWN if build.livery == "brood" else MODELS).get(look, _housing)(build)
