import pytest

from aftermeet.services.heartbeat import holding
from aftermeet.store.backend import DatabaseUnavailable
from tests.office import eventually


def test_each_lease_is_renewed_while_its_work_runs_even_after_a_failed_beat(office, monkeypatch):
    leases, beats = office.app.leases, []
    first, second = (leases.take(office.plan(f"{name}: Can you hear me?").id) for name in ("Ana", "Ben"))
    leases.seconds = 0.05

    def renew(*held):
        beats.append(held)
        raise DatabaseUnavailable("It is too busy.")

    monkeypatch.setattr(leases, "renew", renew)
    with holding(leases, first):
        with pytest.raises(ZeroDivisionError), holding(leases, second):
            eventually(lambda: beats.count((first, second)) > 1)
            _ = 1 / 0
        eventually(lambda: beats[-1] == (first,))
