"""Sends a mail through Gmail as a draft, whose id is stored first: a draft can be sent only once."""

import base64
import contextlib
from collections.abc import Callable
from urllib.parse import quote

from aftermeet.mime import message_of
from aftermeet.providers.google.api import Api
from aftermeet.providers.google.failures import GONE, Rejected
from aftermeet.providers.google.mailbox import MARKER, ME, Mailbox
from aftermeet.providers.google.replies import Draft, Message
from aftermeet.providers.google.token import GoogleToken
from aftermeet_agents.domain.delivery import Attempt, Delivery, NotDelivered, OutcomeUnknown, Receipt, TryLater
from aftermeet_agents.domain.errors import BadInput
from aftermeet_agents.domain.payloads import EmailPayload

LARGEST_MESSAGE = 35 * 2**20

PLAIN = "(no draft)"
"""The handle of a plain send. Without one, a later, wider consent would take the mail for never begun."""
DISCARDED = "(draft deleted)"
"""The handle once Aftermeet has itself deleted the unsent draft."""

Proceed = Callable[[str], None]


class Mail:
    def __init__(self, api: Api, token: GoogleToken) -> None:
        self._api = api
        self._token = token
        self._mailbox = Mailbox(api)

    def send(self, attempt: Attempt, payload: EmailPayload, proceed: Proceed) -> Receipt:
        content = _content(attempt.delivery, payload)
        if not self._token.allows("mail_recovery"):
            proceed(PLAIN)
            sent = self._api.write("users.messages.send", Message, userId=ME, body=content)
        elif draft_id := _draft_of(attempt):
            sent = self._already_sent(attempt, draft_id) or self._send_old(attempt, draft_id, content, proceed)
        else:
            sent = self._send_new(attempt, content, proceed)
        return self._filed(sent, attempt, payload)

    def find(self, attempt: Attempt, payload: EmailPayload) -> Receipt | None:
        if not self._token.allows("mail_recovery"):
            raise OutcomeUnknown("cannot_look", "Aftermeet has permission to send mail, but not to look for it.")
        if draft_id := _draft_of(attempt):
            sent = self._already_sent(attempt, draft_id)
            return self._filed(sent, attempt, payload) if sent else None
        if attempt.handle == PLAIN:
            return self._filed(self._in_sent_mail(attempt), attempt, payload)
        # No send begins before its handle is stored.
        self._mailbox.discard_orphans(attempt.delivery.key)
        return None

    def is_once_only(self, attempt: Attempt) -> bool:
        return attempt.handle != PLAIN and self._token.allows("mail_recovery")

    def _send_new(self, attempt: Attempt, content: dict[str, str], proceed: Proceed) -> Message:
        try:
            draft_id = self._api.write("users.drafts.create", Draft, userId=ME, body={"message": content}).id
        except OutcomeUnknown as error:
            self._mailbox.discard_orphans(attempt.delivery.key)
            raise TryLater("unavailable", f"{error.message} The mail was not sent. Retry in a minute.") from None
        except Rejected as error:
            if error.status in GONE and "threadId" in content:
                message = "The conversation that this answers is not in this mailbox. Write a new mail instead."
                raise NotDelivered("thread_missing", message) from None
            raise
        try:
            proceed(draft_id)
        except NotDelivered:
            self._give_up(draft_id, proceed)
            raise
        try:
            return self._api.write("users.drafts.send", Message, userId=ME, body={"id": draft_id})
        except Rejected:
            if sent := self._sent_despite_refusal(attempt, draft_id):
                return sent
            self._give_up(draft_id, proceed)
            raise

    def _send_old(self, attempt: Attempt, draft_id: str, content: dict[str, str], proceed: Proceed) -> Message:
        """The content goes along again, in case the draft was edited in Gmail while it waited."""
        proceed(draft_id)
        try:
            return self._api.write("users.drafts.send", Message, userId=ME, body={"id": draft_id, "message": content})
        except Rejected:
            if sent := self._sent_despite_refusal(attempt, draft_id):
                return sent
            raise

    def _give_up(self, draft_id: str, proceed: Proceed) -> None:
        if self._mailbox.discard(draft_id):
            with contextlib.suppress(NotDelivered):  # The caller is already raising the reason.
                proceed(DISCARDED)

    def _sent_despite_refusal(self, attempt: Attempt, draft_id: str) -> Message | None:
        """Gmail refuses a draft that a late request or a person has just sent, as it refuses a faulty one."""
        try:
            return self._already_sent(attempt, draft_id)
        except NotDelivered as error:
            raise OutcomeUnknown(
                error.code, f"Gmail refused a draft that may have been sent. {error.message}"
            ) from None

    def _already_sent(self, attempt: Attempt, draft_id: str) -> Message | None:
        """None if it is provably still a draft. Gmail may go on resolving the id of a sent one, so labels decide."""
        draft = self._mailbox.draft(draft_id)
        if draft is None:
            return self._in_sent_mail(attempt)
        labels = draft.message.label_ids if draft.message else ()
        if "SENT" in labels:
            return draft.message
        if "DRAFT" in labels:
            return None
        if labels:
            return self._in_sent_mail(attempt)
        return self._mailbox.sent_with(attempt.delivery.key, attempt.started_at)

    def _in_sent_mail(self, attempt: Attempt) -> Message:
        """For a mail that may well have left, so that no failure here may read as "not delivered"."""
        try:
            sent = self._mailbox.sent_with(attempt.delivery.key, attempt.started_at)
        except NotDelivered as error:
            raise OutcomeUnknown(error.code, f"Sent mail could not be searched. {error.message}") from None
        if sent:
            return sent
        raise OutcomeUnknown("not_listed", "Gmail has no draft of it and does not list it as sent, but that can lag.")

    def _filed(self, sent: Message, attempt: Attempt, payload: EmailPayload) -> Receipt:
        note = None
        if payload.labels and self._token.allows("labels"):
            note = self._mailbox.label(sent.id, payload.labels)
        elif payload.labels:
            note = "Sent, but not labelled: Aftermeet has no permission to label mail."
        whose = f"?authuser={quote(attempt.account)}" if "@" in attempt.account else ""
        return Receipt(resource_id=sent.id, url=f"https://mail.google.com/mail/{whose}#all/{quote(sent.id)}", note=note)


def _draft_of(attempt: Attempt) -> str | None:
    return None if attempt.handle in (PLAIN, DISCARDED) else attempt.handle


def _content(delivery: Delivery, payload: EmailPayload) -> dict[str, str]:
    if not payload.recipients:
        raise NotDelivered("no_recipient", "The mail has no recipient. Add one, then retry.")
    try:
        message = message_of(payload, delivery.files, {MARKER: delivery.key})
    except BadInput as error:
        raise NotDelivered("bad_mail", error.message) from None
    if len(message) > LARGEST_MESSAGE:
        raise NotDelivered("too_large", "Gmail takes about 25 MB of attachments. Remove one or link to it, then retry.")
    thread = {"threadId": payload.answering.thread_id} if payload.answering else {}
    return {"raw": base64.urlsafe_b64encode(message).decode(), **thread}
