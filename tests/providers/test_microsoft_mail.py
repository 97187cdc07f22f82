import base64
import hashlib
import logging
import random

import pytest

from aftermeet_agents.domain.delivery import NotDelivered, OutcomeUnknown, TryLater
from aftermeet_agents.domain.payloads import Answering, Attachment
from tests.standins.graph import GraphStandIn
from tests.standins.graph_desk import Desk, mail

MB = 1024 * 1024


@pytest.fixture
def desk(tmp_path):
    with GraphStandIn() as service:
        service.connect(tmp_path)
        yield Desk(service, tmp_path)


def deliver_files(desk, *sizes):
    contents = [random.Random(size).randbytes(size) for size in sizes]
    files = {hashlib.sha256(data).hexdigest(): data for data in contents}
    attachments = [
        Attachment(name=f"자료{len(data)}.pdf", media_type="application/pdf", digest=digest, size=len(data))
        for digest, data in files.items()
    ]
    desk.deliver(mail(attachments=attachments), files=files)
    return contents


def interrupt(desk, fault):
    desk.service.fail_once(fault)
    with pytest.raises(OutcomeUnknown):
        desk.deliver(mail())


def test_handle_is_stored_before_anything_is_sent(desk):
    seen = []
    attempt = desk.attempt(mail(labels=["Sponsors"], body="<script>\nBcc: x@example.org"))
    receipt = desk.provider.deliver(attempt, lambda handle: seen.append((handle, desk.service.arrived())))
    assert seen == [(receipt.resource_id, [])]
    [sent] = desk.service.mailbox.sent
    assert sent["categories"] == ["Sponsors"]
    assert "<script" not in sent["body"]["content"]


def test_refusal_to_proceed_discards_the_draft_and_allows_a_later_send(desk):
    def refuse(handle):
        desk.proceed(handle)
        raise NotDelivered("test_mode", "No.")

    desk.last = desk.attempt(mail())
    with pytest.raises(NotDelivered, match="No"):
        desk.provider.deliver(desk.last, refuse)
    assert (desk.service.arrived(), desk.service.mailbox.drafts(), desk.find()) == ([], [], None)
    desk.again()
    assert len(desk.service.arrived()) == 1


def test_lost_reply_to_the_draft_is_retried_and_leaves_no_draft(desk):
    faults = ["drop_after"]
    desk.service.interfere = lambda request: faults.pop() if faults else None
    with pytest.raises(TryLater):
        desk.deliver(mail())
    assert desk.service.mailbox.drafts() == []


@pytest.mark.parametrize("sent_by_hand", [False, True])
def test_crash_before_the_handle_was_stored(desk, sent_by_hand):
    def crash(handle):
        raise SystemExit

    desk.last = desk.attempt(mail())
    with pytest.raises(SystemExit):
        desk.provider.deliver(desk.last, crash)
    if sent_by_hand:
        desk.service.mailbox.drafts()[0].update(isDraft=False, parentFolderId="folder-sentitems")
    assert (desk.find() is not None, desk.service.mailbox.drafts()) == (sent_by_hand, [])


def test_unsent_draft_is_reused_as_it_was_approved(desk):
    interrupt(desk, "drop_before")
    [draft] = desk.service.mailbox.drafts()
    draft.update(subject="Edited", bccRecipients=[{"emailAddress": {"address": "x@example.org"}}])
    assert desk.find() is None
    assert desk.again().resource_id == draft["id"]
    assert [(sent.title, sent.reached) for sent in desk.service.arrived()] == [("Recap", ("ana@example.org",))]


def test_draft_with_an_added_attachment_is_not_sent(desk):
    interrupt(desk, "drop_before")
    desk.service.mailbox.drafts()[0]["attachments"].append({"name": "salaries.xlsx"})
    with pytest.raises(NotDelivered, match="attachments were changed"):
        desk.again()
    assert desk.service.arrived() == []


