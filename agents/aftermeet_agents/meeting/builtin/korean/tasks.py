"""Finds the work in a Korean clause: its main verb, and the words that say what it is done to."""

import re
from dataclasses import dataclass, replace
from functools import cache

from aftermeet_agents.meeting.builtin.acts import Task
from aftermeet_agents.meeting.builtin.korean import lexicon
from aftermeet_agents.meeting.builtin.korean.clauses import Word, Words
from aftermeet_agents.meeting.builtin.korean.hangul import with_particle
from aftermeet_agents.meeting.builtin.korean.verb_tables import AUXILIARIES, COLLOCATIONS, HELPERS
from aftermeet_agents.meeting.builtin.korean.verbs import Verb, parse
from aftermeet_agents.meeting.builtin.korean.words import bare, split_particle, terms, verb_inside

LONGEST_TITLE = 40
_MOST_WORDS = 8
_LIGHT = frozenset({"넣기", "걸기", "돌리기", "치기", "들어가기", "나가기", "오기"})
"""After a verbal noun these say no more than "do": 발주 넣다, 전화 돌리다."""
_DROPPED_PARTICLES = ("은", "는", "을", "를", "도", "만", "이", "가", "부터", "의", "이라도", "만이라도", "까지")
_WRITTEN_PARTICLES = {
    "헌티": "에게", "헌티는": "에게", "한텐": "에게", "한테": "에게", "한테는": "에게",
    "한테도": "에게", "에게는": "에게", "에게도": "에게", "에는": "에", "에도": "에",
    "에다": "에", "에다가": "에", "께는": "께", "께도": "께", "에서는": "에서", "으로는": "으로", "로는": "로",
}  # fmt: skip
_OBLIQUE = ("에", "에게", "께", "로", "으로", "에서")
_ATTRIBUTES = ("새", "다른", "뒤쪽", "앞쪽", "남은", "나머지", "전체", "반")
_HOW = ("얼마나", "얼마", "언제", "몇", "어디까지")
_TIMES = ("번", "바퀴", "차례")
_COMPANIONS = ("하고", "랑", "이랑")
_RECIPIENT = re.compile(
    r"((?<!\S)(?:[가-힣]{1,3} (?=씨|님)|(?!후)[가-힣] (?=\w+님|\w+에게))?[\w.@+-]+?)(?: ?(?:쪽|측))?(?:에게|께|에)(?= )"
)
_CHANNEL = re.compile(r"(?:이메일|메일)(?:로|을)? ?")
_NOT_MAIL = re.compile(r"톡|문자|슬랙|채널|택배|우편|팩스|방에|밴드|드라이브|폴더|게시판|퀵|창고|현장에|집에")


@dataclass(frozen=True)
class Work:
    before: Words
    verb: Verb | None
    """None where the clause is only nouns."""

    @property
    def is_action(self) -> bool:
        return not self.verb or not (self.verb.is_state or self.verb.noun in lexicon.NOT_WORK - {"말씀", "얘기"})

    @property
    def is_known(self) -> bool:
        """Its verb is one that the tables hold as work."""
        verb = self.verb
        return bool(verb and self.is_action and (verb.noun in lexicon.WORK_NOUNS if verb.noun else verb.known))


def work_of(said: Words) -> Work:
    """Walks back over the helpers that carry the mood: 보내 / 주실 수 있을까요."""
    said = [word for word in said if not word.is_date]
    at = len(said) - 1
    while at >= 0:
        word, verb = said[at], said[at].verb
        earlier = next(
            (other for other in reversed(said[max(0, at - 6) : at]) if other.text not in lexicon.TAILS), None
        )
        if word.text in lexicon.TAILS or (word.text in lexicon.FILLERS and not verb) or _is_anyone(word, earlier):
            at -= 1
        elif at and said[at - 1].text in ("잊지", "빼먹지", "까먹지"):
            at -= 2
        elif not verb:
            return Work(said[: at + 1], None)
        elif verb.noun in lexicon.TAILS or (earlier and _helps(verb, earlier)):
            at -= 1
        elif verb.stem == "이" and verb.noun[-2:] in lexicon.WORK_NOUNS:
            return Work([*said[:at], replace(word, text=verb.noun, verb=None)], None)
        else:
            return Work(said[:at], verb)
    return Work((), None)


