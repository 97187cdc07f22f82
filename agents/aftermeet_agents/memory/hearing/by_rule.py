"""Hears a passage with no model."""

from collections.abc import Sequence

from aftermeet_agents.domain.memory import Claim, Tie
from aftermeet_agents.memory.hearing.arguments import arguments
from aftermeet_agents.memory.hearing.arrangements import with_arrangements
from aftermeet_agents.memory.hearing.drafts import Draft
from aftermeet_agents.memory.hearing.highlights import highlights
from aftermeet_agents.memory.hearing.moves import Act
from aftermeet_agents.memory.hearing.passage import Passage
from aftermeet_agents.memory.hearing.positions import positions
from aftermeet_agents.memory.hearing.reasons import rationales
from aftermeet_agents.memory.hearing.remarks import remarks_in
from aftermeet_agents.memory.hearing.rivals import conflicts, named_options, tie_choices
from aftermeet_agents.memory.hearing.talk import Talk

_PUT = (Act.FLOAT, Act.SETTLE)


def claims_in(passage: Passage) -> list[Claim]:
    talk = Talk(remarks_in(passage.meeting))
    drafts = (highlights if talk.is_loose else positions)(talk, passage)
    drafts = drafts if talk.is_loose else with_arrangements(talk, drafts)
    drafts = sorted([*named_options(talk, drafts), *drafts], key=lambda draft: draft.at)
    tie_choices(talk, drafts)
    reasons = list(rationales(talk, drafts))
    drafts += [*reasons, *arguments(talk, drafts, reasons)]
    drafts += list(conflicts(talk, drafts))
    kept = sorted(_worth_keeping(drafts, talk, passage.first_line), key=lambda draft: draft.at)
    places = {draft: at for at, draft in enumerate(kept)}
    return [
        Claim(
            kind=draft.kind,
            text=draft.text[:1].upper() + draft.text[1:],
            quote=draft.remark.quote,
            confidence=draft.confidence,
            subject=draft.subject,
            context=talk.context(draft.remark),
            turned_down=draft.turned_down,
            ties=tuple(Tie(kind=kind, to=places[other]) for kind, other in draft.ties if other in places),
        )
        for draft in kept
    ]


def _worth_keeping(drafts: Sequence[Draft], talk: Talk, first_line: int) -> list[Draft]:
    """What was said or answered on the new lines, and whatever that is tied to."""
    tied = {other for draft in drafts for _, other in draft.ties}
    # An option that was only listed, and that nobody came back to, was never a proposal.
    drafts = [each for each in drafts if each.kind != "proposal" or each in tied or each.remark.move.act in _PUT]
    first = next((each.index for each in talk.remarks if each.sentence.lines[-1] >= first_line), len(talk.remarks))
    new = {draft for draft in drafts if max(draft.at, draft.settled_at) >= first}
    needed = new | {other for draft in new for _, other in draft.ties}
    return [draft for draft in drafts if draft in needed]
