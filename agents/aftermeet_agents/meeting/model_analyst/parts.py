"""A transcript as numbered lines, in overlapping parts that a model can read closely."""

from collections.abc import Iterator
from dataclasses import dataclass

from aftermeet_agents.domain.transcript import Transcript

PART_SIZE = 24_000
OVERLAP = 2_000
LONGEST_ROW = 1_000
LONGEST_LABEL = 80
"""All in characters."""

_SENTENCE_ENDS = (". ", "? ", "! ", "。")


@dataclass(frozen=True)
class Row:
    """A line of speech, or a piece of a very long one."""

    line: int
    speaker: str | None
    text: str

    @property
    def shown(self) -> str:
        """Always one line that opens with its number, so that speech cannot pose as the prompt."""
        label = " ".join((self.speaker or "").split())[:LONGEST_LABEL]
        return f"[{self.line}] {label}: {self.text}" if label else f"[{self.line}] {self.text}"


@dataclass(frozen=True)
class Part:
    """`rows[start:end]` of a transcript."""

    start: int
    end: int


def rows_of(transcript: Transcript) -> list[Row]:
    return [
        Row(span.line, turn.speaker, piece)
        for turn in transcript.turns
        for span in turn.spans
        for piece in _pieces(" ".join(span.text.split()))
    ]


def split(rows: list[Row], size: int = PART_SIZE) -> list[Part]:
    parts: list[Part] = []
    start = length = 0
    for end, row in enumerate(rows):
        if length >= size:
            parts.append(Part(start, end))
            start = _back_from(rows, end, limit=(start + end + 1) // 2)
            length = sum(len(repeated.shown) for repeated in rows[start:end])
        length += len(row.shown)
    return [*parts, Part(start, len(rows))]


def halve(rows: list[Row], part: Part) -> tuple[Part, Part]:
    """Both are shorter than `part`, which has at least two rows."""
    middle = (part.start + part.end) // 2
    return Part(part.start, middle), Part(_back_from(rows, middle, limit=(part.start + middle) // 2 + 1), part.end)


def _back_from(rows: list[Row], index: int, limit: int) -> int:
    """Where a part begins so that it repeats what came before `index`: a request must be read with its answer."""
    length = 0
    while index > limit and length < OVERLAP:
        index -= 1
        length += len(rows[index].shown)
    return index


def _pieces(text: str) -> Iterator[str]:
    start = 0
    while len(text) - start > LONGEST_ROW:
        earliest, latest = start + LONGEST_ROW // 2, start + LONGEST_ROW
        cut = max(text.rfind(mark, earliest, latest) for mark in _SENTENCE_ENDS) + 1
        cut = cut or text.rfind(" ", earliest, latest) + 1 or latest
        yield text[start:cut].strip()
        start = cut
    if rest := text[start:].strip():
        yield rest
