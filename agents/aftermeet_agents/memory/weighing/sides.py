"""One side of a comparison as bags of words: what it says itself, and the talk around it."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise

from rapidfuzz import fuzz

from aftermeet_agents.meeting.builtin.korean.lexicon import VERBAL_NOUNS
from aftermeet_agents.memory.comparing.clauses import Clause, clauses_in, sentences_in
from aftermeet_agents.memory.comparing.cues import says
from aftermeet_agents.memory.comparing.phrases import Word, words_in
from aftermeet_agents.memory.comparing.position import Position
from aftermeet_agents.memory.comparing.vocabulary import stem
from aftermeet_agents.memory.weighing.usage import fields_of
from aftermeet_agents.policy.cues import says as says_in_policy

PARTLY = 0.6
"""What a shared root or pair of syllables counts for."""
VERB = 0.6
ROOT = 5
WORD = "word"
"""It begins the name of a signal that is only one word's presence."""

Signals = dict[str, float]


@dataclass(frozen=True)
class Tension:
    """One way in which an action might go against a fact."""

    kind: str
    reason: str
    signals: Signals = field(default_factory=dict)


class Bag:
    def __init__(self, words: Iterable[Word]) -> None:
        said = list(words)
        self.words = list({word.key: word for word in said}.values())
        self._keys = {word.key for word in said}
        self._kinds = {kind for word in said for kind in word.kinds}
        self._pieces = set[str]().union(*[_pieces(word.text) for word in said])

    @cached_property
    def fields(self) -> frozenset[int]:
        return frozenset().union(*(fields_of(word.text) for word in self.words))

    def touches(self, word: Word) -> float:
        """It holds the word, or one of the same field."""
        return self.holds(word) or PARTLY * (not self.fields.isdisjoint(fields_of(word.text)))

    def holds(self, word: Word) -> float:
        if word.key in self._keys:
            return 1
        is_akin = word.key in self._kinds or (word.kinds and not self._keys.isdisjoint(word.kinds))
        return PARTLY if is_akin or not self._pieces.isdisjoint(_pieces(word.text)) else 0

    def amount(self, words: Iterable[Word]) -> float:
        """How much of `words` it holds, by weight."""
        return sum([weight(word) * held for word in words if (held := self.holds(word))])

    def share(self, words: Iterable[Word]) -> float:
        each = {word.key: word for word in words}.values()
        return self.amount(each) / sum(map(weight, each)) if each else 0


def weight(word: Word) -> float:
    return min(word.weight, VERB) if word.is_verb else word.weight


@lru_cache(maxsize=50_000)
def _pieces(text: str) -> frozenset[str]:
    if text.isascii():
        return frozenset(stem(part)[:ROOT] for part in text.partition("'")[0].split() if len(part) > 2)
    return frozenset(text[at : at + 2] for at in range(len(text) - 1))


def neighbours(clause: str, start: int, end: int) -> Signals:
    """The words next to a value, which say what part it plays. In Korean, its particle and the next roots."""
    before, after = clause[:start].lower().split(), re.findall(r"^\w*|\w+", clause[end:].lower())
    if clause.isascii():
        found = [f"after {' '.join(before[-1:])}", f"after {' '.join(before[-2:])}", f"before {''.join(after[1:2])}"]
    else:
        found = [
            f"with {after[0][:3]}",
            *(f"before {each[:2]}" for each in after[1:4]),
        ]
    return {f"{WORD} {each}": 1 for each in found}


def words_of(clauses: Iterable[Clause]) -> Iterator[Word]:
    """With those that are ruled out."""
    for clause in clauses:
        yield from clause.words
        yield from (word for ban in clause.bans for word in ban.words)


