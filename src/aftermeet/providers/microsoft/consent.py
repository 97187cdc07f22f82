"""Signs the operator in to Microsoft: a public client's authorization code flow, with PKCE."""

import re
import warnings
from collections.abc import Mapping
from pathlib import Path

from aftermeet.providers.microsoft.hosts import LOGIN, routed
from aftermeet.providers.microsoft.login import application, empty_cache
from aftermeet.providers.microsoft.permissions import WITHOUT, lack_of
from aftermeet.providers.microsoft.tokens import Grant, Tokens
from aftermeet.providers.pending import PendingSignIns
from aftermeet.settings import Settings
from aftermeet_agents.domain.delivery import Connection, SignInNeeded
from aftermeet_agents.domain.errors import BadInput

AGAIN = "Start the sign-in again."
PUBLIC_CLIENT = "Register the redirect address under “Mobile and desktop applications”, then start again."
ADMINISTRATOR = "An administrator has to approve the app's permissions first."
REMEDIES = {
    "AADSTS7000218": PUBLIC_CLIENT,
    "AADSTS9002327": PUBLIC_CLIENT,
    "AADSTS700016": "Check AFTERMEET_MICROSOFT_CLIENT_ID and AFTERMEET_MICROSOFT_TENANT.",
    "AADSTS50194": "The app serves one organisation: set AFTERMEET_MICROSOFT_TENANT to its tenant ID.",
    "AADSTS65001": ADMINISTRATOR,
    "AADSTS90094": ADMINISTRATOR,
}


class MicrosoftSignIn:
    def __init__(self, settings: Settings, home: Path) -> None:
        self._settings = settings
        self._tokens = Tokens(settings, home)
        self._pending = PendingSignIns(home, "microsoft")

    def begin(self, redirect_uri: str) -> str:
        try:
            client = application(self._settings, empty_cache())
        except SignInNeeded as error:
            raise BadInput(error.message) from None
        # msal would rather have the code posted. It arrives in the query, and is useless without the verifier.
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", message="response_mode=")
            flow = client.initiate_auth_code_flow(list(WITHOUT), redirect_uri=redirect_uri, prompt="select_account")
        address: str = flow.pop("auth_uri")
        self._pending.keep(flow["state"], flow)
        return routed(address, LOGIN, self._settings) or address

    def finish(self, reply: Mapping[str, str]) -> Connection:
        flow = self._pending.take(reply.get("state", ""))
        if not reply.get("code"):
            raise _refusal(reply)
        cache = empty_cache()
        try:
            result = application(self._settings, cache).acquire_token_by_auth_code_flow(flow, dict(reply))
        except (ValueError, RuntimeError):
            raise BadInput(f"Microsoft's answer does not belong to this sign-in. {AGAIN}") from None
        if "access_token" not in result:
            raise _refusal(result)
        grant = self._tokens.grant_in(cache)
        if not grant or not grant.scopes:
            raise BadInput(f"Microsoft granted no lasting access to the calendar, to-dos or mail. {AGAIN}")
        self._tokens.keep(cache)
        return _connection(grant)

    def connection(self) -> Connection | None:
        try:
            return _connection(self._tokens.grant())
        except SignInNeeded:
            return None

    def disconnect(self) -> None:
        self._tokens.forget()


def _connection(grant: Grant) -> Connection:
    return Connection(account=grant.account, lacks=tuple(lack_of(name) for name in WITHOUT if name not in grant.scopes))


def _refusal(reply: Mapping[str, str]) -> BadInput:
    """Only the codes are repeated: the rest of a redirect's query is anybody's text."""
    number = re.search(r"AADSTS\d{1,9}", reply.get("error_description") or "")
    name = re.fullmatch(r"[a-z_]{1,40}", reply.get("error") or "")
    codes = ", ".join(found[0] for found in (name, number) if found) or "no reason given"
    return BadInput(f"The Microsoft sign-in was refused ({codes}). {REMEDIES.get(number[0] if number else '', AGAIN)}")
