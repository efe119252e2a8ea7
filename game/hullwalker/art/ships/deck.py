"""The deck: a plate for each piece of the hull, a tile for each cell, and each section's markings."""

from collections.abc import Iterator

from pygame import Vector2, Vector3

from hullwalker.art.palette import INK, Colour
from hullwalker.art.ships.builds import Build
from hullwalker.art.ships.look import DeckCell
from hullwalker.art.ships.parts import Facet, Layer, Part, flat, mixed
from hullwalker.art.ships.polygons import Polygon, area, clipped, grown, oblong, oval, rounded, simplified
from hullwalker.content.terms import SectionName

Marks = Iterator[tuple[Colour, Polygon]]

_WHITE: Colour = (244, 246, 248)
_YELLOW: Colour = (240, 190, 70)
_TONES: dict[SectionName, float] = {"bow": 0.2, "port": 0, "starboard": 0, "core": -0.42, "stern": -0.17}


def deck(outline: Polygon, cells: dict[DeckCell, Vector2], tile: Polygon, build: Build) -> Part:
    """`cells` are those of one section, with their centres. `tile` is a cell's shape."""
    outline = simplified(outline)
    size = area(outline)
    # A piece may lie within another, so the smaller is painted later.
    layer = Layer.DECK + (0.9 if size > 0 else 0.899) / (1 + abs(size))
    if size < 0:
        return Part(layer, Vector3(), [flat(INK, outline)])
    section = next(iter(cells)).section
    colour = _toned(build.deck, _TONES[section] * (0.55 if build.afloat else 1), build)
    coaming, plate = grown(outline, -0.014), grown(outline, -0.065)
    for radius in (0.3, 0.1) if build.roundness else (0.05,):
        plate = rounded(plate, radius)
    trim = build.team if section == "core" else build.paint("metal" if build.afloat else "hull")
    facets = [
        flat(mixed(build.paint("dark"), INK, 0.5), outline),
        flat(trim, coaming),
        flat(mixed(colour, INK, 0.3), plate),
    ]
    for cell, centre in cells.items():
        window = [centre + corner * 0.968 for corner in tile]
        facets += _tile(cell, centre, simplified(clipped(plate, window)), colour, build)
    facets.append(flat(mixed(colour, INK, 0.6), [*plate, plate[0]], width=0.018))
    return Part(layer, Vector3(), facets)


def _tile(cell: DeckCell, centre: Vector2, shape: Polygon, colour: Colour, build: Build) -> Iterator[Facet]:
    if len(shape) < 3:
        return
    colour = _toned(colour, ((cell.offset[0] - cell.offset[1]) % 3 - 1) * 0.03, build)
    yield flat(colour, shape)
    marks = _flight_deck if build.afloat else _MARKS[build.livery]
    for paint, mark in marks(cell, colour, build):
        if len(inside := clipped(shape, [centre + corner for corner in mark])) > 2:
            yield flat(paint, inside)


def _toned(colour: Colour, by: float, build: Build) -> Colour:
    return mixed(colour, build.paint("hull") if by > 0 else INK, abs(by))


def _chevron(x: float, thickness: float, span: float, sweep: float = 0.8) -> Iterator[Polygon]:
    back = x - span * sweep
    yield [*map(Vector2, ((back - thickness, -span), (back, -span), (x, 0), (x - thickness, 0)))]
    yield [*map(Vector2, ((x - thickness, 0), (x, 0), (back, span), (back - thickness, span)))]


def _stripe(y: float, width: float) -> Polygon:
    return oblong(-1, 1, y - width / 2, y + width / 2)


def _outboard(cell: DeckCell) -> int:
    return -1 if cell.section == "port" else 1