class Side:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.own = Bag(words_of(position.clauses))
        self.around = Bag(words_of(position.nearby))
        self.whole = Bag([*self.around.words, *self.own.words])
        self._cues: dict[tuple[str, bool], bool] = {}

    def says(self, cue: str, *, nearby: bool = False) -> bool:
        if (cue, nearby) not in self._cues:
            self._cues[cue, nearby] = says(cue, self.position.context if nearby else self.position.text)
        return self._cues[cue, nearby]

    @cached_property
    def rambles(self) -> bool:
        return self.says("faltering") or self.says("faltering", nearby=True)

    @cached_property
    def held(self) -> Bag:
        """Its own words that it does not rule out."""
        return Bag(self.position.words)

    @cached_property
    def faint(self) -> set[str]:
        """The words that are too general to be a subject, as "order" and "budget" are."""
        words = (
            word for each in sentences_in(f"{self.position.text}\n{self.position.context}") for word in words_in(each)
        )
        return {word.key for word in words if word.is_empty and len(word.key) > (3 if word.key.isascii() else 1)}

    @cached_property
    def fields(self) -> tuple[frozenset[int], frozenset[int]]:
        """Of every word of its own, however general, and of the talk too."""
        own, around = (
            frozenset().union(*(fields_of(word.text) for each in sentences_in(text) for word in words_in(each)))
            for text in (self.position.text, self.position.context)
        )
        return own, own | around

    @cached_property
    def title(self) -> list[Clause]:
        """The clauses of its first line."""
        first = self.position.text.partition("\n")[0]
        return [clause for clause in self.position.clauses if clause.text in first]

    @cached_property
    def pledges(self) -> list[str]:
        """The sentences in which somebody takes it on, without those that lead up to them."""
        title, _, said = self.position.text.partition("\n")
        sentences = sentences_in(f"{said}\n{self.position.typed}")
        found = [each for each in sentences if says("promise", each) or says_in_policy("going_ahead", each)]
        return found or [title, *sentences]

    @cached_property
    def pledge(self) -> list[Clause]:
        return [clause for clause in self.position.clauses if any(clause.text in each for each in self.pledges)]

    @cached_property
    def pledged(self) -> Bag:
        return Bag(words_of([*self.title, *self.pledge]))

    @cached_property
    def close(self) -> list[Clause]:
        return [clause for clause in self.position.nearby if clause.text in self.position.close]

    @cached_property
    def near(self) -> Bag:
        return Bag([*words_of(self.close), *self.own.words])

    @cached_property
    def wording(self) -> Signals:
        """Its verbs, which say whether it carries a thing out or only tidies up after it."""
        verbs = (word.key for word in self.pledged.words if word.is_verb or word.key in VERBAL_NOUNS)
        title = self.position.text.partition("\n")[0].lower().split()
        named = title[:1] if "".join(title).isascii() else title[-1:]
        return {f"{WORD} {each}": 1 for each in (*verbs, *(f"titled {word}" for word in named))}

    def places(self, holds: Callable[[Clause], bool]) -> Signals:
        """Where a value is said."""
        titled, pledged, own = (any(map(holds, part)) for part in (self.title, self.pledge, self.position.clauses))
        close = not own and any(map(holds, self.close))
        return {
            "in the title": titled,
            "in the pledge": pledged,
            "leads up": own and not pledged,
            "borrowed": not own,
            "far off": not own and not close,
            "aside": all(
                clause.is_aside for clause in (*self.position.clauses, *self.position.nearby) if holds(clause)
            ),
        }

    @cached_property
    def halves(self) -> tuple[list[str], list[str]]:
        """The sentences that lead up to a fact's quote, and those that follow it."""
        said, quote = sentences_in(self.position.context), self.position.close or self.position.text
        at = max(range(len(said)), key=lambda at: (fuzz.ratio(said[at], quote), at), default=0)
        return said[:at], said[at + 1 :]

    @cached_property
    def before(self) -> Bag:
        return Bag(word for each in self.halves[0] for word in words_in(each) if not word.is_empty)

    @cached_property
    def sequel(self) -> list[Clause]:
        """What follows a fact may revise it, or give another case its own value."""
        return [clause for each in self.halves[1] for clause in clauses_in(each, self.position.reference)]

    @cached_property
    def afterthoughts(self) -> list[tuple[list[Word], bool]]:
        """What is first named after it, as in "And photographers?", and whether the answer took that in."""
        after = self.halves[1]
        return [
            (
                [
                    word
                    for word in words_in(said)
                    if not (word.is_empty or self.own.holds(word) or self.before.holds(word))
                ],
                says("taking_in", f"{said}\n{answer * said.endswith('?')}") and not says("apart", answer),
            )
            for said, answer in zip(after, [*after[1:], ""], strict=False)
        ]

    @cached_property
    def lending(self) -> list[Clause]:
        """The talk that may give it a value. What another task promises is that task's."""
        return [clause for clause in self.position.nearby if not says("promise", clause.text)]

    @cached_property
    def compounds(self) -> set[tuple[str, str]]:
        """Each pair of neighbours in a phrase, as "summer party"."""
        clauses = (*self.position.clauses, *self.position.nearby)
        runs = [run for clause in clauses for run in (clause.words, *(ban.words for ban in clause.bans))]
        return {
            (first.key, second.key) for run in runs for first, second in pairwise(run) if first.phrase == second.phrase
        }

    @cached_property
    def is_negative(self) -> bool:
        return any(not ban.is_left for ban in self.position.bans) and not self.will_not_stop

    @cached_property
    def will_not_stop(self) -> bool:
        return any(
            says("denial", each.text) and says("stopping", each.text) and not each.bans
            for each in self.position.clauses
        )


@lru_cache(maxsize=4096)
def side_of(position: Position) -> Side:
    return Side(position)
