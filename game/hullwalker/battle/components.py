"""The whole state of a battle: small frozen records with no behaviour."""

from msgspec import Struct

from hullwalker.content.terms import Bearing, Part, Scale, SectionName, Spread, UnitTrait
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
    """Each weapon that it has fired, and each mount or section that a ship has used."""
    planned_tempo: int = 0
    locked: bool = False
    evading: bool = False
    aimed: bool = False
    """It took the Aim action."""
    aiming: bool = False
    """It took the Aim action the time before."""
    evaded_before: bool = False
    stopped: bool = False
    """A ship that has charged its cannon neither steps nor turns."""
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


class Traits(Component, frozen=True):
    names: tuple[UnitTrait, ...]


class Defended(Component, frozen=True):
    """It has used its point defence this round."""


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
    berth: int | None = None
    """Where it stands, if it is a ship's mount."""
    arcs: tuple[tuple[str, tuple[Bearing, ...]], ...] = ()
    """A mount's bearings in each mode in which it does not fire all round."""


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


# Ships. A ship's entity is also its core section; the other sections and the mounts have their own.


class Hull(Component, frozen=True):
    """A berth is an index into `sections`, `mounts` and each plan: one place on the deck, in any mode."""

    ship: int
    sections: tuple[int, ...]
    mounts: tuple[int | None, ...]
    plans: dict[str, tuple[Cell, ...]]
    lost: tuple[int, ...] = ()
    """The sections that have broken away."""


class Section(Component, frozen=True):
    ship: int
    name: SectionName


class Mounted(Component, frozen=True):
    ship: int
    berth: int
    name: str
    look: str
    body: Pool


class Disabled(Component, frozen=True):
    """A mount that is dead until the end of its ship's next activation."""


class Engine(Component, frozen=True):
    pass


class Sensors(Component, frozen=True):
    dice: int


class Hangar(Component, frozen=True):
    pass


class MainCannon(Component, frozen=True):
    deployed: bool = False
    charged: Spread | None = None
    recharge: int = 0
    """Rounds until it can be charged again."""


class Wards(Component, frozen=True):
    blocks: int


class Dome(Component, frozen=True):
    up: bool = False
    ordered_up: bool = False
    load: int = 0


class Deflector(Component, frozen=True):
    left: int


class Capacitor(Component, frozen=True):
    charge: int
    full: int


class Converting(Component, frozen=True):
    mode: str
    halfway: bool = False


class Gangway(Component, frozen=True):
    """After a punch, walkers may cross from this section to that ship."""

    section: int
    onto: int


class Captives(Component, frozen=True):
    count: int


class Prize(Component, frozen=True):
    """A captured ship."""

    taken_from: int


# Units and ships. A walker needs no component: it is any grounded unit on a deck's cell.


class Skimming(Component, frozen=True):
    ship: int
    fresh: bool = True
    """It began in this activation, and so outlasts it."""


class Inside(Component, frozen=True):
    """What a unit in a ship has in place of a Position."""

    ship: int
    hangar: int | None = None
    spent: bool = False
    """It has had its activation this round."""


class Boarder(Component, frozen=True):
    captures: int = 0


class Charge(Component, frozen=True):
    """The charge that this unit has set."""

    ship: int
    berth: int
    round: int
    """It goes off as this round ends."""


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
    | Traits
    | Defended
    | Key
    | Wreck
    | Armament
    | Ammo
    | Unloaded
    | Hold
    | Standing
    | Turn
    | Outcome
    | Hull
    | Section
    | Mounted
    | Disabled
    | Engine
    | Sensors
    | Hangar
    | MainCannon
    | Wards
    | Dome
    | Deflector
    | Capacitor
    | Converting
    | Gangway
    | Captives
    | Prize
    | Skimming
    | Inside
    | Boarder
    | Charge
)
