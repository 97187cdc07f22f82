"""Finds plain promises that break a rule and that the analyst passed over, so that each gets a card and its flag."""

import re
from collections.abc import Sequence

from aftermeet_agents.domain.analysis import Finding
from aftermeet_agents.domain.transcript import Meeting, Quote
from aftermeet_agents.language.dates import find_whens
from aftermeet_agents.meeting.compliance import Checker
from aftermeet_agents.meeting.deeds import Deeds
from aftermeet_agents.policy.book import Book
from aftermeet_agents.policy.check import breaches_of
from aftermeet_agents.policy.cues import find
from aftermeet_agents.policy.exchanges import is_promise
from aftermeet_agents.policy.talk import Deed, Remark

_LEAD_IN = re.compile(
    r"^(?:(?:네|그럼|그러면|좋아요|제가|저는|내가|저희가"
    r"|ok|okay|yes|yeah|fine|great|right|then|so|please|let['’]s),? )+",
    re.IGNORECASE,
)


def with_overlooked(findings: Sequence[Finding], meeting: Meeting, checker: Checker) -> list[Finding]:
    """The findings in their order, a doubtful one made confident if it is such a promise, and then the new ones."""
    if not isinstance(checker.book, Book) or not checker.book.subjects:
        return list(findings)
    deeds = Deeds(meeting.transcript)
    heard = [deeds.of_finding(finding) for finding in findings]
    sure = [deed for deed in heard if not deed.is_doubtful]
    taken, remarks = {place for deed in sure for place in deed.anchors}, deeds.remarks
    places = [each.closer for each in deeds.conversation.exchanges if each.closer not in taken]
    promises = [Deed(Remark(title_of(remarks[at].text)), [at], own=[remarks[at]], is_doubtful=True) for at in places]
    found = list(findings)
    results = breaches_of(
        promises, deeds.conversation, checker.book, checker.people, meeting.reference(), checker.reading, beside=sure
    )
    for promise in (deed for deed, breaches in zip(promises, results, strict=True) if breaches):
        same = [at for at, deed in enumerate(heard) if promise.anchors[0] in deed.anchors]
        if same:
            found[same[0]] = found[same[0]].but(confident=True)
        else:
            found.append(finding_of(promise, meeting))
    return found


def title_of(text: str) -> str:
    cue = find("promise", text)
    words = (text[cue.end() :] if cue and cue[0].isascii() else _LEAD_IN.sub("", text)).strip(" .!") or text
    return words[:1].upper() + words[1:]


def finding_of(promise: Deed, meeting: Meeting) -> Finding:
    (said,) = promise.own
    quote = Quote(text=said.text, lines=(said.line,), speaker=said.speaker)
    when = tuple(quote.but(text=each.words) for each in find_whens(said.text, meeting.reference())[:1])
    owner = said.speaker if is_promise(said) else None
    return Finding(kind="todo", title=promise.title.text, quote=quote, owner=owner, when=when)
