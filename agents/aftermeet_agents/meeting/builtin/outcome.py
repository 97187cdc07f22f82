"""How a thread finally stood: its title, owner and date."""

from collections.abc import Sequence

from aftermeet_agents.domain.analysis import Finding
from aftermeet_agents.meeting.builtin.languages import GRAMMARS
from aftermeet_agents.meeting.builtin.threads import STATING, Remark, Role, Talk, Thread


def outcome(thread: Thread, talk: Talk) -> Finding:
    """`confident` is false when the title cannot stand alone."""
    origin = next((remark for remark in thread.remarks if remark.role in STATING), thread.remarks[0])
    task = GRAMMARS[origin.sentence.language].name(thread, talk)
    quote = origin.part.clause.quote()
    related = dict.fromkeys(remark.part.clause.quote() for remark in thread.remarks)
    dated = [remark for remark in thread.remarks if remark.role not in {Role.REFUSE, Role.CANCEL}]
    return Finding(
        kind="meeting" if thread.is_meeting else "todo",
        title=task.title,
        quote=quote,
        related_quotes=tuple(other for other in related if other != quote),
        owner=None if thread.is_meeting else _owner(thread.remarks, talk),
        write_to=task.write_to,
        message=task.message,
        when=tuple(dict.fromkeys(words for remark in dated for words in remark.part.clause.date_quotes())),
        confident=thread.is_meeting or not task.points_back,
    )


def _owner(remarks: Sequence[Remark], talk: Talk) -> str | None:
    owner = None
    for remark in remarks:
        speaker, person = remark.sentence.speaker, remark.part.person
        if remark.role is Role.COMMIT or (remark.role is Role.ACCEPT and not owner):
            owner = speaker or person
        elif remark.role is Role.REFUSE:
            owner = None
        elif person:
            owner = talk.cast.label(person)
    return owner
