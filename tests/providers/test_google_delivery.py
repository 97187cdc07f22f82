import datetime as dt
import logging
from concurrent.futures import ThreadPoolExecutor

import pytest

from aftermeet.providers import transport
from aftermeet.providers.google import provider
from aftermeet.settings import Settings
from aftermeet_agents.domain.actions import ActionStatus, Target
from aftermeet_agents.domain.delivery import (
    Attempt,
    ConsentMissing,
    Delivery,
    NotDelivered,
    OutcomeUnknown,
    OverLimit,
    Period,
    SignInNeeded,
    TryLater,
)
from aftermeet_agents.domain.payloads import Answering, Attachment, CalendarPayload, EmailPayload, TodoPayload
from tests.standins.google import FULL_CONSENT, GoogleStandIn
from tests.standins.google_contract import Refusal
from tests.standins.service import Reply

KEY = "0123456789abcdef" * 2 + "01234567"
EVENT = CalendarPayload(
    title="Review", start_at="2026-03-10T01:00:00Z", end_at="2026-03-10T02:00:00Z", attendees=["b@example.org"]
)
TODO = TodoPayload(title="Book the hall", owner="Ben", due_at="2026-03-13")
MAIL = EmailPayload(recipients=["a@example.org"], subject="Recap", body="**Decided**: go")
DAY = Period(start="2026-03-10T00:00:00Z", end="2026-03-11T00:00:00Z")


class Errand:
    """One delivery, whose handle is kept from attempt to attempt as the ledger keeps it."""

    def __init__(self, workspace, payload, timezone="Asia/Seoul", key=KEY, **more):
        target = Target(provider="google", test_mode=False)
        self.workspace = workspace
        self.attempt = Attempt(
            id=1,
            plan_id="p",
            delivery=Delivery(key=key, action_id="a", payload=payload, timezone=timezone, target=target, **more),
            account="operator@example.com",
            status=ActionStatus.EXECUTING,
            started_at=dt.datetime.now(dt.UTC),
        )

    def deliver(self, stop=None):
        def proceed(handle):
            self.attempt = self.attempt.but(handle=handle)
            if stop:
                raise stop

        return self.workspace.deliver(self.attempt, proceed)

    def fails(self, kind, match=None, stop=None):
        with pytest.raises(kind, match=match):
            self.deliver(stop)
        return self

    def find(self):
        return self.workspace.find(self.attempt)


class Killed(BaseException):
    pass


@pytest.fixture
def google():
    with GoogleStandIn() as stand_in:
        yield stand_in


@pytest.fixture
def workspace(google, tmp_path):
    return provider(Settings.model_validate(google.connect(tmp_path)), tmp_path)


@pytest.fixture
def consent(google, tmp_path):
    def reconnect(*scopes):
        google.scopes = GoogleStandIn(scopes).scopes
        google.connect(tmp_path)

    return reconnect


def test_an_event_invites_repeats_in_its_zone_and_gets_a_meet_link(google, workspace):
    payload = EVENT.but(recurrence="FREQ=WEEKLY;BYDAY=TU;UNTIL=20260428", video_link=True)
    receipt = Errand(workspace, payload).deliver()
    event = google.calendar.events[KEY]
    assert event["start"] == {"dateTime": "2026-03-10T10:00:00+09:00", "timeZone": "Asia/Seoul"}
    assert event["recurrence"] == ["RRULE:FREQ=WEEKLY;BYDAY=TU;UNTIL=20260428T145959Z"]
    assert event["attendees"] == [{"email": "b@example.org"}]
    assert "hangoutLink" in event
    assert (receipt.resource_id, receipt.url, google.calls()) == (KEY, event["htmlLink"], ["events.insert"])


def test_an_all_day_event_ends_on_the_next_date(google, workspace):
    rule = "FREQ=DAILY;UNTIL=20260402T160000Z"
    Errand(
        workspace, CalendarPayload(title="Fair", start_at="2026-03-31", end_at="2026-03-31", recurrence=rule)
    ).deliver()
    event = google.calendar.events[KEY]
    assert (event["start"], event["end"]) == ({"date": "2026-03-31"}, {"date": "2026-04-01"})
    assert event["recurrence"] == ["RRULE:FREQ=DAILY;UNTIL=20260403"]


