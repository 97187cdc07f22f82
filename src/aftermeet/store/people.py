"""The people directory."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from aftermeet.store.database import Database
from aftermeet.store.prepared import Prepared
from aftermeet.store.tables import people
from aftermeet_agents.domain.people import Person

_ALL = Prepared(people.select().order_by(people.c.position))


@dataclass(frozen=True)
class Listing:
    person: Person
    sample: bool = False


class PeopleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def listings(self) -> list[Listing]:
        return _listings(self._database.rows(_ALL))

    @contextmanager
    def change(self) -> Iterator[list[Listing]]:
        """The list as the caller leaves it becomes the directory."""
        with self._database.write() as connection:
            listings = _listings(_ALL.rows(connection, {}))
            yield listings
            connection.execute(people.delete())
            rows = [
                {"position": position, "body": listing.person.model_dump_json(), "sample": listing.sample}
                for position, listing in enumerate(listings)
            ]
            if rows:
                connection.execute(people.insert(), rows)


def _listings(rows: Iterable[Any]) -> list[Listing]:
    return [Listing(Person.model_validate_json(row.body), row.sample) for row in rows]
