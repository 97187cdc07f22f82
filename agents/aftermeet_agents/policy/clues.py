"""Weighs how much some talk has in common with a rule and its headings, whether or not the tables know the words."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from functools import cached_property

from aftermeet_agents.policy.concepts import (
    NEVER_GIVEN,
    OCCASIONS,
    PRICED,
    PURPOSES,
    REQUIRED,
    SETTINGS,
    is_among,
    is_thing,
    lineage,
    overlap,
)
from aftermeet_agents.policy.forms import Clue, clues_at, clues_in, word_forms
from aftermeet_agents.policy.subjects import UNTELLING, Phrase, Subject, keys_of
from aftermeet_agents.policy.talk import Deed
from aftermeet_agents.policy.terms import Topic, terms_in

FEW_TERMS = 5
_PASSING_ON = frozenset({"share", "store", "publish"})
_OFTEN_UNSAID = frozenset(
    {
        "client",
        "team",
        "data",
        "receive",
        "speak",
        "child",
        "candidate",
        "vendor",
        "outsider",
        *SETTINGS,
    }
)
_PARTIES = frozenset({"client", "vendo", "suppl", "partn"})


@dataclass(frozen=True)
class Likeness:
    subject: Subject

    @cached_property
    def weights(self) -> dict[Clue, int]:
        """A word of the subject says twice as much as one from the rest of the sentence or from a heading."""
        rule = self.subject.rule
        setting = clues_in(f"{rule.sentence} {rule.clause.section or ''} {rule.clause.title}")
        starts = {term.start for head in self.subject.heads for term in head}
        names = self.names
        heads = [
            clue for start, clue in clues_at(rule.subject).items() if start in starts or clue & (names | {"cancel"})
        ]
        kin = [frozenset({parent}) for name in names for parent in lineage(name)[1:2] if parent not in SETTINGS]
        weights = dict.fromkeys([*setting - clues_in(rule.unless), *kin], 1)
        return weights | dict.fromkeys((clue for clue in heads if _PARTIES.isdisjoint(clue)), 2)

    def to(self, forms: Set[str]) -> int:
        """Whatever is bought has a supplier, so a party counts only beside another word."""
        shared: dict[str, int] = {}
        for clue, weight in self.weights.items():
            if common := clue & forms:
                shared[min(common)] = max(weight, shared.get(min(common), 0))
        return 0 if _PARTIES.issuperset(shared) else sum(shared.values())

    @cached_property
    def clues(self) -> set[Clue]:
        """Of the subject alone."""
        return clues_in(self.subject.rule.subject)

    @cached_property
    def names(self) -> set[str]:
        return {term.name for head in self.subject.heads for term in head}

    def is_named(self, forms: Set[str]) -> bool:
        return any(clue & forms for clue, weight in self.weights.items() if weight > 1)

    def is_mostly_done(self, around: Topic, forms: Set[str], *, is_defiant: bool) -> bool:
        """For a ban: all that the tables know of it is in the talk, and a good share of its other words."""
        met = missing = 0
        for part in self.subject.parts:
            tallies = [tally for phrase in part if (tally := _tally(phrase, around, forms))]
            if not tallies:
                return False
            found, lacking = max(tallies, key=lambda tally: (tally[0] - tally[1], tally[0]))
            met, missing = met + found, missing + lacking
        # Of a long subject, any talk has a word or two.
        if len(terms_in(self.subject.rule.subject)) <= FEW_TERMS and met:
            met = max(met, min(2, self.to(forms) - 1)) + is_defiant
        else:
            missing *= 3
        return met >= 2 and 3 * met > missing and self.subject.admits(around, but_for=_OFTEN_UNSAID)

    @cached_property
    def is_unlisted(self) -> bool:
        """The tables do not know what it is about, so it is not about anything that they do know."""
        return all(term.kind == "word" for head in self.subject.heads for term in head)

    def is_ruled_out(self, things: Iterable[str]) -> bool:
        """Both are plainly about something, and not about the same."""
        said = [*filter(_is_specific, things)]
        if "gift" in self.names and said and all(is_among(each, NEVER_GIVEN) for each in said):
            return True
        own = [name for name in self.names if _is_specific(name) and not is_among(name, PURPOSES)]
        return bool(own and said) and not overlap(own, said)


def _is_specific(concept: str) -> bool:
    """Anything can have a contract or a deposit, and anything can happen at an event."""
    return is_among(concept, PRICED) and concept not in SETTINGS | {"contract", "deposit"}


class Likenesses:
    """Some rules, indexed by the forms of their words."""

    def __init__(self, subjects: Iterable[Subject]) -> None:
        self.all = [*map(Likeness, subjects)]

    @cached_property
    def _by_form(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for at, likeness in enumerate(self.all):
            for form in {form for clue in likeness.weights for form in clue}:
                places.setdefault(form, []).append(at)
        return places

    @cached_property
    def keys(self) -> set[str]:
        return {key for each in self.all for key in each.subject.keys} - UNTELLING

    @cached_property
    def things(self) -> set[str]:
        """With all that they are kinds of."""
        return {each for key in self.keys if is_thing(key) for each in lineage(key)}

    def may_concern(self, deed: Deed) -> bool:
        """Most deeds have nothing to do with any of them, which their own words show without the talk around them."""
        said = Topic(tuple(term for remark in (deed.title, *deed.own, *deed.typed) for term in remark.terms))
        if not self.keys.isdisjoint(keys_of(said)) or not self.things.isdisjoint(deed.things):
            return True
        return bool(self.things) and deed.is_elliptic

    def like(self, forms: Set[str]) -> list[tuple[int, Likeness]]:
        """Those that have any of the forms, each with how much it has in common with them."""
        places = sorted({at for form in forms for at in self._by_form.get(form, ())})
        return [(self.all[at].to(forms), self.all[at]) for at in places]


def unsaid(surplus: int) -> frozenset[str]:
    """What a rule is for may go unsaid, the more so the more else it has in common with the talk."""
    return REQUIRED - {"overtime"} if surplus > 1 else OCCASIONS | ({"candidate", "board"} if surplus else set())


def _tally(phrase: Phrase, talk: Topic, forms: Set[str]) -> tuple[int, int] | None:
    """How many of its terms are in the talk, and how many are not. None if one is lacking that would be noticed."""
    met = missing = 0
    for term in (term for term in phrase if term.name not in {"spending", "company_card"}):
        is_passed_on = term.name in _PASSING_ON and not _PASSING_ON.isdisjoint(talk.concepts)
        if is_passed_on or talk.has(term) or (term.kind == "word" and not forms.isdisjoint(word_forms(term.name))):
            met += 1
        elif term.kind == "word" or term.name in _OFTEN_UNSAID:
            missing += 1
        else:
            return None
    return met, missing
