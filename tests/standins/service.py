"""What the loopback stand-ins for delivery services share: the server, a view of what arrived, and faults.

A stand-in proves the protocol as it is documented. It says nothing about the live service.
"""

import contextlib
import json
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qs, urlsplit

from tests.standins.loopback import Loopback

FAULTS = (
    "rate_limit",  # 429 with Retry-After; nothing is stored
    "error_before",  # 503; nothing is stored
    "error_after",  # stored, then 500
    "drop_before",  # the connection closes; nothing is stored
    "drop_after",  # stored, then the connection closes
    "hang_after",  # stored, and no answer until the client has timed out
    "late",  # stored only after the client has timed out
)


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    query: dict
    """A list of values for each name."""
    headers: dict
    """With names in lower case."""
    data: bytes

    @property
    def json(self):
        return json.loads(self.data) if self.data else {}


@dataclass(frozen=True)
class Reply:
    status: int = 200
    body: object = None
    headers: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Arrived:
    """An event, task or sent mail that exists at the service now. A draft is not one."""

    tool: str
    title: str
    reached: tuple = ()
    """Every address that it was mailed to or that was invited, by any field."""
    text: str = ""
    start: str | None = None
    """An event's start or a task's due day, as the service holds it."""


class ServiceStandIn:
    """A subclass supplies the first five methods. `handle` runs under the lock, one request at a time."""

    def handle(self, request):
        raise NotImplementedError

    def error(self, status):
        """The service's own error body, for 429, 500 and 503."""
        raise NotImplementedError

    def write_of(self, request):
        """The tool, if this is the request that makes an event, a task or a sent mail exist; else None."""
        raise NotImplementedError

    def arrived(self):
        raise NotImplementedError

    def connect(self, home):
        """Signs in: writes any token into `home`, and gives the environment that points Aftermeet here."""
        raise NotImplementedError

    def __init__(self):
        self.requests = []
        self.latency = 0.0
        self.hang_seconds = 1.0
        """Set it a little above the client's time-out."""
        self.signed_out = False
        """While true, tokens are refused, and so is their refresh. `connect` ends that."""
        self.interfere = lambda request: None
        """Called before each request is handled. It may give one of FAULTS."""
        self.afterwards = lambda request: None
        """Called once a request has been handled, before the reply."""
        self.violations = []
        """Requests that break the service's contract. Any of them fails the test on leaving."""
        self.lock = threading.RLock()

    def fail_once(self, fault, tool=None):
        waiting = [fault]
        self.interfere = lambda request: waiting.pop() if waiting and self._is_write(request, tool) else None

    def _is_write(self, request, tool):
        written = self.write_of(request)
        return written is not None and tool in (None, written)

    def __enter__(self):
        self._server = Loopback(_Handler, self)
        self.url = self._server.url
        return self

    def __exit__(self, *_):
        self._server.stop()
        assert self.violations == []

    def respond(self, request):
        """None closes the connection without a word."""
        with self.lock:
            self.requests.append(request)
            fault = self.interfere(request)
        time.sleep(self.hang_seconds if fault == "late" else self.latency)
        if fault == "rate_limit":
            refusal = self.error(429)
            return Reply(429, refusal.body, {"Retry-After": "0", **refusal.headers})
        if fault in ("error_before", "drop_before"):
            return self.error(503) if fault == "error_before" else None
        with self.lock:
            try:
                reply = self.handle(request)
            except Exception as failure:  # noqa: BLE001 - fails the test on leaving, in the test's own thread
                self.violations.append(f"{request.method} {request.path}: {failure!r}")
                reply = self.error(500)
        self.afterwards(request)
        if fault == "hang_after":
            time.sleep(self.hang_seconds)
        return self.error(500) if fault == "error_after" else None if fault else reply


class _Handler(BaseHTTPRequestHandler):
    def serve(self):
        address, length = urlsplit(self.path), int(self.headers.get("Content-Length") or 0)
        headers = {name.lower(): value for name, value in self.headers.items()}
        data = self.rfile.read(length)
        if len(data) < length:
            return
        reply = self.server.stand_in.respond(
            Request(self.command, address.path, parse_qs(address.query), headers, data)
        )
        if reply is None:
            return
        data = (
            b""
            if reply.body is None
            else (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        )
        with contextlib.suppress(ConnectionError):
            self.send_response(reply.status)
            for name, value in {
                "Content-Type": "application/json",
                "Content-Length": len(data),
                **reply.headers,
            }.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(data)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = serve

    def log_message(self, *_):
        pass
