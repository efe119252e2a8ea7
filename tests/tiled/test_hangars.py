import pytest

from tests.tiled.drafts import field, objects, unit

CARRIER = unit(unit="sovereign", number=3)


def test_a_unit_starts_inside_a_ship_that_comes_before_or_after_it(drafts):
    things = objects(unit(inside=3, number=9), CARRIER, unit(inside=3), unit(inside=0, number=1))
    assert [each.inside for each in drafts.scenario(field(), things).units] == [1, None, 1, None]


def test_a_ship_holds_captives(drafts):
    assert drafts.scenario(field(), objects(unit(unit="hive", captives=2))).units[0].captives == 2


@pytest.mark.parametrize(("compass", "facing"), [("NE", 0), ("SE", 0), ("S", 2), ("SW", 4), ("NW", 4)])
def test_a_ship_on_squares_lies_straight(drafts, compass, facing):
    assert drafts.scenario(field(), objects(unit(unit="hive", facing=compass))).units[0].facing == facing


@pytest.mark.parametrize(
    ("things", "words"),
    [
        ([unit(inside=3)], "object 7: it cannot start inside object 3: no Unit has that id"),
        ([unit(inside="Petrel")], 'give the property the type "object"'),
        ([unit(inside=7)], '"kestrel" has no hangar'),
        ([unit(unit="crucible", number=3), unit(inside=3)], '"crucible" has no hangar'),
        ([CARRIER, unit(inside=3, side=2)], "that ship is of side 1; pick one of side 2"),
        ([CARRIER, unit(unit="hive", inside=3)], "a ship fits in no hangar"),
        ([unit(captives=1)], "only a ship holds captives"),
        ([unit(unit="hive", captives=-1)], "a whole number from 0 to 9"),
    ],
)
def test_a_bad_reference_or_captive_is_refused_with_the_mend(drafts, things, words):
    assert words in drafts.errors(field(), objects(*things))


def test_a_misspelt_ship_is_the_only_error(drafts):
    errors = drafts.errors(field(), objects(unit(unit="soverign", number=3), unit(inside=3)))
    assert errors.splitlines() == [errors]
    assert 'did you mean "sovereign"?' in errors
