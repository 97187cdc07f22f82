"""Reads the shorthand of Korean minutes: "견적서 발송 (담당: 김민수, ~3/13)"."""

import re

from aftermeet_agents.language.names_ko import UNIT_ENDINGS
from aftermeet_agents.meeting.builtin.acts import Section
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.korean import lexicon
from aftermeet_agents.meeting.builtin.korean.clauses import Word, Words, text_of
from aftermeet_agents.meeting.builtin.korean.people import (
    THING_ENDINGS,
    doer,
    full_name_as_subject,
    is_full_name,
    mentions,
    without,
)
from aftermeet_agents.meeting.builtin.sentences import Sentence

_HEADINGS = {
    Section.ACTIONS: "할 일, 해야 할 일, 액션 아이템, 액션, 실행 항목, 조치 사항, 후속 조치, "
    "향후 계획, 업무 분담, 역할 분담, 과제",
    Section.DECISIONS: "결정 사항, 결정, 의결 사항, 합의 사항, 결론, 확정 사항, 주요 결정 사항",
    Section.ISSUES: "미결 사항, 미결, 미정, 보류, 보류 사항, 추후 논의, 미해결 이슈, 논의 필요",
    Section.NEXT_MEETING: "다음 회의, 차기 회의, 다음 모임, 다음 미팅, 다음 회의 일정",
    Section.OTHER: "안건, 논의 내용, 논의 사항, 회의 내용, 참석자, 참석, 기타, "
    "비고, 공유 사항, 보고 사항, 현황, 일시, 장소",
}
HEADINGS = {heading: section for section, table in _HEADINGS.items() for heading in table.split(", ")}

_FIELD_BREAK = re.compile(r"[-–—→⇒>/:：|()\[\]@~,]")
_OWNER_LABELS = ("담당", "담당자", "책임자", "주관")
_LABELS = (*_OWNER_LABELS, "기한", "마감", "기일", "마감일", "완료일", "까지", "님")
_NOBODY = ("미정", "없음", "추후", "미지정", "TBD", "전원", "전체", "모두", "각자", "공통")


def is_shorthand(said: Words) -> bool:
    """No verb of the line ends as speech does."""
    return not any(word.verb and word.verb.kind == "final" and word.verb.ending not in ("ㅁ", "야함") for word in said)


def noted(sentence: Sentence, said: Words, cast: Cast) -> tuple[str | None, list[Word]]:
    """The owner that a line names, and the words of its task."""
    owner, is_labelled = None, False
    kept: list[Word] = []
    fields = _fields(sentence, said)
    for field in fields:
        opens = field[0].text in _OWNER_LABELS and len(field) <= 3 and len(fields) > 1
        closes = field[-1].text in _OWNER_LABELS and len(field) <= 3 and len(fields) > 1
        rest = [word for word in field if not word.is_date and (word.text not in _LABELS or len(field) > 3)]
        if not rest:
            is_labelled = opens
            continue
        if len(fields) > 1 and rest[0].text in _NOBODY and len(rest) <= 2:
            pass
        elif len(fields) > 1 and (is_labelled or opens or closes or _is_person(rest, cast)):
            owner = owner or text_of(sentence, rest)
        elif kept and len(rest) == 2 and not rest[0].particle and _is_person(rest[1:], cast):
            owner = owner or rest[1].text
        elif not kept or sentence.text[: field[0].start].count("(") <= sentence.text[: field[0].start].count(")"):
            kept += [word for word in field if word.text not in _OWNER_LABELS or len(field) > 3]
        is_labelled = False
    if owner:
        return owner, kept
    topic = next((at for at, word in enumerate(kept) if word.particle in ("은", "는")), len(kept))
    if 0 < len(kept) - topic - 1 <= 2 and _is_person(kept[-1:], cast) and not doer(kept, cast):
        return kept[-1].text, kept[: topic + 1]
    named = doer(kept, cast) or full_name_as_subject(kept)
    return (named.name if named else None), without(kept, named)


def _fields(sentence: Sentence, said: Words) -> list[list[Word]]:
    fields: list[list[Word]] = []
    for word in said:
        if not fields or _FIELD_BREAK.search(sentence.text, fields[-1][-1].end, word.start):
            fields.append([])
        fields[-1].append(word)
    return fields


def _is_person(field: Words, cast: Cast) -> bool:
    if len(field) <= 3 and len(without(field, *mentions(field, cast))) < (2 if field[0].text.endswith("팀") else 1):
        return True
    text = field[0].text
    is_thing = text[-2:] in lexicon.WORK_NOUNS or text in lexicon.BROAD_NOUNS or text.endswith(THING_ENDINGS)
    return len(field) == 1 and ((is_full_name(text) and not is_thing) or text.endswith(UNIT_ENDINGS) or text.istitle())
