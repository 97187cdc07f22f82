"""Judges each strand once the meeting is over: does it stand, and is it a task or a meeting?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from aftermeet_agents.domain.analysis import Finding
from aftermeet_agents.meeting.builtin.evidence import MOTION, REPORTED, UNREAL
from aftermeet_agents.meeting.builtin.languages import READERS
from aftermeet_agents.meeting.builtin.linking import ITEM_ROLES, Mention, Strand, stating_role
from aftermeet_agents.meeting.builtin.networks import Network, Table, logit
from aftermeet_agents.meeting.builtin.outcome import outcome
from aftermeet_agents.meeting.builtin.passages import passage
from aftermeet_agents.meeting.builtin.roles import MINUTED_TASK, STATES, TASK, TOUCHES, Hearing, column
from aftermeet_agents.meeting.builtin.threads import STATING, Remark, Role, Thread

CONFIDENT, CONFIDENT_IF_LONG = 0.43, 0.49
"""From here a finding is an action. A long discussion has more that only sounds like one."""
POSSIBLE = 0.22
"""From here it is a suggestion."""
CERTAIN = 0.7
SAME_POINT = 3
LONG_DISCUSSION = 150
"""In sentences."""
_GOES_ON = 0.25
_SURELY_SAID = 0.25
"""A remark that is less likely than this to be about any item gives no owner, date or quote."""
_LONGEST_THREAD = 12


@dataclass(frozen=True)
class Verdict:
    thread: Thread
    stands: float

    @property
    def at(self) -> int:
        """The sentence that first states it."""
        remarks = self.thread.remarks
        return next((remark for remark in remarks if remark.role in STATING), remarks[0]).sentence.index


def _best(strand: Strand) -> Mention:
    """The mention that most surely states the item."""
    return max(
        strand.mentions, key=lambda each: each.opens + 0.5 * each.names_work * min(1.0, 2 * each.cue + each.opens)
    )


def thread_of(strand: Strand, is_meeting: bool) -> Thread:
    best = _best(strand)
    opened = next(
        m
        for m in strand.mentions
        if m is best or (m.opens >= min(0.5, best.opens * 0.6) and (m.names_work or is_meeting or not best.names_work))
    )
    kept = [
        m
        for m in strand.mentions
        if m is opened or (m.index >= opened.index and (m is best or m.chances[TOUCHES] >= _SURELY_SAID))
    ]
    remarks = [mention.remark for mention in kept]
    if len(remarks) > _LONGEST_THREAD:
        remarks = remarks[: _LONGEST_THREAD // 2] + remarks[-_LONGEST_THREAD // 2 :]
    if remarks[0].role not in STATING | {Role.RECAP}:
        role = Role.COMMIT if remarks[0].role is Role.ACCEPT else stating_role(opened.chances)
        remarks[0] = Remark(role, replace(remarks[0].part, task=opened.work))
    return Thread(remarks, is_meeting)


def strand_rows(hearing: Hearing, strands: Sequence[Strand]) -> Table:
    rows, stated = [], dict[str, float]()
    for strand in strands:
        best = _best(strand)
        parts = [mention.remark.part for mention in strand.mentions]
        tasks = [part.task for part in parts if part.task]
        dates = [when for part in parts for when in part.clause.dates]
        today, task = best.remark.sentence.reference.date(), best.remark.part.task
        last = strand.mentions[-1].chances[: len(ITEM_ROLES)] * strand.certainties[-1] * (len(parts) > 1)
        repeated = sum(stated.get(term, 0) for term in sorted(strand.task_terms)) / max(len(strand.task_terms), 1)
        rows.append(
            [
                *strand.chances.tolist(),
                *best.chances[: len(ITEM_ROLES)].tolist(),
                *last.tolist(),
                *(logit(strand.chances[at]) for at in (STATES, TOUCHES, TASK)),
                *np.clip(hearing.logits[best.index, [STATES, TASK, MINUTED_TASK]] / 4, -2, 2).tolist(),
                *hearing.habits[best.index].tolist(),
                *hearing.cues[[mention.index for mention in strand.mentions]].max(axis=0).tolist(),
                *(hearing.lengths[best.index], best.place > 0),
                *(min(sum(strand.certainties), 5) / 2, min(len(strand.speakers), 3) / 2, _refused(strand), repeated),
                *(bool(dates), any(when.time for when in dates), any(when.day and when.day > today for when in dates)),
                *(
                    bool(strand.person),
                    bool(tasks),
                    all(each.points_back for each in tasks),
                    bool(task and task.generic),
                ),
                *(min(len(strand.task_terms), 6) / 3, best.remark.sentence.is_question),
                *(best.names_work, strand.names_work, strand.has_own_verb, best.cue, _is_reported(hearing, best.index)),
            ]
        )
        stated.update({term: max(stated.get(term, 0), best.opens) for term in strand.task_terms})
    return np.array(rows, np.float32)


def judge(hearing: Hearing, strands: Sequence[Strand], network: Network) -> Iterator[Verdict]:
    for strand, (stands, is_meeting) in zip(
        strands, network(strand_rows(hearing, strands)) if strands else (), strict=True
    ):
        listed = next((mention for mention in strand.mentions if mention.listed), None)
        if listed:
            yield Verdict(thread_of(strand, listed.remark.role is Role.MEETING or is_meeting > 0.9), 1)
        else:
            yield Verdict(thread_of(strand, bool(is_meeting > 0.5)), min(float(stands), _ceiling(hearing, strand)))


def _ceiling(hearing: Hearing, strand: Strand) -> float:
    """What plain words rule out, however much the rest sounds like a task."""
    if strand.chances[column(Role.CANCEL)] > 0.6 and _refused(strand) > 0.45:
        return 0
    is_idle = all(hearing.cues[mention.index, UNREAL] for mention in strand.mentions)
    is_hearsay = all(hearing.cues[each.index, REPORTED] and not each.cue for each in strand.mentions)
    is_only_decided = (
        strand.chances[column(Role.DECISION)] > 0.5
        and hearing.cues[strand.mentions[0].index, MOTION]
        and not strand.mentions[2:]
    )
    return POSSIBLE if is_idle or is_hearsay or is_only_decided else 1


def findings(hearing: Hearing, chances: Table, verdicts: Sequence[Verdict]) -> Iterator[Finding]:
    reported = [(verdict, outcome(verdict.thread, hearing.talk)) for verdict in verdicts if verdict.stands >= POSSIBLE]
    is_long = len(chances) > LONG_DISCUSSION
    strongest = np.zeros(len(chances), np.float32)
    for verdict, finding in reported:
        strongest[verdict.at] = max(strongest[verdict.at], verdict.stands * finding.confident)
    for verdict, finding in reported:
        if not finding.title:
            continue
        # In a long discussion, a doubtful task beside a surer one is mostly that one in other words.
        reach = SAME_POINT if verdict.stands < CERTAIN and is_long else 0
        is_echo = reach and strongest[max(0, verdict.at - reach) : verdict.at + reach + 1].max() > verdict.stands + 1e-6
        sentence = hearing.talk.sentences[verdict.at]
        about = READERS[sentence.language].terms(finding.title)
        quote = passage(hearing, sentence, finding.quote, about, partial(_goes_on, chances, strongest, verdict.at))
        yield finding.but(
            quote=quote,
            related_quotes=tuple(other for other in finding.related_quotes if other.text not in quote.text),
            confident=finding.confident
            and verdict.stands >= (CONFIDENT_IF_LONG if is_long else CONFIDENT)
            and not is_echo,
        )


def _goes_on(chances: Table, strongest: Table, at: int, other: int) -> bool:
    """More of the same task, and neither another card nor a later answer."""
    row = chances[other]
    is_answer = row[TOUCHES] - row[STATES] > 0.3
    return bool(_GOES_ON * chances[at, TASK] <= row[TASK] and strongest[other] < CERTAIN and not is_answer)


def _is_reported(hearing: Hearing, at: int) -> bool:
    """Words of quoting in this sentence, or in the same speaker's one before."""
    sentences = hearing.talk.sentences
    return any(
        hearing.cues[each, REPORTED]
        for each in (at - 1, at)
        if each >= 0 and sentences[each].turn == sentences[at].turn
    )


def _refused(strand: Strand) -> float:
    """The chance that it was last turned down or called off, and not taken up since."""
    refused = 0.0
    for mention, certainty in zip(strand.mentions[1:], strand.certainties[1:], strict=True):
        chances = mention.chances
        revived = sum(chances[column(role)] for role in (Role.ACCEPT, Role.COMMIT, Role.GIVE, Role.RECAP, Role.WHEN))
        refused *= 1 - min(float(revived), 1) * certainty
        refused = max(refused, float(chances[column(Role.REFUSE)] + chances[column(Role.CANCEL)]) * certainty)
    return refused
