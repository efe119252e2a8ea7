"""Each event as a line of the log, with the dice that decided it."""

from functools import singledispatch
from typing import NamedTuple

from hullwalker.battle import events
from hullwalker.battle.components import Armament, Hold, Stats
from hullwalker.battle.ships.decks import side_of
from hullwalker.battle.world import World
from hullwalker.dice.roller import Throw
from hullwalker.ui.battle.words import counted, label_of, name_of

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
    events.SectionLost: "breaks away",
    events.MountLost: "is lost",
    events.MountDisabled: "is dead for a round",
    events.Screened: "is shielded: {0.barrier}, {0.soaked} off the damage",
    events.DomeOverloaded: "overloads its dome at {0.load}",
    events.CannonDeployed: "deploys its main cannon",
    events.CannonCharged: "charges its main cannon, {0.spread}",
    events.CannonFired: "fires its main cannon",
    events.ConversionBegun: "begins converting to {0.mode}",
    events.Punched: "punches {target}",
    events.Launched: "comes out",
    events.Recovered: "is taken into a hangar",
    events.Skimmed: "skims {target}",
    events.HullLanded: "lands on {target}",
    events.WavedOff: "is waved off",
    events.ChargeSet: "sets a charge",
    events.ChargeExploded: "sees its charge go off",
    events.Captured: "is captured",
}
_DETAILS = (events.TempoLocked, events.Afflicted, events.DamageRolled, events.Screened)
_Deed = tuple[str, tuple[tuple[str, Throw], ...]]
"""What a unit did, and the dice."""


class Entry(NamedTuple):
    text: str
    side: int | None = None
    throws: tuple[tuple[str, Throw], ...] = ()
    headline: bool = True
    """Whether it is worth a line while the log is shut."""


def entry_for(world: World, event: events.Event) -> Entry | None:
    if not isinstance(event, events.UnitEvent):
        return _battle_entry(world, event)
    text, throws = _deed(event, world)
    return (
        Entry(
            f"{name_of(world, event.unit)} {text}",
            side_of(world, event.unit),
            throws,
            not isinstance(event, _DETAILS),
        )
        if text
        else None
    )


@singledispatch
def _deed(event: events.UnitEvent, world: World) -> _Deed:
    target = name_of(world, getattr(event, "target", event.unit))
    return _UNIT_LINES.get(type(event), "").format(event, target=target), ()


@_deed.register
def _(event: events.Moved | events.Sailed | events.Displaced, world: World) -> _Deed:
    verb = "ends up at" if isinstance(event, events.Displaced) else "moves to"
    return (
        f"{verb} {label_of(world, event.cell)}",
        (),
    )


@_deed.register
def _(event: events.Fired, world: World) -> _Deed:
    verb = "misses" if not event.hit else "hits, through cover," if event.through_cover else "hits"
    notes = [world.get(event.weapon, Armament).weapon.name.lower()]
    notes.append(f"{event.attack.total} against {event.bar}" if event.attack else "no roll")
    notes += [f"dodge {dice:+}D {name}" for name, dice in event.dodging]
    throws = _thrown(attack=event.attack, dodge=event.dodge, cover=event.cover)
    return f"{verb} {name_of(world, event.target)} ({'; '.join(notes)})", throws


@_deed.register
def _(event: events.Bombarded, world: World) -> _Deed:
    astray = event.attack and event.attack.total < event.difficulty
    weapon = world.get(event.weapon, Armament).weapon.name.lower()
    return (
        f"fires its {weapon}, {'scattering to' if astray else 'at'} {label_of(world, event.cell)}",
        _thrown(attack=event.attack),
    )


@_deed.register
def _(event: events.Intercepted, _world: World) -> _Deed:
    return f"shoots down {counted(event.stopped, 'missile')}", _thrown(defence=event.throw)


@_deed.register
def _(event: events.Strayed, _world: World) -> _Deed:
    return "is hit by a stray shot" if event.hit else "escapes a stray shot", _thrown(dodge=event.dodge)


@_deed.register
def _(event: events.DamageRolled, _world: World) -> _Deed:
    return f"takes a {event.grade} hit" if event.grade else "shrugs it off", _thrown(
        damage=event.damage, body=event.body
    )


@_deed.register
def _(event: events.Damaged, world: World) -> _Deed:
    where = f" from its {event.part}" if world.has(event.unit, Stats) else ""
    more = f" and {event.overflow} from its core" if event.overflow else ""
    return f"loses {counted(event.points, 'point')}{where}{more}", ()


@_deed.register
def _(event: events.ControlChecked, _world: World) -> _Deed:
    verb = "passes" if event.throw.total >= event.difficulty else "fails"
    return f"{verb} a check against {event.difficulty} ({event.cause})", _thrown(control=event.throw)


@_deed.register
def _(event: events.Afflicted, world: World) -> _Deed:
    return f"is marked: {world.rules.conditions[event.condition].name}", ()


@_deed.register
def _(event: events.Surged, _world: World) -> _Deed:
    return "spends surge to survive" if event.to_survive else "spends surge on a die", ()


@_deed.register
def _(event: events.DomeOrdered | events.DomeChanged, _world: World) -> _Deed:
    verb = "orders" if isinstance(event, events.DomeOrdered) else "has"
    return f"{verb} its dome {'up' if event.up else 'down'}", ()


@_deed.register
def _(event: events.DefuseTried, _world: World) -> _Deed:
    return "defuses a charge" if event.success else "fails to defuse a charge", _thrown(wits=event.throw)


@_deed.register
def _(event: events.Raided, world: World) -> _Deed:
    text = (
        f"{'succeeds' if event.success else 'fails'} against {name_of(world, event.target)}: {event.mission}"
    )
    return text, _thrown(brawling=event.throw, crew=event.crew)


def _thrown(**throws: Throw | None) -> tuple[tuple[str, Throw], ...]:
    return tuple((label, throw) for label, throw in throws.items() if throw)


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
            hold = world.find(event.objective, Hold)
            deed = f"holds {hold.objective.name or 'the objective'}" if hold else "frees a captive"
            return Entry(f"{side_name(event.side)} {deed}: +{event.points}", event.side)
        case events.SideOut():
            return Entry(f"{side_name(event.side)} is out: {event.reason}", event.side)
        case events.BattleEnded():
            return Entry(
                "A draw" if event.winner is None else f"{side_name(event.winner)} wins", event.winner
            )
    return None
