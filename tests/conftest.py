import os

import pytest
from hypothesis import HealthCheck, settings

from hullwalker.storage.content import shipped_content
from tests.sandbox import PLAIN, Sandbox

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's saves or cache."""
    monkeypatch.setenv("HULLWALKER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def content():
    return shipped_content()


@pytest.fixture(params=["hex", "square"])
def board(request, content):
    """Makes a sandbox from rows of letters. The test runs once on each grid."""
    return lambda *rows, **terms: Sandbox(content, request.param, rows or PLAIN, **terms)


@pytest.fixture
def hexes(content):
    return lambda *rows, **terms: Sandbox(content, "hex", rows or PLAIN, **terms)


@pytest.fixture
def squares(content):
    return lambda *rows, **terms: Sandbox(content, "square", rows or PLAIN, **terms)


@pytest.fixture
def field(hexes):
    """An open plain, for rules that are the same on both grids."""
    return hexes()
