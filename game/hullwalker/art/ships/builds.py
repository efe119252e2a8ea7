"""How each faction builds a hull."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from hullwalker.art.palette import LIVERIES, SIDE_COLOURS, Colour
from hullwalker.art.ships.look import HullLook
from hullwalker.content.rig import Livery, Material


class Strake(NamedTuple):
    """A band of plating that runs round the hull, from the one above it down to here."""

    paint: Material
    flare: float
    """The share of the way from the deck's edge to the hull's widest line."""
    z: float
    ports: bool = False
    """Has a row of lights."""


class Build(Struct, frozen=True):
    livery: Livery
    strakes: tuple[Strake, ...]
    beam: float
    """How far the hull stands out from its deck."""
    prow: float
    fairing: int
    """How hard the hollows of its outline are smoothed away."""
    deck: Colour
    fire: Colour
    """Of its engines and lights."""
    roundness: float = 0
    team: Colour = (0, 0, 0)
    afloat: bool = False

    def paint(self, material: Material) -> Colour:
        return self.team if material == "team" else LIVERIES[self.livery][material]

    def paints(self, *materials: Material) -> list[Colour]:
        return [self.paint(material) for material in materials]


_MERIDIAN = Build(
    "meridian",
    (
        Strake("hull", 0.42, -0.01),
        Strake("team", 0.68, -0.035),
        Strake("hull", 1, -0.11),
        Strake("dark", 0.9, -0.29, ports=True),
        Strake("hull", 0.8, -0.52),
        Strake("metal", 0.1, -0.86),
    ),
    beam=0.27,
    prow=1.15,
    fairing=9,
    deck=(112, 128, 154),
    fire=(84, 196, 255),
)
_FOUNDRY = Build(
    "foundry",
    (
        Strake("dark", 0.3, 0),
        Strake("metal", 0.85, -0.05),
        Strake("team", 1, -0.2),
        Strake("dark", 0.95, -0.46, ports=True),
        Strake("metal", 1, -0.66),
        Strake("dark", 0.3, -0.95),
    ),
    beam=0.22,
    prow=0.55,
    fairing=1,
    deck=(124, 110, 112),
    fire=(255, 142, 40),
)
_BROOD = Build(
    "brood",
    (
        Strake("dark", 0.25, 0),
        Strake("metal", 0.68, -0.05),
        Strake("metal", 1, -0.2),
        Strake("dark", 0.95, -0.46, ports=True),
        Strake("metal", 0.6, -0.7),
        Strake("dark", 0, -0.92),
    ),
    beam=0.3,
    prow=0.35,
    fairing=3,
    deck=(122, 88, 108),
    fire=(170, 255, 70),
    roundness=1,
)
_BUILDS = {build.livery: build for build in (_MERIDIAN, _FOUNDRY, _BROOD)}
_TOPSIDES = (
    Strake("dark", 0.85, -0.24, ports=True),
    Strake("metal", 0.75, -0.5),
    Strake("team", 0.72, -0.57),
    Strake("dark", 0.62, -0.66),
)
"""What shows of a ship at sea, below its shoulders."""
SHOULDERS = 3
"""How many strakes slope outward."""


def build_of(look: HullLook) -> Build:
    """A faction of a player's own builds as Meridian does."""
    build = next((build for name, build in _BUILDS.items() if name == look.faction.lower()), _MERIDIAN)
    if look.afloat:
        strakes = build.strakes[:SHOULDERS] + _TOPSIDES
        build = replace(build, strakes=strakes, beam=0.2, deck=(84, 92, 108), afloat=True)
    return replace(build, team=SIDE_COLOURS[look.side])
