"""HTTP for providers. It sends each request once, and says whether a failure came before or after it left."""

import logging
from contextvars import ContextVar
from functools import cache
from typing import Any

import httpx

from aftermeet_agents.domain.delivery import OutcomeUnknown, TryLater

CONNECT_SECONDS = 10

_sending = ContextVar("sending", default=False)


@cache
def _client() -> httpx.Client:
    # httpx logs each address and httpcore each reply's headers, and either can carry a signature.
    for name in ("httpx", "httpcore.http11"):
        logging.getLogger(name).addFilter(lambda _record: not _sending.get())
    # A kept-alive connection that the server has closed fails like a lost reply, so none is kept.
    return httpx.Client(limits=httpx.Limits(max_keepalive_connections=0), follow_redirects=False)


def send(service: str, method: str, url: str, timeout: float, **request: Any) -> httpx.Response:
    """Messages name `service` and never the address, which can hold a secret."""
    limits = httpx.Timeout(timeout, connect=min(timeout, CONNECT_SECONDS))
    client, mark = _client(), _sending.set(True)
    try:
        return client.request(method, url, timeout=limits, **request)
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError):
        raise TryLater("unreachable", f"{service} could not be reached. Check the network, then retry.") from None
    except httpx.TimeoutException:
        raise OutcomeUnknown("timeout", f"{service} did not answer within {timeout:g} seconds.") from None
    except httpx.HTTPError:
        raise OutcomeUnknown("lost_reply", f"{service} closed the connection before its answer was complete.") from None
    finally:
        _sending.reset(mark)
