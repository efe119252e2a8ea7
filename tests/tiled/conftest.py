import pytest

from tests.tiled.drafts import Drafts


@pytest.fixture
def drafts(tmp_path):
    return Drafts(tmp_path)
