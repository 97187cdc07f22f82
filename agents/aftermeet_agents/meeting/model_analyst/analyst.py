"""Analyses a meeting of any length with a language model."""

import json
import time
from collections.abc import Iterator, Sequence
from itertools import groupby

from aftermeet_agents.domain.analysis import Analysis, Gap
from aftermeet_agents.domain.base import Language
from aftermeet_agents.domain.errors import ModelFailed
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.meeting.model_analyst import prompts
from aftermeet_agents.meeting.model_analyst.entries import CHANGES, FINDINGS, Entry
from aftermeet_agents.meeting.model_analyst.merging import with_links, without_repeats
from aftermeet_agents.meeting.model_analyst.parts import PART_SIZE, Row, rows_of, split
from aftermeet_agents.meeting.model_analyst.reading import Read, Reader, Unread
from aftermeet_agents.meeting.model_analyst.replies import Overview
from aftermeet_agents.ports import ChatModel


class ModelAnalyst:
    """Its quotes are the model's claims: the check step looks them up, and resolves dates and people."""

    def __init__(self, model: ChatModel, *, part_size: int = PART_SIZE) -> None:
        self._model = model
        self._part_size = part_size

    def analyze(self, meeting: Meeting, instruction: str | None = None) -> Analysis:
        started = time.monotonic()
        language = meeting.transcript.language
        rows = rows_of(meeting.transcript)
        if not rows:
            return Analysis()
        reader = Reader(self._model, rows, prompts.for_reading(language, instruction))
        outcomes = reader.read(split(rows, self._part_size))
        read = [outcome for outcome in outcomes if isinstance(outcome, Read)]
        unread = [outcome for outcome in outcomes if isinstance(outcome, Unread)]
        if unread and not any(part.summary or part.entries for part in read):
            error = unread[0].error
            error.details["usage"] = reader.usage.model_dump()
            raise error

        entries = without_repeats(part.entries for part in read)
        summary = " ".join(dict.fromkeys(part.summary for part in read if part.summary))
        gaps = list(_gaps(rows, read, unread))
        if len(read) > 1:
            try:
                overview = _overview(reader, read, entries, language)
            except ModelFailed as error:
                gaps += _unapplied_changes(entries, error)
            else:
                entries = with_links(entries, overview.links)
                summary = overview.summary.strip() or summary
        return Analysis(
            summary=summary,
            decisions=tuple(entry.statement for entry in entries if entry.kind == "decision"),
            open_issues=tuple(entry.statement for entry in entries if entry.kind == "open issue"),
            findings=tuple(entry.content for entry in entries if entry.kind in FINDINGS),
            gaps=tuple(sorted(gaps, key=lambda gap: gap.first_line)),
            usage=reader.usage.but(seconds=time.monotonic() - started),
        )


def _overview(reader: Reader, read: Sequence[Read], entries: Sequence[Entry], language: Language) -> Overview:
    """The model only points at entries here, so this call can add no action and no quote."""
    listed = [
        {
            "number": number,
            "kind": entry.kind,
            "about": entry.content.title,
            "owner": entry.content.owner,
            "when": [words.text for words in entry.content.when],
            "said": entry.content.quote.text,
        }
        for number, entry in enumerate(entries)
    ]
    data = json.dumps({"summaries": [part.summary for part in read], "entries": listed}, ensure_ascii=False)
    return reader.ask(prompts.for_joining(language), data, Overview)


def _gaps(rows: Sequence[Row], read: Sequence[Read], unread: Sequence[Unread]) -> Iterator[Gap]:
    """The rows of failed parts, less those that a neighbour read in the overlap."""
    reasons: list[str | None] = [None] * len(rows)
    for failed in unread:
        reasons[failed.part.start : failed.part.end] = [failed.error.message] * (failed.part.end - failed.part.start)
    for done in read:
        reasons[done.part.start : done.part.end] = [None] * (done.part.end - done.part.start)
    for reason, run in groupby(zip(reasons, rows, strict=True), key=lambda pair: pair[0]):
        if reason is not None:
            lines = [row.line for _, row in run]
            yield Gap(first_line=min(lines), last_line=max(lines), reason=reason)


def _unapplied_changes(entries: Sequence[Entry], error: ModelFailed) -> list[Gap]:
    reason = f"This changes something said earlier, and the plan may not show it. {error.message}"
    changed = dict.fromkeys(entry.content.quote.lines for entry in entries if entry.kind in CHANGES)
    return [Gap(first_line=min(lines), last_line=max(lines), reason=reason) for lines in changed if lines]
