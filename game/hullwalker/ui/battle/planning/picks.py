"""Orders that need a cell picked: landing, skimming, a blast, sabotage."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from hullwalker.battle.commands import Bombard, Command, Land, Raid, Skim
from hullwalker.battle.components import Armament, Inside, Mounted
from hullwalker.battle.forecast import chance_to_pass, odds_of
from hullwalker.battle.impacts import Impact
from hullwalker.battle.lines import at_the_muzzle
from hullwalker.battle.refusals import NotBesideAHull, Refusal
from hullwalker.battle.ships.approach import Approach, build_landing, build_skim
from hullwalker.battle.ships.decks import deck_of, decks
from hullwalker.battle.stance import Stance
from hullwalker.battle.systems.blasts import build_bombardment
from hullwalker.battle.systems.ships.boarding import Struggle, build_struggle
from hullwalker.battle.world import World
from hullwalker.dice.odds import chance_to_make, chance_to_reach, spread_of
from hullwalker.dice.pool import Roll
from hullwalker.grid.geometry import Cell
from hullwalker.ui.battle import words

Pick = Literal["land", "skim", "sabotage"] | int
"""What the cell is for. A number is a weapon."""


class Choice(NamedTuple):
    command: Command
    chance: float
    lines: list[str]
    area: tuple[Cell, ...] = ()


def choices_for(world: World, stance: Stance, pick: Pick, surge: bool) -> dict[Cell, Choice]:
    if isinstance(pick, int):
        armament = world.get(pick, Armament)
        cells = world.grid.within(at_the_muzzle(world, stance, armament).cell, armament.weapon.ranges[-1])
        options = {cell: _bombardment(world, stance, Bombard(stance.unit, pick, cell)) for cell in cells}
    elif pick == "sabotage":
        mounts = deck_of(world, world.get(stance.unit, Inside).ship).items()
        options = {
            cell: raid_choice(world, stance, Raid(stance.unit, pick, deck.mount)) for cell, deck in mounts
        }
    else:
        options = approaches(world, stance, pick, surge)
    return {cell: choice for cell, choice in options.items() if isinstance(choice, Choice)}


def approaches(
    world: World, stance: Stance, kind: Literal["land", "skim"], surge: bool
) -> dict[Cell, Choice | Refusal]:
    """For each cell of a hull at or beside a stance."""
    order, build = (Land, build_landing) if kind == "land" else (Skim, build_skim)
    options: dict[Cell, Choice | Refusal] = {}
    for cell in (stance.cell, *world.grid.around(stance.cell)):
        if cell in decks(world):
            built = build(world, stance, cell, surge=surge)
            options[cell] = (
                built if isinstance(built, Refusal) else _approach(order(stance.unit, cell, surge), built)
            )
    return options


def best_of(options: Iterable[Choice | Refusal]) -> Choice | Refusal:
    options = list(options)
    choices = [option for option in options if isinstance(option, Choice)]
    return (
        max(choices, key=lambda choice: choice.chance) if choices else next(iter(options), NotBesideAHull())
    )


def raid_choice(world: World, stance: Stance, order: Raid) -> Choice | Refusal:
    struggle = build_struggle(world, stance, order)
    if not isinstance(struggle, Struggle):
        return struggle
    chance = chance_to_reach(spread_of(struggle.boarders), spread_of(struggle.crew))
    what = (
        order.mission
        if order.mount is None
        else f"{order.mission} the {world.get(order.mount, Mounted).name.lower()}"
    )
    rolls = f"brawling {struggle.boarders.pool} against the crew's {struggle.crew.pool}"
    return Choice(order, chance, [f"{words.percent(chance)} to {what}: {rolls}. A failure costs a point."])


def impact_lines(world: World, impacts: list[Impact]) -> list[str]:
    lines = []
    for target, contest in ((impact.target, impact.contest) for impact in impacts):
        odds = odds_of(contest, world.rules.grades)
        harm = f"{words.percent(odds.harm)} to harm, {odds.points:.1f} points on average"
        lines.append(f"{words.name_of(world, target.unit)}: {harm}.")
    return lines or ["Nothing is there now."]


def _approach(order: Land | Skim, approach: Approach) -> Choice:
    verb, check = type(order).__name__.lower(), approach.check
    if check is None:
        return Choice(order, 1, [f"It can {verb} on a friendly ship without a roll."])
    chance, base = chance_to_pass(check), check.difficulty - sum(amount for _, amount in check.hardships)
    workings = ", ".join([str(base), *(f"{amount:+} {name}" for name, amount in check.hardships)])
    line = f"{words.percent(chance)} to {verb}: {words.summed(check.dice)} against {check.difficulty}"
    return Choice(order, chance, [f"{line} ({workings})." if check.hardships else f"{line}."])


def _bombardment(world: World, stance: Stance, order: Bombard) -> Choice | Refusal:
    built = build_bombardment(world, stance, order)
    if isinstance(built, Refusal):
        return built
    chance, lines = 1.0, impact_lines(world, built.impacts)
    if built.attack:
        chance = chance_to_make(Roll(built.attack.pool), built.band.difficulty)
        roll = f"{words.summed(built.attack)} against {built.band.difficulty}"
        miss = f"A miss scatters {words.counted(built.band.scatter, 'cell')}. On target:"
        lines.insert(
            0,
            f"{words.percent(chance)} on target: {roll}. {miss}",
        )
    return Choice(order, chance, lines, tuple(built.area))
