"""Reads a room's memory as it stands or stood, and stores the operator's edits."""

import datetime as dt
import threading
from collections import defaultdict
from dataclasses import dataclass, field

import sqlalchemy as sa

from aftermeet.store import audit
from aftermeet.store.database import Database
from aftermeet.store.prepared import Prepared
from aftermeet.store.rooms import advance
from aftermeet.store.sittings import sitting_of
from aftermeet.store.tables import citations, fact_edits, fact_links, facts, points, rooms, sittings, topics
from aftermeet_agents.domain.errors import NotFound
from aftermeet_agents.domain.memory import Claim, Edit, Link, Point, Topic
from aftermeet_agents.memory.recollection import News, Recollection, citation_of

_STATE = Prepared(
    sa.select(rooms.c.version, rooms.c.epoch, rooms.c.reflected).where(rooms.c.id == sa.bindparam("room"))
)
GONE = "That fact is no longer in this room's memory. Look at the graph again."


@dataclass(frozen=True)
class RoomState:
    version: int = 0
    epoch: int = 0
    reflected: int = 0


@dataclass
class _Held:
    lock: threading.Lock = field(default_factory=threading.Lock)
    epoch: int = 0
    memory: Recollection = field(default_factory=Recollection)


def state_of(connection: sa.Connection, room_id: str) -> RoomState:
    return RoomState(*next(iter(_STATE.rows(connection, {"room": room_id})), ()))


def mark(connection: sa.Connection, room_id: str, actor: str, what: str, sitting_id: str | None = None) -> int:
    """Opens the room's next version."""
    point = Point(version=advance(connection, room_id), at=dt.datetime.now(dt.UTC), actor=actor, what=what)
    row = {"room_id": room_id, "version": point.version, "sitting_id": sitting_id, "body": point.model_dump_json()}
    connection.execute(points.insert(), row)
    return point.version


class MemoryStore:
    """Keeps each room's memory, and reads only what other threads and processes have added since."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._held: dict[str, _Held] = defaultdict(_Held)

    def state(self, room_id: str) -> RoomState:
        return next((RoomState(*row) for row in self._database.rows(_STATE, room=room_id)), RoomState())

    def current(self, room_id: str) -> Recollection:
        held = self._held.setdefault(room_id, _Held())
        with held.lock:
            if self.state(room_id).version != held.memory.version:
                with self._database.read() as connection:
                    state = state_of(connection, room_id)
                    known = held.memory if state.epoch == held.epoch else Recollection()
                    news = _news(connection, room_id, known.version, state.version)
                held.epoch, held.memory = state.epoch, known.after(news, state.version)
            return held.memory

    def at(self, room_id: str, version: int) -> Recollection:
        """Topics have the names and summaries of today."""
        with self._database.read() as connection:
            latest = state_of(connection, room_id).version
            version = max(0, min(version, latest))
            news = _news(connection, room_id, 0, version)
            news.topics = _topics(connection, room_id, 0, latest)
        return Recollection().after(news, version)

    def points(self, room_id: str) -> list[Point]:
        """The earliest first."""
        query = sa.select(points.c.body).where(points.c.room_id == room_id).order_by(points.c.version)
        return [Point.model_validate_json(row.body) for row in self._database.rows(query)]

    def edit(self, room_id: str, edit: Edit, actor: str, what: str) -> int:
        """`what` quotes no fact, since the audit trail outlives the meeting. Gives the new version."""
        with self._database.write() as connection:
            if not connection.scalar(
                sa.select(facts.c.id).where(facts.c.id == edit.fact_id, facts.c.room_id == room_id)
            ):
                raise NotFound(GONE)
            version = mark(connection, room_id, actor, what)
            row = {"room_id": room_id, "version": version, "fact_id": edit.fact_id, "body": edit.model_dump_json()}
            connection.execute(fact_edits.insert(), row)
            if not edit.only_moves:
                audit.append(connection, actor, "edited memory", what)
        return version


def _between(table: sa.Table, room_id: str, after: int, upto: int) -> sa.ColumnElement[bool]:
    return sa.and_(table.c.room_id == room_id, table.c.version > after, table.c.version <= upto)


def _topics(connection: sa.Connection, room_id: str, after: int, upto: int) -> list[Topic]:
    bodies = connection.scalars(sa.select(topics.c.body).where(_between(topics, room_id, after, upto)))
    return list(map(Topic.model_validate_json, bodies))


def _news(connection: sa.Connection, room_id: str, after: int, upto: int) -> News:
    def rows(table: sa.Table, *names: str) -> list[sa.RowMapping]:
        query = sa.select(*table.c[names]).where(_between(table, room_id, after, upto))
        return list(connection.execute(query.order_by(table.c.version, table.c.id)).mappings())

    cited = sa.select(citations.c.sitting_id).where(_between(citations, room_id, after, upto))
    found = connection.execute(sittings.select().where(sittings.c.id.in_(cited))).mappings()
    held = {row["id"]: sitting_of(row) for row in found}
    links = {
        Link(kind=row["kind"], source=row["source"], target=row["target"]): row["present"]
        for row in rows(fact_links, "kind", "source", "target", "present")
    }
    return News(
        facts=[(row["id"], row["kind"], row["topic_id"]) for row in rows(facts, "id", "kind", "topic_id")],
        citations=[
            (row["fact_id"], citation_of(held[row["sitting_id"]], Claim.model_validate_json(row["body"])))
            for row in rows(citations, "fact_id", "sitting_id", "body")
        ],
        edits=[Edit.model_validate_json(row["body"]) for row in rows(fact_edits, "body")],
        links=[link for link, present in links.items() if present],
        unlinked=[link for link, present in links.items() if not present],
        topics=_topics(connection, room_id, after, upto),
    )
