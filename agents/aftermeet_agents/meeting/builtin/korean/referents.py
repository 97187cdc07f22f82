"""Finds what is being talked about, since Korean leaves out an object that was just mentioned."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.korean import lexicon
from aftermeet_agents.meeting.builtin.korean.clauses import Word, Words, words_of
from aftermeet_agents.meeting.builtin.korean.hangul import final, is_syllable
from aftermeet_agents.meeting.builtin.korean.people import mentions, without
from aftermeet_agents.meeting.builtin.korean.words import bare
from aftermeet_agents.meeting.builtin.phrases import words
from aftermeet_agents.meeting.builtin.sentences import Sentence
from aftermeet_agents.meeting.builtin.threads import Talk

_LOOK_BACK = 5
_MOST_NOUNS = 4
_PROMINENCE = {"은": 3.0, "는": 3.0, "을": 3.0, "를": 3.0, "이": 2.6, "가": 2.6, "도": 2.6, "": 2.2, "만": 2.0}
_UNPARSED = (
    "시고",
    "져서",
    "워서",
    "려서",
    "쳐서",
    "치면",
    "리면",
    "지면",
    "다가",
    "데",
    "네",
    "냐",
    "죠",
    "걸로",
    "는",
)
"""Verbs that the tables lack end so."""
_NO_THINGS = lexicon.EMPTY_NOUNS | lexicon.STOP_TERMS
_CONJUGATED = tuple(words("든 든지 든가 거나 는단 더니 려고 도록 길래 잖아 찮아 느라 냐면 자면 렇게 면서"))
_NOUNS_LIKE_VERBS = ("가든", "골든", "히든", "전시도록")
_NOT_NOUNS = words("거다 데도 데는 데가 떼어 그쪽 이쪽 저쪽 거야 오래 정도면 뒤로 뭐라 어흠")
_CLOSING = tuple(
    words("니다 한다 된다 는다 이야 거야 기야 이래 네요 해요 어요 아요 지요 데요 고요 게요 래요 대요 세요 까요 나요")
)
_DOCUMENTS_LIKE_VERBS = ("보고서", "신고서")
_HIDDEN_ALSO = tuple(words("용지도 편지도 휴지도 페이지도 메시지도 이미지도 회의도 협의도 문의도"))
"""Their particle 도 passes for the end of 지도 or 의도."""
_CIRCUMSTANCES = words("고장 당일 작년엔 이번엔 겨울엔 여름엔 처음엔 날씨 열한 열두")
_WHILE = words("전에 전까지 때 때는 때까지 동안 끝나고")
_FADING = 0.9
_FIRST = 0.6
_COMPOUND = 0.5


@dataclass(frozen=True)
class Thing:
    nouns: tuple[str, ...]
    weight: float

    @property
    def text(self) -> str:
        return " ".join(self.nouns)


_COURTESIES = words("고마워 고마워요 고맙다 미안 미안해 미안해요 반가워 수고 땡큐 좋아 오케이")


def things(said: Words, cast: Cast) -> Iterator[Thing]:
    """Each run of nouns, weighed by its particle. The first is likeliest to be the topic."""
    run: list[Word] = []
    bonus = _FIRST
    for word in [*without(said, *mentions(said, cast)), None]:
        noun = _noun(word) if word else ""
        if run and (not word or not noun or word.start > run[-1].end + 1):
            yield _thing(run, bonus)
            run, bonus = [], 0
        if word and noun:
            run.append(word)
            if word.particle or word.verb:
                thing = _thing(run, bonus)
                yield thing
                run, bonus = [], bonus * (word.particle not in _PROMINENCE)


def _noun(word: Word) -> str:
    if word.is_date or word.text in _NO_THINGS | _COURTESIES or word.text in lexicon.REASONS:
        return ""
    noun = word.noun
    if word.verb:
        noun = word.verb.noun if word.verb.stem == "이" else ""
    is_amount = (
        noun.removesuffix("씩") in lexicon.COUNTERS
        or noun in lexicon.NUMERALS
        or noun in lexicon.COUNTERS
        or lexicon.AMOUNT.fullmatch(noun)
    )
    is_adverb = noun.endswith(
        ("히", "하게", "마다", "처럼", "보다", "밖에", "째", "씩", "다고", "라고", "어요", "아요", "지요")
    )
    is_adverb = is_adverb or (not word.particle and noun.endswith(_UNPARSED))
    is_short = len(noun) < 2 and (noun not in lexicon.SHORT_NOUNS or not word.particle or noun == "돈")
    return "" if is_amount or is_adverb or is_short or noun in _NO_THINGS else noun


def _thing(run: Words, bonus: float) -> Thing:
    nouns = tuple(map(_noun, run[-_MOST_NOUNS:]))
    return Thing(nouns, _PROMINENCE.get(run[-1].particle, 0.8) + bonus + _COMPOUND * min(len(nouns) - 1, 2))


def is_conjugated(word: str) -> bool:
    """A verb that the tables lack, known by its tense or its ending."""
    has_tense = any(final(syllable) == "ㅆ" for syllable in word[:-1] if is_syllable(syllable) and syllable != "있")
    return (
        word in _NOT_NOUNS
        or has_tense
        or (len(word) > 2 and word.endswith(_CONJUGATED) and not word.endswith(_NOUNS_LIKE_VERBS))
    )


def is_measure(word: str) -> bool:
    noun = bare(word)
    is_counted = noun in lexicon.NUMERALS or noun in lexicon.COUNTERS or noun.endswith("짜리")
    return is_counted or bool(lexicon.AMOUNT.fullmatch(noun))


def nouns_in(said: Words, cast: Cast) -> list[Thing]:
    """The things among these words, less the verbs and amounts that pass for one."""
    aside = _CIRCUMSTANCES | {word.noun for word, following in pairwise(said) if _is_setting(word, following)}
    found = []
    for thing in things([as_noun(word) for word in said if not _is_predicate(word)], cast):
        nouns = tuple(noun for noun in thing.nouns if not is_conjugated(noun) and not is_measure(noun))
        if nouns and not (len(nouns) == 1 and nouns[0] in aside):
            found.append(Thing(nouns, thing.weight))
    return found


def _is_predicate(word: Word) -> bool:
    """It closes a clause as a verb does, though the tables lack it."""
    return word.pause and not word.verb and not word.particle and word.text.endswith(_CLOSING)


def as_noun(word: Word) -> Word:
    """As the noun that it is: 보고서, 분류하러, and without the ending of "난방기는요?" and "영수증이지"."""
    if word.verb and word.text.endswith(_DOCUMENTS_LIKE_VERBS):
        return replace(word, verb=None)
    if word.text.endswith(_HIDDEN_ALSO):
        return replace(word, text=f"{word.text[:-1]}는")
    if word.verb and word.verb.noun in lexicon.WORK_NOUNS and word.verb.ending == "러":
        return replace(word, text=word.verb.noun, verb=None)
    if word.verb or len(word.text) < 3 or not word.pause:
        return word
    return replace(
        word,
        text=word.text.removesuffix("요")
        if word.text[-2:] != "이지" or word.text.endswith("페이지")
        else word.text[:-2],
    )


def _is_setting(word: Word, following: Word) -> bool:
    """The 수업 of "수업 전에" tells when, and the 입지 of "입지를 못한다" is a verb."""
    is_negated = word.noun.endswith("지") and following.text.startswith(("못하", "못해", "못한", "몬하", "않"))
    return is_negated or (not word.particle and not word.pause and following.text in _WHILE)


def recent_things(sentence: Sentence, end: int, talk: Talk) -> list[Thing]:
    """What was mentioned before `end` in this sentence and in those before it, the likeliest referent first."""
    stretches = [[word for word in words_of(sentence) if word.end <= end]]
    stretches += [list(words_of(earlier)) for earlier in talk.before(sentence, _LOOK_BACK) if earlier.language == "ko"]
    mentioned = [here for said in stretches if (here := nouns_in(said, talk.cast))]
    found = [
        Thing(thing.nouns, thing.weight - _FADING * distance)
        for distance, here in enumerate(mentioned)
        for thing in here
    ]
    return sorted(found, key=lambda thing: -thing.weight)


def referent(sentence: Sentence) -> str | None:
    """The sentence's own topic or subject."""
    best = max(things(words_of(sentence), Cast(())), key=lambda thing: thing.weight, default=None)
    return best.text if best and best.weight >= _PROMINENCE["은"] else None
