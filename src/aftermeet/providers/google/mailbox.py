"""The Gmail calls around a send: looking for a marker, clearing drafts away, and labelling."""

import datetime as dt
import logging
from collections.abc import Sequence
from itertools import islice

from aftermeet.providers.google.api import Api
from aftermeet.providers.google.failures import Rejected
from aftermeet.providers.google.replies import Draft, DraftPage, Label, Labels, Message, MessagePage, Reply
from aftermeet_agents.domain.delivery import ProviderError

log = logging.getLogger(__name__)

ME = "me"
MARKER = "X-Aftermeet-Key"
"""Gmail replaces our Message-ID, so the key goes in a header of its own."""
MOST_SENT_READ = 500
MOST_OLDER_READ = 50
"""How far to read past the attempt's start, for an earlier attempt's send or a clock that is off."""
MOST_DRAFTS_READ = 10
NOT_FOR_FILING = frozenset({"TRASH", "SPAM", "DRAFT", "SENT"})


class Mailbox:
    def __init__(self, api: Api) -> None:
        self._api = api

    def draft(self, draft_id: str) -> Draft | None:
        return self._api.ask_if_there("users.drafts.get", Draft, userId=ME, id=draft_id, format="metadata")

    def sent_with(self, key: str, since: dt.datetime) -> Message | None:
        """Reads headers one mail at a time, since a custom header cannot be searched for. A miss proves nothing."""
        pages = self._api.pages("users.messages.list", MessagePage, userId=ME, labelIds=["SENT"], maxResults=100)
        older = 0
        for listed in islice((message for page in pages for message in page.messages), MOST_SENT_READ):
            message = self._api.ask_if_there(
                "users.messages.get", Message, userId=ME, id=listed.id, format="metadata", metadataHeaders=[MARKER]
            )
            if message and message.header(MARKER) == key:
                return message
            if message and message.internal_date and message.internal_date < since.timestamp() * 1000:
                older += 1
            if older == MOST_OLDER_READ:
                break
        return None

    def discard(self, draft_id: str) -> bool:
        """Whether the draft was there and is now deleted."""
        try:
            self._api.ask("users.drafts.delete", Reply, userId=ME, id=draft_id)
        except ProviderError as error:
            log.warning("An unsent draft may remain in Gmail. %s", error.message)
            return False
        return True

    def discard_orphans(self, key: str) -> None:
        """Deletes drafts of this delivery whose id was never stored, before someone sends one by hand."""
        try:
            newest = self._api.ask("users.drafts.list", DraftPage, userId=ME, maxResults=MOST_DRAFTS_READ)
            for listed in newest.drafts[:MOST_DRAFTS_READ]:
                draft = self.draft(listed.id)
                message = draft.message if draft else None
                if message and message.header(MARKER) == key and "SENT" not in message.label_ids:
                    self.discard(listed.id)
        except ProviderError as error:
            log.warning("An unsent draft may remain in Gmail. %s", error.message)

    def label(self, message_id: str, names: Sequence[str]) -> str | None:
        """Says what went wrong and raises nothing: the mail has left, whatever happens here."""
        try:
            known = self._labels()
            found = [known.get(name.casefold()) or self._new_label(name) for name in names]
            if ids := list(dict.fromkeys(filter(None, found))):
                self._api.ask("users.messages.modify", Reply, userId=ME, id=message_id, body={"addLabelIds": ids})
        except ProviderError as error:
            return f"Sent, but not labelled. {error.message}"
        refused = [name for name, label in zip(names, found, strict=True) if not label]
        return f"Sent, but not labelled {', '.join(refused)}: Gmail does not allow that name." if refused else None

    def probe_recovery(self) -> None:
        self._api.ask("users.drafts.list", Reply, userId=ME, maxResults=1)
        self._api.ask("users.messages.list", Reply, userId=ME, labelIds=["SENT"], maxResults=1)

    def probe_labels(self) -> None:
        self._labels()

    def _labels(self) -> dict[str, str]:
        labels = self._api.ask("users.labels.list", Labels, userId=ME).labels
        return {label.name.casefold(): label.id for label in labels if label.id not in NOT_FOR_FILING}

    def _new_label(self, name: str) -> str | None:
        try:
            return self._api.ask("users.labels.create", Label, userId=ME, body={"name": name}).id
        except Rejected as error:
            # A 409 usually means that another mail of the same run has just made it.
            return self._labels().get(name.casefold()) if error.status == 409 else None
