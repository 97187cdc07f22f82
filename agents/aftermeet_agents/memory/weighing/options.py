"""Pairs what a fact chose, and the action leaves out, with what the action has in its place."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, product

from aftermeet_agents.memory.comparing.choices import FIRM, NAME, NAMED, PLACE, THING, Choice
from aftermeet_agents.memory.comparing.clauses import Clause
from aftermeet_agents.memory.comparing.phrases import Word
from aftermeet_agents.memory.comparing.subjects import is_for_something_else
from aftermeet_agents.memory.comparing.vocabulary import vocabulary
from aftermeet_agents.memory.weighing.sides import Bag, Side, Signals, Tension, neighbours, weight
from aftermeet_agents.memory.weighing.sorts import Sorts
from aftermeet_agents.memory.weighing.usage import fields_of, rarity_of

MOST, MOST_CHOSEN = 4, 3
_NOTHING = Bag(())
WEAKLY = 0.3
"""In the training pairs a rival that is talked of is mostly being turned away. In life it is as often being chosen."""
LONG_NOUN = 4
"""In syllables. An uncommon Korean noun of that length is mostly a name."""
_LONG_NAME = re.compile(r"[A-Z]\w+(?: (?:and |& )?[A-Z]\w+)+")
_TOPICAL = frozenset({"for", "about", "은", "는"})
_ROLES = {
    marker: role
    for role, markers in {
        "where": "at in into on 에서 에 에다",
        "who": "with from via through using by 와 과 랑 이랑 하고 한테",
        "what": "to as 로 으로",
    }.items()
    for marker in markers.split()
}


@dataclass(frozen=True)
class Option:
    words: tuple[Word, ...]
    """Those of its phrase that the other side does not say."""
    phrase: tuple[Word, ...]
    clause: Clause
    choice: Choice | None

    @property
    def text(self) -> str:
        names = [word for word in self.words if _is_name(word)]
        first, last = (names or self.words)[0], (names or self.words)[-1]
        is_named = self.choice and (not names or any(word.text in self.choice.text for word in names))
        said = self.choice.text if self.choice and is_named else self.clause.text[first.start : last.start] + last.text
        whole = (match[0] for match in _LONG_NAME.finditer(self.clause.text) if match.start() or not self.role)
        return next((name for name in whole if said in name), said)

    @property
    def telling(self) -> list[Word]:
        """The "Leeds" of "the Leeds warehouse"."""
        names = [word for word in self.words if _is_name(word)]
        return names or list(self.choice.words if self.choice else self.words)

    @property
    def keys(self) -> list[str]:
        return [word.key for word in self.words]

    def is_among(self, bag: Bag) -> bool:
        return any(_is_said(word, bag) for word in self.telling)

    def is_in(self, clause: Clause) -> bool:
        return self.words[0].text in clause.text

    @property
    def role(self) -> str:
        return _ROLES.get(self.words[0].marker, "")

    @property
    def family(self) -> str:
        return self.choice.family if self.choice else ""

    @property
    def is_name(self) -> bool:
        return any(map(_is_name, self.words))

    @property
    def is_firm(self) -> bool:
        return bool(self.choice and self.choice.is_firm)


def other_options(fact: Side, deed: Side, sorts: Sorts) -> Iterator[Tension]:
    chosen = _chosen(fact)
    olds = [
        each
        for each in chosen
        if not (_is_said(each.telling[0], deed.pledged) and _is_said(each.telling[0], deed.held))
    ]
    if chosen and chosen[0].is_name:
        # Beside a name, a plain noun is only what the name was chosen for.
        olds = [each for each in olds if each.is_name] if chosen[0] in olds else []
    news = [(each, False) for each in _options(deed.position.clauses, fact.held, fact.around)]
    if not any(each.is_name for each, _ in news) and not deed.position.typed:
        news += [(each, True) for each in _options(deed.lending, fact.held, fact.around) if each.is_name]
    is_heard = deed.position.is_errand and bool(deed.pledge)
    for old, (new, is_borrowed) in product(olds, news):
        weighed = new.is_among(fact.before)
        # The card names the two, so each has to be an option in its own right.
        if not (new.is_name or new.choice or new.role or weighed) or set(new.keys) <= set(old.keys):
            continue
        signals: Signals = {
            **deed.places(new.is_in),
            "sort": sorts["place"] + sorts["vendor"],
            "sort of vendor": sorts["vendor"] * (new.family != PLACE and new.is_name),
            "old borrowed": old.clause not in fact.position.clauses,
            "second choice": old is not chosen[0],
            "second option": new is not news[0][0],
            **_matter(fact, deed, {*old.keys, *new.keys}),
            "same field": any(
                fields_of(one.text) & fields_of(other.text) for one in old.phrase for other in new.phrase
            ),
            "said with the old": any(old.is_in(each) and new.is_in(each) for each in fact.position.nearby),
            "action rules out": deed.is_negative,
            "weighed earlier": weighed,
            "named afterwards": not weighed and new.is_among(fact.around),
            "old weighed": old.is_among(fact.before),
            "old in the talk": old.is_among(deed.whole),
            "old given up": old.is_among(deed.own),
            "new in the talk": WEAKLY * (is_heard and not is_borrowed and new.is_among(deed.around)),
            "both names": old.is_name and new.is_name,
            "same role": bool(old.role) and old.role == new.role,
            "same family": bool(old.family) and old.family == new.family,
            "same line": old.family == new.family and old.family not in {*NAMED, THING, ""},
            "place and firm": {old.family, new.family} == {PLACE, FIRM},
            "same trade": bool(old.words[0].trade) and old.words[0].trade == new.words[0].trade,
            "same head": _share_a_head(old, new),
            "for something else": bool(new.choice and is_for_something_else(new.choice, fact.position, deed.position)),
            "fact has a figure": bool(fact.position.figures),
            "fact has a day": bool(fact.position.times),
            "fact rules out": fact.is_negative,
            "name kept": any(deed.held.holds(word) == 1 for word in fact.held.words if word.is_name),
        }
        signals |= neighbours(new.clause.text, new.words[0].start, new.words[-1].start + len(new.words[-1].text))
        yield Tension("option", f"{new.text}, not {old.text}", signals | _traits("old", old) | _traits("new", new))


def _matter(fact: Side, deed: Side, options: set[str]) -> Signals:
    """What the two share beside the options, since naming the rival says nothing of what it is wanted for."""
    matter = [word for word in fact.whole.words if word.key not in options and not word.is_verb]
    subject = [word for word in matter if fact.own.holds(word) or word in fact.position.heading]
    return {
        f"{name} {where}": min(sum(weight(word) * bag.touches(word) for word in words), 1)
        for name, words in (("matter", matter), ("its subject", subject))
        for where, bag in (("is pledged", deed.pledged), ("is talked of", deed.whole))
    }


@lru_cache(maxsize=4096)
def _chosen(fact: Side) -> list[Option]:
    """What it may have chosen, the likeliest first. After "they get it", that was said just before."""
    heading, colon, _ = fact.position.text.partition(": ")
    clauses = [each for each in fact.position.clauses if not (colon and each.text in heading)]
    own = _options(clauses, _NOTHING, fact.around)
    if not any(each.is_name for each in own):
        at = max(
            (
                at
                for at, each in enumerate(fact.position.nearby)
                if any(one.words and set(one.words[-1:]) <= set(each.words) for one in clauses)
            ),
            default=len(fact.position.nearby),
        )
        before = [each for each in _options(fact.position.nearby[:at][::-1], _NOTHING, _NOTHING) if each.is_name]
        own = [*own[:2], *before[:1]] if any(each.is_firm for each in own) else [*before[:1], *own[:2]]
    return own[:MOST_CHOSEN]


def _options(clauses: Sequence[Clause], other: Bag, earlier: Bag) -> list[Option]:
    found: dict[str, Option] = {}
    for clause in clauses:
        said = {*clause.words, *(word for choice in clause.choices for word in choice.words)}
        nouns = sorted(
            (word for word in said if not (word.is_verb or _is_person(word))), key=lambda word: (word.start, word.key)
        )
        for _, group in groupby(nouns, key=lambda word: word.phrase):
            phrase = tuple(group)
            words = tuple(word for word in phrase if not _is_said(word, other))
            choice = next((each for each in clause.choices if each.words[0] in words), None)
            is_kept = any(word.is_name and word not in words for word in phrase) and not choice
            is_marked = any(word.is_name or (word.weight == 1 and _may_be_chosen(word, earlier)) for word in words)
            is_plain = not choice and not is_marked
            if words and not is_kept and not is_plain:
                found[words[0].key] = Option(words, phrase, clause, choice)
    ranked = sorted(found.values(), key=_promise, reverse=True)
    # A plain noun is the option only where nothing better is named.
    return ([each for each in ranked if each.is_name or each.is_firm] or ranked)[:MOST]


def _promise(option: Option) -> float:
    is_topic = option.words[0].marker in _TOPICAL
    rarity = max(rarity_of(word.text) for word in option.words)
    return option.is_firm + option.is_name + bool(option.role) / 2 + rarity - is_topic


def _is_name(word: Word) -> bool:
    """Korean has no capitals, but a noun that is long, or in no table, is mostly a name."""
    if word.is_name or word.text.isascii() or word.is_common:
        return word.is_name
    return len(word.text) >= LONG_NOUN or (len(word.text) > 1 and rarity_of(word.text) == 1)


def _is_person(word: Word) -> bool:
    return word.is_name and word.text.lower().removesuffix("'s").removesuffix("’s") in vocabulary().given_names


def _may_be_chosen(word: Word, earlier: Bag) -> bool:
    """Korean has no capitals, so any uncommon noun may be a name."""
    return word.marker in _ROLES or (not word.is_common if not word.text.isascii() else bool(earlier.holds(word)))


def _is_said(word: Word, other: Bag) -> bool:
    """Names that only look alike, as "Hall A" and "Hall B" do, are two."""
    if not word.is_name and word.text.isascii():
        return other.holds(word) > 0
    shorter = (each.text for each in other.words if not each.text.isascii() and len(each.text) > 1)
    return other.holds(word) == 1 or any(word.text.startswith(each) or each.startswith(word.text) for each in shorter)


def _share_a_head(old: Option, new: Option) -> bool:
    if old.choice and new.choice and old.choice.head and old.choice.head == new.choice.head:
        return True
    one, other = old.phrase[-1], new.phrase[-1]
    return one.key == other.key or (not one.text.isascii() and one.text[-1] == other.text[-1])


def _traits(side: str, option: Option) -> Signals:
    traits = {
        "name": option.is_name,
        "firm": option.is_firm,
        "choice": option.choice is not None,
        "common": all(word.is_common for word in option.words),
        "place": option.family == PLACE,
        "supplier": option.family in {FIRM, NAME},
        "purpose": option.words[0].marker in _TOPICAL,
        "unlisted": any(rarity_of(word.text) == 1 for word in option.words),
        "rarity": max(rarity_of(word.text) for word in option.words),
        "modifier": option.phrase[-1] not in option.words,
        "aside": option.clause.is_aside,
        option.role or "no role": True,
    }
    return {f"{side} {name}": value for name, value in traits.items()}
