"""Gathers the remarks about one item into a strand: the request, its answer, a later date, the recap."""

import math
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from aftermeet_agents.language.dates import When
from aftermeet_agents.meeting.builtin.acts import Scene, Task
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.languages import GRAMMARS, READERS
from aftermeet_agents.meeting.builtin.networks import Network, Table
from aftermeet_agents.meeting.builtin.roles import ROLES, STATES, TASK, TOUCHES, Hearing, column, is_listed
from aftermeet_agents.meeting.builtin.threads import STATING, Remark, Role

ITEM_ROLES = tuple(role for role in ROLES if role not in (Role.DECISION, Role.OPEN))

WORTH_HEARING = 0.12
WORTH_FOLLOWING = 0.08
LINKED = 0.35
LINKED_ANSWER = 0.2
"""Lower, since a remark that can begin nothing must belong somewhere."""
ALSO_ANSWERED = 0.6
_RECENT, _REMEMBERED = 8, 6
"""How many strands a remark is compared with, as the latest and for each of its words. This keeps the work linear."""
_MOST_SHARING = 8
_MAY_STATE = 0.15
_REFERRING = (Role.WHEN, Role.CANCEL, Role.RECAP, Role.REFUSE)


@dataclass(frozen=True, eq=False)
class Mention:
    remark: Remark
    chances: Table
    terms: frozenset[str]
    """All the words of its clause; the task's own are in `remark.part.task`."""
    place: int
    """Among the parts of its sentence."""
    listed: bool
    cue: float
    work: Task | None
    """The work that it would name if it stated a task, whatever role it seems to play."""

    @cached_property
    def names_work(self) -> bool:
        return bool(self.work and self.work.terms and not self.work.points_back)

    @property
    def is_about_own(self) -> bool:
        """It takes on work with something of the speaker's: "I'll send my timesheet"."""
        own = READERS[self.remark.sentence.language].own_words
        return self.remark.role is Role.COMMIT and not own.isdisjoint(self.remark.part.clause.plain.split())

    @cached_property
    def index(self) -> int:
        return self.remark.sentence.index

    @cached_property
    def opens(self) -> float:
        """The chance that it can begin a strand."""
        return float(max(self.chances[STATES], self.chances[TASK], self.chances[column(Role.RECAP)]))


@dataclass(eq=False)
class Strand:
    """A thread in the making, with the chances behind it."""

    chances: Table
    """The highest of its mentions', each weighed by how surely it belongs."""
    mentions: list[Mention] = field(default_factory=list)
    certainties: list[float] = field(default_factory=list)
    terms: set[str] = field(default_factory=set)
    task_terms: set[str] = field(default_factory=set)
    verbs: set[str] = field(default_factory=set)
    days: set[object] = field(default_factory=set)
    speakers: set[str | None] = field(default_factory=set)
    person: str | None = None
    """Whoever it was last put to, or taken by."""

    @property
    def names_work(self) -> bool:
        return any(mention.names_work and mention.opens >= _MAY_STATE for mention in self.mentions)

    @property
    def has_own_verb(self) -> bool:
        """Someone takes on or is asked a definite act, even if its object is "it"."""
        stating = (mention for mention in self.mentions if mention.remark.role in STATING)
        return any(each.work and each.work.verb and each.cue >= 0.5 for each in stating)

    def is_anothers(self, mention: Mention) -> bool:
        """Two people who each send their own timesheet have two tasks, however alike they sound."""
        speaker = mention.remark.sentence.speaker
        return mention.is_about_own and any(
            each.is_about_own and each.remark.sentence.speaker != speaker for each in self.mentions
        )

    def absorb(self, other: "Strand", certainty: float) -> None:
        for mention, own in zip(other.mentions, other.certainties, strict=True):
            if mention not in self.mentions:
                self.add(mention, min(own, certainty))
        pairs = sorted(
            zip(self.mentions, self.certainties, strict=True), key=lambda pair: (pair[0].index, pair[0].place)
        )
        self.mentions, self.certainties = [pair[0] for pair in pairs], [pair[1] for pair in pairs]

    def add(self, mention: Mention, certainty: float) -> None:
        part, speaker = mention.remark.part, mention.remark.sentence.speaker
        self.mentions.append(mention)
        self.certainties.append(certainty)
        self.chances = np.maximum(self.chances, mention.chances * min(1.0, certainty + 0.25))
        self.terms |= mention.terms
        self.days |= {when.day for when in part.clause.dates if when.day}
        self.speakers.add(speaker)
        if part.task:
            self.task_terms |= part.task.terms
            self.verbs.add(part.task.verb)
        takes = mention.remark.role is Role.COMMIT or (mention.remark.role is Role.ACCEPT and not self.person)
        self.person = (speaker if takes else part.person) or self.person


