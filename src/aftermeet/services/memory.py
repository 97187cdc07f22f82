"""What a room remembers, for its members: to read, to correct, and to hold a new plan against."""

import logging
import math
from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy.exc import SQLAlchemyError

from aftermeet.services.reflection import Reflection
from aftermeet.services.rooms import Rooms
from aftermeet.store.backend import DatabaseUnavailable
from aftermeet.store.commitments import CommitmentStore
from aftermeet.store.memory import GONE, MemoryStore
from aftermeet.store.sittings import SittingStore
from aftermeet_agents.domain.actors import Actor, Role
from aftermeet_agents.domain.errors import BadInput, NotFound
from aftermeet_agents.domain.memory import Edit, Point
from aftermeet_agents.domain.plan import Plan
from aftermeet_agents.domain.rooms import Sitting
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.meeting.state import LookBack
from aftermeet_agents.memory.recollection import Recollection
from aftermeet_agents.ports import ChatModel, Reader
from aftermeet_agents.reading import Reading

log = logging.getLogger(__name__)

LONGEST_TEXT = 500
FARTHEST = 1e6
COMPARED_PLANS = 200
UNCHECKED = "Earlier meetings could not be read, so an action may repeat or contradict one without a flag."
UNREAD = "Some earlier meetings are not yet in memory, so an action may contradict one without a flag."
BY_WORDS = "Earlier decisions were compared by their words alone, so more contradictions may have no flag."


@dataclass(frozen=True)
class Memory:
    rooms: Rooms
    store: MemoryStore
    sittings: SittingStore
    commitments: CommitmentStore
    reflection: Reflection
    reflect_soon: Callable[[str], None]
    reader: Callable[[], Reader | None]

    def of(self, actor: Actor, room: str, version: int | None = None) -> Recollection:
        """As it stands, or as it stood after one of its `points`."""
        room_id = self.rooms.enter(actor, room).id
        return self.store.current(room_id) if version is None else self.store.at(room_id, version)

    def up_to_date(self, actor: Actor, room: str) -> Recollection:
        """Waits for a meeting that has only just been planned, but not for one that has already failed to be read."""
        room_id = self.rooms.enter(actor, room).id
        if any(not (each.is_open or each.notice) for each in self.sittings.unread(room_id)):
            self.reflection.reflect(room_id, wait=True)
        return self.store.current(room_id)

    def version(self, actor: Actor, room: str) -> int:
        """Rises with every change, so that a page can poll cheaply."""
        return self.store.state(self.rooms.enter(actor, room).id).version

    def points(self, actor: Actor, room: str) -> list[Point]:
        return self.store.points(self.rooms.enter(actor, room).id)

    def meetings(self, actor: Actor, room: str) -> list[Sitting]:
        return self.sittings.of_room(self.rooms.enter(actor, room).id)

    def edit(self, actor: Actor, room: str, edit: Edit) -> int:
        """Shows at once, and gives the new version. Links and summaries follow when reflection has run."""
        actor.require(Role.APPROVER)
        room_id, edit = self.rooms.enter(actor, room).id, _valid(edit)
        if not (fact := self.store.current(room_id).facts.get(edit.fact_id)):
            raise NotFound(GONE)
        ruled = {"confirmed": "Confirmed", "rejected": "Rejected", "active": "Reopened", None: "Moved"}[edit.ruling]
        verb = "Deleted" if edit.deleted else "Reworded" if edit.text else ruled
        kind = "an argument" if fact.kind.startswith("argument") else f"a {fact.kind}"
        version = self.store.edit(room_id, edit, actor.name, f"{verb} {kind}")
        if not edit.only_moves:
            self.reflect_soon(room_id)
        return version

    def look_back(self, plan: Plan, *, prepared: bool = False) -> LookBack:
        """Reads what the room's other meetings left, so that the check itself needs no database.

        With `prepared` it also loads the reader, for a check that runs inside a transaction.
        """
        from aftermeet_agents.memory.hindsight import Hindsight
        from aftermeet_agents.memory.weighing import MOST_READ

        try:
            memory, is_whole = self._of_others(plan)
            promised = self.commitments.of_room(
                plan.room_id, COMPARED_PLANS, other_than=plan.id if plan.source == "transcript" else None
            )
            promised = [each for each in promised if each.plan_id != plan.id and each.done_at is None]
        except (SQLAlchemyError, DatabaseUnavailable):
            log.exception("The memory of %s could not be read", plan.room_id)
            return lambda current, _meeting, _model: current.but(memory_notice=UNCHECKED)
        reading = Reading(self.reader(), MOST_READ)
        if prepared and memory.standing:
            reading.prepare()
        hindsight = Hindsight(memory, promised, reading)

        def checked(current: Plan, meeting: Meeting, model: ChatModel | None) -> Plan:
            if (current.memory_notice or "").startswith((UNCHECKED, UNREAD, BY_WORDS)):
                current = current.but(memory_notice=None)
            current = hindsight.checked(current, meeting, model)
            if reading.failure and not current.memory_notice:
                current = current.but(memory_notice=f"{BY_WORDS} {reading.failure}")
            return current if is_whole else current.but(memory_notice=UNREAD)

        return checked

    def _of_others(self, plan: Plan) -> tuple[Recollection, bool]:
        own = self.sittings.of_plan(plan) if plan.source == "transcript" else None
        unread = [each for each in self.sittings.unread(plan.room_id) if not each.is_open]
        memory = self.store.current(plan.room_id)
        if own and own.reflected:
            memory = memory.without(own.id)
        return memory, all(own and each.id == own.id for each in unread)


def _valid(edit: Edit) -> Edit:
    text = None if edit.text is None else " ".join(edit.text.split())
    if text is not None and not 0 < len(text) <= LONGEST_TEXT:
        raise BadInput(f"Word the fact in 1 to {LONGEST_TEXT} characters, or delete it.")
    if edit.position and not all(math.isfinite(each) and abs(each) <= FARTHEST for each in edit.position):
        raise BadInput(f"A position is two numbers between -{FARTHEST:,.0f} and {FARTHEST:,.0f}.")
    if not (text or edit.position or edit.ruling or edit.deleted):
        raise BadInput("Say what to change: the fact's text, its position or its status.")
    return edit.but(text=text and text.encode("utf-8", "replace").decode())
