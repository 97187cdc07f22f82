"""Settings that a process needs before it opens the database. They come from the environment or .env alone."""

from collections.abc import Mapping
from functools import lru_cache
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, SecretStr

from aftermeet.settings import Sources, Variables, WebAddress, words

DEFAULT_PORTS = {"http": 80, "https": 443}


def origin_of(address: str) -> str:
    """As a browser writes it in the Origin header. Raises `ValueError` for anything but a web address."""
    parts = urlsplit(address.lower())
    if parts.scheme not in DEFAULT_PORTS or not parts.hostname or "*" in parts.netloc or "@" in parts.netloc:
        raise ValueError(f"“{address}” is not an origin. Write each in full, as in https://app.example.org")
    host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname
    port = "" if parts.port in (None, DEFAULT_PORTS[parts.scheme]) else f":{parts.port}"
    return f"{parts.scheme}://{host}{port}"


@lru_cache(maxsize=32)
def is_loopback(host: str | None) -> bool:
    try:
        address = ip_address(host or "")
    except ValueError:
        return (host or "").lower() == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


Network = Annotated[IPv4Network | IPv6Network, PlainValidator(lambda text: ip_network(text, strict=False))]


class Hosting(Variables):
    database_url: SecretStr | None = None
    demo: bool = False
    allowed_origins: Annotated[tuple[Annotated[str, AfterValidator(origin_of)], ...], BeforeValidator(words)] = ()
    trusted_proxies: Annotated[tuple[Network, ...], BeforeValidator(words)] = ()
    oidc_issuer: WebAddress | None = None
    oidc_client_id: str | None = None
    oidc_client_secret: SecretStr | None = None
    private_sites: Annotated[tuple[Annotated[str, AfterValidator(origin_of)], ...], BeforeValidator(words)] = ()
    """Origins that the search for addresses may open although they are not public."""
    session_hours: float = Field(default=12, gt=0, le=720)
    rate_limit: int = Field(default=120, ge=1)
    """Requests a minute, for each caller."""
    max_body_mb: int = Field(default=8, ge=1)
    langfuse_public_key: str | None = Field(default=None, alias="LANGFUSE_PUBLIC_KEY")
    langfuse_secret_key: SecretStr | None = Field(default=None, alias="LANGFUSE_SECRET_KEY")
    langfuse_base_url: WebAddress | None = Field(default=None, alias="LANGFUSE_BASE_URL")
    langfuse_host: WebAddress | None = Field(default=None, alias="LANGFUSE_HOST")
    langsmith_tracing: bool = Field(default=False, alias="LANGSMITH_TRACING")
    langsmith_api_key: SecretStr | None = Field(default=None, alias="LANGSMITH_API_KEY")
    langsmith_endpoint: WebAddress | None = Field(default=None, alias="LANGSMITH_ENDPOINT")
    langsmith_project: str = Field(default="aftermeet", alias="LANGSMITH_PROJECT")

    @classmethod
    def read(cls, environment: Mapping[str, str]) -> "Hosting":
        return Sources.read(environment, {}).parsed(cls)

    def trusts(self, peer: str | None) -> bool:
        if not self.trusted_proxies:
            return False
        try:
            address = ip_address(peer or "")
        except ValueError:
            return False
        return any((getattr(address, "ipv4_mapped", None) or address) in each for each in self.trusted_proxies)
