"""Does landing pay? Veterans fight `hull-assault` twice on each seed; the second time, side 1 may not land.

python tools/landing_trial.py --games 100
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from msgspec.structs import replace

from hullwalker.battle.battle import Battle
from hullwalker.battle.components import Affliction, Conditions, Stats
from hullwalker.battle.field import Field
from hullwalker.battle.world import World
from hullwalker.content.rules import Condition
from hullwalker.sim.games import Game, play_out
from hullwalker.sim.summary import DRAW, wins_of
from hullwalker.storage.content import shipped_content
from hullwalker.tiled.shelf import open_map

ATTACKERS = 1
SIDES = {1: "veteran", 2: "veteran"}
BAN = Condition(name="forbidden to land", forbids=("land",), lasting=True)


@cache
def trial_field() -> Field:
    content = shipped_content()
    rules = replace(content.rules, conditions=content.rules.conditions | {BAN.name: BAN})
    return Field(open_map("hull-assault", content)[0], replace(content, rules=rules))


def start(seed: int, *, may_land: bool) -> Battle:
    with Battle.start(trial_field(), seed) as battle:
        state = battle.state()
    with World(trial_field(), state.entities) as world:
        for unit, stats in world.each(Stats):
            if stats.side == ATTACKERS and not may_land:
                world.put(
                    unit, Conditions((*world.get(unit, Conditions).afflictions, Affliction(BAN.name, None)))
                )
        return Battle(trial_field(), replace(state, entities=world.snapshot()))


def fight(seed: int, *, may_land: bool) -> Game:
    with start(seed, may_land=may_land) as battle:
        return play_out(battle, SIDES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="how many of each (default: 100)")
    parser.add_argument("--seed", type=int, default=1, help="the first game's seed (default: 1)")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")
    seeds = range(options.seed, options.seed + options.games)
    with ProcessPoolExecutor() as pool:
        for name, may_land in (("Allowed to land", True), ("Forbidden to land", False)):
            wins = wins_of(list(pool.map(partial(fight, may_land=may_land), seeds)), SIDES)
            won = wins[str(ATTACKERS)]
            print(f"{name}: won {won} of {len(seeds)} ({won / len(seeds):.0%}), drew {wins[DRAW]}")


if __name__ == "__main__":
    main()
