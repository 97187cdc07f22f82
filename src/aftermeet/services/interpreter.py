"""Tunes Python's cycle collector and its switching between threads while a meeting is analysed or the program loads."""

import gc
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

YOUNG_OBJECTS = 1_000_000
"""At the usual 700, a long analysis spends a tenth of its time in the collector, which finds next to nothing."""
LONG_ANALYSIS = 50_000
"""By the objects that it leaves."""
SWITCH_SECONDS = 0.001
"""At the usual 0.005, the embedder's threads would wait for their turn longer than they work."""


class _Tuning:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._usual: list[tuple[int, float]] = []
        """What each thread inside found. The first is the process's own."""
        self._unchecked, self._full_passes = 0, 0

    def begin(self) -> None:
        with self._lock:
            self._usual.append((gc.get_threshold()[0], sys.getswitchinterval()))
            young, seconds = self._usual[0]
            # At 0 the collector is off, and stays so.
            gc.set_threshold(young and max(young, YOUNG_OBJECTS))
            sys.setswitchinterval(min(seconds, SWITCH_SECONDS))

    def end(self) -> None:
        with self._lock:
            young, seconds = self._usual.pop()
            if young and gc.isenabled() and not self._usual and (left := gc.get_count()[0]) > LONG_ANALYSIS:
                self._make_old(left)
            gc.set_threshold(young)
            sys.setswitchinterval(seconds)

    def _make_old(self, left: int) -> None:
        """Nearly all are in caches. The few that are garbage go in a full pass, which is therefore made sure of."""
        if (passes := gc.get_stats()[-1]["collections"]) != self._full_passes:
            self._unchecked, self._full_passes = 0, passes
        self._unchecked += left
        if self._unchecked > YOUNG_OBJECTS:
            gc.collect()
        else:
            # Together these move every object to the oldest generation without looking at it.
            gc.freeze()
            gc.unfreeze()


_tuning = _Tuning()


@contextmanager
def tuned_for_long_work() -> Iterator[None]:
    _tuning.begin()
    try:
        yield
    finally:
        _tuning.end()
