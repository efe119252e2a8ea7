"""Chooses the picture to show while the right one is being drawn."""

from collections.abc import Mapping

import pygame

from hullwalker.art.look import BLEND_STEPS, Look, Order, Portrait, Sprite

Sizes = Mapping[Look | Portrait, set[int]]
"""The sizes at which each subject has been drawn."""


def nearest(wanted: Order, drawn: Sizes) -> Order | None:
    """A look may stand in for a portrait, but a portrait has no place on the ground."""
    subject = wanted.subject
    if subject not in drawn:
        usable = [other for other in drawn if isinstance(other, Look) or isinstance(subject, Portrait)]
        if not usable:
            return None
        subject = min(usable, key=lambda other: _difference(wanted.subject, other))
    # Shrinking looks better than enlarging.
    return Order(subject, min(drawn[subject], key=lambda size: (size < wanted.size, abs(size - wanted.size))))


def resized(sprite: Sprite, drawn: Order, wanted: Order) -> Sprite:
    if isinstance(wanted.subject, Portrait):
        square = pygame.Surface((wanted.size, wanted.size), pygame.SRCALPHA)
        place = sprite.image.get_rect().fit(square.get_rect())
        square.blit(pygame.transform.smoothscale(sprite.image, place.size), place)
        return sprite._replace(image=square)

    factor = wanted.size / drawn.size

    def scaled(offset: tuple[int, int]) -> tuple[int, int]:
        return round(offset[0] * factor), round(offset[1] * factor)

    image, shadow = (
        pygame.transform.smoothscale_by(layer, factor) for layer in (sprite.image, sprite.shadow)
    )
    return Sprite(
        image, scaled(sprite.offset), round(sprite.lift * factor), shadow, scaled(sprite.shadow_offset)
    )


def _difference(wanted: Look | Portrait, other: Look | Portrait) -> float:
    """Roughly in degrees of turning: the wrong mode misleads more than the wrong heading."""
    difference = 10 * len(wanted.lost ^ other.lost)
    if isinstance(wanted, Look) and isinstance(other, Look):
        mine, theirs = _mix(wanted), _mix(other)
        shared = sum(min(steps, theirs.get(mode, 0)) for mode, steps in mine.items())
        turn = abs((wanted.heading - other.heading + 180) % 360 - 180)
        return difference + turn + 240 * (1 - shared / BLEND_STEPS) + 1000 * (wanted.wrecked != other.wrecked)
    if isinstance(other, Look):
        difference += 100 + abs(other.heading - 60) // 4 + 10 * other.blend + 1000 * other.wrecked
    return difference + 240 * (wanted.mode != other.mode)


def _mix(look: Look) -> dict[str | None, int]:
    return {look.toward: look.blend, look.mode: BLEND_STEPS - look.blend}
