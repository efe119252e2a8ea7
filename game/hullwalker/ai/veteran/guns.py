"""What a unit can fire in one activation, and what each length of burst would do."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from math import fsum

from msgspec import Struct
from msgspec.structs import replace

from hullwalker.battle.components import Armament
from hullwalker.battle.contests import Contest
from hullwalker.battle.forecast import odds_of
from hullwalker.battle.refusals import NeedsReload
from hullwalker.battle.stance import Stance
from hullwalker.battle.systems.weapons import check_ready, weapons_of
from hullwalker.battle.world import World
from hullwalker.content.rules import Grade

_WORTH_A_SHOT = 0.02


class Gun(Struct, frozen=True, cache_hash=True):
    weapon: int
    armament: Armament
    shots: int
    unloaded: bool


class Salvo(Struct, frozen=True):
    guns: tuple[Gun, ...]
    """One for each shot."""
    actions: int
    """Its shots, and the Reloads that they need."""
    points: float


def guns_of(world: World, stance: Stance) -> tuple[Gun, ...]:
    """The weapons that can fire, if only after a Reload."""
    guns = []
    for weapon, armament in weapons_of(world, stance.unit):
        for shots in range(armament.weapon.rate, 0, -1):
            refusal = check_ready(world, stance, weapon, shots)
            if refusal is None or (shots == 1 and isinstance(refusal, NeedsReload)):
                guns.append(Gun(weapon, armament, shots, unloaded=refusal is not None))
                break
    return tuple(guns)


def salvos(
    contests: Mapping[Gun, Contest], grades: tuple[Grade, ...], haste: Sequence[int]
) -> Iterator[Salvo]:
    """Ever longer salvos from the best guns. One of `n` actions loses `haste[n - 1]` dice from each shot."""
    points = {
        gun: _points_by_haste(contest, grades, max(haste, default=0)) for gun, contest in contests.items()
    }
    fired: tuple[Gun, ...] = ()
    actions = 0
    for gun in sorted(points, key=lambda gun: -points[gun][0] / (1 + gun.unloaded)):
        for _ in range(gun.shots):
            longer = actions + 1 + gun.unloaded
            if longer > len(haste) or points[gun][haste[longer - 1]] < _WORTH_A_SHOT:
                break
            fired, actions = (*fired, gun), longer
            each = [points[shot][haste[actions - 1]] for shot in fired]
            if all(each):
                yield Salvo(fired, actions, fsum(each))


@lru_cache(maxsize=8192)
def _points_by_haste(contest: Contest, grades: tuple[Grade, ...], most: int) -> list[float]:
    """Mean points with 0 to `most` fewer dice; rounded, since numpy's last digits differ by processor."""
    rolls = [contest.attack._replace(pool=contest.attack.pool.plus(-dice)) for dice in range(most + 1)]
    return [round(odds_of(replace(contest, attack=roll), grades).points, 3) for roll in rolls]
