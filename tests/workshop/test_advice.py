import pytest

from hullwalker.tiled.shelf import shipped_maps
from hullwalker.workshop.opening import review_map
from tests.tiled.drafts import Drafts, area, messages
from tests.workshop.sketches import MEADOW, RIVER, SEA, piece, sketch

WALKERS = piece("bulwark", 1, 1), piece("bulwark", 14, 1, side=2, number=9)
CLIFF = ["." * 12 + "^" * 4] * 10


@pytest.fixture
def advised(tmp_path, content):
    def warnings(*parts, **values):
        report = review_map(sketch(Drafts(tmp_path), *parts, **values), content)
        assert report.ok, report.problems
        return messages(report, "warning")

    return warnings


@pytest.mark.parametrize("map_id", shipped_maps())
def test_shipped_maps_need_no_advice(map_id, content):
    assert review_map(shipped_maps()[map_id], content).problems == ()


@pytest.mark.parametrize(
    ("rows", "things", "words"),
    [
        (RIVER, [piece("bastion", 7, 2)], 'object 7, cell (7, 2): "bastion" cannot stand on '),
        (RIVER, [piece("kestrel", 7, 2, mode="walker")], 'in mode "walker"; move it, or change its mode'),
        (MEADOW, [*WALKERS, piece("dart", 1, 1, number=3)], 'object 3, cell (1, 1): "dart" has no room here'),
        (MEADOW, [piece("crucible", 0, 0)], 'the hull of "crucible" does not fit'),
        (MEADOW, [piece("tidewall", 8, 5)], 'the hull of "tidewall" does not fit'),
        (MEADOW, [*WALKERS, area("Objective", 3, 3, side=3)], "it is for side 3, which has no units"),
        (MEADOW, [piece("bastion", 1, 1), area("Objective", 3, 3)], "side 1 has no unit that can hold it"),
        (RIVER, [piece("kestrel", 1, 1), area("Objective", 7, 3)], "side 1 cannot reach it"),
        (
            MEADOW,
            [area("Deploy", 0, 0, 2, 1)],
            "object 8: the deployment area is too small: it has room for 2",
        ),
        (MEADOW, [*WALKERS, piece("anvil", 2, 2)], "side 1 has 170 points and side 2 has 80"),
        (["....."] * 5, [], "the map is tiny, with 25 open cells"),
        (["#.#"], [], "no room for two sides"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_would_spoil_a_battle_is_named_with_its_place(advised, rows, things, words):
    assert words in advised(rows, *things)


@pytest.mark.parametrize("rows", [RIVER, CLIFF], ids=["river", "cliff"])
def test_only_the_side_that_is_cut_off_is_warned_of_at_each_objective(advised, rows):
    lines = advised(
        rows, *WALKERS, area("Objective", 13, 5), area("Objective", 14, 8, number=10)
    ).splitlines()
    assert [line.partition(" with ")[0] for line in lines] == [
        f'draft.tmx, layer "Things", object {number}: side 1 cannot reach it' for number in (8, 10)
    ]


@pytest.mark.parametrize(
    ("rows", "things"),
    [
        (MEADOW, []),
        ([*RIVER, "." * 16], [*WALKERS, area("Objective", 13, 5)]),
        (CLIFF, [*WALKERS, area("Objective", 3, 5)]),
        (RIVER, [*WALKERS, area("Objective", 13, 5, side=2)]),
        (RIVER, [piece("kestrel", 7, 1), WALKERS[1], area("Objective", 13, 5)]),
        (MEADOW, [piece("rifles", 1, 1), piece("rifles", 1, 1)]),
        (SEA, [piece("bulwark", 8, 5), piece("tidewall", 8, 5), area("Objective", 8, 5, side=1)]),
    ],
    ids=["empty", "ford", "jump-down", "other-side", "flies-over", "shared-cell", "on-deck"],
)
def test_what_the_rules_allow_passes_in_silence(advised, rows, things):
    assert advised(rows, *things) == ""


def test_a_budget_must_buy_something(advised):
    assert "buys no unit" in advised(MEADOW, budget=1)


def test_a_review_lists_only_the_maps_own_units(tmp_path, content):
    assert review_map(sketch(Drafts(tmp_path), MEADOW), content).scenario.units == ()
