"""Parses the command line and hands over to one command's module."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from hullwalker.errors import UserError

_MAP_HELP = "a Tiled map's path, or a shipped map's id"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see `{self.prog} --help`)")


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        options = _parser().parse_args(arguments)
        if [] in vars(options).values():  # how Python 3.11 parses `--option=--`
            raise UserError('"--" is not a value that any option takes')
        status: int = import_module(f"hullwalker.cli.{options.module}").run(options)
        sys.stdout.flush()
    except BrokenPipeError:  # as with `| head`; this keeps Python from complaining as it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except UserError as error:
        print(f"hullwalker: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="hullwalker", description="A tactics game of transforming mecha.")
    parser.set_defaults(module="menu")
    commands = parser.add_subparsers(title="commands (with none, the game opens)", metavar="COMMAND")
    _add_play(commands.add_parser("play", help="go straight into a battle"))
    _add_sim(commands.add_parser("sim", help="fight battles between computer sides, with no window"))
    _add_odds(commands.add_parser("odds", help="the exact odds of one attack"))
    _add_map(commands.add_parser("map", help="make, list, check and draw maps"))
    return parser


def _add_play(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(module="play")
    parser.add_argument("map", metavar="MAP", help=_MAP_HELP)
    parser.add_argument("--sides", help="who plays each side (default: human,veteran)")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same dice")
    parser.add_argument("--watch", action="store_true", help="start again whenever the map is saved in Tiled")


def _add_sim(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(module="sim")
    parser.add_argument("map", metavar="MAP", help=_MAP_HELP)
    parser.add_argument("--sides", help="who plays each side, such as veteran,rusher (default: veterans)")
    parser.add_argument("--games", type=int, default=20, metavar="N", help="how many (default: 20)")
    parser.add_argument("--seed", type=int, default=1, metavar="S", help="the first game's seed (default: 1)")
    parser.add_argument("--jobs", type=int, metavar="J", help="how many processes (default: one a core)")
    _add_json(parser)


def _add_odds(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(module="odds")
    for roll in ("attack", "dodge", "damage", "body"):
        parser.add_argument(f"--{roll}", required=True, metavar="POOL", help=f"the {roll} pool, such as 7D+1")
    parser.add_argument("--difficulty", type=int, required=True, metavar="N", help="5, 10, 15 or 20 by range")
    for whose in ("weapon", "target"):
        parser.add_argument(
            f"--{whose}",
            default="mecha",
            metavar="SCALE",
            help="trooper, striker, mecha (default) or capital",
        )
    parser.add_argument("--evading", action="store_true", help="the dodge is added to the difficulty")
    parser.add_argument("--cover", metavar="POOL", help="the cover's dice")
    parser.add_argument("--cover-strength", metavar="POOL", help="what the cover adds to the body")
    _add_json(parser)


def _add_map(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    listing = actions.add_parser("list", help="list the shipped maps, and those in your own folder")
    listing.set_defaults(module="map_list")
    _add_json(listing)

    new = actions.add_parser("new", help="make a folder that opens in Tiled, ready to paint")
    new.set_defaults(module="map_new")
    new.add_argument(
        "name", type=Path, metavar="NAME", help="the folder to make; its last part names the map"
    )
    _add_shape(new)
    new.add_argument("--space", action="store_true", help="start with open space, not ground")
    new.add_argument(
        "--refresh", action="store_true", help="rewrite only the generated files, for a new machine or roster"
    )

    generate = actions.add_parser("generate", help="make a fair random map, as an ordinary Tiled file")
    generate.set_defaults(module="map_generate")
    generate.add_argument("out", type=Path, metavar="OUT.tmx")
    generate.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same map")
    generate.add_argument(
        "--biome", metavar="NAME", help="farmland, city, coast, wasteland or asteroid-field"
    )
    _add_shape(generate)

    check = actions.add_parser("check", help="list every problem of a map")
    check.set_defaults(module="map_check")
    check.add_argument("map", metavar="MAP", help=_MAP_HELP)
    _add_json(check)

    render = actions.add_parser("render", help="draw a map to a PNG file")
    render.set_defaults(module="map_render")
    render.add_argument("map", metavar="MAP", help=_MAP_HELP)
    render.add_argument("out", type=Path, metavar="OUT.png")
    render.add_argument("--plain", action="store_true", help="draw only the tiles, as Tiled does")


def _add_shape(parser: argparse.ArgumentParser) -> None:
    grids = parser.add_mutually_exclusive_group()
    grids.add_argument("--hex", dest="grid", action="store_const", const="hex", help="hexes (the default)")
    grids.add_argument("--square", dest="grid", action="store_const", const="square", help="squares")
    parser.add_argument("--size", metavar="WxH", help="columns and rows, such as 24x18")


def _add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON and nothing else")
