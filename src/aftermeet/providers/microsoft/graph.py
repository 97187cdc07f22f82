"""Requests to Microsoft Graph for one mailbox, at most four at a time."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

import httpx
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel

from aftermeet.providers import transport
from aftermeet.providers.microsoft.hosts import GRAPH, routed
from aftermeet.providers.microsoft.permissions import RECONNECT, lack_of
from aftermeet.providers.microsoft.refusals import failure_of
from aftermeet.providers.microsoft.tokens import Tokens
from aftermeet.settings import Settings
from aftermeet_agents.domain.delivery import ConsentMissing, NotDelivered, OutcomeUnknown, TryLater

SERVICE = "Microsoft Graph"
AT_ONCE = 4
MOST_PAGES = 1000
MARKER = "String {6f1d3c52-8a47-4b0e-9c35-d27e5b90a1f4} Name AftermeetKey"
"""The extended property that holds a delivery's key. Changing it would hide earlier deliveries."""

Json = dict[str, Any]


class Resource(BaseModel):
    """The part of a reply that Aftermeet reads."""

    model_config = ConfigDict(alias_generator=to_camel, frozen=True)


class Item(Resource):
    id: str = Field(min_length=1)
    web_link: str | None = None


class _Page(Resource):
    value: list[Json]
    next_link: str | None = Field(default=None, alias="@odata.nextLink")


Shape = TypeVar("Shape", bound=Resource)


@dataclass
class _Mailbox:
    """What every provider object of this process shares about one account."""

    slots: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(AT_ONCE))
    known_ids: dict[str, str] = field(default_factory=dict)


_MAILBOXES: dict[tuple[str | None, str], _Mailbox] = {}


@contextmanager
def harmless() -> Iterator[None]:
    """Around requests that deliver nothing, so that a lost reply is only a reason to try again."""
    try:
        yield
    except OutcomeUnknown as error:
        raise TryLater("unavailable", f"{error.message} Retry in a moment.") from None


def path_of(*segments: str) -> str:
    """Ids can hold "/" and "+"."""
    return "/me/" + "/".join(quote(segment, safe="") for segment in segments)


def marked(key: str) -> str:
    """The filter for items that carry a delivery's key."""
    return f"singleValueExtendedProperties/Any(ep: ep/id eq '{MARKER}' and ep/value eq '{key}')"


def parsed(response: httpx.Response, shape: type[Shape]) -> Shape:
    try:
        return shape.model_validate_json(response.content)
    except ValidationError:
        raise _unreadable() from None


def _unreadable() -> OutcomeUnknown:
    return OutcomeUnknown("unreadable_reply", f"{SERVICE} gave an answer that could not be read.")


class Graph:
    """Serves one operation, and stays with the account that was connected when it began."""

    def __init__(self, settings: Settings, tokens: Tokens) -> None:
        self._settings = settings
        self._tokens = tokens
        self._grant = tokens.grant()
        self.account = self._grant.account
        mailbox = _MAILBOXES.setdefault((settings.microsoft_endpoint, self.account), _Mailbox())
        self._slots = mailbox.slots
        self.known_ids = mailbox.known_ids

    def may(self, permission: str) -> bool:
        return permission in self._grant.scopes

    def require(self, permission: str) -> None:
        if not self.may(permission):
            raise ConsentMissing("missing_consent", f"{lack_of(permission)} {RECONNECT}")

    def call(self, method: str, path: str, body: Json | None = None) -> httpx.Response:
        return self._signed(method, self._address(path, {}), body)

    def get(self, path: str, shape: type[Shape], query: Mapping[str, str]) -> Shape:
        with harmless():
            return parsed(self._signed("GET", self._address(path, query), None), shape)

    def every(self, path: str, shape: type[Shape], query: Mapping[str, str]) -> Iterator[Shape]:
        """Ends only after the last page, so that running out of items is proof."""
        address = self._address(path, {"$top": "100", **query})
        for _ in range(MOST_PAGES):
            with harmless():
                page = parsed(self._signed("GET", address, None), _Page)
                try:
                    items = [shape.model_validate(item) for item in page.value]
                except ValidationError:
                    raise _unreadable() from None
            yield from items
            if not page.next_link:
                return
            address = page.next_link
        raise NotDelivered("too_many_items", f"{SERVICE} listed more than {MOST_PAGES:,} pages without an end.")

    def upload(self, url: str, part: bytes, start: int, size: int) -> None:
        """The address carries its own authority and is on another host, so it gets no token."""
        endpoint = self._settings.microsoft_endpoint
        if not url.startswith(f"{endpoint.rstrip('/')}/" if endpoint else "https://"):
            raise _elsewhere()
        span = f"bytes {start}-{start + len(part) - 1}/{size}"
        headers = {"Content-Type": "application/octet-stream", "Content-Range": span}
        response = self._send("PUT", url, content=part, headers=headers)
        if response.status_code == 401:
            raise TryLater("upload_expired", "The upload of an attachment expired. Retry in a moment.")
        if not response.is_success:
            raise failure_of(response)

    def _address(self, path: str, query: Mapping[str, str]) -> str:
        return f"{GRAPH}/v1.0{path}" + (f"?{urlencode(query, safe='$', quote_via=quote)}" if query else "")

    def _signed(self, method: str, address: str, body: Json | None) -> httpx.Response:
        url = routed(address, GRAPH, self._settings)
        if not url:
            raise _elsewhere()
        response = self._with_token(method, url, body) if self._grant.token else None
        # A 401 is given before anything is done, so this repeats no write.
        if response is None or response.status_code == 401:
            self._grant = self._tokens.renewed(self._grant)
            response = self._with_token(method, url, body)
        if not response.is_success:
            raise failure_of(response)
        return response

    def _with_token(self, method: str, url: str, body: Json | None) -> httpx.Response:
        # An ordinary id changes when its item moves, as a draft does when it is sent.
        headers = {"Authorization": f"Bearer {self._grant.token}", "Prefer": 'IdType="ImmutableId"'}
        return self._send(method, url, json=body, headers=headers)

    def _send(self, method: str, url: str, **request: Any) -> httpx.Response:
        with self._slots:
            return transport.send(SERVICE, method, url, self._settings.provider_timeout, **request)


def _elsewhere() -> NotDelivered:
    return NotDelivered(
        "foreign_link", f"{SERVICE} pointed to another host, which was not called. Check AFTERMEET_MICROSOFT_ENDPOINT."
    )
