"""`hullwalker map generate`: a fair random map."""

import argparse
import os
import random

from hullwalker.cli.map_size import parse_size
from hullwalker.errors import UserError
from hullwalker.grid.geometry import GridKind
from hullwalker.tiled.words import printable
from hullwalker.workshop.generator.biomes import BIOMES
from hullwalker.workshop.generator.generate import DEFAULT_SIZE, LEAST_SIZE, biome_id, generate_map

_SEEDS = 100_000


def run(options: argparse.Namespace) -> int:
    out = options.out
    grid: GridKind = options.grid or "hex"
    columns, rows = size = parse_size(options.size, DEFAULT_SIZE, least=LEAST_SIZE)
    seed = random.randrange(_SEEDS) if options.seed is None else options.seed
    # The seed picks the biome, so that a seed alone also gives the same map each time.
    biome = list(BIOMES)[seed % len(BIOMES)] if options.biome is None else biome_id(options.biome)
    if out.suffix.lower() != ".tmx":
        raise UserError(printable(f'"{out}" must end in .tmx'))
    if os.path.lexists(out):
        raise UserError(printable(f'"{out}" already exists; choose another name, or delete it first'))
    generate_map(out, seed, biome, grid, size)
    print(printable(f'Made "{out}" with --seed {seed} --biome {biome} --{grid} --size {columns}x{rows}'))
    return 0
