"""The stored Microsoft sign-in, and its renewal."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from aftermeet.private_files import write_private
from aftermeet.providers.microsoft.login import NO_CLIENT, SERVICE, application, empty_cache
from aftermeet.providers.microsoft.permissions import RECONNECT, WITHOUT
from aftermeet.settings import Settings
from aftermeet_agents.domain.delivery import SignInNeeded, TryLater

if TYPE_CHECKING:
    import msal

FILE = "microsoft-token.json"
SPARE_SECONDS = 300
PASSING_ERRORS = ("temporarily_unavailable", "server_error")


@dataclass(frozen=True)
class Grant:
    account: str
    scopes: dict[str, str]
    """Each permission that was granted, and how Microsoft spelled it."""
    token: str | None = field(repr=False)
    """None once it is about to expire."""


class Tokens:
    def __init__(self, settings: Settings, home: Path) -> None:
        self._settings = settings
        self._path = home / FILE

    def grant(self) -> Grant:
        """With no outside call. Raises `SignInNeeded` if nobody is signed in."""
        return self._read()[1]

    def renewed(self, stale: Grant) -> Grant:
        with self._turn():
            cache, grant = self._read()
            if grant.account != stale.account:
                raise SignInNeeded("other_account", f"{stale.account} is no longer connected. {RECONNECT}")
            if grant.token and grant.token != stale.token:
                return grant
            client = application(self._settings, cache)
            # Asking for a permission that was withheld would fail the whole renewal.
            result = client.acquire_token_silent_with_error(
                list(grant.scopes.values()), client.get_accounts()[0], force_refresh=True
            )
            if result and result.get("error") in PASSING_ERRORS:
                raise TryLater("unavailable", f"{SERVICE} is busy. Retry in a moment.")
            if not result or "access_token" not in result:
                raise SignInNeeded("sign_in_expired", f"The Microsoft sign-in has expired. {RECONNECT}")
            write_private(self._path, cache.serialize())
            return Grant(grant.account, grant.scopes, result["access_token"])

    def keep(self, cache: "msal.SerializableTokenCache") -> None:
        with self._turn():
            write_private(self._path, cache.serialize())

    def forget(self) -> None:
        with self._turn():
            self._path.unlink(missing_ok=True)

    def grant_in(self, cache: "msal.SerializableTokenCache") -> Grant | None:
        kinds, ours = cache.CredentialType, {"client_id": self._settings.microsoft_client_id}
        accounts = list(cache.search(kinds.ACCOUNT))
        renewals = list(cache.search(kinds.REFRESH_TOKEN, query=ours))
        if not accounts or not renewals:
            return None
        latest = max(renewals, key=lambda entry: int(entry.get("last_modification_time", 0)))
        # Microsoft may answer "https://graph.microsoft.com/mail.send" to a request for "Mail.Send".
        spelled = {scope.rpartition("/")[2].casefold(): scope for scope in latest.get("target", "").split()}
        tokens = list(cache.search(kinds.ACCESS_TOKEN, query=ours))
        live = [entry for entry in tokens if int(entry["expires_on"]) > time.time() + SPARE_SECONDS]
        return Grant(
            account=(accounts[0]["username"] or accounts[0]["home_account_id"]).lower(),
            scopes={name: spelled[name.casefold()] for name in WITHOUT if name.casefold() in spelled},
            token=max(live, key=lambda entry: int(entry["cached_at"]))["secret"] if live else None,
        )

    def _read(self) -> tuple["msal.SerializableTokenCache", Grant]:
        if not self._settings.microsoft_client_id:
            raise SignInNeeded("not_configured", NO_CLIENT)
        cache = empty_cache()
        try:
            cache.deserialize(self._path.read_text(encoding="utf-8"))
            grant = self.grant_in(cache)
        except FileNotFoundError:
            grant = None
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            raise SignInNeeded("not_connected", f"The stored Microsoft sign-in cannot be read. {RECONNECT}") from None
        if not grant:
            raise SignInNeeded(
                "not_connected",
                "Microsoft is not connected. Connect it in Settings, or run `aftermeet connect microsoft`.",
            )
        return cache, grant

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """Each caller opens the lock file afresh, so threads exclude each other as processes do."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self._path.with_suffix(".lock"), timeout=2 * self._settings.provider_timeout + 5)
        try:
            with lock:
                yield
        except Timeout:
            raise TryLater("busy", "The Microsoft sign-in is being renewed elsewhere. Retry in a moment.") from None
