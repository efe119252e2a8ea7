"""What is wrong with a map, and where."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from hullwalker.errors import UserError
from hullwalker.tiled.words import printable, quoted


class Problem(Struct, frozen=True):
    severity: Literal["error", "warning"]
    message: str


class Place(Struct, frozen=True):
    """Somewhere in a map, in Tiled's terms. All places in one map add to one list of problems."""

    name: str
    problems: list[Problem] = []
    files: list[Path] = []
    """Every file that was looked for, found or not."""

    def at(self, kind: str, name: str) -> "Place":
        return replace(self, name=f"{self.name}, {kind} {quoted(name)}")

    def at_cell(self, col: int, row: int) -> "Place":
        return replace(self, name=f"{self.name}, cell ({col}, {row})")

    def at_tile(self, tile_id: int) -> "Place":
        return replace(self, name=f"{self.name}, tile {tile_id}")

    def at_object(self, object_id: int, name: str) -> "Place":
        called = f" {quoted(name)}" if name else ""
        return replace(self, name=f"{self.name}, object {object_id}{called}")

    def warn(self, text: str) -> None:
        self.problems.append(self.warning(text))

    def warning(self, text: str) -> Problem:
        return Problem("warning", self._says(text))

    def error(self, text: str) -> None:
        self.problems.append(Problem("error", self._says(text)))

    def fault(self, text: str) -> UserError:
        """An error to raise, where the work in hand cannot go on."""
        return UserError(self._says(text))

    @contextmanager
    def noting_faults(self) -> Iterator[None]:
        """List a fault and carry on after the block, so that one run finds every problem."""
        try:
            yield
        except UserError as fault:
            self.problems.append(Problem("error", str(fault)))

    def _says(self, text: str) -> str:
        return printable(f"{self.name}: {text}")


class Places(Struct, frozen=True):
    """Where the parts of a scenario came from, in the scenario's order."""

    map: Place
    units: tuple[Place, ...]
    objectives: tuple[Place, ...]
    deployments: tuple[Place, ...]
