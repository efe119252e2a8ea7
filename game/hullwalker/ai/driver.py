"""Lets an opponent play, through the same door as a player."""

from collections.abc import Iterator

from hullwalker.ai.opponents import OPPONENTS
from hullwalker.battle.battle import Battle, Step
from hullwalker.battle.commands import EndActivation
from hullwalker.battle.systems.turns import ready_units
from hullwalker.dice.roller import Roller


def take_activation(battle: Battle, name: str) -> Iterator[Step | None]:
    """Play one activation, or the Pass, of the side whose turn it is. None is a pause in its thinking."""
    view = battle.view(battle.turn.side)
    # Seeded from what a save holds, so that a loaded battle goes on as it would have.
    whims = Roller(f"opponent/{battle.seed}/{len(battle.log)}")
    for command in OPPONENTS[name].mind()(view, whims):
        yield battle.do(command) if command else None
        if command and (battle.turn.active is None or battle.outcome):
            return
    yield battle.do(EndActivation(ready_units(view)[0]))
