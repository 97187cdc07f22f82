"""What a rule is about, and how well that fits what an action is about."""

import re
from collections.abc import Iterable, Set
from dataclasses import dataclass
from functools import cached_property

from aftermeet_agents.domain.rules import Rule
from aftermeet_agents.language.amounts import any_of
from aftermeet_agents.language.script import has_hangul
from aftermeet_agents.policy import concepts, words_en, words_ko
from aftermeet_agents.policy.concepts import SETTINGS, are_related, is_among, lineage
from aftermeet_agents.policy.terms import Term, Topic, region_of, stems_in, terms_in, things_in

MOST_UNMATCHED = 4
"""With more words that the talk lacks, a rule is about something narrower."""
ANY_SPENDING = Term("concept", "spending", 0)
_VERBS = frozenset({"share", "store", "receive", "speak", "spending", "company_card"})
_PARTIES = frozenset({"client", "vendor", "team", "outsider"})
UNTELLING = _VERBS | _PARTIES
"""No deed is banned for these alone."""

_PART = re.compile(
    rf"(?<![\w-]){any_of([*words_en.PREPOSITIONS.split(), 'about'])}(?![\w-])|[:;()]"
    rf"|(?<=[가-힣A-Za-z])(?<![또혹]){any_of(words_ko.CASE_PARTICLES.split())}(?= )",
    re.IGNORECASE,
)
_CHOICE = re.compile(rf",|/|·|ㆍ|&|\b(?:or|and|nor)\b|{any_of(words_ko.JOINERS.split())}(?= )|(?<=[가-힣]{{2}})나(?= )")

Phrase = tuple[Term, ...]


def parts_of(text: str) -> list[list[Phrase]]:
    """In "gifts or meals for officials" there are two parts, and the first offers a choice of two phrases."""
    cuts = [(match.start(), True) for match in _PART.finditer(text)]
    cuts += [(match.start(), _is_with(text, match)) for match in _CHOICE.finditer(text)]
    parts: list[list[list[Term]]] = [[[]]]
    cuts.sort(reverse=True)
    for term in terms_in(text):
        while cuts and cuts[-1][0] < term.start:
            parts.append([[]]) if cuts.pop()[1] else parts[-1].append([])
        parts[-1][-1].append(term)
    return [phrases for part in parts if (phrases := [tuple(phrase) for phrase in part if phrase])]


def _is_with(text: str, joint: re.Match[str]) -> bool:
    """In "친척과 계약", the particle means "with" rather than "and"."""
    if joint[0] not in "과와":
        return False
    sides = (terms_in(text[: joint.start()])[-1:], terms_in(text[joint.end() :])[:1])
    return [any(is_among(term.name, concepts.PEOPLE) for term in side) for side in sides] == [True, False]


def head_of(phrase: Phrase) -> Phrase:
    """The one concept that a phrase names, else its own words."""
    things = [term for term in phrase if things_in([term])]
    words = tuple(term for term in phrase if term.kind == "word")
    if main := [term for term in things if term.name not in SETTINGS]:
        return (main[-1],)
    if things:
        return tuple(word for word in words if word.start > things[-1].start) or (things[-1],)
    return words or ((ANY_SPENDING,) if any(term.name == "spending" for term in phrase) else ())


def weight_of(text: str) -> int:
    """How plainly these words name a subject: 4 for a known thing, down to 1 for any spending, and 0 for nothing."""
    return max((_weight(head_of(phrase)) for part in parts_of(text) for phrase in part), default=0)


def _weight(head: Phrase) -> int:
    if not head or head == (ANY_SPENDING,):
        return len(head)
    return 2 if head[0].kind == "word" else 3 if head[0].name in SETTINGS else 4


