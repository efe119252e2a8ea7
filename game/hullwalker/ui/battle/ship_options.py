"""The orders that only a ship has, or a unit that is near one. Each appears only when it could matter."""

from collections.abc import Iterator
from functools import partial
from typing import Literal, get_args

from hullwalker.battle import commands
from hullwalker.battle.components import Dome, Hull, Inside, MainCannon, Section, Stats, Waiting
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.rulebook import check
from hullwalker.battle.ships.decks import deck_under, mounts_of, working
from hullwalker.battle.stance import Stance, stances
from hullwalker.battle.systems.ships.boarding import captures_made, captures_needed
from hullwalker.battle.systems.ships.cannon import beam_of, charged_beams
from hullwalker.battle.systems.ships.charges import defusing_roll, live_charges
from hullwalker.battle.systems.ships.hangars import passengers
from hullwalker.battle.systems.ships.siege import build_punch, punches
from hullwalker.content.terms import Mission, Spread
from hullwalker.dice.odds import chance_to_make
from hullwalker.ui.battle import words
from hullwalker.ui.battle.commander import Commander
from hullwalker.ui.battle.option import Option, ordering
from hullwalker.ui.battle.planning import picks
from hullwalker.ui.battle.planning.picks import Choice
from hullwalker.ui.battle.planning.planner import Planner

_APPROACHES: dict[Literal["land", "skim"], tuple[str, str]] = {
    "land": (
        "N",
        "An action: convert to legs on the deck, where it can shoot the mounts under the barriers. "
        "To fire in this same go, first click a higher tempo.",
    ),
    "skim": ("K", "An action: ride over the hull until its next go ends, safe from the ship's guns."),
}
_MISSIONS: dict[Mission, str] = {
    "board": "An action: fight into the ship, to try a mission in each later go.",
    "sabotage": "Destroy a mount of your choice.",
    "havoc": "The ship has -1D on everything through its next go.",
    "rescue": "Free a captive, for points.",
    "capture": "Enough successes take the ship.",
}


def ship_options(commander: Commander, planner: Planner) -> list[Option]:
    def all_of_them() -> list[Option]:
        world, stance = planner.world, planner.stance
        if stance.hull:
            return [
                *_guns(commander, planner),
                *_cannon(commander, stance),
                *_dome(commander, stance),
                *_hangars(commander, stance),
            ]
        if inside := world.find(stance.unit, Inside):
            return list(_missions(commander, planner, inside.ship))
        return [*_approaches(planner), *_on_deck(commander, planner)]

    return planner.kept((ship_options, planner.pick, planner.surging), all_of_them)


def _approaches(planner: Planner) -> Iterator[Option]:
    stance = planner.stance
    for kind, (key, tip) in _APPROACHES.items():
        options = picks.approaches(planner.world, stance, kind, planner.surging)
        best = picks.best_of(options.values())
        if options and (stance.airborne or (kind == "land" and stance.is_allowed("land"))):
            option = Option(
                kind.capitalize(),
                tip,
                partial(planner.toggle_pick, kind),
                key=key,
                chosen=planner.pick == kind,
            )
            yield _with_odds(option, best)


def _on_deck(commander: Commander, planner: Planner) -> Iterator[Option]:
    world, stance, numbers = planner.world, planner.stance, planner.world.rules.ships.deck
    if (deck := deck_under(world, stance)) is None:
        return
    if world.get(deck.ship, Stats).side != stance.side:
        if stance.scale == "trooper" or "boarder" in stance.traits:
            yield _raid(commander, stance, "board")
        if "sapper" in stance.traits:
            tip = f"An action: {numbers.charge} to this section as next round ends, unless defused."
            yield ordering(commander, "Set charge", tip, commands.SetCharge(stance.unit))
    for setter in live_charges(world):
        if world.get(setter, Stats).side != stance.side:
            roll = defusing_roll(stance.after_actions())
            tip = f"An action: wits {roll.pool} against {numbers.defuse}."
            option = ordering(commander, "Defuse", tip, commands.Defuse(stance.unit, setter))
            yield option._replace(detail=words.percent(chance_to_make(roll, numbers.defuse)))


