"""How each event looks. A clip changes the stage, and yields beats while time should pass."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace
from pygame import Vector2

from hullwalker.art.palette import SIDE_COLOURS
from hullwalker.battle import events
from hullwalker.battle.components import Armament, Hold
from hullwalker.battle.ships.decks import side_of
from hullwalker.grid.geometry import Cell
from hullwalker.ui import theme
from hullwalker.ui.battle.stage import effects, ship_effects
from hullwalker.ui.battle.stage.beats import Beat, clip_for, face
from hullwalker.ui.battle.stage.puppets import Puppet
from hullwalker.ui.battle.stage.ship_clips import founder
from hullwalker.ui.battle.stage.stage import Banner, Stage, conversion_looks

_SECONDS_A_CELL = {"jet": 0.07, "hover": 0.1, "wheels": 0.1}
_SECONDS_A_STEP = 0.14
_SHOT_SECONDS = 0.24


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
    hold = stage.world.find(event.objective, Hold)
    cells = hold.objective.cells if hold else ()
    spots = [Vector2(stage.camera.layout.centre(cell)) for cell in cells] or [stage.chest(event.objective)]
    colour, middle = SIDE_COLOURS[event.side], sum(spots, Vector2()) / len(spots)
    stage.reveal(middle)
    stage.effects += [effects.ripple(spot, colour) for spot in spots]
    stage.effects.append(
        effects.caption(middle, f"{'held' if hold else 'rescued'}: +{event.points}", colour, 0, large=True)
    )
    yield Beat(0.6)


@clip_for.register
def _battle_ended(_: events.BattleEnded, _stage: Stage) -> Iterator[Beat]:
    yield Beat(0.8)


@clip_for.register
def _activation_started(event: events.ActivationStarted, stage: Stage) -> Iterator[Beat]:
    side, stage.acting = side_of(stage.world, event.unit), event.unit
    if side not in stage.humans:
        stage.reveal(stage.chest(event.unit))
        stage.effects.append(effects.ripple(stage.chest(event.unit), SIDE_COLOURS[side]))
        yield Beat(0.25)


@clip_for.register
def _activation_ended(_: events.ActivationEnded, stage: Stage) -> Iterator[Beat]:
    yield Beat(0.15)
    stage.acting = None


@clip_for.register
def _moved(event: events.Moved, stage: Stage) -> Iterator[Beat]:
    puppet = stage.puppets[event.unit]
    face(stage, puppet, event.facing)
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
    face(stage, puppet, event.facing)
    yield _travel(stage, puppet, event.cell, 0.2)


@clip_for.register
def _converted(event: events.Converted, stage: Stage) -> Iterator[Beat]:
    if (puppet := stage.puppets.get(event.unit)) is None:  # a ship converts as it sails
        return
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
        effects.sparks(stage.chest(event.unit).lerp(stage.camera.layout.centre(event.cell), 0.5))
    )
    stage.say(event.unit, "collision!", theme.RED)
    yield Beat(0.25)


@clip_for.register
def _fired(event: events.Fired, stage: Stage) -> Iterator[Beat]:
    layout, shooter = stage.camera.layout, stage.puppets.get(event.unit)
    start = stage.muzzle(event.unit, event.weapon)
    end = Vector2(layout.centre(event.cell)) if event.cell else stage.chest(event.target)
    stage.reveal(start, end)
    if shooter and stage.mode_of(shooter).hands:
        toward = layout.facing_nearest(Vector2(1, 0).angle_to(end - start))
        shooter.look = replace(shooter.look, heading=layout.heading(toward))
    start = start.move_towards(end, min(layout.tile_width * 0.3, start.distance_to(end) / 2))
    if event.attack and not event.hit and end != start:  # past one side or the other, by the toss of the roll
        end += (
            (end - start)
            .rotate(50 if event.attack.total % 2 else -50)
            .clamp_magnitude(layout.tile_width * 0.6)
        )
    weapon, seconds = (
        stage.world.get(event.weapon, Armament).weapon,
        _SHOT_SECONDS * (3 if event.missiles else 1),
    )
    if event.missiles:
        bends = [0.3 * (index + 0.7) / event.missiles - 0.15 for index in range(event.missiles)]
        stage.effects += [ship_effects.missile(start, end, seconds, bend) for bend in bends]
    elif "beam" in weapon.traits:
        stage.effects.append(
            effects.beam(start, end, seconds * 1.4, SIDE_COLOURS[side_of(stage.world, event.unit)])
        )
    else:
        stage.effects.append(effects.tracer(start, end, seconds, heavy=weapon.rate <= 2))
    yield Beat(seconds)
    if not event.hit:
        stage.say(event.target, "miss", theme.DIM)
        yield Beat(0.14)


@clip_for.register
def _damage_rolled(event: events.DamageRolled, stage: Stage) -> Iterator[Beat]:
    if event.grade is None:
        stage.effects.append(effects.sparks(stage.chest(event.unit), theme.TEXT))
        stage.say(event.unit, "armour holds", theme.TEXT)
        yield Beat(0.2)


@clip_for.register
def _damaged(event: events.Damaged, stage: Stage) -> Iterator[Beat]:
    chest, lost, where = stage.chest(event.unit), event.points + event.overflow, ""
    if puppet := stage.puppets.get(event.unit):
        puppet.flash = 1
        puppet.core -= event.points if event.part == "core" else event.overflow
        where = f" {event.part}" + (f", -{event.overflow} core" if event.overflow else "")
    for vessel in stage.vessels.values():
        if event.unit in vessel.points:
            vessel.points[event.unit] -= lost
    stage.effects += [effects.explosion(chest, 0.16 + 0.05 * lost), effects.sparks(chest)]
    stage.say(event.unit, f"-{event.points}{where}", theme.AMBER, large=not where)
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
    stage.reveal(stage.chest(event.unit))
    stage.effects.append(effects.explosion(stage.chest(event.unit), 1.3))
    yield Beat(0.3)


@clip_for.register
def _wrecked(event: events.Wrecked, stage: Stage) -> Iterator[Beat]:
    if event.unit in stage.vessels:
        yield from founder(stage, event.unit)
    if (puppet := stage.puppets.get(event.unit)) is None:
        return
    stage.effects += [effects.ripple(puppet.spot, theme.AMBER), effects.explosion(puppet.chest, 0.7)]
    stage.say(event.unit, "WRECKED", theme.RED, large=True)
    yield Beat(0.15)
    puppet.look = replace(puppet.look, wrecked=True)
    yield Beat(0.45)


def _travel(stage: Stage, puppet: Puppet, cell: Cell, seconds: float, *, bounce: bool = False) -> Beat:
    start, end = puppet.spot, Vector2(stage.camera.layout.centre(cell))
    hop = stage.camera.layout.tile_width * 0.16 * bounce
    puppet.cell, puppet.shares_cell = cell, False
    stage.reveal(end)

    def tween(progress: float) -> None:
        puppet.spot = start.lerp(end, progress) - (0, hop * progress * (1 - progress))

    return Beat(seconds, tween)
