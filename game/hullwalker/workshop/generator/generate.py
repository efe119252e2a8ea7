"""From a seed to a Tiled file."""

from pathlib import Path

from hullwalker.errors import UserError
from hullwalker.grid.geometry import Cell, GridKind
from hullwalker.storage.files import write_whole
from hullwalker.tiled.words import folded, printable, quoted, suggestion
from hullwalker.workshop.generator.biomes import BIOMES, Biome
from hullwalker.workshop.generator.canvas import Canvas
from hullwalker.workshop.generator.luck import Luck
from hullwalker.workshop.generator.routes import FIRM, WATERS, connect
from hullwalker.workshop.generator.screens import screen_camps
from hullwalker.workshop.writer import LAYOUTS, Draft, Marker, Value, install_tilesets, tmx_of, writing

DEFAULT_SIZE = 21, 15
LEAST_SIZE = 14, 10

_BEDS = ("open", "sand", "mud", *WATERS)
_STEMS = "Alder Ash Bram Cinder Cold Corv Dun Elder Fallow Gale Harrow Heron Marl Oster Rook Sable Thorn Wen"
_ENDINGS = "by combe den fell ford gate holt ley mere stead ton wick"


def generate_map(
    path: Path, seed: int, biome: str, grid: GridKind, size: tuple[int, int] | None = None
) -> None:
    """Write a map, replacing any file at `path`, and put the tilesets beside it."""
    text = tmx_of(draft_map(seed, biome, grid, size or DEFAULT_SIZE))
    with writing(path):
        install_tilesets(path.parent)
        write_whole(path, text, durable=False)


def biome_id(name: str) -> str:
    if folded(name) not in BIOMES:
        raise UserError(printable(f"no biome {quoted(name)}; {suggestion(name, BIOMES)}"))
    return folded(name)


def draft_map(seed: int, biome_name: str, grid: GridKind, size: tuple[int, int]) -> Draft:
    biome = BIOMES[biome_id(biome_name)]
    luck = Luck(f"{biome.name} {seed}")
    properties: dict[str, Value] = {
        "title": f"{luck.pick(_STEMS.split())}{luck.pick(_ENDINGS.split())} {luck.pick(biome.titles)}",
        "description": biome.description,
        "environment": biome.environment,
        "rounds": 6 + size[0] // 5,
    }
    canvas = Canvas(LAYOUTS[grid], size, luck)
    centre, flank = _landscape(canvas, biome)

    label, beds = canvas.layout.label, _BEDS if biome.environment == "ground" else ("void",)
    terrain = {label(cell): name for cell, name in canvas.terrain.items()}
    return Draft(
        grid,
        size,
        ground={place: name if name in beds else biome.ground for place, name in terrain.items()},
        features={place: name for place, name in terrain.items() if name not in beds},
        heights={label(cell): height for cell, height in canvas.height.items()},
        properties=properties,
        markers=_markers(canvas, biome, centre, flank),
        seed=seed,
    )


def _landscape(canvas: Canvas, biome: Biome) -> tuple[list[Cell], list[Cell]]:
    """Follow the recipe, then make the result fit to fight on. Returns the centre and western objectives."""
    flank = canvas.disc(biome.recipe(canvas), 1.15)
    centre = canvas.heart
    canvas.paint(canvas.camp, height=0)
    if biome.environment == "space":
        canvas.paint(canvas.camp, biome.ground)
        spared = canvas.with_twins(canvas.camp) + canvas.only(canvas.points, *FIRM, "building")
    else:
        canvas.paint(canvas.only(canvas.camp, "building", "wall", "mud", "rough", *WATERS), biome.ground)
        canvas.paint(canvas.only(centre + flank, "building", "wall"), biome.ground)
        centre, flank = canvas.only(centre, *FIRM), canvas.only(flank, *FIRM)
        spared = connect(canvas, [centre, flank, [canvas.twin(cell) for cell in flank]])
    screen_camps(canvas, spared, *biome.screen)
    return centre, flank


def _markers(canvas: Canvas, biome: Biome, centre: list[Cell], flank: list[Cell]) -> list[Marker]:
    def marker(kind: str, cells: list[Cell], name: str, /, **properties: Value) -> Marker:
        return Marker(kind, [canvas.layout.label(cell) for cell in cells], name, properties)

    return [
        marker("Deploy", canvas.camp, "West", side=1),
        marker("Deploy", [canvas.twin(cell) for cell in canvas.camp], "East", side=2),
        marker("Objective", centre, biome.centre, kind="hold"),
        marker("Objective", flank, f"West {biome.flank}", kind="hold"),
        marker("Objective", [canvas.twin(cell) for cell in flank], f"East {biome.flank}", kind="hold"),
    ]
