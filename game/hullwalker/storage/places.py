"""Where files live. Nothing is ever written beside the installed package."""

import os
from pathlib import Path
from typing import Literal

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
_HOME_VARIABLE = "HULLWALKER_HOME"


def shipped(folder: Literal["assets", "maps"]) -> Path:
    """A folder that comes with the game: inside the package when installed, else in the checkout."""
    installed = _PACKAGE / folder
    return installed if installed.is_dir() else _PACKAGE.parent.parent / folder


def player_folder() -> Path:
    """Where the player's saves go."""
    home = os.environ.get(_HOME_VARIABLE)
    return Path(home) if home else platformdirs.user_data_path("hullwalker", appauthor=False)


def cache_folder() -> Path:
    """Where pictures that can be drawn again go."""
    home = os.environ.get(_HOME_VARIABLE)
    return Path(home, "cache") if home else platformdirs.user_cache_path("hullwalker", appauthor=False)
