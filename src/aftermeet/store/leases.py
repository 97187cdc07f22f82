"""One process at a time works on a plan, or on a room's memory. It proves that it is alive by renewing a lease."""

from dataclasses import dataclass
from functools import cache

import sqlalchemy as sa

from aftermeet.store.columns import Now
from aftermeet.store.database import Database
from aftermeet.store.prepared import Prepared
from aftermeet.store.tables import leases
from aftermeet_agents.domain.errors import Refused

LEASE_SECONDS = 15.0


@cache
class _Statements:
    """Built once for each table of leases."""

    def __init__(self, table: sa.Table) -> None:
        (key,) = table.primary_key
        its = key == sa.bindparam("subject")
        held = sa.and_(table.c.fence == sa.bindparam("held"), table.c.expires_at.is_not(None))
        extend = table.update().where(its).values(expires_at=Now() + sa.bindparam("seconds", type_=sa.Double))
        next_holder = extend.values(fence=table.c.fence + 1).returning(table.c.fence)
        self.idle = table.c.expires_at.is_(None) | (table.c.expires_at < Now())
        fence = sa.select(table.c.fence).where(its)
        self.fence = Prepared(fence)
        self.live = Prepared(fence.where(table.c.expires_at >= Now()))
        self.abandoned = sa.select(key).where(table.c.expires_at < Now())
        self.take = Prepared(next_holder.where(self.idle))
        self.take_over = Prepared(next_holder.where(held))
        self.renew = Prepared(extend.where(held))
        self.release = Prepared(table.update().where(its, held).values(expires_at=sa.null()))
        self.expire = table.update().where(table.c.expires_at.is_not(None)).values(expires_at=0)


IDLE = _Statements(leases).idle


@dataclass(frozen=True)
class Lease:
    subject: str
    """The id of the plan or the room."""
    fence: int
    """Rises with each new holder, so that an earlier holder can write nothing."""


class LeaseLost(Refused):
    def __init__(self) -> None:
        super().__init__("Another process has taken this plan over. Open the plan to see how it stands.")


def check(connection: sa.Connection, lease: Lease, table: sa.Table = leases) -> None:
    if _Statements(table).fence.scalar(connection, {"subject": lease.subject}) != lease.fence:
        raise LeaseLost


class Leases:
    """Taking one is not flushed: a power cut ends every holder, and undoes none that a flushed write followed.

    Renewing and releasing are, and so take to the disk whatever the holder has left unflushed.
    """

    def __init__(self, database: Database, seconds: float = LEASE_SECONDS, table: sa.Table = leases) -> None:
        self._database = database
        self._statements = _Statements(table)
        self.seconds = seconds

    def take(self, subject: str) -> Lease | None:
        """None while someone else holds it."""
        with self._database.write(flush=False) as connection:
            return self.take_in(connection, subject)

    def take_in(self, connection: sa.Connection, subject: str) -> Lease | None:
        return self._take(connection, self._statements.take, subject)

    def take_over(self, lease: Lease) -> Lease | None:
        """From a holder that hands it on. None if it has been let go, or someone else was first."""
        with self._database.write(flush=False) as connection:
            return self._take(connection, self._statements.take_over, lease.subject, held=lease.fence)

    def renew(self, *held: Lease) -> None:
        with self._database.write() as connection:
            for lease in held:
                values = {"subject": lease.subject, "held": lease.fence, "seconds": self.seconds}
                self._statements.renew.run(connection, values)

    def release(self, lease: Lease) -> None:
        with self._database.write() as connection:
            self._statements.release.run(connection, {"subject": lease.subject, "held": lease.fence})

    def expire_all(self) -> None:
        """For a copy of the database, in which no holder is at work."""
        with self._database.write() as connection:
            connection.execute(self._statements.expire)

    def is_live(self, subject: str) -> bool:
        return bool(self._database.rows(self._statements.live, subject=subject))

    def abandoned(self) -> list[str]:
        """The subjects whose holder stopped without letting go."""
        return [row[0] for row in self._database.rows(self._statements.abandoned)]

    def _take(self, connection: sa.Connection, update: Prepared, subject: str, **values: int) -> Lease | None:
        fence = update.scalar(connection, {"subject": subject, "seconds": self.seconds, **values})
        return None if fence is None else Lease(subject, fence)