def _is_anyone(word: Word, earlier: Word | None) -> bool:
    return word.noun in ("사람", "분") and bool(earlier and earlier.verb and earlier.verb.ending == "ㄹ")


def _helps(verb: Verb, earlier: Word) -> bool:
    main = earlier.verb
    if not main:
        return (
            verb.stem in ("있", "되", "어떻") and not verb.noun and earlier.noun in (*lexicon.WORK_NOUNS, "사람", "분")
        )
    if main.stem == "달라":
        return False
    if verb.stem in ("가", "오") and not verb.noun and (main.kind == "and" or main.ending == "러"):
        return True
    if (main.ending == "는" and not verb.known) or verb.stem == "카":
        return True
    if verb.noun:
        return verb.noun in ("감사", "결정", "확정", "합의", "요청", "당부") and main.kind in ("background", "linked")
    if main.kind == "bare" or main.ending == "다":
        return verb.stem in HELPERS
    if main.kind == "embedded":
        return verb.stem in ("하", "전하", "그러", "말하", "시키") and not main.ending.endswith("지")
    return verb.stem in AUXILIARIES and verb.stem not in HELPERS and main.kind != "step"


def make_task(work: Work) -> Task:
    verb = work.verb.title if work.verb and not work.verb.is_state else ""
    before = list(work.before)
    if work.verb and work.verb.stem == "있" and work.verb.ending.startswith("야"):
        verb = "준비"
    if not verb and any(word.noun == "말씀" for word in before[-2:]):
        verb, before = "연락", [word for word in before if word.noun != "말씀"]
    if verb in lexicon.GENERIC_VERBS:
        verb = ""
    if verb in ("", "연락") and any(word.text.endswith("달라고") for word in before[-3:]):
        verb = "요청"
    topic = next((at for at, word in enumerate(before) if word.particle in ("은", "는") and _is_work(word.noun)), None)
    if topic is not None and (not verb or verb in _LIGHT):
        before = before[: topic + 1]
    while not verb and before and (step := before[-1].verb) and step.kind in ("step", "and", "bare"):
        verb, before = step.title if not step.is_state else "", before[:-1]
    named = phrase(before)
    while named and named[-1] in ("안", "못"):
        named.pop()
    while not verb and named and named[-1] in lexicon.GENERIC_VERBS and (len(named) < 2 or _is_work(named[-2])):
        named.pop()
    if (named and _is_work(named[-1]) and (not verb or verb in _LIGHT or verb == named[-1])) or (
        verb == "전달" and named and named[-1] in ("전화", "연락", "회신", "답장", "보고", "안내", "공지")
    ):
        verb = named.pop()
    return titled(named, verb)


def _is_work(noun: str) -> bool:
    return (noun in lexicon.WORK_NOUNS or noun[-2:] in lexicon.WORK_NOUNS) and noun != "견적"


def titled(named: list[str], verb: str) -> Task:
    named = _shortened(named)
    if named and named[-1] == "후" and not verb:
        named = named[:-1]
    things = _things(named)
    verb = _collocated(verb, [bare(word) for word in named if _is_thing(word) or word.endswith("로") or word == "말"])
    named = [word for word in named if word != "말"]
    if verb == "연락" and things and named[-1] in ("결과", "현황", "상황", "경과", "내용"):
        verb = "보고"
    title = " ".join([*named, verb]).strip()[: LONGEST_TITLE * 2]
    about = terms(" ".join(named)) - {"후"}
    has_party = any(word.endswith(("에", "에게", "께", "와", "과")) for word in named)
    stands = bool(things) or (has_party and verb in ("전화", "연락", "통화", "방문", "회신", "답장", "협의"))
    return _with_mail(Task(title, verb, about, points_back=not stands, generic=not verb))


def _shortened(named: list[str]) -> list[str]:
    """The longest ending that fits and that begins where a phrase does."""
    starts = range(max(0, len(named) - _MOST_WORDS), len(named))
    fitting = [at for at in starts if len(" ".join(named[at:])) <= LONGEST_TITLE] or starts[-1:]
    for at in fitting:
        follows_phrase = not at or not _is_thing(named[at - 1]) or named[at - 1].endswith(("와", "과", ","))
        if follows_phrase and (not at or (_is_thing(named[at]) and named[at] not in ("대한", "위한", "관한"))):
            return named[at:]
    return named[fitting[0] :] if named else []