Judge = Callable[[Mention, Sequence[Strand], Table], Sequence[float]]
"""The chance that a mention belongs to each strand, given a row of evidence for each."""


def by_network(network: Network) -> Judge:
    """The network's chances, held to two things that it does not learn surely enough from so few meetings."""

    def judge(mention: Mention, strands: Sequence[Strand], rows: Table) -> list[float]:
        chances = [
            0.0 if _is_other_work(mention, strand) else chance
            for strand, chance in zip(strands, network(rows)[:, 0].tolist(), strict=True)
        ]
        # A remark that names an item is about that one, not about the latest.
        named = [bool(mention.terms & strand.task_terms) and strand.chances[STATES] > 0.5 for strand in strands]
        if mention.remark.role in _REFERRING and any(named):
            return [
                min(1.0, chance + 0.35) if is_named else chance / 2
                for chance, is_named in zip(chances, named, strict=True)
            ]
        return chances

    return judge


def _is_other_work(mention: Mention, strand: Strand) -> bool:
    if mention.remark.role is Role.ACCEPT and strand.chances[column(Role.MEETING)] > 0.8:
        # "Yes, and I'll order the snacks" accepts the meeting with its yes alone.
        return mention.names_work and mention.cue >= 0.6 and not mention.terms & strand.terms
    if not (mention.work and mention.names_work and strand.names_work) or mention.remark.role not in STATING:
        return False
    if mention.index == strand.mentions[0].index:
        return True
    is_taken = any(each.remark.role in (Role.COMMIT, Role.ACCEPT, Role.GIVE) for each in strand.mentions)
    is_timing = mention.remark.role is Role.MEETING or mention.work.verb in strand.verbs
    return is_taken and mention.cue >= 0.5 and not is_timing and not mention.terms & strand.terms


def stating_role(chances: Table) -> Role:
    return max(sorted(STATING), key=lambda role: float(chances[column(role)]))


def mentions_of(hearing: Hearing, chances: Table) -> Iterator[Mention]:
    columns = [column(role) for role in ITEM_ROLES]
    for at in np.flatnonzero(chances[:, [TOUCHES, STATES, TASK]].max(axis=1) >= WORTH_HEARING).tolist():
        sentence, row = hearing.talk.sentences[at], chances[at]
        stating = sum(row[column(role)] for role in STATING)
        role: Role = ITEM_ROLES[int(row[columns].argmax())]
        if role not in STATING and max(stating, row[TASK] - row[column(Role.RECAP)]) > row[column(role)]:
            role = stating_role(row)
        grammar, scene = GRAMMARS[sentence.language], hearing.scenes[at] or Scene(hearing.talk.cast)
        parts = grammar.parts(sentence, scene, role)
        as_stated = None if role in STATING or parts[1:] else grammar.parts(sentence, scene, stating_role(row))[0].task
        for place, part in enumerate(parts):
            terms = hearing.terms[at] if len(parts) == 1 else READERS[sentence.language].terms(part.clause.text)
            yield Mention(
                Remark(role, part),
                row,
                terms,
                place,
                is_listed(hearing, at),
                hearing.cues[at, -1],
                as_stated or part.task,
            )


def link(hearing: Hearing, mentions: Sequence[Mention], judge: Judge) -> list[Strand]:
    strands: list[Strand] = []
    recent: deque[Strand] = deque(maxlen=_RECENT)
    by_term: dict[str, deque[Strand]] = {}
    pairs = _Pairs(hearing)
    for mention in mentions:
        sharing = Counter(strand for term in sorted(mention.terms) for strand in by_term.get(term, ()))
        candidates = list(dict.fromkeys([*reversed(recent), *dict(sharing.most_common(_MOST_SHARING))]))
        if mention.is_about_own:
            candidates = [strand for strand in candidates if not strand.is_anothers(mention)]
        homes: list[tuple[Strand, float]] = []
        if candidates:
            chances = judge(mention, candidates, pairs.rows(mention, candidates))
            best, *others = sorted(zip(candidates, chances, strict=True), key=lambda pair: -pair[1])
            homes = [best] if best[1] >= (LINKED if mention.opens >= _MAY_STATE else LINKED_ANSWER) else []
            if mention.remark.role is Role.ACCEPT:
                homes += [pair for pair in others if pair[1] >= ALSO_ANSWERED]
        if not homes and mention.opens >= WORTH_FOLLOWING:
            strands.append(Strand(mention.chances))
            homes = [(strands[-1], 1.0)]
        for strand, certainty in homes:
            strand.add(mention, certainty)
            for queue in (recent, *(by_term.setdefault(term, deque(maxlen=_REMEMBERED)) for term in mention.terms)):
                if strand in queue:
                    queue.remove(strand)
                queue.append(strand)
    return strands