@pytest.mark.parametrize(
    ("written", "sent"),
    [("Q&A > talk", "Q&A > talk"), ("<a href=x>R&D</a>", "&lt;a href=x&gt;R&amp;D&lt;/a&gt;"), ("&lt;", "&amp;lt;")],
)
def test_a_description_is_never_html(google, workspace, written, sent):
    Errand(workspace, EVENT.but(description=written)).deliver()
    assert google.calendar.events[KEY]["description"] == sent


@pytest.mark.parametrize(
    "payload",
    [
        EVENT.but(recurrence="FREQ=DAILY;UNTIL=SOON"),
        CalendarPayload(title="End", start_at="9999-12-31", end_at="9999-12-31"),
        TodoPayload(title="End", due_at="9999-12-31T23:00:00Z"),
        MAIL.but(recipients=()),
        MAIL.but(attachments=(Attachment(name="a", media_type="text/csv", digest="lost", size=1),)),
    ],
)
def test_what_cannot_be_sent_fails_before_any_call(google, workspace, payload):
    Errand(workspace, payload).fails(NotDelivered)
    assert google.calls() == []


def test_a_repeated_event_is_read_back_not_made_again(google, workspace):
    errand = Errand(workspace, EVENT)
    assert errand.deliver() == errand.deliver()
    assert google.calls() == ["events.insert", "events.insert", "events.get"]
    google.fail_call("error_before", "events.get")
    errand.fails(OutcomeUnknown)


def test_a_deleted_event_was_delivered_but_is_not_reported_as_newly_made(google, workspace):
    errand = Errand(workspace, EVENT)
    errand.deliver()
    workspace.remove(errand.attempt)
    workspace.remove(errand.attempt)
    assert google.requests[1].query["sendUpdates"] == ["all"]
    assert (errand.find().resource_id, errand.find().url) == (KEY, None)
    errand.fails(NotDelivered, "then deleted")
    assert google.arrived() == []


def test_a_guest_whose_calendar_cannot_be_read_is_not_free(google, workspace):
    guests = [f"g{number}@example.org" for number in range(60)]
    google.calendar.busy |= {guest: [] for guest in guests[1:]}
    google.calendar.busy[guests[-1]] = [("2026-03-10T12:00:00+09:00", "2026-03-10T13:00:00+09:00")]
    diary = workspace.diary(DAY, [*guests, "Operator@example.com"])
    assert diary.busy == (Period(start="2026-03-10T03:00:00Z", end="2026-03-10T04:00:00Z"),)
    assert diary.unread == ("g0@example.org",)
    del google.calendar.busy["primary"]
    with pytest.raises(NotDelivered, match="when you are busy"):
        workspace.diary(DAY, [])


@pytest.mark.parametrize(
    ("zone", "due"),
    [
        ("Asia/Seoul", "2026-03-13T00:00:00+09:00"),
        ("Asia/Seoul", "2026-03-12T15:00:00Z"),
        ("America/Los_Angeles", "2026-03-13T23:59:00-07:00"),
        ("America/Los_Angeles", "2026-03-13"),
    ],
)
def test_a_task_is_due_on_its_local_day(google, workspace, zone, due):
    Errand(workspace, TodoPayload(title="File it", due_at=due), zone).deliver()
    assert google.requests[0].json["due"] == "2026-03-13T00:00:00.000Z"


def test_notes_hold_what_tasks_has_no_field_for(google, workspace):
    payload = TodoPayload(title="식당 예약", owner="김민지", due_at="2026-03-13T15:30:00+09:00", description="8명")
    Errand(workspace, payload).deliver()
    assert google.arrived()[0].text == f"담당: 김민지\n기한: 2026-03-13 15:30 (Asia/Seoul)\n\n8명\n\nAftermeet {KEY}"


@pytest.mark.parametrize("character", ["x", "가", "🎉"])
def test_long_notes_are_cut_visibly_and_keep_the_marker(google, workspace, character):
    errand = Errand(workspace, TODO.but(description=character * 9000))
    receipt = errand.deliver()
    notes = google.arrived()[0].text
    assert len(notes.encode("utf-16-le")) // 2 in (8191, 8192)
    assert notes.endswith(f"{character}… (the rest is in Aftermeet)\n\nAftermeet {KEY}")
    assert errand.find() == receipt


@pytest.mark.parametrize("since", [{}, {"status": "completed", "hidden": True}, {"deleted": True}])
def test_a_task_is_found_on_a_later_page_whatever_became_of_it(google, workspace, since):
    errand = Errand(workspace, TODO)
    receipt = errand.deliver()
    google.tasks.tasks[receipt.resource_id] |= since
    for _ in range(230):
        google.tasks.add(title="Book the hall")
    assert errand.find() == receipt
    assert Errand(workspace, TODO, key="f" * 40).find() is None


