"""Holds back Python's cycle collector during work that makes many objects and few cycles."""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager

YOUNG_OBJECTS = 100_000
"""At the usual 700, a long analysis spends a tenth of its time in the collector, which finds next to nothing."""

_lock = threading.Lock()
_usual: list[int] = []
"""What each thread inside found. The first is the process's own."""


@contextmanager
def collecting_seldom() -> Iterator[None]:
    with _lock:
        _usual.append(gc.get_threshold()[0])
        # At 0 the collector is off, and stays so.
        gc.set_threshold(_usual[0] and max(_usual[0], YOUNG_OBJECTS))
    try:
        yield
    finally:
        with _lock:
            gc.set_threshold(_usual.pop())
