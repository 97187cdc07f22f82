"""Sends a mail through Outlook as a draft, whose id later tells what became of it."""

from collections.abc import Callable
from typing import Literal

from aftermeet.providers.microsoft import drafts
from aftermeet.providers.microsoft.attachments import File, files_of, travel_with_the_mail
from aftermeet.providers.microsoft.drafts import Message
from aftermeet.providers.microsoft.graph import Graph, Item, harmless, path_of
from aftermeet.providers.microsoft.permissions import DRAFTS, RECONNECT
from aftermeet.providers.microsoft.refusals import Gone
from aftermeet.providers.microsoft.titles import LONGEST_TITLE, fits
from aftermeet_agents.domain.delivery import Attempt, NotDelivered, OutcomeUnknown, Receipt
from aftermeet_agents.domain.payloads import EmailPayload

NO_DRAFT = "sent without a draft"
"""The handle of a mail that went in one step."""
VANISHED = "Outlook shows neither the draft nor a sent copy, which can take a while to appear."

Place = Literal["waiting", "sent", "discarded"]


def send(graph: Graph, attempt: Attempt, mail: EmailPayload, proceed: Callable[[str], None]) -> Receipt:
    if not mail.recipients:
        raise NotDelivered("no_recipients", "The mail has no recipient. Add one, then approve again.")
    if not fits(mail.subject):
        raise NotDelivered("too_long", f"Outlook allows a subject of {LONGEST_TITLE} characters. Shorten it.")
    key, files = attempt.delivery.key, files_of(attempt.delivery, mail)
    draft_id = None
    if attempt.handle and attempt.handle != NO_DRAFT:
        graph.require(DRAFTS)
        try:
            message, place = _trace(graph, attempt.handle)
            if place == "sent":
                return _receipt(message)
            if place == "waiting":
                with harmless():
                    drafts.restore(graph, message, key, mail)
                draft_id = message.id
        except Gone:
            raise OutcomeUnknown("draft_gone", VANISHED) from None
    if not graph.may(DRAFTS):
        return _send_at_once(graph, key, mail, files, proceed)
    with harmless():
        draft_id = draft_id or drafts.compose(graph, key, mail, files)
    try:
        proceed(draft_id)
    except NotDelivered:
        drafts.discard(graph, draft_id)
        raise
    try:
        graph.call("POST", path_of("messages", draft_id, "send"))
    except Gone:
        raise OutcomeUnknown("draft_gone", VANISHED) from None
    return Receipt(resource_id=draft_id)


def find(graph: Graph, attempt: Attempt) -> Receipt | None:
    if not attempt.handle:
        # Nothing is sent before its handle is stored.
        sent = drafts.clear_leftovers(graph, attempt.delivery.key) if graph.may(DRAFTS) else None
        return _receipt(sent) if sent else None
    if attempt.handle == NO_DRAFT:
        raise OutcomeUnknown("untraceable", f"It was sent without the {DRAFTS} permission, so it cannot be traced.")
    graph.require(DRAFTS)
    try:
        message, place = _trace(graph, attempt.handle)
    except Gone:
        # For a while after sending, the id answers nowhere. Later, someone may have purged the draft or the copy.
        raise OutcomeUnknown("draft_gone", VANISHED) from None
    return _receipt(message) if place == "sent" else None


def folder_id(graph: Graph, name: str) -> str:
    graph.known_ids[name] = graph.get(path_of("mailFolders", name), Item, {"$select": "id"}).id
    return graph.known_ids[name]


def _trace(graph: Graph, draft_id: str) -> tuple[Message, Place]:
    query = {"$select": "id,isDraft,parentFolderId,webLink", "$expand": "attachments($select=name)"}
    message = graph.get(path_of("messages", draft_id), Message, query)

    def is_in(folder: str) -> bool:
        return message.parent_folder_id == (graph.known_ids.get(folder) or folder_id(graph, folder))

    if message.is_draft and is_in("drafts"):
        return message, "waiting"
    # A mail that Outlook has accepted still counts as a draft while it is in the Outbox.
    return message, "sent" if not message.is_draft or is_in("outbox") else "discarded"


def _receipt(message: Message) -> Receipt:
    return Receipt(resource_id=message.id, url=message.web_link)


def _send_at_once(
    graph: Graph, key: str, mail: EmailPayload, files: list[File], proceed: Callable[[str], None]
) -> Receipt:
    if not travel_with_the_mail(files):
        raise NotDelivered("too_large", f"Attachments over 2 MB need the {DRAFTS} permission. {RECONNECT}")
    proceed(NO_DRAFT)
    graph.call("POST", path_of("sendMail"), {"message": drafts.whole_message(key, mail, files)})
    return Receipt()
