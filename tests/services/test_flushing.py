"""What has reached the disk when a provider is called, and when a caller is answered."""

from contextlib import contextmanager

import pytest

from aftermeet.providers.mock import MockProvider
from tests.office import ME, statuses


@pytest.fixture
def flushed(office, monkeypatch):
    """Whether each write waited for the disk. One that does takes all earlier ones with it."""
    write, noted = office.app.database.write, []

    @contextmanager
    def noting(*, flush=True):
        with write(flush=flush) as connection:
            yield connection
        noted.append(flush)

    monkeypatch.setattr(office.app.database, "write", noting)
    return noted


def test_a_run_is_flushed_before_each_call_and_before_it_returns(office, flushed, monkeypatch):
    deliver, at_calls = MockProvider.deliver, []
    monkeypatch.setattr(MockProvider, "deliver", lambda *call: at_calls.append(flushed[-1]) or deliver(*call))
    plan = office.approve(office.mail_plan("a@example.org", "b@example.org"))
    assert flushed[-1]
    assert statuses(office.execute(plan)) == ["SUCCEEDED"] * 2
    assert (at_calls, flushed[-1]) == ([True, True], True)


def test_a_claim_that_is_left_to_the_background_is_flushed(office, flushed):
    plan = office.approve(office.mail_plan("a@example.org"))
    flushed.clear()
    office.app.execution.claim(plan.id, ME)
    assert flushed == [True]
