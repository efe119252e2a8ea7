"""The player's choices so far for one unit, and the previews that follow from them."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from hullwalker.battle.commands import Attack, Reload
from hullwalker.battle.components import Inside, Stats
from hullwalker.battle.plans import bursts_at, next_of_a_broadside
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.ships.decks import deck_of, target_of
from hullwalker.battle.stance import Stance, acting, enemies_of
from hullwalker.battle.systems.actions import check_surge
from hullwalker.battle.systems.attack import Burst
from hullwalker.battle.systems.conversion import check_converting
from hullwalker.battle.systems.weapons import check_reload, weapons_of
from hullwalker.battle.world import World
from hullwalker.content.terms import Part
from hullwalker.content.units import Mode
from hullwalker.grid.geometry import Cell
from hullwalker.ui.battle.planning.picks import Choice, Pick, approaches, best_of, choices_for
from hullwalker.ui.battle.planning.routes import Route, Routes
from hullwalker.ui.battle.planning.threats import Exchange, exchanges

T = TypeVar("T")

_SECTIONS_TO_SINK = 3
"""About how many sections' worth of damage a ship takes before its core goes."""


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
        self.pick: Pick | None = None
        """What the next cell clicked is for, if not for moving."""
        self.tried_mode: Mode | None = None
        """The mode whose button the mouse is on."""

    @property
    def stance(self) -> Stance:
        return self.kept("stance", lambda: acting(self.world, self.unit))

    @property
    def previewed(self) -> Stance:
        """The unit as it stands, or as it would in the mode being tried."""
        mode, stance = self.tried_mode, self.stance
        if mode is None or check_converting(self.world, stance, mode):
            return stance
        return self.kept(
            ("converted", mode.name),
            lambda: stance.in_mode(mode).having(stopped=True) if stance.hull else stance.converted(mode),
        )

    @property
    def surging(self) -> bool:
        return self.surge and check_surge(self.stance) is None

    @property
    def routes(self) -> Routes:
        stance = self.previewed
        return self.kept(("routes", stance, self.surging), lambda: Routes(self.world, stance, self.surging))

    def route_to(self, cell: Cell, facing: int | None = None) -> Route | None:
        if cell not in self.routes.best:  # its ring may be yet to come
            return None
        return self.kept((self.routes, cell, facing), lambda: self.routes.to(cell, facing))

    def exchanges_from(self, stance: Stance) -> list[Exchange]:
        return self.kept(("exchanges", stance), lambda: exchanges(self.world, stance))

    def aim_at(self, target: int | None) -> None:
        if target != self.target:
            self.target, self.called = target, None

    @property
    def target_stance(self) -> Stance | None:
        return None if self.target is None or self.pick else target_of(self.world, self.target)

    def toggle_pick(self, pick: Pick) -> None:
        self.pick = None if pick == self.pick else pick

    @property
    def choices(self) -> dict[Cell, Choice]:
        """What a click on each cell would do, while one is being picked."""
        if (pick := self.pick) is None:
            return {}
        return self.kept(
            ("choices", pick, self.surging), lambda: choices_for(self.world, self.stance, pick, self.surging)
        )

    def approaches_from(self, route: Route) -> list[Choice | Refusal]:
        """The best landing and the best skim at the end of a route, for a flyer that ends beside a hull."""

        def work_out() -> list[Choice | Refusal]:
            options = [approaches(self.world, route.arrival, kind, self.surging) for kind in ("land", "skim")]
            return [best_of(each.values()) for each in options if each and route.arrival.airborne]

        return self.kept(("approaches", route), work_out)

    @property
    def landing_odds(self) -> dict[Cell, float]:
        """For each cell that a flyer can safely reach, and from there land on an enemy ship."""

        def work_out() -> dict[Cell, float]:
            hostile = [ship.unit for ship in enemies_of(self.world, self.stance.side) if ship.hull]
            beside = {
                near
                for ship in hostile
                for cell in deck_of(self.world, ship)
                for near in self.world.grid.around(cell)
            }
            routes = [self.route_to(cell) for cell in sorted(beside) if cell in self.routes.best]
            safe = [route for route in routes if route and not (route.boosts or route.end.dangers)]
            landings = {route.end.cell: self.approaches_from(route)[0] for route in safe}
            return {cell: landing.chance for cell, landing in landings.items() if isinstance(landing, Choice)}

        return self.kept(("landings", self.routes), work_out) if self.previewed.airborne else {}

    @property
    def next_of_a_broadside(self) -> Attack | None:
        def worth_of(target: Stance) -> float:
            """A point of damage, by what the whole unit costs."""
            owner = target.hull.ship if target.hull else target.unit
            return self.world.get(owner, Stats).cost / (
                sum(target.parts.values()) * (_SECTIONS_TO_SINK if target.hull else 1)
            )

        return self.kept("broadside", lambda: next_of_a_broadside(self.world, self.stance, worth_of))

    @property
    def bursts(self) -> list[Burst]:
        """One of each length that could be fired at the target."""
        stance, target = self.previewed, self.target_stance
        if target is None or self.world.has(self.unit, Inside):
            return []
        choices: dict[str, Any] = {"lead": self.lead, "called": self.called, "surge": self.surging}
        bursts = self.kept(
            (stance, target, *choices.values()), lambda: bursts_at(self.world, stance, target, **choices)
        )
        most = self.world.rules.actions.most
        return (
            bursts if len(bursts) <= most else [*bursts[: most - 1], bursts[-1]]
        )  # a ship may have many mounts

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
        self.shots, self.called, self.surge, self.pick = None, None, False, None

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
        return not self.world.has(self.unit, Inside) and any(
            not check_converting(self.world, self.stance, mode) for mode in self.stance.modes
        )

    @property
    def has_nothing_left(self) -> bool:
        if self.stance.hull:  # it may yet launch, or give an order for its dome
            return False
        return not (self.stance.actions_left or self.can_convert or self.can_move)

    def kept(self, key: Hashable, work_out: Callable[[], T]) -> T:
        return self.world.remember((self, key), work_out)
