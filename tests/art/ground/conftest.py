import pytest

from hullwalker.grid.layout import Layout
from hullwalker.scenario.board import Board, Site

LEGEND = {
    ".": "open",
    "s": "sand",
    "f": "forest",
    "B": "building",
    "W": "wall",
    "=": "road",
    "-": "shallows",
    "~": "water",
    " ": "void",
    ":": "debris",
}
SQUARES = Layout(120, 78)


@pytest.fixture
def sketch():
    """A board from rows of the legend's letters. A digit is open ground of that height."""

    def board(*rows, layout=SQUARES):
        sites = [
            Site(layout.cell(col, row), LEGEND.get(letter, "open"), int(letter) if letter.isdigit() else 0)
            for row, letters in enumerate(rows)
            for col, letter in enumerate(letters)
        ]
        return Board(layout, tuple(sites))

    return board