def _things(named: list[str]) -> list[str]:
    """The objects: not 뒤쪽 in "뒤쪽 창고에", nor 수정 in "수정 후"."""
    found: list[str] = []
    for at, word in enumerate(named):
        following = named[at + 1] if at + 1 < len(named) else ""
        leads = following == "후" or (at == 0 and split_particle(following)[1] in ("에게", "께"))
        if _is_thing(word) and not leads and word not in _ATTRIBUTES:
            found.append(word)
    return found


def _is_thing(word: str) -> bool:
    noun, particle = split_particle(word)
    is_empty = noun in lexicon.EMPTY_NOUNS or noun in lexicon.NUMERALS or noun in lexicon.COUNTERS
    is_empty = is_empty or bool(lexicon.AMOUNT.fullmatch(noun)) or bool(verb_inside(word))
    is_empty = is_empty or noun.endswith(("님", "님들")) or word.endswith("는지")
    return particle not in _OBLIQUE and not is_empty and word not in ("결과", "후")


@cache
def _collocations() -> dict[str, list[tuple[str, tuple[str, ...]]]]:
    table: dict[str, list[tuple[str, tuple[str, ...]]]] = {}
    for row in COLLOCATIONS.strip().splitlines():
        verb, name, *nouns = row.replace(":", "").split()
        table.setdefault(verb, []).append((name, tuple(nouns)))
    return table


def _collocated(verb: str, nouns: list[str]) -> str:
    for noun in nouns[:-3:-1]:
        for name, endings in _collocations().get(verb, ()):
            if noun.endswith(endings):
                return name
    return verb


def phrase(said: Words) -> list[str]:
    """The words as a title has them: no fillers, settings or spoken particles."""
    named: list[str] = []
    topic: list[str] = []
    subject: list[str] = []
    for at, word in enumerate(said):
        following = said[at + 1] if at + 1 < len(said) else None
        before = said[at - 1] if at else None
        if word.text in lexicon.REASONS or (word.text in ("중에", "중에서") and named):
            named = list(topic)
        elif word.text in ("걸로", "거로", "것으로"):
            named = [*named[:-1], "새것으로"] if named[-1:] == ["새"] else [*named, "것으로"] if named else []
        elif word.verb:
            is_helper = before and before.verb and before.verb.kind == "bare" and word.verb.stem in HELPERS
            main = before.verb if before and before.verb and is_helper and word.verb.kind != "modifier" else None
            verb = replace(main, kind=word.verb.kind, ending=word.verb.ending) if main else word.verb
            if verb.ending == "서" and subject:
                # A step with a subject of its own is a reason, and the subject is what the task is about.
                named, subject = subject, []
            named = _with_verb(named, topic, word, verb, said[at + 1 : at + 1 + _MOST_WORDS])
        elif not _is_padding(word, before, following):
            named.append(_written(word, following))
            if word.particle in ("은", "는") and not topic:
                topic = list(named)
            if word.particle in ("이", "가") and not subject:
                subject = list(named)
    return [word for word in named if word]


def _with_verb(named: list[str], topic: list[str], word: Word, verb: Verb, rest: Words) -> list[str]:
    if verb.kind == "modifier":
        if rest and rest[0].noun in ("거", "것", "건", "걸", "게") and rest[0].particle != "으로":
            # "녹음한 거" is the recording, and "명함 받은 거" the cards.
            if named and (main := parse(named[-1])) and main.kind == "bare" and verb.stem in HELPERS:
                return named[:-1] if main.title.endswith("기") else [*named[:-1], main.title]
            return [*named, verb.noun] if verb.noun and not verb.is_state else named
        dangles = not rest or rest[0].text in lexicon.FILLERS or rest[0].text in lexicon.REASONS
        return named if dangles else [*named, word.text]
    if verb.stem == "되" and verb.ending.startswith("는지") and not verb.noun and named and named[-1] not in _HOW:
        return [*named, "가능", "여부"]
    is_purpose = verb.ending in ("도록", "게", "게끔") and named and (not verb.is_state or named[-1] == "수")
    if is_purpose and (len(named) > 4 or len(rest) > 3):
        return list(topic)
    if verb.kind == "embedded" or is_purpose:
        return [*named, re.sub("(?<=지)[는도를가]$", "", word.text) if verb.kind == "embedded" else word.text]
    if verb.kind == "bare" and rest and rest[0].verb and rest[0].verb.kind in ("modifier", "embedded"):
        return [*named, word.text]
    if verb.kind not in ("step", "and", "background", "final"):
        return named
    if verb.kind in ("background", "final") and not verb.noun:
        return list(topic) or named
    if verb.noun in lexicon.WORK_NOUNS - lexicon.GENERIC_VERBS and not verb.is_state and verb.ending != "면서":
        return [*named, verb.noun, "후"]
    has_own_object = bool(_things([_written(other, None) for other in rest if other.text not in lexicon.STOP_TERMS]))
    if verb.is_state or (not verb.known and verb.kind == "step" and has_own_object):
        return list(topic)
    if verb.stem in ("가", "오", "들르", "타", "돌", "만나", "끼우", "끝내", "마치") and has_own_object:
        return list(topic)
    is_named = verb.title and not verb.title.endswith("기") and verb.known
    return [*named, _collocated(verb.title, named), "후"] if has_own_object and named and is_named else named


