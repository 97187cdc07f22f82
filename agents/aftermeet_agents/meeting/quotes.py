"""Finds an analyst's quotes in the transcript, and gives them back in the transcript's own words."""

import re
from bisect import bisect_left, bisect_right
from itertools import accumulate

from aftermeet_agents.domain.transcript import MOST_QUOTED_LINES, Quote, Transcript, Turn

_NOT_LETTERS = re.compile(r"[\W_]+")
_CLOSING_MARKS = re.compile(r"[.?!%)\"”’']*")


def _letters(text: str) -> str:
    """Models tidy case, spacing and punctuation when they quote, so only letters and digits are compared."""
    return _NOT_LETTERS.sub("", text.lower().replace("ς", "σ"))


class QuoteFinder:
    def __init__(self, transcript: Transcript) -> None:
        self._spans = [(span, turn) for turn in transcript.turns for span in turn.spans]
        self._lines = [span.line for span, _ in self._spans]
        letters = [_letters(span.text) for span, _ in self._spans]
        self._starts = [0, *accumulate(map(len, letters))]
        self._letters = "".join(letters)
        self._labels = tuple(f"{speaker}:" for speaker in transcript.speakers)

    def find(self, quote: Quote) -> Quote | None:
        """The passage nearest to the lines that the quote claims, or None if those words were not said."""
        if exact := self._as_claimed(quote):
            return exact
        text = quote.text.partition(":")[2] if quote.text.startswith(self._labels) else quote.text
        wanted = _letters(text)
        if not wanted:
            return None
        near = self._starts[bisect_left(self._lines, quote.lines[0])] if quote.lines else 0
        after = self._letters.find(wanted, near)
        before = self._letters.rfind(wanted, 0, near + len(wanted) - 1)
        places = [place for place in (after, before) if place >= 0]
        if not places:
            return None
        claimed = quote.lines[0] if quote.lines else 0
        start = min(places, key=lambda place: abs(self._lines[self._span_at(place)] - claimed))
        return self._passage(start, start + len(wanted))

    def was_said(self, words: str) -> bool:
        return bool(wanted := _letters(words)) and wanted in self._letters

    def turn_of(self, quote: Quote) -> Turn:
        return self._spans[bisect_left(self._lines, quote.lines[0])][1]

    def _as_claimed(self, quote: Quote) -> Quote | None:
        if not quote.lines or not quote.text.strip():
            return None
        spans = self._spans[bisect_left(self._lines, quote.lines[0]) : bisect_right(self._lines, quote.lines[-1])]
        lines = tuple(dict.fromkeys(span.line for span, _ in spans))
        if lines != quote.lines or len(lines) > MOST_QUOTED_LINES:
            return None
        said = " ".join(span.text for span, _ in spans)
        start = said.find(quote.text)
        reaches_both_ends = start < len(spans[0][0].text) and start + len(quote.text) > len(said) - len(
            spans[-1][0].text
        )
        if start < 0 or not reaches_both_ends:
            return None
        return Quote(text=quote.text, lines=lines, speaker=spans[0][1].speaker)

    def _span_at(self, place: int) -> int:
        return bisect_right(self._starts, place) - 1

    def _passage(self, start: int, end: int) -> Quote:
        first = self._span_at(start)
        last = min(self._span_at(end - 1), first + MOST_QUOTED_LINES - 1)
        spans = [span for span, _ in self._spans[first : last + 1]]
        said = " ".join(span.text for span in spans)
        offsets = [offset for offset, character in enumerate(said) for _ in _letters(character)]
        chosen = offsets[start - self._starts[first] : end - self._starts[first]]
        closing = _CLOSING_MARKS.match(said, chosen[-1] + 1)
        return Quote(
            text=said[chosen[0] : closing.end() if closing else chosen[-1] + 1],
            lines=tuple(dict.fromkeys(span.line for span in spans)),
            speaker=self._spans[first][1].speaker,
        )
