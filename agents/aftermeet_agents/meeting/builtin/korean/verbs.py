"""Parses one Korean word as a verb: its stem, and what its ending does in the sentence."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache, reduce

from aftermeet_agents.meeting.builtin.korean import lexicon
from aftermeet_agents.meeting.builtin.korean import verb_tables as tables
from aftermeet_agents.meeting.builtin.korean.hangul import final, infinitive, joined, spelled, stem_of

_LONGEST_WORD = 20
_PAST, _FUTURE = "ㅆ", spelled("겠")


@dataclass(frozen=True)
class Verb:
    stem: str
    kind: str
    """A key of the ending tables, or "bare" for the 아/어 form alone."""
    ending: str = ""
    noun: str = ""
    """The 예약 of 예약하다, or what the copula follows."""
    past: bool = False
    known: bool = True

    @property
    def is_state(self) -> bool:
        return self.stem == "이" or self.stem in _states() or self.noun in lexicon.QUALITIES

    @property
    def title(self) -> str:
        """As the last word of a title; empty for "do"."""
        if self.noun:
            return f"{self.noun} 받기" if self.stem == "받" else self.noun
        return "" if self.stem in ("하", "카", "맡", "책임지") else _names().get(self.stem, self.stem + "기")


@cache
def _states() -> frozenset[str]:
    return frozenset(entry.partition("/")[0] for entry in tables.STATES.split())


@cache
def _names() -> dict[str, str]:
    rows = map(str.split, tables.NAMED.strip().splitlines())
    return {entry.partition("/")[0]: name for name, *entries in rows for entry in entries}


@cache
def _forms() -> dict[str, list[tuple[str, bool]]]:
    """Each spelling that an ending can follow, with its stem and whether it is the 아/어 form."""
    named = [entry for row in tables.NAMED.strip().splitlines() for entry in row.split()[1:]]
    forms: dict[str, list[tuple[str, bool]]] = {}
    entries = [entry.partition("/") for entry in (*named, *tables.PLAIN.split(), *tables.STATES.split(), "하/하여")]
    for stem, _, irregular in entries:
        forms.setdefault(spelled(stem), []).append((stem, False))
        forms.setdefault(spelled(irregular or infinitive(stem)), []).append((stem, True))
        if irregular.endswith(("워", "와")) and final(stem) == "ㅂ":
            forms.setdefault(spelled(irregular[:-1] + "우"), []).append((stem, False))
        elif irregular.endswith("어"):
            forms.setdefault(spelled(irregular[:-1] + "으"), []).append((stem, False))
    return forms


@cache
def _endings(after_infinitive: bool) -> dict[str, tuple[str, str]]:
    table = tables.AFTER_INFINITIVE if after_infinitive else tables.AFTER_STEM
    return {spelled(ending): (kind, ending) for kind, endings in table.items() for ending in endings.split()}


@lru_cache(maxsize=65536)
def parse(word: str) -> Verb | None:
    if not word or len(word) > _LONGEST_WORD or word.endswith(("까지", "까지만", "까지는", "까지도", "까지요")):
        return None
    if word == "달라고":
        return Verb("달라", "embedded", word)
    standard = reduce(lambda text, forms: text.replace(*forms), tables.DIALECT.items(), word)
    for form in dict.fromkeys((word, standard)):
        if verb := _known(spelled(form)) or _from_noun(form):
            return verb
    return _copula(word) or _unknown(spelled(word.replace("겄", "겠")))


@lru_cache(maxsize=65536)
def _known(letters: str) -> Verb | None:
    forms = _forms()
    for cut in range(len(letters), 0, -1):
        head, tail = letters[:cut], letters[cut:]
        if head.endswith("ㄹ") and tail == "게":
            continue  # 갈게 is the promise ㄹ게, never 갈다 with 게.
        readings = forms.get(head, [])
        if tail[:1] in ("ㄴ", "ㄹ", "ㅂ", "는", "니", "네", "세", "시", "셔", "십") or tail.startswith("느ㄴ"):
            # 만들다 loses its ㄹ in 만드세요 and shares it in 만들게요.
            readings = [*readings, *forms.get(head + "ㄹ", [])]
        for stem, is_infinitive in readings:
            if verb := _after_infinitive(stem, tail) if is_infinitive else _after_stem(stem, tail):
                return verb
    return None


def _after_stem(stem: str, tail: str) -> Verb | None:
    tail = tail.removeprefix("으")
    if found := _endings(False).get(tail):
        return Verb(stem, *found)
    if tail.startswith((_FUTURE, "시")):
        return _after_tense(stem, tail.removeprefix("시") if tail[0] == "시" else tail.removeprefix(_FUTURE))
    if tail.startswith("셔"):
        return _after_infinitive(stem, tail[1:])
    for link in ("도록", "기로"):
        if tail.startswith(link) and (rest := _known(tail.removeprefix(link))):
            return replace(rest, stem=stem)
    return None


def _after_tense(stem: str, tail: str) -> Verb | None:
    return _after_infinitive(stem, tail[1:]) if tail.startswith("어") else _after_stem(stem, tail)


def _after_infinitive(stem: str, tail: str) -> Verb | None:
    if not tail:
        return Verb(stem, "bare")
    if found := _endings(True).get(tail):
        return Verb(stem, *found)
    if tail.startswith(_PAST):
        verb = _after_tense(stem, tail[1:])
        return verb and replace(verb, past=True, kind="final" if verb.kind == "bare" else verb.kind)
    helper = _known(tail.removeprefix("야").removeprefix("다"))
    helps = helper and helper.stem in (("하", "되") if tail[0] == "야" else tables.HELPERS)
    return replace(helper, stem=stem) if helper and helps else None


def _from_noun(word: str) -> Verb | None:
    for cut in range(2, len(word)):
        noun, verb = word[:cut], _known(spelled(word[cut:]))
        if not verb or verb.stem not in tables.NOUN_VERBS:
            continue
        # 명단하고 is "the list and", and 사물함 a locker.
        is_doubtful = word[cut:] in ("하고", "함", "하기", "한", "할") or verb.stem in ("주", "넣")
        if noun in lexicon.VERBAL_NOUNS or noun[-2:] in lexicon.VERBAL_NOUNS or not is_doubtful:
            native = stem_of(noun) if verb.stem == "드리" and noun not in lexicon.VERBAL_NOUNS else None
            return replace(verb, stem=native, known=False) if native else replace(verb, noun=noun)
    return None


def _copula(word: str) -> Verb | None:
    for kind, endings in _copulas():
        if word.endswith(endings):
            ending = max((ending for ending in endings if word.endswith(ending)), key=len)
            return Verb("이", kind, ending, noun=word.removesuffix(ending))
    return None


@cache
def _copulas() -> list[tuple[str, tuple[str, ...]]]:
    return [(kind, tuple(endings.split())) for kind, endings in tables.COPULA.items()]


def _unknown(letters: str) -> Verb | None:
    for cut in range(1, len(letters)):
        head, tail = joined(letters[:cut]), letters[cut:]
        if tail[0] == _PAST and not tail.startswith("ㅆ느") and not letters[:cut].endswith("게"):
            verb = _after_infinitive(stem_of(head) or head, tail)
        elif _shows_verb(tail) or (tail == spelled("는") and final(head)):
            verb = _after_stem(head, tail)
        elif (stem := stem_of(head)) and len(tail) > (0 if head.endswith(("어", "아", "워", "려", "겨")) else 2):
            verb = _after_infinitive(stem, tail) if tail not in ("가", "도", "다", "용", "여", "라") else None
        else:
            verb = None
        if verb and letters[cut - 1] not in "ㅆ":
            stem = verb.stem
            # 읊을게요 is 읊 + 을게요, and 으 belongs to no stem.
            return replace(verb, stem=stem.removesuffix("으") or stem, known=False)
    return None


@lru_cache(maxsize=65536)
def _shows_verb(tail: str) -> bool:
    verb = _after_stem("", tail)
    is_plain = tail in ("으면", "으니", "으러") or tail.startswith(_FUTURE)
    return bool(verb and (is_plain or verb.ending in tables.UNMISTAKABLE))


def helped(word: str) -> Verb | None:
    """An unknown verb that stands before a helper, as in "헹궈 주세요"."""
    stem = stem_of(word) if word[-2:] not in lexicon.VERBAL_NOUNS else None
    return Verb(stem, "bare", known=False) if stem and not word.endswith(("과", "와")) else None