def _is_padding(word: Word, before: Word | None, following: Word | None) -> bool:
    text = word.text
    if text in lexicon.NUMERALS:
        counter = following.noun if following else ""
        return (
            counter in _TIMES
            or (text, counter) == ("한", "통")
            or (counter not in lexicon.COUNTERS and text in lexicon.FILLERS)
        )
    if word.noun in lexicon.COUNTERS and before and before.text in lexicon.NUMERALS:
        return word.noun in _TIMES or (before.text, word.noun) == ("한", "통")
    if word.particle.startswith("께서"):
        return True
    if text == "수":
        return not (following and following.verb and following.verb.kind in ("modifier", "embedded", "linked"))
    if before and before.text in ("그", "저희", "우리") and (word.particle in ("로", "으로") or word.noun == "쪽"):
        return True
    is_adverb = len(text) > 2 and text.endswith(("히", "하게", "처럼", "마다", "만큼"))
    is_empty = word.noun in ("거", "것", "건", "걸", "게", "하나", "수", "정도") or text in ("은", "는", "을", "를")
    return text in lexicon.FILLERS or text in lexicon.POINTERS or is_adverb or is_empty


def _written(word: Word, following: Word | None) -> str:
    is_modifier = (
        word.particle == "는" and following and following.noun in ("분", "분들", "사람", "사람들", "곳", "방법")
    )
    if word.verb or is_modifier:
        return word.text
    noun, particle = split_particle(word.text)
    if particle in _COMPANIONS:
        return with_particle(noun, "과", "와")
    if particle in _DROPPED_PARTICLES and (_is_work(noun) or not word.text.endswith(lexicon.MODIFIER_ENDINGS)):
        return noun
    is_listed = word.pause and following and not particle and following.start - word.end == 2
    return noun + _WRITTEN_PARTICLES.get(particle, particle) + ("," if is_listed else "")


def _with_mail(task: Task) -> Task:
    by_mail = task.verb in lexicon.SENDING or _CHANNEL.search(task.title)
    if not by_mail or _NOT_MAIL.search(task.title) or not (recipient := _RECIPIENT.search(task.title)):
        return task
    rest = f"{task.title[: recipient.start()]} {task.title[recipient.end() :]}".rpartition(" ")[0]
    message = re.sub(r" ?\S+ 후\b", "", " ".join(_CHANNEL.sub("", rest).split())).strip()
    return replace(task, write_to=(recipient[1],), message=message or None)


def objects_of(task: Task) -> list[str]:
    return task.title.removesuffix(task.verb).split()


def fill(task: Task, thing: str) -> Task:
    """With `thing` as its object, after any party: 업체에 / 에어매트 / 주문."""
    own = [word for word in objects_of(task) if word not in thing.split()]
    party = [word for word in own[:1] if word.endswith(("에", "에게", "께"))]
    named = [*party, *thing.split(), *own[len(party) :]]
    if named[-1] == task.verb or (not task.verb and named[-1] in lexicon.WORK_NOUNS and len(named) > 1):
        return replace(titled(named[:-1], named[-1]), points_back=False)
    return replace(titled(named, task.verb), points_back=False)
