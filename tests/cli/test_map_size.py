import pytest

from hullwalker.cli.map_size import parse_size
from hullwalker.errors import UserError


@pytest.mark.parametrize(("text", "size"), [(None, (24, 18)), ("30x9", (30, 9)), (" 256 X 1 ", (256, 1))])
def test_sizes(text, size):
    assert parse_size(text) == size


@pytest.mark.parametrize(
    ("text", "mend"),
    [
        *((text, "such as 24x18") for text in ("", "24", "-3x4", "2.5x4", "9" * 5000 + "x4")),
        ("257x4", "the limit is 256x256"),
        ("4x0", "the least is 1x1"),
    ],
)
def test_a_bad_size_says_what_to_give(text, mend):
    with pytest.raises(UserError, match=mend):
        parse_size(text)
