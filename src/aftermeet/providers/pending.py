"""Sign-ins that have begun: what must stay on this machine until the browser comes back."""

import contextlib
import hashlib
import json
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from aftermeet.private_files import write_private
from aftermeet_agents.domain.errors import BadInput

LIFETIME_MINUTES = 10


class PendingSignIns:
    """Files, because the redirect may be answered by another thread or process than the one that began."""

    def __init__(self, home: Path, name: str) -> None:
        self._folder = home / "pending-sign-ins"
        self._name = name

    def keep(self, state: str, secrets: Mapping[str, object]) -> None:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._drop_expired()
        write_private(self._path(state), json.dumps(dict(secrets)))

    def take(self, state: str) -> dict[str, Any]:
        """Gives what was kept, once. Raises `BadInput` for a state that is unknown, used or old."""
        self._drop_expired()
        path = self._path(state)
        try:
            data = path.read_bytes()
            # Several callers may have read it, but only one can delete it.
            path.unlink()
            secrets: dict[str, Any] = json.loads(data)
        except (FileNotFoundError, ValueError):
            raise BadInput(
                f"This sign-in was not started here, was already used, or is more than {LIFETIME_MINUTES} minutes old. "
                "Start it again."
            ) from None
        return secrets

    def _path(self, state: str) -> Path:
        """The state comes from a web address, so only its digest goes into a file name."""
        return self._folder / f"{self._name}-{hashlib.sha256(state.encode(errors='surrogatepass')).hexdigest()}.json"

    def _drop_expired(self) -> None:
        oldest = time.time() - LIFETIME_MINUTES * 60
        for path in self._folder.glob("*.json"):
            with contextlib.suppress(FileNotFoundError):
                if path.stat().st_mtime < oldest:
                    path.unlink()
