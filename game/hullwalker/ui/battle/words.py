"""The rules in plain words, with their numbers drawn from the data."""

from collections.abc import Iterator

from hullwalker.battle.components import Armament, Hold, Stats
from hullwalker.battle.contests import Contest
from hullwalker.battle.skills import Tally
from hullwalker.battle.world import World
from hullwalker.content.rules import Effect, Rules
from hullwalker.content.units import Mode
from hullwalker.dice.pool import FACES, Roll
from hullwalker.grid.geometry import Cell

TEMPO = (
    "Tempo is how many actions a unit takes. Each beyond the first costs 1D from its attacks, checks and "
    "dodges until it next activates. It locks at the first roll."
)
DICE = "D counts six-sided dice, which are added up. One is wild: on a 6 it rolls again."
PARTS = "Each hit falls on one part. What the part cannot take goes to the core; with no core, it is wrecked."


def percent(chance: float) -> str:
    """Never 0% or 100% unless it is so."""
    if 1e-9 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


def counted(number: float, noun: str) -> str:
    return f"{number:g} {noun}{'' if number == 1 else 's'}"


def name_of(world: World, unit: int) -> str:
    return world.get(unit, Stats).call_sign


def kind_of(world: World, unit: int) -> str:
    chassis = world.field.content.units[world.get(unit, Stats).chassis]
    return f"{chassis.name} {chassis.role}"


def place_of(world: World, cell: Cell) -> str:
    return "{}, {}".format(*world.field.layout.label(cell))


def workings(tally: Tally) -> str:
    return ", ".join([str(tally.base), *(f"{dice:+}D {name}" for name, dice in tally.modifiers)])


def caps_of(contest: Contest) -> Iterator[tuple[Roll, str]]:
    """Each roll that scale caps, with what that means."""
    for roll, reason, die in (
        (contest.attack, "Too small to hit easily", "attack"),
        (contest.damage, "Too big to hurt", "damage"),
        (contest.dodge, "Hard to dodge", "dodge"),
        (contest.body, "Too small to take it", "body"),
    ):
        if roll.cap < FACES:
            effect = f"each {die} die counts at most {roll.cap}" if roll.cap else f"{die} totals 0"
            yield roll, f"{reason}: {effect}"


def mode_summary(mode: Mode) -> str:
    arcs = "Has hands, and fires all round." if mode.hands else "Fires to the front, except from turrets."
    return f"{mode.gait.capitalize()}, speed {mode.speed}. Maneuver {mode.maneuver}, body {mode.body}. {arcs}"


def weapon_summary(rules: Rules, armament: Armament) -> str:
    weapon, hardpoint = armament.weapon, armament.hardpoint
    notes = [rules.traits[trait].text for trait in weapon.traits]
    if penalty := rules.shooting.after_moving[hardpoint.fitting]:
        notes.append(f"{penalty}D after moving")
    return (
        f"{weapon.name}: {weapon.scale} scale, {weapon.damage} damage, fire control {weapon.fire_control}, "
        f"up to {counted(weapon.rate, 'shot')}. Range {' / '.join(map(str, weapon.ranges))}.\n"
        + "; ".join(
            [f"{hardpoint.fitting.capitalize()}{' turret' * hardpoint.turret}, {hardpoint.part}", *notes]
        )
        + "."
    )


def effect_summary(effect: Effect) -> str:
    dice = {"attack": effect.attack, "dodge": effect.dodge, "control checks": effect.control}
    notes = [f"{amount:+}D to {skill}" for skill, amount in dice.items() if amount]
    notes += [f"no {ability}" for ability in effect.forbids]
    if effect.control_difficulty:
        notes.append(f"control checks are {effect.control_difficulty} harder")
    if effect.most_actions is not None:
        notes.append(f"{counted(effect.most_actions, 'action')} at most")
    if effect.halves:
        notes.append(f"half speed ({', '.join(effect.halves)})")
    if effect.stops:
        notes.append(f"cannot move ({', '.join(effect.stops)})")
    return f"{effect.name.capitalize()}: {', '.join(notes)}."


def cell_summary(world: World, cell: Cell) -> list[str]:
    terrain = world.field.terrain[cell]
    costs = ", ".join(
        f"{gait} {cost:g}" for gait, cost in (terrain.costs | {"flyers": terrain.air_cost}).items()
    )
    lines = [f"Move to enter: {costs}."]
    if terrain.cover.dice:
        lines.append(
            f"Cover {terrain.cover.dice}D: a hit through it meets {terrain.cover.strength}D more body."
        )
    if terrain.stands:
        lines.append(f"Stands {terrain.stands} high, and may block sight.")
    if not terrain.has_room_for("mecha"):
        lines.append("Nobody can stop here." if terrain.solid else "Too tight for mecha.")
    if terrain.hazard:
        when = " when boosting" if terrain.hazard.only_boosting else ""
        lines.append(f"Control check for {', '.join(terrain.hazard.gaits)}{when}.")
    for _, hold in world.each(Hold):
        if cell in hold.objective.cells:
            points = counted(hold.objective.points, "point")
            lines.append(f"Objective: {points} a round to the only side with a unit on legs in it.")
    return lines
