"""Recognises Korean decisions and open issues, and words them as minutes do."""

import re
from itertools import pairwise

from aftermeet_agents.meeting.builtin.acts import Act, Clause, Reading, Scene
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.korean import cues, lexicon
from aftermeet_agents.meeting.builtin.korean.clauses import Word, Words, split_clauses, text_of, words_of
from aftermeet_agents.meeting.builtin.korean.hangul import final
from aftermeet_agents.meeting.builtin.korean.moods import mood_of
from aftermeet_agents.meeting.builtin.korean.notes import is_shorthand
from aftermeet_agents.meeting.builtin.korean.referents import recent_things, things
from aftermeet_agents.meeting.builtin.korean.tasks import work_of
from aftermeet_agents.meeting.builtin.korean.words import open_ending, terms
from aftermeet_agents.meeting.builtin.phrases import words
from aftermeet_agents.meeting.builtin.sentences import Sentence
from aftermeet_agents.meeting.builtin.threads import Role, Talk

_MOST_WORDS = 16
_SETTLING = words("결정 확정 합의 의결 가결 채택 통과 승인 선포 결론 낙찰")
_CHOOSING = words("하 가 정하 밀 이 되")
_DECIDING_MOODS = ("settling", "let us", "arranged", "promise")
_HESITATIONS = words(
    "음 어 뭐 좀 그냥 일단 이제 인제 아직 그럼 그러면 그래서 그리고 근데 진짜 저기 아무튼 어쨌든 쫌 걍"
)
_UNSAID = (_HESITATIONS | lexicon.POINTERS | {"다만", "그러게요"}) - {"그대로"}
_OPENING = words("""
    한 다 더 안 이 각자 모두 같이 함께 따로 계속 앞으로 아침 오전 오후 저녁 다시 새로 직접 미리 주말에 바로 누가 누구
    어떻게
""")
"""Fillers in a task, but part of what a statement says."""
_WHETHER = re.compile(r"(?<=.)(?<!까)지(?:는|가|도|를|은)?$")
_POSTPONING = re.compile("보류|나중|난중|다음에|추후|두고 보|열어 [두둡둘]|미[루뤄룹룰]")


def read_statement(clause: Clause, said: Words) -> Reading | None:
    text = open_ending(clause.text.rstrip(" .,!?~"))
    if cues.UNRESOLVED.find(clause.text):
        specific = terms(cues.UNRESOLVED.before(clause.text))
        return Reading(Act.OPEN_ISSUE, clause, 0.7 if specific else 0.3, statement=clause.text.rstrip(" .,"))
    is_told = not clause.sentence.is_question
    if is_told and cues.DECIDED.closes(text) and lexicon.FIRST_PERSON.isdisjoint(text.split()):
        act, strength = Act.DECISION, 0.85
    elif is_told and cues.CHOSEN.closes(text):
        act, strength = Act.DECISION, 0.7
    elif cues.MOVED.closes(text) and not lexicon.ON_THE_SPOT.find(clause.text) and not clause.dates:
        act, strength = Act.PROPOSAL, 0.4
    else:
        return None
    statement = _decision(said)
    return Reading(act, clause, strength, statement=statement) if statement else None


def state(sentence: Sentence, scene: Scene, role: Role, talk: Talk) -> str:
    said = words_of(sentence, scene.start)
    if not said:
        return ""
    if scene.is_note and is_shorthand(said):
        return sentence.text[scene.start :].strip(" .")[:160]
    return _decided(sentence, said, talk) if role is Role.DECISION else _left_open(sentence, said, talk)


