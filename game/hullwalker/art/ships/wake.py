"""The water round a ship at sea."""

from collections.abc import Iterator
from random import Random

from pygame import Vector2, Vector3

from hullwalker.art.ships.builds import Build
from hullwalker.art.ships.lines import Station
from hullwalker.art.ships.parts import Glow, Layer, Part, flat, raised
from hullwalker.art.ships.polygons import oval

_FOAM = (232, 246, 250)
_CHURN = (96, 176, 208)
_BANDS = ((0.46, (*_CHURN, 50)), (0.3, (*_CHURN, 130)), (0.15, (*_FOAM, 235)))
"""How far each reaches from the waterline, and its colour."""


def wash(stations: list[Station], build: Build) -> Iterator[Part]:
    """Foam along one cell's edge, and what trails aft from it."""
    waterline = build.strakes[-1]
    chance = Random(f"{stations[0].at.x:.2f} {stations[0].at.y:.2f}")
    line = [station.out(waterline.flare) for station in stations]
    spread = [station.flare.normalize() for station in stations]
    for index, (reach, colour) in enumerate(_BANDS):
        swells = 1, chance.uniform(0.7, 1.5), 1
        outer = [at + out * reach * swell for at, out, swell in zip(line, spread, swells, strict=True)]
        yield Part(Layer.SEA + index / 10, Vector3(), [flat(colour, line + outer[::-1], waterline.z)])
    is_astern = spread[1].x < -0.3
    heading, length = (
        (Vector2(-1, spread[1].y * 0.12), 2.2) if is_astern else (Vector2(-1, spread[1].y * 0.4), 0.9)
    )
    for step in range(8 if is_astern else 0):
        churn = Glow(raised(line[1] + heading * step * 0.26, waterline.z), 0.62 - step * 0.05, _CHURN)
        yield Part(Layer.SEA - 0.1, Vector3(), glows=[churn])
    for _ in range(12 if is_astern else 3):
        age = chance.random()
        at = line[0].lerp(line[2], chance.random()) + spread[1] * 0.16 + heading * age * length
        fleck = oval(chance.uniform(0.1, 0.28), 0.045 - age * 0.033, at.x, at.y, sides=6)
        yield Part(Layer.WASH, Vector3(), [flat((*_FOAM, round(240 - age * 90)), fleck, waterline.z)])
