"""Hullwalker: a tactics game of transforming mecha."""

import os

# pygame greets on import, which would spoil `--json`.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# The game's arrays are tiny; a pool of threads for them would only cost launch time and memory.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
