"""The machinery of a grammar: rules that read short phrases, and the scan that applies them."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

from aftermeet_agents.language.dates.said import Said

DIGIT = "0"
_CONTEXT = 60
# One character for one, so that positions in the folded text hold in the original.
_FOLD = str.maketrans(
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ０１２３４５６７８９’‘–—−‑：／（）～〜∼\u00a0\u202f\u3000",
    "abcdefghijklmnopqrstuvwxyz0123456789''----:/()~~~   ",
)
_TOKEN = re.compile(r"[a-z]+|[가-힣]")
_ANY_DIGIT = re.compile(r"[0-9]")


def fold(text: str) -> str:
    return text.translate(_FOLD)


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of the words, longest first."""
    return "(?:" + "|".join(sorted(words, key=lambda word: (-len(word), word))) + ")"


@cache
def pattern_of(source: str) -> re.Pattern[str]:
    """In a source, a space stands for white space and "_" for optional white space; both are bounded."""
    return re.compile(source.replace(" ", r"\s{1,6}").replace("_", r"\s{0,6}"), re.ASCII)


def ends_with(source: str, text: str, position: int) -> bool:
    """Whether the text just before `position` fits the pattern."""
    return pattern_of(f"(?:{source})_\\Z").search(text, max(0, position - _CONTEXT), position) is not None


def goes_on(source: str, text: str, position: int) -> bool:
    """Whether the text from `position` fits the pattern."""
    return pattern_of(f"_(?:{source})").match(text, position) is not None


@dataclass(frozen=True)
class Hit:
    """A rule's match, with a view of its surroundings."""

    match: re.Match[str]
    original: str

    def __getitem__(self, group: int | str) -> str:
        return self.match[group] or ""

    def before(self, source: str) -> bool:
        return ends_with(source, self.match.string, self.match.start())

    def after(self, source: str) -> bool:
        return goes_on(source, self.match.string, self.match.end())

    def opens(self, source: str) -> bool:
        return goes_on(source, self.match.string, self.match.start())

    def as_written(self, group: int | str = 0) -> str:
        return self.original[self.match.start(group) : self.match.end(group)]


@dataclass(frozen=True)
class Weak:
    """A reading that counts only beside a firm one: "morning", "Eastern", the "21" of "Monday 21"."""

    said: Said


# Claims its words, so that no shorter rule reads them, and says nothing.
NOT_A_DATE = Weak(Said())
Reading = Said | Weak | None
Reader = Callable[[Hit], Reading]


def firm_if(sure: object, said: Said) -> Reading:
    return said if sure else Weak(said)


@dataclass(frozen=True)
class Part:
    start: int
    end: int
    said: Said
    firm: bool


class Grammar:
    """Rules indexed by cue: an English word, a Korean syllable or DIGIT. A rule runs only if the text has one."""

    def __init__(self, template: str = "{}") -> None:
        self._template = template
        self._rules: list[tuple[str, Reader]] = []
        self._by_cue: dict[str, list[int]] = {}

    def rule(self, source: str, cues: Iterable[str]) -> Callable[[Reader], Reader]:
        def register(reader: Reader) -> Reader:
            for cue in set(cues.split() if isinstance(cues, str) else cues):
                self._by_cue.setdefault(cue, []).append(len(self._rules))
            self._rules.append((self._template.format(source), reader))
            return reader

        return register

    def read(self, text: str, folded: str, tokens: set[str]) -> list[Part]:
        parts: list[Part] = []
        if not (cues := self._by_cue.keys() & tokens):
            return parts
        for index in sorted({index for cue in cues for index in self._by_cue[cue]}):
            source, reader = self._rules[index]
            pattern, position = pattern_of(source), 0
            while match := pattern.search(folded, position):
                reading = reader(Hit(match, text))
                # A refused match may hide a good one that begins inside it.
                position = match.start() + 1 if reading is None else match.end()
                if reading is not None:
                    said = reading.said if isinstance(reading, Weak) else reading
                    parts.append(Part(match.start(), match.start() + len(match[0].rstrip()), said, said is reading))
        return parts


def scan(text: str, folded: str, grammars: Iterable[Grammar]) -> list[Part]:
    """The parts of the text in order. Where two overlap the longer wins, then the earlier."""
    tokens = set(_TOKEN.findall(folded))
    if _ANY_DIGIT.search(folded):
        tokens.add(DIGIT)
    found = [part for grammar in grammars for part in grammar.read(text, folded, tokens)]
    if not any(part.firm for part in found):
        return []
    taken, kept = bytearray(len(text)), []
    for part in sorted(found, key=lambda part: (part.start - part.end, not part.firm, part.start)):
        if not any(taken[part.start : part.end]):
            taken[part.start : part.end] = b"\1" * (part.end - part.start)
            kept.append(part)
    return sorted((part for part in kept if part.said is not NOT_A_DATE.said), key=lambda part: part.start)
