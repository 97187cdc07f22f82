"""Makes one account of a meeting from the accounts of its parts."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rapidfuzz import fuzz, utils

from aftermeet_agents.domain.analysis import Finding
from aftermeet_agents.domain.transcript import Quote
from aftermeet_agents.meeting.model_analyst.entries import CHANGES, FINDINGS, Entry
from aftermeet_agents.meeting.model_analyst.replies import Link

SIMILAR_TITLES = 60
"""Out of 100. It is low because the two entries are already known to quote the same line."""


def without_repeats(parts: Iterable[Sequence[Entry]]) -> list[Entry]:
    """Joins what neighbouring parts both reported from their overlap. The result is in the order said."""
    kept: list[Entry] = []
    on_line: defaultdict[int, list[int]] = defaultdict(list)
    for entries in parts:
        # One line can hold two commitments, so entries pair off one to one, and never within a part.
        unique = list(dict.fromkeys(entries))
        pairs = {
            (_likeness(kept[index], entry), index, position)
            for position, entry in enumerate(unique)
            for line in _lines(entry.content)
            for index in on_line[line]
        }
        partners: dict[int, int] = {}
        for likeness, index, position in sorted(pairs, reverse=True):
            if likeness >= SIMILAR_TITLES and position not in partners and index not in partners.values():
                partners[position] = index
        for position, entry in enumerate(unique):
            index = partners.get(position, len(kept))
            if position in partners:
                # The later part read on past the overlap, so it knows whether a request was accepted.
                joined = _updated(kept[index].content, entry.content).but(confident=entry.content.confident)
                kept[index] = Entry(entry.kind, joined)
            else:
                kept.append(entry)
            for line in _lines(entry.content):
                on_line[line].append(index)
    return sorted(kept, key=lambda entry: entry.line)


def with_links(entries: Sequence[Entry], links: Iterable[Link]) -> list[Entry]:
    """Applies later entries to the earlier ones that they are about. Links that make no sense are ignored."""
    kept = dict(enumerate(entries))
    moved: dict[int, int] = {}
    for later, earlier in sorted({(link.later, link.earlier) for link in links}):
        if not 0 <= earlier < later < len(entries):
            continue
        while earlier in moved:
            earlier = moved[earlier]
        if earlier not in kept or later not in kept or earlier == later:
            continue
        old, new = kept[earlier], kept[later]
        if old.kind in FINDINGS and new.kind in (old.kind, *CHANGES):
            content = _updated(old.content, new.content)
            if new.kind == "cancelled":
                # The link was judged without the transcript, so the operator still sees it, as a suggestion.
                content = content.but(confident=False)
            elif new.kind == old.kind:
                if not new.content.confident and old.content.confident:
                    continue
                content = content.but(confident=new.content.confident)
                moved[later] = earlier
                del kept[later]
            kept[earlier] = Entry(old.kind, content)
        elif old.kind in ("decision", "open issue") and new.kind in (old.kind, "decision", "cancelled"):
            del kept[earlier]
    return list(kept.values())


def _likeness(one: Entry, other: Entry) -> float:
    first, second = one.content, other.content
    if one.kind != other.kind:
        return 0
    same_owner = _same_name(first.owner, second.owner)
    if first.owner and second.owner and not same_owner:
        return 0
    titles = fuzz.token_sort_ratio(first.title, second.title, processor=utils.default_process)
    return titles + (SIMILAR_TITLES / 2 if first.quote.text == second.quote.text else 0)


def _same_name(one: str | None, other: str | None) -> bool:
    first, second = set((one or "").casefold().split()), set((other or "").casefold().split())
    return first <= second or second <= first


def _updated(old: Finding, new: Finding) -> Finding:
    related = dict.fromkeys((*old.related_quotes, new.quote, *new.related_quotes))
    return old.but(
        related_quotes=tuple(quote for quote in related if quote != old.quote),
        owner=new.owner or old.owner,
        people=new.people or old.people,
        write_to=new.write_to or old.write_to,
        message=new.message or old.message,
        when=tuple(sorted(dict.fromkeys((*old.when, *new.when)), key=_first_line)),
    )


def _first_line(quote: Quote) -> int:
    return min(quote.lines, default=0)


def _lines(finding: Finding) -> set[int]:
    return {line for quote in (finding.quote, *finding.related_quotes) for line in quote.lines}
