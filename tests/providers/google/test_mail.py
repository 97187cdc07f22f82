from concurrent.futures import ThreadPoolExecutor

import pytest

from aftermeet_agents.domain.delivery import (
    NotDelivered,
    OutcomeUnknown,
    TryLater,
)
from aftermeet_agents.domain.payloads import Answering, Attachment, EmailPayload
from tests.providers.google.errands import KEY, MAIL, Errand, Killed
from tests.standins.google import FULL_CONSENT
from tests.standins.google_contract import Refusal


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
