import logging

import pytest

from aftermeet.providers import transport
from aftermeet.providers.google import provider
from aftermeet.settings import Settings
from aftermeet_agents.domain.delivery import (
    ConsentMissing,
    NotDelivered,
    OutcomeUnknown,
    OverLimit,
    SignInNeeded,
    TryLater,
)
from tests.providers.google.errands import EVENT, KEY, MAIL, TODO, Errand, Killed
from tests.standins.google_contract import Refusal
from tests.standins.service import Reply


def test_replies_may_hold_nothing_but_ids(google, workspace):
    google.answers = {
        "calendar.events.insert": Reply(200, {"id": KEY, "status": None}),
        "tasks.tasks.insert": Reply(200, {"id": "t"}),
        "gmail.users.drafts.create": Reply(200, {"id": "d"}),
        "gmail.users.drafts.get": Reply(200, {"id": "d"}),
        "gmail.users.drafts.send": Reply(200, {"id": "m"}),
    }
    assert [Errand(workspace, payload).deliver().resource_id for payload in (EVENT, TODO, MAIL)] == [KEY, "t", "m"]
    assert Errand(workspace, MAIL).fails(Killed, stop=Killed()).find() is None


@pytest.mark.parametrize(
    ("reply", "kind", "words"),
    [
        (Refusal(403, "userRateLimitExceeded", "Slow down").reply, TryLater, "too many requests"),
        (Reply(429, "busy"), TryLater, "too many requests"),
        (Refusal(429, "rateLimitExceeded", "User-rate limit exceeded (Mail sending)").reply, OverLimit, "in a day"),
        (Refusal(403, "quotaExceeded", "Usage limits exceeded").reply, OverLimit, "in a day"),
        (Refusal(403, "insufficientPermissions", "No").reply, ConsentMissing, "no permission"),
        (Refusal(401, "authError", "No").reply, SignInNeeded, "Reconnect"),
        (Refusal(403, "accessNotConfigured", "No").reply, NotDelivered, "Enable it"),
        (Refusal(403, "domainPolicy", "No").reply, NotDelivered, "administrator"),
        (Reply(502, "<html>"), OutcomeUnknown, "HTTP 502"),
        (Reply(200, "<html>"), OutcomeUnknown, "unreadable"),
        (Reply(200, {}), OutcomeUnknown, "unreadable"),
    ],
)
def test_each_error_is_told_apart(google, workspace, reply, kind, words):
    google.answers["tasks.tasks.insert"] = reply
    with pytest.raises(kind, match=words) as raised:
        Errand(workspace, TODO).deliver()
    assert type(raised.value) is kind


def test_retry_after_is_passed_on(google, workspace):
    google.answers["tasks.tasks.insert"] = Reply(429, None, {"Retry-After": "7"})
    with pytest.raises(TryLater) as raised:
        Errand(workspace, TODO).deliver()
    assert raised.value.wait == 7


def test_a_refused_token_is_refreshed_and_never_shown(google, workspace, caplog):
    caplog.set_level(logging.DEBUG)
    google.access_tokens.clear()
    Errand(workspace, TODO).deliver()
    assert (google.calls(), len(google.arrived())) == (["tasks.insert", "token", "tasks.insert"], 1)
    google.answers["tasks.tasks.insert"] = Refusal(400, "invalid", f"Bad {min(google.access_tokens)} here").reply
    Errand(workspace, TODO).fails(NotDelivered, r"Bad \.\.\. here")
    assert "-secret" not in caplog.text


def test_missing_consent_is_named_with_no_call(google, workspace, consent):
    consent("tasks")
    Errand(workspace, EVENT).fails(SignInNeeded, "no permission to create events")
    assert google.calls() == []
    assert [check.subject for check in workspace.check() if check.ok] == ["Google sign-in", "Google Tasks"]


def test_the_check_creates_nothing_and_reports_an_expired_sign_in(google, workspace):
    assert [check.ok for check in workspace.check()] == [True] * 6
    assert (google.arrived(), google.gmail.drafts) == ([], {})
    google.signed_out = True
    assert [(check.ok, "expired" in check.detail) for check in workspace.check()] == [(False, True)]


def test_with_no_endpoint_set_each_service_is_at_its_own_address(google, tmp_path, monkeypatch):
    addresses = []

    def refuse(service, method, url, timeout, **request):
        addresses.append(url.partition("?")[0])
        raise TryLater("unreachable", "No network.")

    google.connect(tmp_path)
    monkeypatch.setattr(transport, "send", refuse)
    for payload in (EVENT, TODO, MAIL):
        Errand(provider(Settings(), tmp_path), payload).fails(TryLater)
    assert addresses == [
        "https://www.googleapis.com/calendar/v3/calendars/primary/events",
        "https://tasks.googleapis.com/tasks/v1/lists/%40default/tasks",
        "https://gmail.googleapis.com/gmail/v1/users/me/drafts",
    ]


@pytest.mark.parametrize(
    ("path", "body", "breach"),
    [
        ("/tasks/v1/lists/x/items", {}, "no such method"),
        ("/tasks/v1/lists/x/tasks?notify=1", {}, "no parameter notify"),
        ("/tasks/v1/lists/x/tasks", {"assignee": "Ben"}, "no field body.assignee"),
        ("/tasks/v1/lists/x/tasks", {"title": 1}, "body.title is not of type string"),
        ("/calendar/v3/calendars/primary/events?sendUpdates=yes", {}, "sendUpdates cannot be yes"),
    ],
)
def test_the_stand_in_holds_requests_to_the_discovery_documents(google, path, body, breach):
    assert transport.send("Google", "POST", google.url + path, 5, json=body).status_code == 400
    assert google.violations.pop().endswith(breach)
