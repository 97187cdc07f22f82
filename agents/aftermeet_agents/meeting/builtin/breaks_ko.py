"""Where a Korean sentence ends without a full stop."""

import re
from collections.abc import Iterator

_ENDING = re.compile(r"(?:[게께네세어아해까데죠래예에돼봐줘와려워든]요|니[다더]|겠다)(?= [가-힣])")
_STOP = re.compile(r"[.?!](?= |$)")
_LONGEST_PUNCTUATED = 70
"""Whoever ended a sentence this short with a stop would have put one inside it too."""
_QUOTING = ("하고 ", "라고", "라는", "하는 ", "하면서", "하시", "하더", "했", "그러더", "그러시", "그랬", "이러", "싶")
_LEAD_INS = ("는데요", "은데요", "인데요", "한데요", "니까요")
ENDS = tuple("요다까죠게자래줘어야지ㅋㅎ~")


def breaks(text: str) -> Iterator[int]:
    start = 0
    for end in (*(stop.end() for stop in _STOP.finditer(text)), len(text)):
        if end - start > _LONGEST_PUNCTUATED or not text.endswith((".", "?", "!"), start, end):
            yield from (found.end() for found in _ENDING.finditer(text, start, end) if _ends_sentence(found, end))
        start = end


def _ends_sentence(ending: re.Match[str], end: int) -> bool:
    text, at = ending.string, ending.end()
    # One word after the verb is an afterthought: "제가 보낼게요 내일".
    is_afterthought = end - at < 12 and " " not in text[at + 1 : end] and not text.endswith(("요", "다"), at, end)
    return not (is_afterthought or text.endswith(_LEAD_INS, 0, at) or text.startswith(_QUOTING, at + 1))


def ends_a_message(line: str) -> bool:
    return line.endswith(ENDS) and not line.endswith(("까지", "어야", "해야"))
