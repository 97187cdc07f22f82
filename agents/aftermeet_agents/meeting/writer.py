"""Writes the text of drafts from templates, so that their form is guaranteed and nothing is made up."""

import datetime as dt
from collections.abc import Iterable, Sequence

from aftermeet_agents.domain.analysis import Finding
from aftermeet_agents.domain.payloads import CalendarPayload, Payload, TodoPayload
from aftermeet_agents.domain.plan import Plan
from aftermeet_agents.domain.transcript import Meeting, Quote
from aftermeet_agents.language.wording import say_moment, say_period, say_recurrence
from aftermeet_agents.meeting.phrases import PHRASES


class Writer:
    """Each mail is given as its subject and body."""

    def __init__(self, plan: Plan, meeting: Meeting) -> None:
        self._plan = plan
        self._title = meeting.transcript.title
        self.phrases = PHRASES[plan.language]

    def description(self, quotes: Iterable[Quote]) -> str:
        said = (f"{quote.speaker}: “{quote.text}”" if quote.speaker else f"“{quote.text}”" for quote in quotes)
        return "\n".join([self.phrases.source.format(meeting=self._meeting()), *said])

    def recap(self, payloads: Sequence[Payload]) -> tuple[str, str]:
        """Without the summary, which may speak of actions that the operator has changed or left out."""
        words, plan = self.phrases, self._plan
        subject = words.titled_recap_subject.format(title=self._title) if self._title else words.recap_subject
        if not plan.date_assumed:
            subject += f" – {self._day(plan.date)}"
        todos = [payload for payload in payloads if payload.tool == "todo"]
        order = list(dict.fromkeys(todo.owner for todo in todos if todo.owner))
        todos.sort(key=lambda todo: order.index(todo.owner) if todo.owner else len(order))
        return subject, _paragraphs(
            words.recap_opening.format(meeting=self._meeting()),
            _section(words.decided, (decision.text for decision in plan.decisions)),
            _section(words.todos, (f"{todo.owner or words.no_owner}: {self._todo(todo)}" for todo in todos)),
            _section(words.events, (self._event(payload) for payload in payloads if payload.tool == "calendar")),
            _section(words.still_open, (issue.text for issue in plan.open_issues)),
            words.not_analysed if plan.gaps else "",
            words.recap_closing,
        )

    def owner_mail(self, owner: str, todos: Sequence[TodoPayload]) -> tuple[str, str]:
        words = self.phrases
        return words.owner_subject.format(meeting=self._meeting()), _paragraphs(
            words.named_greeting.format(name=owner),
            _section(words.owner_opening.format(meeting=self._meeting()), map(self._todo, todos)),
            words.owner_closing,
        )

    def letter(self, finding: Finding, todo: TodoPayload, addressee: str | None) -> tuple[str, str]:
        """To someone outside the meeting, who is told neither its title nor anybody's words."""
        words, meeting = self.phrases, self._meeting(titled=False)
        if finding.message:
            subject = words.letter_subject.format(message=finding.message)
            about = words.letter_about.format(message=finding.message, meeting=meeting)
        else:
            subject, about = todo.title, words.letter_task.format(title=todo.title, meeting=meeting)
        next_step = ""
        if todo.owner and todo.due_at:
            next_step = words.letter_owner_due.format(owner=todo.owner, day=self._day(todo.due_at))
        elif todo.owner:
            next_step = words.letter_owner.format(owner=todo.owner)
        greeting = words.named_greeting.format(name=addressee) if addressee else words.greeting
        return subject, _paragraphs(greeting, about, next_step, words.letter_closing)

    def blank_letter(self) -> tuple[str, str]:
        words = self.phrases
        subject = words.blank_subject.format(meeting=self._meeting(titled=False))
        return subject, _paragraphs(words.greeting, words.letter_closing)

    def _meeting(self, *, titled: bool = True) -> str:
        words = self.phrases
        name = words.titled_meeting.format(title=self._title) if self._title and titled else words.meeting
        if self._plan.date_assumed:
            return name
        return words.dated_meeting.format(meeting=name, day=self._day(self._plan.date))

    def _day(self, moment: dt.date) -> str:
        return say_moment(moment, self._plan.language, this_year=self._plan.date.year)

    def _todo(self, todo: TodoPayload) -> str:
        return todo.title + (self.phrases.due.format(day=self._day(todo.due_at)) if todo.due_at else "")

    def _event(self, event: CalendarPayload) -> str:
        when = say_period(event.start_at, event.end_at, self._plan.language, this_year=self._plan.date.year)
        zone = f" ({self._plan.timezone})" if isinstance(event.start_at, dt.datetime) else ""
        repeats = f", {say_recurrence(event.recurrence, self._plan.language)}" if event.recurrence else ""
        return f"{event.title}: {when}{zone}{repeats}"


def _section(heading: str, entries: Iterable[str]) -> str:
    lines = [f"- {entry}" for entry in entries]
    return "\n".join([heading, *lines]) if lines else ""


def _paragraphs(*paragraphs: str) -> str:
    return "\n\n".join(filter(None, paragraphs)) + "\n"