class _Pairs:
    """The evidence that a mention and a strand are about the same item."""

    def __init__(self, hearing: Hearing) -> None:
        self._hearing = hearing
        self._cast: Cast = hearing.talk.cast
        counts = Counter(term for terms in hearing.terms for term in terms)
        # A word that the meeting uses all the time ties nothing together.
        self._weights = defaultdict(lambda: 1.0, {term: min(1.0, 4 / (count + 1)) for term, count in counts.items()})

    def rows(self, mention: Mention, strands: Sequence[Strand]) -> Table:
        part, sentence = mention.remark.part, mention.remark.sentence
        task, lead_in = part.task, self._hearing.terms[mention.index - 1] if mention.index else frozenset()
        days = {when.day for when in part.clause.dates if when.day}
        person = sentence.speaker if mention.remark.role is Role.COMMIT else part.person
        own = [
            *mention.chances.tolist(),
            *self._hearing.cues[mention.index].tolist(),
            *(bool(task), bool(task and task.points_back), bool(task and task.generic), bool(days), bool(part.person)),
            *(sentence.is_question, mention.place > 0, min(len(mention.terms), 8) / 4, mention.listed),
            min(len(task.terms), 4) / 2 if task else 0,
            mention.names_work,
            min(self._weight(mention.work.terms), 3) / 2 if mention.work else 0,
        ]
        shared = [self._weight(mention.terms & strand.terms) for strand in strands]
        most_shared, whole, terms = max(shared), self._weight(mention.terms), task.terms if task else frozenset()
        days_near = {when.day for at in (-1, 0) for when in self._whens(mention.index + at)}
        rows, stronger_since = [], 0.0
        for strand, weight in zip(strands, shared, strict=True):
            first, last = strand.mentions[0], strand.mentions[-1]
            distance, last_sentence = mention.index - last.index, last.remark.sentence
            is_theirs = self._is(strand.person, sentence.speaker)
            rows.append(
                [
                    *(math.log1p(distance) / 2, distance == 0, distance == 1, distance <= 3, min(stronger_since, 3)),
                    *(math.log1p(sentence.turn - last_sentence.turn) / 2, sentence.turn == last_sentence.turn),
                    *(min(weight, 3), weight > 0, weight > 0 and weight == most_shared, min(most_shared - weight, 2)),
                    weight / (whole + 0.5) * 2,
                    len(terms & strand.task_terms) / max(len(terms), 1),
                    len(terms & strand.task_terms) / max(min(len(strand.task_terms), 6), 1),
                    min(self._weight(terms & strand.terms), 2),
                    min(self._weight(mention.terms & strand.task_terms), 2),
                    min(self._weight(terms - strand.terms), 3) / 2,
                    min(self._weight(lead_in & strand.terms), 2) * (distance > 1),
                    bool(task and task.verb and task.verb in strand.verbs),
                    *(
                        bool(days & strand.days),
                        bool(days and strand.days and not days & strand.days),
                        bool(strand.days),
                    ),
                    sentence.speaker == first.remark.sentence.speaker,
                    sentence.speaker == last_sentence.speaker,
                    *(sentence.speaker in strand.speakers, is_theirs, bool(strand.person) and not is_theirs),
                    self._is(strand.person, person),
                    bool(person and strand.person and not self._is(strand.person, person)),
                    *(last_sentence.is_question, min(len(strand.mentions), 4) / 2, not strand.task_terms),
                    *(first.names_work, bool(mention.work and mention.work.terms & strand.terms)),
                    bool(strand.days & days_near),
                ]
            )
            stronger_since += float(strand.chances[STATES])
        tables = (
            np.broadcast_to(np.array(own, np.float32), (len(strands), len(own))),
            np.array([strand.chances for strand in strands])[:, : TASK + 1],
            np.array([strand.mentions[-1].chances for strand in strands])[:, : len(ITEM_ROLES)],
            np.array(rows, np.float32),
        )
        return np.concatenate(tables, axis=1, dtype=np.float32)

    def _whens(self, at: int) -> list[When]:
        return self._hearing.talk.sentences[max(at, 0)].whens

    def _weight(self, terms: frozenset[str] | set[str]) -> float:
        return math.fsum(map(self._weights.__getitem__, terms)) if terms else 0.0

    def _is(self, one: str | None, other: str | None) -> bool:
        return bool(one and other and (one == other or self._cast.same(one, other)))