def _decided(sentence: Sentence, said: Words, talk: Talk) -> str:
    chosen = _deciding(sentence, said)
    last = chosen[-1].verb
    is_remark = (last and last.kind in ("step", "background")) or any(
        word.text in ("그것이", "그게") for word in chosen[:1]
    )
    statement = "" if is_remark else _decision(chosen)
    verb = work_of(chosen).verb
    if not statement and not is_remark and verb and verb.title and verb.stem not in _CHOOSING and not verb.is_state:
        # "안 내기로 했어" has a verb of its own, and lacks only the object.
        nearby = recent_things(sentence, chosen[0].start, talk)
        negation = "안 " * any(word.text == "안" for word in chosen)
        if nearby and verb.noun not in _SETTLING and verb.noun not in ("진행", "동의", "찬성"):
            return f"{nearby[0].text} {negation}{verb.noun}{verb.stem}기로 결정"
    if not statement and not any(word.text in ("안", "못") for word in chosen):
        # "그렇게 합시다" agrees to the proposal before it.
        for earlier in talk.before(sentence, 4):
            mood = mood_of(earlier.text)
            is_proposal = mood in (*_DECIDING_MOODS, "how about", "offer", "wish", "guess", "necessity")
            if is_proposal and (statement := _decision(_deciding(earlier, words_of(earlier)))):
                break
    return statement


def _deciding(sentence: Sentence, said: Words) -> list[Word]:
    """The clause that settles something and those joined to it by "and", without reasons or afterthoughts."""
    clauses = split_clauses(said)
    if not clauses:
        return []

    def weight(at: int) -> tuple[int, int]:
        work = work_of(clauses[at])
        is_specific = bool(terms(text_of(sentence, clauses[at])) - _SETTLING)
        is_settling = mood_of(text_of(sentence, clauses[at])) in _DECIDING_MOODS
        is_settling = is_settling or any(
            word.text in ("걸로", "것으로") or _is_settling(word) for word in clauses[at][-3:]
        )
        return 3 * is_specific + 2 * is_settling + bool(work.verb and work.is_action), at

    last = first = max(range(len(clauses)), key=weight)
    while first and (verb := clauses[first - 1][-1].verb) and not verb.past and not verb.is_state:
        if verb.kind != "and" and verb.ending not in ("면", "믄"):
            break
        first -= 1
    chosen = [word for clause in clauses[first : last + 1] for word in clause]
    topic = next((word for clause in clauses[:first] for word in clause[:3] if word.particle in ("은", "는")), None)
    if topic and topic.text not in lexicon.STOP_TERMS and not any(word.particle in ("은", "는") for word in chosen):
        return [*next(c[: c.index(topic) + 1] for c in clauses if topic in c), *chosen]
    return chosen


def _decision(said: Words) -> str:
    said = list(said)
    outcome = next((noun for word in said[-3:] for noun in ("가결", "의결", "합의") if noun in word.text), "결정")
    if len(said) > 2 and said[-2].noun in ("결론", "가닥", "결정") and said[-1].verb:
        del said[-2:]
    elif len(said) > 2 and said[-2].text in ("것으로", "걸로") and said[-1].text.startswith("정리"):
        said.pop()
    while said and (_is_settling(said[-1]) or (said[-1].text in lexicon.TAILS | {"최종"} and not said[-1].verb)):
        said.pop()
    work = work_of(said)
    end = work.before[-1].end if work.before else -1
    verb_word = next((w for w in said if w.verb is work.verb and w.start > end), None) if work.verb else None
    head = _tidy([word for word in said if not verb_word or word.start < verb_word.start])
    if not terms(head) - _SETTLING and not (work.verb and work.verb.noun and work.is_action):
        return ""
    verb = work.verb
    if not verb or not verb_word:
        return f"{head} {outcome}"
    if verb.stem == "이" and verb.noun:
        return f"{head} {_as(verb.noun)} {outcome}".strip()
    if not verb.noun and verb.stem in _CHOOSING and head.endswith("로"):
        return f"{head} {outcome}"
    if verb.noun in ("선정", "선택", "선출", "동의", "찬성") or (verb.stem == "모으" and head.endswith("의견을")):
        return f"{head.removesuffix(' 의견을')} {verb.noun or '합의'}"
    if any(word.text.startswith(("말", "맙", "않")) for word in said if word.start > verb_word.start):
        return f"{head} {verb.noun}{verb.stem}지 않기로 {outcome}".strip()
    return f"{head} {verb.noun}{verb.stem}기로 {outcome}".strip()