@pytest.mark.parametrize("in_outbox", [False, True])
def test_sent_mail_is_found_and_its_handle_sends_nothing_more(desk, in_outbox):
    desk.service.mailbox.stuck_in_outbox = in_outbox
    interrupt(desk, "drop_after")
    assert desk.find().resource_id == desk.again().resource_id == desk.last.handle
    assert len(desk.service.arrived()) == 1


def test_lagging_sent_copy_is_never_taken_for_absence(desk):
    desk.service.mailbox.lag = 2
    interrupt(desk, "error_after")
    with pytest.raises(OutcomeUnknown):
        desk.find()
    with pytest.raises(OutcomeUnknown):
        desk.again()
    assert desk.find().resource_id == desk.last.handle
    assert len(desk.service.arrived()) == 1


def test_purged_mail_is_unknown(desk):
    interrupt(desk, "drop_after")
    desk.service.mailbox.messages.clear()
    with pytest.raises(OutcomeUnknown, match="neither the draft nor a sent copy"):
        desk.find()


@pytest.mark.parametrize(("sizes", "requests"), [((0, 900), 2), ((2 * MB, MB), 4), ((7 * MB, 5), 7), ((3 * MB,), 4)])
def test_attachments_arrive_whole_and_the_upload_address_is_not_logged(desk, caplog, sizes, requests):
    caplog.set_level(logging.DEBUG)
    contents = deliver_files(desk, *sizes)
    [sent] = desk.service.mailbox.sent
    assert [base64.b64decode(file["contentBytes"]) for file in sent["attachments"]] == contents
    assert len(desk.service.requests) == requests
    assert "upload-" not in caplog.text


def test_broken_upload_sends_nothing(desk):
    desk.service.interfere = lambda request: "drop_after" if request.method == "PUT" else None
    with pytest.raises(TryLater):
        deliver_files(desk, 4 * MB)
    assert (desk.last.handle, desk.service.arrived(), desk.service.mailbox.drafts()) == (None, [], [])


def test_reply_stays_in_its_thread_but_reaches_only_the_approved_address(desk):
    original = desk.service.mailbox.receive("sponsor@example.org", cc=["boss@example.org"])
    desk.deliver(mail(answering=Answering(thread_id=original, message_id="<q7@sponsor.example>")))
    [sent] = desk.service.mailbox.sent
    assert sent["conversationId"] == desk.service.mailbox.messages[original]["conversationId"]
    assert desk.service.arrived()[0].reached == ("ana@example.org",)


def test_reply_to_a_deleted_mail_still_names_it(desk):
    desk.deliver(
        mail(answering=Answering(thread_id="gone", message_id="<q7@a.example>", references=["<q1@a.example>"]))
    )
    properties = {each["id"]: each["value"] for each in desk.service.mailbox.sent[0]["singleValueExtendedProperties"]}
    assert properties["String 0x1042"] == "<q7@a.example>"
    assert properties["String 0x1039"] == "<q1@a.example> <q7@a.example>"


def test_send_permission_alone_sends_but_cannot_trace(desk):
    desk.service.connect(desk.home, without=["Mail.ReadWrite"])
    interrupt(desk, "drop_after")
    with pytest.raises(OutcomeUnknown, match=r"Mail\.ReadWrite"):
        desk.find()
    with pytest.raises(NotDelivered, match="over 2 MB"):
        deliver_files(desk, 3 * MB)
    assert len(desk.service.arrived()) == 1


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"recipients": []}, "no recipient"),
        ({"subject": "x" * 256}, "255 characters"),
        ({"attachments": [Attachment(name="a.pdf", media_type="a/b", digest="0", size=1)]}, "no longer stored"),
    ],
)
def test_mail_that_cannot_go_is_refused_before_any_request(desk, fields, cause):
    with pytest.raises(NotDelivered, match=cause):
        desk.deliver(mail(**fields))
    assert desk.service.requests == []
