from hullwalker.battle import refusals
from hullwalker.battle.plans import bursts_at, next_shot
from hullwalker.battle.stance import acting
from tests.sandbox import MISS, terms_of


def bursts(field, unit, target, **options):
    return bursts_at(field.world, acting(field.world, unit), field.stance(target), **options)


def test_there_is_a_legal_burst_of_each_length_from_the_best_weapon(field):
    kestrel, bastion = field.place("kestrel", mode="walker"), field.enemy("bastion", (2, 0))
    orders = [burst.order for burst in bursts(field, kestrel, bastion)]
    assert orders == [
        field.order(kestrel, bastion, weapon="rail-carbine", shots=shots) for shots in (1, 2, 3, 4)
    ]
    assert not any(field.check(order) for order in orders)


def test_a_chosen_weapon_leads_and_the_best_follows(field):
    kestrel, bastion = field.place("kestrel", mode="walker"), field.enemy("bastion", (2, 0))
    laser, carbine = field.weapon(kestrel, "crest-laser"), field.weapon(kestrel, "rail-carbine")
    assert bursts(field, kestrel, bastion, lead=laser)[-1].order.weapons == (laser, laser, carbine, carbine)


def test_a_weapon_that_cannot_hurt_is_left_out(field):
    bastion, bulwark = field.place("bastion"), field.enemy("bulwark", (2, 0))
    assert bursts(field, bastion, bulwark)[-1].order == field.order(
        bastion, bulwark, weapon="cannon", shots=2
    )


def test_the_next_shot_is_what_would_be_fired_or_why_not(field):
    kestrel, bastion = field.place("kestrel", mode="walker"), field.enemy("bastion", (2, 0))

    def preview():
        return next_shot(
            field.world, acting(field.world, kestrel), field.weapon(kestrel), field.stance(bastion)
        )

    assert terms_of(preview()) == terms_of(field.shot(kestrel, bastion))
    field.fire(kestrel, bastion, *MISS)
    assert preview() == refusals.TempoIsLocked(1)
