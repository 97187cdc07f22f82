"""The stored Google sign-in: reading it, refreshing it and giving it up."""

import base64
import contextlib
import datetime as dt
import hashlib
import json
import logging
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated
from urllib.parse import urljoin, urlsplit

import httpx
from filelock import FileLock, Timeout
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from aftermeet.private_files import write_private
from aftermeet.providers.google.scopes import covers
from aftermeet.providers.transport import send
from aftermeet.retry_after import seconds_to_wait
from aftermeet.settings import GoogleFeature
from aftermeet_agents.domain.delivery import NotDelivered, OutcomeUnknown, ProviderError, SignInNeeded, TryLater

TOKEN_FILE = "google-token.json"
SERVICE = "Google's sign-in service"
RECONNECT = "Connect Google in Settings, or run `aftermeet connect google`."
EARLY = dt.timedelta(seconds=60)
"""A token this close to its end could expire on the way."""

_BAD_CLIENT = "Google no longer accepts this OAuth client. Download its file again from Google Cloud."
_REFUSALS = {
    "invalid_grant": "Google sign-in expired or was revoked.",
    "invalid_client": _BAD_CLIENT,
    "deleted_client": _BAD_CLIENT,
    "disabled_client": _BAD_CLIENT,
    "unauthorized_client": _BAD_CLIENT,
    "admin_policy_enforced": "Your Google Workspace administrator blocks this app. Ask them to allow it.",
}

log = logging.getLogger(__name__)


def is_loopback(address: str) -> bool:
    return urlsplit(address).hostname in {"localhost", "127.0.0.1", "::1"}


def _safe_for_secrets(address: str) -> str:
    try:
        url = httpx.URL(address)
    except httpx.InvalidURL:
        raise ValueError("not a web address") from None
    if not url.host or not (url.scheme == "https" or (url.scheme == "http" and is_loopback(address))):
        raise ValueError("not an https address")
    return address


def _in_utc(moment: dt.datetime) -> dt.datetime:
    return moment if moment.tzinfo else moment.replace(tzinfo=dt.UTC)


Endpoint = Annotated[str, AfterValidator(_safe_for_secrets)]
Scopes = Annotated[tuple[str, ...], BeforeValidator(lambda v: v.split() if isinstance(v, str) else v or ())]
# It goes into a header, and an HTTP client quotes a header that it refuses.
Bearer = Annotated[str, Field(pattern=r"^[!-~]*$")]


class Grant(BaseModel):
    """The token endpoint's answer."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    access_token: Bearer = Field(min_length=1, repr=False)
    refresh_token: str | None = Field(default=None, repr=False)
    id_token: str | None = Field(default=None, repr=False)
    expires_in: float | None = Field(default=None, ge=0, lt=1e9)
    scope: Scopes = ()


class AuthorizedUser(BaseModel):
    """google-auth's file form. Fields that another tool wrote are kept."""

    model_config = ConfigDict(frozen=True, extra="allow", hide_input_in_errors=True)

    token: Bearer | None = Field(default=None, repr=False)
    refresh_token: str | None = Field(default=None, repr=False)
    token_uri: Endpoint = "https://oauth2.googleapis.com/token"
    client_id: str | None = None
    client_secret: str | None = Field(default=None, repr=False)
    scopes: Scopes = ()
    expiry: Annotated[dt.datetime, AfterValidator(_in_utc)] | None = None
    account: str | None = None

    @property
    def name(self) -> str:
        """With no address, only the grant itself tells one account from another."""
        grant = self.refresh_token or self.token or ""
        return self.account or f"Google account {hashlib.sha256(grant.encode()).hexdigest()[:12]}"

    def allows(self, feature: GoogleFeature) -> bool:
        return not self.scopes or covers(self.scopes, feature)

    def usable_token(self, refused: str | None) -> str | None:
        expired = self.expiry is not None and self.expiry <= dt.datetime.now(dt.UTC) + EARLY
        return None if expired or self.token == refused else self.token

    def given(self, grant: Grant) -> "AuthorizedUser":
        now = dt.datetime.now(dt.UTC).replace(microsecond=0)
        renewed = {
            "token": grant.access_token,
            "refresh_token": grant.refresh_token or self.refresh_token,
            "scopes": grant.scope or self.scopes,
            "expiry": None if grant.expires_in is None else now + dt.timedelta(seconds=int(grant.expires_in)),
        }
        return self.model_copy(update=renewed)


def address_in(id_token: str | None) -> str | None:
    """The signature is not checked: the token came straight from the token endpoint, over TLS."""
    try:
        address = json.loads(base64.urlsafe_b64decode((id_token or "").split(".")[1] + "=="))["email"]
    except (LookupError, TypeError, ValueError):
        return None
    return address.lower() if isinstance(address, str) else None