def _clean(cell: DeckCell, colour: Colour, build: Build) -> Marks:
    dim, pale = mixed(colour, INK, 0.3), mixed(colour, _WHITE, 0.3)
    if cell.section == "bow":
        yield from ((build.team, half) for half in _chevron(0.3, 0.17, 0.27))
        yield from ((_WHITE, half) for half in _chevron(0.06, 0.07, 0.27))
    elif cell.section == "core":
        for y in (-0.2, 0.2):
            yield mixed(colour, build.fire, 0.3), _stripe(y, 0.085)
            yield mixed(build.fire, _WHITE, 0.5), _stripe(y, 0.025)
        yield from ((dim, oblong(x, x + 0.08, -0.1, 0.1)) for x in (-0.28, -0.12, 0.04, 0.2))
    elif cell.section == "stern":
        yield pale, oblong(-0.27, 0.27, -0.21, 0.21)
        yield mixed(colour, INK, 0.55), oblong(-0.25, 0.25, -0.19, 0.19)
        yield from ((colour, oblong(x, x + 0.045, -0.19, 0.19)) for x in (-0.2, -0.11, -0.02, 0.07, 0.16))
        yield build.paint("accent"), oblong(0.3, 0.35, -0.21, 0.21)
    else:
        yield build.team, _stripe(0.17 * _outboard(cell), 0.15)
        yield _WHITE, _stripe(0.04 * _outboard(cell), 0.035)
        y = -0.19 * _outboard(cell)
        yield from ((dim, oblong(x, x + 0.2, y - 0.05, y + 0.05)) for x in (-0.23, 0.03))


def _riveted(cell: DeckCell, colour: Colour, build: Build) -> Marks:
    dim, pale = mixed(colour, INK, 0.45), mixed(colour, _WHITE, 0.4)
    if cell.section == "bow":
        yield from ((build.team, half) for half in _chevron(0.22, 0.26, 0.26, sweep=0.6))
    elif cell.section == "core":
        yield mixed(colour, build.fire, 0.3), oblong(-0.38, 0.38, -0.23, 0.23)
        yield build.fire, oblong(-0.32, 0.32, -0.17, 0.17)
        yield build.paint("glow"), oblong(-0.28, 0.28, -0.07, 0.07)
        yield from ((dim, oblong(x, x + 0.055, -0.2, 0.2)) for x in (-0.27, -0.15, -0.03, 0.09, 0.21))
    elif cell.section == "stern":
        yield dim, oblong(-0.26, 0.26, -0.19, 0.19)
        for x in (-0.03, 0.22):
            yield from ((_YELLOW, half) for half in _chevron(x, 0.11, 0.17, sweep=0.6))
    else:
        yield build.team, _stripe(0.1 * _outboard(cell), 0.2)
        yield dim, _stripe(-0.1 * _outboard(cell), 0.04)
    for x in (-0.24, -0.08, 0.08, 0.24):
        yield from ((pale, oval(0.028, 0.028, x, y, sides=4)) for y in (-0.29, 0.29))


def _chitin(cell: DeckCell, colour: Colour, build: Build) -> Marks:
    tint = {"bow": build.paint("hull"), "core": build.fire, "stern": build.paint("dark")}.get(
        cell.section, build.team
    )
    shell = mixed(colour, tint, 0.38)
    for x, size in ((0.12, 1), (-0.06, 0.86), (-0.24, 0.66)):
        yield mixed(shell, INK, 0.45), oval(0.3 * size, 0.38 * size, x + 0.03, sides=14)
        yield mixed(shell, _WHITE, 0.3), oval(0.29 * size, 0.36 * size, x, sides=14)
        yield shell, oval(0.27 * size, 0.33 * size, x - 0.035, sides=14)
    yield from ((build.fire, oval(0.035, 0.035, -0.3, y, sides=6)) for y in (-0.3, 0.3))


def _flight_deck(cell: DeckCell, colour: Colour, build: Build) -> Marks:
    if cell.offset[1] == 0:
        yield _WHITE, oblong(-0.25, 0.25, -0.025, 0.025)
        yield from ((_YELLOW, _stripe(y, 0.03)) for y in (-0.26, 0.26))
    elif cell.section == "bow":
        yield from ((build.team, half) for half in _chevron(0.22, 0.2, 0.24))
    elif cell.section == "stern":
        yield from ((_WHITE, oblong(-0.24, 0.24, y - 0.03, y + 0.03)) for y in (-0.2, -0.07, 0.07, 0.2))
    else:
        yield build.team, oval(0.3, 0.3, sides=20)
        yield colour, oval(0.24, 0.24, sides=20)
        yield from (
            (_WHITE, bar) for bar in (oblong(-0.13, 0.13, -0.02, 0.02), oblong(-0.02, 0.02, -0.13, 0.13))
        )


_MARKS = {"meridian": _clean, "foundry": _riveted, "brood": _chitin}
