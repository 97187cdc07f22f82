"""Runs the analyst, and keeps only what the transcript bears out. Every engine passes these checks."""

from collections import Counter
from collections.abc import Iterable

from rapidfuzz import fuzz

from aftermeet_agents.domain.analysis import Analysis, Finding, Statement, Usage
from aftermeet_agents.domain.errors import ModelFailed
from aftermeet_agents.domain.people import Person
from aftermeet_agents.domain.plan import Failure
from aftermeet_agents.domain.transcript import Quote, Transcript
from aftermeet_agents.language.addresses import addresses_in
from aftermeet_agents.language.counting import count
from aftermeet_agents.language.names import bare_name, match_people
from aftermeet_agents.meeting.quotes import QuoteFinder
from aftermeet_agents.meeting.state import MeetingState, Tools, report

ALIKE = 60
SHORTEST_QUOTE = 4
"""Characters. Any transcript holds "ok" or "the", so finding those proves nothing."""


def analyze(state: MeetingState, tools: Tools) -> MeetingState:
    plan = tools.records.plan(state["plan_id"])
    meeting = tools.records.meeting(plan)
    try:
        claimed = tools.reasoning.analyst.analyze(meeting, state.get("instruction"))
        plan = plan.but(usage=plan.usage + claimed.usage)
        analysis = checked(claimed, meeting.transcript)
        dropped = _size(claimed) - _size(analysis)
        if dropped and not _size(analysis):
            raise ModelFailed("Nothing that the model quoted is in the transcript. Try again, or use another engine.")
    except ModelFailed as error:
        plan = plan.but(usage=plan.usage + Usage.model_validate(error.details.get("usage", {})))
        if "findings" in state:
            report(tools, plan, f"The second reading failed, so the first stands. {error.message}")
            return {}
        failure = Failure(code=error.code, message=error.message, retryable=error.retryable)
        report(tools, plan.but(failure=failure), error.message)
        return {"unsatisfied": error.retryable}

    outcome = (
        f"Found {count(len(analysis.findings), 'possible action')}, {count(len(analysis.decisions), 'decision')} "
        f"and {count(len(analysis.open_issues), 'open issue')}."
    )
    if dropped:
        outcome += f" Dropped {count(dropped, 'item')} whose quote is not in the transcript."
    if second := tools.reasoning.second_opinion:
        missed = _missed(checked(second.analyze(meeting), meeting.transcript), analysis)
        analysis = analysis.but(findings=analysis.findings + missed)
        outcome += f" The built-in analyst suggests {len(missed)} more." if missed else ""
    for gap in analysis.gaps:
        outcome += f" Lines {gap.first_line} to {gap.last_line} could not be analysed."
    plan = plan.but(
        summary=analysis.summary,
        decisions=analysis.decisions,
        open_issues=analysis.open_issues,
        gaps=analysis.gaps,
        failure=None,
    )
    report(tools, plan, outcome)
    findings = [finding.model_dump(mode="json") for finding in analysis.findings]
    return {"findings": list(findings), "unsatisfied": bool(analysis.gaps)}


def checked(analysis: Analysis, transcript: Transcript) -> Analysis:
    check = _Check(transcript)
    return analysis.but(
        decisions=check.statements(analysis.decisions),
        open_issues=check.statements(analysis.open_issues),
        findings=tuple(filter(None, map(check.finding, analysis.findings))),
    )


def _missed(other: Analysis, analysis: Analysis) -> tuple[Finding, ...]:
    titles: dict[int, list[str]] = {}
    for finding in analysis.findings:
        for line in _lines(finding):
            titles.setdefault(line, []).append(finding.title)

    def is_covered(finding: Finding) -> bool:
        """A line can hold two tasks, of which only one was seen."""
        beside = [title for line in _lines(finding) for title in titles.get(line, ())]
        siblings = on_line[finding.quote.lines[0]]
        alike = (fuzz.token_set_ratio(finding.title.casefold(), title.casefold()) >= ALIKE for title in beside)
        return len(set(beside)) >= siblings or any(alike)

    sure = [finding for finding in other.findings if finding.confident]
    on_line = Counter(finding.quote.lines[0] for finding in sure)
    return tuple(finding.but(confident=False) for finding in sure if not is_covered(finding))


def _lines(finding: Finding) -> set[int]:
    return {line for quote in (finding.quote, *finding.related_quotes) for line in quote.lines}


def _size(analysis: Analysis) -> int:
    return len(analysis.findings) + len(analysis.decisions) + len(analysis.open_issues)


class _Check:
    def __init__(self, transcript: Transcript) -> None:
        self._finder = QuoteFinder(transcript)
        self._labels = {*transcript.speakers, *transcript.attendees}
        self._present = [Person(name=label) for label in self._labels]
        self._addresses = {address.casefold() for turn in transcript.turns for address in addresses_in(turn.text)}

    def statements(self, statements: Iterable[Statement]) -> tuple[Statement, ...]:
        found = ((statement, self._main_quote(statement.quote)) for statement in statements)
        return tuple(statement.but(quote=quote) for statement, quote in found if quote and statement.text.strip())

    def finding(self, finding: Finding) -> Finding | None:
        quote = self._main_quote(finding.quote)
        if not quote:
            return None
        return finding.but(
            quote=quote,
            title=finding.title.strip() or quote.text,
            related_quotes=self._quotes(finding.related_quotes),
            when=self._quotes(finding.when),
            owner=finding.owner if finding.owner and self._is_known(finding.owner) else None,
            people=tuple(filter(self._is_known, finding.people)),
            write_to=tuple(filter(self._is_known, finding.write_to)),
        )

    def _main_quote(self, quote: Quote) -> Quote | None:
        found = self._finder.find(quote)
        return found if found and len(found.text) >= SHORTEST_QUOTE else None

    def _quotes(self, quotes: Iterable[Quote]) -> tuple[Quote, ...]:
        return tuple(filter(None, map(self._finder.find, quotes)))

    def _is_known(self, name: str) -> bool:
        if name in self._labels:
            return True
        if addresses := addresses_in(name):
            return all(address.casefold() in self._addresses for address in addresses)
        return self._finder.was_said(bare_name(name)) or bool(match_people(name, self._present))
