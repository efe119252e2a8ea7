"""Every tunable number of the rules. `assets/rules.toml` gives the values."""

from hullwalker.content.ship_rules import ShipRules
from hullwalker.content.terms import Ability, Count, Fitting, PartKind, Positive, Record, Scale, Weather
from hullwalker.content.terrain import Cover
from hullwalker.dice.pool import Pool
from hullwalker.grid.geometry import GridKind

CapTable = dict[Scale, dict[Scale, Count]]


class Caps(Record, frozen=True):
    """The most that a die counts, by the weapon's scale and then the target's. 0 forbids the roll."""

    hit: CapTable
    dodge: CapTable
    damage: CapTable
    resist: CapTable


class Gait(Record, frozen=True):
    verb: str
    airborne: bool = False
    free_turn_after: dict[GridKind, Positive] | None = None
    """Cells that earn a free facing step. None for a gait that steps and turns any way."""
    reverses: bool = False
    tight_turns: bool = False
    """Whether a paid turn takes a control check."""
    stalls_under: Count = 0
    jumps: bool = False
    holds: bool = False
    lands: bool = False
    needs: tuple[PartKind, ...] = ()
    over_all: bool = False
    """It passes over everything that is not solid."""


class Effect(Record, frozen=True):
    """What a condition or a lost part does to a unit. The skills are in dice."""

    name: str
    attack: int = 0
    dodge: int = 0
    control: int = 0
    wits: int = 0
    """On initiative."""
    other_skills: int = 0
    control_difficulty: int = 0
    forbids: tuple[Ability, ...] = ()
    allows: tuple[Ability, ...] = ()
    most_actions: Count | None = None
    halves: tuple[str, ...] = ()
    """Gaits whose speed it halves."""
    stops: tuple[str, ...] = ()


class Condition(Effect, frozen=True):
    lasting: bool = False
    """Otherwise it ends with the unit's next activation."""
    deferred: bool = False
    """Gained in the unit's own activation, it has no effect until that has ended."""
    stacks: bool = False
    fatal_twice: bool = False


class PartLoss(Record, frozen=True):
    """The effect of losing a part, and in its place that of losing both of a pair."""

    one: Effect | None = None
    both: Effect | None = None


class Sight(Record, frozen=True):
    eye: dict[Scale, Count]
    airborne_eye: Count
    ridge: Cover


class Actions(Record, frozen=True):
    most: Positive
    most_boosts: Count
    free_converts: Count


class Movement(Record, frozen=True):
    diagonal: float
    reverse: float
    climb: Count
    turn: Count
    disengage: Count
    disengage_scales: Count
    """Units this many scales apart do not hinder each other."""
    cliff: Positive
    jump_dice: Count
    fast_cells: Positive
    small_units_to_a_cell: Positive


class Mishap(Record, frozen=True):
    name: str
    failed_by: Positive
    slide: tuple[int, ...] = ()
    """Facing steps from ahead that it may slide along; sliding ends the activation."""
    spins: bool = False
    conditions: tuple[str, ...] = ()
    core_points: Count = 0


class Control(Record, frozen=True):
    difficulty: Positive
    tight_turn: int
    beside_enemy: int
    weather: dict[Weather, int]
    mishaps: tuple[Mishap, ...]
    collision: tuple[Pool, ...]
    """Damage by the number of boosts."""
    fall: Pool


class Band(Record, frozen=True):
    name: str
    difficulty: Positive
    dice: int
    called_shot: int
    scatter: Count = 0


class Shooting(Record, frozen=True):
    adjoining: Band
    bands: tuple[Band, Band, Band]
    after_moving: dict[Fitting, int]
    after_boosting: dict[Fitting, int]
    aim: int
    rear_dodge: int
    rear_body: int
    steep_within: Count
    """The range within which a shot between air and ground strikes the top or the bottom."""


class Trait(Record, frozen=True):
    text: str
    aim: int = 0
    """More dice from aiming."""
    reloads: bool = False
    point_defence: bool = False
    indirect: bool = False


class Grade(Record, frozen=True):
    name: str
    margin: int
    points: Count
    conditions: tuple[str, ...] = ()
    critical: bool = False


class Critical(Record, frozen=True):
    name: str
    conditions: tuple[str, ...] = ()
    overload: Pool | None = None
    """The damage that it does to adjoining cells when it blows up."""


class Missiles(Record, frozen=True):
    band: Band
    defence_step: Positive
    """Point defence stops 1D more missiles for every this many points that it wins by."""


class Blasts(Record, frozen=True):
    dice_a_ring: Count


class Rules(Record, frozen=True):
    caps: Caps
    sight: Sight
    actions: Actions
    movement: Movement
    control: Control
    shooting: Shooting
    missiles: Missiles
    blasts: Blasts
    ships: ShipRules
    gaits: dict[str, Gait]
    traits: dict[str, Trait]
    grades: tuple[Grade, ...]
    """Mildest first. A margin under the first does nothing."""
    criticals: tuple[Critical, ...]
    conditions: dict[str, Condition]
    part_losses: dict[PartKind, PartLoss]
    wreck_shares: Positive
    """A side scores a point for each of this many shares of the enemy's cost that is wrecked."""
