"""Has a model read the parts of a transcript, and keeps count of the cost and of what went unread."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from aftermeet_agents.domain.analysis import Usage
from aftermeet_agents.domain.errors import ModelCutOff, ModelFailed
from aftermeet_agents.meeting.model_analyst import prompts
from aftermeet_agents.meeting.model_analyst.entries import Entry, entries_of
from aftermeet_agents.meeting.model_analyst.filler import is_only_filler
from aftermeet_agents.meeting.model_analyst.parts import Part, Row, halve
from aftermeet_agents.meeting.model_analyst.replies import Notes
from aftermeet_agents.ports import ChatModel, Reply

AT_ONCE = 4
MOST_HALVINGS = 3
MOST_FAILURES_IN_A_ROW = 6
"""After this many parts the fault is not in the text, and the rest would only fail as slowly."""


@dataclass(frozen=True)
class Read:
    part: Part
    summary: str
    entries: list[Entry]


@dataclass(frozen=True)
class Unread:
    part: Part
    error: ModelFailed


class Reader:
    """Serves one analysis."""

    def __init__(self, model: ChatModel, rows: list[Row], prompt: str) -> None:
        self._model = model
        self._rows = rows
        self._prompt = prompt
        self._lock = threading.Lock()
        self._failures_in_a_row: list[ModelFailed] = []
        self.usage = Usage()

    def read(self, parts: list[Part]) -> list[Read | Unread]:
        """In the transcript's order."""
        with ThreadPoolExecutor(AT_ONCE, thread_name_prefix="analyst") as pool:
            return [outcome for outcomes in pool.map(self._unless_hopeless, parts) for outcome in outcomes]

    def ask(self, system: str, user: str, reply: type[Reply]) -> Reply:
        try:
            answer, usage = self._model.ask(system, user, reply)
        except ModelFailed as error:
            self._count(Usage.model_validate(error.details.get("usage", {"calls": 1})))
            raise
        self._count(usage)
        return answer

    def _count(self, usage: Usage) -> None:
        with self._lock:
            self.usage += usage

    def _unless_hopeless(self, part: Part) -> list[Read | Unread]:
        with self._lock:
            if len(self._failures_in_a_row) >= MOST_FAILURES_IN_A_ROW:
                return [Unread(part, self._failures_in_a_row[-1])]
        outcomes = self._read(part, MOST_HALVINGS)
        errors = [outcome.error for outcome in outcomes if isinstance(outcome, Unread)]
        with self._lock:
            if len(errors) == len(outcomes):
                self._failures_in_a_row.append(errors[-1])
            else:
                self._failures_in_a_row.clear()
        return outcomes

    def _read(self, part: Part, halvings: int) -> list[Read | Unread]:
        try:
            return [self._take_notes(part)]
        except ModelCutOff as error:
            if not halvings:
                return [Unread(part, error)]
            if part.end - part.start == 1:
                return self._read(part, 0)
            return [outcome for half in halve(self._rows, part) for outcome in self._read(half, halvings - 1)]
        except ModelFailed as error:
            return [Unread(part, error)]

    def _take_notes(self, part: Part) -> Read:
        rows = self._rows[part.start : part.end]
        shown = "\n".join(row.shown for row in rows)
        for prompt in (self._prompt, prompts.after_a_blank(self._prompt)):
            notes = self.ask(prompt, shown, Notes)
            read = Read(part, notes.summary.strip(), entries_of(notes, rows))
            if read.summary or read.entries or is_only_filler(row.text for row in rows):
                return read
        raise ModelFailed(f"{self._model.name} gave a blank answer twice. Try again, or use the built-in analyst.")
