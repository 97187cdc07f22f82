"""Looks for a cue, which is a long choice of English and Korean phrases, without trying them all on every text."""

import re
import sys
from collections.abc import Callable, Iterator
from functools import lru_cache

from aftermeet_agents.language.script import has_hangul

_LATIN = re.compile("[A-Za-z<>≤≥+~–—-]")

Scripts = tuple[bool, bool]
"""Whether English and Korean phrases may be in a text."""


@lru_cache(maxsize=8192)
def _plain(text: str) -> tuple[str, Scripts]:
    if text.isascii():
        return text.lower(), (True, False)
    korean = has_hangul(text)
    return text.replace("İ", "i").lower(), (not korean or _LATIN.search(text) is not None, korean)


class _Patterns(dict[Scripts, re.Pattern[str]]):
    """Each is compiled at its first use."""

    def __init__(self, english: str, korean: str, flags: re.RegexFlag) -> None:
        self._sources = english, korean
        self._flags = flags

    def __missing__(self, scripts: Scripts) -> re.Pattern[str]:
        source = "|".join(each for each, wanted in zip(self._sources, scripts, strict=True) if wanted and each)
        return self.setdefault(scripts, re.compile(source or "(?!)", self._flags))


class Cue:
    """Case is ignored. That makes `re` several times slower, so a text is first tried in lower case."""

    def __init__(self, english: str, korean: str) -> None:
        self._any_case = _Patterns(english, korean, re.IGNORECASE)
        has_capitals = re.search(r"(?<!\\)[A-Z]", english + korean)
        self._lower_case = self._any_case if has_capitals else _Patterns(english, korean, re.NOFLAG)

    def is_in(self, text: str) -> bool:
        lower, scripts = _plain(text)
        return self._lower_case[scripts].search(lower) is not None

    def closes(self, text: str) -> bool:
        """Whether the last of its matches ends where the text does."""
        lower, scripts = _plain(text)
        end = -1
        for match in self._lower_case[scripts].finditer(lower):
            end = match.end()
        return end == len(text)

    def search(self, text: str, start: int = 0, end: int = sys.maxsize) -> re.Match[str] | None:
        return next(self.finditer(text, start, end), None)

    def finditer(self, text: str, start: int = 0, end: int = sys.maxsize) -> Iterator[re.Match[str]]:
        lower, scripts = _plain(text)
        first = self._lower_case[scripts].search(lower, start, end)
        return self._any_case[scripts].finditer(text, first.start(), end) if first else iter(())

    def match(self, text: str) -> re.Match[str] | None:
        return self._any_case[_plain(text)[1]].match(text)

    def fullmatch(self, text: str) -> re.Match[str] | None:
        return self._any_case[_plain(text)[1]].fullmatch(text)

    def sub(self, replacement: str | Callable[[re.Match[str]], str], text: str, count: int = 0) -> str:
        return self._any_case[_plain(text)[1]].sub(replacement, text, count)

    def split(self, text: str) -> list[str]:
        return self._any_case[_plain(text)[1]].split(text)
