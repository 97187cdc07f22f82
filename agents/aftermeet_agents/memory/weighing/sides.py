"""One side of a comparison as bags of words: what it says itself, and the talk around it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise

from aftermeet_agents.memory.comparing.clauses import Clause, sentences_in
from aftermeet_agents.memory.comparing.cues import says
from aftermeet_agents.memory.comparing.phrases import Word, words_in
from aftermeet_agents.memory.comparing.position import Position
from aftermeet_agents.memory.comparing.vocabulary import stem

PARTLY = 0.6
"""What a shared root or pair of syllables counts for."""
VERB = 0.6
ROOT = 5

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

    def holds(self, word: Word) -> float:
        if word.key in self._keys:
            return 1
        is_akin = word.key in self._kinds or not self._keys.isdisjoint(word.kinds)
        return PARTLY if is_akin or not self._pieces.isdisjoint(_pieces(word.text)) else 0

    def amount(self, words: Iterable[Word]) -> float:
        """How much of `words` it holds, by weight."""
        return sum([weight(word) * held for word in words if (held := self.holds(word))])

    def share(self, words: Iterable[Word]) -> float:
        each = {word.key: word for word in words}.values()
        return self.amount(each) / sum(map(weight, each)) if each else 0


def weight(word: Word) -> float:
    return min(word.weight, VERB if word.is_verb else 1)


@lru_cache(maxsize=50_000)
def _pieces(text: str) -> frozenset[str]:
    if text.isascii():
        return frozenset(stem(part)[:ROOT] for part in text.partition("'")[0].split() if len(part) > 2)
    return frozenset(text[at : at + 2] for at in range(len(text) - 1))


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
    def title(self) -> list[Clause]:
        """The clauses of its first line."""
        first = self.position.text.partition("\n")[0]
        return [clause for clause in self.position.clauses if clause.text in first]

    @cached_property
    def side_questions(self) -> list[tuple[list[Word], bool]]:
        """What was asked about after it, as in "And photographers?", and whether the answer took that in."""
        said = sentences_in(self.position.context)
        shares = [Bag(words_in(each)).amount(self.own.words) - each.endswith("?") for each in said]
        after = said[max(range(len(said)), key=lambda at: (shares[at], at), default=0) + 1 :]
        return [
            (
                [word for word in words_in(question) if not word.is_empty and not self.own.holds(word)],
                says("taking_in", f"{question}\n{answer}") and not says("apart", answer),
            )
            for question, answer in zip(after, [*after[1:], ""], strict=False)
            if question.endswith("?")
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
        return any(not ban.is_left for ban in self.position.bans)


@lru_cache(maxsize=4096)
def side_of(position: Position) -> Side:
    return Side(position)
