"""Describes how a deed and its talk stand to a ban, as the numbers that `weighing` adds up."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from aftermeet_agents.domain.rules import Rule
from aftermeet_agents.policy.concepts import CHANNELS, DAYS, PEOPLE, SENSITIVE, SETTINGS, SYNONYMS, is_among
from aftermeet_agents.policy.cues import says
from aftermeet_agents.policy.forms import clues_at, clues_in, forms_in
from aftermeet_agents.policy.quantities import sums_in
from aftermeet_agents.policy.scenes import Scene
from aftermeet_agents.policy.statements import sentences_of
from aftermeet_agents.policy.subjects import parts_of
from aftermeet_agents.policy.talk import Remark
from aftermeet_agents.policy.terms import Term, Topic

Signals = dict[str, float]

LEAD_UP, REPLIES = 4, 2
"""In remarks."""
_PASSING_ON = frozenset({"share", "store", "publish"})
_ACTS = _PASSING_ON | {"receive", "speak", "spending", "deploy"}
_OWN_CUES = "defiance sly pressure pointing_back it heeding means in_house in_order mending"
_TALK_CUES = "pressure heeding objection about_rules past consented in_order"


@dataclass(frozen=True)
class _Word:
    """Of a ban's subject."""

    term: Term
    forms: frozenset[str]

    @property
    def kind(self) -> str:
        name = self.term.name
        if name in _ACTS:
            return "act"
        if is_among(name, "child official family press competitor"):
            return "telling word"
        if is_among(name, PEOPLE) or name in SETTINGS or name == "company_card":
            return "setting"
        if is_among(name, SENSITIVE) or name in CHANNELS or name in SYNONYMS.split():
            return "telling word"
        return "word" if self.term.kind == "word" else "thing"

    def is_in(self, words: "_Words") -> bool:
        if self.term.name in _PASSING_ON and not _PASSING_ON.isdisjoint(words.topic.concepts):
            return True
        if self.term.name == "spending" and words.spends:
            return True
        return words.topic.has(self.term) or not self.forms.isdisjoint(words.forms)


class _Words:
    """What some remarks affirm."""

    def __init__(self, remarks: Iterable[Remark]) -> None:
        own = [*remarks]
        self.spends = any(each.spends for each in own)
        self.topic = Topic(tuple(term for each in own for term in each.affirmed))
        self.forms = {
            form for each in own for at, clue in clues_at(each.text).items() if not each.denies(at) for form in clue
        }


def lead_up(scene: Scene) -> list[Remark]:
    return scene.talk[: scene.talk.index(scene.deed.pledge[-1])][-LEAD_UP:]


def signals_of(rule: Rule, scene: Scene) -> Signals:
    own = scene.deed.pledge[-1]
    before, after = lead_up(scene), scene.talk[scene.talk.index(own) + 1 :][:REPLIES]
    signals = {"base": 1.0} | _coverage(rule, own, before) | _novelty(rule, own, before)
    signals |= {f"own {cue}": 1 for cue in _OWN_CUES.split() if says(cue, own.text) and not says(cue, rule.subject)}
    for cue in _TALK_CUES.split():
        signals |= {f"talk {cue}": 1} if any(says(cue, each.text) for each in (*before, *after)) else {}
    is_lacking = any(says("lacking", each.text) for each in (*before, own))
    signals["lack said"] = is_lacking and says("lacking", rule.subject)
    return {name: float(value) for name, value in signals.items() if value}


@lru_cache(maxsize=1024)
def _parts(subject: str) -> list[list[list[_Word]]]:
    clues = clues_at(subject)
    return [
        [[_Word(term, clues.get(term.start, frozenset())) for term in phrase] for phrase in part]
        for part in parts_of(subject)
    ]


def _chosen(subject: str, talk: _Words) -> Iterator[list[_Word]]:
    """Of each part of the subject, the choice that the talk has most of."""
    for part in _parts(subject):
        yield max(part, key=lambda phrase: sum(1 if word.is_in(talk) else -0.4 for word in phrase))


def _coverage(rule: Rule, own: Remark, before: Sequence[Remark]) -> Signals:
    promised, talk = _Words([own]), _Words([*before, own])
    stated = _Words(each for each in (*before, own) if not each.text.endswith("?") or not own.forms)
    parts = [*_chosen(rule.subject, talk)]
    words = [word for part in parts for word in part]
    signals: Signals = {}
    if not words:
        return signals
    for word in words:
        place = "promised" if word.is_in(promised) else "in the talk" if word.is_in(talk) else "missing"
        signals[f"{word.kind} {place}"] = min(2, signals.get(f"{word.kind} {place}", 0) + 1)
    leans = not own.forms or says("pointing_back", own.text)
    return signals | {
        "lone word": len(words) > 1 and sum(word.is_in(talk) for word in words if word.kind != "act") < 2,
        "two words promised": sum(word.is_in(promised) for word in words if word.kind != "act") > 1,
        "share promised": sum(word.is_in(promised) for word in words) / len(words),
        "all promised": all(word.is_in(promised) for word in words),
        "nothing in the promise": not leans and not any(word.is_in(promised) for word in words),
        "only asked": any(word.is_in(talk) and not word.is_in(stated) for word in words),
    }


def _novelty(rule: Rule, own: Remark, before: Sequence[Remark]) -> Signals:
    """What the promise brings up that is neither banned nor spoken of before, and whether the clause allows that."""
    ruled = forms_in(rule.subject)
    earlier = ruled.union(*(each.forms for each in before))
    clues = [clue for clue in clues_in(own.text) if clue.isdisjoint(DAYS | SETTINGS)]
    allowed = _allowed_beside(rule.sentence, rule.clause.excerpt)
    return {
        "new thing": any(thing not in earlier | SETTINGS for thing in own.things),
        "goes on": any(not clue.isdisjoint(earlier) and clue.isdisjoint(ruled) for clue in clues),
        "allowed way": any(clue & allowed and clue.isdisjoint(ruled) for clue in clues),
    }


@lru_cache(maxsize=1024)
def _allowed_beside(ban: str, clause: str) -> frozenset[str]:
    """The forms of the clause's sentences that set no limit of their own. A label is no sentence."""
    others = (each for each in sentences_of(clause.replace("\n", ". ")) if ban[:-1] not in each and each.count(" ") > 1)
    free = (
        each
        for each in others
        if not (sums_in(each) or any(says(cue, each) for cue in ("forbidden", "forbid", "consent")))
    )
    return frozenset(form for each in free for form in forms_in(each))
