"""Keeps a lease alive for as long as its work runs, however slow that is."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from aftermeet.store.leases import Lease, Leases

log = logging.getLogger(__name__)

BEATS_A_LEASE = 5

_lock = threading.Lock()
_held: dict[Leases, list[Lease]] = {}
"""Each of these has one thread that renews its leases, and ends at a beat that finds none."""


@contextmanager
def holding(leases: Leases, lease: Lease) -> Iterator[None]:
    """Work that ends in an exception keeps its lease until that expires, so that the sweep takes it up."""
    with _lock:
        if leases not in _held:
            threading.Thread(target=_beat, args=(leases,), name="aftermeet-heartbeat", daemon=True).start()
        _held.setdefault(leases, []).append(lease)
    try:
        yield
    finally:
        with _lock:
            _held[leases].remove(lease)
    leases.release(lease)


def _beat(leases: Leases) -> None:
    while True:
        time.sleep(leases.seconds / BEATS_A_LEASE)
        with _lock:
            if not (held := list(_held[leases])):
                del _held[leases]
                return
        try:
            leases.renew(*held)
        except Exception:
            log.exception("Could not renew the lease on %s; trying again.", ", ".join(each.subject for each in held))
