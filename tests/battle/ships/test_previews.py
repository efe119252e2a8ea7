"""With ships, too, what the preview says is what the dice do."""

from collections import Counter
from itertools import takewhile

import pytest

from hullwalker.battle import events as saw
from hullwalker.battle.commands import Activate, Bombard, Land, Punch, Skim
from hullwalker.battle.components import Dome, MainCannon, Wards
from hullwalker.battle.forecast import chance_to_pass, chance_to_wreck, forecast, odds_of
from hullwalker.battle.ships.approach import build_landing, build_skim
from hullwalker.battle.stance import acting
from hullwalker.battle.systems.attack import build_burst
from hullwalker.battle.systems.blasts import build_bombardment
from hullwalker.battle.systems.ships.cannon import charged_beams
from hullwalker.battle.systems.ships.siege import build_punch
from hullwalker.dice.odds import spread_of
from hullwalker.dice.pool import Pool, Roll
from tests.battle.frequencies import assert_likely, trials
from tests.sandbox import DOWNS, WEST, marked, names

TRIALS = 300


@pytest.fixture
def downs(hexes):
    return hexes(*marked(DOWNS, "f", (25, 2)))


def grades_of(content):
    return [None, *(grade.name for grade in content.rules.grades)]


def burst_at_the_port_side(field, foe, *, dice=15):
    """With a gun that is heavy enough for the barrier to make a difference."""
    kestrel, port = field.place("kestrel", (10, 4), mode="hybrid", pilot="ace"), field.section(foe, "port")
    field.arm(kestrel, "rail-carbine", damage=Pool(dice))
    field.wear(port, {"core": 9})
    return field.order(kestrel, port, shots=3)


def wards_that_run_out(field):
    foe = field.ship("crucible", side=2)
    field.put(field.mount(foe, "Ward emitter"), Wards(1))
    return burst_at_the_port_side(field, foe)


def a_deflector_that_wears_down(field):
    return burst_at_the_port_side(field, field.ship("hive", side=2), dice=13)


def a_dome(field):
    foe = field.ship("sovereign", side=2)
    field.put(field.mount(foe, "Barrier emitter"), Dome(up=True, ordered_up=True))
    return burst_at_the_port_side(field, foe)


def shots_that_stray_onto_a_walker(field):
    foe, _ = field.ship("crucible", side=2), field.enemy("bulwark", (11, 7))
    field.put(field.mount(foe, "Ward emitter"), Wards(1))
    return burst_at_the_port_side(field, foe)


def hits_without_a_roll(field):
    foe, kestrel = field.ship("crucible", side=2), field.place("kestrel", (10, 7))
    field.arm(kestrel, "rail-carbine", damage=Pool(17))
    field.wear(field.section(foe, "port"), {"core": 4})
    return field.order(kestrel, field.section(foe, "port"), shots=3)


def a_mount_picked_out(field):
    foe, kestrel = field.ship("crucible", side=2), field.place("kestrel", (10, 7))
    return field.order(kestrel, field.mount(foe, "Engine"), shots=2)


def a_volley_through_cover_and_point_defence(field):
    tank = field.place("bastion", (20, 2))
    kestrel = field.enemy("kestrel", (25, 2), mode="walker", pilot="green")
    field.arm(tank, "heavy-missiles", volley=4, damage=Pool(10))
    return field.order(tank, kestrel)


def a_volley_at_flak_wards_and_a_walker(field):
    foe, _ = field.ship("crucible", side=2), field.enemy("bulwark", (11, 7))
    tank, port = field.place("bastion", (10, 2)), field.section(foe, "port")
    field.arm(tank, "heavy-missiles", volley=4, damage=Pool(15))
    field.put(field.mount(foe, "Ward emitter"), Wards(2))
    return field.order(tank, port)