@dataclass(frozen=True)
class Subject:
    rule: Rule

    @cached_property
    def parts(self) -> list[list[Phrase]]:
        return parts_of(self.rule.subject)

    @cached_property
    def heads(self) -> list[Phrase]:
        """Any one of them will do."""
        heads = [[head for phrase in part if (head := head_of(phrase))] for part in self.parts]
        weights = [max(map(_weight, part), default=0) for part in heads]
        order = (4, 2, 3, 1) if has_hangul(self.rule.subject) or weights[:1] != [2] else (2,)
        if weights[:1] == [3] and 4 not in weights and re.match(r"\S+[은는] ", self.rule.subject):
            return heads[0]
        return next((heads[weights.index(weight)] for weight in order if weight in weights), [])

    @cached_property
    def keys(self) -> set[str]:
        """Talk that fits holds one of these."""
        terms = [term for part in self.parts for phrase in part for term in phrase]
        return {key_of(term) for term in terms} | ({"meal"} if any(t.name == "hospitality" for t in terms) else set())

    @cached_property
    def qualifiers(self) -> Topic:
        heads = {term.name for head in self.heads for term in head}
        terms = (*terms_in(self.rule.subject), *terms_in(self.rule.scope))
        return Topic(tuple(term for term in terms if term.name not in heads | _VERBS))

    def fit(self, what: Topic, around: Topic) -> float | None:
        """For a limit or a notice period. The higher, the more exactly the rule is for this; None if it is not."""
        depths = [depth for head in self.heads if (depth := _depth(head, what))]
        around = self._placed(around)
        if not depths or not self.admits(around) or self._is_for_something_else(what):
            return None
        met = [around.has(term) or around.has_part_of(term) for term in self.qualifiers.terms if term.kind != "place"]
        if met.count(False) > MOST_UNMATCHED + 2 * met.count(True):
            return None
        return max(depths) + 2 * bool(self.qualifiers.places) + 1.5 * any(met) - 0.1 * (False in met)

    def is_worded_as(self, talk: str) -> bool:
        """Chairs and desks are one concept, and may yet have a limit each."""
        starts = {term.start for head in self.heads for term in head if term.kind == "concept" and term != ANY_SPENDING}
        own = {stem for start, stem in stems_in(self.rule.subject) if start in starts}
        return any(stem == each or (not stem.isascii() and each in stem) for _, stem in stems_in(talk) for each in own)

    def is_named_in(self, what: Topic) -> bool:
        """With no sum to confirm it, half of a subject's words are not enough."""
        return any(all(map(what.has, head)) for head in self.heads if head != (ANY_SPENDING,))

    def is_done(self, what: Topic, around: Topic) -> bool:
        """For a ban, or consent that is needed at any price: every part of it has to be there."""
        around = self._placed(around)
        terms = [term for part in self.parts for phrase in part for term in phrase]
        # However a known thing is paid for, it is the thing that is meant.
        is_known = any(things_in([term]) or is_among(term.name, concepts.SENSITIVE) for term in terms)
        unsaid = {"spending", "company_card"} if is_known else {"company_card"}
        parts = [[(*(term for term in phrase if term.name not in unsaid),) for phrase in part] for part in self.parts]
        parts = [phrases for part in parts if (phrases := [phrase for phrase in part if phrase])]
        said = [term for part in parts for phrase in part for term in phrase if what.has(term)]
        if not any(term.name not in UNTELLING for term in said):
            return False
        if any(is_among(term.name, concepts.SENSITIVE) for term in said):
            parts = [part for part in parts if not all(_is_occasion(term) for phrase in part for term in phrase)]
            if not self._suits_audience(around):
                return False
        if any(term.name in concepts.CHANNELS for term in said):
            parts = [part for part in parts if not any(phrase[0].name == "data" for phrase in part)]
        return all(any(_is_met(phrase, what, around) for phrase in part) for part in parts)

    def _is_for_something_else(self, what: Topic) -> bool:
        own, said = things_in(self.qualifiers.terms), [each for each in things_in(what.terms) if each not in SETTINGS]
        if self.heads != [(ANY_SPENDING,)] * len(self.heads) or not (own and said):
            return False
        return what.concepts.isdisjoint(own) and not any(are_related(one, other) for one in own for other in said)

    def _placed(self, talk: Topic) -> Topic:
        """With "abroad" or "domestic", where the talk names a place."""
        currency = self.rule.amount.currency if self.rule.amount else None
        if not talk.places or talk.concepts & {"abroad", "domestic"}:
            return talk
        home = "korea" if has_hangul(self.rule.sentence) else concepts.HOME_OF.get(currency or "", "us")
        where = "domestic" if {*map(region_of, talk.places)} == {home} else "abroad"
        return Topic((*talk.terms, Term("concept", where, 0)))

    def admits(self, talk: Topic, but_for: Set[str] = frozenset()) -> bool:
        """Whether the place, the occasion and the audience are those that the rule is for."""
        own, talk = self.qualifiers, self._placed(talk)
        if own.places and not any(talk.has(term) for term in own.terms if term.kind == "place"):
            return False
        if "domestic" in own.concepts and "abroad" in talk.concepts - own.concepts:
            return False
        required = own.concepts & concepts.REQUIRED - ({"abroad"} if "domestic" in own.concepts else set())
        if required & concepts.OCCASIONS & talk.concepts:
            required -= concepts.OCCASIONS
        is_other = bool(talk.concepts & concepts.OCCASIONS)
        return required - (
            but_for - concepts.OCCASIONS if is_other else but_for
        ) <= talk.concepts and self._suits_audience(talk)

    def _suits_audience(self, talk: Topic) -> bool:
        wanted, present = self.qualifiers.concepts & concepts.AUDIENCES, set(talk.concepts & concepts.AUDIENCES)
        if not any(term.name == "travel" for term in talk.terms):
            present.discard("travel")
        if "client" in present:
            present.discard("team")
        elif talk.concepts & {"birthday", "farewell", "birth", "anniversary"}:
            present.add("team")
        if "vendor" not in wanted or "client" in wanted:
            # Whatever is bought has a vendor, and partners are treated as clients are.
            present = {"client" if each == "vendor" and "client" in wanted else each for each in present} - {"vendor"}
        is_hosted = any(is_among(head[0].name, "meal gift hospitality alcohol party") for head in self.heads)
        return not (is_hosted and wanted and present) or bool(wanted & present)


