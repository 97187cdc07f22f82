"""Microsoft's two hosts, and the one address that can replace both."""

from aftermeet.settings import Settings

GRAPH = "https://graph.microsoft.com"
LOGIN = "https://login.microsoftonline.com"


def routed(url: str, host: str, settings: Settings) -> str | None:
    """Where a request for `url` goes. None if it is not on `host`, since a token must not follow a link elsewhere."""
    base = (settings.microsoft_endpoint or host).rstrip("/")
    for prefix in (host, base):
        if url.startswith(f"{prefix}/"):
            return base + url.removeprefix(prefix)
    return None
