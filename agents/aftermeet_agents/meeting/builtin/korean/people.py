"""Finds who is addressed or named as the doer in a Korean clause."""

import re

from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.korean.lexicon import FILLERS, POINTERS, RANKS

_RANK = "|".join(RANKS)
_SURNAME = "[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진나지엄채원천방공현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용]"
_TITLED = rf"(?:(?:{_SURNAME}(?:[가-힣]{{2}})? ?)?(?:{_RANK})님?|[가-힣]{{2,3}} ?(?:선생님|매니저님|씨|님|쌤|언니|오빠|누나)|[A-Z][a-z]+ ?(?:씨|님))"
_DOER = re.compile(rf"(?<![^\s,])(?P<name>{_TITLED})(?P<mark>께서는|께서|이|가|은|는|도)?(?:,|(?= )|$)")
_PLAIN = re.compile(
    r"(?<![^\s,])(?P<name>[가-힣]{2,3}?|[A-Z][a-z]+)(?P<mark>이가|이는|이|가|은|는|아|야|(?=,))(?:,|(?= )|$)"
)
_FULL_NAME = re.compile(rf"{_SURNAME}[가-힣]{{2}}")
_NOT_DOERS = re.compile(r"고객|손님|부모|환자|회원|어머|아버|날씨|글씨")


def is_full_name(word: str) -> bool:
    return bool(_FULL_NAME.fullmatch(word))


def doer(text: str, cast: Cast) -> tuple[str | None, str]:
    """The person who is called or is the subject, and the text without them."""
    for found in _DOER.finditer(text):
        name, start = found["name"], found.start()
        first, _, title = name.partition(" ")
        if title and not cast.knows(first) and (first in FILLERS | POINTERS or first.endswith(("는", "를", "을"))):
            name, start = title, start + len(first)
        opens = all(word.strip(",") in FILLERS for word in text[:start].split())
        called = found.group().endswith(",") or (opens and bool(cast.candidates(name) or name.endswith(("씨", "님"))))
        if (found["mark"] or called) and not _NOT_DOERS.search(name):
            return name, f"{text[:start]} {text[found.end() :]}".strip()
    for found in _PLAIN.finditer(text):
        name = found["name"]
        is_called = found["mark"] in ("아", "야") and found.group().endswith(",") and name not in FILLERS
        if cast.knows(name) or is_called or found["mark"] in ("이가", "이는") and found.start() == 0 and len(name) == 2:
            return name, f"{text[: found.start()]} {text[found.end() :]}".strip()
    return None, text