@pytest.mark.parametrize("reply", [Reply(200, "<html>"), Reply(200), Reply(200, {"nextPageToken": "same"}), Reply(503)])
def test_a_list_that_cannot_be_read_to_its_end_proves_no_absence(google, workspace, reply):
    google.answers["tasks.tasks.list"] = reply
    with pytest.raises(TryLater):
        Errand(workspace, TODO).find()


def test_a_task_with_no_receipt_is_removed_by_its_marker(google, workspace):
    errand = Errand(workspace, TODO)
    errand.deliver()
    workspace.remove(errand.attempt)
    assert google.arrived() == []


def test_a_korean_subject_travels_as_ascii_in_two_calls(google, workspace):
    payload = EmailPayload(recipients=["김하늘 <sky@example.org>"], subject="[후원 요청] 봄 해커톤", body="안녕하세요")
    receipt = Errand(workspace, payload).deliver()
    (mail,), (stored,) = google.arrived(), google.gmail.sent()
    assert (mail.title, mail.reached, mail.text) == ("[후원 요청] 봄 해커톤", ("sky@example.org",), "안녕하세요")
    assert all(value.isascii() for _, value in stored.mime.raw_items())
    assert (stored.mime["X-Aftermeet-Key"], receipt.resource_id) == (KEY, stored.id)
    assert (google.calls(), google.gmail.drafts) == (["users.drafts.create", "users.drafts.send"], {})


def test_a_mail_carries_html_and_its_attachment(google, workspace):
    deck = Attachment(name="제안서.pdf", media_type="application/pdf", digest="d", size=3)
    Errand(workspace, MAIL.but(attachments=(deck,)), files={"d": b"\xff\x00\xfe"}).deliver()
    mime = google.gmail.sent()[0].mime
    assert mime.get_body("html").get_content() == "<div><b>Decided</b>: go</div>"
    assert [(file.get_filename(), file.get_content()) for file in mime.iter_attachments()] == [
        ("제안서.pdf", b"\xff\x00\xfe")
    ]


@pytest.mark.parametrize("scopes", [FULL_CONSENT, ["gmail.send"]])
def test_a_reply_stays_in_its_thread_for_both_sides(google, workspace, consent, scopes):
    consent(*scopes)
    google.gmail.add("Message-ID: <q7@sponsor.example>\nSubject: Terms\n\nHello", ["INBOX"], thread="18f0a")
    answering = Answering(thread_id="18f0a", message_id="<q7@sponsor.example>")
    Errand(workspace, MAIL.but(subject="Re: Terms", answering=answering)).deliver()
    (sent,) = google.gmail.sent()
    assert sent.thread == "18f0a"
    assert sent.mime["In-Reply-To"] == sent.mime["References"] == "<q7@sponsor.example>"


def test_a_reply_to_a_missing_thread_says_so(workspace):
    answering = Answering(thread_id="18f0a", message_id="<q7@sponsor.example>")
    Errand(workspace, MAIL.but(answering=answering)).fails(NotDelivered, "conversation")


def test_labels_are_reused_or_made_once_and_never_trash_the_mail(google, workspace):
    google.gmail.labels["Label_old"] = "Sponsors"
    payload = MAIL.but(labels=("sponsors", "Trash", "봄"))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(Errand.deliver, [Errand(workspace, payload, key=digit * 40) for digit in "1234"]))
    names = [[google.gmail.labels[label] for label in sent.labels] for sent in google.gmail.sent()]
    assert names == [["SENT", "Sponsors", "봄"]] * 4


@pytest.mark.parametrize("call", ["labels.list", "labels.create", "messages.modify"])
def test_a_labelling_failure_leaves_the_mail_sent(google, workspace, call):
    google.fail_call("drop_before", call)
    receipt = Errand(workspace, MAIL.but(labels=("New",))).deliver()
    assert receipt.resource_id == google.gmail.sent()[0].id
    assert "not labelled" in receipt.note


@pytest.mark.parametrize("fault", ["drop_before", "drop_after", "error_after"])
def test_a_draft_whose_reply_was_lost_is_certainly_unsent_and_cleared_away(google, workspace, fault):
    Errand(workspace, MAIL, key="f" * 40).fails(Killed, stop=Killed())
    others = dict(google.gmail.drafts)
    google.fail_call(fault, "drafts.create")
    Errand(workspace, MAIL).fails(TryLater, "not sent")
    assert (google.gmail.drafts, google.arrived()) == (others, [])


