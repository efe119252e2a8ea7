"""A save's entities, as the checks look things up in them."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from hullwalker.battle.components import Component
from hullwalker.storage.soundness.terms import Faults

C = TypeVar("C", bound=Component)


class Entities:
    """Of two components of one kind the later counts, as it does in a `World`."""

    def __init__(self, entities: Mapping[int, Iterable[Component]]) -> None:
        self._held = {entity: {type(each): each for each in held} for entity, held in entities.items()}

    def all(self, kind: type[C]) -> dict[int, C]:
        return {
            entity: each for entity, held in self._held.items() if isinstance(each := held.get(kind), kind)
        }

    def get(self, entity: int, kind: type[C]) -> C:
        return next(each for each in self._held[entity].values() if isinstance(each, kind))

    def has(self, entity: int, kind: type[Component]) -> bool:
        return kind in self._held.get(entity, ())

    def lacks(self, entity: int, *kinds: type[Component]) -> Faults:
        return (f"its {kind.__name__} component is missing" for kind in kinds if not self.has(entity, kind))
