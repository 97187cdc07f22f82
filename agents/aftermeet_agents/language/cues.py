"""Looks for a cue, which is a long choice of English and Korean phrases, without trying them all on every text."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from aftermeet_agents.language.script import has_hangul

_LATIN = re.compile("[A-Za-z<>≤≥+~–—-]")


@lru_cache(maxsize=8192)
def _plain(text: str) -> tuple[str, tuple[bool, bool]]:
    """In lower case, with whether English and Korean phrases may be in it."""
    korean = has_hangul(text)
    return text.replace("İ", "i").lower(), (not korean or _LATIN.search(text) is not None, korean)


class Cue:
    """Case is ignored. That makes `re` several times slower, so a text is first tried in lower case."""

    def __init__(self, english: str, korean: str) -> None:
        self._sources = english, korean
        self._has_capitals = re.search(r"(?<!\\)[A-Z]", english + korean) is not None
        self._patterns: dict[tuple[tuple[bool, bool], bool], re.Pattern[str]] = {}

    def is_in(self, text: str) -> bool:
        lower, scripts = _plain(text)
        return self._pattern(scripts, self._has_capitals).search(lower) is not None

    def search(self, text: str, start: int = 0, end: int | None = None) -> re.Match[str] | None:
        return next(self.finditer(text, start, end), None)

    def finditer(self, text: str, start: int = 0, end: int | None = None) -> Iterator[re.Match[str]]:
        lower, scripts = _plain(text)
        end = len(text) if end is None else end
        first = self._pattern(scripts, self._has_capitals).search(lower, start, end)
        return self._pattern(scripts, True).finditer(text, first.start(), end) if first else iter(())

    def match(self, text: str) -> re.Match[str] | None:
        return self._pattern(_plain(text)[1], True).match(text)

    def fullmatch(self, text: str) -> re.Match[str] | None:
        return self._pattern(_plain(text)[1], True).fullmatch(text)

    def sub(self, replacement: str | Callable[[re.Match[str]], str], text: str, count: int = 0) -> str:
        return self._pattern(_plain(text)[1], True).sub(replacement, text, count)

    def split(self, text: str) -> list[str]:
        return self._pattern(_plain(text)[1], True).split(text)

    def _pattern(self, scripts: tuple[bool, bool], any_case: bool) -> re.Pattern[str]:
        if (pattern := self._patterns.get((scripts, any_case))) is None:
            source = "|".join(each for each, wanted in zip(self._sources, scripts, strict=True) if wanted and each)
            pattern = self._patterns[scripts, any_case] = re.compile(source or "(?!)", re.IGNORECASE * any_case)
        return pattern
