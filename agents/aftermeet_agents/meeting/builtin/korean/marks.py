"""Names the grammatical traits of a Korean sentence, as evidence for the classifier."""

import re

from aftermeet_agents.meeting.builtin.acts import Scene
from aftermeet_agents.meeting.builtin.korean import cues, lexicon
from aftermeet_agents.meeting.builtin.korean.clauses import split_clauses, text_of, words_of
from aftermeet_agents.meeting.builtin.korean.moods import mood_of
from aftermeet_agents.meeting.builtin.korean.people import doer
from aftermeet_agents.meeting.builtin.korean.tasks import work_of
from aftermeet_agents.meeting.builtin.korean.words import open_ending
from aftermeet_agents.meeting.builtin.phrases import Phrases, words
from aftermeet_agents.meeting.builtin.sentences import Sentence


def _table(phrases: str) -> Phrases:
    return Phrases(phrases, spaced=False)


_ANYWHERE = {
    "no": cues.NO,
    "unable": cues.UNABLE,
    "cancel": cues.CANCELLING,
    "correct": cues.MOVING,
    "unresolved": cues.UNRESOLVED,
    "handover": cues.HANDOVER,
    "on the spot": lexicon.ON_THE_SPOT,
    "hedge": lexicon.HEDGES,
    "unreal": lexicon.UNREAL,
    "condition": lexicon.CONDITIONS,
    "meeting noun": lexicon.MEETING_NOUNS,
    "gathering": _table("만나, 만납, 만날, 모이, 모여, 모입, 모일, 뵙, 봬, 뵈, 봅시다, 다 같이"),
    "recap": _table("정리(하면|하자면|할게|하겠|해 보면|합니다), 요약(하면|하자면), 다시 한 번 (확인|말씀)"),
    "deadline": _table("까지, 중으로, 안으로, 내로, 중에, 안에, 전에"),
    "decide": _table("결정, 확정, 합의, 의결, 가결, 채택, 통과, 정(했|합시다|하죠|하자|한 거)"),
    "undecided": _table("아직, 모르겠, 미정, 보류, 추후, 나중에, 다음에, (할|될|일|을|는)지"),
    "habit": _table("항상, 원래, 매번, 맨날, 평소, 보통, 앞으로"),
    "already": _table("이미, 벌써, 아까, 어제, 지난, 저번, 방금"),
    "now": _table("지금, 잠깐, 잠시"),
    "quoted": _table(
        "(다|라|냐|자)(고|더라|던데|면서|길래), (대|래)요, (댔|랬)(어|거|는), (한|된|온|간)대, 읽어 (드릴|줄)"
    ),
}
_PERSONS = {
    "I": words("제가 내가 저는 나는 난 전 저도 나도 지가"),
    "we": words("저희가 우리가 저희는 우리는"),
    "you": words("네가 니가 너가 너는 넌 너 니는 자네가 당신이"),
    "anyone": words("누가 누구 아무나"),
    "everyone": words("다들 모두 각자 여러분"),
}
_NEGATIONS = words("안 못")
_WORD = re.compile(r"[^\W_]+")


def marks(sentence: Sentence, scene: Scene) -> list[str]:
    text = sentence.text[scene.start :].rstrip(" .,?!~^…ㅎㅋㅠㅜ")
    said = _WORD.findall(text)
    parsed = words_of(sentence, scene.start)
    person, mood, last = doer(parsed, scene.cast), mood_of(text), work_of(parsed[-12:])
    subject = _subject(sentence, scene, person.name if person else None, said)
    work = "no verb" if not last.verb else "work verb" if last.is_known else "other verb" if last.is_action else "state"
    timing = _timing(sentence)
    found = [name for name, table in _ANYWHERE.items() if table.find(text)]
    found += [f"inner {mood_of(text_of(sentence, clause))}" for clause in split_clauses(parsed)[-5:-1]]
    traits = {
        "question": sentence.is_question,
        "yes": (yes := cues.YES.opens(text)) and not text[yes.end() : yes.end() + 1].isalpha(),
        "only yes": cues.YES.is_all(text),
        "taking it": cues.TAKING_IT.closes(text),
        "chosen": cues.CHOSEN.closes(open_ending(text)),
        "negated": not _NEGATIONS.isdisjoint(said) or "않" in text,
        "pointer": not lexicon.POINTERS.isdisjoint(said),
        "work noun": any(word[:2] in lexicon.WORK_NOUNS for word in said),
        "courtesy": any(word[:2] in lexicon.NOT_WORK for word in said[-3:]),
        "no object": last.verb and all(word.text in lexicon.STOP_TERMS for word in last.before),
    }
    found += [name for name, holds in traits.items() if holds]
    paired = [name for name in found if name in ("question", "meeting noun", "gathering", "condition", "deadline")]
    found += [f"{mood} + {other}" for other in (subject, work, timing, *paired)]
    return [*found, mood, subject, work, timing, f"{subject} + {work}", f"{subject} + {timing}", f"{work} + {timing}"]


def _subject(sentence: Sentence, scene: Scene, person: str | None, said: list[str]) -> str:
    spoken = next((name for name, table in _PERSONS.items() if not table.isdisjoint(said)), None)
    if person and spoken != "I":
        is_present = any(speaker != sentence.speaker for speaker in scene.cast.candidates(person))
        return "someone present" if is_present else "someone absent"
    return spoken or "no subject"


def _timing(sentence: Sentence) -> str:
    coming = [when for when in sentence.whens if not when.past]
    if not coming:
        return "past date" if sentence.whens else "undated"
    return "clock" if any(when.time for when in coming) else "day"
