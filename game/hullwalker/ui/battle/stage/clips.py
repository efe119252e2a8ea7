"""How each event looks. A clip changes the stage, and yields beats while time should pass."""

from collections.abc import Callable, Iterable, Iterator
from functools import singledispatch
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Vector2

from hullwalker.art.palette import SIDE_COLOURS
from hullwalker.battle import events
from hullwalker.battle.components import Armament, Hold
from hullwalker.grid.geometry import Cell
from hullwalker.ui import theme
from hullwalker.ui.battle.stage import effects
from hullwalker.ui.battle.stage.puppets import Puppet
from hullwalker.ui.battle.stage.stage import Banner, Stage, conversion_looks

_SECONDS_A_CELL = {"jet": 0.07, "hover": 0.1, "wheels": 0.1}
_SECONDS_A_STEP = 0.14
_SHOT_SECONDS = 0.24
_PLAIN_CAPTIONS: dict[type[events.Event], tuple[str, theme.Colour]] = {
    events.Boosted: ("boost", theme.CYAN),
    events.Aimed: ("aiming", theme.CYAN),
    events.Evaded: ("evading", theme.CYAN),
    events.Reloaded: ("reloaded", theme.CYAN),
    events.Surged: ("surge!", theme.GREEN),
    events.Fell: ("falls!", theme.RED),
    events.Jumped: ("jumps", theme.AMBER),
}


class Beat(NamedTuple):
    seconds: float
    tween: Callable[[float], None] = lambda _: None
    """Called each frame with the fraction that has passed."""


@singledispatch
def clip_for(event: events.Event, stage: Stage) -> Iterable[Beat]:
    if isinstance(event, events.UnitEvent) and type(event) in _PLAIN_CAPTIONS:
        stage.say(event.unit, *_PLAIN_CAPTIONS[type(event)])
        yield Beat(0.12)


@clip_for.register
def _round_started(event: events.RoundStarted, stage: Stage) -> Iterator[Beat]:
    scenario = stage.world.field.scenario
    title = "LAST ROUND" if event.round == scenario.rounds else f"ROUND {event.round}"
    stage.announce(Banner(title, f"{scenario.side_name(event.order[0])} has the initiative", theme.CYAN))
    yield Beat(0.8)


@clip_for.register
def _turn_started(event: events.TurnStarted, stage: Stage) -> Iterable[Beat]:
    if len(stage.humans) > 1 and event.side in stage.humans:
        name = stage.world.field.scenario.side_name(event.side)
        stage.announce(Banner(name, "Your turn", SIDE_COLOURS[event.side]))
    return ()


@clip_for.register
def _passed(event: events.Passed, stage: Stage) -> Iterator[Beat]:
    stage.announce(
        Banner(stage.world.field.scenario.side_name(event.side), "passes", SIDE_COLOURS[event.side])
    )
    yield Beat(0.6)


@clip_for.register
def _scored(event: events.Scored, stage: Stage) -> Iterator[Beat]:
    cells = stage.world.get(event.objective, Hold).objective.cells
    spots = [Vector2(stage.camera.layout.centre(cell)) for cell in cells]
    colour, middle = SIDE_COLOURS[event.side], sum(spots, Vector2()) / len(spots)
    stage.reveal(middle)
    stage.effects += [effects.ripple(spot, colour) for spot in spots]
    stage.effects.append(effects.caption(middle, f"held: +{event.points}", colour, 0, large=True))
    yield Beat(0.6)


@clip_for.register
def _battle_ended(_: events.BattleEnded, _stage: Stage) -> Iterator[Beat]:
    yield Beat(0.8)


@clip_for.register
def _activation_started(event: events.ActivationStarted, stage: Stage) -> Iterator[Beat]:
    puppet = stage.puppets[event.unit]
    stage.acting = event.unit
    if puppet.look.side not in stage.humans:
        stage.reveal(puppet.spot)
        stage.effects.append(effects.ripple(puppet.spot, SIDE_COLOURS[puppet.look.side]))
        yield Beat(0.25)


@clip_for.register
def _activation_ended(_: events.ActivationEnded, stage: Stage) -> Iterator[Beat]:
    yield Beat(0.15)
    stage.acting = None


@clip_for.register
def _moved(event: events.Moved, stage: Stage) -> Iterator[Beat]:
    puppet = stage.puppets[event.unit]
    _face(stage, puppet, event.facing)
    if event.cell == puppet.cell:
        yield Beat(0.04)
        return
    gait = stage.mode_of(puppet).gait
    yield _travel(
        stage, puppet, event.cell, _SECONDS_A_CELL.get(gait, _SECONDS_A_STEP), bounce=gait == "legs"
    )


@clip_for.register
def _displaced(event: events.Displaced, stage: Stage) -> Iterator[Beat]:
    puppet = stage.puppets[event.unit]
    _face(stage, puppet, event.facing)
    yield _travel(stage, puppet, event.cell, 0.2)


@clip_for.register
def _converted(event: events.Converted, stage: Stage) -> Iterator[Beat]:
    puppet = stage.puppets[event.unit]
    looks = conversion_looks(puppet.look, event.after)
    for look in looks:
        stage.studio.sprite(look, stage.camera.cell_width)
    stage.effects.append(effects.ripple(puppet.spot, theme.TEXT))
    for _ in range(6):  # a short wait for frames that have never been drawn
        if stage.studio.busy:
            yield Beat(0.04)

    def tween(progress: float) -> None:
        puppet.look = looks[round(progress * (len(looks) - 1))].settled()

    yield Beat(0.5, tween)


