"""`hullwalker map list`: the shipped maps, and the player's own."""

import argparse
import json
import sys

from hullwalker.errors import UserError
from hullwalker.storage.content import shipped_content
from hullwalker.tiled.shelf import own_maps, shipped_maps
from hullwalker.workshop.opening import open_to_play


def run(options: argparse.Namespace) -> int:
    entries = []
    for map_id, path in (shipped_maps() | own_maps()).items():
        try:
            scenario, _ = open_to_play(path, shipped_content())
        except UserError as error:  # one broken map hides no other
            print(f"hullwalker: {error}", file=sys.stderr)
            continue
        grid, sides = scenario.board.layout.grid.kind, len(scenario.sides)
        entries.append(
            {"id": map_id, "title": scenario.title, "grid": grid, "sides": sides, "path": str(path)}
        )
    if options.json:
        print(json.dumps(entries))
    else:
        _print_table(entries)
    return 0


def _print_table(entries: list[dict[str, object]]) -> None:
    from rich.console import Console
    from rich.table import Table

    columns = ("id", "title", "grid", "sides")
    table = Table(*(column.capitalize() for column in columns), box=None, pad_edge=False)
    for entry in entries:
        table.add_row(*(str(entry[column]) for column in columns))
    Console(markup=False, emoji=False, highlight=False).print(table)
