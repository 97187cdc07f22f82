"""Tells a speaker's label from the other things that stand before a colon."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from aftermeet.transcripts import markdown
from aftermeet.transcripts import words_en as en
from aftermeet.transcripts import words_ko as ko
from aftermeet.transcripts.lines import CLOCK, seconds

_TIME = rf"({CLOCK})(?:\s?([AaPp][Mm])\b)?"
_LEADING_TIME = re.compile(rf"[\[(]?{_TIME}(?:\s?[-–~]\s?{CLOCK})?(?:[\])]\s*|\s+|$)(?:[-–|]\s+)?")
_NAME = r"(?:[^:：()\[\]]|\([^()]{0,60}\)|\[[^\[\]]{0,60}\]){1,100}?"
_LABELS = (
    re.compile(rf"\[(?P<name>[^\[\]:]{{1,100}})\](?:\s{{0,3}}[\[(]?{_TIME}[\])])?(?:\s?(?P<colon>[:：])|\s|$)"),
    re.compile(
        rf"(?P<mark>[*_]?)(?P<name>{_NAME})(?P=mark)(?:\s{{0,3}}[\[(]?(?<!\d){_TIME}[\])]?)?\s{{0,3}}"
        r"(?P<colon>(?<!\d)[:：]|[:：](?!\d\d))(?!//|\\)(?:(?P=mark)(?=\s))?"
    ),
    re.compile(rf"(?P<mark>[*_])(?P<name>{_NAME})(?:{_TIME})?(?P<colon>[:：])(?P=mark)"),
)
_AFFILIATION = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\s?\|.*|\s[-–—/@]\s.*")
_NUMBERED = re.compile(r"(?:speaker|participant|참석자|참가자|화자|발화자)[ _]?\w{1,2}", re.IGNORECASE)
_SOUNDS = frozenset(
    {"music", "applause", "laughter", "laughs", "inaudible", "crosstalk", "silence", "음악", "웃음", "박수"}
)
_MOST_WORDS = 6


class Label(NamedTuple):
    name: str
    speech: str
    start: float | None
    bracketed: bool


class Likeness(Enum):
    """How much a label looks like somebody's name."""

    NONE = 0
    SOME = 1
    STRONG = 2


def split_time(text: str) -> tuple[float | None, str]:
    """The time that opens a line, if it is one since the start of the recording, and the rest of the line."""
    if match := _LEADING_TIME.match(text):
        return (None if match[2] else seconds(match[1])), text[match.end() :]
    return None, text


def split_label(text: str) -> Label | None:
    """What stands where a speaker's name would. `speakers_among` says whether it is one."""
    start, text = split_time(text)
    text = text.removeprefix(">>").lstrip()
    head = text[:160]
    if ":" not in head and "：" not in head and not head.startswith("["):
        return None
    bracketed, before_colon, emphasised = _LABELS
    match = bracketed.match(head) or emphasised.match(head) or before_colon.match(head)
    if not match:
        return None
    clock, half_day = match.group(2, 3) if match.re is bracketed else match.group(3, 4)
    if clock and not half_day:
        start = seconds(clock)
    return Label(" ".join(match["name"].split()), text[match.end() :].strip(), start, not match["colon"])


def speakers_among(labels: Iterable[Label | None], lines: int) -> set[str]:
    """The labels that are names. An odd one needs support: it recurs, or nearly all of the `lines` have a label."""
    found = [label for label in labels if label]
    counts = Counter(label.name for label in found)
    speaking = {label.name for label in found if label.speech}
    conversing = {label.name for label in found if counts[label.name] == 1 and sounds_spoken(label.speech)}
    is_usual = len(found) >= 0.8 * lines
    # Among "Name:" lines, something in brackets is an aside such as [door closes].
    with_colon = {label.name for label in found if not label.bracketed}
    brackets_name = sum(label.bracketed for label in found) * 2 >= len(found)
    speakers = set()
    for name, count in counts.items():
        if name in with_colon or (brackets_name and name.casefold() not in _SOUNDS):
            like = likeness(name)
            is_short = len(_AFFILIATION.sub("", name).split()) <= 2
            is_supported = count > 1 or (
                is_short and name in speaking and (is_usual or (name in conversing and " " not in name))
            )
            if like is Likeness.STRONG or (like is Likeness.SOME and is_supported):
                speakers.add(name)
    return speakers


