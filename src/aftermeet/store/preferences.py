"""What the Settings page stores. Keys go in a private file, so that the database holds no secret."""

import json
from collections.abc import Mapping
from pathlib import Path

from filelock import FileLock

from aftermeet.private_files import write_private
from aftermeet.settings import SECRETS
from aftermeet.store.database import Database
from aftermeet.store.prepared import Prepared
from aftermeet.store.tables import preferences
from aftermeet_agents.domain.errors import BadInput

_ALL = Prepared(preferences.select())


class PreferenceStore:
    def __init__(self, database: Database, keys_file: Path) -> None:
        self._database = database
        self._keys_file = keys_file

    def values(self) -> dict[str, str]:
        return {row.name: row.value for row in self._database.rows(_ALL)} | self._keys()

    def store(self, changes: Mapping[str, str | None]) -> None:
        """None forgets a value."""
        if secrets := {name: value for name, value in changes.items() if name in SECRETS}:
            with FileLock(f"{self._keys_file}.lock"):
                keys = {name: value for name, value in {**self._keys(), **secrets}.items() if value}
                write_private(self._keys_file, json.dumps(keys))
        with self._database.write() as connection:
            for name in changes.keys() - SECRETS:
                connection.execute(preferences.delete().where(preferences.c.name == name))
                if changes[name] is not None:
                    connection.execute(preferences.insert().values(name=name, value=changes[name]))

    def _keys(self) -> dict[str, str]:
        try:
            return dict(json.loads(self._keys_file.read_text("utf-8")))
        except FileNotFoundError:
            return {}
        except (OSError, ValueError, TypeError) as error:
            raise BadInput(f"{self._keys_file} cannot be read. Delete it and enter the keys again.") from error
