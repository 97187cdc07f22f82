"""Finds what is being talked about, since Korean leaves out an object that was just mentioned."""

from collections.abc import Iterator
from dataclasses import dataclass

from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.korean import lexicon
from aftermeet_agents.meeting.builtin.korean.clauses import Word, Words, words_of
from aftermeet_agents.meeting.builtin.korean.people import mentions, without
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


def recent_things(sentence: Sentence, end: int, talk: Talk) -> list[Thing]:
    """What was mentioned before `end` in this sentence and in those before it, the likeliest referent first."""
    stretches = [[word for word in words_of(sentence) if word.end <= end]]
    stretches += [list(words_of(earlier)) for earlier in talk.before(sentence, _LOOK_BACK) if earlier.language == "ko"]
    mentioned = [here for said in stretches if (here := list(things(said, talk.cast)))]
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
