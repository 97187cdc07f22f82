"""Whether the server is up, whether it can work, and whom it takes the caller for."""

from typing import Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from aftermeet import process
from aftermeet.api.callers import BEARER, Caller
from aftermeet.api.shapes import example, refusals
from aftermeet_agents.domain.actors import Role
from aftermeet_agents.domain.delivery import Check

routes = APIRouter(tags=["Health"])


class Live(BaseModel):
    status: Literal["ok"] = "ok"


class Ready(BaseModel):
    model_config = example(
        status="ready",
        providers={
            "engine": "builtin",
            "embedder": "local",
            "index": "chroma",
            "database": "sqlite",
            "actions": "mock",
        },
        test_mode=True,
        checks=[{"subject": "Database", "ok": True, "detail": "It answers."}],
    )

    status: Literal["ready", "not_ready"]
    providers: dict[str, str]
    test_mode: bool | None
    checks: list[Check]
    notice: str | None = Field(default=None, description="Says so when work waits and no worker is running.")


class Me(BaseModel):
    model_config = example(name="ana@example.org", roles=["viewer", "approver"])

    name: str
    roles: list[Role]


@routes.get("/health/live")
async def live() -> Live:
    return Live()


@routes.get("/health/ready", responses={503: {"model": Ready, "description": "A check failed"}})
def ready(response: Response) -> Ready:
    """Queries the database and searches the index. No engine or provider is called."""
    app = process.application()
    readiness = app.doctor.readiness(app.plans)
    is_ready = all(check.ok for check in readiness.checks)
    response.status_code = 200 if is_ready else 503
    notice = app.background.notice() if is_ready else None
    return Ready(status="ready" if is_ready else "not_ready", notice=notice, **vars(readiness))


@routes.get("/api/v1/me", dependencies=[BEARER], responses=refusals(401, 403, 429))
def me(caller: Caller) -> Me:
    return Me(name=caller.actor.name, roles=[role for role in Role if caller.actor.has(role)])
