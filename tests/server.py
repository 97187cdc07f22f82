"""A real dashboard in a process of its own, on a free loopback port."""

import os
import socket
import subprocess
import sys
from pathlib import Path

from tests.office import eventually

ROOT = Path(__file__).parents[1]
COMMAND = (sys.executable, "-c", "from aftermeet.cli.main import main; main()")


class Server:
    def __init__(self, environment, command=COMMAND):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._command = [*command, "serve", "--port", str(self.port)]
        self._environment = {**os.environ, "STREAMLIT_SERVER_HEADLESS": "true", **environment}

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        self._process = subprocess.Popen(self._command, env=self._environment)
        eventually(self._is_listening, seconds=120)

    def kill(self):
        self._process.kill()
        self._process.wait()

    def _is_listening(self):
        assert self._process.poll() is None, "The dashboard stopped"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
