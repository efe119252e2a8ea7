"""The pieces that clips are made of, and the clip for an event that has none of its own."""

from collections.abc import Callable, Iterable
from functools import singledispatch
from typing import NamedTuple

from msgspec.structs import replace

from hullwalker.battle import events
from hullwalker.ui import theme
from hullwalker.ui.battle.stage.puppets import Puppet
from hullwalker.ui.battle.stage.stage import Stage

_PLAIN_CAPTIONS: dict[type[events.Event], tuple[str, theme.Colour]] = {
    events.Boosted: ("boost", theme.CYAN),
    events.Aimed: ("aiming", theme.CYAN),
    events.Evaded: ("evading", theme.CYAN),
    events.Reloaded: ("reloaded", theme.CYAN),
    events.Surged: ("surge!", theme.GREEN),
    events.Fell: ("falls!", theme.RED),
    events.Skimmed: ("skimming", theme.CYAN),
    events.WavedOff: ("waved off", theme.AMBER),
    events.Strayed: ("stray shot!", theme.AMBER),
    events.ChargeSet: ("charge set", theme.AMBER),
    events.MountDisabled: ("dead for a round", theme.AMBER),
    events.CannonDeployed: ("main cannon deploys", theme.AMBER),
    events.CannonCharged: ("main cannon charges", theme.RED),
    events.ConversionBegun: ("begins converting", theme.CYAN),
    events.Captured: ("CAPTURED", theme.GREEN),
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


def face(stage: Stage, puppet: Puppet, facing: int) -> None:
    puppet.facing = facing
    puppet.look = replace(puppet.look, heading=stage.camera.layout.heading(facing))
