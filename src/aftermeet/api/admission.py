"""Before a route runs: who is calling, how often, and with how large a body. Afterwards: the log line."""

import asyncio
import logging
import time

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from aftermeet import process
from aftermeet.api.paths import OPEN
from aftermeet.api.refusals import refuse, reply_to
from aftermeet.logs import log_event
from aftermeet_agents.domain.actors import Actor
from aftermeet_agents.domain.errors import AftermeetError, Forbidden, TooLarge, Unexpected

log = logging.getLogger(__name__)


class Admission:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # The socket admits its caller itself, at each message.
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, request = time.perf_counter(), Request(scope, receive)
        try:
            if not scope["path"].startswith(OPEN):
                request.state.actor = None if _is_operator(request) else await asyncio.to_thread(admitted, request)
            unread: list[Message] = [{"type": "http.request", "body": await _body(request)}]
        except AftermeetError as error:
            return await refuse(error, scope, receive, send)
        except ClientDisconnect:
            return None
        except Exception:
            log.exception("A caller could not be identified")
            return await refuse(Unexpected(), scope, receive, send)
        status = None

        async def receiving() -> Message:
            return unread.pop() if unread else await receive()

        async def sending(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receiving, sending)
        except Exception:
            log.exception("A request failed")
            if status is None:
                await reply_to(Unexpected())(scope, receive, sending)
        return _log(request, status, started)


def admitted(request: HTTPConnection) -> Actor:
    entrance = process.entrance()
    address = f"address {request.client and request.client.host}"
    try:
        actor = entrance.identify(request.headers)
    except Forbidden:
        entrance.count_request(address)
        raise
    if not _is_operator(request):
        entrance.count_request(address if entrance.mode == "demo" else f"actor {actor.name.casefold()}")
    return actor


def _is_operator(request: HTTPConnection) -> bool:
    """The lone operator is neither refused nor counted, so finding their name can be left to the route's thread."""
    return process.entrance().mode == "alone" and "authorization" not in request.headers


async def _body(request: Request) -> bytes:
    """A declared length is refused unread, and an undeclared one as soon as it passes the limit."""
    megabytes = process.entrance().hosting.max_body_mb
    most = megabytes * 2**20
    too_large = TooLarge(f"A request can hold {megabytes} MB. Send it in parts.", most_bytes=most)
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    async for part in request.stream():
        body += part
        if len(body) > most:
            raise too_large
    return bytes(body)


def _log(request: Request, status: int | None, started: float) -> None:
    """The route's pattern stands for the path, and an id that named nothing is left out: both are the caller's text."""
    named = {} if status in (404, 422) else request.path_params
    log_event(
        "request",
        method=request.method,
        route=getattr(request.scope.get("route"), "path", None),
        plan_id=getattr(request.state, "plan_id", None) or named.get("plan_id"),
        action_id=named.get("action_id"),
        status=status,
        latency_ms=round((time.perf_counter() - started) * 1000, 1),
    )
