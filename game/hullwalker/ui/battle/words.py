"""The rules in plain words, with their numbers drawn from the data."""

from collections.abc import Iterator

from hullwalker.battle.components import (
    Armament,
    Component,
    Deflector,
    Dome,
    Engine,
    Hangar,
    Hold,
    MainCannon,
    Mounted,
    Parts,
    Section,
    Sensors,
    Stats,
    Wards,
)
from hullwalker.battle.contests import Contest
from hullwalker.battle.ships.decks import decks, owner_of, section_of
from hullwalker.battle.ships.screens import Screen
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
_DUTIES: dict[type[Component], str] = {
    Engine: "Without it the ship only drifts.",
    Sensors: "They add dice to the ship's attacks.",
    Hangar: "Whatever is inside is lost with it.",
    MainCannon: "It fires straight ahead, a go after it is charged.",
    Wards: "Its wards weaken the first hits of each round.",
    Dome: "It can raise a dome instead.",
    Deflector: "It soaks its section's first damage each round, and keeps flyers off until then.",
}


def percent(chance: float) -> str:
    """Never 0% or 100% unless it is so."""
    if 1e-9 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def counted(number: float, noun: str) -> str:
    return f"{number:g} {noun}{'' if number == 1 else 's'}"


def name_of(world: World, entity: int) -> str:
    owner = world.get(owner_of(world, entity), Stats).call_sign
    return owner if world.has(entity, Stats) else f"{owner}'s {piece_name(world, entity)}"


def piece_name(world: World, piece: int) -> str:
    return (world.find(piece, Section) or world.get(piece, Mounted)).name.lower()


def kind_of(world: World, unit: int) -> str:
    chassis = world.field.content.units[world.get(owner_of(world, unit), Stats).chassis]
    return f"{chassis.name} {chassis.role}"


def label_of(world: World, cell: Cell) -> str:
    return "{}, {}".format(*world.field.layout.label(cell))


def workings(tally: Tally) -> str:
    return ", ".join([str(tally.base), *(f"{dice:+}D {name}" for name, dice in tally.modifiers)])


def summed(tally: Tally) -> str:
    return f"{tally.pool} ({workings(tally)})" if tally.modifiers else str(tally.pool)


def screen_summary(screen: Screen) -> str:
    if screen.kind == "wards":
        return f"{screen.disc} off the damage of the next {counted(screen.left, 'hit')}"
    return "absorbs every hit" if screen.kind == "dome" else f"soaks the next {screen.left} of damage"


def piece_summary(world: World, piece: int) -> str:
    parts = world.get(piece, Parts)
    text = f"{piece_name(world, piece).capitalize()}: {parts.left['core']} of {parts.full['core']} points."
    if not world.has(piece, Mounted):
        return f"{text} With it go {'the ship and all inside' if world.has(piece, Stats) else 'its mounts'}."
    duties = [duty for kind, duty in _DUTIES.items() if world.has(piece, kind)]
    if armament := world.find(piece, Armament):
        duties.append(weapon_summary(world.rules, armament))
    return " ".join([text, f"On the {piece_name(world, section_of(world, piece))} section.", *duties])


def caps_of(contest: Contest) -> Iterator[tuple[Roll, str]]:
    """Each roll that scale caps, with what that means."""
    for roll, reason, die in (
        (contest.attack, "Too small to hit easily", "attack"),
        (contest.damage, "Too big to hurt", "damage"),
        (contest.dodge, "Hard to dodge", "dodge"),
        (contest.body, "Too small to take it", "body"),
    ):
        if roll.cap < FACES and not (contest.certain and die in ("attack", "dodge")):
            effect = f"each {die} die counts at most {roll.cap}" if roll.cap else f"{die} totals 0"
            yield roll, f"{reason}: {effect}"


def mode_summary(mode: Mode) -> str:
    arcs = "Has hands, and fires all round." if mode.hands else "Fires to the front, except from turrets."
    return f"{mode.gait.capitalize()}, speed {mode.speed}. Maneuver {mode.maneuver}, body {mode.body}. {arcs}"


def weapon_summary(rules: Rules, armament: Armament) -> str:
    weapon, hardpoint = armament.weapon, armament.hardpoint
    notes = [rules.traits[trait].text for trait in weapon.traits]
    if weapon.aims_at_a_cell:
        notes.append("hits everything in a cone" if weapon.cone else f"a blast of radius {weapon.blast}")
    if penalty := rules.shooting.after_moving[hardpoint.fitting]:
        notes.append(f"{penalty}D after moving")
    if armament.berth is None:
        notes.insert(0, f"{hardpoint.fitting}{' turret' * hardpoint.turret}, {hardpoint.part}")
    else:
        notes += [f"{mode}: {' and '.join(arcs)}" for mode, arcs in armament.arcs] or ["all round"]
    shots = f"volleys of {weapon.volley}" if weapon.volley else f"up to {counted(weapon.rate, 'shot')}"
    ranges = " / ".join(map(str, dict.fromkeys(weapon.ranges)))
    if weapon.minimum:
        ranges += f", at least {weapon.minimum}"
    return (
        f"{weapon.name}: {weapon.scale} scale, {weapon.damage} damage, fire control {weapon.fire_control}, "
        f"{shots}. Range {ranges}.\n{sentence('; '.join(notes))}"
    )


def effect_summary(effect: Effect) -> str:
    dice = {
        "attack": effect.attack,
        "dodge": effect.dodge,
        "control checks": effect.control,
        "initiative": effect.wits,
    }
    notes = [f"{amount:+}D to {skill}" for skill, amount in dice.items() if amount]
    notes += [f"no {ability}" for ability in effect.forbids]
    notes += [f"may {ability}" for ability in effect.allows]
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
    if deck := decks(world).get(cell):
        return [piece_summary(world, piece) for piece in (deck.section, deck.mount) if piece is not None]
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