def key_of(term: Term) -> str:
    return term.name if term.name.isascii() else term.name[:2]


def keys_of(topic: Topic) -> Iterable[str]:
    pairs = (word[at : at + 2] for word in topic.words if not word.isascii() for at in range(len(word) - 1))
    return {*topic.concepts, *topic.words, *pairs}


def _depth(head: Phrase, what: Topic) -> float:
    first = head[0]
    if first.kind == "word":
        return 4 if 2 * sum(map(what.has, head)) >= len(head) else 0
    if first.name == "hospitality" and {"meal", "client"} <= what.concepts:
        return 2
    if not what.has(first):
        return 0
    return 0.5 if first == ANY_SPENDING else len(lineage(first.name)) + (first.name not in SETTINGS)


def _is_occasion(term: Term) -> bool:
    return term.name in SETTINGS | _VERBS | {"team", "client", "bonus"} or is_among(term.name, "meal gift flight")


def _is_met(phrase: Phrase, what: Topic, talk: Topic) -> bool:
    """Who it is for may be said nearby. What is done has to be in the deed's own words."""

    def has(term: Term) -> bool:
        passes_on = term.name in {"share", "store"} and bool(talk.concepts & {"share", "store", "publish", "chat"})
        is_outside = term.name in {"outsider", "vendor"} and bool(talk.concepts & {"vendor", "contractor", "venue"})
        is_own = term.kind == "word" or (bool(things_in([term])) and term.name not in SETTINGS)
        return passes_on or is_outside or (what if is_own else talk).has(term)

    missing = [term for term in phrase if not has(term)]
    if any(term.name in concepts.CHANNELS for term in phrase if term not in missing):
        return True
    return not missing or (len(phrase) >= 4 and len(missing) == 1 and missing[0].kind == "word")
