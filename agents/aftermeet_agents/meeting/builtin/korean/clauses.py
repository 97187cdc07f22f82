"""Cuts a Korean sentence into clauses and picks the dates that belong to each."""

import re

from aftermeet_agents.language.dates import When
from aftermeet_agents.meeting.builtin.acts import Clause
from aftermeet_agents.meeting.builtin.korean.words import has_tense, predicate
from aftermeet_agents.meeting.builtin.sentences import Sentence

_JOINT = re.compile(
    r"(?:고요?|니까|[는은한인운]데요?|(?<!까)지만|테니|[라어아여워빠]서|[게세어아네]요|니다|[할낼줄둘볼]게),? "
)
_STATES = ("없", "어렵", "힘들", "좋", "같", "많", "않", "걸로 하")
_AFTER_DATE = re.compile(
    r"(?: ?(?:전|중|안|내|이내|쯤|경|정도))?(?:까지|으로|로|에|부터|엔|이요|요)?(?:는|은|도|만)?(?![가-힣])"
)
_DEADLINE = re.compile(r" ?(?:전|중|안|내|이내)?(?:까지|중으로|안으로|내로|안에|전에|중에)")
_REJECTED = re.compile(r"(?:까지|로|에)? ?(?:말고|[이가] 아니[라고]|대신)|(?:까지)?[은는] (?=안|어렵|힘들)")
_MODIFIERS = "있을|쓸|하는|있는|열리는|오는|온|나온|오신|말한|논의한|얘기한|받은"
_OCCASIONS = "(?:경기|행사|공연|수업|시험|출장|오픈)|(?:회의|미팅) (?:자료|안건|준비)"
_DESCRIBES = re.compile(rf" (?:{_OCCASIONS})|의 |자 |분 |에? (?:못 |안 )?(?:{_MODIFIERS}) (?![게걸건거것])")


def split_clauses(sentence: Sentence, start: int) -> list[Clause]:
    text, clauses = sentence.text, []
    for joint in _JOINT.finditer(text, start):
        if _ends_clause(text[start : joint.start()], joint.group().rstrip(", "), text[joint.end() :]):
            clauses.append(make_clause(sentence, start, joint.end()))
            start = joint.end()
    return [*clauses, make_clause(sentence, start, len(text))]


def _ends_clause(before: str, joint: str, after: str) -> bool:
    if len(after.split()) < 2 or after.startswith(("있", "싶", "나서", "계")):
        return False
    if joint.startswith("고"):
        word = before.rpartition(" ")[2]
        found = predicate(before)
        # 하고 after a plain noun means "and".
        is_verb = bool(found and (found.known or not word.endswith("하"))) and word != "그리"
        is_verb = is_verb and (word != "보" or before.endswith(("해 보", "어 보", "아 보")))
        return is_verb or has_tense(before[-1:]) or before.endswith(_STATES)
    if joint.endswith("서"):
        return joint == "라서" or before.endswith(("있", "없", "많", "같", "바", "어려", "않"))
    return True


def make_clause(sentence: Sentence, start: int, end: int) -> Clause:
    text = sentence.text
    whens = [when for when in sentence.whens if start <= when.start < end and not when.past]
    dates = _dates(text, whens)
    kept, at = [], start
    for when in whens:
        rejected = _REJECTED.match(text, when.end)
        if rejected or when in dates:
            kept.append(text[at : when.start])
            particle = rejected or _AFTER_DATE.match(text, when.end)
            at = particle.end() if particle else when.end
    plain = " ".join(" ".join([*kept, text[at:end]]).replace("…", " ").split())
    return Clause(sentence, start, end, plain.rstrip(" .,?!~^ㅎㅋㅠㅜ"), tuple(dates))


def _dates(text: str, whens: list[When]) -> list[When]:
    """A deadline ("금요일까지") wins over a day that only describes something ("월요일 행사")."""
    usable = [when for when in whens if not (_DESCRIBES.match(text, when.end) or _REJECTED.match(text, when.end))]
    deadlines = [when for when in usable if _DEADLINE.match(text, when.end) or when.words.endswith("까지")]
    if not deadlines:
        return usable
    return [w for w in usable if any(w is deadline or 0 <= deadline.start - w.end <= 1 for deadline in deadlines)]