def sounds_spoken(text: str) -> bool:
    words = re.findall(r"[\w']+", text[:300].casefold().replace("’", "'"))
    return any(word in en.SPOKEN_WORDS or (word.endswith(ko.SPOKEN_ENDINGS) and word != "필요") for word in words)


def is_sentence(text: str) -> bool:
    """The dot that ends a Korean date, as in 2026. 3. 4., is no full stop."""
    return text.endswith((".", "?", "!", "요")) and not text[-2:-1].isdigit()


def opens_speech(text: str) -> bool:
    label = split_label(markdown.without_bold(text))
    return bool(label and (is_sentence(text) or sounds_spoken(label.speech)))


def is_numbered(label: str) -> bool:
    """A label that a transcriber made up, such as "Speaker 1"."""
    return bool(_NUMBERED.fullmatch(label))


def is_topic(label: str) -> bool:
    """Whether `label` reads as a subject ("Catering", "홍보") more than as a person."""
    words = label.casefold().split()
    if not words or is_numbered(label):
        return False
    # King and Ming are too short to be mistaken, and Fleming follows a given name.
    is_abstract = len(words[-1]) > 5 and words[-1].endswith(en.TOPIC_ENDINGS) and not (words[1:] and label.istitle())
    return is_abstract or words[-1] in en.TOPICS or words[-1].endswith(ko.TOPICS) or is_remark(label)


def is_remark(label: str) -> bool:
    """Whether `label` says what follows ("Action items", "결정 사항 2") instead of who says it."""
    core = label.casefold().strip("()[] ").rstrip("0123456789#. ").strip()
    if not core or _NUMBERED.fullmatch(label):
        return False
    words = core.split()
    joined = "".join(words)
    if core in en.NOT_SPEAKERS or joined in ko.NOT_SPEAKERS or joined in ko.NOT_SPEAKERS_ALONE:
        return True
    if joined.endswith(ko.NOT_SPEAKERS):
        # One syllable before the word is a surname: 김기한.
        return len(core) > 3
    if words[-1] in en.ALSO_IN_NAMES and label.split()[-1].istitle():
        return words[0] in (*en.NOT_SPEAKERS, "new", "old", "other", "any", "by")
    return words[-1] in en.NOT_SPEAKERS or (len(words) == 2 and len(words[1]) == 1 and words[0] in en.NOT_SPEAKERS)


@lru_cache(maxsize=4096)
def likeness(label: str) -> Likeness:
    if _NUMBERED.fullmatch(label):
        return Likeness.STRONG
    core = _AFFILIATION.sub("", label).strip() or label
    words = core.replace("’", "'").replace(",", " ").split()
    if not words or len(words) > _MOST_WORDS or is_remark(core) or re.search(r'[?!;"“”=<>{}]|\w{5}\.\s|^[#|]', core):
        return Likeness.NONE
    if not any(map(str.isalpha, core)):
        # Those who dial in are shown by their number.
        return (
            Likeness.SOME if sum(map(str.isdigit, core)) >= 7 and not re.match(r"\d{4}[-./]", core) else Likeness.NONE
        )
    if any(word in en.CLAUSE_WORDS or word in ko.CLAUSE_WORDS or word.endswith(ko.CLAUSE_ENDINGS) for word in words):
        return Likeness.NONE
    is_capitalised = all(not word[0].islower() or word in en.NAME_LINKS for word in words) and not core[0].islower()
    if words[0].casefold() in en.CLAUSE_WORDS and len(label) > 1:
        # He and My are also names.
        return Likeness.STRONG if is_capitalised and len(words) > 1 and words[-1].istitle() else Likeness.NONE
    is_long_korean = len(words) > 3 and not core.isascii() and core.upper() == core.lower()
    return Likeness.STRONG if is_capitalised and not is_long_korean else Likeness.SOME
