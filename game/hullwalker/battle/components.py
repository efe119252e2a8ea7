"""The whole state of a battle: small frozen records with no behaviour."""

from msgspec import Struct

from hullwalker.content.terms import Part, Scale
from hullwalker.content.units import Hardpoint, Mode, Pilot, Weapon
from hullwalker.dice.pool import Pool
from hullwalker.grid.geometry import Cell
from hullwalker.scenario.scenario import Objective


class Component(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


# Units


class Stats(Component, frozen=True):
    chassis: str
    call_sign: str
    side: int
    scale: Scale
    cost: int


class Crew(Component, frozen=True):
    pilot: Pilot
    surge: int


class Modes(Component, frozen=True):
    available: tuple[Mode, ...]
    current: str


class Parts(Component, frozen=True):
    full: dict[Part, int]
    left: dict[Part, int]


class Hardpoints(Component, frozen=True):
    weapons: tuple[int, ...]


class Position(Component, frozen=True):
    cell: Cell
    facing: int


class Activation(Component, frozen=True):
    """A unit's present activation, or else its last, whose tempo it still bears."""

    origin: Cell
    modes: tuple[str, ...]
    """Each mode that it has been in, in order."""
    spent: int = 0
    """Quarters of a move point."""
    cells: int = 0
    flown: int = 0
    """Those of its cells that it entered in the air."""
    run: int = 0
    """Cells entered since its last free facing step."""
    actions: int = 0
    boosts: int = 0
    fired: tuple[int, ...] = ()
    planned_tempo: int = 0
    locked: bool = False
    evading: bool = False
    aimed: bool = False
    """It took the Aim action."""
    aiming: bool = False
    """It took the Aim action the time before."""
    over: bool = False


class Waiting(Component, frozen=True):
    """It has yet to activate this round."""


class Affliction(Struct, frozen=True):
    condition: str
    activations: int | None
    """How many more of the unit's activations must end before it does; None for never."""


class Conditions(Component, frozen=True):
    afflictions: tuple[Affliction, ...] = ()


class Overloading(Component, frozen=True):
    rounds: int
    damage: Pool


class Key(Component, frozen=True):
    """Its side is out if it is lost."""


class Wreck(Component, frozen=True):
    """What a wrecked unit has in place of a Position."""

    cell: Cell
    facing: int


# Weapons


class Armament(Component, frozen=True):
    weapon: Weapon
    hardpoint: Hardpoint


class Ammo(Component, frozen=True):
    rounds: int


class Unloaded(Component, frozen=True):
    """It needs a Reload."""


# Objectives, sides and the battle itself


class Hold(Component, frozen=True):
    objective: Objective


class Standing(Component, frozen=True):
    """A side's fortunes. A side's entity is its number."""

    objective_points: int = 0
    out: str | None = None
    """Why it has left the battle."""


class Turn(Component, frozen=True):
    round: int
    order: tuple[int, ...]
    side: int
    activations: int
    """How many units the side may yet activate before the turn moves on."""
    may_pass: bool
    """Whether the first side in the order still has its pass."""
    active: int | None = None


class Outcome(Component, frozen=True):
    winner: int | None
    on_points: bool


AnyComponent = (
    Stats
    | Crew
    | Modes
    | Parts
    | Hardpoints
    | Position
    | Activation
    | Waiting
    | Conditions
    | Overloading
    | Key
    | Wreck
    | Armament
    | Ammo
    | Unloaded
    | Hold
    | Standing
    | Turn
    | Outcome
)
