"""All the dice of one shot, under the caps that scale gives them."""

from msgspec import Struct

from hullwalker.battle.ships.screens import Screen
from hullwalker.content.rules import Caps
from hullwalker.content.terms import Scale
from hullwalker.dice.pool import FACES, Pool, Roll

NO_DICE = Pool(0)


class Defence(Struct, frozen=True):
    """Point defence against a volley."""

    weapon: int
    roll: Roll
    step: int

    def extra_dice(self, defence: int, volley: int) -> int | None:
        """None if it loses. A win stops one missile, and as many more as these dice show."""
        return (defence - volley) // self.step if defence >= volley else None


class Contest(Struct, frozen=True, cache_hash=True):
    """A shot's odds follow from this alone."""

    attack: Roll
    dodge: Roll
    difficulty: int
    evading: bool
    cover: Roll
    damage: Roll
    body: Roll
    covered_body: Roll
    certain: bool = False
    """It hits without a roll."""
    missiles: int = 0
    defence: Defence | None = None
    screen: Screen | None = None
    strays: bool = False
    """There are walkers on the section, and a hit may turn on one of them."""
    times: int = 1
    """It does this many times a grade's points."""

    def bar(self, dodge: int) -> int:
        return self.difficulty + dodge if self.evading else max(self.difficulty, dodge)


def turns_a_shot(face: int) -> bool:
    return face % 2 == 0


CHANCE_TO_STRAY = sum(map(turns_a_shot, range(1, FACES + 1))) / FACES


def capped_contest(
    caps: Caps,
    weapon: Scale,
    target: Scale,
    *,
    damage: Pool,
    body: Pool,
    attack: Pool = NO_DICE,
    dodge: Pool = NO_DICE,
    difficulty: int = 0,
    evading: bool = False,
    cover: Pool = NO_DICE,
    cover_strength: Pool = NO_DICE,
    wild: int = 1,
) -> Contest:
    """Put each pool under the cap that the two scales give it."""
    resist = caps.resist[weapon][target]
    return Contest(
        attack=Roll(attack, caps.hit[weapon][target], wild),
        dodge=Roll(dodge, caps.dodge[weapon][target]),
        difficulty=difficulty,
        evading=evading,
        cover=Roll(cover, wild=0),
        damage=Roll(damage, caps.damage[weapon][target]),
        body=Roll(body, resist),
        covered_body=Roll(body + cover_strength, resist),
    )
