"""Tells English from Korean by the letters used."""

import re

from aftermeet_agents.domain.base import Language

_KOREAN_WORD = re.compile(r"[가-힣ㄱ-ㅣ]+")
_SYLLABLE = re.compile("[가-힣]")
_LATIN_WORD = re.compile(r"[A-Za-z]+")
_ADDRESS = re.compile(r"https?://\S+|(?<![\w.+-])[A-Za-z0-9_.+-]+@[A-Za-z0-9.-]+")


def language_of(text: str) -> Language:
    """Korean speech borrows English terms freely and English borrows little, so a third of the words is enough."""
    korean = _KOREAN_WORD.subn("", text)[1]
    if not korean:
        return "en"
    return "ko" if korean * 2 >= _LATIN_WORD.subn("", _ADDRESS.sub(" ", text))[1] else "en"


def has_hangul(text: str) -> bool:
    return not text.isascii() and _SYLLABLE.search(text) is not None
