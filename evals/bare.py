"""An application for the measurements that need no embedder and no setting of this machine."""

import datetime as dt
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from aftermeet.bootstrap import Application, open_application
from aftermeet_agents.ports import Reader


@contextmanager
def application(
    now: Callable[[], dt.datetime] = lambda: dt.datetime.now(dt.UTC), reader: Reader | None = None
) -> Iterator[Application]:
    with tempfile.TemporaryDirectory() as home:
        variables = {"AFTERMEET_HOME": home, "AFTERMEET_EMBEDDER": "none", "AFTERMEET_TIMEZONE": "UTC"}
        app = open_application(variables, now=now, reader=reader)
        yield app
        app.database.close()
