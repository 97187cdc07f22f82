"""Builds the API from its routes."""

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp

from aftermeet.api import ask, decisions, health, knowledge, meetings, plans, rooms
from aftermeet.api.admission import Admission
from aftermeet.api.callers import BEARER
from aftermeet.api.paths import SOCKET
from aftermeet.api.refusals import reply_to
from aftermeet.api.shapes import invalid, refusals
from aftermeet.api.socket import live_socket
from aftermeet.hosting import Hosting
from aftermeet_agents.domain.errors import AftermeetError, BadInput, NotFound

DESCRIPTION = """Turns a meeting transcript into calendar events, to-dos and emails. Nothing is sent until it is
approved and executed. A plan made here appears in the dashboard, and the reverse."""
SECTIONS = ("Health", "Meetings", "Guidelines", "Plans", "Decisions", "Memory", "Ask")


def build_api(hosting: Hosting) -> ASGIApp:
    api = FastAPIOffline(
        title="Aftermeet",
        version="1",
        description=DESCRIPTION,
        docs_url="/api/docs",
        redoc_url=None,
        openapi_url="/api/openapi.json",
        static_url="/api/docs/static",
        openapi_tags=[{"name": name} for name in SECTIONS],
        swagger_ui_parameters={"validatorUrl": None},
        exception_handlers={AftermeetError: _known, RequestValidationError: _invalid, HTTPException: _unrouted},
    )
    # A request tries them in this order, so the busiest come first.
    for module in (decisions, plans, meetings, knowledge, rooms, ask):
        api.include_router(module.routes, dependencies=[BEARER], responses=refusals(401, 403, 413, 422, 429))
    api.include_router(health.routes)
    api.add_route("/openapi.json", lambda _: JSONResponse(api.openapi()), include_in_schema=False)
    api.router.add_websocket_route(SOCKET, live_socket)
    api.add_middleware(Admission)
    api.add_middleware(
        CORSMiddleware,
        allow_origins=hosting.allowed_origins,
        allow_methods=["GET", "POST", "PATCH", "DELETE"],
        allow_headers=["*"],
        allow_credentials=hosting.demo,
        expose_headers=["X-Request-ID", "Retry-After"],
    )
    return api


async def _known(_request: Request, error: AftermeetError) -> Response:
    return reply_to(error)


async def _invalid(_request: Request, error: RequestValidationError) -> Response:
    return reply_to(invalid(error.errors()))


async def _unrouted(request: Request, error: HTTPException) -> Response:
    if error.status_code == 400:
        return reply_to(BadInput("The body cannot be read as JSON in UTF-8."))
    reply = reply_to(
        NotFound(f"No route takes {request.method} at this path. /api/docs lists them."), error.status_code
    )
    reply.headers.update(error.headers or {})
    return reply
