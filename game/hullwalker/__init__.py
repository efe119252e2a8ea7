"""Hullwalker: a tactics game of transforming mecha."""

import os

# pygame greets on import, which would spoil `--json`.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
