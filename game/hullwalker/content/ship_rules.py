"""The tunable numbers of ships. `[ships]` in `assets/rules.toml` gives the values."""

from hullwalker.content.terms import Count, Positive, Record, Scale
from hullwalker.content.terrain import Cover
from hullwalker.dice.pool import Pool


class Approach(Record, frozen=True):
    """Skimming and landing."""

    difficulty: Positive
    gap_step: Positive
    """Points of gap that add 1, unless the two are crossing."""
    ship_turned: Count
    evaded: Count
    wave_off: Count
    """A check that fails by more than this is a collision."""


class DeckRules(Record, frozen=True):
    mecha_of_a_side: Positive
    mecha_in_all: Positive
    glancing_body: float
    cover: Cover
    charge: Pool
    defuse: Positive


class Barriers(Record, frozen=True):
    least_scale: Scale
    discs: Positive
    blocks_a_disc: Positive
    disc_soak: Count
    dome_sheds: Count
    dome_limit: Positive
    overload_fades_under: Positive
    overload_kills_mounts: Count
    deflector_soak: Count


class Cannon(Record, frozen=True):
    focused: Pool
    focused_range: Positive
    focused_points: Positive
    """The focused beam does this many times a grade's points."""
    dispersed: Pool
    dispersed_length: Positive
    recharge: Count


class Boarding(Record, frozen=True):
    """`guards` is in dice; the other bonuses are pips."""

    captures: Positive
    giant_captures: Positive
    giant_door: Count
    small_among_giants: Count
    drones: Count
    guards: Count


class ShipRules(Record, frozen=True):
    deck_height: Count
    siege_attack: int
    converting_deck: int
    hangar_moves: Count
    hangar_mends: Count
    punch: Pool
    punch_recoil: Pool
    capacitor_a_cell: Count
    unshielded_vent: int
    captive_points: Count
    approach: Approach
    deck: DeckRules
    barriers: Barriers
    cannon: Cannon
    boarding: Boarding