def _missions(commander: Commander, planner: Planner, ship: int) -> Iterator[Option]:
    world, stance = planner.world, planner.stance
    sabotage = Option(
        "Sabotage",
        _MISSIONS["sabotage"],
        partial(planner.toggle_pick, "sabotage"),
        chosen=planner.pick == "sabotage",
    )
    orders = (commands.Raid(stance.unit, "sabotage", mount) for mount in mounts_of(world.get(ship, Hull)))
    yield _with_odds(sabotage, picks.best_of(picks.raid_choice(world, stance, order) for order in orders))
    yield _raid(commander, stance, "havoc")
    yield _raid(commander, stance, "rescue")
    so_far = f"{captures_made(world, ship, stance.side)} of {captures_needed(world, ship)}"
    capture = _raid(commander, stance, "capture")
    yield capture._replace(tip=f"{capture.tip}\nSo far {so_far}.")


def _raid(commander: Commander, stance: Stance, mission: Mission) -> Option:
    order = commands.Raid(stance.unit, mission)
    option = ordering(commander, mission.capitalize(), _MISSIONS[mission], order)
    return _with_odds(option, picks.raid_choice(commander.world, stance, order))


def _guns(commander: Commander, planner: Planner) -> Iterator[Option]:
    world, ship = planner.world, planner.stance
    refusal = None if planner.next_of_a_broadside else "Nothing bears on a target worth the shot"
    yield Option(
        "Fire all",
        "Fire every gun and launcher that bears, each at its best target. Blasts are aimed by hand.",
        commander.fire_all,
        refusal,
        "X",
    )
    for order in punches(world, ship):
        impact, recoil = build_punch(world, ship, order), world.rules.ships.punch_recoil
        lines = [] if isinstance(impact, Refusal) else picks.impact_lines(world, [impact])
        tip = "\n".join(
            [
                f"{world.rules.ships.punch} under the wards, and {recoil} to its own section.",
                *lines,
            ]
        )
        yield ordering(commander, f"Punch {world.get(order.target, Section).name}", tip, order)


def _cannon(commander: Commander, ship: Stance) -> Iterator[Option]:
    world = commander.world
    if (beam := charged_beams(world).get(ship.unit)) and world.has(ship.unit, Waiting):
        tip = "\n".join(
            [
                "It fires as this go starts, whatever you order first.",
                *picks.impact_lines(world, beam.impacts),
            ]
        )
        yield ordering(commander, "Fire main cannon", tip, commands.Activate(ship.unit))._replace(risky=True)
        return
    for mount, cannon in working(world, ship.unit, MainCannon)[:1]:
        if not (cannon.deployed or ship.mode.siege):
            yield ordering(
                commander,
                "Deploy cannon",
                "From its next go, it can be charged.",
                commands.DeployCannon(ship.unit),
            )
            continue
        for spread in get_args(Spread):
            beam = beam_of(world, ship, mount, spread)
            what = "on the first ship in line" if spread == "focused" else "on every cell of a wide lane"
            tip = f"Stop and charge. It fires as the ship's next go starts, {what}. As things stand:"
            tip = "\n".join([tip, *picks.impact_lines(world, beam.impacts)])
            option = ordering(commander, f"Charge {spread}", tip, commands.ChargeCannon(ship.unit, spread))
            yield option._replace(area=beam.cells)


def _dome(commander: Commander, ship: Stance) -> Iterator[Option]:
    limit = commander.world.rules.ships.barriers.dome_limit
    for _, dome in working(commander.world, ship.unit, Dome)[:1]:
        tip = f"From next round it absorbs every hit, but nothing crosses it. At {limit} it overloads."
        name = "Drop dome" if dome.ordered_up else "Raise dome"
        yield ordering(commander, name, tip, commands.OrderDome(ship.unit, not dome.ordered_up))


def _hangars(commander: Commander, ship: Stance) -> Iterator[Option]:
    world = commander.world
    for unit in passengers(world, ship.unit):
        tip = f"{words.kind_of(world, unit)}. It can go this round, unless it already has."
        yield ordering(
            commander, f"Launch {words.name_of(world, unit)}", tip, commands.Launch(ship.unit, unit)
        )
    for friend in stances(world):
        if friend.side == ship.side and not check(world, order := commands.Recover(ship.unit, friend.unit)):
            tip = "Take it into the hangar, where it is rearmed, and mends a point each round."
            yield ordering(commander, f"Recover {words.name_of(world, friend.unit)}", tip, order)


def _with_odds(option: Option, best: Choice | Refusal) -> Option:
    if isinstance(best, Refusal):
        return option._replace(refusal=best)
    return option._replace(tip="\n".join([option.tip, *best.lines]), detail=words.percent(best.chance))
