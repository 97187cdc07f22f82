"""How a thread finally stood: its title, owner and date."""

from aftermeet_agents.domain.analysis import Finding
from aftermeet_agents.meeting.builtin.languages import GRAMMARS
from aftermeet_agents.meeting.builtin.ownership import invited, owner_of
from aftermeet_agents.meeting.builtin.threads import STATING, Talk, Thread
from aftermeet_agents.meeting.builtin.timing import date_words, names_a_day


def outcome(thread: Thread, talk: Talk) -> Finding:
    """`confident` is false when the title cannot stand alone, and for a meeting with no day."""
    origin = next((remark for remark in thread.remarks if remark.role in STATING), thread.remarks[0])
    task = GRAMMARS[origin.sentence.language].name(thread, talk)
    quote = origin.part.clause.quote()
    related = dict.fromkeys(remark.part.clause.quote() for remark in thread.remarks)
    when = date_words(thread, talk)
    owner, is_doubtful = (None, False) if thread.is_meeting else owner_of(thread.remarks, talk)
    is_placed = not thread.is_meeting or names_a_day(when, origin.sentence.reference)
    return Finding(
        kind="meeting" if thread.is_meeting else "todo",
        title=task.title,
        quote=quote,
        related_quotes=tuple(other for other in related if other != quote),
        owner=owner,
        owner_doubtful=is_doubtful,
        people=invited(origin, thread.remarks, talk) if thread.is_meeting else (),
        write_to=task.write_to,
        message=task.message,
        when=when,
        confident=is_placed and not task.points_back,
    )
