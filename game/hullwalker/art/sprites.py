"""Draws machines, at once. A window asks the `Studio` instead, which never makes a frame wait."""

from math import cos, radians

import numpy as np
import pygame

from hullwalker.art.look import BLEND_STEPS, Look, Portrait, Sprite
from hullwalker.art.model.posing import Paints, eased, posed, slumped
from hullwalker.art.model.render import Camera, Finish, cast_shadow, render
from hullwalker.art.model.solids import Paint, Solid, corners_of, rotation
from hullwalker.art.palette import EMBER, LIVERIES, SIDE_COLOURS, SOOT, Colour
from hullwalker.content.rig import Material, Pose, Rig
from hullwalker.errors import UserError
from hullwalker.storage.rigs import shipped_rig

_PORTRAIT_HEADING = 55
_PORTRAIT_DIP = 10
"""How many degrees lower than on the board the camera stands."""


def draw_sprite(look: Look, cell_width: int) -> Sprite:
    look = look.settled()
    rig = shipped_rig(look.rig)
    first, second, progress = _stage(look, rig)
    if look.wrecked:
        solids = _wreck(look, rig)
        first = second = rig.wreck or Pose()
    else:
        solids = posed(rig, _paints(rig, look.side), look.lost, first, second, progress)

    elevation, lift, swing = (
        start + (end - start) * eased(progress)
        for start, end in zip(_staging(first), _staging(second), strict=True)
    )
    # A machine that faces away is left so: turning it would only show its flank.
    heading = look.heading + swing * cos(radians(look.heading)) * (look.heading <= 180)
    camera = Camera(cell_width / rig.cell, heading, elevation)
    image, (left, top) = render(solids, camera, _finish(cell_width))
    shadow = cast_shadow(solids, camera, slant=max(0, 0.55 - 2 * lift))
    pixels_up = round(lift * cell_width)
    return Sprite(image, (left, top - pixels_up), pixels_up, *shadow)


def draw_portrait(portrait: Portrait, size: int) -> pygame.Surface:
    """The machine, filling a clear square."""
    rig = shipped_rig(portrait.rig)
    pose = _pose(portrait.rig, portrait.mode)
    solids = posed(rig, _paints(rig, portrait.side), portrait.lost, pose, pose, 0)
    camera, finish = Camera(1, _PORTRAIT_HEADING, pose.elevation - _PORTRAIT_DIP), _finish(size)
    extent = np.ptp(corners_of(solids) @ (camera.view @ rotation(yaw=-camera.heading)).T, axis=0)
    scale = (size - 2 * finish.outline - 3) / extent[:2].max()
    image = render(solids, camera._replace(scale=scale), finish).image
    image = image.subsurface(image.get_bounding_rect())
    square = pygame.Surface((size, size), pygame.SRCALPHA)
    square.blit(image, image.get_rect(center=square.get_rect().center))
    return square


def _wreck(look: Look, rig: Rig) -> list[Solid]:
    paints = _charred(_paints(rig, look.side))
    if rig.wreck:
        return posed(rig, paints, look.lost, rig.wreck, rig.wreck, 0)
    return slumped(rig, paints, look.lost, rig.poses[look.mode])


def _stage(look: Look, rig: Rig) -> tuple[Pose, Pose, float]:
    """Two poses in the rig's own order, so that converting back is the same motion reversed."""
    toward, progress = look.toward or look.mode, look.blend / BLEND_STEPS
    start, end = _pose(look.rig, look.mode), _pose(look.rig, toward)
    modes = list(rig.poses)
    return (
        (start, end, progress)
        if modes.index(look.mode) <= modes.index(toward)
        else (end, start, 1 - progress)
    )


def _pose(rig: str, mode: str) -> Pose:
    poses = shipped_rig(rig).poses
    if mode not in poses:
        raise UserError(f"{rig}.toml: the rig has no pose for the mode '{mode}'")
    return poses[mode]


def _staging(pose: Pose) -> tuple[float, float, float]:
    return pose.elevation, pose.lift, pose.swing


def _finish(size: int) -> Finish:
    """Small pictures get a thinner line, and large ones need fewer samples."""
    return Finish(outline=1 if size < 90 else 1.4, samples=3 if size <= 150 else 2)


def _paints(rig: Rig, side: int) -> Paints:
    colours: dict[Material, Colour] = {**LIVERIES[rig.livery], "team": SIDE_COLOURS[side]}
    return {material: Paint(colour, glows=material == "glow") for material, colour in colours.items()}


def _charred(paints: Paints) -> Paints:
    def burnt(paint: Paint) -> Paint:
        red, green, blue, _ = pygame.Color(SOOT).lerp(paint.colour, 0.26)
        return Paint(EMBER if paint.glows else (red, green, blue))

    return {material: burnt(paint) for material, paint in paints.items()}