def _as(noun: str) -> str:
    return noun + ("로" if final(noun) in ("", "ㄹ") else "으로")


def _is_settling(word: Word) -> bool:
    verb = word.verb
    return word.text[:2] in _SETTLING or bool(verb and not verb.noun and verb.stem == "정하")


def _tidy(said: Words) -> str:
    reasons = [at for at in range(1, len(said) - 1) if _is_reason(said[: at + 1])]
    topic = next((at for at, word in enumerate(said[:3]) if word.particle in ("은", "는")), -1)
    if reasons and topic < reasons[-1]:
        said = [*said[: topic + 1], *said[reasons[-1] + 1 :]]
    kept = [word for word in said if word.text not in _UNSAID][-_MOST_WORDS:]
    while kept and kept[0].text in lexicon.FILLERS and (kept[0].pause or kept[0].text not in _OPENING):
        kept.pop(0)
    listed = [
        word.text + "," * (word.pause and not word.verb and then.start - word.end == 2) for word, then in pairwise(kept)
    ]
    return " ".join([*listed, *(word.text for word in kept[-1:])])


def _is_reason(said: Words) -> bool:
    """It ends in "because": 독감이 돌아서, 비용 때문에."""
    verb = said[-1].verb
    has_subject = any(word.particle in ("이", "가") and word.text not in lexicon.FILLERS for word in said[-8:])
    return said[-1].text == "때문에" or bool(verb and verb.ending == "서" and has_subject)


def _left_open(sentence: Sentence, said: Words, talk: Talk) -> str:
    verdict = "보류" if _POSTPONING.search(sentence.text) else "미정"
    if subject := _question(said) or _subject(said):
        nearby = recent_things(sentence, 0, talk) if not terms(subject) else []
        subject = f"{nearby[0].text} {subject}" if nearby else subject
        return f"{subject} {verdict}"
    for earlier in talk.before(sentence, 2):
        if earlier.language == "ko" and (subject := _question(words_of(earlier))):
            return f"{subject} {verdict}"
    own = [thing for thing in things(said, talk.cast) if _SETTLING.isdisjoint(thing.nouns)]
    points = any(word.text in lexicon.POINTERS for word in said[:2])
    candidates = recent_things(sentence, 0, talk) if points or not own else sorted(own, key=lambda thing: -thing.weight)
    return f"{candidates[0].text} {verdict}" if candidates else ""


def _question(said: Words) -> str:
    """ "구두로 낼지 포스터로 낼지" in a sentence that goes on to say that nobody knows."""
    asks = [at for at, word in enumerate(said) if _asks(word)]
    if not asks:
        return ""
    clause = next(clause for clause in split_clauses(said) if said[asks[0]] in clause)
    asked = [word for word in said[: asks[-1] + 1] if word.start >= clause[0].start]
    lead = said[: said.index(clause[0])]
    topic = _subject(lead)
    if not topic and all(word.verb or word.text in lexicon.STOP_TERMS for word in asked):
        topic = next((thing.text for thing in things(lead, Cast(()))), "")
    return f"{topic} {_WHETHER.sub('지', _tidy(asked))}".strip()


def _asks(word: Word) -> bool:
    found = _WHETHER.search(word.text)
    if not found or word.is_date:
        return False
    stem = word.text[: found.start()]
    return (
        stem.endswith("는")
        or (final(stem) == "ㄹ" and stem != "일" and not stem.endswith(("물", "일")))
        or stem.endswith("마일")
    )


def _subject(said: Words) -> str:
    """The words up to the first that is marked as the topic."""
    for clause in split_clauses(said):
        for at, word in enumerate(clause):
            is_topic = word.particle in ("은", "는") or word.text == "건"
            if (
                not is_topic
                or word.is_date
                or word.noun in ("지금", "당장", "오늘", "저", "나")
                or word.text in lexicon.POINTERS | lexicon.FILLERS
            ):
                continue
            head = _tidy(clause[:at])
            if terms(head) or (word.noun not in lexicon.EMPTY_NOUNS | _SETTLING | lexicon.STOP_TERMS):
                return f"{head} {word.text}".strip()
    return ""
