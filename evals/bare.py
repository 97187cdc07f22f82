"""An application for the measurements that need no embedder and no setting of this machine."""

import datetime as dt
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from aftermeet.bootstrap import Application, open_application


@contextmanager
def application(now: Callable[[], dt.datetime] = lambda: dt.datetime.now(dt.UTC)) -> Iterator[Application]:
    with tempfile.TemporaryDirectory() as home:
        variables = {"AFTERMEET_HOME": home, "AFTERMEET_EMBEDDER": "none", "AFTERMEET_TIMEZONE": "UTC"}
        app = open_application(variables, now=now)
        yield app
        app.database.close()
