"""Units, sections and mounts as they figure in plans. All worth is in the points that units cost."""

from functools import cached_property

from hullwalker.ai.veteran.guesses import Battery, Guard, battery_of, guard_of
from hullwalker.ai.veteran.guns import guns_of
from hullwalker.ai.veteran.stakes import worth_of
from hullwalker.battle.components import Section
from hullwalker.battle.ships.decks import deck_ridden
from hullwalker.battle.ships.screens import dome_over, screen_for
from hullwalker.battle.stance import Stance
from hullwalker.battle.world import World

_SHIELDING = 0.4
"""The share of a unit's other parts that is shot away before its core is."""
_PACE = 0.8
"""The cells that a point of speed is likely to buy."""


class Piece:
    """A ship is its core section, as it is in the rules."""

    def __init__(self, world: World, stance: Stance) -> None:
        self._world, self.stance, self.cell = world, stance, stance.cell

    @cached_property
    def worth(self) -> float:
        return worth_of(self._world, self.stance)

    @cached_property
    def point_worth(self) -> float:
        """What a point of damage to it is worth. This rises as it weakens, which focuses fire."""
        core = self.stance.parts["core"]
        return self.worth / (core + _SHIELDING * (sum(self.stance.parts.values()) - core))

    def loss(self, points: float) -> float:
        return min(self.worth, points * self.point_worth)

    @cached_property
    def guard(self) -> Guard:
        """A section's has its wards. A deflector is soon used up, and a dome may be dropped."""
        guard, unit = guard_of(self.stance), self.stance.unit
        if not self._world.has(unit, Section):
            return guard
        screen = screen_for(self._world, unit, "capital")
        return guard._replace(screen=screen) if screen and screen.kind == "wards" else guard

    @cached_property
    def dome(self) -> int | None:
        return dome_over(self._world, self.stance)

    @cached_property
    def battery(self) -> Battery:
        """In the mode that it would fight in: one with hands, if it has one."""
        stance = self.stance.refreshed()
        mode = max((stance.mode, *stance.modes), key=lambda mode: mode.hands)
        return battery_of(stance.in_mode(mode), guns_of(self._world, stance))

    @cached_property
    def range(self) -> int:
        return max((gun.armament.weapon.ranges[-1] for gun, _ in self.battery.guns), default=0)

    @cached_property
    def _stride(self) -> int:
        return round(self.stance.speed * _PACE)

    def closing_from(self, distance: int) -> tuple[int, bool]:
        """How near it is likely to come before it fires, and whether it can get behind."""
        return max(1, distance - self._stride), distance < self._stride

    def carries(self, other: Stance) -> bool:
        """A ship cannot fire at those who ride on it."""
        deck = deck_ridden(self._world, other) if self.stance.hull else None
        return deck is not None and deck.ship == self.stance.unit
