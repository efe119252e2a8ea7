"""Everything that can happen, with the dice that decided it."""

import re

from msgspec import Struct

from hullwalker.content.terms import Mission, Part, Spread
from hullwalker.dice.roller import Throw
from hullwalker.grid.geometry import Cell


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(Struct, frozen=True, tag=_snake_case):
    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)


class UnitEvent(Event, frozen=True):
    unit: int


# Rounds and sides


class InitiativeRolled(Event, frozen=True):
    side: int
    throw: Throw


class RoundStarted(Event, frozen=True):
    round: int
    order: tuple[int, ...]


class RoundEnded(Event, frozen=True):
    round: int


class TurnStarted(Event, frozen=True):
    side: int


class Passed(Event, frozen=True):
    side: int


class Scored(Event, frozen=True):
    side: int
    objective: int
    points: int


class SideOut(Event, frozen=True):
    side: int
    reason: str


class BattleEnded(Event, frozen=True):
    winner: int | None


# Activations


class ActivationStarted(UnitEvent, frozen=True):
    pass


class ActivationEnded(UnitEvent, frozen=True):
    pass


class TempoLocked(UnitEvent, frozen=True):
    tempo: int


class Boosted(UnitEvent, frozen=True):
    pass


class Aimed(UnitEvent, frozen=True):
    pass


class Evaded(UnitEvent, frozen=True):
    pass


class Reloaded(UnitEvent, frozen=True):
    weapon: int


class Converted(UnitEvent, frozen=True):
    before: str
    after: str


class Surged(UnitEvent, frozen=True):
    to_survive: bool


# Moving


class Moved(UnitEvent, frozen=True):
    """One step or one turn."""

    cell: Cell
    facing: int


class Displaced(UnitEvent, frozen=True):
    """Moved against its will."""

    cell: Cell
    facing: int


class Jumped(UnitEvent, frozen=True):
    levels: int


class ControlChecked(UnitEvent, frozen=True):
    cause: str
    throw: Throw
    difficulty: int


class LostControl(UnitEvent, frozen=True):
    mishap: str


class Collided(UnitEvent, frozen=True):
    cell: Cell


class Fell(UnitEvent, frozen=True):
    pass


# Fighting


class Fired(UnitEvent, frozen=True):
    target: int
    weapon: int
    attack: Throw | None
    """None, with the dodge, for a shot that hits without a roll."""
    dodge: Throw | None
    bar: int
    hit: bool
    cover: Throw | None = None
    through_cover: bool = False
    missiles: int = 0
    cell: Cell | None = None
    """Where it strikes a hull."""
    dodging: tuple[tuple[str, int], ...] = ()
    """What changed the target's dodge."""


class DamageRolled(UnitEvent, frozen=True):
    damage: Throw
    body: Throw
    grade: str | None


class Damaged(UnitEvent, frozen=True):
    part: Part
    points: int
    """What the part took."""
    overflow: int = 0
    """What went on to the core."""


class PartLost(UnitEvent, frozen=True):
    part: Part


class CriticalRolled(UnitEvent, frozen=True):
    die: int
    critical: str


class Afflicted(UnitEvent, frozen=True):
    condition: str


class Battered(UnitEvent, frozen=True):
    """The last hit of a burst, a collision or a fall has been dealt with."""


class OverloadCounted(UnitEvent, frozen=True):
    rounds: int


class Exploded(UnitEvent, frozen=True):
    pass


class Wrecked(UnitEvent, frozen=True):
    excess: int = 0
    """The points left over from the hit."""


class Intercepted(UnitEvent, frozen=True):
    """Point defence fired at a volley."""

    weapon: int
    throw: Throw
    stopped: int


class Bombarded(UnitEvent, frozen=True):
    weapon: int
    attack: Throw | None
    difficulty: int
    cell: Cell
    """Where it came down."""
    cells: tuple[Cell, ...]


# Ships


class Sailed(UnitEvent, frozen=True):
    """A step, a turn or a conversion, with each rider's new cell and facing."""

    cell: Cell
    facing: int
    mode: str
    riders: tuple[tuple[int, Cell, int], ...] = ()


class SectionLost(UnitEvent, frozen=True):
    cells: tuple[Cell, ...]


class MountLost(UnitEvent, frozen=True):
    pass


class MountDisabled(UnitEvent, frozen=True):
    pass


class Screened(UnitEvent, frozen=True):
    barrier: str
    soaked: int


class DomeOrdered(UnitEvent, frozen=True):
    up: bool


class DomeChanged(UnitEvent, frozen=True):
    up: bool


class DomeOverloaded(UnitEvent, frozen=True):
    load: int


class CannonDeployed(UnitEvent, frozen=True):
    pass


class CannonCharged(UnitEvent, frozen=True):
    spread: Spread


class CannonFired(UnitEvent, frozen=True):
    spread: Spread
    cells: tuple[Cell, ...]


class ConversionBegun(UnitEvent, frozen=True):
    mode: str


class Punched(UnitEvent, frozen=True):
    target: int


class Launched(UnitEvent, frozen=True):
    mode: str
    cell: Cell
    facing: int


class Recovered(UnitEvent, frozen=True):
    pass


# On and in ships


class Skimmed(UnitEvent, frozen=True):
    target: int


class HullLanded(UnitEvent, frozen=True):
    target: int


class WavedOff(UnitEvent, frozen=True):
    pass


class Strayed(UnitEvent, frozen=True):
    """A shot meant for something else came at this walker or section."""

    dodge: Throw | None
    hit: bool


class ChargeSet(UnitEvent, frozen=True):
    pass


class DefuseTried(UnitEvent, frozen=True):
    throw: Throw
    success: bool


class ChargeExploded(UnitEvent, frozen=True):
    cell: Cell


class Raided(UnitEvent, frozen=True):
    target: int
    mission: Mission
    throw: Throw
    crew: Throw
    success: bool


class Captured(UnitEvent, frozen=True):
    side: int


AnyEvent = (
    InitiativeRolled
    | RoundStarted
    | RoundEnded
    | TurnStarted
    | Passed
    | Scored
    | SideOut
    | BattleEnded
    | ActivationStarted
    | ActivationEnded
    | TempoLocked
    | Boosted
    | Aimed
    | Evaded
    | Reloaded
    | Converted
    | Surged
    | Moved
    | Displaced
    | Jumped
    | ControlChecked
    | LostControl
    | Collided
    | Fell
    | Fired
    | DamageRolled
    | Damaged
    | PartLost
    | CriticalRolled
    | Afflicted
    | Battered
    | OverloadCounted
    | Exploded
    | Wrecked
    | Intercepted
    | Bombarded
    | Sailed
    | SectionLost
    | MountLost
    | MountDisabled
    | Screened
    | DomeOrdered
    | DomeChanged
    | DomeOverloaded
    | CannonDeployed
    | CannonCharged
    | CannonFired
    | ConversionBegun
    | Punched
    | Launched
    | Recovered
    | Skimmed
    | HullLanded
    | WavedOff
    | Strayed
    | ChargeSet
    | DefuseTried
    | ChargeExploded
    | Raided
    | Captured
)
