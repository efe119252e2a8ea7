"""esper, wrapped once: many worlds at a time, stable ids, ordered queries and a journal of changes."""

import weakref
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import wraps
from itertools import count
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

import esper
from msgspec import Struct, structs

from hullwalker.battle.components import AnyComponent, Component
from hullwalker.battle.field import Field

C = TypeVar("C", bound=Component)
P = ParamSpec("P")
T = TypeVar("T")

BATTLE = 0
"""The entity that holds the turn and the outcome. Entities 1 to 4 are the sides."""

_contexts = (f"world {number}" for number in count())


class Change(Struct, frozen=True):
    """One component added, replaced or removed."""

    entity: int
    before: AnyComponent | None
    after: AnyComponent | None

    def reversed(self) -> "Change":
        return Change(self.entity, self.after, self.before)


class _Id(Struct, frozen=True):
    """esper numbers entities anew in each context; this is the number that is saved."""

    entity: int


class World:
    """The entities on a field. esper keeps worlds in module globals, so use one thread only."""

    def __init__(self, field: Field, entities: Mapping[int, Iterable[Component]] | None = None) -> None:
        self.field, self.grid, self.rules = field, field.grid, field.rules
        self._context = next(_contexts)
        self._handles: dict[int, int] = {}
        self._journal: dict[tuple[int, type[Component]], Any] = {}
        self._memos: dict[int | None, dict[Hashable, Any]] = {}
        self.close = weakref.finalize(self, _delete_context, self._context)
        self._enter()
        for entity, components in (entities or {}).items():
            self._handles[entity] = esper.create_entity(_Id(entity), *components)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def get(self, entity: int, kind: type[C]) -> C:
        self._enter()
        return esper.component_for_entity(self._handles[entity], kind)

    def find(self, entity: int, kind: type[C]) -> C | None:
        """The component, if there is such an entity and it has one."""
        self._enter()
        return esper.try_component(self._handles.get(entity, -1), kind)

    def has(self, entity: int, kind: type[Component]) -> bool:
        return self.find(entity, kind) is not None

    def each(self, kind: type[C]) -> list[tuple[int, C]]:
        """Every entity with this component, in order of id."""
        self._enter()
        return sorted((id_.entity, component) for _, (id_, component) in esper.get_components(_Id, kind))

    def put(self, entity: int, *components: Component) -> None:
        """Add components or replace them. The entity is made if it is new."""
        self._enter()
        if entity not in self._handles:
            self._handles[entity] = esper.create_entity(_Id(entity))
        for component in components:
            self._touch(entity, type(component))
            esper.add_component(self._handles[entity], component)

    def update(self, entity: int, kind: type[Component], **fields: object) -> None:
        self.put(entity, structs.replace(self.get(entity, kind), **fields))

    def remove(self, entity: int, *kinds: type[Component]) -> None:
        for kind in kinds:
            if self.has(entity, kind):
                self._touch(entity, kind)
                esper.remove_component(self._handles[entity], kind)

    def spawn(self, *components: Component) -> int:
        entity = max(self._handles, default=BATTLE) + 1
        self.put(entity, *components)
        return entity

    def add_processor(self, processor: esper.Processor) -> None:
        self._enter()
        esper.add_processor(processor)

    def process(self, *arguments: object) -> None:
        self._enter()
        esper.process(*arguments)

    def take_changes(self) -> tuple[Change, ...]:
        """What has changed since this was last called."""
        journal, self._journal = self._journal, {}
        now: Callable[..., Any] = self.find
        changes = (Change(entity, before, now(entity, kind)) for (entity, kind), before in journal.items())
        return tuple(change for change in changes if change.before != change.after)

    def apply(self, changes: Iterable[Change]) -> None:
        """Follow changes made elsewhere, running no rules."""
        for change in changes:
            if change.after is not None:
                self.put(change.entity, change.after)
            elif change.before is not None:
                self.remove(change.entity, type(change.before))
        self._journal.clear()

    def snapshot(self) -> dict[int, tuple[AnyComponent, ...]]:
        """Every component, in an order that does not depend on how the world came to be."""
        self._enter()
        snapshot = {}
        for entity, handle in sorted(self._handles.items()):
            components: tuple[Any, ...] = esper.components_for_entity(handle)[1:]
            snapshot[entity] = tuple(sorted(components, key=lambda component: type(component).__name__))
        return snapshot

    def copy(self) -> "World":
        return World(self.field, self.snapshot())

    def remember(self, key: Hashable, work_out: Callable[[], T], entity: int | None = None) -> T:
        """Keep a value until an entity changes; by default, until any does."""
        memo = self._memos.setdefault(entity, {})
        if key not in memo:
            memo[key] = work_out()
        value: T = memo[key]
        return value

    def _touch(self, entity: int, kind: type[Component]) -> None:
        self._journal.setdefault((entity, kind), self.find(entity, kind))
        self._memos.pop(entity, None)
        self._memos.pop(None, None)

    def _enter(self) -> None:
        if esper.current_world != self._context:
            esper.switch_world(self._context)


def _delete_context(context: str) -> None:
    if esper.current_world == context:
        esper.switch_world("default")
    esper.delete_world(context)


def per_entity(derive: Callable[[World, int], T]) -> Callable[[World, int], T]:
    """Remember a value that depends on one entity's components, until they change."""

    @wraps(derive)
    def remembered(world: World, entity: int) -> T:
        return world.remember(derive, lambda: derive(world, entity), entity)

    return remembered


def per_world(derive: Callable[Concatenate[World, P], T]) -> Callable[Concatenate[World, P], T]:
    """Remember a value until anything in the world changes."""

    @wraps(derive)
    def remembered(world: World, /, *arguments: P.args, **named: P.kwargs) -> T:
        return world.remember((derive, arguments, *named.items()), lambda: derive(world, *arguments, **named))

    return remembered
