"""Reads the shorthand of Korean minutes: "견적서 발송 (담당: 김민수, ~3/13)"."""

import re

from aftermeet_agents.meeting.builtin.acts import Act, Clause, Reading, Scene, Section
from aftermeet_agents.meeting.builtin.korean.people import doer, is_full_name
from aftermeet_agents.meeting.builtin.korean.tasks import make_task
from aftermeet_agents.meeting.builtin.korean.words import Predicate, predicate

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

_NAME = r"(?P<name>[가-힣]{1,4}(?: [가-힣]{1,3}(?:장|리|임|님)| 씨)?|[A-Z][a-z]+)"
_LABELLED = re.compile(rf"담당자? ?[:：] ?{_NAME}|\(담당 {_NAME.replace('name', 'spaced')}")
_TAGGED = (
    re.compile(rf"^\[?{_NAME}(?: ?[:：\]]| [-–—] )"),
    re.compile(rf"(?:[(\[@]|[-–—→/:] )\W*{_NAME}(?= ?(?:[,/)\]~(]|$))"),
)
_LEFTOVERS = re.compile(r"\([^()]*\)?|(?:기한|마감|기일) ?[:：]?\W*$|[~→|\[\]]|\s[-–—/](?=\s|$)")
_NOMINAL = re.compile(r" ?(?:할 것|하기로 함|하기|할 예정|예정|필요|요망|바람|함)$")


def read_action(clause: Clause, scene: Scene) -> Reading | None:
    """A line that stands under "할 일", or that names its owner or deadline in shorthand."""
    owner, text = _owner(clause.plain, scene)
    text = " ".join(_LEFTOVERS.sub(" ", text).split()).strip(" ,:/-")
    found = predicate(_NOMINAL.sub("", text))
    is_listed = scene.section is Section.ACTIONS or _LABELLED.search(clause.plain)
    is_planned = (
        found and found.known and owner and (clause.dates or _NOMINAL.search(text)) and not text.endswith("완료")
    )
    if not (is_listed or is_planned) or text in ("", "없음"):
        return None
    found = found if found and found.verb in text else Predicate(_NOMINAL.sub("", text), "", known=False)
    return Reading(Act.ASSIGNMENT, clause, 0.9, make_task(found), owner)


def _owner(text: str, scene: Scene) -> tuple[str | None, str]:
    if labelled := _LABELLED.search(text):
        return labelled["name"] or labelled["spaced"], text[: labelled.start()].rstrip("( ") or text[labelled.end() :]
    for pattern in _TAGGED:
        tag = pattern.search(text)
        if tag and (is_full_name(tag["name"]) or doer(tag["name"] + ",", scene.cast)[0] or tag["name"].endswith("팀")):
            return tag["name"], text[: tag.start()] or text[tag.end() :]
    return doer(text, scene.cast)