def test_a_crash_before_the_handle_is_stored_leaves_nothing(google, workspace):
    Errand(workspace, MAIL).fails(Killed, stop=Killed())
    assert Errand(workspace, MAIL).find() is None
    assert (google.gmail.drafts, google.arrived()) == ({}, [])


def test_a_waiting_draft_proves_no_send_and_goes_out_as_approved(google, workspace):
    errand = Errand(workspace, MAIL).fails(Killed, stop=Killed())
    assert errand.find() is None
    assert workspace.is_once_only(errand.attempt)
    google.gmail.drafts[errand.attempt.handle].mime["Cc"] = "added@example.org"
    errand.deliver()
    assert [mail.reached for mail in google.arrived()] == [("a@example.org",)]
    assert google.calls().count("users.drafts.create") == 1


@pytest.mark.parametrize("resolves", [False, True])
def test_a_lost_reply_to_the_send_is_found_and_never_resent(google, workspace, resolves):
    google.gmail.resolves_sent_drafts = resolves
    google.fail_once("drop_after")
    errand = Errand(workspace, MAIL.but(labels=("New",))).fails(OutcomeUnknown)
    (sent,) = google.gmail.sent()
    assert errand.find().resource_id == errand.deliver().resource_id == sent.id
    assert (len(sent.labels), google.calls().count("users.drafts.send")) == (2, 1)


@pytest.mark.parametrize("resolves", [False, True])
def test_a_late_send_that_overtakes_its_repeat_counts_once(google, workspace, resolves):
    google.gmail.resolves_sent_drafts = resolves
    errand = Errand(workspace, MAIL).fails(Killed, stop=Killed())
    receipt = workspace.deliver(errand.attempt, google.gmail.send_draft)
    assert [sent.id for sent in google.gmail.sent()] == [receipt.resource_id]


def test_a_missing_draft_and_a_miss_in_sent_mail_prove_nothing(google, workspace):
    google.gmail.lagging = True
    google.fail_once("drop_after")
    errand = Errand(workspace, MAIL).fails(OutcomeUnknown)
    with pytest.raises(OutcomeUnknown, match="can lag"):
        errand.find()
    errand.fails(OutcomeUnknown)
    google.fail_call("rate_limit", "messages.list")
    errand.fails(OutcomeUnknown)
    assert len(google.arrived()) == 1


def test_the_search_reads_past_a_page_of_newer_mail_but_not_the_whole_mailbox(google, workspace):
    errand = Errand(workspace, MAIL)
    receipt = errand.deliver()
    for at in [None] * 101 + [1e9] * 200:
        google.gmail.add("Subject: Other\n\n", ["SENT"], at=at)
    assert errand.find() == receipt
    del google.gmail.messages[receipt.resource_id]
    google.requests.clear()
    with pytest.raises(OutcomeUnknown):
        errand.find()
    assert google.calls().count("users.messages.get") == 101 + 50


def test_a_send_that_is_called_off_or_refused_leaves_no_draft_and_can_run_later(google, workspace):
    errand = Errand(workspace, MAIL).fails(NotDelivered, "test mode", stop=NotDelivered("stopped", "test mode is on"))
    assert google.gmail.drafts == {}
    google.answers["gmail.users.drafts.send"] = Refusal(400, "invalidArgument", "Invalid To header").reply
    errand.fails(NotDelivered, "Invalid To header")
    assert google.gmail.drafts == {}
    google.answers.clear()
    errand.deliver()
    assert len(google.arrived()) == 1


def test_with_only_the_send_scope_a_lost_mail_is_unknown_even_after_wider_consent(google, workspace, consent):
    consent("gmail.send")
    google.gmail.lagging = True
    google.fail_once("drop_after")
    errand = Errand(workspace, MAIL).fails(OutcomeUnknown)
    with pytest.raises(OutcomeUnknown, match="not to look"):
        errand.find()
    assert google.calls() == ["users.messages.send"]
    consent(*FULL_CONSENT)
    assert not workspace.is_once_only(errand.attempt)
    with pytest.raises(OutcomeUnknown, match="can lag"):
        errand.find()
    google.gmail.lagging = False
    assert errand.find().resource_id == google.gmail.sent()[0].id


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
