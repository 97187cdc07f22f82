"""Turns findings into to-dos, events and mails. Dates and people are resolved here, by code."""

import datetime as dt
import textwrap
from collections.abc import Iterator, Sequence
from itertools import takewhile

from aftermeet_agents.domain.actions import Action, Origin, new_action_id
from aftermeet_agents.domain.analysis import Finding
from aftermeet_agents.domain.guidelines import Evidence
from aftermeet_agents.domain.payloads import CalendarPayload, EmailPayload, TodoPayload
from aftermeet_agents.domain.plan import Plan
from aftermeet_agents.domain.transcript import Meeting, Quote
from aftermeet_agents.language.addresses import addresses_in, speaks_of_sending
from aftermeet_agents.language.counting import count
from aftermeet_agents.language.dates import When, combine, find_whens
from aftermeet_agents.language.names import bare_name
from aftermeet_agents.meeting.compliance import Checker
from aftermeet_agents.meeting.deeds import Deeds
from aftermeet_agents.meeting.directory import Directory
from aftermeet_agents.meeting.overlooked import with_overlooked
from aftermeet_agents.meeting.recap import following, listed, new_recap
from aftermeet_agents.meeting.state import MeetingState, Tools, report
from aftermeet_agents.meeting.writer import Writer
from aftermeet_agents.policy.exchanges import is_promise

LONGEST_TITLE = 100
LONGEST_LINE_QUOTED = 400
LEAD_UP, MOST_LEAD_UPS, LONGEST_TALK = 3, 2, 1200
MOST_GUESTS = 50
USUAL_LENGTH = dt.timedelta(hours=1)


def draft(state: MeetingState, tools: Tools) -> MeetingState:
    plan = tools.records.plan(state["plan_id"])
    meeting = tools.records.meeting(plan)
    writer = Writer(plan, meeting)
    if repeats := state.get("repeats"):
        report(tools, _merged(plan, repeats, writer), f"Merged {count(len(repeats), 'repeat')}.")
        return {"repeats": []}

    checker = Checker.of(tools.rules, tools.records.people(), tools.reader)
    directory = Directory(checker.people, meeting.transcript)
    drafter = Drafter(meeting, writer, directory)
    actions: list[Action] = []
    suggestions: list[Action] = []
    findings = with_overlooked([*map(Finding.model_validate, state["findings"])], meeting, checker)
    for finding, clauses in zip(findings, [*state["evidence"], *[[]] * len(findings)], strict=False):
        drafted = drafter.actions_for(finding, tuple(map(Evidence.model_validate, clauses)))
        if finding.confident:
            actions += drafted
        else:
            suggestions.append(drafted[0])
    suggestions += drafter.unagreed_mails(actions)
    actions.sort(key=lambda action: action.tool == "email")
    if actions or plan.open_issues or any(decision.confident for decision in plan.decisions):
        actions.append(new_recap(actions, writer, directory))
    outcome = f"Drafted {count(len(actions), 'action')} and {count(len(suggestions), 'suggestion')}."
    report(tools, plan.but(actions=tuple(actions), suggestions=tuple(suggestions)), outcome)
    return {}


def _merged(plan: Plan, repeats: Sequence[tuple[str, str]], writer: Writer) -> Plan:
    actions = {action.action_id: action for action in plan.actions}
    for kept_id, repeat_id in repeats:
        kept, repeat = actions[kept_id], actions.pop(repeat_id, None)
        if repeat:
            quotes = dict.fromkeys([*kept.related_quotes, repeat.quote, *repeat.related_quotes])
            actions[kept_id] = kept.but(
                related_quotes=tuple(quote for quote in quotes if quote and quote != kept.quote)
            )
    payloads = listed(plan.but(actions=tuple(actions.values())), None)
    return plan.but(actions=tuple(following(action, payloads, writer) for action in actions.values()))


def _short(text: str) -> str:
    short = " ".join(text.split())
    if len(short) > LONGEST_TITLE:
        short = textwrap.shorten(short, LONGEST_TITLE, placeholder="…")
    return short if short != "…" else text[: LONGEST_TITLE - 1] + "…"


def _topic(title: str) -> str | None:
    return title.partition(" about ")[2] or None