def request_grant(token_uri: str, form: Mapping[str, str | None], timeout: float) -> Grant:
    """Raises `SignInNeeded` for a refusal, and `TryLater` for any other trouble: no action has left yet."""
    try:
        reply = send(SERVICE, "POST", token_uri, timeout, data={name: value for name, value in form.items() if value})
    except OutcomeUnknown as error:
        raise TryLater("sign_in_unavailable", f"{error.message} Try again in a moment.") from None
    if reply.status_code == 200:
        with contextlib.suppress(ValidationError):
            return Grant.model_validate_json(reply.content)
    # A proxy's or a captive portal's refusal has no OAuth error in it, and signing in again would not help.
    if reply.status_code in {400, 401, 403} and (error_code := _oauth_error(reply)):
        raise SignInNeeded("unauthorized", f"{_REFUSALS.get(error_code, 'Google refused the sign-in.')} {RECONNECT}")
    raise TryLater(
        "sign_in_unavailable",
        f"{SERVICE} gave no usable answer (HTTP {reply.status_code}). Try again in a moment.",
        seconds_to_wait(reply.headers.get("Retry-After")),
    )


def _oauth_error(reply: httpx.Response) -> str | None:
    try:
        error_code = reply.json()["error"]
    except (LookupError, TypeError, ValueError):
        return None
    passing = ("temporarily_unavailable", "server_error", "internal_failure", "rate_limit_exceeded")
    return error_code if isinstance(error_code, str) and error_code not in passing else None


class GoogleToken:
    """Reads the file on every use, so that a sign-in or refresh by another process counts at once."""

    def __init__(self, home: Path, timeout: float) -> None:
        self._path = home / TOKEN_FILE
        self._timeout = timeout

    def access_token(self, refused: str | None = None) -> str:
        """`refused` is a token that just got a 401. Raises `SignInNeeded` or `TryLater`."""
        if token := self.read().usable_token(refused):
            return token
        with self._turn():
            user = self.read()
            return user.usable_token(refused) or self._refresh(user)

    def account(self) -> str:
        """Raises `SignInNeeded` when there is no readable sign-in."""
        return self.read().name

    def allows(self, feature: GoogleFeature) -> bool:
        """Raises `SignInNeeded` when there is no readable sign-in."""
        return self.read().allows(feature)

    def read(self) -> AuthorizedUser:
        try:
            user = AuthorizedUser.model_validate(json.loads(self._path.read_bytes()))
        except FileNotFoundError:
            raise SignInNeeded("unauthorized", f"Google is not connected. {RECONNECT}") from None
        except (OSError, ValueError):
            user = None
        if not user or not (user.token or user.refresh_token):
            raise SignInNeeded("unauthorized", f"The Google sign-in in {TOKEN_FILE} cannot be read. {RECONNECT}")
        return user

    def store(self, user: AuthorizedUser) -> None:
        with self._turn():
            self._write(user)

    def forget(self) -> None:
        """Asks Google to revoke the grant, and deletes the file whatever Google says."""
        with self._turn():
            with contextlib.suppress(SignInNeeded):
                self._revoke(self.read())
            self._path.unlink(missing_ok=True)

    def _refresh(self, user: AuthorizedUser) -> str:
        if not user.refresh_token:
            raise SignInNeeded("unauthorized", f"Google sign-in expired. {RECONNECT}")
        form = user.model_dump(include={"refresh_token", "client_id", "client_secret"})
        grant = request_grant(user.token_uri, {"grant_type": "refresh_token", **form}, self._timeout)
        renewed = user.given(grant)
        # A new refresh token would rename an account that has no address.
        self._write(renewed if renewed.name == user.name else renewed.model_copy(update={"account": user.name}))
        return grant.access_token

    def _revoke(self, user: AuthorizedUser) -> None:
        form = {"token": user.refresh_token or user.token}
        with contextlib.suppress(ProviderError):
            reply = send(SERVICE, "POST", urljoin(user.token_uri, "revoke"), self._timeout, data=form)
            if reply.is_success or _oauth_error(reply) == "invalid_token":
                return
        log.warning("Google did not confirm that access was revoked. Remove it at myaccount.google.com/permissions.")

    def _write(self, user: AuthorizedUser) -> None:
        write_private(self._path, user.model_dump_json(exclude_none=True, indent=2))

    @contextlib.contextmanager
    def _turn(self) -> Iterator[None]:
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(self._path.with_suffix(".lock"), timeout=2 * self._timeout + 5, poll_interval=0.01):
                yield
        except Timeout:
            raise TryLater(
                "sign_in_busy", "The Google sign-in is still being renewed. Try again in a moment."
            ) from None
        except OSError as error:
            raise NotDelivered(
                "token_not_saved", f"{self._path} cannot be written: {error.strerror}. Put that right, then retry."
            ) from None
