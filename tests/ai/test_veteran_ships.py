import pytest
from msgspec.structs import replace

from hullwalker.battle.components import (
    Affliction,
    Boarder,
    Captives,
    Charge,
    Conditions,
    Dome,
    Inside,
    MainCannon,
    Mounted,
    Position,
)
from hullwalker.battle.ships.decks import decks
from hullwalker.battle.stance import stance_of
from hullwalker.battle.systems.ships.cannon import charged_beams
from hullwalker.content.rules import Condition
from hullwalker.scenario.scenario import Placement
from hullwalker.sim.games import fight

SOUTH, WEST = 2, 4
SPACE = ["_" * 36] * 17
CRUCIBLE = Placement("crucible", 2, (26, 8), WEST)
SOVEREIGN = Placement("sovereign", 1, (5, 8))


def names_of(field, events):
    return [field.world.get(event.unit, Mounted).name for event in events]


def charged(field, ship, spread):
    (cannon,) = field.mounts(ship, "Main cannon")
    return field.edit(lambda world: world.put(cannon, MainCannon(deployed=True, charged=spread)))


def test_a_jet_slows_to_a_hover_lands_and_blows_the_emitter_for_its_ship(drill):
    far_off = Placement("sovereign", 1, (4, 1), WEST)
    field = drill("veteran", SPACE, far_off, CRUCIBLE, Placement("kestrel", 1, (14, 12), mode="jet")).play(4)
    modes = [event.after for event in field.events("converted")]
    assert modes[modes.index("walker") - 1] == "hybrid"
    assert names_of(field, field.events("mount_lost"))[0] == "Ward emitter"


def test_forbidden_to_land_it_skims_and_fires(drill, content):
    ban = Condition(name="banned", forbids=("land",), lasting=True)
    rules = replace(content.rules, conditions=content.rules.conditions | {"banned": ban})
    field = drill(
        "veteran", SPACE, CRUCIBLE, Placement("kestrel", 1, (18, 12)), content=replace(content, rules=rules)
    )
    field.edit(lambda world: world.put(field.units[1], Conditions((Affliction("banned", None),)))).play(3)
    assert field.events("skimmed")
    assert field.units[0] in {shot.target for shot in field.events("fired")}


def test_marines_land_set_their_charge_and_board(drill):
    field = drill("veteran", SPACE, CRUCIBLE, Placement("marines", 1, (20, 12), pilot="ace")).play(5)
    story = [
        event.name for event in field.battle.log if event.name in ("hull_landed", "charge_set", "raided")
    ]
    assert story[:3] == ["hull_landed", "charge_set", "raided"]


@pytest.mark.parametrize(("captives", "mission"), [(0, "sabotage"), (1, "rescue")])
def test_a_squad_inside_runs_the_mission_that_pays(drill, captives, mission):
    field = drill("veteran", SPACE, CRUCIBLE, Placement("marines", 1, (1, 1)))
    ship, squad = field.units

    def go_inside(world):
        world.remove(squad, Position)
        world.put(squad, Inside(ship), Boarder())
        world.put(ship, Captives(captives))

    assert field.edit(go_inside).play().events("raided")[0].mission == mission


def test_it_defuses_a_charge_on_its_own_deck(drill):
    units = SOVEREIGN, Placement("bastion", 1, (8, 8)), Placement("marines", 2, (35, 0))
    field = drill("veteran", SPACE, *units)
    ship, _, setter = field.units
    field.edit(lambda world: world.put(setter, Charge(ship, decks(world)[7, 8].berth, round=2)))
    assert field.knock_out(ship, "Engine").play().events("defuse_tried")


def test_it_shoots_the_walker_on_its_deck_before_one_that_is_not(drill):
    foes = [Placement("sprint", 2, cell, WEST, mode="walker") for cell in ((9, 10), (9, 8))]
    field = drill("veteran", SPACE, SOVEREIGN, Placement("bastion", 1, (7, 8)), *foes)
    ship, tank, _, walker = field.units
    shots = field.knock_out(ship, "Engine", "Gun", "Flak").play().events("fired")
    assert next(shot.target for shot in shots if shot.unit == tank) == walker


def test_a_ship_launches_deploys_and_brings_its_cannon_to_bear(drill):
    abeam = Placement("crucible", 2, (20, 12), WEST)
    field = drill("veteran", SPACE, SOVEREIGN, abeam, Placement("rifles", 1, (5, 8), inside=0))
    field.knock_out(field.units[1], "Ward emitter", "Gun").play(5)
    assert field.events("launched")
    assert field.events("cannon_fired")[0].spread == "focused"


def test_a_ship_gets_out_of_a_focused_beam(drill):
    units = Placement("hive", 1, (20, 8), SOUTH), Placement("sovereign", 2, (4, 8))
    field = drill("veteran", SPACE, *units)
    hive, gunner = field.units
    assert charged_beams(charged(field, gunner, "focused").world)[gunner].impacts
    field.go_first()
    assert stance_of(field.world, hive).activation.cells
    assert not charged_beams(field.world)[gunner].impacts


def test_a_fighter_gets_out_of_a_dispersed_beam(drill):
    units = Placement("sovereign", 2, (4, 8)), Placement("anvil", 1, (21, 8), WEST, mode="hybrid")
    field = drill("veteran", SPACE, *units)
    gunner, anvil = field.units
    charged(field, gunner, "dispersed").go_first()
    assert stance_of(field.world, anvil).cell not in charged_beams(field.world)[gunner].cells


def test_an_outgunned_ship_raises_its_dome_and_drops_it_short_of_an_overload(drill):
    field = drill("veteran", SPACE, SOVEREIGN, CRUCIBLE)
    field.knock_out(field.units[0], "Gun", "Main cannon").play()
    (emitter,) = field.mounts(field.units[0], "Barrier emitter")
    assert field.world.get(emitter, Dome).up
    field.edit(lambda world: world.update(emitter, Dome, load=250)).play(2)
    assert not field.world.get(emitter, Dome).up


def test_a_ship_with_no_guns_converts_and_punches(drill):
    field = drill("veteran", SPACE, SOVEREIGN, Placement("crucible", 2, (18, 8), SOUTH))
    field.knock_out(field.units[0], "Gun", "Main cannon", "Barrier emitter").play(7)
    assert field.events("conversion_begun")
    assert field.events("punched")


@pytest.mark.parametrize(("ship", "ground"), [("hive", "_"), ("tidewall", "~")])
def test_a_ship_uses_its_vents_or_its_mortar(drill, ship, ground):
    units = Placement(ship, 1, (5, 8)), Placement("kestrel", 2, (15, 8), mode="hybrid")
    assert drill("veteran", [ground * 36] * 17, *units).play(2).events("bombarded")


def test_it_beats_the_rusher_in_most_battles_of_ships_from_either_seat(fields):
    seats = [(name, seat) for name in ("hull-assault", "carrier-raid", "broadside") for seat in (1, 2)]
    wins = [
        fight(fields[name], {seat: "veteran", 3 - seat: "rusher"}, 1).winner == seat for name, seat in seats
    ]
    assert sum(wins) >= 4
