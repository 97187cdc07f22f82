"""Recognises what a tool writes into its export beside the speech."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from aftermeet.transcripts import words_en as en
from aftermeet.transcripts import words_ko as ko

_LONGEST = 2000


def matches(text: str, *tables: tuple[str, ...]) -> re.Match[str] | None:
    """The match of the whole of `text` with any expression in the word tables."""
    return _pattern(tables).fullmatch(text) if len(text) <= _LONGEST else None


def captured(match: re.Match[str]) -> str:
    return next(filter(None, match.groups()), "")


@lru_cache(maxsize=4096)
def is_bot(name: str) -> bool:
    return bool(matches(name[:200], en.BOTS, ko.BOTS))


def people_among(names: Sequence[str]) -> tuple[str, ...]:
    return tuple(
        name
        for name in dict.fromkeys(names)
        if not is_bot(name) and not matches(name, en.NOT_ATTENDEES, ko.NOT_ATTENDEES)
    )


@cache
def _pattern(tables: tuple[tuple[str, ...], ...]) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{source})" for table in tables for source in table), re.IGNORECASE | re.DOTALL)
