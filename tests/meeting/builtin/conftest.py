import datetime as dt

import pytest

from aftermeet.transcripts import read_transcript
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.language.dates import combine
from aftermeet_agents.meeting.builtin import BuiltinAnalyst


def _meeting(*lines, zone="Asia/Seoul"):
    transcript = read_transcript("\n".join(lines))
    return Meeting(id="m", title="Meeting", transcript=transcript, date=dt.date(2026, 3, 4), timezone=zone)


def _analyse(*lines):
    """Every analysis in these tests is also checked for quotes that are not verbatim."""
    meeting = _meeting(*lines)
    analysis = BuiltinAnalyst().analyze(meeting)
    spans = [span for turn in meeting.transcript.turns for span in turn.spans]
    quotes = [statement.quote for statement in analysis.decisions + analysis.open_issues]
    for finding in analysis.findings:
        quotes += [finding.quote, *finding.related_quotes, *finding.when]
    for quote in quotes:
        assert quote.text and 1 <= len(quote.lines) <= 4
        assert quote.text in " ".join(span.text for span in spans if span.line in quote.lines)
    return analysis


def _when(finding):
    when = combine([quote.text for quote in finding.when], _meeting("Ben: Hello.").reference())
    if when is None or when.day is None:
        return None
    return f"{when.day:%m-%d} {when.time:%H:%M}" if when.time else f"{when.day:%m-%d}"


@pytest.fixture(scope="session")
def analyse():
    return _analyse


@pytest.fixture
def cards():
    """The confident findings of a meeting on Wednesday 4 March 2026, as (title, owner or "meeting", date)."""

    def cards(*lines):
        return [
            (finding.title, finding.owner if finding.kind == "todo" else "meeting", _when(finding))
            for finding in _analyse(*lines).findings
            if finding.confident
        ]

    return cards
