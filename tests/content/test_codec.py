import msgspec
import pytest

from hullwalker.content.catalogue import Content
from hullwalker.content.codec import convert, decode, encode
from hullwalker.dice.pool import Pool


def test_all_the_content_survives_a_round_trip(content):
    assert decode(encode(content), Content) == content


def test_pools_are_written_as_in_the_rules():
    assert encode([Pool(3, 2)]) == b'["3D+2"]'


@pytest.mark.parametrize("keys", [("a", "b"), (2, 10)])
def test_the_bytes_do_not_depend_on_the_order_of_keys(keys):
    assert encode(dict.fromkeys(keys)) == encode(dict.fromkeys(reversed(keys)))


@pytest.mark.parametrize("value", ["3 dice", 3, None, ["3D"]])
def test_a_bad_pool_is_an_error_that_says_where(value):
    with pytest.raises(msgspec.ValidationError, match=r"not a dice pool.*\$\[1\]"):
        convert(["1D", value], list[Pool])
