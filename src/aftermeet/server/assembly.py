"""Puts the gate, the API and the background work around the dashboard."""

import asyncio
import os
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import streamlit as st
from starlette.middleware import Middleware

from aftermeet import process
from aftermeet.logs import log_as_json
from aftermeet.server import sign_in
from aftermeet.server.gate import Gate
from aftermeet_agents.domain.errors import AftermeetError

EXPIRY_SECONDS = 60
HANDOVER_SECONDS = 10

_loop: asyncio.AbstractEventLoop | None = None


def middleware() -> list[Middleware]:
    return [Middleware(Gate)]


@asynccontextmanager
async def lifespan(_server: object) -> AsyncIterator[None]:
    """Plans whose process died are taken up whether or not a browser is open."""
    global _loop
    _loop = asyncio.get_running_loop()
    try:
        await asyncio.to_thread(_listen)
    except AftermeetError as error:
        # An exception here would reach the operator as a traceback, and some servers would go on listening.
        print(error.message, file=sys.stderr, flush=True)
        os._exit(1)
    log_as_json()
    app = process.application()
    app.background.start_sweeping()
    app.background.repeat(app.live.sweep, EXPIRY_SECONDS)
    if app.hosting.demo:
        app.background.repeat(app.visitors.sweep, EXPIRY_SECONDS)
    yield
    app.background.stop()


def hand_over_drawing() -> None:
    """Waits until the event loop has taken what this thread has drawn.

    If a poll or a click comes just after a script has ended, Streamlit drops what the loop has yet to take from it.
    The tab would keep its old cards, and without the last message it would never poll again.
    """
    if _loop:
        taken = threading.Event()
        with suppress(RuntimeError):  # The loop has closed.
            _loop.call_soon_threadsafe(taken.set)
            taken.wait(HANDOVER_SECONDS)


def _listen() -> None:
    entrance = process.listen(st.get_option("server.address") or "", has_oidc=sign_in.prepare())
    if entrance.mode != "alone":
        # Streamlit's own list is of loopback names. Here a sign-in guards the data, under whatever name.
        st._config.set_option("server.allowedHosts", [])
