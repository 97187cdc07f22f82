"""Holds a plan's intents against the facts: first by their words, and the likeliest pairs by the reader too."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from aftermeet_agents.domain.memory import Fact
from aftermeet_agents.language.excerpts import excerpt
from aftermeet_agents.memory.comparing import FactIndex, Position, position_of_fact
from aftermeet_agents.memory.comparing.clauses import sentences_in
from aftermeet_agents.memory.weighing.verdict import BAR, NEAREST, handicap, weigh
from aftermeet_agents.reading import Pair, Reading

MOST_READ = 6
NO_TENSION = -4.0
"""The words' score where they show no difference at all, and the least that it counts for."""
WORDS, READER, JOINT_BAR = 0.55, 0.59, 1.6
"""`python -m evals.memory_reading` prints them."""
SURE = 6.0
"""The reader is seldom surer, so a pair that would need more is not read."""
PLAIN, OBJECTION = 1.8, -2.0
"""What the words score so high stands, unless the reader's is so low."""
SOUND = -1.0
"""Below this score the difference that the words show may not be the one that matters."""
IN_OTHER_WORDS = "this seems to go against what was settled"


@dataclass(frozen=True, eq=False)
class Intent:
    """An action or a new decision."""

    position: Position
    told: Callable[[], str]
    """Gives it as the reader takes it, which few need."""


@dataclass(frozen=True, eq=False)
class Suspicion:
    intent: Intent
    fact: Fact
    score: float
    """The log odds that the words give."""
    reason: str
    has_run_out: bool = False
    """The reader has no calendar, so it is not asked then."""

    @property
    def pair(self) -> Pair:
        return _excerpt_of(self.fact), self.intent.told()

    def margin(self, read: float | None) -> float:
        if read is None:
            return self.score - BAR
        joint = WORDS * self.score + READER * read - JOINT_BAR
        return max(joint, self.score - PLAIN) if read > OBJECTION else joint


def suspicions_of(index: FactIndex, intent: Intent) -> Iterator[Suspicion]:
    for fact in index.closest(intent.position, NEAREST):
        if verdict := weigh(position_of_fact(fact), intent.position):
            reason = verdict.reason if verdict.score > SOUND else IN_OTHER_WORDS
            yield Suspicion(intent, fact, max(verdict.score, NO_TENSION), reason, verdict.has_run_out)
        else:
            yield Suspicion(intent, fact, NO_TENSION, IN_OTHER_WORDS)


def upheld(index: FactIndex, intents: Sequence[Intent], reading: Reading | None) -> list[Suspicion]:
    """The surest comes first."""
    found = sorted((each for intent in intents for each in suspicions_of(index, intent)), key=lambda each: -each.score)
    bar = handicap(len(index))
    undecided = [each for each in found if reading and not each.has_run_out and each.margin(SURE) > bar]
    pairs = {each: each.pair for each in undecided[:MOST_READ]}
    read = reading.of(pairs.values()) if reading else {}
    margins = [(each.margin(read.get(pairs[each]) if each in pairs else None), each) for each in found]
    return [each for margin, each in sorted(margins, key=lambda each: -each[0]) if margin > bar]


def _excerpt_of(fact: Fact) -> str:
    if fact.typed:
        return excerpt((), fact.typed, ())
    claim, quote = fact.citations[0].claim, fact.citations[0].quote.text
    before, _, after = claim.context.partition(quote)
    return excerpt(sentences_in(before), quote, sentences_in(after))