@pytest.mark.parametrize(
    "position",
    [
        wards_that_run_out,
        a_deflector_that_wears_down,
        a_dome,
        shots_that_stray_onto_a_walker,
        hits_without_a_roll,
        a_mount_picked_out,
        a_volley_through_cover_and_point_defence,
        a_volley_at_flak_wards_and_a_walker,
    ],
)
def test_real_attacks_do_what_their_previews_say(downs, content, position):
    order = position(downs)
    burst = build_burst(downs.world, acting(downs.world, order.unit), order)
    preview, seen, fired = forecast(burst), Counter(), Counter()
    for events in trials(downs, order, TRIALS):
        shots, is_lost = [], False
        for event in takewhile(
            lambda event: not isinstance(event, saw.CriticalRolled | saw.Battered), events
        ):
            if isinstance(event, saw.Fired):
                shots.append([])
            elif isinstance(event, saw.DamageRolled) and event.unit == order.target:
                shots[-1].append(event.grade)
            elif isinstance(event, saw.Wrecked | saw.SectionLost | saw.MountLost):
                is_lost |= event.unit == order.target
        seen.update(hit=any(shots), harm=any(map(any, shots)), wreck=is_lost)
        fired.update(range(len(shots)))
        seen.update((shot, grades[0]) for shot, grades in enumerate(shots) if grades)

    for what, chance in {"hit": preview.hit, "harm": preview.harm, "wreck": chance_to_wreck(burst)}.items():
        assert_likely(seen[what], TRIALS, chance, what)
    for shot, odds in enumerate(preview.shots):
        for grade, chance in zip(grades_of(content), odds.grades, strict=True):
            assert_likely(seen[shot, grade], fired[shot], chance, (shot, grade))


def test_the_shots_of_a_burst_add_up_to_its_points_as_the_wards_run_out(downs):
    order = wards_that_run_out(downs)
    preview = forecast(build_burst(downs.world, acting(downs.world, order.unit), order))
    first, second, third = (odds.points for odds in preview.shots)
    assert first < second < third
    assert first + second + third == pytest.approx(preview.points)


@pytest.mark.parametrize(
    ("command", "build", "success"), [(Skim, build_skim, "skimmed"), (Land, build_landing, "hull_landed")]
)
def test_real_approaches_succeed_as_often_as_their_previews_say(downs, command, build, success):
    foe, jet = downs.ship("crucible", side=2), downs.place("anvil", (14, 5), facing=(-1, 1), mode="jet")
    downs.recall(foe, cells=3, run=1)
    downs.afflict(jet, "shaken")
    downs.advance(jet, 1)
    surge = command is Land
    check = build(downs.world, acting(downs.world, jet), (12, 7), surge=surge).check
    made = 0
    for events in trials(downs, command(jet, (12, 7), surge), TRIALS):
        checked = next(event for event in events if isinstance(event, saw.ControlChecked))
        assert (checked.throw.roll, checked.difficulty) == (check.roll, check.difficulty)
        made += success in names(events)
    assert 0.2 < chance_to_pass(check) < 0.8
    assert_likely(made, TRIALS, chance_to_pass(check), success)


def a_blast_on_a_deck(field):
    foe, _ = field.ship("crucible", side=2), field.enemy("bulwark", (10, 7))
    tank = field.place("bastion", (10, 1))
    field.arm(tank, "deck-mortar", damage=Pool(15))
    field.put(field.mount(foe, "Ward emitter"), Wards(1))
    order = Bombard(tank, field.weapon(tank), (10, 7))
    built = build_bombardment(field.world, acting(field.world, tank), order)
    return order, built.impacts, float(spread_of(Roll(built.attack.pool))[built.band.difficulty :].sum())


def cannon(field, spread):
    ship, _ = field.ship("sovereign"), field.ship("crucible", (26, 8), side=2, facing=WEST)
    field.enemy("bulwark", (18, 7))
    field.put(field.mount(ship, "Main cannon"), MainCannon(deployed=True, charged=spread))
    return Activate(ship), charged_beams(field.world)[ship].impacts, 1


def a_focused_beam(field):
    return cannon(field, "focused")


def a_dispersed_beam(field):
    return cannon(field, "dispersed")


def a_punch(field):
    ship, foe = field.ship("sovereign", mode="siege"), field.ship("sovereign", (13, 4), side=2)
    order = Punch(ship, field.section(ship, "port"), field.section(foe, "starboard"))
    return order, [build_punch(field.world, acting(field.world, ship), order)], 1


@pytest.mark.parametrize("position", [a_blast_on_a_deck, a_focused_beam, a_dispersed_beam, a_punch])
def test_real_blasts_and_beams_do_what_their_previews_say(downs, content, position):
    order, impacts, on_target = position(downs)
    seen, landed = Counter(), 0
    for events in trials(downs, order, TRIALS):
        if not any(isinstance(event, saw.Bombarded) and event.cell != order.cell for event in events):
            landed += 1
            seen.update((event.unit, event.grade) for event in events if isinstance(event, saw.DamageRolled))
    assert_likely(landed, TRIALS, on_target, "on target")
    assert impacts
    for impact in impacts:
        odds = odds_of(impact.contest, content.rules.grades)
        for grade, chance in zip(grades_of(content), odds.grades, strict=True):
            assert_likely(seen[impact.target.unit, grade], landed, chance, (impact.target.unit, grade))
