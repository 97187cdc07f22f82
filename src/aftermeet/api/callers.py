"""Gives a route its actor and the services that are theirs to use."""

import asyncio
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from aftermeet import process
from aftermeet.bootstrap import Application
from aftermeet_agents.domain.actors import Actor
from aftermeet_agents.domain.answers import Answer

# Only describes the scheme in the OpenAPI document. `Admission` has read the token before the body.
BEARER = Depends(HTTPBearer(auto_error=False, description="From `aftermeet tokens create`. Not needed on localhost."))


@dataclass(frozen=True)
class _Caller:
    app: Application
    request: Request

    @property
    def actor(self) -> Actor:
        """It may read the database, so it is not for the event loop."""
        actor: Actor = self.request.state.actor or self.app.access.operator()
        self.request.state.actor = actor
        return actor

    def made(self, plan_id: str) -> None:
        self.request.state.plan_id = plan_id
        self._share(plan_id)

    def sharing(self, answer: Answer) -> Answer:
        for name in filter(None, (answer.plan_id, *(artifact.artifact_id for artifact in answer.artifacts))):
            self._share(name)
        return answer

    def _share(self, name: str) -> None:
        if self.app.hosting.demo and self.request.state.is_newcomer:
            self.app.visitors.share(self.request.state.visitor, name)


async def _caller(request: Request) -> _Caller:
    return await _resolved(request, create=False)


async def _maker(request: Request) -> _Caller:
    return await _resolved(request, create=True)


async def _resolved(request: Request, *, create: bool) -> _Caller:
    app = process.application()
    named = request.path_params.get("plan_id") or request.path_params.get("artifact_id")
    if app.hosting.demo and request.state.is_newcomer and named:
        app = await asyncio.to_thread(app.visitors.sharing, named)
    elif app.hosting.demo:
        app = await asyncio.to_thread(app.visitors.room, request.state.visitor, create=create)
    return _Caller(app, request)


Caller = Annotated[_Caller, Depends(_caller)]
Maker = Annotated[_Caller, Depends(_maker)]
"""For a route that stores something."""
