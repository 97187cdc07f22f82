"""Gives a speaker such as "Speaker 1" their real name, in the transcript and in all that was drafted from it."""

import re
from dataclasses import dataclass
from typing import TypeVar

from aftermeet_agents.domain.actions import Action, Mention
from aftermeet_agents.domain.analysis import Statement
from aftermeet_agents.domain.payloads import CalendarPayload, EmailPayload, TodoPayload
from aftermeet_agents.domain.plan import Plan
from aftermeet_agents.domain.transcript import Quote, Transcript
from aftermeet_agents.meeting.directory import Directory

Described = TypeVar("Described", TodoPayload, CalendarPayload)


def renamed_transcript(transcript: Transcript, old: str, new: str) -> Transcript:
    return transcript.but(
        turns=tuple(turn.but(speaker=new) if turn.speaker == old else turn for turn in transcript.turns),
        attendees=tuple(dict.fromkeys(new if name == old else name for name in transcript.attendees)),
    )


@dataclass(frozen=True)
class Renaming:
    old: str
    new: str
    before: Directory
    after: Directory

    def minutes(self, plan: Plan) -> Plan:
        return plan.but(
            summary=self._text(plan.summary),
            decisions=tuple(map(self._statement, plan.decisions)),
            open_issues=tuple(map(self._statement, plan.open_issues)),
            suggestions=tuple(self.draft(self.quotes(action)) for action in plan.suggestions),
        )

    def quotes(self, action: Action) -> Action:
        """Changes nothing that would be delivered, so it suits an action that has run."""
        quote = self._quote(action.quote) if action.quote else None
        return action.but(quote=quote, related_quotes=tuple(map(self._quote, action.related_quotes)))

    def draft(self, action: Action) -> Action:
        payload, origin = action.payload, action.origin
        (was, _), (now, mention) = self.before.owner(self.old), self.after.owner(self.new)
        if payload.tool == "todo":
            payload = self._described(payload)
            if origin.owner_label == self.old:
                payload = payload.but(owner=now)
                origin = origin.but(owner_label=self.new, mentions=(mention,) if mention else ())
            return action.but(payload=payload, origin=origin)
        if payload.tool == "calendar":
            payload = self._described(payload)
        elif origin.addressee == was:
            origin = origin.but(addressee=now)
        return self._readdressed(action.but(origin=origin), payload)

    def _readdressed(self, action: Action, payload: CalendarPayload | EmailPayload) -> Action:
        field = "recipients" if payload.tool == "email" else "attendees"
        addresses: tuple[str, ...] = getattr(payload, field)
        was, now = self.before.recipients([self.old]), self.after.recipients([self.new])
        mentions: list[Mention] = [mention for mention in action.origin.mentions if mention.name != self.old]
        kept = [address for address in addresses if address not in was.addresses]
        if len(mentions) == len(action.origin.mentions) and len(kept) == len(addresses):
            return action.but(payload=payload)
        return action.but(
            payload=payload.but(**{field: tuple(dict.fromkeys([*kept, *now.addresses]))}),
            origin=action.origin.but(mentions=tuple(dict.fromkeys([*mentions, *now.mentions]))),
        )

    def _described(self, payload: Described) -> Described:
        description = payload.description.replace(f"\n{self.old}: “", f"\n{self.new}: “")
        return payload.but(title=self._text(payload.title), description=description)

    def _statement(self, statement: Statement) -> Statement:
        return statement.but(text=self._text(statement.text), quote=self._quote(statement.quote))

    def _quote(self, quote: Quote) -> Quote:
        return quote.but(speaker=self.new) if quote.speaker == self.old else quote

    def _text(self, text: str) -> str:
        """Only a numbered label is surely a label in running text. "A" or "Will" may be a word."""
        return _swapped(text, self.old, self.new) if any(map(str.isdigit, self.old)) else text


def _swapped(text: str, old: str, new: str) -> str:
    return re.sub(rf"(?<!\w){re.escape(old)}(?![A-Za-z0-9])", lambda _: new, text)
