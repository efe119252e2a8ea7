"""Skill pools, each with the name of everything that changed it."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from hullwalker.battle.occupancy import neighbours
from hullwalker.battle.stance import Stance
from hullwalker.battle.strides import Risk
from hullwalker.battle.world import World
from hullwalker.dice.pool import Pool, Roll

Modifier = tuple[str, int]
"""A name, and the dice or difficulty that it adds."""


class Tally(Struct, frozen=True):
    """A pool, and how it came about."""

    base: Pool
    modifiers: tuple[Modifier, ...]
    pool: Pool


def tally(base: Pool, modifiers: Iterable[Modifier]) -> Tally:
    counted = tuple([modifier for modifier in modifiers if modifier[1]])
    return Tally(base, counted, base.plus(sum([dice for _, dice in counted])))


def strain(stance: Stance, skill: Literal["attack", "dodge", "control", "other_skills"]) -> list[Modifier]:
    """What tempo, conditions and lost parts do to a skill."""
    tempo = stance.tempo
    return [
        (f"tempo {tempo}", 1 - tempo),
        *[(effect.name, getattr(effect, skill)) for effect in stance.effects],
    ]


def dodge_of(stance: Stance, *more: Modifier) -> Tally:
    return tally(stance.crew.pilot.piloting + stance.maneuver, [*strain(stance, "dodge"), *more])


def wits_of(stance: Stance) -> Pool:
    return stance.crew.pilot.wits.plus(sum(effect.wits for effect in stance.effects))


class ControlCheck(Struct, frozen=True):
    cause: str
    dice: Tally
    roll: Roll
    difficulty: int
    hardships: tuple[Modifier, ...]


def control_check(world: World, stance: Stance, risk: Risk, *, surge: bool = False) -> ControlCheck:
    numbers, weather = world.rules.control, world.field.scenario.weather
    beside_enemy = any(other.side != stance.side for other in neighbours(world, stance))
    hardships = [
        (risk.cause, risk.difficulty),
        (weather, numbers.weather.get(weather, 0)),
        ("beside an enemy", numbers.beside_enemy * beside_enemy),
        *[(effect.name, effect.control_difficulty) for effect in stance.effects],
    ]
    return piloting_check(stance, risk.cause, numbers.difficulty, hardships, surge=surge)


def piloting_check(
    stance: Stance, cause: str, difficulty: int, hardships: list[Modifier], *, surge: bool
) -> ControlCheck:
    dice = tally(stance.crew.pilot.piloting + stance.maneuver, [*strain(stance, "control"), ("surge", surge)])
    return ControlCheck(
        cause,
        dice,
        Roll(dice.pool, wild=1 + surge),
        difficulty + sum(amount for _, amount in hardships),
        tuple(hardship for hardship in hardships if hardship[1]),
    )
