from hullwalker.battle import refusals
from hullwalker.battle.commands import Attack, Reload
from hullwalker.battle.components import Ammo, Hardpoints
from hullwalker.battle.events import ActivationStarted, Reloaded
from tests.sandbox import MISS


def test_rate_is_counted_afresh_each_activation(field):
    bastion, target = field.place("bastion"), field.enemy("bulwark", (3, 0))
    assert field.check(field.order(bastion, target, shots=3)) == refusals.RateExceeded(2)
    field.fire(bastion, target, *MISS * 2, shots=2)
    field.next_round()
    assert field.check(field.order(bastion, target, shots=2)) is None


def test_each_shot_takes_a_round_of_ammunition(field):
    bastion, target = field.place("bastion"), field.enemy("bulwark", (3, 0))
    field.put(field.weapon(bastion), Ammo(1))
    assert field.check(field.order(bastion, target, shots=2)) == refusals.OutOfAmmo()
    field.fire(bastion, target, *MISS)
    field.next_round()
    assert field.check(field.order(bastion, target)) == refusals.OutOfAmmo()


def test_a_reload_weapon_fires_again_only_after_the_action(field):
    bulwark, target = field.place("bulwark"), field.enemy("bastion", (3, 0))
    cannon = field.weapon(bulwark)
    assert field.check(Reload(bulwark, cannon)) == refusals.AlreadyLoaded()
    field.fire(bulwark, target, *MISS)
    field.next_round()
    assert field.check(field.order(bulwark, target)) == refusals.NeedsReload()
    assert field.do(Reload(bulwark, cannon)) == [ActivationStarted(bulwark), Reloaded(bulwark, cannon)]
    assert ("tempo 2", -1) in field.shot(bulwark, target).attack.modifiers


def test_an_empty_weapon_cannot_be_reloaded(field):
    rifles, target = field.place("rifles"), field.enemy("bastion", (3, 0))
    tube = field.weapon(rifles, "rocket-tube")
    field.put(tube, Ammo(1))
    field.fire(rifles, target, *MISS, weapon="rocket-tube")
    field.next_round()
    assert field.check(Reload(rifles, tube)) == refusals.OutOfAmmo()


def test_a_weapon_is_lost_with_its_part(field):
    anvil, target = field.place("anvil", mode="walker"), field.enemy("bastion", (3, 0))
    field.lose(anvil, "right arm")
    right, left = field.world.get(anvil, Hardpoints).weapons
    assert field.check(Attack(anvil, target, (right,))) == refusals.NeedsPart("right arm")
    assert field.check(Attack(anvil, target, (left,))) is None


def test_a_hand_weapon_passes_to_the_other_hand(field):
    kestrel, target = field.place("kestrel", mode="walker"), field.enemy("bastion", (3, 0))
    field.lose(kestrel, "right arm")
    assert field.check(field.order(kestrel, target)) is None
    field.lose(kestrel, "left arm")
    assert field.check(field.order(kestrel, target)) == refusals.NeedsPart("arms")
