"""Cuts turns into sentences that remember their lines, so that any part can be quoted."""

import datetime as dt
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from aftermeet_agents.domain.base import Language
from aftermeet_agents.domain.transcript import MOST_QUOTED_LINES, Meeting, Quote, Span, Turn
from aftermeet_agents.language.dates import When, find_whens
from aftermeet_agents.meeting.builtin import breaks_en, breaks_ko
from aftermeet_agents.meeting.builtin.phrases import words

LONGEST = 600
"""Unpunctuated speech is cut here, which bounds the cost of every pattern."""

_ABBREVIATIONS = words("mr mrs ms dr prof st vs e.g i.e approx jan feb mar apr aug sep sept oct nov dec")
_STOP = re.compile(r"(?<![.])[.?!][?!]{0,3}[\"”’)]?(?= )")
_FULL_STOPS = (".", "?", "!")
_PUNCTUATED = 0.4
_HANGUL = re.compile("[가-힣ㄱ-ㅣ]")
_STRAIGHT = str.maketrans("’‘“”\t\u00a0", "''\"\"  ")


@dataclass(frozen=True, eq=False)
class Sentence:
    index: int
    turn: int
    speaker: str | None
    verbatim: str
    starts: tuple[int, ...]
    """Where each span begins, counted from the start of the sentence."""
    lines: tuple[int, ...]
    language: Language
    reference: dt.datetime

    @cached_property
    def text(self) -> str:
        """With straight quotes; offsets are those of `verbatim`."""
        return self.verbatim.translate(_STRAIGHT)

    @cached_property
    def whens(self) -> list[When]:
        return self.whens_in(self.verbatim)

    def whens_in(self, text: str) -> list[When]:
        """A bare month dates nothing, and a length of time counts only beside a day or a time."""
        found = find_whens(text, self.reference)
        is_dated = any(when.day or when.time for when in found)
        return [when for when in found if when.day or when.time or when.recurrence or (is_dated and when.duration)]

    @cached_property
    def is_question(self) -> bool:
        return self.text.rstrip(" !").endswith("?")

    def quote(self, start: int = 0, end: int | None = None) -> Quote:
        end = len(self.verbatim) if end is None else end
        start += len(self.verbatim[start:end]) - len(self.verbatim[start:end].lstrip())
        first = bisect_right(self.starts, start) - 1
        if first + MOST_QUOTED_LINES < len(self.starts):
            end = min(end, self.starts[first + MOST_QUOTED_LINES])
        text = self.verbatim[start:end].rstrip(" ,;")
        last = bisect_right(self.starts, start + max(len(text) - 1, 0))
        return Quote(text=text, lines=tuple(dict.fromkeys(self.lines[first:last])), speaker=self.speaker)


def split_sentences(meeting: Meeting) -> list[Sentence]:
    sentences: list[Sentence] = []
    for number, turn in enumerate(_unbroken(meeting.transcript.turns)):
        text, starts, offset = turn.text, [], 0
        for span in turn.spans:
            starts.append(offset)
            offset += len(span.text) + 1
        for start, end in _ranges(
            text,
            sorted(
                {*_stops(text), *breaks_en.breaks(text), *breaks_ko.breaks(text), *_line_stops(turn, starts), len(text)}
            ),
        ):
            first, last = bisect_right(starts, start) - 1, bisect_right(starts, end - 1)
            sentences.append(
                Sentence(
                    index=len(sentences),
                    turn=number,
                    speaker=turn.speaker,
                    verbatim=text[start:end],
                    starts=tuple(max(0, at - start) for at in starts[first:last]),
                    lines=tuple(span.line for span in turn.spans[first:last]),
                    language=_language(text[start:end]),
                    reference=meeting.reference(turn.day),
                )
            )
    return sentences


def _unbroken(turns: Sequence[Turn]) -> Iterator[Turn]:
    """Joins labelled lines across which a sentence runs on. Chats leave out full stops, so theirs stay apart."""
    if sum(turn.spans[-1].text.endswith(_FULL_STOPS) for turn in turns) < _PUNCTUATED * len(turns):
        yield from turns
        return
    spans: list[Span] = []
    for turn, following in zip(turns, [*turns[1:], None], strict=True):
        spans += turn.spans
        same_voice = following and turn.speaker and (following.speaker, following.day) == (turn.speaker, turn.day)
        runs_on = following and following.spans[0].text[:1].islower() and not spans[-1].text.endswith(_FULL_STOPS)
        if not (same_voice and runs_on and len(spans) < MOST_QUOTED_LINES):
            yield turn if len(spans) == len(turn.spans) else turn.but(spans=tuple(spans))
            spans = []


def _language(text: str) -> Language:
    """Korean grammar carries English nouns far more often than the reverse, so a Korean ending decides."""
    if not _HANGUL.search(text):
        return "en"
    tokens = [token for token in text.split() if any(sign.isalpha() for sign in token)]
    korean = sum(bool(_HANGUL.search(token)) for token in tokens)
    ends_korean = bool(korean) and text.rstrip(".?! ").endswith(breaks_ko.ENDS)
    return "ko" if ends_korean or korean * 5 > len(tokens) * 2 else "en"


def _stops(text: str) -> Iterator[int]:
    for stop in _STOP.finditer(text):
        word = text[max(0, stop.start() - 12) : stop.start()].rpartition(" ")[2].lower()
        following = text[stop.end() + 1 : stop.end() + 2]
        is_inside = (
            word in _ABBREVIATIONS
            or ((word in ("a.m", "p.m") or word.endswith(("a.m", "p.m"))) and not following.isupper())
            or (word.isdigit() and (stop.start() == len(word) or following.isdigit()))
        )
        if not (stop.group() == "." and is_inside):
            yield stop.end()


def _line_stops(turn: Turn, starts: list[int]) -> Iterator[int]:
    """Chat messages end without a full stop; subtitle cues break anywhere."""
    unpunctuated = not any(span.text.endswith((".", ",", "…")) for span in turn.spans)
    for before, after, start in zip(turn.spans, turn.spans[1:], starts[1:], strict=False):
        is_message = unpunctuated and turn.start is None and after.text[:1].isupper()
        if is_message or breaks_ko.ends_a_message(before.text):
            yield start


def _ranges(text: str, stops: list[int]) -> Iterator[tuple[int, int]]:
    start = 0
    for stop in stops:
        while start < stop:
            end = stop
            if end - start > LONGEST:
                space = text.rfind(" ", start + LONGEST // 2, start + LONGEST)
                end = space if space > 0 else start + LONGEST
            piece = text[start:end]
            if piece.strip():
                yield start + len(piece) - len(piece.lstrip()), start + len(piece.rstrip())
            start = end
