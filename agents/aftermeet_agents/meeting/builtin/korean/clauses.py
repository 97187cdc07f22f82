"""Cuts a Korean sentence into words and clauses, and picks the dates that belong to each clause."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from aftermeet_agents.language.dates import When
from aftermeet_agents.meeting.builtin.acts import Clause
from aftermeet_agents.meeting.builtin.korean import lexicon
from aftermeet_agents.meeting.builtin.korean.verb_tables import AUXILIARIES, HELPERS
from aftermeet_agents.meeting.builtin.korean.verbs import Verb, helped, parse
from aftermeet_agents.meeting.builtin.korean.words import split_particle, verb_inside
from aftermeet_agents.meeting.builtin.sentences import Sentence

_WORD = re.compile(r"[^\Wㄱ-ㅣ_]+(?:(?:[-./@&+·]|,(?=\d{3}))[^\Wㄱ-ㅣ_]+)*%?[가-힣]*")
_AFTER_DATE = re.compile(
    r"[.)]?(?: ?(?:전|중|안|내|이내|쯤|경|정도|날|때|무렵))?(?:까지|까진|으로|로|에|부터|엔|이요|요)?"
    r"(?:는|은|도|만|이면|요)?(?![가-힣])"
)
_DEADLINE = re.compile(r"[.)]? ?(?:전|중|안|내|이내)?(?:까지|까진|중으로|안으로|내로|안에|전에|중에)")
_REJECTED = re.compile(
    r"(?:까지|로|에)? ?(?:말고|[이가] 아니[라고]|대신)|"
    r"(?:까지|에)?[은는엔] (?=(?:좀 )?(?:안 [되돼될됩]|어렵|어려|힘들))"
)
_MODIFIERS = "있을|쓸|하는|있는|열리는|오는|온|나온|오신|오시는|말한|논의한|얘기한|받은|나갈|들어온|들어올"
_OCCASIONS = "(?:경기|행사|공연|수업|시험|오픈)(?! ?(?:전|때|끝))|(?:회의|미팅) (?:자료|안건|준비|내용)"
_DESCRIBES = re.compile(rf" (?:{_OCCASIONS})|의 |자 |분 |치 |에? (?:못 |안 )?(?:{_MODIFIERS}) (?![게걸건거것수])")
_AFTER_VERBS = lexicon.TAILS - {"좀", "안", "꼭", "한번"}


@dataclass(frozen=True)
class Word:
    text: str
    start: int
    end: int
    verb: Verb | None = None
    pause: bool = False
    """A comma or other mark follows."""
    is_date: bool = False

    @property
    def noun(self) -> str:
        return split_particle(self.text)[0]

    @property
    def particle(self) -> str:
        return "" if self.verb else split_particle(self.text)[1]


Words = Sequence[Word]


@lru_cache(maxsize=256)
def words_of(sentence: Sentence, start: int = 0) -> tuple[Word, ...]:
    text = sentence.text
    dated = [(when.start, _date_end(text, when)) for when in sentence.whens]
    found = list(_WORD.finditer(text, start))
    said: list[Word] = []
    for match in reversed(found):
        following = said[-1] if said else None
        pause = not following or bool(text[match.end() : following.start].strip(" '\""))
        is_date = any(first < match.end() and match.start() < last for first, last in dated)
        verb = None if is_date else _verb(match[0], None if pause else following)
        said.append(Word(match[0], match.start(), match.end(), verb, pause, is_date))
    said.reverse()
    return (*said[:1], *map(_after, said, said[1:]))


def _after(before: Word, word: Word) -> Word:
    """Settles what only the word before can: 두 대 counts, and 가서 보고 is no report."""
    if before.text in lexicon.NUMERALS and word.noun in lexicon.COUNTERS:
        return replace(word, verb=None)
    follows_phrase = (
        before.verb
        or before.particle in ("을", "를", "로", "으로", "에서")
        or before.text in ("하나", "좀", "한번", "제가", "내가")
    )
    if word.text in ("보고", "사고", "사서", "두고") and not word.pause and (follows_phrase or before.is_date):
        return replace(word, verb=parse(word.text))
    if not word.verb and word.text.endswith("하고") and len(word.text) > 3 and before.particle in ("을", "를"):
        return replace(word, verb=Verb("하", "and", "고", noun=word.text[:-2]))
    if word.text in ("가지고", "갖고") and before.verb:
        return replace(word, verb=Verb("가", "step", "서"))
    if word.text in ("하자", "가자") and before.text.endswith("로"):
        return replace(word, verb=parse(word.text))
    return word


def _date_end(text: str, when: When) -> int:
    particle = _REJECTED.match(text, when.end) or _AFTER_DATE.match(text, when.end)
    return particle.end() if particle else when.end


def _verb(word: str, following: Word | None) -> Verb | None:
    if word in ("테니까", "테니", "텐데", "텐데요"):
        return None
    if word == "보고" and following and following.verb and following.verb.stem in ("오", "가", "나"):
        return parse(word)
    if word in lexicon.VERBAL_NOUNS or word in lexicon.POINTERS or (following and word in lexicon.FILLERS):
        is_helped = word in ("와", "내") and following and following.verb and following.verb.stem in ("주", "드리")
        return parse(word) if is_helped else None
    if not following:
        verb = parse(word)
        return None if verb and verb.kind == "modifier" else verb
    if following.verb and following.verb.stem in HELPERS and not following.verb.noun:
        verb = parse(word)
        return (verb if verb.kind == "bare" else verb_inside(word)) if verb else helped(word)
    if following.verb and following.verb.stem in AUXILIARIES and not following.verb.noun and word[-1] in "지기야":
        return parse(word)
    if following.text in _AFTER_VERBS or following.text.startswith(("거예", "예정")):
        verb = parse(word)
        unknown = word.endswith("는") and following.text in ("걸로", "것으로", "게")
        return verb or (Verb(word[:-1], "modifier", "는", known=False) if unknown and word[:-1] else None)
    return verb_inside(word)


def split_clauses(said: Words) -> list[Words]:
    clauses, start = [], 0
    for at, word in enumerate(said[:-1]):
        if _ends_clause(word, said[at + 1], follows_verb=at > 0 and said[at - 1].verb is not None):
            clauses.append(said[start : at + 1])
            start = at + 1
    return [*clauses, said[start:]] if said else []


def _ends_clause(word: Word, following: Word, *, follows_verb: bool) -> bool:
    verb, then = word.verb, following.verb
    if word.text in ("테니까", "테니", "텐데", "겁니다", "거야", "건데"):
        return True
    if not verb:
        return word.text in ("거고", "거고요")
    if following.verb and following.verb.stem == "카":
        return False
    is_helped = not word.pause and then and not then.noun and then.stem in AUXILIARIES
    if verb.kind == "background":
        wishes = then and then.noun in ("감사", "고맙")
        return not (verb.ending in ("면", "믄") and (is_helped or wishes or following.text in ("안", "어때")))
    if verb.kind == "and":
        return not is_helped and following.text not in ("나서", "난")
    if verb.kind == "final" and word.text not in ("하자", "가자"):
        return word.pause or (
            not is_helped and (len(verb.ending) > 1 or verb.ending in ("요", "네") or verb.past or follows_verb)
        )
    if verb.kind == "final" or word.text.endswith(("겠지", "었지", "았지", "했지")):
        return not is_helped
    if verb.kind == "step":
        return (verb.is_state and verb.stem != "남") or word.pause
    is_order = verb.kind == "bare" and not then and (follows_verb or bool(verb.noun)) and following.text != "좀"
    return is_order or (word.pause and verb.kind in ("bare", "linked"))


def make_clause(sentence: Sentence, start: int, end: int) -> Clause:
    text = sentence.text
    whens = [when for when in sentence.whens if start <= when.start < end and not when.past]
    dates = _dates(text, whens)
    kept, at = [], start
    for when in whens:
        if when in dates or _REJECTED.match(text, when.end):
            kept.append(text[at : when.start])
            at = _date_end(text, when)
    plain = " ".join(" ".join([*kept, text[at:end]]).replace("…", " ").split())
    return Clause(sentence, start, end, plain.rstrip(" .,?!~^ㅎㅋㅠㅜ"), tuple(dates))


def text_of(sentence: Sentence, said: Words) -> str:
    return sentence.text[said[0].start : said[-1].end] if said else ""


def clause_of(sentence: Sentence, said: Words) -> Clause:
    """With the punctuation that follows its last word."""
    end = sentence.text.find(" ", said[-1].end)
    return make_clause(sentence, said[0].start, len(sentence.text) if end < 0 else end)


def _dates(text: str, whens: list[When]) -> list[When]:
    """A deadline ("금요일까지") wins over a day that only describes something ("월요일 행사")."""
    usable = [when for when in whens if not (_DESCRIBES.match(text, when.end) or _REJECTED.match(text, when.end))]
    if len(usable) > 1 and text.startswith("에서 ", usable[-2].end) and text.startswith(("로", "으로"), usable[-1].end):
        return usable[-1:]
    deadlines = [when for when in usable if _DEADLINE.match(text, when.end) or when.words.endswith("까지")]
    if not deadlines:
        return usable
    return [w for w in usable if any(w is deadline or 0 <= deadline.start - w.end <= 1 for deadline in deadlines)]
