import pytest
from msgspec.structs import replace

from hullwalker.content.ships import DeckPlan, Ship
from hullwalker.content.units import Hardpoint
from hullwalker.grid.geometry import HEXES, SQUARES

HEX = """
  A.  P.  Pg  B.
Ae  C.  C.  B.
  A.  S.  S.  B.
"""
SQUARE = """
A.  P.  Pg  B.
Ae  C.  C.  B.
A.  S.  S.  B.
"""
MOUNTS = {"e": "engine", "g": "gun"}


def faults(grid, text, **arcs):
    return list(Ship(10, MOUNTS, {"sloop": DeckPlan(text, text, arcs)}).faults(grid))


def test_a_plan_is_read_as_offsets_from_the_core_cell_nearest_its_middle():
    berths = DeckPlan(HEX, SQUARE).berths(SQUARES)
    assert len(berths) == 12
    assert {(berth.section, berth.mount, berth.offset) for berth in berths if berth.mount} == {
        ("stern", "e", (-1, 0)),
        ("port", "g", (1, -1)),
    }


def test_each_hex_row_is_shifted_by_half_a_cell():
    sections = {berth.offset: berth.section for berth in DeckPlan(HEX, SQUARE).berths(HEXES)}
    around = [sections[cell] for cell in HEXES.around((0, 0))]
    assert around == ["bow", "starboard", "starboard", "core", "port", "port"]


@pytest.mark.parametrize("text", [SQUARE, SQUARE.replace("  ", "\t"), SQUARE.replace("\n", "\r\n   ")])
def test_tabs_indents_and_line_ends_make_no_difference(text):
    assert DeckPlan(HEX, text).berths(SQUARES) == DeckPlan(HEX, SQUARE).berths(SQUARES)
    assert faults(SQUARES, text) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Pg", "Xg", '"Xg" in row 1 must be one of BPSAC, then a mount\'s letter or a dot'),
        ("Pg ", "Pgg", '"Pgg" in row 1 must be one of BPSAC, then a mount\'s letter or a dot'),
        ("Ae  C.", "Ae C. ", '"C." in row 2 is out of line: cells start 4 columns apart'),
        ("C.", "B.", "it has no core (C)"),
        (SQUARE, "", "it has no core (C)"),
        ("S.", "B.", "it needs a starboard section (S) that adjoins the core"),
        ("  B.", "      B.", "it needs a bow section (B) that adjoins the core"),
        ("A.  S.  S.  B.", "    S.", "it has 9 cells, and needs 10 to 30"),
        ("B.\n", "B.  " * 8 + "\n", "it has 33 cells, and needs 10 to 30"),
        ("P.", "Pz", '"z" is not among its mounts'),
        ("Pg", "P.", 'mount "g" must stand once'),
        ("P.", "Pg", 'mount "g" must stand once'),
    ],
)
def test_a_mistake_in_a_plan_is_named_with_its_mode_and_grid(old, new, fault):
    assert faults(SQUARES, SQUARE.replace(old, new)) == [f"decks.sloop.square: {fault}"]


def test_a_square_plan_given_for_hexes_is_told_to_shift_its_rows():
    assert faults(HEXES, HEX) == []
    assert faults(HEXES, SQUARE) == [
        'decks.sloop.hex: "Ae" in row 2 is out of line: cells start 4 columns apart, '
        "and each row is shifted by 2"
    ]


def test_an_arc_needs_a_mount():
    assert faults(HEXES, HEX, z=("front",)) == ['decks.sloop.hex: "z" is not among its mounts']


def test_a_section_has_the_same_cells_and_mounts_in_every_mode():
    decks = {"sloop": DeckPlan(HEX, SQUARE), "fort": DeckPlan(HEX, SQUARE.replace("P.", "A."))}
    assert list(Ship(10, MOUNTS, decks).faults(SQUARES)) == [
        "decks: on square maps, a section needs the same cells and mounts in every mode"
    ]


def test_what_a_ships_file_gets_wrong_is_named_with_its_field(content):
    hive = content.units["hive"]
    (mode,), ship = hive.modes, hive.ship
    mistakes = {
        'scale: a ship must be "capital"': {"scale": "mecha"},
        "ship: it has sections and mounts, in place of parts and hardpoints": {
            "hardpoints": (Hardpoint("flak"),)
        },
        'modes: a ship cannot have the gait "hover"; one that flies has "thrust"': {
            "modes": (replace(mode, gait="hover"),)
        },
        "ship.decks: it needs one for each mode, under the mode's name": {
            "modes": (replace(mode, name="nest"),)
        },
        'ship.mounts: no mount "sail"': {"ship": replace(ship, mounts=ship.mounts | {"e": "sail"})},
    }
    for fault, change in mistakes.items():
        assert next(content.faults_of(replace(hive, **change))) == fault


def test_a_mounts_weapon_must_exist_and_have_known_traits(content):
    vent, hive = content.weapons["vent"], content.units["hive"]
    odd = replace(content, weapons={"vent": replace(vent, traits=("sour",))})
    assert next(odd.faults_of(hive)) == 'ship.mounts: "vent": weapon "vent" has an unknown trait "sour"'
    assert next(replace(content, weapons={}).faults_of(hive)) == 'ship.mounts: "vent": no weapon "vent"'
