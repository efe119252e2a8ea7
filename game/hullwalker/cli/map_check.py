"""`hullwalker map check`: every problem of a map, and what the game makes of it."""

import argparse
import json
from collections import Counter

from hullwalker.errors import UserError
from hullwalker.scenario.scenario import Scenario
from hullwalker.storage.content import shipped_content
from hullwalker.tiled.problems import Problem
from hullwalker.tiled.reader import MapReport
from hullwalker.tiled.shelf import find_map
from hullwalker.workshop.opening import review_map

_COLOURS = {"error": "bold red", "warning": "yellow"}


def run(options: argparse.Namespace) -> int:
    content = shipped_content()
    try:
        report = review_map(find_map(options.map), content)
    except UserError as error:
        report = MapReport(None, None, (Problem("error", str(error)),))
    if options.json:
        print(json.dumps(_as_json(report)))
    else:
        _print(report)
    return 0 if report.ok else 1


def _as_json(report: MapReport) -> dict[str, object]:
    problems = [{"severity": problem.severity, "message": problem.message} for problem in report.problems]
    if (scenario := report.scenario) is None:
        return {"ok": False, "title": None, "grid": None, "cells": [], "units": [], "problems": problems}
    layout = scenario.board.layout
    cells = [
        {"col": col, "row": row, "terrain": site.terrain, "height": site.height}
        for site in scenario.board.sites
        for col, row in [layout.label(site.cell)]
    ]
    units = [
        {"unit": placement.unit, "side": placement.side, "col": col, "row": row}
        for placement in scenario.units
        for col, row in [layout.label(placement.cell)]
    ]
    summary = {"ok": True, "title": scenario.title, "grid": layout.grid.kind}
    return summary | {"cells": cells, "units": units, "problems": problems}


def _print(report: MapReport) -> None:
    from rich.console import Console
    from rich.text import Text

    console = Console(soft_wrap=True)
    lines = [
        Text.assemble((problem.severity, _COLOURS[problem.severity]), ": ", problem.message)
        for problem in report.problems
    ]
    lines += map(Text, _summary(report.scenario) if report.scenario else ["The map cannot be played."])
    for line in lines:
        console.print(line)


def _summary(scenario: Scenario) -> list[str]:
    board = scenario.board
    lines = [
        f"{scenario.title}: {len(board.sites)} {board.layout.grid.kind} cells, {scenario.rounds} rounds",
        f"  Terrain: {_tally([site.terrain for site in board.sites])}",
    ]
    for side in scenario.sides:
        force = [placement.unit for placement in scenario.units if placement.side == side]
        lines.append(f"  {scenario.side_name(side)}: {_tally(force)}")
    for deployment in scenario.deployments:
        lines.append(f"  {scenario.side_name(deployment.side)} deploys: cells {len(deployment.cells)}")
    for objective in scenario.objectives:
        name, cells = objective.name or "an area", len(objective.cells)
        lines.append(f"  Hold {name}: cells {cells}, points {objective.points}")
    return lines


def _tally(names: list[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in Counter(names).most_common())
