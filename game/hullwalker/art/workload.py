"""Orders that wait for the worker, and the thread that hands them over one at a time."""

import os
import subprocess
import sys
from collections import OrderedDict, deque
from collections.abc import Iterable
from contextlib import suppress
from queue import SimpleQueue
from threading import Condition, Thread
from typing import NamedTuple

import msgspec

from hullwalker.art.look import Order
from hullwalker.art.sprite_cache import SpriteCache

_IDLE_SECONDS = 15
"""How long the worker keeps its memory with nothing to draw."""
_REST_SECONDS = 0.01
"""Before each drawing that nobody waits for: about as long as one takes, leaving half a core free."""
_WORKER = (sys.executable, "-P", "-m", "hullwalker.art.worker")
_WORKER_SETTINGS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "OPENBLAS_NUM_THREADS": "1",
    # Keeps glibc from fetching numpy's scratch memory anew for each sprite, which is a quarter of its time.
    "MALLOC_MMAP_THRESHOLD_": "16000000",
    "MALLOC_TRIM_THRESHOLD_": "16000000",
}


class Reply(NamedTuple):
    packed: bytes = b""
    fault: str = ""
    """Why nothing was drawn."""


class Workload:
    def __init__(self, cache: SpriteCache) -> None:
        self.finished: SimpleQueue[tuple[Order, Reply]] = SimpleQueue()
        self._cache = cache
        self._urgent: OrderedDict[Order, None] = OrderedDict()
        self._later: deque[Order] = deque()
        self._changed = Condition()
        self._closed = False
        self._worker: subprocess.Popen[bytes] | None = None
        self._thread = Thread(target=self._run, name="sprites", daemon=True)
        self._thread.start()

    def hurry(self, order: Order) -> None:
        """Draw this next. The latest comes first, since earlier ones may have left the screen."""
        with self._changed:
            self._urgent[order] = None
            self._changed.notify()

    def move_up(self, order: Order) -> None:
        """Put an urgent order first again, if it still waits."""
        with self._changed, suppress(KeyError):
            self._urgent.move_to_end(order)

    def add(self, orders: Iterable[Order]) -> None:
        """Draw those of these that the cache lacks, when nothing is urgent and before older ones."""
        with self._changed:
            self._later = deque(dict.fromkeys([*orders, *self._later]))
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._thread.join()

    def _run(self) -> None:
        while not self._closed:
            order = self._next()
            if order is None:
                self._dismiss()
                continue
            # A worker that died gets one successor.
            reply = (
                self._ask(order) or self._ask(order) or Reply(fault="the process that draws sprites stopped")
            )
            self.finished.put((order, reply))
        self._dismiss()

    def _next(self) -> Order | None:
        """The order to draw now; None after a long wait, or when closed."""
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._urgent or self._later, _IDLE_SECONDS)
                if self._closed or not (self._urgent or self._later):
                    return None
                if self._urgent:
                    return self._urgent.popitem()[0]
                order = self._later.popleft()
            if not self._cache.holds(order) and self._still_idle_after_rest(order):
                return order

    def _still_idle_after_rest(self, order: Order) -> bool:
        with self._changed:
            if self._changed.wait_for(lambda: self._closed or self._urgent, _REST_SECONDS):
                self._later.appendleft(order)
                return False
            return True

    def _ask(self, order: Order) -> Reply | None:
        try:
            self._worker = self._worker or subprocess.Popen(
                _WORKER, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ | _WORKER_SETTINGS
            )
            assert self._worker.stdin
            assert self._worker.stdout
            self._worker.stdin.write(msgspec.json.encode(order) + b"\n")
            self._worker.stdin.flush()
            return msgspec.json.decode(self._worker.stdout.readline(), type=Reply)
        except (OSError, msgspec.DecodeError):
            self._dismiss()
            return None

    def _dismiss(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            with suppress(OSError), worker:
                pass  # leaving the block closes its pipes, and waits for it to end
