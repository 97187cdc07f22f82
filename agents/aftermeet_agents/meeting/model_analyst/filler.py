"""Tells speech with nothing in it from speech that a model must have something to say about."""

import re
from collections.abc import Iterable

_ENGLISH = """
    ah er hm hmm mm oh uh um ok okay yes yeah no hi hello hey bye thanks thank everyone good morning
    test testing check mic sound audio one two three four can you hear see me is this thing on
"""
_KOREAN = """
    아 아아 어 음 네 예 여보세요 안녕하세요 감사합니다 마이크 테스트 소리 잘 제 목소리
    들리세요 들리시나요 들리나요 들려요 들립니다 보이세요 보이시나요 하나 둘 셋 넷
"""
_FILLER = frozenset(f"{_ENGLISH} {_KOREAN}".split())


def is_only_filler(speech: Iterable[str]) -> bool:
    """Length cannot decide this: "I'll pay Friday" is shorter than most sound checks."""
    return all(word in _FILLER for text in speech for word in re.findall(r"[^\W\d_]+", text.casefold()))