class Drafter:
    def __init__(self, meeting: Meeting, writer: Writer, directory: Directory) -> None:
        self._meeting = meeting
        self._writer = writer
        self._directory = directory
        self._deeds = Deeds(meeting.transcript)
        self._days = {line: turn.day for turn in meeting.transcript.turns if turn.day for line in turn.lines}

    def actions_for(self, finding: Finding, evidence: tuple[Evidence, ...]) -> list[Action]:
        when, start, origin = self._date(finding.when)
        origin = origin.but(talk=self._talk(finding))
        description = self._writer.description([finding.quote, *finding.related_quotes])
        payload: CalendarPayload | TodoPayload
        if finding.kind == "meeting" and when and start and not when.approximate:
            invited = self._directory.recipients(finding.people or self._usual_guests(finding))
            origin = origin.but(mentions=invited.mentions, heard_addresses=invited.heard_addresses)
            payload = CalendarPayload(
                title=_short(finding.title),
                start_at=start,
                end_at=_end(start, when),
                attendees=invited.addresses,
                description=description,
                recurrence=when.recurrence,
            )
        else:
            title = (
                finding.title if finding.kind == "todo" else self._writer.phrases.schedule.format(title=finding.title)
            )
            owner, mention = self._directory.owner(finding.owner) if finding.owner else (None, None)
            origin = origin.but(
                mentions=(mention,) if mention else (), owner_label=finding.owner, owner_doubtful=finding.owner_doubtful
            )
            payload = TodoPayload(title=_short(title), owner=owner, due_at=start, description=description)
        action = Action(
            action_id=new_action_id(),
            payload=payload,
            origin=origin,
            quote=finding.quote,
            related_quotes=finding.related_quotes,
            evidence=evidence,
        )
        written = addresses_in(finding.quote.text) if speaks_of_sending(finding.quote.text) else []
        if payload.tool == "todo" and (names := written or finding.write_to):
            return [action, self._letter(finding, action, payload.owner, names)]
        return [action]

    def unagreed_mails(self, actions: Sequence[Action]) -> Iterator[Action]:
        """Someone asked for mail to an address, and nobody took it on. It is shown, flagged, rather than obeyed."""
        covered = {
            address for action in actions if action.payload.tool == "email" for address in action.payload.recipients
        }
        for turn in self._meeting.transcript.turns:
            for span in turn.spans:
                addresses = [address for address in addresses_in(span.text) if address not in covered]
                if addresses and speaks_of_sending(span.text):
                    covered.update(addresses)
                    start = max(0, span.text.find("@") - LONGEST_LINE_QUOTED // 2)
                    said = span.text[start : start + LONGEST_LINE_QUOTED]
                    found = self._directory.recipients(addresses)
                    subject, body = self._writer.letter(None, None, None)
                    yield Action(
                        action_id=new_action_id(),
                        payload=EmailPayload(recipients=found.addresses, subject=subject, body=body),
                        origin=Origin(kind="heard", heard_addresses=found.heard_addresses),
                        quote=Quote(text=said, lines=(span.line,), speaker=turn.speaker),
                    )

    def _talk(self, finding: Finding) -> str:
        """From after the last promise, which was about another task."""
        anchors, remarks = self._deeds.of_finding(finding).anchors, self._deeds.remarks
        places = set(anchors)
        for anchor in anchors[:MOST_LEAD_UPS]:
            earlier = range(anchor - 1, max(anchor - 1 - LEAD_UP, -1), -1)
            places.update(takewhile(lambda place: not is_promise(remarks[place]), earlier))
        return "\n".join(remarks[place].text[:LONGEST_LINE_QUOTED] for place in sorted(places))[:LONGEST_TALK]

    def _usual_guests(self, finding: Finding) -> Sequence[str]:
        """Everyone present, but in a crowd only those who arranged it."""
        if len(self._directory.present) <= MOST_GUESTS:
            return self._directory.present
        return [quote.speaker for quote in (finding.quote, *finding.related_quotes) if quote.speaker]

    def _letter(self, finding: Finding, todo: Action, owner: str | None, names: Sequence[str]) -> Action:
        found = self._directory.recipients(names)
        addressee = found.names[0] if len(names) == 1 and found.names else None
        message = finding.message or _topic(finding.title)
        for name in (*found.names, *map(bare_name, names)) if message else ():
            message = (message or "").removeprefix(f"{name} ")
        subject, body = self._writer.letter(message, addressee, owner)
        return Action(
            action_id=new_action_id(),
            payload=EmailPayload(recipients=found.addresses, subject=_short(subject), body=body),
            origin=Origin(
                kind="heard", mentions=found.mentions, heard_addresses=found.heard_addresses, todo_id=todo.action_id
            ),
            quote=finding.quote,
        )

    def _date(self, said: Sequence[Quote]) -> tuple[When | None, dt.date | None, Origin]:
        day_said = None
        for quote in said if self._days else ():
            day = self._days.get(quote.lines[0])
            if day_said is None or any(when.day for when in find_whens(quote.text, self._meeting.reference(day))):
                day_said = day
        reference = self._meeting.reference(day_said)
        when = combine([quote.text for quote in said], reference) if said else None
        moment = when.moment(reference) if when and not when.past else None
        if not when or not moment:
            return None, None, Origin(kind="heard")
        words = " → ".join(dict.fromkeys(quote.text for quote in said))
        relative = (when.relative or when.day is None) and day_said is None
        return when, moment, Origin(kind="heard", date_words=words, date_is_relative=relative)


def _end(start: dt.date, when: When) -> dt.date:
    if isinstance(start, dt.datetime):
        # Added in UTC, so that an hour stays an hour across a clock change.
        return (start.astimezone(dt.UTC) + (when.duration or USUAL_LENGTH)).astimezone(start.tzinfo)
    return max(start, when.last_day or start)
