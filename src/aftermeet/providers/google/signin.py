"""Connecting a Google account: the OAuth client file, the consent address and the exchange of the code."""

import json
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from aftermeet.private_files import write_private
from aftermeet.providers.google.scopes import WITHOUT, scopes_for
from aftermeet.providers.google.token import (
    AuthorizedUser,
    Endpoint,
    GoogleToken,
    address_in,
    is_loopback,
    request_grant,
)
from aftermeet.providers.pending import PendingSignIns
from aftermeet.settings import Settings
from aftermeet_agents.domain.delivery import Connection, SignInNeeded
from aftermeet_agents.domain.errors import BadInput
from aftermeet_agents.ports import SignIn

CLIENT_FILE = "credentials.json"
LARGEST_CLIENT_FILE = 64 * 1024
CONSENT_PAGE = "https://accounts.google.com/o/oauth2/auth"
DOWNLOAD = "In Google Cloud, create an OAuth client of type Desktop app and download its JSON file."

_OTHER_FILES = {
    "private_key": "is a service-account key, which cannot sign in as you",
    "refresh_token": "is a stored sign-in, not an OAuth client",
}
_REFUSALS = {
    "access_denied": "Access was not granted, so nothing changed. Connect again and allow it. "
    "While the app is in testing, your account must be one of its test users.",
    "admin_policy_enforced": "Your Google Workspace administrator blocks this app. Ask them to allow it.",
    "org_internal": "This OAuth client is for accounts of its own organisation only. Connect again with one of those.",
}


class _Client(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True, str_strip_whitespace=True)

    kind: Literal["installed", "web"]
    client_id: str = Field(min_length=1)
    client_secret: str = Field(min_length=1, repr=False)
    auth_uri: Endpoint
    token_uri: Endpoint


class _Begun(BaseModel):
    """The client is kept too, because the code is good only for the one that asked."""

    client: _Client
    redirect_uri: str
    scopes: tuple[str, ...]
    verifier: str = Field(repr=False)


def sign_in(settings: Settings, home: Path) -> SignIn:
    return GoogleSignIn(settings, home)


def store_client(data: bytes, home: Path) -> None:
    """Keeps an uploaded OAuth client file. Raises `BadInput`, and keeps the earlier one, if it is anything else."""
    _client_in(data, "This file")
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_private(home / CLIENT_FILE, json.dumps(json.loads(data), indent=2))


def has_client(settings: Settings, home: Path) -> bool:
    """Whether there is a client file that a sign-in can begin with."""
    try:
        _client(settings, home)
    except BadInput:
        return False
    return True


class GoogleSignIn:
    def __init__(self, settings: Settings, home: Path) -> None:
        self._settings = settings
        self._home = home
        self._token = GoogleToken(home, settings.provider_timeout)
        self._pending = PendingSignIns(home, "google")

    def begin(self, redirect_uri: str) -> str:
        from google_auth_oauthlib.flow import Flow

        client = _client(self._settings, self._home)
        if client.kind == "installed" and not is_loopback(redirect_uri):
            raise BadInput(
                "A Desktop app client can return only to this machine. Create an OAuth client of type "
                f"Web application with {redirect_uri} as an authorised redirect URI, and use its file."
            )
        scopes = scopes_for(self._settings.google_features)
        # oauthlib accepts a loopback http address only through a process-wide variable, so it writes just the query.
        config = {client.kind: client.model_dump() | {"auth_uri": CONSENT_PAGE}}
        flow = Flow.from_client_config(config, scopes, redirect_uri=redirect_uri, autogenerate_code_verifier=True)
        # Without the consent prompt, Google gives a refresh token only on an account's first sign-in.
        address, state = flow.authorization_url(
            state=secrets.token_urlsafe(32), access_type="offline", prompt="select_account consent"
        )
        begun = _Begun(client=client, redirect_uri=redirect_uri, scopes=tuple(scopes), verifier=flow.code_verifier)
        self._pending.keep(state, begun.model_dump())
        page = urlsplit(client.auth_uri)
        return page._replace(query=f"{page.query}&{urlsplit(address).query}".lstrip("&")).geturl()

    def finish(self, reply: Mapping[str, str]) -> Connection:
        begun = _Begun.model_validate(self._pending.take(reply.get("state", "")))
        if "error" in reply or not reply.get("code"):
            raise BadInput(_REFUSALS.get(reply.get("error", ""), "Google did not complete the sign-in. Connect again."))
        user = _exchange(begun, reply["code"], self._settings.provider_timeout)
        self._token.store(user)
        return self._connection(user)

    def connection(self) -> Connection | None:
        try:
            return self._connection(self._token.read())
        except SignInNeeded:
            return None

    def disconnect(self) -> None:
        self._token.forget()

    def _connection(self, user: AuthorizedUser) -> Connection:
        wanted = self._settings.google_features
        lacks = [loss for feature, loss in WITHOUT.items() if feature in wanted and not user.allows(feature)]
        if WITHOUT["mail"] in lacks:
            lacks = [loss for loss in lacks if loss not in (WITHOUT["mail_recovery"], WITHOUT["labels"])]
        if not user.refresh_token:
            lacks.append("The sign-in cannot be renewed, so it will end within an hour.")
        return Connection(account=user.name, lacks=tuple(lacks))


