"""The kind of route that the API's busiest routers use."""

from collections.abc import Callable
from functools import wraps
from inspect import iscoroutinefunction
from typing import Any

from fastapi.concurrency import run_in_threadpool
from fastapi.routing import APIRoute


class OneTrip(APIRoute):
    """Goes to a worker thread once. FastAPI would go a second time to check the reply, which is a model already."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        super().__init__(path, endpoint if iscoroutinefunction(endpoint) else _awaited(endpoint), **options)


def _awaited(endpoint: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(endpoint)
    async def in_thread(**arguments: object) -> object:
        return await run_in_threadpool(endpoint, **arguments)

    return in_thread
