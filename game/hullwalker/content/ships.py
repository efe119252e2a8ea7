"""Capital ships: their mounts, and the deck plans that are drawn as rows of letters."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from hullwalker.content.terms import Bearing, Count, Positive, Record, SectionName
from hullwalker.dice.pool import Pool
from hullwalker.grid.geometry import Cell, Grid

SECTION_LETTERS: dict[str, SectionName] = {
    "B": "bow",
    "P": "port",
    "S": "starboard",
    "A": "stern",
    "C": "core",
}
FEWEST_CELLS, MOST_CELLS = 10, 30
_PITCH = 4
"""Columns of text from one cell of a row to the next."""


class Mount(Record, frozen=True):
    """Something that stands on a deck. It does whatever its fields say."""

    name: str
    look: str
    points: Positive
    body: Pool
    weapon: str | None = None
    sensors: Count = 0
    engine: bool = False
    hangar: bool = False
    cannon: bool = False
    wards: bool = False
    dome: bool = False
    deflector: bool = False


class Berth(NamedTuple):
    """One cell of a deck plan, as an offset from the cell that the ship turns about, at facing 0."""

    section: SectionName
    mount: str | None
    offset: Cell


class DeckPlan(Record, frozen=True):
    hex: str
    square: str
    arcs: dict[str, tuple[Bearing, ...]] = {}
    """By a mount's letter. One that is left out fires all round."""

    def berths(self, grid: Grid) -> list[Berth]:
        """In an order that makes the same index the same place on the ship, in each of its modes."""
        drawn = list(_read(self.hex if grid.kind == "hex" else self.square, grid))
        core = [berth.offset for berth in drawn if berth.section == "core"]
        if not core:
            raise ValueError("it has no core (C)")
        x, y = min(core, key=lambda cell: sum(grid.distance(cell, berth.offset) ** 2 for berth in drawn))
        centred = [berth._replace(offset=(berth.offset[0] - x, berth.offset[1] - y)) for berth in drawn]
        return sorted(centred, key=lambda berth: (berth.section, berth.mount or ""))


class Ship(Record, frozen=True):
    points: Positive
    """Of each section. Its body is the mode's."""
    mounts: dict[str, str]
    """The id of the mount that each letter stands for."""
    decks: dict[str, DeckPlan]
    """One for each mode."""
    capacitor: Count = 0
    armour: dict[SectionName, Count] = {}
    """More points, for some sections."""

    def faults(self, grid: Grid) -> Iterator[str]:
        manifests = []
        for mode, plan in self.decks.items():
            try:
                berths = plan.berths(grid)
                faults = list(self._faults_in(berths, plan, grid))
                manifests.append([berth[:2] for berth in berths])
            except ValueError as error:
                faults = [str(error)]
            yield from (f"decks.{mode}.{grid.kind}: {fault}" for fault in faults)
        if any(manifest != manifests[0] for manifest in manifests):
            yield f"decks: on {grid.kind} maps, a section needs the same cells and mounts in every mode"

    def _faults_in(self, berths: list[Berth], plan: DeckPlan, grid: Grid) -> Iterator[str]:
        if not FEWEST_CELLS <= len(berths) <= MOST_CELLS:
            yield f"it has {len(berths)} cells, and needs {FEWEST_CELLS} to {MOST_CELLS}"
        by_the_core = {
            cell for berth in berths if berth.section == "core" for cell in grid.around(berth.offset)
        }
        for letter, section in SECTION_LETTERS.items():
            if section != "core" and by_the_core.isdisjoint(b.offset for b in berths if b.section == section):
                yield f"it needs a {section} section ({letter}) that adjoins the core"
        letters = Counter(berth.mount for berth in berths if berth.mount)
        for letter in sorted({*letters, *plan.arcs} - self.mounts.keys()):
            yield f'"{letter}" is not among its mounts'
        yield from (f'mount "{letter}" must stand once' for letter in self.mounts if letters[letter] != 1)


def _read(text: str, grid: Grid) -> Iterator[Berth]:
    """A cell is a section's capital, then a mount's letter or a dot. Hex rows shift by half a cell."""
    rows = [row for row in text.expandtabs(_PITCH).splitlines() if row.strip()]
    margin = len(rows[0]) - len(rows[0].lstrip()) if rows else 0
    for y, row in enumerate(rows):
        for token in re.finditer(r"\S+", row):
            where = f'"{token[0]}" in row {y + 1}'
            if len(token[0]) != 2 or token[0][0] not in SECTION_LETTERS:
                raise ValueError(
                    f"{where} must be one of {''.join(SECTION_LETTERS)}, then a mount's letter or a dot"
                )
            x, astray = divmod(
                token.start() - margin - (y * _PITCH // 2 if grid.kind == "hex" else 0), _PITCH
            )
            if astray:
                shift = ", and each row is shifted by 2" if grid.kind == "hex" else ""
                raise ValueError(f"{where} is out of line: cells start {_PITCH} columns apart{shift}")
            yield Berth(SECTION_LETTERS[token[0][0]], None if token[0][1] == "." else token[0][1], (x, y))
