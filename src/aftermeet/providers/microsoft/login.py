"""msal, on the transport that every provider uses."""

from typing import TYPE_CHECKING, Any

import httpx

from aftermeet.providers import transport
from aftermeet.providers.microsoft.hosts import LOGIN, routed
from aftermeet.retry_after import seconds_to_wait
from aftermeet.settings import Settings
from aftermeet_agents.domain.delivery import OutcomeUnknown, SignInNeeded, TryLater

if TYPE_CHECKING:
    import msal

SERVICE = "Microsoft's sign-in service"
NO_CLIENT = "No Microsoft app is set up. Register one, and set AFTERMEET_MICROSOFT_CLIENT_ID to its client ID."


class _Http:
    """What msal expects of an HTTP client. Asking for a token delivers nothing, so no failure here is unknown."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def get(self, url: str, **request: Any) -> httpx.Response:
        return self._send("GET", url, request)

    def post(self, url: str, **request: Any) -> httpx.Response:
        return self._send("POST", url, request)

    def close(self) -> None:
        """The transport keeps no connection open."""

    def _send(self, method: str, url: str, request: dict[str, Any]) -> httpx.Response:
        address = routed(url, LOGIN, self._settings)
        if not address:
            raise SignInNeeded("other_cloud", "This tenant signs in outside Microsoft's global cloud. Use another.")
        parts = {name: request[name] for name in ("params", "data", "headers") if request.get(name)}
        try:
            response = transport.send(SERVICE, method, address, self._settings.provider_timeout, **parts)
        except OutcomeUnknown as error:
            raise TryLater("unavailable", f"{error.message} Retry in a moment.") from None
        if response.status_code in (408, 429) or response.status_code >= 500 or not _is_object(response):
            wait = seconds_to_wait(response.headers.get("Retry-After"))
            raise TryLater(
                "unavailable", f"{SERVICE} gave no usable answer (HTTP {response.status_code}). Retry later.", wait
            )
        return response


def _is_object(response: httpx.Response) -> bool:
    """msal would log the whole of a reply that it cannot read, and half a reply can hold a token."""
    try:
        return isinstance(response.json(), dict)
    except ValueError:
        return False


def empty_cache() -> "msal.SerializableTokenCache":
    import msal

    return msal.SerializableTokenCache()


def application(settings: Settings, cache: "msal.SerializableTokenCache") -> "msal.PublicClientApplication":
    """Makes one request, for the tenant's addresses."""
    import msal

    if not settings.microsoft_client_id:
        raise SignInNeeded("not_configured", NO_CLIENT)
    try:
        return msal.PublicClientApplication(
            settings.microsoft_client_id,
            authority=f"{LOGIN}/{settings.microsoft_tenant}",
            token_cache=cache,
            http_client=_Http(settings),
            instance_discovery=False,
        )
    except (ValueError, KeyError):
        raise SignInNeeded(
            "unknown_tenant",
            f"Microsoft does not know the tenant “{settings.microsoft_tenant}”. Correct AFTERMEET_MICROSOFT_TENANT.",
        ) from None
