"""The one application that all of a server's sessions share."""

import os
import threading
from pathlib import Path

from aftermeet.bootstrap import Application, open_application
from aftermeet.settings import home_folder

_lock = threading.Lock()
_open: dict[Path, Application] = {}


def app() -> Application:
    home = home_folder(os.environ)
    with _lock:
        if home not in _open:
            _open[home] = open_application()
        return _open[home]


def actor() -> str:
    return app().configuration.operator()
