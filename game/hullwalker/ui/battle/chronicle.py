"""Each event as a line of the log, with the dice that decided it."""

from typing import NamedTuple

from hullwalker.battle import events
from hullwalker.battle.components import Armament, Hold, Stats
from hullwalker.battle.world import World
from hullwalker.dice.roller import Throw
from hullwalker.ui.battle.words import counted, name_of, place_of

_UNIT_LINES: dict[type[events.Event], str] = {
    events.TempoLocked: "locks tempo {0.tempo}",
    events.Boosted: "boosts",
    events.Aimed: "takes aim",
    events.Evaded: "evades",
    events.Reloaded: "reloads",
    events.Converted: "converts to {0.after}",
    events.Jumped: "jumps down {0.levels} levels",
    events.LostControl: "loses control and {0.mishap}",
    events.Collided: "collides",
    events.Fell: "falls",
    events.PartLost: "loses its {0.part}",
    events.CriticalRolled: "takes a critical ({0.die}): {0.critical}",
    events.OverloadCounted: "will blow up: {0.rounds} to go",
    events.Exploded: "blows up",
    events.Wrecked: "is wrecked",
}
_DETAILS = (events.TempoLocked, events.Afflicted, events.DamageRolled)


class Entry(NamedTuple):
    text: str
    side: int | None = None
    throws: tuple[tuple[str, Throw], ...] = ()
    headline: bool = True
    """Whether it is worth a line while the log is shut."""


def entry_for(world: World, event: events.Event) -> Entry | None:
    if not isinstance(event, events.UnitEvent):
        return _battle_entry(world, event)
    text, throws = _deed(world, event)
    return (
        Entry(
            f"{name_of(world, event.unit)} {text}",
            world.get(event.unit, Stats).side,
            throws,
            not isinstance(event, _DETAILS),
        )
        if text
        else None
    )


def _deed(world: World, event: events.UnitEvent) -> tuple[str, tuple[tuple[str, Throw], ...]]:
    match event:
        case events.Moved():
            return f"moves to {place_of(world, event.cell)}", ()
        case events.Displaced():
            return f"ends up at {place_of(world, event.cell)}", ()
        case events.Fired() if event.attack and event.dodge:
            verb = "misses" if not event.hit else "hits, through cover," if event.through_cover else "hits"
            weapon = world.get(event.weapon, Armament).weapon.name.lower()
            throws = (("attack", event.attack), ("dodge", event.dodge))
            text = (
                f"{verb} {name_of(world, event.target)} ({weapon}, {event.attack.total} against {event.bar})"
            )
            return text, (*throws, ("cover", event.cover)) if event.cover else throws
        case events.DamageRolled():
            text = f"takes a {event.grade} hit" if event.grade else "shrugs it off"
            return text, (("damage", event.damage), ("body", event.body))
        case events.Damaged():
            more = f" and {event.overflow} from its core" if event.overflow else ""
            return f"loses {counted(event.points, 'point')} from its {event.part}{more}", ()
        case events.ControlChecked():
            verb = "passes" if event.throw.total >= event.difficulty else "fails"
            return f"{verb} a check against {event.difficulty} ({event.cause})", (("control", event.throw),)
        case events.Afflicted():
            return f"is marked: {world.rules.conditions[event.condition].name}", ()
        case events.Surged():
            return "spends surge to survive" if event.to_survive else "spends surge on a die", ()
    return _UNIT_LINES.get(type(event), "").format(event), ()


def _battle_entry(world: World, event: events.Event) -> Entry | None:
    side_name = world.field.scenario.side_name
    match event:
        case events.InitiativeRolled():
            return Entry(
                f"{side_name(event.side)} rolls for initiative",
                event.side,
                (("wits", event.throw),),
                headline=False,
            )
        case events.RoundStarted():
            return Entry(f"Round {event.round}: {side_name(event.order[0])} goes first")
        case events.Passed():
            return Entry(f"{side_name(event.side)} passes", event.side)
        case events.Scored():
            name = world.get(event.objective, Hold).objective.name or "the objective"
            return Entry(f"{side_name(event.side)} holds {name}: +{event.points}", event.side)
        case events.SideOut():
            return Entry(f"{side_name(event.side)} is out: {event.reason}", event.side)
        case events.BattleEnded():
            return Entry(
                "A draw" if event.winner is None else f"{side_name(event.winner)} wins", event.winner
            )
    return None
