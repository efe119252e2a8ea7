"""`hullwalker map list`: the shipped maps."""

import argparse
import json

from hullwalker.storage.content import shipped_content
from hullwalker.tiled.shelf import open_map, shipped_maps


def run(options: argparse.Namespace) -> int:
    entries = []
    for map_id, path in shipped_maps().items():
        scenario, _ = open_map(path, shipped_content())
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
