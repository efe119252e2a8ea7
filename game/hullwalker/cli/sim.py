"""`hullwalker sim`: battles between computer sides, with no window."""

import json
import os
from argparse import Namespace
from statistics import median

from msgspec import structs

from hullwalker.battle.battle import Battle
from hullwalker.battle.field import Field
from hullwalker.cli.sides import parse_sides
from hullwalker.errors import UserError
from hullwalker.scenario.scenario import Scenario
from hullwalker.sim.games import Game
from hullwalker.sim.series import fight_series
from hullwalker.sim.summary import DRAW, times_of, wins_of
from hullwalker.storage.content import shipped_content
from hullwalker.workshop.opening import open_to_play

_MOST_GAMES = 100_000


def run(options: Namespace) -> int:
    if not 1 <= options.games <= _MOST_GAMES:
        raise UserError(f"--games must be from 1 to {_MOST_GAMES:,}")
    if options.jobs is not None and options.jobs < 1:
        raise UserError("--jobs must be at least 1")
    content = shipped_content()
    scenario, _ = open_to_play(options.map, content)
    field = Field(scenario, content)
    Battle.start(field, options.seed).close()  # refuses a map that cannot be played, before any worker starts
    sides = parse_sides(options.sides, scenario, allow_human=False)
    seeds = range(options.seed, options.seed + options.games)
    games = list(fight_series(field, sides, seeds, options.jobs or os.cpu_count() or 1))
    if options.json:
        print(json.dumps(_as_json(sides, games)))
    else:
        _print_table(scenario, sides, games)
    return 0


def _as_json(sides: dict[int, str], games: list[Game]) -> dict[str, object]:
    keys = ("seed", "winner", "rounds", "digest", "events")
    return {
        "wins": wins_of(games, sides),
        "think_ms": {side: structs.asdict(times_of(games, side)) for side in sides},
        "games": [{key: getattr(game, key) for key in keys} for game in games],
    }


def _print_table(scenario: Scenario, sides: dict[int, str], games: list[Game]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    wins = {who: (str(count), f"{count / len(games):.0%}") for who, count in wins_of(games, sides).items()}
    figures = [Column(name, justify="right") for name in ("Wins", "Share", "Mean ms", "p95 ms", "Max ms")]
    table = Table("Side", "Player", *figures, box=None, pad_edge=False)
    for side, name in sides.items():
        times = (f"{time:.1f}" for time in structs.astuple(times_of(games, side)))
        table.add_row(scenario.side_name(side), name, *wins[str(side)], *times)
    table.add_row("Draws", "", *wins[DRAW])
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(scenario.title, style="bold")
    console.print(table)
    rounds = median(game.rounds for game in games)
    console.print(f"Games: {len(games)}. Median rounds: {rounds:g}. Times are for one activation.")