@clip_for.register
def _control_checked(event: events.ControlChecked, stage: Stage) -> Iterator[Beat]:
    if event.throw.total >= event.difficulty:
        stage.say(event.unit, "in control", theme.GREEN)
    yield Beat(0.15)


@clip_for.register
def _lost_control(event: events.LostControl, stage: Stage) -> Iterator[Beat]:
    stage.say(event.unit, f"{event.mishap}!", theme.RED)
    yield Beat(0.3)


@clip_for.register
def _collided(event: events.Collided, stage: Stage) -> Iterator[Beat]:
    stage.effects.append(
        effects.sparks(stage.puppets[event.unit].chest.lerp(stage.camera.layout.centre(event.cell), 0.5))
    )
    stage.say(event.unit, "collision!", theme.RED)
    yield Beat(0.25)


@clip_for.register
def _fired(event: events.Fired, stage: Stage) -> Iterator[Beat]:
    shooter, target = stage.puppets[event.unit], stage.puppets[event.target]
    stage.reveal(shooter.spot, target.spot)
    if stage.mode_of(shooter).hands:
        toward = stage.world.grid.facings_toward(shooter.cell, target.cell)[0]
        shooter.look = replace(shooter.look, heading=stage.camera.layout.heading(toward))
    cell = stage.camera.layout.tile_width
    start, end = shooter.chest.move_towards(target.chest, cell * 0.3), target.chest
    if event.attack and not event.hit:  # past one side or the other, by the toss of the roll
        end += (end - start).rotate(50 if event.attack.total % 2 else -50).clamp_magnitude(cell * 0.6)
    weapon = stage.world.get(event.weapon, Armament).weapon
    if "beam" in weapon.traits:
        stage.effects.append(effects.beam(start, end, _SHOT_SECONDS * 1.4, SIDE_COLOURS[shooter.look.side]))
    else:
        stage.effects.append(effects.tracer(start, end, _SHOT_SECONDS, heavy=weapon.rate <= 2))
    yield Beat(_SHOT_SECONDS)
    if not event.hit:
        stage.say(event.target, "miss", theme.DIM)
        yield Beat(0.14)


@clip_for.register
def _damage_rolled(event: events.DamageRolled, stage: Stage) -> Iterator[Beat]:
    if event.grade is None:
        stage.effects.append(effects.sparks(stage.puppets[event.unit].chest, theme.TEXT))
        stage.say(event.unit, "armour holds", theme.TEXT)
        yield Beat(0.2)


@clip_for.register
def _damaged(event: events.Damaged, stage: Stage) -> Iterator[Beat]:
    puppet = stage.puppets[event.unit]
    puppet.flash = 1
    puppet.core -= event.points if event.part == "core" else event.overflow
    stage.effects.append(effects.explosion(puppet.chest, 0.16 + 0.05 * (event.points + event.overflow)))
    stage.effects.append(effects.sparks(puppet.chest))
    overflow = f", -{event.overflow} core" if event.overflow else ""
    stage.say(event.unit, f"-{event.points} {event.part}{overflow}", theme.AMBER)
    yield Beat(0.3)


@clip_for.register
def _part_lost(event: events.PartLost, stage: Stage) -> Iterator[Beat]:
    puppet = stage.puppets[event.unit]
    puppet.look = replace(puppet.look, lost=puppet.look.lost | {event.part})
    stage.say(event.unit, f"{event.part} lost", theme.RED)
    yield Beat(0.2)


@clip_for.register
def _critical_rolled(event: events.CriticalRolled, stage: Stage) -> Iterator[Beat]:
    stage.say(event.unit, f"critical: {event.critical}", theme.RED)
    yield Beat(0.4)


@clip_for.register
def _overload_counted(event: events.OverloadCounted, stage: Stage) -> Iterator[Beat]:
    stage.say(event.unit, f"blows up in {event.rounds}", theme.RED)
    yield Beat(0.4)


@clip_for.register
def _exploded(event: events.Exploded, stage: Stage) -> Iterator[Beat]:
    puppet = stage.puppets[event.unit]
    stage.reveal(puppet.spot)
    stage.effects.append(effects.explosion(puppet.chest, 1.3))
    yield Beat(0.3)


@clip_for.register
def _wrecked(event: events.Wrecked, stage: Stage) -> Iterator[Beat]:
    puppet = stage.puppets[event.unit]
    stage.effects += [effects.ripple(puppet.spot, theme.AMBER), effects.explosion(puppet.chest, 0.7)]
    stage.say(event.unit, "WRECKED", theme.RED, large=True)
    yield Beat(0.15)
    puppet.look = replace(puppet.look, wrecked=True)
    yield Beat(0.45)


def _face(stage: Stage, puppet: Puppet, facing: int) -> None:
    puppet.facing = facing
    puppet.look = replace(puppet.look, heading=stage.camera.layout.heading(facing))


def _travel(stage: Stage, puppet: Puppet, cell: Cell, seconds: float, *, bounce: bool = False) -> Beat:
    start, end = puppet.spot, Vector2(stage.camera.layout.centre(cell))
    hop = stage.camera.layout.tile_width * 0.16 * bounce
    puppet.cell, puppet.shares_cell = cell, False
    stage.reveal(end)

    def tween(progress: float) -> None:
        puppet.spot = start.lerp(end, progress) - (0, hop * progress * (1 - progress))

    return Beat(seconds, tween)
