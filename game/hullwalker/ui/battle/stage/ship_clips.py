"""How the events of ships, and of those aboard them, look."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace
from pygame import Vector2

from hullwalker.art.palette import SIDE_COLOURS
from hullwalker.art.ships.look import travelled
from hullwalker.battle import events
from hullwalker.battle.components import Armament, MainCannon, Mounted, Section
from hullwalker.grid.geometry import Cell
from hullwalker.ui import theme
from hullwalker.ui.battle.stage import effects, ship_effects
from hullwalker.ui.battle.stage.beats import Beat, clip_for, face
from hullwalker.ui.battle.stage.puppets import puppet_at
from hullwalker.ui.battle.stage.stage import Stage
from hullwalker.ui.battle.stage.vessels import Vessel
from hullwalker.ui.portraits import hull_look

_BARRIER = (170, 190, 255)


@clip_for.register
def _sailed(event: events.Sailed, stage: Stage) -> Iterator[Beat]:
    vessel, layout = stage.vessels[event.unit], stage.camera.layout
    start, end, old_turn = vessel.spot, Vector2(layout.centre(event.cell)), vessel.turn
    swing = (layout.heading(event.facing) - layout.heading(vessel.facing) + 180) % 360 - 180
    if converting := event.mode != vessel.mode:
        vessel.toward = replace(hull_look(stage.world, event.unit, event.mode), lost=vessel.look.lost)
    sections = {cell: section for section in vessel.points for cell in vessel.cells(section)}
    riders = [(stage.puppets[unit], cell, facing) for unit, cell, facing in event.riders]
    paths = [
        (
            puppet,
            puppet.spot - start,
            Vector2(layout.centre(cell)) - end,
            stage.world.get(sections[puppet.cell], Section).name,
        )
        for puppet, cell, _ in riders
    ]
    stage.reveal(end)

    def tween(progress: float) -> None:
        vessel.spot, vessel.turn, vessel.progress = (
            start.lerp(end, progress),
            old_turn + swing * progress,
            progress,
        )
        for puppet, before, after, section in paths:
            # A chord is a little short of the arc that the deck swings through.
            bulge = 1 + abs(swing) ** 2 / 6000 * progress * (1 - progress)
            puppet.spot = (
                vessel.spot
                + before.lerp(after, travelled(section, progress) if converting else progress) * bulge
            )

    yield Beat(1.8 if converting else 0.7 if swing else 0.25, tween)
    vessel.look, vessel.toward = vessel.toward or vessel.look, None
    vessel.cell, vessel.facing, vessel.mode = event.cell, event.facing, event.mode
    for puppet, cell, facing in riders:
        puppet.cell = cell
        face(stage, puppet, facing)


@clip_for.register
def _mount_lost(event: events.MountLost, stage: Stage) -> Iterator[Beat]:
    mounted = stage.world.get(event.unit, Mounted)
    stage.effects.append(effects.explosion(stage.chest(event.unit), 0.55))
    stage.say(event.unit, f"{mounted.name.lower()} lost", theme.RED)
    if vessel := stage.vessels.get(mounted.ship):
        cells = list(vessel.look.cells)
        cells[mounted.berth] = cells[mounted.berth]._replace(wrecked=True)
        vessel.look = replace(vessel.look, cells=tuple(cells))
    yield Beat(0.3)


@clip_for.register
def _section_lost(event: events.SectionLost, stage: Stage) -> Iterator[Beat]:
    section = stage.world.get(event.unit, Section)
    stage.say(event.unit, f"{section.name.upper()} LOST", theme.RED, large=True)
    _break_off(stage, stage.vessels[section.ship], event.unit)
    yield Beat(0.9)


def _break_off(stage: Stage, vessel: Vessel, section: int) -> None:
    name, middle = stage.world.get(section, Section).name, vessel.spot_of(section)
    outward = (middle - vessel.spot + (0, 1)).normalize() * vessel.layout.tile_width * 1.3
    stage.effects.insert(0, ship_effects.breaking_away(vessel.look, name, vessel.turn, vessel.spot, outward))
    _burst_over(stage, vessel.cells(section), 0.6)
    vessel.look = replace(vessel.look, lost=vessel.look.lost | {name})
    vessel.hull = replace(vessel.hull, lost=(*vessel.hull.lost, section))
    del vessel.points[section]


def founder(stage: Stage, ship: int) -> Iterator[Beat]:
    vessel = stage.vessels[ship]
    stage.say(ship, "SHIP LOST", theme.RED, large=True)
    for section in sorted(vessel.points, key=lambda section: section == ship):
        _break_off(stage, vessel, section)
        yield Beat(0.25)
    stage.effects.append(effects.explosion(stage.vessels.pop(ship).spot, 2.2))
    yield Beat(1.2)


@clip_for.register
def _screened(event: events.Screened, stage: Stage) -> Iterator[Beat]:
    stage.effects += [
        effects.ripple(stage.chest(event.unit), _BARRIER),
        effects.sparks(stage.chest(event.unit), _BARRIER),
    ]
    stage.say(event.unit, f"{event.barrier} -{event.soaked}", _BARRIER)
    yield Beat(0.15)


@clip_for.register
def _dome_changed(event: events.DomeChanged, stage: Stage) -> Iterator[Beat]:
    stage.vessels[event.unit].domed = event.up
    stage.say(event.unit, "dome up" if event.up else "dome down", _BARRIER, large=True)
    yield Beat(0.4)


@clip_for.register
def _dome_overloaded(event: events.DomeOverloaded, stage: Stage) -> Iterator[Beat]:
    vessel = stage.vessels[event.unit]
    vessel.domed = False
    stage.say(event.unit, "DOME OVERLOAD", theme.RED, large=True)
    _burst_over(
        stage,
        sorted(
            {near for cell in vessel.cells() for near in stage.world.grid.around(cell)} - {*vessel.cells()}
        ),
        0.9,
    )
    yield Beat(0.9)


@clip_for.register
def _cannon_fired(event: events.CannonFired, stage: Stage) -> Iterator[Beat]:
    if not event.cells:
        return
    vessel, layout = stage.vessels[event.unit], stage.camera.layout
    cannon = next(mount for mount in vessel.hull.mounts if mount and stage.world.has(mount, MainCannon))
    muzzle = vessel.spot_of(cannon)
    ahead = Vector2(layout.centre(stage.world.grid.ahead(vessel.cell, vessel.facing))) - vessel.spot
    end = muzzle + ahead * (len(event.cells) if event.spread == "focused" else len(event.cells) / 3)
    stage.reveal(muzzle, end)
    stage.effects.append(
        ship_effects.lance(
            muzzle, end, 0.8 if event.spread == "focused" else 2.2, SIDE_COLOURS[vessel.look.side]
        )
    )
    yield Beat(0.9)


@clip_for.register
def _bombarded(event: events.Bombarded, stage: Stage) -> Iterator[Beat]:
    start, end = stage.muzzle(event.unit, event.weapon), Vector2(stage.camera.layout.centre(event.cell))
    stage.reveal(start, end)
    if not stage.world.get(event.weapon, Armament).weapon.cone:
        stage.effects.append(ship_effects.missile(start, end, 0.6, -0.3 if end.x > start.x else 0.3))
        yield Beat(0.6)
    _burst_over(stage, event.cells, 0.5)
    yield Beat(0.35)


@clip_for.register
def _intercepted(event: events.Intercepted, stage: Stage) -> Iterator[Beat]:
    stage.effects.append(effects.sparks(stage.muzzle(event.unit, event.weapon)))
    stage.say(event.unit, f"shoots down {event.stopped}", theme.GREEN if event.stopped else theme.DIM)
    yield Beat(0.25)


@clip_for.register
def _punched(event: events.Punched, stage: Stage) -> Iterator[Beat]:
    stage.effects.append(effects.explosion(stage.chest(event.unit).lerp(stage.chest(event.target), 0.5), 1))
    stage.say(event.unit, "PUNCH", theme.AMBER, large=True)
    yield Beat(0.5)


@clip_for.register
def _charge_exploded(event: events.ChargeExploded, stage: Stage) -> Iterator[Beat]:
    stage.reveal(Vector2(stage.camera.layout.centre(event.cell)))
    _burst_over(stage, [event.cell], 1.1)
    yield Beat(0.5)


@clip_for.register
def _launched(event: events.Launched, stage: Stage) -> Iterator[Beat]:
    start = stage.chest(event.unit)
    puppet = stage.puppets[event.unit] = puppet_at(
        stage.world, event.unit, event.cell, event.facing, event.mode
    )
    end = puppet.spot
    stage.effects.append(effects.ripple(end, SIDE_COLOURS[puppet.look.side]))
    yield Beat(0.4, lambda progress: setattr(puppet, "spot", start.lerp(end, progress)))


@clip_for.register
def _recovered(event: events.Recovered, stage: Stage) -> Iterator[Beat]:
    stage.say(event.unit, "recovered", theme.CYAN)
    del stage.puppets[event.unit]
    yield Beat(0.3)


@clip_for.register
def _hull_landed(event: events.HullLanded, stage: Stage) -> Iterator[Beat]:
    spot = stage.puppets[event.unit].spot
    stage.effects += [effects.ripple(spot, theme.AMBER), effects.sparks(spot)]
    stage.say(event.unit, "ON THE HULL", theme.AMBER, large=True)
    yield Beat(0.4)


@clip_for.register
def _raided(event: events.Raided, stage: Stage) -> Iterator[Beat]:
    stage.reveal(stage.chest(event.unit))
    stage.say(
        event.unit,
        f"{event.mission}: {'success' if event.success else 'failed'}",
        theme.GREEN if event.success else theme.RED,
    )
    if event.success and event.mission == "board":
        del stage.puppets[event.unit]
    yield Beat(0.6)


def _burst_over(stage: Stage, cells: Iterable[Cell], size: float) -> None:
    stage.effects += [effects.explosion(Vector2(stage.camera.layout.centre(cell)), size) for cell in cells]
