"""The kinds of landscape, and the words that go with each."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from hullwalker.grid.layout import Point
from hullwalker.workshop.generator import recipes
from hullwalker.workshop.generator.canvas import Canvas


class Biome(Struct, frozen=True):
    name: str
    recipe: Callable[[Canvas], Point]
    description: str
    titles: tuple[str, ...]
    """The last word of a title."""
    centre: str
    flank: str
    """What the objectives are called: the one at the centre, and the pair."""
    ground: str
    """What a camp is cleared to."""
    screen: tuple[str, int]
    """The terrain and height of what hides one camp from the other."""
    environment: Literal["ground", "space"] = "ground"


BIOMES = {
    "farmland": Biome(
        name="Farmland",
        recipe=recipes.farmland,
        description="A stream parts two hamlets. Legs can wade the fords, but wheels need the bridge.",
        titles=("Meadows", "Brook", "Acres", "Vale", "Water", "Pastures"),
        centre="The Bridge",
        flank="Hamlet",
        ground="open",
        screen=("forest", 1),
    ),
    "city": Biome(
        name="City",
        recipe=recipes.city,
        description="Every street leads to the plaza. Mecha keep to the open; troopers use the houses.",
        titles=("Quarter", "Cross", "Circus", "Ward", "Gate", "Market"),
        centre="The Plaza",
        flank="Park",
        ground="open",
        screen=("building", 0),
    ),
    "coast": Biome(
        name="Coast",
        recipe=recipes.coast,
        description="Wheels must take the causeway over the island. Legs can wade to the far harbour.",
        titles=("Sound", "Narrows", "Strait", "Sands", "Reach", "Causeway"),
        centre="The Island",
        flank="Harbour",
        ground="open",
        screen=("forest", 1),
    ),
    "wasteland": Biome(
        name="Wasteland",
        recipe=recipes.wasteland,
        description="Two mesas overlook a dead town. Find the ramps, or find wings.",
        titles=("Flats", "Gulch", "Barrens", "Wash", "Scar", "Basin"),
        centre="The Ruins",
        flank="Mesa",
        ground="sand",
        screen=("wall", 0),
    ),
    "asteroid-field": Biome(
        name="Asteroid field",
        recipe=recipes.asteroid_field,
        description="Three mining stations hang among the rocks. Fly in through wreckage; land to hold.",
        titles=("Belt", "Drift", "Shoals", "Claim", "Cluster", "Scatter"),
        centre="The Refinery",
        flank="Dock",
        ground="void",
        screen=("wall", 0),
        environment="space",
    ),
}
