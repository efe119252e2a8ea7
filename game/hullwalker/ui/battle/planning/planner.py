"""The player's choices so far for one unit, and the previews that follow from them."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from hullwalker.battle.commands import Reload
from hullwalker.battle.components import Position
from hullwalker.battle.plans import bursts_at
from hullwalker.battle.stance import Stance, acting, stance_of
from hullwalker.battle.systems.actions import check_surge
from hullwalker.battle.systems.attack import Burst
from hullwalker.battle.systems.conversion import check_converting
from hullwalker.battle.systems.weapons import check_reload, weapons_of
from hullwalker.battle.world import World
from hullwalker.content.terms import Part
from hullwalker.content.units import Mode
from hullwalker.grid.geometry import Cell
from hullwalker.ui.battle.planning.routes import Route, Routes
from hullwalker.ui.battle.planning.threats import Exchange, exchanges

T = TypeVar("T")


class Planner:
    """Choosing commits nothing. A preview is kept until the world changes."""

    def __init__(self, world: World, unit: int) -> None:
        self.world, self.unit = world, unit
        self.target: int | None = None
        self.lead: int | None = None
        """The weapon that the player chose to fire first; None for the best."""
        self.shots: int | None = None
        self.called: Part | None = None
        self.surge = False
        self.tried_mode: Mode | None = None
        """The mode whose button the mouse is on."""

    @property
    def stance(self) -> Stance:
        return self._kept("stance", lambda: acting(self.world, self.unit))

    @property
    def previewed(self) -> Stance:
        """The unit as it stands, or as it would in the mode being tried."""
        mode, stance = self.tried_mode, self.stance
        if mode is None or check_converting(self.world, stance, mode):
            return stance
        return self._kept(("converted", mode.name), lambda: stance.converted(mode))

    @property
    def surging(self) -> bool:
        return self.surge and check_surge(self.stance) is None

    @property
    def routes(self) -> Routes:
        stance = self.previewed
        return self._kept(("routes", stance, self.surging), lambda: Routes(self.world, stance, self.surging))

    def route_to(self, cell: Cell, facing: int | None = None) -> Route | None:
        return self._kept((self.routes, cell, facing), lambda: self.routes.to(cell, facing))

    def exchanges_from(self, stance: Stance) -> list[Exchange]:
        return self._kept(("exchanges", stance), lambda: exchanges(self.world, stance))

    def aim_at(self, target: int | None) -> None:
        if target != self.target:
            self.target, self.called = target, None

    @property
    def target_stance(self) -> Stance | None:
        on_board = self.target is not None and self.world.has(self.target, Position)
        return stance_of(self.world, self.target) if self.target is not None and on_board else None

    @property
    def bursts(self) -> list[Burst]:
        """One of each length that could be fired at the target."""
        stance, target = self.previewed, self.target_stance
        if target is None:
            return []
        choices: dict[str, Any] = {"lead": self.lead, "called": self.called, "surge": self.surging}
        return self._kept(
            (stance, target, *choices.values()), lambda: bursts_at(self.world, stance, target, **choices)
        )

    @property
    def burst(self) -> Burst | None:
        """The one that a click fires: as chosen, else the longest that does not raise the tempo."""
        if not (bursts := self.bursts):
            return None
        if self.shots is not None:
            return bursts[min(self.shots, len(bursts)) - 1]
        return [burst for burst in bursts if burst.shooter.tempo == bursts[0].shooter.tempo][-1]

    def forget_shot(self) -> None:
        """Surge, a called part and a burst's length each hold for one order."""
        self.shots, self.called, self.surge = None, None, False

    def to_reload(self) -> int | None:
        weapons = [weapon for weapon, _ in weapons_of(self.world, self.unit)]
        ready = [weapon for weapon in weapons if not check_reload(self.world, Reload(self.unit, weapon))]
        return self.lead if self.lead in ready else next(iter(ready), None)

    @property
    def can_move(self) -> bool:
        """Whether it can go anywhere without boosting."""
        return any(not route.boosts and route.end.before for route in self.routes.best.values())

    @property
    def can_convert(self) -> bool:
        return any(not check_converting(self.world, self.stance, mode) for mode in self.stance.modes)

    @property
    def has_nothing_left(self) -> bool:
        return not (self.stance.actions_left or self.can_convert or self.can_move)

    def _kept(self, key: Hashable, work_out: Callable[[], T]) -> T:
        memo = self.world.memo(None)
        if (self, key) not in memo:
            memo[self, key] = work_out()
        value: T = memo[self, key]
        return value