def _exchange(begun: _Begun, code: str, timeout: float) -> AuthorizedUser:
    """Not `Flow.fetch_token`, which writes the client secret and both tokens to the debug log."""
    client = begun.client.model_dump(include={"client_id", "client_secret"})
    form = {"code": code, "code_verifier": begun.verifier, "redirect_uri": begun.redirect_uri, **client}
    try:
        grant = request_grant(begun.client.token_uri, {"grant_type": "authorization_code", **form}, timeout)
    except SignInNeeded as refusal:
        raise BadInput(refusal.message) from None
    asked = AuthorizedUser(
        token_uri=begun.client.token_uri, scopes=begun.scopes, account=address_in(grant.id_token), **client
    )
    return asked.given(grant)


def _client(settings: Settings, home: Path) -> _Client:
    named = settings.google_credentials
    places = (home / CLIENT_FILE, Path(CLIENT_FILE))
    path = named.expanduser() if named else next((place for place in places if place.is_file()), None)
    if path is None:
        raise BadInput(
            f"There is no Google OAuth client yet. {DOWNLOAD} Upload it in Settings, or save it as {places[0]}."
        )
    try:
        with path.open("rb") as file:
            return _client_in(file.read(LARGEST_CLIENT_FILE + 1), str(path))
    except OSError as error:
        remedy = "Correct AFTERMEET_GOOGLE_CREDENTIALS." if named else "Upload it again in Settings."
        raise BadInput(f"The Google OAuth client file {path} cannot be read: {error.strerror}. {remedy}") from None


def _client_in(data: bytes, name: str) -> _Client:
    def wrong(fault: str) -> BadInput:
        return BadInput(f"{name} {fault}. {DOWNLOAD}")

    if len(data) > LARGEST_CLIENT_FILE:
        raise wrong("is too large to be an OAuth client")
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        raise wrong("is not JSON" if data.strip() else "is empty") from None
    fields = content if isinstance(content, dict) else {}
    kind = next((kind for kind in ("web", "installed") if isinstance(fields.get(kind), dict)), None)
    if kind is None:
        known = (fault for field, fault in _OTHER_FILES.items() if field in fields)
        raise wrong(next(known, "is not an OAuth client: it has no “installed” or “web” section"))
    try:
        client = _Client.model_validate(fields[kind] | {"kind": kind})
    except ValidationError as error:
        raise wrong(f"has no usable “{error.errors()[0]['loc'][0]}”") from None
    if client.client_secret.startswith("replace-with-") or "-example.apps." in client.client_id:
        raise wrong("still holds the example's values")
    return client
