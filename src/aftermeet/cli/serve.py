"""Starts the server."""

import os
import socket
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from aftermeet import process
from aftermeet.services.interpreter import tuned_for_long_work
from aftermeet_agents.domain.errors import BadInput

HOST = "127.0.0.1"
PORT = 8501


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = HOST,
    port: Annotated[int, typer.Option(min=1, max=65535)] = PORT,
) -> None:
    """Serve the dashboard and the HTTP API."""
    with tuned_for_long_work():
        from streamlit.web.cli import main as streamlit

        from aftermeet.server import sign_in

        entrance = process.listen(host, has_oidc=sign_in.prepare())
    _require_free(host, port)
    if entrance.hosting.trusted_proxies:
        # uvicorn would otherwise put the browser's address in place of a proxy's that is on this machine.
        os.environ["FORWARDED_ALLOW_IPS"] = ""
    streamlit(["run", str(_script()), f"--server.address={host}", f"--server.port={port}"], prog_name="streamlit")


def _script() -> Path:
    """Inside the package in a wheel, and at the top of the clone otherwise."""
    package = Path(str(files("aftermeet")))
    packaged = package / "_dashboard" / "app.py"
    return packaged if packaged.is_file() else package.parents[1] / "app.py"


def _require_free(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        raise BadInput(
            f"Port {port} cannot be used. Is Aftermeet already running? Choose another with --port."
        ) from error
