"""Every request passes here first, whether it is for the dashboard or the API."""

import asyncio
import re
import secrets
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from aftermeet import process
from aftermeet.api.paths import is_api
from aftermeet.api.refusals import refuse
from aftermeet.hosting import is_loopback, origin_of
from aftermeet.logs import request_id
from aftermeet.server import sign_in
from aftermeet.services.entrance import PROXY_HEADERS, VISITOR_COOKIE, Entrance
from aftermeet_agents.domain.errors import AftermeetError, Forbidden

PERSONAL = ("/media/", "/oauth/", "/_stcore/upload_file", "/_stcore/metrics")
"""What the dashboard serves beside its pages, which ask for the sign-in themselves."""

_REQUEST_ID = re.compile(r"[!-~]{1,128}")
_VISITOR = re.compile(r"[\w-]{32}", re.ASCII)


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self._dashboard = app
        self._api: ASGIApp | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._dashboard(scope, receive, send)
        entrance = process.entrance()
        if not entrance.hosting.trusts((scope.get("client") or (None,))[0]):
            scope["headers"] = [pair for pair in scope["headers"] if pair[0].decode("latin-1") not in PROXY_HEADERS]
        connection, for_api = HTTPConnection(scope), is_api(scope["path"])
        given = connection.headers.get("x-request-id", "")
        request_id.set(given if _REQUEST_ID.fullmatch(given) else secrets.token_hex(8))
        send = _adding(send, _reply_headers(connection, entrance), for_api)
        try:
            _require_own_site(connection, entrance, for_api)
            if not for_api and _is_personal(scope["path"]):
                claims = sign_in.claims_of(connection)
                connection.state.actor = await asyncio.to_thread(entrance.identify, connection.headers, claims)
        except AftermeetError as error:
            return await refuse(error, scope, receive, send)
        if for_api and self._api is None:
            self._api = await asyncio.to_thread(_api)
        return await (self._api if for_api and self._api else self._dashboard)(scope, receive, send)


def _api() -> ASGIApp:
    """Built at the first call, so that the dashboard does not wait for FastAPI to load."""
    from aftermeet.api.app import build_api

    return build_api(process.entrance().hosting)


def _require_own_site(connection: HTTPConnection, entrance: Entrance, for_api: bool) -> None:
    """A page on another site can make the operator's browser call this port, or rebind its own name to it."""
    host, origin = connection.headers.get("host", ""), connection.headers.get("origin")
    try:
        name = urlsplit(f"//{host}").hostname
        own = _origins_at(host)
    except ValueError:
        own, name = frozenset(), None
    reached_at = (connection.scope.get("server") or (None,))[0]
    if entrance.mode == "alone" and not (is_loopback(name) and is_loopback(reached_at)):
        raise Forbidden("With no sign-in, Aftermeet answers only at localhost. docs/teams.md says how to share it.")
    if entrance.public_url:
        own |= {origin_of(entrance.public_url)}
    if origin is not None and origin not in own and not (for_api and origin in entrance.hosting.allowed_origins):
        raise Forbidden("Pages of that origin may not call Aftermeet. AFTERMEET_ALLOWED_ORIGINS lists those that may.")


@lru_cache(maxsize=32)
def _origins_at(host: str) -> frozenset[str]:
    return frozenset(origin_of(f"{scheme}://{host}") for scheme in ("http", "https"))


def _reply_headers(connection: HTTPConnection, entrance: Entrance) -> dict[str, str]:
    headers = {"X-Request-ID": request_id.get() or "", "X-Content-Type-Options": "nosniff"}
    if entrance.mode != "demo":
        # In a frame, another site could trick the operator into pressing Approve.
        return headers | {"X-Frame-Options": "SAMEORIGIN"}
    key = connection.cookies.get(VISITOR_COOKIE, "")
    connection.state.is_newcomer = not _VISITOR.fullmatch(key)
    connection.state.visitor = secrets.token_urlsafe(24) if connection.state.is_newcomer else key
    if connection.state.is_newcomer:
        secure = "; Secure" if connection.url.is_secure else ""
        cookie = f"{VISITOR_COOKIE}={connection.state.visitor}; Max-Age=2592000; Path=/; HttpOnly; SameSite=Lax{secure}"
        headers["Set-Cookie"] = cookie
    return headers


def _adding(send: Send, headers: dict[str, str], for_api: bool) -> Send:
    starts = {"http.response.start", *(("websocket.accept", "websocket.http.response.start") if for_api else ())}

    async def sending(message: Message) -> None:
        if message["type"] in starts:
            message.setdefault("headers", [])
            present = MutableHeaders(scope=message)
            for name, value in headers.items():
                if name == "Set-Cookie" or name not in present:
                    present.append(name, value)
        await send(message)

    return sending


def _is_personal(path: str) -> bool:
    """Under any base path. Streamlit's own fonts are in /static/media/."""
    return any(part in path.replace("/static/media/", "/") for part in PERSONAL)
