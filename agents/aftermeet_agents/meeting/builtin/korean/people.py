"""Finds who is addressed or named as the doer in a Korean clause."""

import re

from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.korean.lexicon import FILLERS, NOUNS_LIKE_PARTICLES, POINTERS, RANKS

_RANK = "|".join(sorted(RANKS))
_SURNAME = (
    "[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진나지엄채원천방공현함변"
    "염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용]"
)
_BY_RANK = rf"(?:{_SURNAME}(?:[가-힣]{{2}})? ?)?(?:{_RANK})님?"
_TITLED = (
    rf"(?:{_BY_RANK}|[가-힣]{{2,3}} ?(?:선생님|매니저님|어머님|아버님|씨|님|쌤|언니|오빠|누나)|[A-Z][a-z]+ ?(?:씨|님))"
)
_DOER = re.compile(rf"(?<![^\s,])(?P<name>{_TITLED})(?P<mark>께서는|께서|이|가|은|는|도)?(?:,|(?= )|$)")
_PLAIN = re.compile(
    r"(?<![^\s,])(?P<name>[가-힣]{2,3}?|[A-Z][a-z]+)(?P<mark>이가|이는|이|가|은|는|아|야|(?=,))(?:,|(?= )|$)"
)
_ENTRUSTED = re.compile(rf"(?<!\S)(?P<name>{_TITLED})(?:한테|에게|께)는? ")
_SUBJECT = re.compile(r"(?<!\S)(?P<name>[가-힣]{2,4}?)(?:이가|가|이) ")
_FULL_NAME = re.compile(rf"{_SURNAME}[가-힣]{{2}}")
_NOT_DOERS = re.compile(r"고객|손님|부모|환자|회원|어머|아버|날씨|글씨")


def is_full_name(word: str) -> bool:
    return bool(_FULL_NAME.fullmatch(word))


def entrusted(text: str) -> tuple[str, str] | None:
    """The person and the work in "청소는 지훈 씨한테 (맡길게요)"."""
    found = _ENTRUSTED.search(text)
    if not found:
        return None
    return found["name"], text[found.end() :].strip() or text[: found.start()]


def subject(text: str) -> tuple[str, str] | None:
    """Whoever is marked as the subject, which may be someone unknown or a firm."""
    found = _SUBJECT.search(text)
    if not found or found.group().strip() in FILLERS or found.group().strip().endswith(NOUNS_LIKE_PARTICLES):
        return None
    return found["name"], f"{text[: found.start()]} {text[found.end() :]}".strip()


def doer(text: str, cast: Cast) -> tuple[str | None, str]:
    """The person who is called or is the subject, and the text without them."""
    for found in _DOER.finditer(text):
        name, start = found["name"], found.start()
        first, _, title = name.partition(" ")
        if title and not cast.knows(first) and (first in FILLERS | POINTERS or first.endswith(("는", "를", "을"))):
            name, start = title, start + len(first)
        opens = all(word.strip(",") in FILLERS for word in text[:start].split())
        called = found.group().endswith(",") or (opens and bool(cast.candidates(name) or name.endswith(("씨", "님"))))
        if found.group().endswith(",") or ((found["mark"] or called) and not _NOT_DOERS.search(name)):
            return name, f"{text[:start]} {text[found.end() :]}".strip()
    for found in _PLAIN.finditer(text):
        name = found["name"]
        is_called = found["mark"] in ("아", "야") and found.group().endswith(",") and name not in FILLERS
        if (
            cast.knows(name)
            or is_called
            or (found["mark"] in ("이가", "이는") and found.start() == 0 and len(name) == 2)
        ):
            return name, f"{text[: found.start()]} {text[found.end() :]}".strip()
    return None, text
