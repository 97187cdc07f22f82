"""Reads notice periods: how far ahead something has to be arranged."""

import re
from collections.abc import Iterator, Sequence

from aftermeet_agents.domain.rules import Terms
from aftermeet_agents.language.script import has_hangul
from aftermeet_agents.policy import cues_en, cues_ko
from aftermeet_agents.policy.cues import begins_with, ends_with, says
from aftermeet_agents.policy.phrasing import approver_in, best_of, chunks_of, heading_subject, without_exemption
from aftermeet_agents.policy.quantities import spans_in
from aftermeet_agents.policy.statements import Statement
from aftermeet_agents.policy.subjects import weight_of
from aftermeet_agents.policy.terms import terms_in

LONGEST_SENTENCE = 36
LONGEST_TERSE = 18
LONGEST_SUBJECT = 8
"""In words. Beyond these it describes a procedure."""

_LENGTH = re.compile(r"(?:of |lasting )?(?:longer|more) than (\w+ (?:\w+ )?days)|(\d+일) (?:이상|초과)[의인]? (?!전)")


def notices_in(statement: Statement, headings: Sequence[str], earlier: str) -> Iterator[Terms]:
    text, start, first, shorter = statement.text, 0, "", ""
    for words, plain in (*cues_en.NOTICES_REWORDED, *cues_ko.NOTICES_REWORDED):
        text = re.sub(words, plain, text)
    if not (says("ahead", text) or (statement.listed and says("ahead", statement.lead))) or not _is_demand(statement):
        return
    if (length := _LENGTH.search(text)) and len(list(spans_in(text))) > 1:
        text, shorter = text.replace(length[0], ""), f"up to {length[1]}" if length[1] else f"{length[2]} 미만"
    spans = list(spans_in(text))
    for at, (notice, begin, end) in enumerate(spans):
        before, after = text[start:begin], text[end : spans[at + 1][1] if at + 1 < len(spans) else None]
        is_ahead = begins_with("ahead", after.removeprefix(" of")) or re.search(r"notice (?:of|is|period)", before)
        goes_on = (first and re.search(r",|\band\b|\bor\b", before)) or (statement.is_fragment and ":" in before)
        if not (is_ahead or goes_on) or ends_with("not_ahead", before) or not notice.count:
            continue
        is_ban = (
            text.startswith("No ") or says("forbidden", text) or says("forbid", text) or ends_with("at_least", before)
        )
        if ends_with("short_of", before) and not is_ban:
            continue
        after = re.split(r"[,;]| and ", after)[0] if at + 1 < len(spans) else after
        start = end + len(after)
        words, unless = without_exemption(f"{before.replace('at least', '|')} | {after}")
        chunks = chunks_of(words, approver_in(words) if says("consent", words) or " to " in words else None)
        own = _subject(chunks, first or earlier, headings)
        first = first or own
        narrowing = [each for each in chunks if each not in own and any(t.kind != "word" for t in terms_in(each))]
        if own and not says("narrative", own) and len(own.split()) <= LONGEST_SUBJECT:
            yield Terms(kind="notice", subject=own, notice=notice, scope=", ".join(narrowing), unless=unless or shorter)


def _subject(chunks: list[str], earlier: str, headings: Sequence[str]) -> str:
    """In English the first words name it: "Send the agenda a day before the meeting" is about agendas."""
    nouns = [each for each in chunks if not each.endswith("다") and weight_of(each) > 1]
    own, weight = best_of(nouns or chunks)
    if chunks and weight_of(chunks[0]) > 1 and not has_hangul(own):
        own, weight = chunks[0], weight_of(chunks[0])
    heading, plain = heading_subject(headings)
    if weight < 2:
        return earlier or (heading if plain > 1 else "")
    return f"{own}, {heading}" if weight == 2 and plain == 4 and not re.search(r"\band\b|및", heading) else own


def _is_demand(statement: Statement) -> bool:
    """Rather than a remark on when something tends to happen."""
    text = statement.text
    is_order = any(says(cue, text) for cue in ("need", "arranging", "at_least", "forbid"))
    is_plain = len(text.split()) <= LONGEST_SENTENCE and not says("usually", text)
    return is_plain and (is_order or statement.listed or has_hangul(text) or len(text.split()) <= LONGEST_TERSE)
